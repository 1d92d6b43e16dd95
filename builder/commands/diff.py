"""`viveka diff`: snapshots of the working book or of frozen printings, and the page that compares them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from builder.commands.thaw import find_printing, frozen_snapshot, open_printing
from builder.editions.diff_text import pick, tell
from builder.editions.difference import Difference, compare
from builder.editions.printings import split_name
from builder.editions.snapshot import Snapshot, board_of
from builder.files import write_atomic
from builder.formulas import WeightOverride
from builder.output.snapshots import snapshot_of
from builder.project import Project
from builder.request import BuildRequest

_MOST_PAIRS = 300


@dataclass(frozen=True)
class Comparison:
    difference: Difference
    page: Path


def diff(
    project: Project, first: str, second: str | None = None, weights: Sequence[WeightOverride] = ()
) -> Comparison | None:
    """Each side is an edition (`v3`) or a printing (`v3/1`, `v3/latest`); `weights` change the second.

    With one name, the second side is that edition as it stands. None if the sources have errors.
    """
    second = second or split_name(first)[0]
    before, after = _side(project, first, ()), _side(project, second, weights)
    if project.report.failed:
        return None
    difference = compare(
        before,
        after,
        (first, " ".join([second, *(["with", ", ".join(map(str, weights))] if weights else [])])),
    )
    page = project.output_path("diff.html")
    write_atomic(page, difference_page(project, difference, before, after))
    return Comparison(difference, page)


def _side(project: Project, name: str, weights: Sequence[WeightOverride]) -> Snapshot:
    edition, number = split_name(name)
    if not number:
        return snapshot_of(
            project.compose_edition(
                project.editions([edition])[0], BuildRequest(weights=tuple(weights), draft=True)
            )
        )
    printing = find_printing(project, name)
    if not weights:
        return frozen_snapshot(printing)
    with open_printing(project, printing) as archived:
        return _side(replace(archived, report=project.report), edition, weights)


def difference_page(
    project: Project, difference: Difference, before: Snapshot, after: Snapshot, *, corrections: bool = False
) -> bytes:
    from builder.figures import board_svg
    from builder.publish.templating.reports import render_report, svg_address

    theme, pairs = project.sources.book.board, []
    for name in list(dict.fromkeys(change.position for change in difference.changed_picks))[:_MOST_PAIRS]:
        sides = [
            {"image": svg_address(board_svg(board_of(name, side), theme)), "tables": side["tables"]}
            for side in (before["positions"][name], after["positions"][name])
        ]
        told = [pick(change) for change in difference.changed_picks if change.position == name]
        pairs.append({"title": after["positions"][name]["title"] or name, "told": told, "sides": sides})
    return render_report(
        project.inputs,
        "difference.html",
        title=after["title"],
        difference=difference,
        sections=tell(difference),
        pairs=pairs,
        corrections=corrections,
    )
