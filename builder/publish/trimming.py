"""Bundled fonts cut down to what a compact printing uses."""

from __future__ import annotations

from collections.abc import Iterable
from html import unescape
from io import BytesIO
from pathlib import Path

_ALWAYS = "".join(map(chr, range(0x20, 0x100))) + "–—−‘’“”…♔♕♖♗♘♙♚♛♜♝♞♟"
"""What a reader may type, or a script may write."""


def letters_in(texts: Iterable[bytes]) -> str:
    found = {*_ALWAYS}.union(*(unescape(text.decode()) for text in texts))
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
