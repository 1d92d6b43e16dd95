"""The page for any trim: margins, the size of type, and the sizes of boards."""

from __future__ import annotations

from dataclasses import dataclass

from builder.document import Design
from builder.publish.pdf.part import Geometry

INCH = 72
SAFE = 0.5 * INCH
"""Printers want all ink this far from the trim."""
SIDE_MARGINS = 1.55 * INCH
"""Room for a thick book's gutter of one inch, by shifting the type area alone."""
SMALLEST_BOARD = 135
"""Below this width a board's coordinates are under 7 points."""
BOARD_STEP = 5


@dataclass(frozen=True, slots=True)
class PageDesign:
    """`size` is that of the text, in points, for a family whose scale is 1."""

    geometry: Geometry
    size: float

    @property
    def width(self) -> float:
        return self.geometry.type_width

    @property
    def height(self) -> float:
        return self.geometry.type_height

    def board(self, share: float) -> int:
        """The width of a board that takes this share of the text's width, as far as the height allows."""
        wanted = share * min(self.width, 0.75 * self.height)
        return max(SMALLEST_BOARD, int(wanted // BOARD_STEP) * BOARD_STEP)

    @property
    def abreast(self) -> int:
        """How many small boards stand side by side."""
        return 2 if self.width >= 2 * SMALLEST_BOARD else 1

    @property
    def boards(self) -> range:
        """Every width that a setting can ask for."""
        return range(SMALLEST_BOARD, self.board(0.7) + 1, BOARD_STEP)


def page_for(design: Design) -> PageDesign:
    width, height = (side * INCH for side in design.trim)
    sides = max(SIDE_MARGINS, 0.236 * width)
    # Loose sheets have no binding to swallow the inner margin.
    inner = sides * (0.56 if design.layout == "book" else 0.5)
    top, bottom = max(SAFE + 27, 0.09 * height), max(SAFE + 12, 0.075 * height)
    geometry = Geometry(*(round(side, 2) for side in (width, height, top, bottom, inner, sides - inner)))
    measure = min(geometry.type_width, 0.72 * geometry.type_height)
    return PageDesign(geometry, round(4 * max(10.75, 7.2 + measure / 88)) / 4)
