"""What a score holds that a book will not print, other than clocks and evaluations."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from builder.diagnostics import Diagnostic, Report, Severity, Span, counted
from builder.notation.citations import database_codes
from builder.notation.comments import DIAGRAM_NAGS, questions_in, unknown_commands
from builder.notation.questions import in_language
from builder.notation.score import Comment, Move, Score
from builder.notation.symbols import SYMBOLS

_WORD = re.compile(r"(?<![\w.])[^\W\d_]{2,}(?![\w/])")
_KINDS: dict[str, tuple[Severity, str, str]] = {
    "symbol": ("warning", "unprinted-symbol", "it has no common sign; say it in a comment instead"),
    "words": ("warning", "unknown-command", "to print the words, take them out of the [% ]"),
    "data": ("notice", "unknown-command", ""),
    "source": ("notice", "database-code", ""),
    "language": (
        "notice",
        "other-language",
        "questions print in the book's language, or else in their first",
    ),
}


class Unprinted:
    """Counts over any number of scores. With the book's `language`, lesser omissions get a notice too."""

    def __init__(self, language: str | None = None) -> None:
        self._language = language
        self._times: Counter[tuple[str, str]] = Counter()
        self._words: Counter[tuple[str, str]] = Counter()
        self._first: dict[tuple[str, str], Span] = {}

    def add(self, score: Score, span: Span) -> Unprinted:
        for kind, name, text in _unprinted(score, self._language):
            self._first.setdefault((kind, name), span)
            self._times[kind, name] += 1
            self._words[kind, name] += len(_WORD.findall(text))
        return self

    def tell(self, report: Report) -> None:
        """One diagnostic for each symbol or command, at the first score that has it."""
        for key, span in self._first.items():
            severity, code, hint = _KINDS[key[0]]
            words = f", {counted(self._words[key], 'word')}" if self._words[key] else ""
            message = f"{key[1]} is not printed ({counted(self._times[key], 'time')}{words})"
            if self._language or severity == "warning":
                report.add(Diagnostic(severity, code, message, hint, span))


def _unprinted(score: Score, language: str | None) -> Iterator[tuple[str, str, str]]:
    for item in score.items:
        if isinstance(item, Comment) and language:
            yield from (("source", "a cited game's database", code) for code in database_codes(item.text))
        if isinstance(item, Move):
            lost = (nag for nag in item.nags if nag and nag not in SYMBOLS and nag not in DIAGRAM_NAGS)
            yield from (("symbol", f"${nag}", "") for nag in lost)
        elif isinstance(item, Comment) and "[%" in item.text:
            for name, value in unknown_commands(item.text):
                yield "words" if _WORD.search(value) else "data", f"[%{name[:30]}]", value
            for versions in questions_in(item.text) if language else ():
                for each in versions:
                    if each is not in_language(versions, language or ""):
                        text = " ".join([*each.words, *(words for _, words in each.answers)])
                        yield "language", f"a question's version in '{each.language}'", text
