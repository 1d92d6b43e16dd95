"""The last steps for any printer's file: page boxes, PDF/X's entries, and saving."""

from __future__ import annotations

import io
import os
import re
import time

import pikepdf
from pikepdf import Dictionary, Name

from builder.document import Book
from builder.publish.dates import revision_day
from builder.source.printers import Printer


def set_boxes(page: pikepdf.Page, width: float, height: float, border: tuple[float, float]) -> None:
    """A sheet of that size in points, trimmed by `border` at the sides and at head and foot."""
    across, down = border
    page.MediaBox = page.BleedBox = [round(side, 3) for side in (0, 0, width, height)]
    page.TrimBox = [round(side, 3) for side in (across, down, width - across, height - down)]


def _date(book: Book) -> str:
    """PDF/X demands dates. Today's would make every run's bytes differ."""
    if re.fullmatch(r"\d{1,10}", epoch := os.environ.get("SOURCE_DATE_EPOCH", ""), re.ASCII):
        return time.strftime("D:%Y%m%d%H%M%SZ", time.gmtime(int(epoch)))
    return revision_day(book).strftime("D:%Y%m%d%H%M%SZ")


def _declare_pdfx(pdf: pikepdf.Pdf, book: Book) -> None:
    pdf.docinfo = pdf.make_indirect(
        Dictionary(
            Title=book.title,
            Producer="Viveka Press",
            CreationDate=_date(book),
            ModDate=_date(book),
            Trapped=Name("/False"),
            GTS_PDFXVersion="PDF/X-1:2001",
            GTS_PDFXConformance="PDF/X-1a:2001",
        )
    )
    # A registered printing condition needs no embedded profile.
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="CGATS TR 001",
        OutputCondition="SWOP (Publication) printing in the USA",
        RegistryName="http://www.color.org",
    )
    pdf.Root.OutputIntents = [intent]


def save(pdf: pikepdf.Pdf, version: str = "") -> bytes:
    file = io.BytesIO()
    pdf.save(
        file,
        force_version=version,
        object_stream_mode=pikepdf.ObjectStreamMode.disable,
        deterministic_id=True,
    )
    return file.getvalue()


def finish(pdf: pikepdf.Pdf, book: Book, printer: Printer) -> bytes:
    """With no metadata, but for what PDF/X demands."""
    del pdf.docinfo
    if printer.pdfx:
        _declare_pdfx(pdf, book)
    return save(pdf, "1.3" if printer.pdfx else "")
