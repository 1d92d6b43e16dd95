"""The wrap-around cover for a printer, sized from the layout, and its front alone for an ebook."""

from __future__ import annotations

from contextlib import closing
from dataclasses import replace

from PIL import Image
from stdnum import isbn

from builder.diagnostics import Fault, Report
from builder.document import Book
from builder.figures.codes import draw_barcode
from builder.figures.drawing import WHITE, Drawing, Placed, Shape, Symbol
from builder.figures.paths import rectangle
from builder.figures.pdf import add_form, to_form
from builder.publish.job import Job
from builder.publish.press.artwork import read_artwork
from builder.publish.press.cover_design import CoverSize, designed
from builder.publish.press.print_layout import INCH, PrintLayout
from builder.publish.press.saving import finish, save, set_boxes
from builder.publish.press.sheets import paint

_LEAST_SPINE_TYPE, _GREATEST_SPINE_TYPE = 7.05, 20


def spine_width(layout: PrintLayout) -> float:
    """In inches. The author's figure is for a printer that has no formula of its own."""
    cover, printer = layout.book.cover, layout.printer
    if cover.spine and printer.cover.spine_is_estimate:
        return cover.spine
    return printer.spine(layout.pages, cover.paper)


def _check_spine(layout: PrintLayout, report: Report) -> None:
    book, printer = layout.book, layout.printer
    given, estimate = book.cover.spine, printer.spine(layout.pages, book.cover.paper)
    hint = (
        f"write {printer.name}'s own figure for {layout.pages} pages, in inches, as 'spine:' under 'cover:'"
    )
    if given is None:
        message = f"the spine of {estimate:.3f} in for {printer.name} is an estimate"
        report.warning("spine-estimate", message, hint)
    elif not 0 < given < 4:
        raise Fault("bad-spine", f"a spine cannot be {given:g} inches wide", hint, book.span)
    elif abs(given - estimate) > 0.03 + 0.15 * estimate:
        message = f"a spine of {given:g} in is far from the usual {estimate:.3f} in for {layout.pages} pages"
        report.warning("doubtful-spine", message, hint)


def _measure(layout: PrintLayout) -> CoverSize:
    rules, spine, (panel, height) = layout.printer.cover, spine_width(layout), layout.trim
    size = min(_GREATEST_SPINE_TYPE, (spine - 2 * rules.clearance(spine)) * INCH / 1.2)
    clear = rules.barcode_clear or rules.barcode
    return CoverSize(
        panel,
        height,
        margin=max(0.1 * panel, (rules.margin + 0.05) * INCH),
        bleed=layout.printer.bleed * INCH,
        spine=spine * INCH,
        spine_type=size if layout.pages >= rules.spine_text_from and size >= _LEAST_SPINE_TYPE else 0,
        barcode_inset=max(0.25, rules.margin) * INCH,
        barcode_width=rules.barcode[0] * INCH,
        barcode_height=rules.barcode[1] * INCH,
        clear_width=clear[0] * INCH,
        clear_height=clear[1] * INCH,
    )


def _barcode_box(number: str, wrap: CoverSize) -> Drawing:
    """White, for the printer's own barcode unless the book has an ISBN."""
    width, height = wrap.barcode_width, wrap.barcode_height
    box = Drawing(width, height, (Shape(rectangle(0, 0, width, height), WHITE),), 1)
    if not isbn.is_valid(number):
        return box
    digits = isbn.compact(number, convert=True)
    code = draw_barcode(digits, f"ISBN {isbn.format(digits)}")
    x, y = (width - code.size[0]) / 2, (height - code.size[1]) / 2
    return replace(box, items=(*box.items, Placed(Symbol("barcode", code.items), x, y, code.unit)))


def render_cover(layout: PrintLayout, job: Job) -> bytes:
    """Nothing, if laying it out added an error to the report."""
    book, printer = layout.book, layout.printer
    if printer.cover.spine_is_estimate:
        _check_spine(layout, job.report)
    wrap, artwork = _measure(layout), read_artwork(book, job.inputs)
    fold = wrap.bleed + wrap.panel
    if artwork:
        artwork.check_fit((wrap.width if artwork.wraps else fold) / INCH, wrap.height / INCH, book.span)
    with designed(book, wrap, artwork, printer.cover.inks, job) as pdf:
        if pdf is None:
            return b""
        box, inset = add_form(pdf, to_form(_barcode_box(book.isbn, wrap))), wrap.barcode_inset
        paint(pdf, pdf.pages[0], box, fold - inset - wrap.barcode_width, wrap.bleed + inset)
        set_boxes(pdf.pages[0], wrap.width, wrap.height, (wrap.bleed, wrap.bleed))
        return finish(pdf, book, printer)


def front_cover(book: Book, job: Job, width_px: int = 1600) -> Image.Image:
    """The trimmed front, in RGB. It is blank if laying it out added an error to the report."""
    import pypdfium2

    panel, height = (side * INCH for side in book.design.trim)
    wrap, size = CoverSize(panel, height, 0.1 * panel), (width_px, round(width_px * height / panel))
    with job.report.catching(book.span):
        artwork = read_artwork(book, job.inputs)
        if artwork and artwork.wraps:
            wrap = replace(wrap, spine=max(0, artwork.shape * wrap.height - wrap.width))
        with designed(replace(book, cover=replace(book.cover, back=())), wrap, artwork, "rgb", job) as pdf:
            if pdf is not None:
                with closing(pypdfium2.PdfDocument(save(pdf))) as rendered:
                    front = rendered[0].render(width_px / panel, crop=(wrap.front, *[wrap.bleed] * 3))
                    picture: Image.Image = front.to_pil()
                    return picture.convert("RGB").resize(size)
    return Image.new("RGB", size, "white")
