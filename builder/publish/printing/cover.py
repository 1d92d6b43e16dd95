"""The wrap-around cover: back, spine and front on one sheet, sized from the block."""

from __future__ import annotations

import io
from contextlib import ExitStack
from dataclasses import dataclass, replace

import pikepdf
from PIL import ImageColor
from stdnum import isbn

from builder.diagnostics import Fault, Report
from builder.document import Board, Book, find_all
from builder.figures.codes import draw_barcode
from builder.figures.drawing import WHITE, Drawing, Placed, Shape, Symbol
from builder.figures.paths import rectangle
from builder.figures.pdf import add_form, to_form
from builder.publish.job import Job
from builder.publish.pdf import Bound
from builder.publish.pdf.part import project_url
from builder.publish.printing.artwork import Artwork, place_pdf, read_artwork
from builder.publish.printing.block import INCH, Block
from builder.publish.printing.finishing import finish, set_boxes
from builder.publish.printing.separation import luminance, separate
from builder.publish.printing.setting import Setting, paint

_GROUND = "#6b1f2a"
_LEAST_TYPE, _GREATEST_SPINE_TYPE, _SHRINK = 7.05, 20, 0.9
_FITTED = {
    "title": "title and subtitle",
    "author": "author's name",
    "back": "back text",
    "spine": "spine text",
}


@dataclass(frozen=True, slots=True)
class Wrap:
    """The cover's measures in points, for its templates. `back` and `front` are the panels' left edges."""

    width: float
    height: float
    bleed: float
    panel: float
    spine: float
    margin: float
    barcode_inset: float
    barcode_width: float
    barcode_height: float

    @property
    def back(self) -> float:
        return self.bleed

    @property
    def front(self) -> float:
        return self.bleed + self.panel + self.spine

    @property
    def trim_height(self) -> float:
        return self.height - 2 * self.bleed


def spine_width(block: Block) -> float:
    """In inches. The author's figure is for a printer that has no formula of its own."""
    cover, printer = block.book.cover, block.printer
    if cover.spine and printer.cover.spine_is_estimate:
        return cover.spine
    return printer.spine(block.pages, cover.paper)


def _check_spine(block: Block, report: Report) -> None:
    book, printer = block.book, block.printer
    given, estimate = book.cover.spine, printer.spine(block.pages, book.cover.paper)
    if not printer.cover.spine_is_estimate:
        return
    hint = f"write {printer.name}'s own figure for {block.pages} pages, in inches, as 'spine:' under 'cover:'"
    if given is None:
        report.warning(
            "spine-estimate",
            f"the spine of {estimate:.3f} in for {printer.name} is an estimate",
            hint,
            book.span,
        )
    elif not 0 < given < 4:
        raise Fault("bad-spine", f"a spine cannot be {given:g} inches wide", hint, book.span)
    elif abs(given - estimate) > 0.03 + 0.15 * estimate:
        message = (
            f"a spine of {given:g} in is far from the {estimate:.3f} in that {block.pages} pages usually make"
        )
        report.warning("doubtful-spine", message, hint, book.span)


def _measure(block: Block) -> Wrap:
    printer, spine, (panel, height) = block.printer, spine_width(block) * INCH, block.trim
    bleed, rules = printer.bleed * INCH, printer.cover
    margin = max(0.1 * panel, (rules.margin + 0.05) * INCH)
    barcode = max(0.25, rules.margin) * INCH, rules.barcode[0] * INCH, rules.barcode[1] * INCH
    return Wrap(2 * (panel + bleed) + spine, height + 2 * bleed, bleed, panel, spine, margin, *barcode)


def _palette(book: Book) -> dict[str, str]:
    """The ground, a shade of it, and inks that stand out from it."""
    try:
        ground = ImageColor.getrgb(book.cover.colour or _GROUND)[:3]
    except ValueError:
        message = f"the cover's colour '{book.cover.colour}' is not a colour"
        raise Fault(
            "bad-colour", message, "write a name such as navy, or '#1f3a5f' in quotes", book.span
        ) from None
    dark = luminance(*ground) < 135
    shade = [
        round(0.84 * channel) if luminance(*ground) > 30 else min(255, channel + 22) for channel in ground
    ]
    ink, trim = ("#fbf6ea", "#e2c98f") if dark else ("#000000", "#000000")
    spelt = ["#" + bytes(min(255, channel) for channel in colour).hex() for colour in (ground, shade)]
    return {"ground": spelt[0], "shade": spelt[1], "ink": ink, "trim": trim}


def _spine_type(block: Block, wrap: Wrap) -> float:
    """The size of the spine's type, or 0 if it may have none."""
    rules = block.printer.cover
    room = wrap.spine - 2 * rules.clearance(wrap.spine / INCH) * INCH
    size = min(_GREATEST_SPINE_TYPE, room / 1.2)
    return size if block.pages >= rules.spine_text_from and size >= _LEAST_TYPE else 0


