"""What a paragraph is made of. Every string is plain text, to be escaped by whoever renders it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from builder.diagnostics import Span


@dataclass(frozen=True, slots=True)
class Text:
    text: str


@dataclass(frozen=True, slots=True)
class Styled:
    """`variable` is a formula's symbol or a term's letter; `value` is a computed figure."""

    style: Literal["emphasis", "strong", "variable", "value"]
    children: Inlines


@dataclass(frozen=True, slots=True)
class Link:
    """`target` is a web or mail address, or `#anchor` for a chapter, position, exercise or game."""

    target: str
    children: Inlines


@dataclass(frozen=True, slots=True)
class PageReference:
    """The number of the page that has `anchor`, between `before` and `after`.

    The site and the ebook have no pages. They show the `children` instead, if any, as a link.
    """

    anchor: str
    before: str
    after: str = ""
    children: Inlines = ()


@dataclass(frozen=True, slots=True)
class Footnote:
    """It stands where its mark does. `span` is where its text was typed."""

    body: Inlines
    span: Span = field(compare=False)
    number: int = 0
    anchor: str = ""


@dataclass(frozen=True, slots=True)
class Break:
    pass


@dataclass(frozen=True, slots=True)
class Ply:
    """One checked move. `number` is `12.`, `12...` or empty; `san` is English; `fen` is the board before.

    `span` is where an author typed it in prose. A move that the program names has none.
    A move of a plan in a game's comment is not played on any board, so its `uci` and `fen` are empty.
    `flag` is set only for a proof: it is the place of the audit's finding about this move.
    `drawn` are the arrows and marks that a game's author drew after it, such as `green:e2e4` and `red:d5`.
    """

    number: str
    san: str
    uci: str
    fen: str
    nags: tuple[int, ...] = ()
    span: Span | None = field(default=None, compare=False, repr=False)
    flag: Span | None = field(default=None, compare=False, repr=False)
    drawn: tuple[str, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Line:
    """Moves in sequence, played from the board whose anchor is `board`. A main line is set in bold.

    In a game, the pieces of the main line, or of one variation, share a `branch` above 0.
    """

    plies: tuple[Ply, ...]
    board: str = ""
    main: bool = False
    result: str = ""
    branch: int = field(default=0, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Claim:
    """A checked statement. With `own_words`, the children are the author's and not the statement itself.

    `finding` says what is the case when the claim does not hold.
    """

    children: Inlines
    statement: str
    holds: bool
    own_words: bool
    span: Span
    finding: str = ""


Inline = Text | Styled | Link | PageReference | Footnote | Break | Line | Claim
Inlines = tuple[Inline, ...]


def plain(inlines: Iterable[Inline], *, footnotes: bool = False) -> str:
    """The words alone, with moves in English SAN. Any `footnotes` stand in brackets at their marks."""
    pieces = []
    for inline in inlines:
        if isinstance(inline, Text):
            pieces.append(inline.text)
        elif isinstance(inline, Break):
            pieces.append(" ")
        elif isinstance(inline, Line):
            pieces.append(" ".join(ply.number + ply.san for ply in inline.plies))
        elif isinstance(inline, Footnote):
            pieces.append(f" [{plain(inline.body)}]" * footnotes)
        else:
            pieces.append(plain(inline.children, footnotes=footnotes))
    return "".join(pieces)
