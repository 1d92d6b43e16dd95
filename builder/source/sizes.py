"""Page sizes, as a book, a printer's profile and the command line write them, and pictures' widths."""

from __future__ import annotations

import re
from typing import Literal

from builder.source.schema import Wrong, read_number

Size = tuple[float, float]
HINT = "write A4, A5, Letter, inches like 7x10, or 170x240mm"
_PAPER = {"a4": "210x297mm", "a5": "148x210mm", "b5": "176x250mm", "letter": "8.5x11"}
_SIZE = re.compile(r"([\d.,]+)[x×]([\d.,]+)(mm|cm|in|inches)?")
_WIDTH = re.compile(r"""width[=:]["']?([0-9]{1,4}(?:[.,][0-9]{1,20})?)(%|mm|cm|in|pt)["']?""")
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72}


def read_size(text: str) -> Size:
    """Width and height in inches."""
    plain = text.lower().replace(" ", "")
    if found := _SIZE.fullmatch(_PAPER.get(plain, plain)):
        per_inch = {"mm": 25.4, "cm": 2.54}.get(found[3], 1)
        width, height = (float(read_number(side)) / per_inch for side in found.group(1, 2))
        if width and height:
            return width, height
    raise Wrong("bad-trim", f"'{text}' is not a page size", HINT)


def read_width(text: str) -> tuple[float, Literal["%", "mm"]]:
    """From such as `width=50%` or `width=2in`."""
    if found := _WIDTH.fullmatch(text.lower().replace(" ", "")):
        number = float(found[1].replace(",", "."))
        if found[2] == "%" and 1 <= number <= 100:
            return number, "%"
        if found[2] != "%" and 1 <= (width := number * _MILLIMETRES[found[2]]) <= 300:
            return round(width, 2), "mm"
    hint = "write {width=50%}, up to 100% of the text's width, or a length up to 300 mm, like {width=60mm}"
    raise Wrong("bad-size", f"'{text.strip()}' is not a picture's width", hint)


def same_size(one: Size, other: Size, tolerance: float = 0.012) -> bool:
    return abs(one[0] - other[0]) <= tolerance and abs(one[1] - other[1]) <= tolerance
