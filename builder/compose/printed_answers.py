"""A pupils' copy has no solutions, but its games and its text may still play an exercise's answer."""

from __future__ import annotations

from collections.abc import Sequence

from builder.diagnostics import Report
from builder.document import Chapter, Exercise, Exercises, Ply, find_all


def warn_of_printed_answers(chapters: Sequence[Chapter], report: Report) -> None:
    printed = {
        _played(ply): getattr(block, "span", None) or chapter.span
        for chapter in chapters
        for block in chapter.body
        if not isinstance(block, Exercises)
        for ply in find_all(block, Ply)
    }
    for exercise in find_all(tuple(chapters), Exercise):
        solution = exercise.solution
        key = next(find_all(solution.text, Ply), None)
        if key and key.uci and (span := printed.get(_played(key))):
            message = f"this plays {key.san}, which is the answer to exercise {solution.number}"
            report.warning("answer-in-book", message, "leave it out of the pupils' edition", span)


def _played(ply: Ply) -> tuple[str, ...]:
    return (*ply.fen.split()[:2], ply.uci)
