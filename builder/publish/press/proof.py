"""The author's proof: the printer's pages on larger sheets, with marks, a label and notes in the margin."""

from __future__ import annotations

import io
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import pikepdf

from builder.diagnostics import Diagnostic
from builder.document import Claim, Diagram, Exercise, Game, Position, find_all, plain
from builder.figures.lettering import Lettering, letterable
from builder.publish.job import Job
from builder.publish.press.print_layout import INCH, PrintLayout, move
from builder.publish.press.saving import save
from builder.publish.press.sheets import SheetRenderer, as_form, paint

Change = Literal["changed", "moved"]

# In points: the paper around the trim, the column of notes at the fore-edge, and their type.
_BORDER, _COLUMN, _SIZE, _LEADING, _GAP = 46, 150, 7.5, 9, 5
_SHEETS_IN_A_PART = 24


@dataclass(frozen=True, slots=True)
class ProofLabel:
    """What identifies a proof. `since` is the printing that it is compared with, if any."""

    source_hash: str
    since: int | None = None


@dataclass(slots=True)
class MarginNote:
    """`line` is where its subject stands and `top` where it is set, in points from the sheet's top."""

    kind: Literal["source", "claim", "false", "finding"]
    head: str
    text: str
    line: float
    top: float = 0
    height: float = 0


def changes(layout: PrintLayout, earlier: PrintLayout) -> dict[int, Change]:
    """By page index. A page that is the same but for its number has only moved."""
    before = earlier.finished.fingerprints
    kept, known = set(zip(earlier.finished.folios, before, strict=True)), set(before)
    return {
        index: "moved" if mark in known else "changed"
        for index, (folio, mark) in enumerate(
            zip(layout.finished.folios, layout.finished.fingerprints, strict=True)
        )
        if mark and (folio, mark) not in kept
    }


def _subjects(layout: PrintLayout) -> Iterator[tuple[str, MarginNote]]:
    """Each note, with the anchor that it stands beside."""
    chapters = layout.book.chapters
    for chapter in chapters:
        yield chapter.anchor, MarginNote("source", chapter.id, chapter.span.file, 0)
    for position in find_all(chapters, Position):
        yield position.anchor, MarginNote("source", position.id, position.span.file, 0)
    for exercise in find_all(chapters, Exercise):
        yield exercise.anchor, MarginNote("source", exercise.solution.id, exercise.solution.span.file, 0)
    for game in find_all(chapters, Game):
        yield game.anchor, MarginNote("source", game.id, game.span.file, 0)
    for diagram in find_all(chapters, Diagram):
        yield diagram.board.id, MarginNote("source", "", f"{diagram.span.file}:{diagram.span.line}", 0)
    for claim in find_all(chapters, Claim):
        if claim.own_words:
            text = f"“{_shortened(plain(claim.children), 48)}”, line {claim.span.line}"
            yield (
                f"claim-{claim.span}",
                MarginNote("claim" if claim.holds else "false", claim.statement, text, 0),
            )


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def _stack(notes: list[MarginNote], foot: float) -> float:
    """Set each note as near its subject as the others allow. Returns the scale at which they all fit."""
    notes.sort(key=lambda note: note.line)
    scale, measure = 1.0, Lettering(_SIZE, weight="bold")
    while True:
        for note in notes:
            lines = sum(
                len(measure.wrap(letterable(text), (_COLUMN - 14) / scale)) for text in (note.head, note.text)
            )
            note.height = (lines * _LEADING + _GAP) * scale
        if sum(note.height for note in notes) <= foot - _BORDER:
            break
        scale *= 0.9
    edge = float(_BORDER)
    for note in notes:
        note.top = max(note.line, edge)
        edge = note.top + note.height
    for note in reversed(notes):
        note.top = foot = min(note.top, foot - note.height)
    return scale


def _findings(layout: PrintLayout, findings: Sequence[Diagnostic]) -> Iterator[tuple[str, MarginNote]]:
    """Beside the move, or at the head of its file's text if a template gives the move no anchor."""
    heads = {note.text: anchor for anchor, note in _subjects(layout) if note.kind == "source"}
    for found in findings:
        if found.span:
            anchor = f"finding-{found.span}"
            note = MarginNote("finding", f"{found.code}, line {found.span.line}", found.message, 0)
            yield anchor if anchor in layout.places else heads.get(found.span.file, ""), note


def _notes_by_page(layout: PrintLayout, findings: Sequence[Diagnostic]) -> Mapping[int, list[MarginNote]]:
    pages: dict[int, list[MarginNote]] = defaultdict(list)
    for anchor, note in (*dict(_subjects(layout)).items(), *_findings(layout, findings)):
        if place := layout.places.get(anchor):
            note.line = _BORDER + place.y + 2
            pages[place.page].append(note)
    return pages


