"""Copyfitting: roughly how deep matter will be, and so which settings to try for a page.

An estimate only orders the attempts and groups the parts. Whether a page fits is decided by laying it out.
Depths follow templates/print, in multiples of the text size unless they are points.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from builder.document import (
    Block,
    Chart,
    Column,
    Diagram,
    Equation,
    Exercise,
    Game,
    Heading,
    Listing,
    Paragraph,
    Position,
    Quotation,
    ScoreRow,
    ScoreTable,
    Table,
    Tip,
    plain,
)
from builder.publish.pdf.plan_geometry import BOARD_STEP, SMALLEST_BOARD, Page
from builder.publish.templating import is_wide

LETTER = 0.4
"""The mean width of a character."""
GUTTER = 1.3
NARROWEST_COLUMN = 12


@dataclass(frozen=True, slots=True)
class Spacing:
    """`size` scales the type, `leading` is its line height, `row` pads a table and `gap` parts sections."""

    name: str
    size: float
    leading: float
    row: float
    gap: float


SPACINGS = AIRY, EVEN, SNUG, TIGHT = (
    Spacing("airy", 1, 1.3, 0.26, 1.6),
    Spacing("even", 1, 1.24, 0.16, 1),
    Spacing("snug", 0.96, 1.2, 0.1, 0.7),
    Spacing("tight", 0.9, 1.16, 0.05, 0.5),
)


@dataclass(frozen=True, slots=True)
class Setting:
    """A board of this width, with the text `beside` it or else under it."""

    beside: bool
    board: int
    spacing: Spacing = EVEN

    def __str__(self) -> str:
        return f"{'beside' if self.beside else 'under'} board-{self.board} {self.spacing.name}"


def depth(page: Page, blocks: Iterable[Block], width: float | None = None) -> float:
    """Of running text, in points."""
    return sum(_block_depth(page, block, width or page.width) for block in blocks)


def _block_depth(page: Page, block: Block, width: float) -> float:
    line, board = 1.3 * page.size, page.board(0.4) + 2 * page.size
    match block:
        case Paragraph():
            return math.ceil(len(plain(block.children)) * LETTER * page.size / width) * line
        case Heading():
            return 3 * line
        case Listing():
            return line + sum(depth(page, item, 0.95 * width) for item in block.items)
        case Tip() | Quotation():
            return 3 * line + depth(page, block.body, 0.9 * width)
        case Table():
            return (len(block.rows) + 4) * line
        case Equation():
            return (3 + len(block.formula.summands) // 3) * line
        case Diagram() | Position():
            tables = sum((len(table.rows) + 5) * line for table in block.tables)
            return 2 * line + tables + max(board, depth(page, block.text, max(width - board, width / 2)))
        case Game():
            return 4 * line + depth(page, block.body, width / 2) / 2
        case Chart():
            return page.height / 3
    return page.height / 2


def _around(
    lengths: Iterable[int], size: float, line: float, width: float, box: tuple[float, float]
) -> float:
    """The depth of paragraphs that flow round a box of this width and depth, the box included."""
    reached = 0.0
    for length in lengths:
        left = length * LETTER * size
        while left > 0:
            left -= width - box[0] if reached < box[1] else width
            reached += line
    return max(reached, box[1])


def _lengths(blocks: Iterable[Block]) -> list[int]:
    return [len(plain(block.children)) if isinstance(block, Paragraph) else 300 for block in blocks]


def column_shares(table: ScoreTable, apart: Sequence[Column]) -> dict[Column, float]:
    """Percentages for a fixed layout, which is much the quicker: each column's longest cell and a margin."""
    needs = {}
    for index, column in enumerate(table.columns):
        if column not in apart:
            cells = [len(row.cells[index - 1]) if index else _subject_length(row) for row in table.rows]
            needs[column] = max([1.15 * len(column.head), 1.6, *cells]) + 1
    return {column: round(100 * need / sum(needs.values()) - 0.05, 1) for column, need in needs.items()}


def _subject_length(row: ScoreRow) -> float:
    subject = row.subject if isinstance(row.subject, str) else row.subject.number + row.subject.san
    return len(subject) + 1.5 + 1.9 * (row.pick + row.engine + bool(row.bar))


