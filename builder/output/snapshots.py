"""A composed edition's snapshot, with the figures that come from the study's data."""

from __future__ import annotations

from dataclasses import replace

from builder.diagnostics import Fault
from builder.document.pupils import pupils_copy
from builder.editions.snapshot import Snapshot, take_snapshot
from builder.files import bundled_root
from builder.fingerprints import digest, files_under
from builder.project import ComposedEdition


def snapshot_of(edition: ComposedEdition) -> Snapshot:
    """With each move formula's loss on the study's unseen openings, where the project has that data."""
    measured, statistic = {}, edition.context.statistic
    if edition.project.inputs.names("content/data", ".npz"):
        for formula in (formula for formula in edition.book.formulas if not formula.ranks_quadrants):
            try:
                loss = statistic(f"heldout.{formula.id}.mean_loss")
            except Fault:
                continue  # the book need not cite the study, so data that cannot score this is no error
            positions = int(statistic("heldout.positions").value)
            measured[formula.id] = {"mean_loss": round(loss.value, 2), "positions": positions}
        edition.context.study.save()
    snapshot, root = take_snapshot(edition.book) | {"measured": measured}, edition.project.root
    if root == bundled_root():  # its templates are the program's, so no printing holds a copy to compare
        snapshot["templates"] = digest(root, files_under(root / "templates"))
    return snapshot


def stored_snapshot(edition: ComposedEdition) -> Snapshot:
    """The one that is written beside the edition's files, and so holds no more answers than they do."""
    return snapshot_of(replace(edition, book=pupils_copy(edition.book)))