def _marks(
    layout: PrintLayout, index: int, left: float, notes: list[MarginNote], change: Change | None
) -> bytes:
    """Crop marks, the trim, the printer's safe area, a leader to each note, and a bar if the page changed."""
    (width, height), printer, recto = layout.trim, layout.printer, index % 2 == 0
    right, low, high = left + width, _BORDER, _BORDER + height
    crops = [
        f"{x + 9 * out:f} {y:f} m {x + 27 * out:f} {y:f} l {x:f} {y + 9 * up:f} m {x:f} {y + 27 * up:f} l"
        for x, out in ((left, -1), (right, 1))
        for y, up in ((low, -1), (high, 1))
    ]
    margin, gutter = printer.least_margin(printer.bleed_all_round) * INCH, printer.gutter(layout.pages) * INCH
    safe = left + (gutter if recto else margin), low + margin, width - gutter - margin, height - 2 * margin
    edge, out = (right, 1) if recto else (left, -1)
    heights = [(high + _BORDER - 5 - note.line, high + _BORDER - 5 - note.top) for note in notes]
    leaders = [
        f"{edge - 24 * out:f} {line:f} m {edge + 4 * out:f} {line:f} l {edge + 19 * out:f} {top:f} l"
        for line, top in heights
    ]
    operators = [
        f"0 G 0.3 w {' '.join(crops)} S",
        f"0.6 G {left:f} {low:f} {width:f} {height:f} re S",
        f"0.1 0.45 0.7 RG {' '.join(leaders)} S" if leaders else "",
        f"0.1 0.6 0.8 RG [3 3] 0 d {' '.join(f'{value:f}' for value in safe)} re S",
    ]
    if change == "changed":
        operators.append(
            f"0.8 0.1 0.1 rg {left - 11 if recto else right + 5:f} {low + 12:f} 6 {height - 24:f} re f"
        )
    return f"\nq {' '.join(operators)} Q\n".encode()


def render_proof(
    layout: PrintLayout,
    label: ProofLabel,
    changed: Mapping[int, Change],
    job: Job,
    findings: Sequence[Diagnostic] = (),
) -> bytes:
    """`findings` are the audit's. Nothing, if laying out the notes added an error to the report."""
    book, (width, height) = layout.book, layout.trim
    size = width + 2 * _BORDER + _COLUMN - 10, height + 2 * _BORDER
    notes, renderer = _notes_by_page(layout, findings), SheetRenderer(book, job, *size)
    lefts = _BORDER, size[0] - _BORDER - width
    weights = [
        f"{formula.symbol}: "
        + ", ".join(f"{s.constant or s.letter} {s.weight.normalize():f}" for s in formula.summands)
        for formula in book.formulas
    ]
    sheets = [
        {
            "number": index + 1,
            "folio": layout.folio(index),
            "left": lefts[index % 2],
            "column": _BORDER + width + 22 if index % 2 == 0 else lefts[1] - 22 - _COLUMN,
            "scale": _stack(notes[index], _BORDER + height),
            "notes": notes[index],
            "change": changed.get(index, ""),
        }
        for index in range(layout.pages)
    ]
    context = {"slug": label, "weights": weights, "pages": layout.pages, "printer": str(layout.printer.name)}
    bodies = [
        renderer.templates.render(
            "cover/proof.html", sheets=sheets[start : start + _SHEETS_IN_A_PART], **context
        )
        for start in range(0, layout.pages, _SHEETS_IN_A_PART)
    ]
    # A file's name may hold letters that the book's own text never needs.
    unprintable = dict.fromkeys(map(ord, renderer.fonts.missing("".join(bodies))), "?")
    measures = {"trim_width": width, "height": size[1], "column": _COLUMN, "size": _SIZE, "leading": _LEADING}
    margins = renderer.typeset(
        [body.translate(unprintable) for body in bodies], "cover/proof.css", **measures
    )
    if not margins.pdf:
        return b""
    with layout.open() as pdf, pikepdf.open(io.BytesIO(margins.pdf)) as overlays:
        for index, (page, overlay) in enumerate(zip(pdf.pages, overlays.pages, strict=True)):
            left = lefts[index % 2]
            move(pdf, page, left, _BORDER)
            page.MediaBox = [0, 0, *size]
            page.TrimBox = [left, _BORDER, left + width, _BORDER + height]
            page.contents_add(pdf.make_stream(_marks(layout, index, left, notes[index], changed.get(index))))
            paint(pdf, page, as_form(overlay, pdf), 0, 0)
        pdf.Root.PageLayout = pikepdf.Name.TwoPageRight
        return save(pdf)