def position_depth(page: Page, position: Position, setting: Setting) -> float:
    spacing, width = setting.spacing, page.width
    size = page.size * spacing.size
    line, gutter = size * spacing.leading, GUTTER * size
    board = setting.board * (1.1 if position.board.quadrants else 0.946) + 1.7 * size
    total = (3.9 if position.game else 2.7) * size
    if setting.beside:
        total += _around(_lengths(position.text), size, line, width, (setting.board + gutter, board))
    else:
        total += board + 0.7 * size + _around(_lengths(position.text), size, line, width, (0, 0))
    for table in position.tables:
        across = width if is_wide(table) else table_width(page, setting)
        rows = (len(table.rows) + 1) * (0.95 + 2 * spacing.row) * size + 2
        if is_wide(table) and any(column.role == "scan" for column in table.columns):
            rows += len(table.rows) * 0.85 * size
        column = width - across - gutter if across < width else width
        verdict = _around([len(plain(table.verdict))], 0.87 * size, 0.93 * line, column, (0, 0)) + 0.3 * size
        verdict += _around([len(" ".join(table.remarks))], 8, 9.5, column, (0, 0))
        total += (spacing.gap + 1.35) * size + (max(rows, verdict) if across < width else rows + verdict)
    shown = {table.formula.id for table in position.tables}
    for note in position.notes:
        total += (0.35 + spacing.gap * (note.formula not in shown)) * size
        total += _around(_lengths(note.body), 0.93 * size, 0.93 * line, width, (0, 0))
    return total


def table_width(page: Page, setting: Setting) -> float:
    """Beside its verdict a table is as wide as the board above it, if its figures can stand that."""
    return max(setting.board, 15.5 * page.size * setting.spacing.size) if setting.beside else page.width


def house_setting(page: Page, positions: Sequence[Position]) -> Setting:
    """The most generous setting that suits three positions in four, so that facing pages match."""
    under = [Setting(False, page.board(share)) for share in (0.66, 0.6, 0.55)]
    beside = [Setting(True, page.board(share)) for share in (0.53, 0.5)]
    choices = [setting for setting in under + beside if _has_room(page, setting)]
    sample = positions[:: 1 + len(positions) // 40]
    for setting in choices:
        fitting = sum(position_depth(page, each, setting) <= page.height for each in sample)
        if fitting >= 0.75 * len(sample):
            return setting
    return choices[-1]


def _has_room(page: Page, setting: Setting) -> bool:
    column = page.width - table_width(page, setting) - GUTTER * page.size
    return not setting.beside or column >= 0.9 * NARROWEST_COLUMN * page.size


def position_settings(page: Page, position: Position, house: Setting, taken: float = 0) -> list[Setting]:
    """Those likely to fit under `taken` points of other matter, most generous first. Empty if none is."""
    half = min(house.board, page.board(0.5))
    ladder = [replace(house, spacing=spacing) for spacing in (AIRY, EVEN, SNUG)]
    if not house.beside:
        ladder += [Setting(False, half, SNUG), *(Setting(True, page.board(0.53), s) for s in (AIRY, EVEN))]
    ladder += [Setting(True, half, SNUG), Setting(True, half, TIGHT), Setting(True, SMALLEST_BOARD, TIGHT)]
    ladder = [each for each in dict.fromkeys(ladder) if _has_room(page, each)]
    if not ladder[-1].beside:
        ladder.append(Setting(False, SMALLEST_BOARD, TIGHT))
    for index, setting in enumerate(ladder):
        # The last is worth a try even when the estimate is a little against it.
        room = (page.height - taken) * (1.08 if setting is ladder[-1] else 1)
        if position_depth(page, position, setting) <= room:
            return ladder[index:]
    return []


def exercise_settings(page: Page, exercises: Sequence[Exercise], taken: float, most: int) -> list[str]:
    """The largest boards that seem to fit, up to a width of `most`, then smaller. Empty if none does."""
    column = page.width / page.abreast - page.size
    task = max(math.ceil(len(plain(each.task)) * 0.36 * page.size / column) for each in exercises)
    row = (page.height - taken) / math.ceil(len(exercises) / page.abreast) - (2.6 + 1.3 * task) * page.size
    largest = int(min(column, row / 0.946, most) // BOARD_STEP) * BOARD_STEP
    if largest < SMALLEST_BOARD and row < SMALLEST_BOARD and len(exercises) > 2:
        return []
    widths = (max(SMALLEST_BOARD, largest - step * BOARD_STEP) for step in (0, 1, 3, 99))
    return [f"board-{width}" for width in dict.fromkeys(widths)]
