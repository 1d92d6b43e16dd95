"""What a PGN comment holds: words, arrows, marks, a call for a diagram, and commands for other programs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

import chess

from builder.notation import spellings
from builder.notation.questions import TrainingQuestion, in_language, read_questions
from builder.notation.spellings import COLOURS as COLOURS
from builder.notation.spellings import DIAGRAM as DIAGRAM

DIAGRAM_NAGS = frozenset({201, 220, 221})

# PGN has no way to write a brace in a comment, so their full-width twins stand in for them.
_WIDE_BRACES = str.maketrans("{}", "｛｝")
_UNPRINTABLE = dict.fromkeys([*range(10), *range(11, 32), *range(0x7F, 0xA0), 0x2028, 0x2029], " ")
_TIDY = _UNPRINTABLE | str.maketrans("｛｝", "{}", "\ufeff\ufffe\uffff") | {4: DIAGRAM, 0xE005: DIAGRAM}

# A bracket inside the quotes of a training question does not end the command.
_COMMAND = re.compile(r'\[%([\w-]++)((?:(?<=tqu)(?:"[^"]*+"|[^\[\]"])*+(?=\]))|[^\[\]]*+)\]')
_MARKUP = [(re.compile(pattern), meaning) for pattern, meaning in spellings.MARKUP]
_PIECES = {figurine: letter for letter, figurine in chess.UNICODE_PIECE_SYMBOLS.items()}


def _names(table: Mapping[str, str]) -> frozenset[str]:
    return frozenset(" ".join(table.values()).split())


_DIAGRAMS, _QUESTIONS = _names(spellings.DIAGRAM_COMMANDS), _names(spellings.QUESTION_COMMANDS)
_BEFORE_MOVE = _names(spellings.WORDS_BEFORE_MOVE)
_KNOWN = (
    _names(spellings.SILENT_COMMANDS) | _DIAGRAMS | _QUESTIONS | _BEFORE_MOVE | {*spellings.SHAPE_COMMANDS}
)


class Subheading(str):
    """A paragraph of a comment that is a heading."""


class FenDiagram(str):
    """A paragraph of a comment that is a board of its own, as a FEN."""


@dataclass(frozen=True, slots=True)
class ArrowOrMark:
    """An arrow from `tail` to `head`, or a marked square if they are the same."""

    colour: str
    tail: str
    head: str


@dataclass(frozen=True, slots=True)
class Remark:
    """`diagram` is how many of the paragraphs come before the diagram that it calls for, if it does."""

    paragraphs: tuple[str, ...]
    shapes: tuple[ArrowOrMark, ...]
    diagram: int | None


def tidy(text: str) -> str:
    """A comment with single spaces, and one empty line between paragraphs. No word changes."""
    parts = re.split(r"\n *\n", text.translate(_TIDY))
    paragraphs = (re.sub(r"\s{2,}|\n", " ", part).strip() for part in parts)
    return "\n\n".join(filter(None, paragraphs))


def without_braces(text: str) -> str:
    """A comment that any program can read between braces. `tidy` undoes it."""
    return text.translate(_WIDE_BRACES)


def read_remark(text: str, language: str = "en", board: chess.Board | None = None) -> Remark:
    """Take a tidy comment apart. `board` is the position that it speaks of."""
    shapes = tuple(shape for name, value in _commands(text) for shape in _shapes(name, value))
    text = tidy(_COMMAND.sub(lambda found: _printed(found[1].lower(), found[2], language, board), text))
    if not text:
        return Remark((), shapes, None)
    text = re.sub(spellings.TEXT_BOARD, _text_board, text.translate(spellings.FONT_LETTERS))
    for pattern, meaning in _MARKUP:
        text = pattern.sub(meaning, text)
    before, *after = text.split(DIAGRAM)
    first, rest = _paragraphs(before), _paragraphs(" ".join(after))
    return Remark((*first, *rest), shapes, len(first) if after else None)


def questions_in(text: str) -> list[list[TrainingQuestion]]:
    """Each training question of a comment, in all its languages."""
    return [read_questions(value) for name, value in _commands(text) if name in _QUESTIONS]


def without_questions(text: str) -> str:
    return tidy(_COMMAND.sub(lambda found: " " if found[1].lower() in _QUESTIONS else found[0], text))


def split_words_before_move(text: str) -> tuple[str, str]:
    """The words of a comment that belong in front of its move, and the rest of it."""
    words = " ".join(value for name, value in _commands(text) if name in _BEFORE_MOVE)
    rest = _COMMAND.sub(lambda found: " " if found[1].lower() in _BEFORE_MOVE else found[0], text)
    return tidy(words), tidy(rest)


def unknown_commands(text: str) -> list[tuple[str, str]]:
    """The name and the value of each."""
    return [(name, value) for name, value in _commands(text) if name not in _KNOWN]


def misspelt_shapes(text: str) -> list[str]:
    """What stands in a command for arrows and marks, and is neither."""
    misspelt = []
    for name, value in _commands(text):
        if name in ("cal", "csl"):
            misspelt += [entry for entry in _entries(value) if not _shapes(name, entry)]
        elif name in spellings.SHAPE_COMMANDS and value.strip() and not _shapes(name, value):
            misspelt.append(value.strip())
    return misspelt


def write_shapes(shapes: list[ArrowOrMark]) -> str:
    marks = ",".join(s.colour[0].upper() + s.tail for s in shapes if s.tail == s.head)
    arrows = ",".join(s.colour[0].upper() + s.tail + s.head for s in shapes if s.tail != s.head)
    return (f"[%csl {marks}]" if marks else "") + (f"[%cal {arrows}]" if arrows else "")


def _entries(value: str) -> list[str]:
    return value.replace(",", " ").split()


def _commands(text: str) -> Iterator[tuple[str, str]]:
    return ((name.lower(), value) for name, value in _COMMAND.findall(text))


def _shapes(command: str, value: str) -> list[ArrowOrMark]:
    if (pattern := spellings.SHAPE_COMMANDS.get(command)) is None:
        return []
    if command in ("cal", "csl"):
        matches = [found for entry in _entries(value) if (found := re.fullmatch(pattern, entry, re.I))]
    else:
        matches = list(re.finditer(pattern, value, re.I))
    shapes = []
    for found in matches:
        tail, head, colour = ((part or "").lower() for part in found.group("tail", "head", "colour"))
        usual = "green" if head or colour else "red"
        shapes.append(ArrowOrMark(spellings.COLOUR_NAMES.get(colour, usual), tail, head or tail))
    return shapes


def _printed(command: str, value: str, language: str, board: chess.Board | None) -> str:
    """What stands in a command's place."""
    if command in _QUESTIONS:
        question = in_language(read_questions(value), language)
        answers = [f"{_move_name(move, board)}: {words}" for move, words in question.answers if words]
        return "".join(f"\n\n{part}\n\n" for part in (" ".join(question.words), *answers))
    return DIAGRAM if command in _DIAGRAMS else f" {value} " if command in _BEFORE_MOVE else " "


def _move_name(uci: str, board: chess.Board | None) -> str:
    with suppress(ValueError):
        if board:
            return board.variation_san([board.parse_uci(uci)]).replace(". ", ".")
    return uci


def _text_board(rows: re.Match[str]) -> str:
    ranks = "/".join("".join(_PIECES.get(sign, "1") for sign in row) for row in rows[0].split())
    placement = re.sub("1+", lambda empty: str(len(empty[0])), ranks)
    return f"\n\n{spellings.FEN}{placement} w - - 0 1\n\n"


def _paragraphs(text: str) -> list[str]:
    paragraphs: list[str] = []
    for part in re.split(r"\n *\n", text):
        words, mark = tidy(part), part.lstrip(" \n")[:1]
        if words and mark == spellings.HEADING:
            words = Subheading(words)
        elif words and mark == spellings.FEN:
            with suppress(ValueError):  # What is no FEN prints as it was typed.
                words = FenDiagram(chess.Board(words).fen())
        paragraphs += [words] * bool(words)
    return paragraphs
