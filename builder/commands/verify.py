"""`viveka verify`: every frozen file against its manifest, and the numbers computed again."""

from __future__ import annotations

from dataclasses import replace

from builder.commands.thaw import frozen_snapshot, open_printing
from builder.editions import printings as archive
from builder.editions.printings import Printing
from builder.editions.snapshot import Snapshot
from builder.files import Progress, no_progress
from builder.output.snapshots import stored_snapshot
from builder.project import Project
from builder.request import BuildRequest
from builder.store import Store


def verify(project: Project, progress: Progress = no_progress) -> list[Printing]:
    """The printings that are whole and whose numbers come out the same today. Faults go to the report."""
    report, frozen, sound = project.report, archive.printings(project.archive), []
    archive.check_layout(project.archive, report)
    for done, printing in enumerate(frozen):
        with report.catching(printing.span()):
            if archive.check_files(printing, report) and _numbers_hold(project, printing):
                sound.append(printing)
        progress("Verifying", done + 1, len(frozen))
    return sound


def _numbers_hold(project: Project, printing: Printing) -> bool:
    with open_printing(replace(project, store=Store(None)), printing) as archived:
        editions = archived.compose_editions(BuildRequest((printing.edition,)))
        faults = [f"{error.span or 'the sources'}: {error.message}" for error in archived.report.errors]
        if not faults:
            before, after = (_numbers(s) for s in (frozen_snapshot(printing), stored_snapshot(editions[0])))
            faults = [
                f"{name} comes out differently"
                for name in before | after
                if before.get(name) != after.get(name)
            ]
    for fault in faults[:10]:
        hint = "the manifest names the tool versions that made it"
        project.report.error("archive-numbers", fault, hint, printing.span(archive.SOURCES))
    return not faults


def _numbers(snapshot: Snapshot) -> dict[str, object]:
    """Without generated words, which a later release may phrase differently."""
    numbers: dict[str, object] = {
        f"formula {name}": formula for name, formula in snapshot["formulas"].items()
    }
    for name, position in snapshot["positions"].items():
        numbers[f"position {name}"] = position["fen"]
        for formula, table in position["tables"].items():
            figures = [n for n, role in enumerate(table["roles"]) if role not in ("scan", "safety")]
            rows = [[row[n] for n in figures] for row in table["rows"]]
            numbers[f"{formula} in {name}"] = (table["picks"], table["loss"], rows)
    return numbers | {"a figure in the prose": snapshot["values"]}
