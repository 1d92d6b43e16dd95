"""`viveka diff`: the working book or frozen printings compared, and the page that shows the result."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from builder.commands.thaw import find_printing, frozen_snapshot, open_printing
from builder.diagnostics import AlreadyReported, Fault, suggest
from builder.document import Board, plain
from builder.editions.comparison import BookComparison, Version, compare_versions
from builder.editions.diff_text import describe
from builder.editions.difference import Difference
from builder.editions.printings import SOURCES, Printing, split_name
from builder.editions.rereading import ACCEPTED_FILE, Rereading, accepted_text, read_accepted
from builder.editions.snapshot import take_snapshot
from builder.editions.worklist import BoardView, WorkItem, worklist
from builder.files import inside, write_atomic
from builder.formulas import WeightOverride
from builder.output.snapshots import snapshot_of
from builder.project import Project
from builder.request import BuildRequest


@dataclass(frozen=True)
class Comparison:
    difference: Difference
    page: Path


def diff(
    project: Project,
    first: str,
    second: str | None = None,
    weights: Sequence[WeightOverride] = (),
    accept: Sequence[str] = (),
) -> Comparison | None:
    """Each side is an edition (`v3`) or a printing (`v3/1`, `v3/latest`); `weights` change the second.

    With one name, the second side is that edition as it stands. None if the sources have errors.
    `accept` names passages that have been reread: by code, by their position's or chapter's id, or `all`.
    """
    second = second or split_name(first)[0]
    with _opened(project, first, ()) as old, _opened(project, second, weights) as new:
        accepted = read_accepted(project.inputs, project.report)
        if project.report.failed:
            return None
        comparison = compare_versions(old, new, accepted)
        if chosen := _chosen(comparison.difference.reread, accept, accepted):
            write_atomic(inside(project.root, ACCEPTED_FILE), accepted_text(accepted, chosen).encode())
            comparison = compare_versions(old, new, [*accepted, *(each.code for each in chosen)])
    page = project.output_path("diff.html")
    write_atomic(page, _page(project, comparison))
    return Comparison(comparison.difference, page)


def _chosen(listed: Sequence[Rereading], names: Sequence[str], accepted: Collection[str]) -> list[Rereading]:
    known = ["all", *(name for each in listed for name in (each.code, each.id))]
    for name in names:
        if name not in known and name not in accepted:
            raise Fault("unknown-id", f"no passage to reread is called '{name}'", suggest(name, known))
    return [each for each in listed if {"all", each.code, each.id} & {*names}]


def current_version(
    project: Project, edition: str, weights: Sequence[WeightOverride] = (), name: str = ""
) -> Version:
    request = BuildRequest(weights=tuple(weights), draft=True)
    composed = project.compose_edition(project.editions([edition])[0], request)
    return Version(name or edition, snapshot_of(composed), composed.book, project.inputs)


@contextmanager
def frozen_version(project: Project, printing: Printing, name: str) -> Iterator[Version]:
    """A printing composed again from its sources, so that a newer program adds no differences of its own."""
    stored = frozen_snapshot(printing)
    with ExitStack() as stack:
        try:
            archived = stack.enter_context(open_printing(project, printing))
            book = archived.compose(printing.edition, BuildRequest(draft=True))
            if archived.report.failed:
                raise AlreadyReported
            version = Version(name, stored | take_snapshot(book), book, archived.inputs, frozen=True)
        except (Fault, AlreadyReported) as fault:
            if isinstance(fault, Fault) and fault.code == "archive-changed":
                raise
            message = "these sources can no longer be composed, so only the snapshot is compared"
            project.report.warning("snapshot-only", message, "run 'viveka verify'", printing.span(SOURCES))
            version = Version(name, stored, frozen=True)
        yield version


@contextmanager
def _opened(project: Project, name: str, weights: Sequence[WeightOverride]) -> Iterator[Version]:
    edition, number = split_name(name)
    label = f"{name} with {', '.join(map(str, weights))}" if weights else name
    if not number:
        yield current_version(project, edition, weights, label)
    elif not weights:
        with frozen_version(project, find_printing(project, name), name) as version:
            yield version
    else:
        with open_printing(project, find_printing(project, name)) as archived:
            version = current_version(replace(archived, report=project.report), edition, weights, label)
            yield replace(version, frozen=True)


def _page(project: Project, comparison: BookComparison) -> bytes:
    from builder.figures import board_svg
    from builder.publish.templating.reports import render_report, svg_address

    def image(board: Board) -> str:
        return svg_address(board_svg(board, project.sources.book.board))

    def side(view: BoardView, version: Version) -> dict[str, object]:
        tables = version.snapshot["positions"].get(view.board.id, {}).get("tables", {})
        return {"image": image(view.board), "tables": tables}

    def pairs(item: WorkItem) -> Iterator[dict[str, object]]:
        """Not used by the bundled page, but a project's own may rely on them."""
        for before, after in item.boards if item.picks else ():
            sides = [side(before or after, comparison.old), side(after, comparison.new)]
            yield {"title": item.heading, "told": item.picks, "sides": sides}

    items = worklist(comparison)
    return render_report(
        project.inputs,
        "difference.html",
        title=comparison.new.snapshot["title"],
        difference=comparison.difference,
        sections=describe(comparison.difference),
        items=items,
        image=image,
        plain=plain,
        pairs=[pair for item in items for pair in pairs(item)],
        corrections=False,
    )
