"""What WeasyPrint's painter does to show a line of text, kept so that it can be done again elsewhere."""

from __future__ import annotations

from typing import Any

from weasyprint.draw.text import draw_first_line
from weasyprint.matrix import Matrix

from builder.publish.pdf.layout.weasy.canvas import Canvas, Font, Painting
from builder.publish.pdf.layout.weasy.fontmap import NO_GLYPH
from builder.publish.pdf.syntax import PdfObjects


class Recording:
    """Stands in for a canvas while the line is painted."""

    def __init__(self, painting: Painting) -> None:
        self._painting, self.fonts = painting, painting.fonts
        self._calls: list[tuple[Any, ...]] = []

    @classmethod
    def of(cls, canvas: Canvas, box: Any) -> Recording | None:
        """None if a glyph is missing, which must be reported wherever it stands."""
        recording = cls(Painting(canvas.fontmap, PdfObjects()))
        box.pango_layout.reactivate(box.style)
        draw_first_line(recording, box, "clip", "none", Matrix())
        box.pango_layout.deactivate()
        return None if any(NO_GLYPH in f.to_unicode for f in recording.fonts.values()) else recording

    def replay(self, canvas: Canvas) -> None:
        for key, font in self.fonts.items():
            known = canvas.use_font(key).to_unicode
            for glyph, text in font.to_unicode.items():
                known.setdefault(glyph, text)
        for method, *arguments in self._calls:
            method(canvas, *arguments)

    def add_font(self, pango_font: Any) -> tuple[Font, float]:
        key, size = self._painting.fontmap.identify(pango_font)
        return self._painting.font(key), size

    def set_text_matrix(self, *matrix: float) -> None:
        """Each replay has its own place."""

    def set_font_size(self, font: str, size: float) -> None:
        self._calls.append((Canvas.set_font_size, font, size))

    def set_text_rise(self, rise: float) -> None:
        self._calls.append((Canvas.set_text_rise, rise))

    def show_text(self, text: str) -> None:
        self._calls.append((Canvas.show_text, text))
