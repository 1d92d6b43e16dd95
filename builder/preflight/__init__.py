"""A finished PDF, ours or anyone's, and a printer's rules in; findings out.

Nothing is taken from the program that made the file: sizes and colours are read from its operators, and
margins and blank pages from its rendering.
"""

from __future__ import annotations

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field

import pikepdf
import pypdfium2

from builder.diagnostics import Fault
from builder.files import Progress, no_progress
from builder.preflight.content import MALFORMED, MarkReader
from builder.preflight.cover import check_cover
from builder.preflight.document import check_document
from builder.preflight.findings import Finding, as_diagnostics
from builder.preflight.interior import (
    check_blanks,
    check_count,
    check_page,
    check_trim,
    has_bleed,
    infer_trim,
)
from builder.preflight.marks import check_marks
from builder.preflight.sheets import PrintedPage
from builder.source.printers import Printer
from builder.source.sizes import Size

__all__ = ["Finding", "Inspection", "Order", "as_diagnostics", "inspect"]


@dataclass(frozen=True, slots=True)
class Order:
    """What the file is for. With `cover_for`, it is the cover of a book of that many pages.

    Without them, `trim` is inferred from the file, and `spine` is the printer's formula.
    """

    printer: Printer
    trim: Size | None = None
    paper: str = "white"
    cover_for: int | None = None
    spine: float | None = None


@dataclass(slots=True)
class Inspection:
    pages: int = 0
    trim: Size | None = None
    findings: list[Finding] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


def inspect(data: bytes, order: Order, progress: Progress = no_progress) -> Inspection:
    """Raises `Fault` if `data` is no PDF at all. A damaged or locked one is a finding."""
    order.printer.paper(order.paper)
    inspection = Inspection()
    try:
        pdf = pikepdf.open(io.BytesIO(data))
    except pikepdf.PasswordError:
        return Inspection(
            findings=[Finding("encryption", "the file", "locked by a password", "no encryption")]
        )
    except MALFORMED:
        raise Fault("not-a-pdf", "this is not a PDF, or is too damaged to open", "export it again") from None
    with pdf, warnings.catch_warnings(record=True) as complaints:
        warnings.simplefilter("always", UserWarning)
        try:
            for finding in _findings(pdf, data, order, inspection, progress):
                inspection.findings.append(finding)
        except (*MALFORMED, pypdfium2.PdfiumError):
            inspection.findings.append(
                Finding("damaged", "the file", "not readable to the end", "a sound PDF")
            )
        if pdf.get_warnings() or any(complaint.category is UserWarning for complaint in complaints):
            inspection.findings.append(Finding("damaged", "the file", "in need of repair", "a sound PDF"))
    return inspection


def _findings(
    pdf: pikepdf.Pdf, data: bytes, order: Order, inspection: Inspection, progress: Progress
) -> Iterator[Finding]:
    printer, inspection.pages = order.printer, len(pdf.pages)
    yield from check_document(pdf, printer)
    if not pdf.pages:
        yield Finding("page-count", "pages", "0", "some")
        return
    with closing(pypdfium2.PdfDocument(data)) as rendered:
        sheets = [PrintedPage(number, page, rendered) for number, page in enumerate(pdf.pages, 1)]
        if order.cover_for is None:
            inspection.trim = order.trim or infer_trim(sheets, printer)
            yield from _interior(sheets, inspection.trim, order, progress)
        else:
            spine = order.spine or printer.spine(order.cover_for, order.paper)
            inspection.trim = order.trim or _cover_trim(sheets[0], spine, printer)
            yield from _cover(sheets, inspection.trim, order.cover_for, spine, printer)
    if inspection.trim:
        yield from check_trim(inspection.trim, printer)


def _interior(sheets: list[PrintedPage], trim: Size, order: Order, progress: Progress) -> Iterator[Finding]:
    printer, reader, blank = order.printer, MarkReader(), []
    bleeds = has_bleed(sheets, trim, printer)
    yield from check_count(len(sheets), trim, printer, order.paper)
    for sheet in sheets:
        progress("Preflight", sheet.number, len(sheets))
        ink = sheet.ink()
        blank.append(ink is None)
        yield from sheet.check_boxes()
        yield from check_page(sheet, ink, trim, len(sheets), printer, bleeds)
        yield from check_marks(reader.page(sheet.page), sheet.number, printer, cover=False)
    yield from check_blanks(blank, printer)


def _cover_trim(sheet: PrintedPage, spine: float, printer: Printer) -> Size:
    """The printer's trim whose cover is nearest in size, so that a wrong spine shows as a wrong size."""
    width, height = sheet.box().size
    implied = (width - spine) / 2 - printer.bleed, height - 2 * printer.bleed
    return min(printer.trims, key=lambda trim: math.dist(trim, implied), default=implied)


def _cover(
    sheets: list[PrintedPage], trim: Size, pages: int, spine: float, printer: Printer
) -> Iterator[Finding]:
    if len(sheets) > 1:
        yield Finding("page-count", "pages in the cover", str(len(sheets)), "one, with back, spine and front")
    yield from sheets[0].check_boxes()
    yield from check_cover(sheets[0], trim, pages, spine, printer)
    yield from check_marks(MarkReader().page(sheets[0].page), 1, printer, cover=True)
