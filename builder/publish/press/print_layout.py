"""The book's pages in black ink, with the blanks and the gutter that one printer demands."""

from __future__ import annotations

import io
from collections.abc import Mapping
from dataclasses import dataclass, replace

import pikepdf

from builder.document import Book
from builder.publish.job import Job
from builder.publish.pdf import AnchorBox, FinishedPdf, typeset
from builder.publish.pdf.part import Geometry
from builder.publish.pdf.plan import COLOURS, GREYS, plan_book
from builder.publish.press.inks import convert_inks
from builder.source.printers import Printer

INCH = 72
_OVERHANG = 0.025 * INCH
"""Italics and figurines reach a little beyond the type area."""
_THUMB = 0.6 * INCH
"""The outer margin gives way to comfort at the gutter only down to this."""


@dataclass(frozen=True, slots=True)
class PrintLayout:
    """`finished` is the pages as laid out. `pages` counts the blanks added at the end too.

    `slide` is how far, in points, the type area moves away from the spine.
    """

    book: Book
    printer: Printer
    finished: FinishedPdf
    pages: int
    slide: float

    @property
    def trim(self) -> tuple[float, float]:
        """In points."""
        return self.finished.geometry.width, self.finished.geometry.height

    @property
    def gutter(self) -> float:
        """In inches."""
        return (self.finished.geometry.inner + self.slide) / INCH

    @property
    def places(self) -> Mapping[str, AnchorBox]:
        return self.finished.places

    def folio(self, index: int) -> str:
        return self.finished.folios[index] if index < len(self.finished.folios) else ""

    def open(self) -> pikepdf.Pdf:
        """A new document of the finished pages, at trim size."""
        pdf = pikepdf.open(io.BytesIO(self.finished.pdf))
        convert_inks(pdf, "grey", {COLOURS[name]: GREYS[name] for name in COLOURS})
        for index, page in enumerate(pdf.pages):
            move(pdf, page, -self.slide if index % 2 else self.slide, 0)
        while len(pdf.pages) < self.pages:
            add_sheet(pdf, *self.trim)
        return pdf


def add_sheet(pdf: pikepdf.Pdf, width: float, height: float) -> pikepdf.Page:
    page = pdf.add_blank_page(page_size=(width, height))
    # An empty stream would be saved as compressed data of no bytes, at which Ghostscript stops.
    page.Contents = pdf.make_stream(b"q Q\n")
    return page


def move(pdf: pikepdf.Pdf, page: pikepdf.Page, right: float, up: float) -> None:
    page.contents_add(pdf.make_stream(f"q 1 0 0 1 {right:.3f} {up:.3f} cm\n".encode()), prepend=True)
    page.contents_add(pdf.make_stream(b"\nQ\n"))


def _padded(finished: FinishedPdf, printer: Printer) -> int:
    pages = len(finished.folios)
    pages += printer.last_page_blank and pages - 1 not in finished.blanks
    return pages + pages % 2


def _inner_margin(geometry: Geometry, pages: int, printer: Printer) -> float:
    """A thick book's binding swallows more, so the design's own margin grows as the printer's does."""
    required = printer.gutter(pages) * INCH
    growth = required - min(printer.gutters.values()) * INCH
    comfortable = geometry.inner + max(0, min(growth, geometry.outer - _THUMB))
    return max(required + _OVERHANG, comfortable)


def lay_out_for_printer(book: Book, printer: Printer, job: Job) -> PrintLayout | None:
    """None if the layout has errors, which are in the report.

    The type area slides outwards while the outer margin allows, so the pages equal the screen PDF's. After
    that it narrows, which can add pages and so widen the gutter again; it never widens back, so this ends.
    """
    # The colours are turned to greys afterwards, so that the screen PDF's stored layout serves.
    if in_colour := book.design.board == "colour":
        book = replace(book, design=replace(book.design, board="grey"))
    plan = plan_book(book, job, in_colour=in_colour)
    least_outer = printer.least_margin(printer.bleed_all_round) * INCH + _OVERHANG
    while (finished := typeset(book, plan, job, screen=False)).pdf:
        pages, geometry = _padded(finished, printer), plan.geometry
        inner = _inner_margin(geometry, pages, printer)
        if geometry.inner + geometry.outer - inner >= least_outer - 0.01:
            return PrintLayout(book, printer, finished, pages, inner - geometry.inner)
        plan = replace(plan, geometry=replace(geometry, inner=inner, outer=least_outer))
    return None
