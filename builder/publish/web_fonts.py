"""Bundled fonts cut down to what a compact printing uses."""

from __future__ import annotations

import re
from collections.abc import Iterable
from html import unescape
from io import BytesIO
from pathlib import Path

_ALWAYS = "".join(map(chr, range(0x20, 0x100))) + "–—−‘’“”…♔♕♖♗♘♙♚♛♜♝♞♟"
"""What a reader may type, or a script may write."""


def letters_in(texts: Iterable[bytes]) -> str:
    """Of pages, styles and scripts, however they are escaped there."""
    whole = unescape(b"".join(texts).decode(errors="ignore"))
    found = {*_ALWAYS, *whole, *(chr(int(code, 16)) for code in re.findall(r"\\u?([0-9a-fA-F]{4})", whole))}
    return "".join(sorted({*found, *"".join(found).upper(), *"".join(found).lower()}))


def trimmed(font: Path, letters: str, *, woff2: bool) -> bytes:
    """With every typographic feature that those letters have."""
    from fontTools import subset

    options = subset.Options(layout_features=["*"], name_IDs=["*"], notdef_outline=True, hinting=False)
    options.flavor = "woff2" if woff2 else None
    face, cutter, file = subset.load_font(str(font), options), subset.Subsetter(options), BytesIO()
    cutter.populate(text=letters)
    cutter.subset(face)
    subset.save_font(face, file, options)
    return file.getvalue()
