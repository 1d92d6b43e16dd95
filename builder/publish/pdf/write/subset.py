"""Cut a small TrueType font from any outline font: static or variable, TrueType or CFF."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from builder.publish.pdf.syntax import number, numbers

_KEPT = {"GlyphOrder", "head", "hhea", "hmtx", "maxp", "loca", "glyf", "cmap", "name", "post", "OS/2"}


class FontDescription(NamedTuple):
    """`metrics` are a font descriptor's entries.

    Each glyph has a width, the characters mapped to it, and its place in the subset.
    """

    name: str
    metrics: str
    widths: list[str]
    characters: list[str]
    places: list[int]


def cut_subset(data: bytes, glyphs: Sequence[int]) -> tuple[FontDescription, bytes]:
    """Hints and layout tables are left out. The font's own dates stay, so the bytes never vary."""
    font = TTFont(BytesIO(data), fontNumber=0, lazy=True, recalcTimestamp=False)
    names = [font.getGlyphName(glyph) for glyph in glyphs]
    description = _describe(font, names)
    _make_plain(font, names)
    for table in set(font.keys()) - _KEPT:
        del font[table]
    cutter, file = subset.Subsetter(subset.Options(hinting=False, name_IDs=[0, 6])), BytesIO()
    cutter.populate(glyphs=names)
    cutter.subset(font)
    font.save(file)
    return description._replace(places=[font.getGlyphID(name) for name in names]), file.getvalue()


def _describe(font: Any, names: Sequence[str]) -> FontDescription:
    title = re.sub(r"[^A-Za-z0-9-]", "", ("name" in font and font["name"].getDebugName(6)) or "") or "Font"
    em, ascent, descent = font["head"].unitsPerEm, font["hhea"].ascent, font["hhea"].descent
    scale, head = 1000 / em, font["head"]
    capitals = getattr(font.get("OS/2"), "sCapHeight", 0) or ascent
    slant = font["post"].italicAngle if "post" in font else 0
    metrics = (
        f"/Flags {68 if slant else 4}/ItalicAngle {number(slant)}/StemV 80/Ascent {round(ascent * scale)}"
        f"/Descent {round(descent * scale)}/CapHeight {round(capitals * scale)}"
        f"/FontBBox[{numbers(*(edge * scale for edge in (head.xMin, head.yMin, head.xMax, head.yMax)))}]"
    )
    characters: dict[str, str] = defaultdict(str)
    for code, name in sorted((font.getBestCmap() or {}).items()):
        if code >= 32:
            characters[name] += chr(code)
    widths = [number(font["hmtx"][name][0] * scale) for name in names]
    return FontDescription(title, metrics, widths, [characters[name] for name in names], [])


def _make_plain(font: Any, names: Sequence[str]) -> None:
    """Redraw cubic and composite glyphs as quadratic contours, so that every font is embedded in one way."""
    source, cubic = font.getGlyphSet(), "glyf" not in font
    if cubic:
        builder = FontBuilder(font=font)
        builder.isTTF, font.sfntVersion = True, "\0\1\0\0"
        builder.setupGlyf(dict.fromkeys(font.getGlyphOrder(), TTGlyphPen(None).glyph()))
        builder.setupMaxp()
    for name in names:
        if cubic or font["glyf"][name].isComposite():
            recording, pen = DecomposingRecordingPen(source), TTGlyphPen(None)
            source[name].draw(recording)
            recording.replay(
                Cu2QuPen(pen, font["head"].unitsPerEm / 2000, reverse_direction=True) if cubic else pen
            )
            glyph = font["glyf"][name] = pen.glyph()
            glyph.recalcBounds(None)
            font["hmtx"][name] = font["hmtx"][name][0], glyph.xMin
