"""A book as flat lists of what a reader sees, derived from the tree whatever nodes and fields it has."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, Literal, TypeGuard

from builder.analysis import Analysis
from builder.diagnostics import Span
from builder.document import (
    Board,
    Book,
    Chapter,
    Chart,
    Claim,
    Equation,
    Exercise,
    Footnote,
    Game,
    GameDetails,
    Image,
    Inline,
    Inlines,
    Line,
    Ply,
    Position,
    ScoreTable,
    Text,
    find_all,
    plain,
)
from builder.formulas import Formula
from builder.notation.moves import NULL_MOVES, spell
from builder.notation.symbols import SYMBOLS

Numbered = Chapter | Position | Exercise | Game
Aspect = Literal["words", "diagram", "table", "figure", "picture", "analysis", "formula", "setting"]

_WHOLE: dict[type, Aspect] = {
    Board: "diagram", ScoreTable: "table", Chart: "figure", Equation: "figure", Image: "picture",
    Analysis: "analysis", Formula: "formula",
}  # fmt: skip
"""Nodes that are compared and reported in one piece."""

_IGNORED: dict[type, set[str]] = {
    Book: {"chapters", "edition", "draft", "trial_weights", "revised"},
    Board: {"id", "alt"},
    Chart: {"id"},
    Exercise: {"asks"},
    GameDetails: {"white", "black"},
    Line: {"board"},
    Ply: {"fen", "uci"},
    ScoreTable: {"board", "named"},
    Formula: {"summands", "scan", "safety"},
    Chapter: {"number", "label", "part"},
    Footnote: {"number", "anchor"},
    Game: {"number"},
    Position: {"number", "legend"},
}
"""Fields that no reader sees, that follow from others, or are compared elsewhere. All others count."""

_IDENTIFIERS = {"id", "anchor", "anchors", "formula", "symbol", "slug", "artwork", "colour", "language"}
"""Fields of text that count, but whose values would mean nothing to a reader."""


@dataclass(frozen=True, slots=True)
class BookPassage:
    """A paragraph, title, row, board, table or setting. Two are equal if a reader sees the same.

    `path` names the fields that lead to it, such as `notes.body.children`. `span` is the nearest known.
    """

    path: str
    appearance: str
    aspect: Aspect = field(compare=False)
    node: object = field(compare=False)
    span: Span = field(compare=False)

    @property
    def is_paragraph(self) -> bool:
        return self.path.endswith(".children")

    def text(self, notation: str = "en") -> str:
        """Its words, or a setting's value. A board or a table has none."""
        node = self.node
        if is_prose(node):
            return spelt(node, notation)
        if isinstance(node, Image | Chart | Equation):
            return " ".join(filter(None, [spelt(getattr(node, "caption", ()), notation), node.alt]))
        if isinstance(node, tuple):
            return " | ".join(spelt(cell, notation) for cell in node)
        return "" if is_dataclass(node) else str(node)


def numbered_nodes(book: Book) -> dict[str, Numbered]:
    """Chapters, positions, exercises, solutions and games by anchor, in reading order."""
    kinds: tuple[type[Numbered], ...] = (Chapter, Position, Exercise, Game)
    return {node.anchor: node for node in find_all(book.chapters, kinds)}


def own_fields(node: object) -> dict[str, Any]:
    return {name: getattr(node, name) for name in _counted_fields(node)}


def is_prose(value: object) -> TypeGuard[Inlines]:
    return isinstance(value, tuple) and bool(value) and all(isinstance(each, Inline) for each in value)


def spelt(inlines: Inlines, notation: str) -> str:
    """As `plain`, with moves in a notation, and with their symbols and the result."""
    pieces = []
    for inline in inlines:
        if isinstance(inline, Line):
            moves = [_spelt_move(ply, notation) for ply in inline.plies]
            pieces.append(" ".join(filter(None, [*moves, inline.result.strip("*")])))
        elif isinstance(inline, Footnote):
            pieces.append(f" [{spelt(inline.body, notation)}]")
        elif children := getattr(inline, "children", ()):
            pieces.append(spelt(children, notation))
        else:
            pieces.append(plain([inline]))
    return "".join(pieces)


def _spelt_move(ply: Ply, notation: str) -> str:
    san = "–" if ply.san in NULL_MOVES else spell(ply.san, notation)
    return ply.number + san + "".join(SYMBOLS.get(nag, "") for nag in ply.nags)


def appearance(value: object, masked: Callable[[object], bool] = lambda _: False) -> str:
    """A string that differs whenever a reader could see a difference, except in `masked` nodes.

    Numbered nodes are left out, since each is compared by itself.
    """
    if isinstance(value, Text):
        return value.text
    if isinstance(value, Claim):
        return appearance(value.children, masked)
    if masked(value):
        return "\0"
    if isinstance(value, tuple):
        inner = (appearance(each, masked) for each in value if not isinstance(each, Numbered))
        return "".join(inner) if is_prose(value) else "\1" + "\2".join(inner) + "\3"
    if isinstance(value, Numbered):
        return ""
    if is_dataclass(value) and not isinstance(value, Analysis):
        return f"\1{type(value).__name__}{appearance(tuple(own_fields(value).values()), masked)}"
    return repr(str(value) if isinstance(value, str) else value)


def own_passages(node: Book | Numbered) -> list[BookPassage]:
    """All that a node shows, in reading order, without the numbered nodes in it."""
    return [passage for name in own_fields(node) for passage in field_passages(node, name)]


def field_passages(node: Book | Numbered, name: str) -> list[BookPassage]:
    return list(_passages(getattr(node, name), name, span_of(node), _holds_text(node, name)))


def span_of(node: Book | Numbered) -> Span:
    return node.solution.span if isinstance(node, Exercise) else node.span


def _passages(value: object, path: str, span: Span, is_text: bool) -> Iterator[BookPassage]:
    span = getattr(value, "span", None) or span
    if isinstance(value, Numbered) or not value:
        return
    if aspect := _WHOLE.get(type(value)):
        yield BookPassage(path, appearance(value), aspect, value, span)
    elif is_prose(value) or _is_row(value) or (is_text and isinstance(value, str)):
        yield BookPassage(path, appearance(value), "words", value, span)
    elif isinstance(value, tuple):
        for each in value:
            yield from _passages(each, path, span, is_text)
    elif isinstance(value, Mapping):
        for key, each in value.items():
            yield from _passages(each, f"{path}.{key}", span, True)
    elif is_dataclass(value):
        for name, each in own_fields(value).items():
            yield from _passages(each, f"{path}.{name}", span, _holds_text(value, name))
    else:
        yield BookPassage(path, repr(value), "setting", value, span)


def _holds_text(node: object, name: str) -> bool:
    """Whether the strings in a field are words for the reader, and not choices or identifiers."""
    return _counted_fields(node)[name] and name not in _IDENTIFIERS


def _is_row(value: object) -> bool:
    return (
        isinstance(value, tuple) and any(map(is_prose, value)) and all(is_prose(c) or c == () for c in value)
    )


_COUNTED: dict[type, dict[str, bool]] = {}


def _counted_fields(node: Any) -> dict[str, bool]:
    """Each with whether its type is free text. One that takes no part in equality only repeats others."""
    if (kind := type(node)) not in _COUNTED:
        ignored = _IGNORED.get(kind, set()) | {"span"}
        _COUNTED[kind] = {
            each.name: "str" in str(each.type)
            for each in fields(node)
            if each.compare and each.name not in ignored
        }
    return _COUNTED[kind]
