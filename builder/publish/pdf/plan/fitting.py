"""Roughly how deep text will be, and so which settings to try for a page.

An estimate only orders the attempts and groups the parts. Whether a page fits is decided by laying it out.
Depths follow templates/print, in multiples of the text size unless they are points.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import assert_never

from builder.document import (
    Block,
    Chart,
    Column,
    Diagram,
    Equation,
    Exercise,
    Exercises,
    Game,
    Heading,
    Image,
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
from builder.publish.pdf.plan.geometry import BOARD_STEP, SMALLEST_BOARD, PageDesign
from builder.publish.templating.book import is_wide

LETTER = 0.4
"""The mean width of a character."""
TASK_LETTER = 0.325
"""The same in the small italic under an exercise."""
RAGGED = 1.04
"""How much more room text takes in a narrow, unjustified column."""
GUTTER = 1.3
NARROWEST_COLUMN = 10.8
TABLE_MEASURE = 15
"""The least width of a table that has its comment beside it."""


@dataclass(frozen=True, slots=True)
class Spacing:
    """`size` scales the type, `leading` is its line height, `row` pads a table and `gap` parts sections."""

    name: str
    size: float
    leading: float
    row: float
    gap: float


SPACINGS = AIRY, EVEN, SNUG, TIGHT = (
    Spacing("airy", 1, 1.32, 0.3, 1.9),
    Spacing("even", 1, 1.25, 0.18, 1.1),
    Spacing("snug", 0.96, 1.2, 0.1, 0.7),
    Spacing("tight", 0.9, 1.16, 0.05, 0.5),
)


@dataclass(frozen=True, slots=True)
class Arrangement:
    """A board of this width, with the text `beside` it or else under it.

    Text beside it keeps a `straight` edge, or else flows round it. Comments may `run_under` their tables.
    """

    beside: bool
    board: int
    spacing: Spacing = EVEN
    straight: bool = False
    run_under: bool = False

    def __str__(self) -> str:
        words = ["beside" if self.beside else "under", f"board-{self.board}", self.spacing.name]
        return " ".join(words + ["straight"] * self.straight + ["run-under"] * self.run_under)


def depth(page: PageDesign, blocks: Iterable[Block], width: float | None = None) -> float:
    """Of running text, in points."""
    return sum(_block_depth(page, block, width or page.width) for block in blocks)


def answer_depth(page: PageDesign, solution: Position, tables: Iterable[ScoreTable] = ()) -> float:
    """In half the page's width: its title, game, text, notes and `tables`."""
    width, game = page.width / 2, solution.game
    heads = [solution.title, f"{game.players} {game.occasion}" if game else ""]
    lines = 1.5 + sum(math.ceil(len(head) * 1.3 * LETTER * page.size / width) for head in heads)
    notes = sum(page.size + depth(page, note.body, 0.85 * width) for note in solution.notes)
    notes += sum(table_depth(table, page.size, SNUG) + page.size for table in tables)
    return 1.3 * page.size * lines + depth(page, solution.text, width) + notes


def _block_depth(page: PageDesign, block: Block, width: float) -> float:
    line, board = 1.3 * page.size, page.board(0.4) + 2 * page.size
    match block:
        case Paragraph():
            return math.ceil(len(plain(block.children, footnotes=True)) * LETTER * page.size / width) * line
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
            tables = sum((len(table.rows) + 3.5) * line for table in block.tables)
            text = depth(page, block.text, max(width - board, width / 2))
            beside = width > page.width / 2 and not any(map(is_wide, block.tables))
            return line + (max(board, text + tables) if beside else max(board, text) + tables)
        case Game():
            return 4 * line + depth(page, block.body, width / 2) / 2
        case Chart():
            return page.height / 3
        case Image() if block.width:
            return 3 * line + 0.75 * min(
                width, block.width * (width / 100 if block.unit == "%" else 72 / 25.4)
            )
        case Image() | Exercises():
            return page.height / 2
        case _:
            assert_never(block)


