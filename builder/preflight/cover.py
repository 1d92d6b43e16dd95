"""The rules for the shape of a wrap-around cover."""

from __future__ import annotations

from collections.abc import Iterator

from builder.preflight.findings import Finding, inches
from builder.preflight.sheets import TOLERANCE, Box, PrintedPage, around
from builder.source.printers import Printer
from builder.source.sizes import Size, same_size


def check_cover(
    sheet: PrintedPage, trim: Size, pages: int, spine: float, printer: Printer
) -> Iterator[Finding]:
    """Type that has been turned into outlines or a picture cannot be found, and so is not checked."""
    size, wanted, rules = sheet.box().size, printer.cover_size(trim, spine), printer.cover
    if not same_size(size, wanted):
        required = f"{inches(*wanted)} for {pages} pages and a spine of {inches(spine)}"
        yield Finding("cover-size", "cover size", inches(*size), required, sheet.number)
        return
    cut = Box(printer.bleed, printer.bleed, size[0] - printer.bleed, size[1] - printer.bleed)
    folds = cut.left + trim[0], cut.right - trim[0]
    letters = sheet.letters()
    if (block := around(letters)) and (gap := min(block.inside(cut))) < rules.margin - TOLERANCE:
        yield Finding(
            "cover-type", "type to the trim", inches(gap), f"at least {inches(rules.margin)}", sheet.number
        )
    if pages < rules.spine_text_from and any(box.right > folds[0] and box.left < folds[1] for box in letters):
        required = f"at least {rules.spine_text_from} pages"
        yield Finding("spine-text", "type on the spine", f"{pages} pages", required, sheet.number)
        return
    gaps = [max(box.left - fold, fold - box.right) for box in letters for fold in folds]
    if gaps and min(gaps) < (least := rules.clearance(spine)) - TOLERANCE:
        yield Finding(
            "cover-type", "type to a fold", inches(min(gaps)), f"at least {inches(least)}", sheet.number
        )
