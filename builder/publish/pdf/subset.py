"""Cut a small TrueType font from any outline font: static or variable, TrueType or CFF."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from builder.publish.pdf.syntax import number, numbers


class Description(NamedTuple):
    """`metrics` are a font descriptor's entries. Each glyph has a width and the characters mapped to it."""

    name: str
    metrics: str
    widths: list[str]
    characters: list[str]


def cut_subset(path: Path, glyphs: Sequence[int]) -> tuple[Description, bytes]:
    """In the new font, `glyphs` follow an empty glyph 0 in their order. Hints are left out."""
    font = TTFont(BytesIO(path.read_bytes()), fontNumber=0, lazy=True)
    names = [font.getGlyphName(glyph) for glyph in glyphs]
    em = font["head"].unitsPerEm
    outlines, advances = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (0, 0)}
    source = font.getGlyphSet()
    for at, name in enumerate(names):
        advance, bearing = font["hmtx"][name]
        glyph = font["glyf"].glyphs[name] if "glyf" in font else None
        if glyph is None or glyph.isComposite():
            glyph = _redrawn(source, name, em, cubic=glyph is None)
            bearing = glyph.xMin
        else:
            # Copied as bytes: unpacking its points would take most of the time.
            glyph = copy(glyph)
            glyph.removeHinting()
        outlines[f"g{at}"], advances[f"g{at}"] = glyph, (advance, bearing)

    label = font["name"].getDebugName if "name" in font else lambda _: ""
    title = re.sub(r"[^A-Za-z0-9-]", "", label(6) or "") or "Font"
    ascent, descent = font["hhea"].ascent, font["hhea"].descent
    builder = FontBuilder(em, isTTF=True)
    # The whole font's bounds hold for a part of it. CFF has no limits to copy, so there they are worked out.
    builder.font.recalcBBoxes = "glyf" not in font
    kept = ("created", "modified", "xMin", "yMin", "xMax", "yMax")
    builder.updateHead(**{field: getattr(font["head"], field) for field in kept})
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    # The builder would want each glyph unpacked.
    builder.setupGlyf(dict.fromkeys(outlines, outlines[".notdef"]))
    builder.font["glyf"].glyphs = outlines
    builder.setupHorizontalMetrics(advances)
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    builder.setupNameTable({"copyright": label(0) or "", "psName": title}, mac=False)
    if "glyf" in font:
        limits = builder.font["maxp"] = copy(font["maxp"])
        limits.maxPoints = max(limits.maxPoints, limits.maxCompositePoints)
        limits.maxContours = max(limits.maxContours, limits.maxCompositeContours)
    builder.setupPost(keepGlyphNames=False)
    file = BytesIO()
    builder.save(file)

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
    return Description(title, metrics, widths, [characters[name] for name in names]), file.getvalue()


def _redrawn(source: Any, name: str, em: int, *, cubic: bool) -> Any:
    """A glyph as plain quadratic contours."""
    recording, pen = DecomposingRecordingPen(source), TTGlyphPen(None)
    source[name].draw(recording)
    recording.replay(Cu2QuPen(pen, em / 2000, reverse_direction=True) if cubic else pen)
    glyph = pen.glyph()
    glyph.recalcBounds(None)
    return glyph
