"""Arranging a position that asks before it answers, on one page or two, by estimate."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from builder.document import Position, plain
from builder.publish.pdf.plan.fitting import (
    AIRY,
    EVEN,
    GUTTER,
    LETTER,
    SNUG,
    TABLE_MEASURE,
    Spacing,
    table_depth,
    text_depth,
)
from builder.publish.pdf.plan.geometry import SMALLEST_BOARD, PageDesign
from builder.publish.templating.book import has_marks, is_wide

LEAST_LETTERS = 45
"""In a line of running text."""
_SHORT_TASK, _TRIES = 110, 2


@dataclass(frozen=True, slots=True)
class AskedArrangement:
    """The widths of the clean and the marked board. Each is centred, or has words or tables `beside` it."""

    clean: int
    words_beside: bool
    marked: int
    tables_beside: bool
    spacing: Spacing

    def __str__(self) -> str:
        words, tables = ("beside" if each else "under" for each in (self.words_beside, self.tables_beside))
        return f"board-{self.clean} words-{words} marked-{self.marked} tables-{tables} {self.spacing.name}"


def asked_settings(page: PageDesign, position: Position, taken: float) -> tuple[int, list[str]]:
    """The fewest pages that it is likely to need under `taken` points of other text, and settings to try."""
    ranked, depths = [], _Depths(page, position)
    for order, each in enumerate(_arrangements(page, position)):
        pages, blank = _pages(page, taken, *depths.of(each))
        # A small blank is shared out later, so it is no reason to leave the preferred order.
        # On a single page, a board over a table of the full width is cramped, however well it fills it.
        cramped = pages == 1 and not each.tables_beside
        ranked.append((pages, (cramped, max(blank, 0.14)), order, each))
    ranked.sort()
    fewest = ranked[0][0]
    likely = [each for pages, _, _, each in ranked if pages == fewest]
    # The estimate may be a little short, so one clearly shallower is among them, and so is the shallowest.
    total = {each: sum(depths.of(each)) for each in likely}
    limit = min(total[each] for each in likely[:_TRIES]) - 0.03 * page.height
    # Where the tables are deeper than the marked board, a smaller one would save nothing.
    first = [likely[0], *(each for each in likely[1:_TRIES] if total[each] != total[likely[0]])]
    shallower = [each for each in likely if total[each] < limit][:1]
    likely = [*first, *shallower, min(likely, key=total.__getitem__)]
    longer = [each for pages, _, _, each in ranked if pages > fewest][:1]
    # Without floats, the last can break anywhere.
    safe = AskedArrangement(page.board(0.5), False, SMALLEST_BOARD, False, EVEN)
    return fewest, [str(each) for each in dict.fromkeys([*likely, *longer, safe])]


def _arrangements(page: PageDesign, position: Position) -> Iterator[AskedArrangement]:
    """The most handsome first."""
    gutter, least = GUTTER * page.size, LEAST_LETTERS * LETTER * page.size
    task = len(plain(position.question.task)) if position.question else 0
    column = 12 * page.size if task <= _SHORT_TASK else least
    # One size serves most positions, so that facing pages match.
    beside = (page.board(share) for share in (0.46, 0.4, 0.56))
    questions = [(width, True) for width in beside if page.width - width - gutter >= column]
    centred = [(page.board(share), False) for share in (0.66, 0.6, 0.54, 0.46, 0.4)]
    questions = questions + centred if position.tables else centred + questions

    needed = max(0.93 * least, TABLE_MEASURE * page.size)
    small = (page.board(share) for share in (0.4, 0.36))
    answers = [(width, True) for width in small if position.tables and page.width - width - gutter >= needed]
    answers += [(page.board(share), False) for share in (0.6, 0.54, 0.48, 0.42, 0)]
    for clean, words_beside in questions:
        for spacing in (AIRY, EVEN, SNUG):
            for marked, tables_beside in answers if has_marks(position) else [(SMALLEST_BOARD, False)]:
                if marked <= clean:
                    yield AskedArrangement(clean, words_beside, marked, tables_beside, spacing)


class _Depths:
    """Estimates for one position. A few of them, remembered, serve its hundred and more arrangements."""

    def __init__(self, page: PageDesign, position: Position) -> None:
        self._page, self._position = page, position
        self._task = len(plain(position.question.task)) + 15 if position.question else 0
        self._lengths = [len(plain(getattr(block, "children", ()))) or 300 for block in position.text]
        self._words = {table.formula.id: len(plain(table.verdict)) for table in position.tables}
        for note in position.notes:
            more = sum(len(plain(getattr(block, "children", ()))) for block in note.body)
            self._words[note.formula] = self._words.get(note.formula, 0) + more
        self._tops: dict[tuple[str, bool], tuple[float, float]] = {}
        self._workings: dict[tuple[str, int, bool], float] = {}

    def of(self, each: AskedArrangement) -> tuple[float, float, float]:
        """Of the question, the title and text, and the marked board with the tables and notes."""
        if (top := (each.spacing.name, each.words_beside)) not in self._tops:
            self._tops[top] = self._task_and_text(each)
        if (foot := (each.spacing.name, each.marked, each.tables_beside)) not in self._workings:
            self._workings[foot] = self._working(each)
        task, text = self._tops[top]
        return 0.946 * each.clean + task, text, self._workings[foot]

    def _task_and_text(self, each: AskedArrangement) -> tuple[float, float]:
        size, width = self._page.size * each.spacing.size, self._page.width
        line = size * each.spacing.leading
        task = 4.3 * size + text_depth([self._task], 1.05 * size, line, width, (0, 0))
        text = (each.spacing.gap + 2.5) * size + text_depth(self._lengths, size, line, width, (0, 0))
        return 0 if each.words_beside else task, text

    def _working(self, each: AskedArrangement) -> float:
        page, position, spacing = self._page, self._position, each.spacing
        size = page.size * spacing.size
        line, gap = size * spacing.leading, spacing.gap * size
        board = each.marked * (1.1 if position.board.quadrants else 0.946) + 1.7 * size
        board *= has_marks(position)
        wide, tables = (
            sum(
                table_depth(table, size, spacing) + 1.35 * size + gap / 2 + 20 * kind
                for table in position.tables
                if is_wide(table) == kind
            )
            for kind in (True, False)
        )
        remarks = (len(" ".join(table.remarks)) * 2 // 3 for table in position.tables)
        if each.tables_beside and len(position.tables) > 1:
            tables = max(tables, board)
        box = (each.marked + GUTTER * page.size, max(0, board - tables)) if each.tables_beside else (0, 0)
        comments = text_depth([*self._words.values(), *remarks], 0.93 * size, 0.93 * line, page.width, box)
        working = tables + comments + 0.4 * size * len(self._words)
        return gap + wide + working + board * (not each.tables_beside)


def _pages(page: PageDesign, taken: float, question: float, text: float, working: float) -> tuple[int, float]:
    """How many pages, and the largest share of one that is blank. The `working` is kept in one piece."""
    pages, used = divmod(taken + question + text, page.height)
    if used + working <= page.height:
        return int(pages) + 1, 1 - (used + working) / page.height
    if working > page.height:
        return int(pages) + 3, 1
    return int(pages) + 2, 1 - min(used, working) / page.height
