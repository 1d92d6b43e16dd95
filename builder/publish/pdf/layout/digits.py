"""Totals are laid out as zeros and filled in afterwards, so that a new weight alone sets no page again."""

from __future__ import annotations

import re
import zlib
from collections.abc import Sequence
from string import digits

from builder.publish.pdf.layout.request import LaidOutPart

_CELL = re.compile(r' data-digits="">([−\d.]+)(?=</)', re.ASCII)
_GAP = re.compile(rb"\{(\d+) (\w+) ([0-9a-f]{40})\}")
_ZEROS = str.maketrans(digits, "0" * 10)


def with_zeros(html: str) -> tuple[str, list[str]]:
    """`html` with zeros for the digits of each marked cell, which is given a number; and those digits."""
    cells: list[str] = []

    def blank(cell: re.Match[str]) -> str:
        cells.append("".join(filter(str.isdigit, cell[1])))
        return f' data-digits="{len(cells) - 1}">{cell[1].translate(_ZEROS)}'

    return _CELL.sub(blank, html), cells


def gap(cell: str, font: str, glyphs: Sequence[str]) -> str:
    """What a page's stream has for one zero of a cell. `glyphs` are those of 0 to 9, in hexadecimal."""
    return f"{{{cell} {font} {''.join(glyphs)}}}"


def put_digits(part: LaidOutPart, cells: Sequence[str]) -> bool:
    """False, and `part` is spoilt, unless its pages had exactly one gap for each digit."""
    waiting, spare = [list(reversed(cell)) for cell in cells], False

    def glyph(found: re.Match[bytes]) -> bytes:
        nonlocal spare
        if int(found[1]) >= len(waiting) or not waiting[int(found[1])]:
            spare = True
            return b""
        digit = waiting[int(found[1])].pop()
        code = found[3][4 * int(digit) :][:4]
        part.glyphs[found[2].decode()].setdefault(str(int(code, 16)), digit)
        return code

    for at, page in enumerate(part.pages if cells else ()):
        operators, count = _GAP.subn(glyph, zlib.decompress(part.objects[page.stream].data or b""))
        if count:
            del part.objects[page.stream]
            part.pages[at] = page._replace(stream=part.objects.add_stream("", operators))
    return not spare and not any(waiting)