def _overfull(bound: Bound, name: str) -> bool:
    """The template puts an element with the id NAME in one with the id NAME-room."""
    text, room = bound.places.get(name), bound.places.get(f"{name}-room")
    return bool(text and room and (text.height > room.height + 0.5 or text.width > room.width + 0.5))


def _set_cover(block: Block, wrap: Wrap, artwork: Artwork | None, job: Job) -> Bound:
    """Each text starts large, and shrinks until it fits its room."""
    book = replace(block.book, design=replace(block.book.design, board="colour"))
    if board := book.cover.board or next(find_all(book.chapters, Board), None):
        bare = replace(board, arrows=(), marks=(), quadrants=())
        book = replace(book, cover=replace(book.cover, board=bare))
    sizes = {"title": wrap.panel / 7.5, "author": wrap.panel / 30, "back": max(11, wrap.panel / 38)}
    sizes["spine"] = _spine_type(block, wrap)
    # A long title would take many rounds to shrink, and its longest word must fit a line.
    longest = max(map(len, book.title.split()), default=1)
    sizes["title"] = min(
        sizes["title"], 1.45 * wrap.panel / longest, 0.72 * wrap.panel / len(book.title or " ") ** 0.5
    )
    picture = project_url(artwork.path) if artwork and not artwork.pdf else ""
    covers = "" if artwork is None else "wrap" if artwork.wraps else "front"
    while True:
        found = Report()
        setting = Setting(book, replace(job, report=found), wrap.width, wrap.height)
        context = {
            "wrap": wrap,
            "size": sizes,
            "colour": _palette(book),
            "artwork": covers,
            "picture": picture,
        }
        bound = setting.bind(
            [setting.templates.render("cover/cover.html", **context)], "cover/cover.css", **context
        )
        overfull = [name for name in _FITTED if _overfull(bound, name)]
        if not overfull:
            job.report.extend(found)
            return bound
        for name in overfull:
            sizes[name] *= _SHRINK
            if sizes[name] * 0.83 < _LEAST_TYPE and name == "spine":
                sizes[name] = 0
                job.report.warning(
                    "cover-overfull", "the title is too long for the spine", "shorten it", book.span
                )
            elif sizes[name] < 9:
                raise Fault(
                    "cover-overfull",
                    f"the cover has no room for the {_FITTED[name]}",
                    "shorten it",
                    book.span,
                )


def _barcode_box(book: Book, wrap: Wrap, report: Report) -> Drawing:
    """White, for the printer's own barcode unless the book has an ISBN."""
    width, height = wrap.barcode_width, wrap.barcode_height
    box = Drawing(width, height, (Shape(rectangle(0, 0, width, height), WHITE),), 1)
    if not isbn.is_valid(book.isbn):
        if book.isbn:
            message = f"'{book.isbn}' is not a valid ISBN, so the cover has no barcode"
            report.warning("bad-isbn", message, "check its digits", book.span)
        return box
    digits = isbn.compact(book.isbn, convert=True)
    code = draw_barcode(digits, f"ISBN {isbn.format(digits)}")
    x, y = (width - code.size[0]) / 2, (height - code.size[1]) / 2
    return replace(box, items=(*box.items, Placed(Symbol("barcode", code.items), x, y, code.unit)))


def render_cover(block: Block, job: Job) -> bytes:
    """Nothing, if setting it added an error to the report."""
    _check_spine(block, job.report)
    book, printer, wrap = block.book, block.printer, _measure(block)
    front = wrap.panel + wrap.bleed
    artwork = None
    if book.cover.artwork:
        height = wrap.height / INCH
        artwork = read_artwork(book, job.root, (wrap.width / INCH, height), (front / INCH, height))
    if not (bound := _set_cover(block, wrap, artwork, job)).pdf:
        return b""
    with ExitStack() as files:
        pdf = files.enter_context(pikepdf.open(io.BytesIO(bound.pdf)))
        separate(pdf, printer.cover.inks)
        if artwork and artwork.pdf:
            left = 0 if artwork.wraps else wrap.front
            place_pdf(
                pdf,
                files.enter_context(pikepdf.open(io.BytesIO(artwork.pdf))),
                left,
                wrap.width - left,
                wrap.height,
            )
        box = add_form(pdf, to_form(_barcode_box(book, wrap, job.report)))
        paint(
            pdf,
            pdf.pages[0],
            box,
            front - wrap.barcode_inset - wrap.barcode_width,
            wrap.bleed + wrap.barcode_inset,
        )
        set_boxes(pdf.pages[0], wrap.width, wrap.height, (wrap.bleed, wrap.bleed))
        return finish(pdf, book, printer)