def text_depth(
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
            needs[column] = max([1.15 * len(column.head), 1.8, *cells]) + 1
    return {column: round(100 * need / sum(needs.values()) - 0.05, 1) for column, need in needs.items()}


def _subject_length(row: ScoreRow) -> float:
    subject = row.subject if isinstance(row.subject, str) else row.subject.number + row.subject.san
    return len(subject) + 1.5 + 1.9 * (row.pick + row.engine + bool(row.bar))


def fitted(page: PageDesign, position: Position, setting: Arrangement) -> tuple[Arrangement, float]:
    """`setting` with the shapes of text that suit this position, and the position's depth in it."""
    spacing, width = setting.spacing, page.width
    size = page.size * spacing.size
    line, gutter = size * spacing.leading, GUTTER * page.size
    board = setting.board * (1.1 if position.board.quadrants else 0.946) + 1.7 * size
    total, lengths = (3.9 if position.game else 2.7) * size, _lengths(position.text)
    if setting.beside:
        inset = setting.board + gutter
        column = text_depth(lengths, RAGGED * size, line, width - inset, (0, 0))
        # A line or two under the board look like a mistake, so only a longer tail goes round it.
        setting = replace(setting, straight=column <= board + (2 if spacing is TIGHT else 5) * line)
        flowing = text_depth(lengths, RAGGED * size, line, width, (inset, board))
        total += max(board, column) if setting.straight else flowing
    else:
        total += board + 0.7 * size + text_depth(lengths, size, line, width, (0, 0))

    notes = {note.formula: _lengths(note.body) for note in position.notes}
    setting = replace(setting, run_under=setting.beside and spacing is TIGHT)
    for table in position.tables:
        rows = table_depth(table, size, spacing)
        words = [len(plain(table.verdict)), *notes.pop(table.formula.id, ())]
        words += [len(" ".join(table.remarks)) * 2 // 3]
        measure, box = width, (0.0, 0.0)
        if is_wide(table) or not setting.beside:
            total, rows = total + rows, 0
        elif setting.run_under:
            box = table_width(page, setting) + gutter, rows
        else:
            measure -= table_width(page, setting) + gutter
        comment = text_depth(words, 0.93 * size, 0.93 * line, measure, box) + 0.6 * size
        total += (spacing.gap + 1.35) * size + max(rows, comment)
    for words in notes.values():
        total += (0.3 + spacing.gap) * size + text_depth(words, 0.93 * size, 0.93 * line, width, (0, 0))
    return setting, total


def table_depth(table: ScoreTable, size: float, spacing: Spacing) -> float:
    """With the scan's rows, if it has them."""
    rows = (len(table.rows) + 1) * (0.95 + 2 * spacing.row) * size + 2
    rows += len(table.rows) * (8.5 + spacing.row * size) * any(c.role == "scan" for c in table.columns)
    return rows


def table_width(page: PageDesign, setting: Arrangement) -> float:
    """Beside its verdict a table is as wide as the board above it, if its figures can stand that."""
    return max(setting.board, TABLE_MEASURE * page.size) if setting.beside else page.width


def usual_setting(page: PageDesign, positions: Sequence[Position]) -> Arrangement:
    """The most generous setting that suits three positions in four, so that facing pages match."""
    under = [Arrangement(False, page.board(share)) for share in (0.66, 0.6, 0.55)]
    beside = [Arrangement(True, page.board(share)) for share in (0.52, 0.5)]
    if page.width - page.board(0.58) > 15.5 * page.size:
        beside.insert(0, Arrangement(True, page.board(0.58)))
    choices = [setting for setting in under + beside if _has_room(page, setting)]
    sample = positions[:: 1 + len(positions) // 40]
    # Under the board is the handsomer, and worth closer spacing; the smallest board is a last resort.
    trials = [replace(each, spacing=AIRY) for each in choices]
    trials.insert(len(under), under[-1])
    for setting in trials:
        fitting = sum(fitted(page, each, setting)[1] <= page.height for each in sample)
        if fitting >= 0.75 * len(sample):
            return setting
    return choices[-1]


def _has_room(page: PageDesign, setting: Arrangement) -> bool:
    column = page.width - table_width(page, setting) - GUTTER * page.size
    return not setting.beside or column >= NARROWEST_COLUMN * page.size


def position_settings(
    page: PageDesign, position: Position, usual: Arrangement, taken: float = 0
) -> list[Arrangement]:
    """Those likely to fit under `taken` points of other matter, most generous first. Empty if none is."""
    half = min(usual.board, page.board(0.5))
    ladder = [replace(usual, spacing=spacing) for spacing in (AIRY, EVEN, SNUG)]
    if not usual.beside:
        ladder += [
            Arrangement(False, half, SNUG),
            *(Arrangement(True, page.board(0.52), s) for s in (AIRY, EVEN)),
        ]
    ladder += [
        Arrangement(True, half, SNUG),
        Arrangement(True, half, TIGHT),
        Arrangement(True, SMALLEST_BOARD, TIGHT),
    ]
    ladder = [each for each in dict.fromkeys(ladder) if _has_room(page, each)]
    if not ladder[-1].beside:
        ladder.append(Arrangement(False, SMALLEST_BOARD, TIGHT))
    for index, setting in enumerate(ladder):
        # The last is worth a try even when the estimate is a little against it.
        room = (page.height - taken) * (1.08 if setting is ladder[-1] else 1)
        if fitted(page, position, setting)[1] <= room:
            return [fitted(page, position, each)[0] for each in ladder[index:]]
    return []


def exercise_settings(page: PageDesign, exercises: Sequence[Exercise], taken: float, most: int) -> list[str]:
    """The largest boards that seem to fit, up to a width of `most`, then smaller. Empty if none does."""
    column = page.width / page.abreast - page.size
    lines = [math.ceil(len(plain(each.task)) * TASK_LETTER * page.size / column) for each in exercises]
    tasks = [max(lines[first : first + page.abreast]) for first in range(0, len(lines), page.abreast)]
    row = (page.height - taken - 1.3 * sum(tasks) * page.size) / len(tasks) - 2.6 * page.size
    largest = int(min(column, row / 0.946, most) // BOARD_STEP) * BOARD_STEP
    if largest < SMALLEST_BOARD and row < SMALLEST_BOARD and len(exercises) > 2:
        return []
    widths = (max(SMALLEST_BOARD, largest - step * BOARD_STEP) for step in (0, 1, 3, 99))
    return [f"board-{width}" for width in dict.fromkeys(widths)] + [f"board-{SMALLEST_BOARD} crowded"]
