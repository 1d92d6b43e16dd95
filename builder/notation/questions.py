"""ChessBase's training questions: `[%tqu "En","question","hint","hint","e2e4","answer",points,"De",…]`."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

_FIELD = re.compile(r'"(.*?)"\s*(?=,\s*(?:"|-?[0-9]+\s*(?:,|\Z))|\Z)|(-?[0-9]+)', re.DOTALL)
_MOVE = re.compile(r"([a-h][1-8]){2}[qrbnQRBN]?")


@dataclass(slots=True)
class TrainingQuestion:
    """In one language. `words` are the question and its hints; an answer is a UCI move and its words."""

    language: str = ""
    words: list[str] = field(default_factory=list)
    answers: list[tuple[str, str]] = field(default_factory=list)


def read_questions(value: str) -> list[TrainingQuestion]:
    """One for each language. Every quoted word ends up in one of them."""
    questions, move = [TrainingQuestion()], None
    for text in (found[1] for found in _FIELD.finditer(value.strip())):
        if text is None:  # The points close an answer.
            move = None
        elif _MOVE.fullmatch(text):
            questions[-1].answers.append((move := text.lower(), ""))
        elif move:
            questions[-1].answers[-1] = (move, f"{questions[-1].answers[-1][1]} {text}".strip())
        elif re.fullmatch("En|De|Fr|Es|Sp|It|Ne|Nl|Po|Pt|Pl|Gr|All", text):
            questions.append(TrainingQuestion(text.lower().replace("sp", "es")))
        elif text.strip():
            questions[-1].words.append(text.strip())
    return [each for each in questions if each.words or each.answers]


def in_language(questions: list[TrainingQuestion], language: str) -> TrainingQuestion:
    """The one in the book's language, or else the first."""
    fitting = [each for each in questions if each.language == language[:2]]
    return (fitting or questions or [TrainingQuestion()])[0]
