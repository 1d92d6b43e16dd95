"""The rules for the shape of an interior: trim, bleed, margins, page count and blank pages."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from builder.diagnostics import Severity
from builder.preflight.findings import Finding, inches
from builder.preflight.sheets import TOLERANCE, Box, PrintedPage, around
from builder.source.printers import Printer
from builder.source.sizes import Size, same_size


def _bleed(printer: Printer) -> Size:
    """What bleed adds to a page."""
    return printer.bleed * (2 if printer.bleed_all_round else 1), 2 * printer.bleed


def _is_listed(trim: Size, printer: Printer) -> bool:
    return any(same_size(trim, listed) for listed in printer.trims)


def infer_trim(sheets: Sequence[PrintedPage], printer: Printer) -> Size:
    """The commonest trim box, or else the page, less the bleed if that makes it a standard size."""
    boxes = Counter((sheet.box().size, sheet.box("/TrimBox").size) for sheet in sheets)
    (page, trim), _ = boxes.most_common(1)[0]
    if not same_size(page, trim) or _is_listed(page, printer):
        return trim
    less = page[0] - _bleed(printer)[0], page[1] - _bleed(printer)[1]
    return less if _is_listed(less, printer) else page


def check_trim(trim: Size, printer: Printer) -> Iterator[Finding]:
    if _is_listed(trim, printer):
        return
    nearest = min(
        printer.trims, key=lambda size: abs(size[0] - trim[0]) + abs(size[1] - trim[1]), default=trim
    )
    required = f"a standard size, such as {inches(*nearest)}"
    limits = printer.custom_trims
    custom = limits and all(limits[0][n] - TOLERANCE <= trim[n] <= limits[1][n] + TOLERANCE for n in (0, 1))
    yield Finding("trim-size", "trim", inches(*trim), required, 1, "warning" if custom else "error")


def check_count(pages: int, trim: Size, printer: Printer, paper: str) -> Iterator[Finding]:
    most = printer.max_pages(paper, trim)
    if not printer.min_pages <= pages <= most:
        yield Finding("page-count", "pages", str(pages), f"{printer.min_pages} to {most} on {paper} paper")
    if printer.even_pages and pages % 2:
        yield Finding("odd-pages", "pages", str(pages), "an even number")


def check_blanks(blank: Sequence[bool], printer: Printer) -> Iterator[Finding]:
    if printer.last_page_blank and not blank[-1]:
        severity: Severity = "warning" if printer.adds_last_page else "error"
        yield Finding("last-page", "the last page", "printed", "it blank", len(blank), severity)
    most = printer.max_blank_run
    for is_blank, run in groupby(enumerate(blank, 1), lambda page: page[1]):
        pages = [number for number, _ in run]
        if is_blank and most is not None and len(pages) > most:
            count = len(pages)
            yield Finding(
                "blank-pages", "blank pages in a row", str(count), f"at most {most}", pages[0], excess=count
            )


def check_page(
    sheet: PrintedPage, ink: Box | None, trim: Size, pages: int, printer: Printer, bleeds: bool
) -> Iterator[Finding]:
    """Odd pages are rectos, bound on the left. `bleeds` is whether the book's pages have bleed."""
    media, recto = sheet.box(), sheet.number % 2 == 1
    extra = _bleed(printer) if bleeds else (0, 0)
    wanted = trim[0] + extra[0], trim[1] + extra[1]
    if not same_size(media.size, wanted):
        required = f"{inches(*wanted)} for a trim of {inches(*trim)}" + " with bleed" * bleeds
        yield Finding("page-size", "page size", inches(*media.size), required, sheet.number)
        # The margins still mean something, from the page's own trim box.
        cut = sheet.box("/TrimBox")
    else:
        left = extra[0] / 2 if printer.bleed_all_round else 0 if recto else extra[0]
        cut = Box(left, extra[1] / 2, left + trim[0], extra[1] / 2 + trim[1])
        stated = sheet.box("/TrimBox")
        if stated != media and (off := max(map(abs, stated.inside(cut)))) > TOLERANCE:
            yield Finding(
                "page-boxes", "trim box", f"{inches(off)} from the cut", "it on the cut", sheet.number
            )
    if ink and bleeds and min(ink.inside(media)) <= TOLERANCE:
        # Artwork that reaches the sheet's edge is meant to bleed; the type on that page is not.
        ink = around(sheet.letters())
    if ink is None:
        return
    edges = ("inside", "top", "outside", "bottom") if recto else ("outside", "top", "inside", "bottom")
    for edge, margin in zip(edges, ink.inside(cut), strict=True):
        least = printer.gutter(pages) if edge == "inside" else printer.least_margin(bleeds)
        if margin < least - TOLERANCE:
            required = f"at least {inches(least)}" + f" for {pages} pages" * (edge == "inside")
            yield Finding(
                "margin",
                f"{edge} margin",
                inches(round(margin, 2) + 0),
                required,
                sheet.number,
                excess=-margin,
            )


def has_bleed(sheets: Sequence[PrintedPage], trim: Size, printer: Printer) -> bool:
    larger = sum(sheet.box().size[1] > trim[1] + printer.bleed for sheet in sheets)
    return printer.bleed_all_round or 2 * larger > len(sheets)
