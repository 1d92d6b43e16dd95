"""Page sizes, as a book, a printer's profile and the command line write them."""

from __future__ import annotations

import re

from builder.source.schema import Wrong, read_number

Size = tuple[float, float]
HINT = "write A4, A5, Letter, inches like 7x10, or 170x240mm"
_PAPER = {"a4": "210x297mm", "a5": "148x210mm", "b5": "176x250mm", "letter": "8.5x11"}
_SIZE = re.compile(r"([\d.,]+)[x×]([\d.,]+)(mm|cm|in|inches)?")


def read_size(text: str) -> Size:
    """Width and height in inches."""
    plain = text.lower().replace(" ", "")
    if found := _SIZE.fullmatch(_PAPER.get(plain, plain)):
        per_inch = {"mm": 25.4, "cm": 2.54}.get(found[3], 1)
        width, height = (float(read_number(side)) / per_inch for side in found.group(1, 2))
        if width and height:
            return width, height
    raise Wrong("bad-trim", f"'{text}' is not a page size", HINT)
