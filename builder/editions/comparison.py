"""Two versions of a book compared in full: their figures, their trees and their files."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from builder.document import Book
from builder.editions.changes import Change, book_changes, number_of
from builder.editions.design_files import changed_files
from builder.editions.difference import Difference, VisibleChange, WeightChange, compare
from builder.editions.false_claims import FalseClaim, false_claims
from builder.editions.rereading import to_reread
from builder.editions.snapshot import Snapshot
from builder.inputs import Inputs


@dataclass(frozen=True)
class Version:
    """An edition as it stands, or a `frozen` printing. One whose sources are lost has only its snapshot."""

    name: str
    snapshot: Snapshot
    book: Book | None = None
    inputs: Inputs | None = None
    frozen: bool = False


@dataclass(frozen=True)
class BookComparison:
    old: Version
    new: Version
    difference: Difference
    changes: list[Change]
    false_claims: list[FalseClaim]

    @property
    def complete(self) -> bool:
        """Whether both books were at hand, and not only their snapshots."""
        return bool(self.old.book and self.new.book)


def compare_versions(old: Version, new: Version, accepted: Collection[str] = ()) -> BookComparison:
    """`accepted` are the codes of passages that the author has reread."""
    files: list[str] = []
    changes: list[Change] = []
    if old.book and old.inputs and new.book and new.inputs:
        if old.frozen or new.frozen:
            frozen = old.inputs if old.frozen else new.inputs
            files = changed_files((old.book, new.book), (old.inputs, new.inputs), frozen)
        changes = book_changes(old.book, new.book, files)
    if len({side.snapshot["templates"] for side in (old, new) if "templates" in side.snapshot}) > 1:
        files.append("templates/")
    claims = false_claims(new.book) if new.book else []
    figures = compare(old.snapshot, new.snapshot, (old.name, new.name))
    difference = replace(
        figures,
        weights=[*figures.weights, *(_redefined(old.book, new.book) if old.book and new.book else ())],
        false_claims=[claim.as_json() for claim in claims],
        changes=[visible_change(change) for change in changes],
        changed_files=files,
        reread=to_reread(changes, not (old.frozen or new.frozen), accepted),
    )
    return BookComparison(old, new, difference, changes, claims)


def _redefined(old: Book, new: Book) -> Iterator[WeightChange]:
    """The project's own terms that both books use, and define or describe differently."""
    earlier = {str(term): term for formula in old.formulas for term in formula.project_terms}
    for formula, term in [(each, own) for each in new.formulas for own in each.project_terms]:
        was = earlier.get(term, term)
        for key, before, after in (
            ("", was.typed, term.typed),
            (".title", was.heading, term.heading),
            (".about", was.description, term.description),
        ):
            # A term that has no description is described by its expression.
            if before != after and (key, after) != (".about", term.typed):
                yield WeightChange(f"{formula.id}.{term}{key}", before, after)


def visible_change(change: Change) -> VisibleChange:
    kind, _, name = change.anchor.partition("-")
    before, after = (side.text() if side else "" for side in (change.before, change.after))
    if change.what == "renumbered":
        before, after = (str(number_of(side) or "") for side in (change.old, change.new))
    passage, span = change.after or change.before, change.span
    field = passage.path.removesuffix(".children") if passage else change.field
    number = number_of(change.owner)
    return VisibleChange(kind, name, number, change.what, field, before, after, span.file, span.line)
