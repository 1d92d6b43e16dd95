"""Boards, equations, charts and tables, with every number already computed and spelt."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from builder.diagnostics import Span
from builder.document.prose import Inlines, Ply
from builder.formulas import Formula

Colour = Literal["green", "red", "blue", "yellow"]


@dataclass(frozen=True, slots=True)
class Arrow:
    """From square name to square name: a formula's pick, the engine's move, both at once, or an author's."""

    tail: str
    head: str
    role: Literal["pick", "engine", "agreed"] | Colour


@dataclass(frozen=True, slots=True)
class Mark:
    square: str
    colour: Colour = "green"


@dataclass(frozen=True, slots=True)
class QuadrantLabel:
    """Q1 to Q4, seen from the side to move. `value` may be empty; the `top` ones are where to look."""

    name: str
    value: str = ""
    top: bool = False


@dataclass(frozen=True, slots=True)
class Board:
    """Everything drawn in a diagram. `id` is its anchor and the stem of its files, unique in a book."""

    id: str
    fen: str
    alt: str
    orientation: Literal["white", "black"] = "white"
    arrows: tuple[Arrow, ...] = ()
    marks: tuple[Mark, ...] = ()
    quadrants: tuple[QuadrantLabel, ...] = ()
    show_turn: bool = True


@dataclass(frozen=True, slots=True)
class Column:
    """`term` is the library's name for a term column; `title` explains the head."""

    head: str
    role: Literal["subject", "quadrant", "scan", "term", "total", "beside", "safety", "loss"]
    title: str = ""
    term: str = ""


@dataclass(frozen=True, slots=True)
class ScoreRow:
    """A move or a quadrant, then one cell for each column after the first.

    `pick` marks the formula's choice (every one, in a tie; the top quadrants, in a quadrant table),
    `engine` the engine's, and `bar` says why a move could not be chosen.
    """

    subject: Ply | str
    cells: tuple[str, ...]
    pick: bool = False
    engine: bool = False
    bar: Literal["", "outside", "unscanned", "unsafe", "unlisted"] = ""

    @property
    def name(self) -> str:
        """The quadrant, or the move in English SAN."""
        return self.subject if isinstance(self.subject, str) else self.subject.san


@dataclass(frozen=True, slots=True)
class ScoreTable:
    """One formula applied to the board with anchor `board`. Cells in a column have equal decimals.

    `picks` is the outcome as SAN moves or quadrants in order; `loss` is their mean cost in centipawns.
    `remarks` are small print: why a row is barred, too few men, the formula's own note.
    `named` are the author's own candidates in UCI, if any.
    """

    formula: Formula
    board: str
    columns: tuple[Column, ...]
    rows: tuple[ScoreRow, ...]
    verdict: Inlines
    picks: tuple[str, ...]
    loss: float | None = None
    remarks: tuple[str, ...] = ()
    named: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Equation:
    """`alt` reads it out in one line, such as `S = M + α·K + β·C, where α = 1.25, β = 0.25`."""

    formula: Formula
    alt: str


@dataclass(frozen=True, slots=True)
class Point:
    """`low` and `high` bound a 95% interval."""

    value: float
    text: str
    low: float | None = None
    high: float | None = None
    published: bool = False


@dataclass(frozen=True, slots=True)
class Series:
    """One point, or none, for each of the chart's labels."""

    name: str
    points: tuple[Point | None, ...]


@dataclass(frozen=True, slots=True)
class Chart:
    """A `board` has one series, and its labels are the names of the squares."""

    id: str
    kind: Literal["bar", "line", "board"]
    labels: tuple[str, ...]
    series: tuple[Series, ...]
    axis: str
    alt: str
    caption: Inlines = ()
    span: Span | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Table:
    """Prose in rows and columns. The first cell of a row is its heading.

    A `grid`, such as a crosstable, has many narrow columns, and only its second may wrap.
    """

    head: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    align: tuple[Literal["left", "center", "right"], ...]
    caption: Inlines = ()
    span: Span | None = None
    grid: bool = False


@dataclass(frozen=True, slots=True)
class Image:
    """An author's PNG, JPEG or SVG picture. `path` is relative to the project, and inside it.

    Its `width` is a percentage of the text's, or in millimetres, or 0 to leave it to the picture.
    """

    path: str
    alt: str
    span: Span
    caption: Inlines = ()
    width: float = 0
    unit: Literal["%", "mm"] = "%"
