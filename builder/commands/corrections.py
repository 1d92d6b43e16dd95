"""The list of corrections that a later printing carries for the readers of the one before."""

from __future__ import annotations

from builder.commands.diff import difference_page
from builder.commands.thaw import frozen_snapshot
from builder.document import Book
from builder.editions.difference import compare
from builder.editions.printings import Printing
from builder.editions.snapshot import Snapshot
from builder.project import Project


def corrections_page(
    project: Project, earlier: Printing, book: Book, snapshot: Snapshot, pdf: bytes
) -> bytes:
    """`book`, its `snapshot` and its `pdf` are those of the printing that follows `earlier`."""
    before = frozen_snapshot(earlier)
    difference = compare(before, snapshot, (earlier.name, f"{book.edition}/{earlier.number + 1}"))
    return difference_page(project, difference, before, snapshot, corrections=True)
