"""What an inspection finds, and how findings read in a report."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from builder.diagnostics import Diagnostic, Severity, Span
from builder.source.printers import Printer

HINTS = {
    "damaged": "export the PDF again",
    "encryption": "save it without a password or restrictions",
    "trim-size": "choose one of the printer's trims, with 'trim:' in book.yaml",
    "page-size": "make every page the trim size, plus the printer's bleed if any, with no room for marks",
    "page-boxes": "set the crop box to the whole page, and the trim box inside the bleed box",
    "printers-marks": "export without crop or registration marks",
    "margin": "move the text block, heads and folios away from that edge",
    "page-count": "add or remove material, or choose another printer",
    "odd-pages": "add a blank page at the end",
    "last-page": "end with a blank verso, on which the printer puts its own barcode",
    "blank-pages": "remove some, or put something on them",
    "font-not-embedded": "export with every font embedded, the standard ones too",
    "type-size": "enlarge the type",
    "rule-weight": "thicken the line",
    "tint": "darken the tint, or leave it out",
    "colour-space": "convert the colours; 'viveka print' does",
    "colour": "convert to grey; the profiles are for interiors in black ink",
    "ink-total": "use less cyan, magenta and yellow in the darkest colours",
    "transparency": "flatten it, or use solid tints",
    "image-resolution": "use a picture with more pixels, or print it smaller",
    "image-unread": "check this picture's colours in another program",
    "annotations": "export without links, comments or form fields",
    "bookmarks": "export without bookmarks",
    "layers": "flatten the layers",
    "metadata": "remove the document's properties",
    "pdfx": "export as PDF/X-1a:2001; 'viveka print' does",
    "cover-size": "size the cover from the interior's final page count",
    "cover-type": "move the type away from the trim and the folds",
    "spine-text": "leave the spine without type",
}


@dataclass(frozen=True, slots=True)
class Finding:
    """`page` counts sheets of the file from 1, and is None for the file as a whole.

    `excess` ranks findings of one kind: the greater, the worse.
    """

    rule: str
    subject: str
    measured: str
    required: str
    page: int | None = None
    severity: Severity = "error"
    excess: float = 0

    def as_json(self) -> dict[str, str | int | None]:
        return {
            "severity": self.severity,
            "code": self.rule,
            "page": self.page,
            "subject": self.subject,
            "measured": self.measured,
            "required": self.required,
            "hint": HINTS[self.rule],
        }


def unwanted(printer: Printer, rule: str, subject: str, measured: str, page: int | None) -> Iterator[Finding]:
    """An error if the printer forbids it, a warning if it is only discouraged, else nothing."""
    if rule in printer.forbidden | printer.discouraged:
        yield Finding(
            rule, subject, measured, "none", page, "error" if rule in printer.forbidden else "warning"
        )


def inches(*lengths: float) -> str:
    return " × ".join(f"{round(length, 3):g}" for length in lengths) + " in"


def page_ranges(pages: Iterable[int], most: int = 8) -> str:
    """Such as `3–7, 9`."""
    runs = [
        [page for _, page in run] for _, run in groupby(enumerate(sorted(set(pages))), lambda p: p[1] - p[0])
    ]
    spelt = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return ", ".join(spelt[:most]) + (", …" if spelt[most:] else "")


def as_diagnostics(findings: Iterable[Finding], file: str, printer: Printer) -> Iterator[Diagnostic]:
    """One for each kind of finding: its worst page, and then the other pages."""
    kinds: dict[tuple[str, ...], list[Finding]] = {}
    for finding in findings:
        kinds.setdefault((finding.rule, finding.subject, finding.required, finding.severity), []).append(
            finding
        )
    for kind in kinds.values():
        worst = max(kind, key=lambda finding: finding.excess)
        others = {finding.page for finding in kind if finding.page and finding.page != worst.page}
        verb = "requires" if worst.severity == "error" else "advises"
        message = f"{worst.subject}: {worst.measured}; {printer.name} {verb} {worst.required}"
        message = f"page {worst.page}: {message}" if worst.page else message
        if others:
            message += f" (also page{'s' * (len(others) > 1)} {page_ranges(others)})"
        # Names of fonts and inks come from the file, and must not drive the terminal.
        message = "".join(letter if letter.isprintable() else "?" for letter in message)
        yield Diagnostic(worst.severity, worst.rule, message, HINTS[worst.rule], Span(file))
