"""The glyphs that a cell of figures would use for each digit."""

from __future__ import annotations

from string import digits
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.text.line_break import split_first_line

from builder.publish.pdf.layout.weasy.canvas import Canvas, DigitCell
from builder.publish.pdf.layout.weasy.recording import Recording


def digit_cells(canvas: Canvas, page: Any) -> dict[int, DigitCell]:
    """By the `id` of its text box, each numbered cell in whose type all ten digits are of one width."""
    cells = {}
    shaped: dict[object, tuple[str, list[str]] | None] = {}
    for box in page.descendants(placeholders=True):
        if isinstance(box, boxes.TextBox) and (number := box.element.get("data-digits")):
            if (kind := id(vars(box.style).get("kind", box.style))) not in shaped:
                shaped[kind] = _shape(canvas, box)
            if found := shaped[kind]:
                cells[id(box)] = DigitCell(number, *found)
    return cells


def _shape(canvas: Canvas, box: Any) -> tuple[str, list[str]] | None:
    sample = box.copy_with_text(digits)
    sample.pango_layout = split_first_line(digits, box.style, None, None, 0)[0]
    recording = Recording.of(canvas, sample)
    if recording is None or len(recording.fonts) != 1:
        return None
    [font] = recording.fonts.values()
    glyphs = {text: glyph for glyph, text in font.to_unicode.items()}
    if glyphs.keys() != set(digits) or len({font.widths[glyph] for glyph in glyphs.values()}) != 1:
        return None
    return font.key, [f"{glyphs[digit]:04x}" for digit in digits]
