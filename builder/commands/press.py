"""`viveka proof` and `print`: lay out the block, make a printer's files, and inspect them."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from builder.commands.thaw import find_printing, open_printing
from builder.diagnostics import Fault
from builder.document import Book
from builder.files import Progress, no_progress
from builder.fingerprints import digest
from builder.output.rendering import files_used
from builder.output.staging import move_in, staging
from builder.preflight import Order, as_diagnostics, inspect
from builder.project import Project
from builder.publish.job import Job
from builder.publish.press import (
    PrintLayout,
    ProofLabel,
    changes,
    lay_out_for_printer,
    render_contact_sheet,
    render_cover,
    render_interior,
    render_proof,
    spine_width,
)
from builder.source.printers import Printer, read_printers


@dataclass(frozen=True, slots=True)
class Printed:
    """One edition for one printer. `gutter` and `spine` are in inches."""

    folder: Path
    printer: str
    passed: bool
    pages: int
    gutter: float
    spine: float


@dataclass(frozen=True, slots=True)
class Proofed:
    """`changed` and `moved` are sheet numbers, and `dropped` is how many pages shorter the book is."""

    proof: Path
    contact_sheet: Path
    pages: int
    changed: tuple[int, ...]
    moved: tuple[int, ...]
    dropped: int


def print_books(
    project: Project,
    editions: Sequence[str] | None = None,
    printers: Sequence[str] | None = None,
    weights: Sequence[str] = (),
    *,
    processes: int | None = None,
    progress: Progress = no_progress,
) -> list[Printed]:
    """Write output/EDITION/PRINTER/. Files that fail preflight go to PRINTER-failed/, and replace nothing."""
    profiles = read_printers(project.inputs, printers, project.report)
    books = project.compose_all(editions, weights)
    if project.report.failed:
        return []
    job, printed = project.job(processes, progress), []
    for book in books:
        for name, printer in profiles.items():
            with project.report.catching(book.span):
                printer.paper(book.cover.paper)
                if (block := lay_out_for_printer(book, printer, job)) and (cover := render_cover(block, job)):
                    printed.append(_deliver(project, block, cover, name, progress))
    return printed


def _deliver(project: Project, block: PrintLayout, cover: bytes, name: str, progress: Progress) -> Printed:
    book, spine = block.book, spine_width(block)
    order = Order(block.printer, book.design.trim, book.cover.paper)
    files = {
        "interior.pdf": (render_interior(block), order),
        "cover.pdf": (cover, replace(order, cover_for=block.pages, spine=spine)),
    }
    inspections = {file: inspect(data, order, progress) for file, (data, order) in files.items()}
    passed = all(inspection.passed for inspection in inspections.values())
    failed = project.output / book.edition / f"{name}-failed"
    folder = failed.with_name(name) if passed else failed
    for file, inspection in inspections.items():
        shown = f"output/{book.edition}/{folder.name}/{file}"
        # The cover has the interior's trim, so a word about that is enough once.
        findings = [
            found for found in inspection.findings if (file, found.rule) != ("cover.pdf", "trim-size")
        ]
        project.report.extend(as_diagnostics(findings, shown, block.printer))
    with staging(project.output) as stage:
        (stage / name).mkdir()
        for file, (data, _) in files.items():
            (stage / name / file).write_bytes(data)
        move_in(stage / name, folder)
        if passed:
            shutil.rmtree(failed, ignore_errors=True)
    return Printed(folder, str(block.printer.name), passed, block.pages, block.gutter, spine)


def _source_hash(project: Project, book: Book) -> str:
    extras = [project.root / name for name in files_used(book)]
    return digest(project.root, project.source_files() + extras)[:12]


def _archived_block(project: Project, edition: str, number: int, printer: Printer, job: Job) -> PrintLayout:
    """The printing's sources in today's layout, so that only the author's changes show."""
    with open_printing(project, find_printing(project, f"{edition}/{number}")) as archived:
        # As a draft, because a claim that has since become false must not stop the comparison.
        book, found = replace(archived.compose(edition, draft=True), draft=False), archived.report
        job = replace(job, inputs=archived.inputs, report=found)
        block = None if found.failed else lay_out_for_printer(book, printer, job)
    if block is None:
        message = f"printing {number} of {edition} cannot be laid out again: {found.errors[0].message}"
        raise Fault("bad-printing", message, "run 'viveka verify', or make the proof without --since")
    return block


def proof_books(
    project: Project,
    editions: Sequence[str] | None = None,
    printer: str = "kdp",
    weights: Sequence[str] = (),
    *,
    since: int | None = None,
    draft: bool = False,
    processes: int | None = None,
    progress: Progress = no_progress,
) -> list[Proofed]:
    """Write each edition's proof and contact sheet, of the pages that `printer` would get."""
    profiles = read_printers(project.inputs, [printer], project.report)
    books = project.compose_all(editions, weights, draft)
    if project.report.failed:
        return []
    [profile], job, proofs = profiles.values(), project.job(processes, progress), []
    for book in books:
        with project.report.catching(book.span):
            earlier = None if since is None else _archived_block(project, book.edition, since, profile, job)
            if not (block := lay_out_for_printer(book, profile, job)):
                continue
            slug, changed = (
                ProofLabel(_source_hash(project, book), since),
                changes(block, earlier) if earlier else {},
            )
            if not (proof := render_proof(block, slug, changed, job)):
                continue
            stem = f"{book.slug}-{book.edition}"
            files = {
                f"{stem}-proof.pdf": proof,
                f"{stem}-contact.pdf": render_contact_sheet(block, slug, changed),
            }
            with staging(project.output) as stage:
                for file, data in files.items():
                    (stage / file).write_bytes(data)
                    move_in(stage / file, project.output / book.edition / file)
            proof_path, contact_path = (project.output / book.edition / file for file in files)
            new, moved = (
                tuple(n + 1 for n in changed if changed[n] == kind) for kind in ("changed", "moved")
            )
            dropped = max(0, earlier.pages - block.pages) if earlier else 0
            proofs.append(Proofed(proof_path, contact_path, block.pages, new, moved, dropped))
    return proofs
