"""A composed edition's snapshot, with the figures that come from the study's data."""

from __future__ import annotations

from builder.diagnostics import Fault
from builder.document import Book
from builder.editions.snapshot import Snapshot, take_snapshot
from builder.project import Project


def snapshot_of(project: Project, book: Book) -> Snapshot:
    """With each move formula's loss on the study's unseen openings, where the project has that data."""
    measured = {}
    data = project.root / "content" / "data"
    if any(data.glob("*.npz")):
        from builder.evaluation.results import Results

        results = Results(data, project.formulas(book.edition, book.trial_weights), project.cache)
        for formula in (formula for formula in book.formulas if not formula.ranks_quadrants):
            try:
                loss = results.statistic(f"heldout.{formula.id}.mean_loss")
            except Fault:
                continue  # the book need not cite the study, so data that cannot score this is no error
            positions = int(results.statistic("heldout.positions").value)
            measured[formula.id] = {"mean_loss": round(loss.value, 2), "positions": positions}
    return take_snapshot(book) | {"measured": measured}
