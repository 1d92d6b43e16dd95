"""QR codes and the ISBN barcode, black on their own white quiet zones."""

from __future__ import annotations

import re

from builder.figures.drawing import BLACK, WHITE, Drawing, Item, Shape
from builder.figures.lettering import Lettering
from builder.figures.paths import rectangle

_QUIET = 4
_MODULE = 0.33 / 25.4 * 72  # EAN-13 at its nominal size.


def draw_qr(address: str) -> Drawing:
    """18 mm square by nature, quiet zone included."""
    import segno

    rows = ["".join(map(str, row)) for row in segno.make_qr(address, error="l").matrix]
    runs = [(run.start(), y, len(run[0])) for y, row in enumerate(rows) for run in re.finditer("1+", row)]
    side = len(rows) + 2 * _QUIET
    modules = "".join(rectangle(_QUIET + x, _QUIET + y, length, 1) for x, y, length in runs)
    items = Shape(rectangle(0, 0, side, side), WHITE), Shape(modules, BLACK)
    return Drawing(side, side, items, 18 / 25.4 * 72 / side, address)


def draw_barcode(digits: str, caption: str) -> Drawing:
    """The EAN-13 of thirteen digits, whose last must be the right check digit, under a caption."""
    from barcode import EAN13

    (bars,) = EAN13(digits).build()
    left, top, foot = 11, 10, 61
    path = ""
    for run in re.finditer("1+", bars):
        guard = run.start() < 3 or 45 <= run.start() < 50 or run.start() >= 92
        path += rectangle(left + run.start(), top, len(run[0]), foot - top + 5 * guard)
    items: list[Item] = [Shape(rectangle(0, 0, 117, 72), WHITE), Shape(path, BLACK)]
    items += Lettering(8.5).write(caption, left + 47.5, top - 3, 0.5)
    places = [-5, *(6.5 + 7 * n for n in range(6)), *(53.5 + 7 * n for n in range(6))]
    for digit, place in zip(digits, places, strict=True):
        items += Lettering(11).write(digit, left + place, foot + 9, 0.5)
    return Drawing(117, 72, tuple(items), _MODULE, caption)
