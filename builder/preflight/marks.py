"""The rules for what is painted on a page: type, rules, colours, pictures and transparency."""

from __future__ import annotations

from collections.abc import Iterator

from builder.diagnostics import Severity
from builder.preflight.content import PageMarks
from builder.preflight.findings import Finding, unwanted
from builder.source.printers import Printer

_SPACES = {"grey": "grey", "cmyk": "CMYK", "rgb": "RGB", "icc": "ICC or calibrated", "spot": "spot"}
_ROUNDING = 0.995  # Programs write 7 pt as 9.33 px.


def _too_small(
    rule: str, subject: str, values: set[float], least: float, unit: str, page: int
) -> Iterator[Finding]:
    if values and (value := min(values)) < least * _ROUNDING:
        measured = f"{round(value, 2 if value < 20 else 0):g} {unit}"
        yield Finding(rule, subject, measured, f"at least {least:g} {unit}", page, excess=least - value)


def check_marks(marks: PageMarks, page: int, printer: Printer, cover: bool) -> Iterator[Finding]:
    for damage in sorted(marks.damage):
        yield Finding("damaged", "the page", damage, "a sound PDF", page)
    for font in sorted(marks.loose_fonts):
        yield Finding("font-not-embedded", f"the font {font}", "not embedded", "every font embedded", page)
    yield from _too_small("type-size", "smallest type", marks.type_sizes - {0}, printer.min_type, "pt", page)
    yield from _too_small("rule-weight", "thinnest rule", marks.rules, printer.min_rule, "pt", page)
    least = printer.min_resolution
    yield from _too_small("image-resolution", "coarsest picture", marks.resolutions, least, "ppi", page)
    for size in sorted(marks.unread_images):
        yield Finding("image-unread", f"a picture of {size}", "not decoded", "known inks", page, "warning")
    if marks.transparency:
        yield from unwanted(
            printer, "transparency", "transparency", ", ".join(sorted(marks.transparency)), page
        )
    if printer.pdfx:
        yield from (
            Finding("pdfx", "content", each, "none in PDF/X", page) for each in sorted(marks.not_pdfx)
        )
    yield from _check_inks(marks, page, printer, cover)


def _check_inks(marks: PageMarks, page: int, printer: Printer, cover: bool) -> Iterator[Finding]:
    allowed = " or ".join(name for kind, name in _SPACES.items() if kind in printer.colour_spaces)
    for kind in sorted(marks.spaces - printer.colour_spaces):
        if kind == "registration":
            yield Finding("printers-marks", "marks", "registration colour", "none", page)
        else:
            severity: Severity = "warning" if kind in printer.converted_spaces else "error"
            yield Finding("colour-space", f"{_SPACES[kind]} colour", "in use", allowed, page, severity)
    if (total := max((ink.total for ink in marks.inks), default=0)) > printer.max_ink + 0.5:
        yield Finding(
            "ink-total", "heaviest ink", f"{total:.0f}%", f"at most {printer.max_ink:g}%", page, excess=total
        )
    if cover:
        return
    if colour := max((ink.colour for ink in marks.text_inks), default=""):
        yield from unwanted(printer, "colour", "type that is not black only", colour, page)
    elif colour := max((ink.colour for ink in marks.inks), default=""):
        yield from unwanted(printer, "colour", "colour in a black interior", colour, page)
    if (tint := min((tint for tint in marks.tints if tint > 0.5), default=100)) < printer.min_tint - 0.5:
        required = f"at least {printer.min_tint:g}%"
        yield Finding("tint", "lightest grey", f"{tint:.0f}%", required, page, "warning", -tint)
