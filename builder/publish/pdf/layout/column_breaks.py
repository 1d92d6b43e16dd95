"""Where to end the two columns of each page, so that they are level and the pages are full.

This is arithmetic on the depths of lines that are already set. Its time grows in step with the pages.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import NamedTuple

_KEPT, _TRIED = 10, 22
"""The best ways to reach a page that are followed up, and the latest ends that are tried for a column."""
_LONGEST_SLIP = 9
"""In lines."""
_LEVEL = 2
"""Lines by which two columns may differ."""


@dataclass(frozen=True, slots=True)
class Row:
    """A line of text, or a block that cannot be divided.

    The `gap` above it can grow by `stretch`, and a column may begin with it if it `opens` one. A diagram
    that `slips` may move to the head of the next column, past rows that are `passable`. It should
    not land in the middle of a `sideline` unless it belongs to one.
    """

    height: float
    gap: float = 0
    stretch: float = 0
    opens: bool = True
    slips: bool = False
    passable: bool = True
    sideline: bool = False


class Start(NamedTuple):
    """The first row of a column, and the diagram that has slipped to stand above it."""

    row: int
    slipped: int | None = None


class Column(NamedTuple):
    start: Start
    end: Start
    depth: float
    stretch: float
    cost: float = 0

    @property
    def rows(self) -> list[int]:
        own = (row for row in range(self.start.row, self.end.row) if row != self.end.slipped)
        return [*own] if self.start.slipped is None else [self.start.slipped, *own]


class ColumnPair(NamedTuple):
    """Each column is stretched towards `depth`, as far as it can be."""

    left: Column
    right: Column
    depth: float


class _Way(NamedTuple):
    cost: float
    page: ColumnPair | None = None
    before: _Way | None = None

    def pages(self) -> list[ColumnPair]:
        pages, way = [], self
        while way.page and way.before:
            pages.append(way.page)
            way = way.before
        return pages[::-1]


def break_columns(rows: Sequence[Row], rooms: Sequence[float], line: float) -> list[ColumnPair] | None:
    """`rooms` are the depths of the pages that may be used. None if the rows cannot be fitted into them."""
    columns = cache(_Columns(rows, line).starting)
    finish, ways = Start(len(rows)), {Start(0): _Way(0)}
    best: _Way | None = None
    for room in rooms:
        reached: dict[Start, _Way] = {}
        for start, way in ways.items():
            for left in columns(start, room):
                for right in columns(left.end, room):
                    depth, cost = _judge(left, right, room, line, last=right.end == finish)
                    if right.end not in reached or way.cost + cost < reached[right.end].cost:
                        reached[right.end] = _Way(way.cost + cost, ColumnPair(left, right, depth), way)
        if (done := reached.pop(finish, None)) and (best is None or done.cost < best.cost):
            best = done
        kept = sorted(reached, key=lambda start: reached[start].cost)[:_KEPT]
        # The furthest is kept too, in case the rest only just fits.
        kept += sorted(reached, key=lambda start: (start.slipped is None, start.row))[-1:]
        ways = {start: reached[start] for start in kept if best is None or reached[start].cost < best.cost}
    return best.pages() if best else None


def _judge(left: Column, right: Column, room: float, line: float, *, last: bool) -> tuple[float, float]:
    """The depth to aim at, and how bad the page then looks."""
    deeper, reach = max(left.depth, right.depth), min(left.depth + left.stretch, right.depth + right.stretch)
    depth = deeper if last else min(room, max(deeper, reach))
    uneven = max(0, depth - reach) / line
    cost = left.cost + right.cost + 4 * uneven**2 + 400 * (uneven > _LEVEL)
    for column in (left, right):
        cost += 8 * min(1, (depth - column.depth) / (column.stretch or 1)) ** 2
    if last:
        # A few lines should not have a page to themselves.
        return depth, cost + 2 * (right.depth > left.depth) + 60 * (depth < 5 * line)
    # A diagram that slips from the right column may be overleaf.
    return depth, cost + right.cost + 2 * ((room - depth) / line) ** 2


class _Columns:
    def __init__(self, rows: Sequence[Row], line: float) -> None:
        self.rows, self.line = rows, line
        self.depths = [0, *accumulate(row.gap + row.height for row in rows)]
        self.stretches = [0, *accumulate(row.stretch for row in rows)]

    def starting(self, start: Start, room: float) -> list[Column]:
        """Those that fit. Only the last page has use for short ones, so only it gets them."""
        if start.row == len(self.rows):
            return [Column(start, start, 0, 0)]
        fitting = sorted(self._fitting(start, room), key=lambda column: column.depth)
        return fitting if self.depths[-1] - self.depths[start.row] < 2 * room else fitting[-_TRIED:]

    def _fitting(self, start: Start, room: float) -> Iterator[Column]:
        rows, first = self.rows, start.row
        depth, stretch = -rows[first].gap - self.depths[first], -rows[first].stretch - self.stretches[first]
        if start.slipped is not None:
            above = rows[start.slipped + 1]
            depth, stretch = depth + rows[start.slipped].height + above.gap, stretch + above.stretch
        for end in range(first + 1, len(rows) + 1):
            if depth + self.depths[end] > room:
                break
            if end == len(rows) or rows[end].opens:
                yield Column(start, Start(end), depth + self.depths[end], stretch + self.stretches[end])
            if end < len(rows) and rows[end].slips:
                lifted = depth - rows[end].gap - rows[end].height, stretch - rows[end].stretch
                yield from self._past(start, end, *lifted, room)

    def _past(
        self, start: Start, diagram: int, depth: float, stretch: float, room: float
    ) -> Iterator[Column]:
        """Columns that go on past a diagram, and leave it for the next. The game must go on under it."""
        for end in range(diagram + 2, min(diagram + 2 + _LONGEST_SLIP, len(self.rows))):
            if not self.rows[end - 1].passable or depth + self.depths[end] > room:
                return
            if self.rows[end].opens and self.rows[end].passable:
                size = depth + self.depths[end], stretch + self.stretches[end]
                strays = self.rows[end].sideline != self.rows[diagram].sideline
                yield Column(start, Start(end, diagram), *size, cost=3 + 0.7 * (end - diagram) + 20 * strays)
