"""Mistakes in prose that Markdown would let through."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

import chess
from markdown_it.token import Token

from builder.compose.edition import EditionContext
from builder.compose.prose.board_facts import after_move
from builder.compose.prose.context import ProseContext
from builder.compose.prose.piece_mentions import warn_of_absent_pieces
from builder.diagnostics import Report
from builder.source.footnotes import MARK
from builder.source.located import Scalar

# A backslash is the author's way of saying that what follows is meant as plain text.
_CHECKED = re.compile(r"\\.[\w.]*|`[^`]*`|\{[^{}]*\}|\]\([^()]*\)|https?://\S+", re.DOTALL)
_MOVE = re.compile(
    r"(?<![\w-])(?:[KQRBN♔-♞][a-h]?[1-8]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|O-O(?:-O)?|0-0(?:-0)?"
    r"|\d{1,3}\.(?:\.\. ?)?[a-h][1-8]|^\d{1,3}\. [a-h][1-8])(?!\w)",
    re.MULTILINE,
)
_SCORE = re.compile(
    r"(?<![\w.])(?:[A-ZΦαβ]\d? ?= ?[-−+]?\d|[+−]\d+\.\d|scor(?:es|ing|ed) [-−+]?\d"
    r"|\d[\d.]*\s(?:cp|centipawns)\b|\d+\.\d+\s(?:pawns|points))[\d.]*(?<!\.)"
)
_CELL_BORDER = re.compile(r"(?<!\\)\|")


def _unchecked(text: str) -> str:
    """The text with all that is marked or escaped blanked out."""
    return _CHECKED.sub(lambda found: "\0" * len(found[0]), text)


def check_named_pieces(context: ProseContext, text: Scalar, footnotes: Iterable[str] = ()) -> None:
    """Call this after the text's lines have been played. The `footnotes` in it are checked at their marks."""
    own = str(text)
    for note in footnotes:
        own = own.replace(note, "\0" * len(note), 1)

    def boards() -> Iterator[chess.Board]:
        yield from context.variations.seen
        yield from (after_move(context.scored.board, move) for move in context.scored.candidates)

    warn_of_absent_pieces(_unchecked(own), boards, text.span_at, context.edition.report)


def warn_of_typed_figures(edition: EditionContext, text: Scalar) -> None:
    bare = _unchecked(text)
    for found in _MOVE.finditer(bare):
        span, hint = text.span_at(found.start(), len(found[0])), f"put it in backticks: `{found[0]}`"
        edition.report.warning(
            "unmarked-move", f"{found[0]} is typed as text, so it is not checked", hint, span
        )
    for found in _SCORE.finditer(bare):
        span, hint = (
            text.span_at(found.start(), len(found[0])),
            "have it computed, as in {S(Nf3)} or {loss(Nf3)}",
        )
        edition.report.warning("typed-score", f"'{found[0]}' is typed, so it can go stale", hint, span)


def plain_title(edition: EditionContext, title: Scalar | None) -> str:
    """A title also goes into bookmarks, running heads and alt text, so it cannot hold anything computed."""
    if title and (found := re.search(rf"`[^`]+`|\{{[^{{}}]+\}}|{MARK.pattern}", title)):
        message, span = (
            "a title is plain text, so this is not checked",
            title.span_at(found.start(), len(found[0])),
        )
        edition.report.warning("marked-title", message, "it prints as typed; move it into the text", span)
    return edition.words.title(title)


def check_table_rows(report: Report, text: Scalar, tokens: Sequence[Token]) -> None:
    """Markdown drops the cells of a row that is longer than the head."""
    lines = text.split("\n")
    for table in (token for token in tokens if token.type == "table_open" and token.map):
        assert table.map
        widths = [len(_CELL_BORDER.split(line.strip(" >").strip("|"))) for line in lines[slice(*table.map)]]
        for row, width in enumerate(widths, table.map[0]):
            if width > widths[0]:
                span = text.span_at(sum(len(line) + 1 for line in lines[:row]), len(lines[row]))
                message = f"this row has {width} cells, and the head has {widths[0]}"
                report.error("ragged-table", message, r"add a heading, or write \| for a bar in a cell", span)
