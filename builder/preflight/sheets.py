"""A page as it is printed: its boxes, and where the ink and the type fall when it is rendered."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any, NamedTuple

from PIL import ImageOps

from builder.preflight.findings import Finding, inches
from builder.source.sizes import Size

RESOLUTION = 100
TOLERANCE = 1.2 / RESOLUTION
"""Rendering rounds the edge of the ink out to a whole pixel."""
_LARGEST = 60


class Box(NamedTuple):
    """In inches from the top left corner of the sheet, as it is shown."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self) -> Size:
        return self.right - self.left, self.bottom - self.top

    def inside(self, other: Box) -> tuple[float, float, float, float]:
        """How far it lies within each edge of `other`."""
        return (
            self.left - other.left,
            self.top - other.top,
            other.right - self.right,
            other.bottom - self.bottom,
        )


@dataclass(frozen=True, slots=True)
class PrintedPage:
    """`page` is pikepdf's, and `document` is the same file in PDFium."""

    number: int
    page: Any
    document: Any

    def _shown(self, rectangle: Any) -> Box:
        """From PDF coordinates, by way of the page's rotation and unit."""
        media = [float(value) for value in self.page.mediabox]
        left, right, low, high = *sorted(media[::2]), *sorted(media[1::2])
        corners = [(float(rectangle[i]) - left, high - float(rectangle[i + 1])) for i in (0, 2)]
        width, height = right - left, high - low
        for _ in range(int(self.page.obj.get("/Rotate", 0)) // 90 % 4):
            corners, width, height = [(height - y, x) for x, y in corners], height, width
        unit = float(self.page.obj.get("/UserUnit", 1)) / 72
        across, down = (sorted(value * unit for value in values) for values in zip(*corners, strict=True))
        return Box(across[0], down[0], across[1], down[1])

    def box(self, name: str = "/MediaBox") -> Box:
        """A box that the page lacks is the whole sheet."""
        return self._shown(self.page.obj.get(name, self.page.mediabox))

    def check_boxes(self) -> Iterator[Finding]:
        media, crop, bleed = self.box(), self.box("/CropBox"), self.box("/BleedBox")
        if max(crop.inside(media)) > TOLERANCE:
            yield Finding(
                "page-boxes", "crop box", inches(*crop.size), f"the page's {inches(*media.size)}", self.number
            )
        nested = [("bleed", bleed, "page", media)]
        if "/TrimBox" in self.page.obj:
            nested.append(("trim", self.box("/TrimBox"), "bleed box", bleed))
        for name, inner, around, outer in nested:
            if (gap := min(inner.inside(outer))) < -TOLERANCE:
                yield Finding(
                    "page-boxes",
                    f"{name} box",
                    f"{inches(-gap)} outside the {around}",
                    "it inside",
                    self.number,
                )

    def ink(self) -> Box | None:
        """The smallest box around everything that shows on white paper, or None on a blank page."""
        media, crop = self.box(), self.box("/CropBox")
        shown = Box(*map(max, media[:2], crop[:2]), *map(min, media[2:], crop[2:]))
        # A poster would not fit in memory at full resolution, and fails on its size anyway.
        resolution = RESOLUTION / math.ceil(max(media.size) / _LARGEST)
        with closing(self.document[self.number - 1]) as page:
            scale = resolution * shown.size[0] / page.get_width()
            picture = page.render(scale, grayscale=True, draw_annots=False, may_draw_forms=False).to_pil()
        if not (found := ImageOps.invert(picture).getbbox()):
            return None
        steps = [length / count for length, count in zip(shown.size, picture.size, strict=True)]
        return Box(*(shown[n % 2] + edge * steps[n % 2] for n, edge in enumerate(found)))

    def letters(self) -> list[Box]:
        """The box of each letter that is set as type."""
        with closing(self.document[self.number - 1]) as page:
            text = page.get_textpage()
            visible = (index for index in range(text.count_chars()) if text.get_text_range(index, 1).strip())
            return [self._shown(text.get_charbox(index)) for index in visible]


def around(boxes: list[Box]) -> Box | None:
    if not boxes:
        return None
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
