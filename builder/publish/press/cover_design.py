"""Lay out the cover's templates at a given size."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace

import pikepdf
from PIL import ImageColor

from builder.diagnostics import Fault, Report
from builder.document import Board, Book, find_all
from builder.publish.job import Job
from builder.publish.pdf import FinishedPdf
from builder.publish.pdf.part import project_url
from builder.publish.press.artwork import Artwork, place_pdf
from builder.publish.press.inks import Inks, convert_inks, luminance
from builder.publish.press.sheets import SheetRenderer

_GROUND = "#6b1f2a"
_LEAST_TYPE, _SHRINK = 9, 0.9
_FITTED = {
    "title": "title and subtitle",
    "author": "author's name",
    "back": "back text",
    "spine": "spine's text",
}


@dataclass(frozen=True, slots=True)
class CoverSize:
    """The cover's measures in points. `panel` is a trimmed page's width, and `spine_type` 0 for no text."""

    panel: float
    trim_height: float
    margin: float
    bleed: float = 9
    spine: float = 0
    spine_type: float = 0
    barcode_inset: float = 18
    barcode_width: float = 144
    barcode_height: float = 86.4
    clear_width: float = 144
    clear_height: float = 86.4
    """The area without type that has the barcode's box in its corner."""

    @property
    def width(self) -> float:
        return 2 * (self.panel + self.bleed) + self.spine

    @property
    def height(self) -> float:
        return self.trim_height + 2 * self.bleed

    @property
    def back(self) -> float:
        """The back panel's left edge."""
        return self.bleed

    @property
    def front(self) -> float:
        return self.bleed + self.panel + self.spine


def _palette(book: Book) -> dict[str, str]:
    """The ground, a shade of it, and inks that stand out from it."""
    try:
        ground = [min(255, channel) for channel in ImageColor.getrgb(book.cover.colour or _GROUND)[:3]]
    except ValueError:
        message = f"the cover's colour '{book.cover.colour}' is not a colour"
        hint = "write a name such as navy, or '#1f3a5f' in quotes"
        raise Fault("bad-colour", message, hint, book.span) from None
    lightness = luminance(*ground)
    shade = [round(0.84 * channel) if lightness > 30 else min(255, channel + 22) for channel in ground]
    ink, trim = ("#fbf6ea", "#e2c98f") if lightness < 135 else ("#000000", "#000000")
    return {"ground": "#" + bytes(ground).hex(), "shade": "#" + bytes(shade).hex(), "ink": ink, "trim": trim}


def _for_the_cover(book: Book) -> Book:
    """With boards in colour, and the book's first diagram if the author chose none."""
    board = book.cover.board or next(find_all(book.chapters, Board), None)
    cover = replace(book.cover, board=board and replace(board, arrows=(), marks=(), quadrants=()))
    return replace(book, design=replace(book.design, board="colour"), cover=cover)


def _first_sizes(title: str, wrap: CoverSize) -> dict[str, float]:
    # A long title would take many rounds to shrink, and its longest word must fit a line.
    longest = max(map(len, title.split()), default=1)
    share = min(1 / 5, 1.3 / longest, 0.6 / len(title or " ") ** 0.5)
    panel = wrap.panel
    return {
        "title": share * panel,
        "author": panel / 30,
        "back": max(12, panel / 34),
        "spine": wrap.spine_type,
    }


def _overfull(finished: FinishedPdf, name: str) -> bool:
    """The template puts an element with the id NAME in one with the id NAME-room."""
    text, room = finished.places.get(name), finished.places.get(f"{name}-room")
    return bool(text and room and (text.height > room.height + 0.5 or text.width > room.width + 0.5))


def _fit(book: Book, wrap: CoverSize, artwork: Artwork | None, job: Job) -> FinishedPdf:
    """Each text starts large, and shrinks until it fits its room."""
    sizes = _first_sizes(book.title, wrap)
    narrow = replace(wrap, clear_width=wrap.barcode_width, clear_height=wrap.barcode_height)
    context = {"wrap": wrap, "size": sizes, "colour": _palette(book), "artwork": "", "picture": ""}
    if artwork:
        context["artwork"] = "wrap" if artwork.wraps else "front"
        context["picture"] = "" if artwork.pdf else project_url(artwork.path)
    while True:
        found = Report()
        renderer = SheetRenderer(book, replace(job, report=found), wrap.width, wrap.height)
        body = renderer.templates.render("cover/cover.html", **context)
        finished = renderer.typeset([body], "cover/cover.css", **context)
        if not (overfull := [name for name in _FITTED if _overfull(finished, name)]):
            job.report.extend(found)
            return finished
        for name in overfull:
            sizes[name] *= _SHRINK
            if sizes[name] >= _LEAST_TYPE:
                continue
            message = f"the cover has no room for the {_FITTED[name]}"
            if name == "spine":
                job.report.warning("cover-overfull", message, "shorten the title", book.span)
                sizes[name] = 0
            elif name == "back" and narrow != wrap:
                message += " outside the area that the printer keeps for a barcode"
                job.report.warning("cover-overfull", message, "shorten it", book.span)
                return _fit(book, narrow, artwork, job)
            else:
                raise Fault("cover-overfull", message, "shorten it", book.span)


@contextmanager
def designed(
    book: Book, wrap: CoverSize, artwork: Artwork | None, inks: Inks, job: Job
) -> Iterator[pikepdf.Pdf | None]:
    """The cover without its barcode, or None if laying it out added an error to the report."""
    if not (finished := _fit(_for_the_cover(book), wrap, artwork, job)).pdf:
        yield None
        return
    with ExitStack() as files:
        pdf = files.enter_context(pikepdf.open(io.BytesIO(finished.pdf)))
        convert_inks(pdf, inks)
        if artwork and artwork.pdf:
            left = 0 if artwork.wraps else wrap.front
            own = files.enter_context(pikepdf.open(io.BytesIO(artwork.pdf)))
            place_pdf(pdf, own, left, wrap.width - left, wrap.height)
        yield pdf
