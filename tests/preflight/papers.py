"""Small PDFs, written operator by operator, that keep or break one rule."""

import io
import zlib

import pikepdf
from pikepdf import Dictionary, Name

from builder.diagnostics import Report
from builder.document import Book
from builder.files import bundled_root
from builder.inputs import Inputs
from builder.preflight import Order, inspect
from builder.publish.press.saving import finish
from builder.source.printers import read_printers

PRINTERS = read_printers(Inputs(bundled_root()), None, Report())
TEXT = "BT /Serif 10 Tf 100 300 Td (A sound page) Tj ET "


def fonts(pdf):
    file = pdf.make_stream((bundled_root() / "templates/fonts/sans-regular.ttf").read_bytes())
    descriptor = Dictionary(Type=Name.FontDescriptor, FontName=Name.Own, Flags=32, FontFile2=file)
    own = Dictionary(Type=Name.Font, Subtype=Name.TrueType, BaseFont=Name.Own, FontDescriptor=descriptor)
    own.Encoding = Name.WinAnsiEncoding
    loose = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    return pdf.make_indirect(Dictionary(Serif=pdf.make_indirect(own), Loose=loose))


def document(*pages, size=(432, 648)):
    """6 × 9 inches. Each argument is a page's operators."""
    pdf = pikepdf.new()
    shared = fonts(pdf)
    for operators in pages:
        page = pdf.add_blank_page(page_size=size)
        page.Contents = pdf.make_stream(operators.encode("latin-1"))
        page.Resources, page.TrimBox = Dictionary(Font=shared), [0, 0, *size]
    return pdf


def picture(pdf, pixel, side, space, **keys):
    data = zlib.compress(bytes(pixel) * side * side)
    keys |= {"Width": side, "Height": side, "BitsPerComponent": 8, "Filter": Name.FlateDecode}
    return pdf.make_stream(data, Subtype=Name.Image, ColorSpace=space, **keys)


def saved(pdf, **options):
    file = io.BytesIO()
    pdf.save(file, **options)
    return file.getvalue()


def finished(pdf, printer):
    return finish(pdf, Book("A title", "a", "v1", (), {}, None), PRINTERS[printer])


def findings(pdf, printer, *, any_length=True, **order):
    profile = PRINTERS[printer].model_copy(update={"min_pages": 1} if any_length else {})
    data = pdf if isinstance(pdf, bytes) else finished(pdf, printer)
    return inspect(data, Order(profile, **order)).findings


def found(pdf, printer, **order):
    return [(f.rule, f.page, f.measured, f.required) for f in findings(pdf, printer, **order)]
