"""`viveka proof` and `print`: lay out the pages, make a printer's files, and inspect them."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from builder.audit.proof_notes import flag_findings
from builder.commands.thaw import find_printing, open_printing
from builder.diagnostics import Fault
from builder.document.pupils import pupils_copy
from builder.files import Progress, no_progress, write_atomic
from builder.inputs import Reads
from builder.output.contents import Contents, Product
from builder.output.staging import staging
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
from builder.request import ORDINARY, BuildRequest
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
    request: BuildRequest = ORDINARY,
    printers: Sequence[str] | None = None,
    *,
    processes: int | None = None,
    progress: Progress = no_progress,
) -> list[Printed]:
    """Write output/EDITION/PRINTER/. Files that fail preflight go to PRINTER-failed/, and replace nothing."""
    profiles = read_printers(project.inputs, printers, project.report)
    editions = project.compose_editions(request)
    if project.report.failed:
        return []
    job, printed = project.job(processes, progress), []
    for book in (pupils_copy(edition.book) for edition in editions):
        for name, printer in profiles.items():
            with project.report.catching(book.span):
                printer.paper(book.cover.paper)
                if (layout := lay_out_for_printer(book, printer, job)) and (
                    cover := render_cover(layout, job)
                ):
                    printed.append(_deliver(project, request, layout, cover, name, progress))
    return printed


def _deliver(
    project: Project, request: BuildRequest, layout: PrintLayout, cover: bytes, name: str, progress: Progress
) -> Printed:
    book, spine = layout.book, spine_width(layout)
    order = Order(layout.printer, book.design.trim, book.cover.paper)
    files = {
        "interior.pdf": (render_interior(layout), order),
        "cover.pdf": (cover, replace(order, cover_for=layout.pages, spine=spine)),
    }
    inspections = {file: inspect(data, order, progress) for file, (data, order) in files.items()}
    passed = all(inspection.passed for inspection in inspections.values())
    failed = f"{book.edition}/{name}-failed"
    product = f"{book.edition}/{name}" if passed else failed
    for file, inspection in inspections.items():
        shown = f"{project.out or 'output'}/{product}/{file}"
        # The cover has the interior's trim, so a word about that is enough once.
        findings = [
            found for found in inspection.findings if (file, found.rule) != ("cover.pdf", "trim-size")
        ]
        project.report.extend(as_diagnostics(findings, shown, layout.printer))
    with staging(project) as stage:
        for file, (data, _) in files.items():
            write_atomic(stage / product / file, data)
        contents = Contents(project)
        contents.add({product: Product(trial=request.trial, slug=book.slug)}, stage)
        contents.remove([failed] if passed else [])
    return Printed(
        project.output / product, str(layout.printer.name), passed, layout.pages, layout.gutter, spine
    )


def _source_hash(reads: Reads) -> str:
    files = sorted((name, digest) for name, digest in reads.items() if digest and not name.endswith("/"))
    return hashlib.sha256(ascii(files).encode()).hexdigest()[:12]


def _archived_layout(project: Project, edition: str, number: int, printer: Printer, job: Job) -> PrintLayout:
    """The printing's sources in today's layout, so that only the author's changes show."""
    with open_printing(project, find_printing(project, f"{edition}/{number}")) as archived:
        # As a draft, because a claim that has since become false must not stop the comparison.
        book, found = (
            replace(archived.compose(edition, BuildRequest(draft=True)), draft=False),
            archived.report,
        )
        job = replace(job, inputs=archived.inputs, report=found)
        layout = None if found.failed else lay_out_for_printer(pupils_copy(book), printer, job)
    if layout is None:
        message = f"printing {number} of {edition} cannot be laid out again: {found.errors[0].message}"
        raise Fault("bad-printing", message, "run 'viveka verify', or make the proof without --since")
    return layout


def proof_books(
    project: Project,
    request: BuildRequest = ORDINARY,
    printer: str = "kdp",
    *,
    since: int | None = None,
    processes: int | None = None,
    progress: Progress = no_progress,
) -> list[Proofed]:
    """Write each edition's proof and contact sheet, of the pages that `printer` would get."""
    profiles = read_printers(project.inputs, [printer], project.report)
    editions = project.compose_editions(request)
    if project.report.failed:
        return []
    [profile], job, proofs = profiles.values(), project.job(processes, progress), []
    for edition in editions:
        book, findings = flag_findings(edition.project.sources, project.store, pupils_copy(edition.book))
        with project.report.catching(book.span):
            earlier = None if since is None else _archived_layout(project, book.edition, since, profile, job)
            with project.inputs.watching() as reads:
                if not (layout := lay_out_for_printer(book, profile, job)):
                    continue
            slug, changed = (
                ProofLabel(_source_hash(edition.reads | reads), since),
                changes(layout, earlier) if earlier else {},
            )
            if not (proof := render_proof(layout, slug, changed, job, findings)):
                continue
            stem = f"{book.edition}/{book.slug}-{book.edition}"
            files = {
                f"{stem}-proof.pdf": proof,
                f"{stem}-contact.pdf": render_contact_sheet(layout, slug, changed),
            }
            with staging(project) as stage:
                for file, data in files.items():
                    write_atomic(stage / file, data)
                Contents(project).add(
                    dict.fromkeys(files, Product(trial=request.trial, slug=book.slug)), stage
                )
            proof_path, contact_path = (project.output / file for file in files)
            new, moved = (
                tuple(n + 1 for n in changed if changed[n] == kind) for kind in ("changed", "moved")
            )
            dropped = max(0, earlier.pages - layout.pages) if earlier else 0
            proofs.append(Proofed(proof_path, contact_path, layout.pages, new, moved, dropped))
    return proofs
