"""The solutions of a run of exercises, as parts."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from builder.document import Exercise, ScoreTable, plain
from builder.publish.pdf.part import Part
from builder.publish.pdf.plan.columns import divide
from builder.publish.pdf.plan.fitting import EVEN, LETTER, answer_depth, depth, table_depth
from builder.publish.pdf.plan.geometry import PageDesign
from builder.publish.pdf.plan.renderer import PartRenderer
from builder.publish.templating.book import is_wide

COMPACT_PAGES = 2
"""In one part, which is what an edit to one solution lays out again."""
COMPACT_SETTINGS = ("", "close", "closer")


def solution_parts(renderer: PartRenderer, exercises: Sequence[Exercise], anchor: str) -> Iterator[Part]:
    """Those with tables have a board too. Compact ones, and those without, stand in two columns."""
    page, compact = renderer.page, renderer.book.design.compact_solutions
    brief = compact or not any(each.solution.tables for each in exercises)
    size = 240 if brief else 48
    groups = (
        list(_compact_groups(page, exercises, (8 if anchor else 4) * page.size))
        if compact
        else [exercises[first : first + size] for first in range(0, len(exercises), size)]
    )
    for place, items in enumerate(groups):
        solutions = tuple(each.solution for each in items)
        tables = {each.solution.id: _tables(each) for each in items}
        depths = [answer_depth(page, each, tables[each.id]) for each in solutions]
        columns = divide(solutions, depths, 2, 0.75 * page.height) if brief else []
        part = renderer.part(
            "solutions", solutions[0].span, body=solutions, columns=columns,
            first=not place, anchor=anchor, tables=tables,
        )  # fmt: skip
        if compact:
            part = replace(part, fit=COMPACT_PAGES, settings=COMPACT_SETTINGS, may_run_on=True)
        yield replace(part, start="page" if place else "spread")


def _tables(exercise: Exercise) -> list[ScoreTable]:
    """An exercise on the method keeps its tables, which are the working of its answer."""
    return [table for table in exercise.solution.tables if exercise.asks and not is_wide(table)]


def _compact_groups(
    page: PageDesign, exercises: Sequence[Exercise], title: float
) -> Iterator[list[Exercise]]:
    """As many as seem to fill the columns. If they are a little more, a closer setting holds them."""
    group: list[Exercise] = []
    used = 2 * title
    for exercise in exercises:
        needed = _compact_depth(page, exercise)
        if group and used + 0.7 * needed > 2 * COMPACT_PAGES * page.height:
            yield group
            group, used = [], 0
        group.append(exercise)
        used += needed
    yield group


def _compact_depth(page: PageDesign, exercise: Exercise) -> float:
    """Its number, game, text and tables in one column, as templates/print sets them."""
    solution, tables, width = exercise.solution, _tables(exercise), 0.48 * page.width

    def lines(text: str, letter: float) -> int:
        return math.ceil(len(text) * letter * page.size / width)

    game = f"{solution.game.players}, {solution.game.occasion}" if solution.game else ""
    heads = 1.15 * lines(f"{solution.number} {solution.title}", 1.05 * LETTER) + lines(game, LETTER) + 0.95
    verdict = lines(plain(solution.tables[-1].verdict), LETTER) if solution.tables and not tables else 0
    remarks = sum(0.9 * lines(" ".join(table.remarks), 0.8 * LETTER) for table in tables)
    blocks = (*solution.text, *(block for note in solution.notes for block in note.body))
    text = depth(page, blocks, width / 0.93) * 1.08 / 1.3
    figures = sum(table_depth(table, 0.93 * page.size, EVEN) + 0.35 * page.size for table in tables)
    return 0.97 * ((heads + 1.08 * verdict + remarks) * page.size + text + figures)
