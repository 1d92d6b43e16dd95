"""The typefaces of a book: bundled families, the figurines, and an author's own files."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from builder.diagnostics import Fault, suggest
from builder.document import Book
from builder.files import bundled_root
from builder.inputs import Inputs


@dataclass(frozen=True, slots=True)
class Family:
    """`scale` multiplies a type size so that every family takes about the same room."""

    key: str
    name: str
    credit: str
    scale: float = 1


FAMILIES = {
    family.key: family
    for family in (
        Family("garamond", "Viveka Garamond", "EB Garamond", 1),
        Family("literata", "Viveka Literata", "Literata", 0.83),
        Family("sans", "Viveka Sans", "Source Sans 3", 0.91),
    )
}
FIGURINES = Family("figurines", "Viveka Figurines", "Viveka Figurines")
DEFAULT, LABELS = FAMILIES["garamond"], FAMILIES["sans"]
EMOJI = re.compile("[\u2600-\u2653\u2660-\u27a0\u27a2-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]")
"""Pictures that a book can do without, should no font have them."""
SIGNS = re.compile("[\u2190-\u2211\u2213-\u2aff]+")
"""Arrows, mathematical signs, shapes and pieces: what a reader's own font is likely to lack."""
_STYLES = {
    "regular": (400, False), "bold": (700, False), "italic": (400, True), "bold-italic": (700, True),
}  # fmt: skip
_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true")


@dataclass(frozen=True, slots=True)
class FontFile:
    """A TrueType or OpenType file, under the `family` that stylesheets use.

    An author's `path` is relative to the project. A bundled font's is absolute, and it also has a `woff2`
    copy and a `licence` to ship with it.
    """

    family: str
    path: Path
    weight: int = 400
    italic: bool = False
    woff2: Path | None = None
    licence: Path | None = None

    def read(self, inputs: Inputs) -> bytes:
        return self.path.read_bytes() if self.path.is_absolute() else inputs.read(self.path.as_posix())


@dataclass(frozen=True, slots=True)
class Fonts:
    """`text`, `heading` and `label` (tables, captions, small print) are the first choice for each use."""

    text: Family
    heading: Family
    files: tuple[FontFile, ...]
    inputs: Inputs
    label: Family = LABELS

    def stack(self, family: Family) -> str:
        """A value for CSS `font-family`: `family`, then whatever can supply a glyph that it lacks."""
        own = [file.family for file in self.files if file.licence is None]
        names = dict.fromkeys([family.name, FIGURINES.name, DEFAULT.name, *own])
        return ", ".join(f'"{name}"' for name in names)

    def for_css(self) -> dict[str, object]:
        """What a stylesheet is told: a `stack` and a `scale` for each use."""
        uses = {"text": self.text, "heading": self.heading, "label": self.label}
        return {
            "stack": {use: self.stack(family) for use, family in uses.items()},
            "scale": {use: family.scale for use, family in uses.items()},
        }

    def missing(self, text: Iterable[str]) -> list[str]:
        """The visible characters of `text` that the text's stack cannot print, in code order."""
        wanted = {c for c in text if unicodedata.category(c) not in ("Cc", "Cf", "Zs", "Zl", "Zp")}
        wanted -= {"\ufe0e", "\ufe0f"}
        usable = (self.text.name, FIGURINES.name, DEFAULT.name)
        for file in self.files:
            regular = file.weight == 400 and not file.italic
            if wanted and regular and (file.licence is None or file.family in usable):
                wanted -= _repertoire(file.read(self.inputs))
        return sorted(wanted)


def book_fonts(book: Book, inputs: Inputs) -> Fonts:
    """The fonts that `book.design` asks for. Raises `Fault` for an unknown family or an unusable file."""
    design = book.design
    try:
        text = _family(design.text_font) or DEFAULT
        heading = _family(design.heading_font) or text
        own = [_own_file(inputs, name, number) for number, name in enumerate(design.extra_fonts, 1)]
    except Fault as fault:
        raise fault.at(book.span) from None
    families = dict.fromkeys([text, heading, LABELS, DEFAULT, FIGURINES])
    return Fonts(text, heading, (*(file for family in families for file in _bundled(family)), *own), inputs)


def _family(name: str) -> Family | None:
    known = {spelt.lower(): f for f in FAMILIES.values() for spelt in (f.key, f.name, f.credit)}
    if name and name.strip().lower() not in known:
        raise Fault("unknown-font", f"there is no bundled font '{name}'", suggest(name, FAMILIES))
    return known.get(name.strip().lower())


def _bundled(family: Family) -> list[FontFile]:
    folder = bundled_root() / "templates/fonts"
    licence = folder / f"{family.key}-LICENSE.txt"
    return [
        FontFile(family.name, path, weight, italic, path.with_suffix(".woff2"), licence)
        for style, (weight, italic) in _STYLES.items()
        if (path := folder / f"{family.key}-{style}.ttf").is_file()
    ]


def _own_file(inputs: Inputs, name: str, number: int) -> FontFile:
    if (data := inputs.find(name)) is None:
        hint = "extra_fonts lists files by their path in the project, such as fonts/NotoSerifJP.otf"
        raise Fault("missing-font", f"the font file '{name}' cannot be found or read", hint)
    if not (data.startswith(_SIGNATURES) and _repertoire(data)):
        hint = "use a single .ttf or .otf file; convert a .ttc, .woff or .woff2 first"
        raise Fault("bad-font", f"'{name}' is not a usable TrueType or OpenType font", hint)
    return FontFile(f"Viveka Extra {number}", Path(inputs.normal(name)))


@lru_cache(maxsize=16)
def _repertoire(data: bytes) -> frozenset[str]:
    """The characters in a font: none, if it is damaged."""
    from fontTools.ttLib import TTFont

    try:
        font = TTFont(BytesIO(data), lazy=True)
        whole = all(table.offset + table.length <= len(data) for table in font.reader.tables.values())
        return frozenset(map(chr, font.getBestCmap() if whole else ()))
    except Exception:  # fontTools has no one error for a damaged file.
        return frozenset()
