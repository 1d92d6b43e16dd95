"""The book's own fonts, and none from the system, as Pango and WeasyPrint's painter need them."""

from __future__ import annotations

import os
import struct
from collections.abc import Sequence
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont
from weasyprint.text.constants import FONTCONFIG_WEIGHT
from weasyprint.text.ffi import ffi, fontconfig, gobject, pangoft2
from weasyprint.text.fonts import get_hb_object_data, get_pango_font_hb_face, get_pango_font_key

from builder.diagnostics import Fault
from builder.inputs import Inputs
from builder.publish.fonts import FontFile
from builder.publish.pdf.syntax import digest

ffi.cdef("FcConfig * FcConfigCreate (void); void * g_object_ref (void *object);", override=True)

# The user's locale must not choose among fallback fonts.
_NO_LOCALE = '<match target="pattern"><edit name="lang" mode="delete_all"/></match>'
_RULE = """<match target="scan"><test name="file" compare="eq"><string>%s</string></test>
<edit name="family" mode="prepend"><string>%s</string></edit>
<edit name="slant" mode="assign_replace"><const>%s</const></edit>
<edit name="weight" mode="assign_replace"><int>%d</int></edit></match>"""


NO_GLYPH = 0xFFFF
"""Stands for a missing glyph. It has no width, so the painter moves on by kerning, and it is never shown."""


class Widths(dict[int, float]):
    """Each glyph's advance, in thousandths of the size."""

    def __init__(self, widths: Sequence[float]) -> None:
        super().__init__(enumerate(widths))
        self.update({NO_GLYPH: 0})

    def __setitem__(self, glyph: int, width: float) -> None:
        """The font's own widths stand."""


class FontMap:
    """Stands in for WeasyPrint's FontConfiguration, which starts from the system's fonts."""

    def __init__(self, root: Path, fonts: Sequence[tuple[FontFile, str]]) -> None:
        self.families = {face.family.lower() for face, _ in fonts}
        self.strut_layouts: dict[str, object] = {}
        self.font_features: dict[bytes, object] = {}
        # This also refuses a font that would crash Pango.
        self._widths = {key: Widths(_widths(face, face.read(Inputs(root)))) for face, key in fonts}
        self._known: dict[Any, tuple[str, float]] = {}
        self._keys: dict[Any, str] = {}
        self._held: list[Any] = []

        config = fontconfig.FcConfigCreate()
        _configure(config, _NO_LOCALE)
        for face, _ in fonts:
            path, slant = root / face.path, "italic" if face.italic else "roman"
            weight = FONTCONFIG_WEIGHT[min(900, max(100, round(face.weight, -2)))]
            _configure(config, _RULE % (escape(str(path)), escape(face.family), slant, weight))
            if not fontconfig.FcConfigAppFontAddFile(config, os.fsencode(path)):
                raise _unusable(face)
        self.font_map = ffi.gc(pangoft2.pango_ft2_font_map_new(), gobject.g_object_unref)
        pangoft2.pango_fc_font_map_set_config(ffi.cast("PangoFcFontMap *", self.font_map), config)
        fontconfig.FcConfigDestroy(config)

    def add_font_face(self, descriptors: object, fetcher: object) -> None:
        raise Fault("stylesheet", "@font-face is not read", "list the file under `extra_fonts` in book.yaml")

    def identify(self, font: Any) -> tuple[str, float]:
        """The hash of a Pango font's file, and its size."""
        if font not in self._known:
            face = get_pango_font_hb_face(font)
            # Both are known by their addresses, which must not be used again.
            self._held += [face, ffi.gc(gobject.g_object_ref(font), gobject.g_object_unref)]
            if face not in self._keys:
                # Pango opens the file itself, so its bytes are compared with those that were recorded.
                if (key := digest(get_hb_object_data(face))) not in self._widths:
                    raise Fault("bad-font", "a font file was saved during the build", "build again")
                self._keys[face] = key
            self._known[font] = self._keys[face], get_pango_font_key(font)[2]
        return self._known[font]

    def widths(self, key: str) -> Widths:
        return self._widths[key]


def _configure(config: Any, rule: str) -> None:
    xml = f'<?xml version="1.0"?><fontconfig>{rule}</fontconfig>'
    fontconfig.FcConfigParseAndLoadFromMemory(config, xml.encode("utf-8", "surrogateescape"), True)


def _widths(face: FontFile, data: bytes) -> list[float]:
    try:
        font = TTFont(BytesIO(data), fontNumber=0, lazy=True)
        count, scale = font["hhea"].numberOfHMetrics, 1000 / font["head"].unitsPerEm
        # Through fontTools this would name every glyph first.
        advances = struct.unpack_from(f">{2 * count}H", font.reader["hmtx"])[::2]
        advances += advances[-1:] * (font["maxp"].numGlyphs - count)
    except Exception as error:
        raise _unusable(face) from error
    if font.flavor or not any(table in font for table in ("glyf", "CFF ", "CFF2")):
        raise _unusable(face)
    return [advance * scale for advance in advances]


def _unusable(face: FontFile) -> Fault:
    hint = "use a .ttf or .otf file with outlines, not a web font or a bitmap font"
    return Fault("bad-font", f"'{face.path.name}' is not a font that can be embedded", hint)
