"""The stream on which WeasyPrint paints a page, and its export as objects."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pydyf
from weasyprint.logger import LOGGER
from weasyprint.pdf.stream import Stream

from builder.publish.pdf.layout.digits import gap
from builder.publish.pdf.layout.weasy.fontmap import NO_GLYPH, FontMap, Widths
from builder.publish.pdf.layout.weasy.tagging import Marks
from builder.publish.pdf.syntax import PdfObjects, dictionary, number, reference

POINT = 0.75
"""Points in a CSS pixel."""

_DIGITS_UNSEEN = re.compile(r"(?<=\.\d)\d+")
"""Of a shift in thousandths of the type size. They would be a tenth of the file."""
_CATEGORIES = ("ExtGState", "XObject", "Pattern", "Shading")


def _without_missing(glyphs: re.Match[str]) -> str:
    return f"<{''.join(glyph for glyph in re.findall('....', glyphs[1]) if int(glyph, 16) != NO_GLYPH)}>"


class DigitCell(NamedTuple):
    """A cell whose zeros stand for other digits, with its font and the glyphs of 0 to 9."""

    number: str
    font: str
    glyphs: list[str]

    def with_gaps(self, shown: re.Match[str]) -> str:
        glyphs = re.findall("....", shown[1])
        return f"<{''.join(gap(*self) if each == self.glyphs[0] else each for each in glyphs)}>"


class Font:
    """What WeasyPrint's painter asks of a font. Its own kind holds the file, and rounds widths by size."""

    bitmap = png = svg = colr = False

    def __init__(self, key: str, widths: Widths, painting: Painting) -> None:
        self.key, self.hash = key, f"F{key[:8]}"
        self.widths = widths
        self.to_unicode: dict[int, str] = {}
        self._painting = painting

    def get_unused_glyph_id(self, codepoint: int) -> int:
        """Pango keeps a space in the font of the sign before it, even if that font has none."""
        if not chr(codepoint).isspace():
            self._painting.missing.append((chr(codepoint), self._painting.box))
        return NO_GLYPH


@dataclass(slots=True)
class Painting:
    """What the pages of a part share. `missing` pairs each character that has no glyph with its box."""

    fontmap: FontMap
    objects: PdfObjects
    fonts: dict[str, Font] = field(default_factory=dict)
    images: dict[str, Any] = field(default_factory=dict)
    missing: list[tuple[str, Any]] = field(default_factory=list)
    box: Any = None

    def font(self, key: str) -> Font:
        if key not in self.fonts:
            self.fonts[key] = Font(key, self.fontmap.widths(key), self)
        return self.fonts[key]


class Canvas(Stream):  # type: ignore[misc]
    """A page has `marks` if it is tagged. Groups and patterns inside it have none."""

    def __init__(self, painting: Painting, area: Sequence[float], marks: Marks | None = None) -> None:
        resources = {category: {} for category in (*_CATEGORIES, "ColorSpace")}  # type: ignore[var-annotated]
        super().__init__({}, area, resources, painting.images, None, {}, None)
        self.objects, self.fontmap = painting.objects, painting.fontmap
        self._painting, self._marks = painting, marks
        self.digit_cells: dict[int, DigitCell] = {}
        self._used_fonts: dict[str, str] = {}
        self._first_box: Any = None
        self._last_run: object = None
        self._marking = False

    def clone(self, resources: Any, extra: Any) -> Canvas:
        canvas = Canvas(self._painting, self.page_rectangle)
        canvas.extra = extra
        return canvas

    def add_font(self, pango_font: Any) -> tuple[Font, float]:
        key, size = self.fontmap.identify(pango_font)
        return self.use_font(key), size

    def use_font(self, key: str) -> Font:
        font = self._painting.font(key)
        self._used_fonts[font.hash] = reference(key)
        return font

    def show_text(self, text: str) -> None:
        if "." in text:
            text = _DIGITS_UNSEEN.sub("", text)
        if "ffff" in text:
            text = re.sub(r"<(\w+)>", _without_missing, text)
        if cell := self.digit_cells.get(id(self._painting.box)):
            text = re.sub(r"<(\w+)>", cell.with_gaps, text)
        self.stream.append(f"[{text.replace('>0<', '').replace('<>', ' ')}] TJ".encode())

    def set_text_matrix(self, a: float, b: float, c: float, d: float, x: float, y: float) -> None:
        super().set_text_matrix(a, b, c, d, *self._placed(x, y))

    def rectangle(self, x: float, y: float, width: float, height: float) -> None:
        super().rectangle(*self._placed(x, y, width, height))

    def _placed(self, *lengths: float) -> Sequence[float]:
        """Digits beyond a hundredth of a pixel do not compress. A picture's own units may be any size."""
        return [round(length, 2) for length in lengths] if self._marks else lengths

    def set_color_rgb(self, red: float, green: float, blue: float, stroke: bool = False) -> None:
        """A grey is written as one, so that a press prints it with black ink alone."""
        if red == green == blue:
            self.stream.append(f"{number(red)} {'G' if stroke else 'g'}".encode())
        else:
            super().set_color_rgb(red, green, blue, stroke)

    def set_color_space(self, space: str, stroke: bool = False) -> None:
        if space not in ("DeviceCMYK", "Pattern"):
            LOGGER.warning("only RGB and device-cmyk() colours can be used")
        super().set_color_space(space, stroke)

    def set_alpha(self, alpha: float, stroke: bool = False, fill: bool | None = None) -> None:
        if alpha != 1 or self._resources["ExtGState"]:
            super().set_alpha(alpha, stroke, fill)

    def draw_form(self, key: str) -> None:
        self._resources["XObject"][key] = reference(key)
        super().draw_x_object(key)

    def draw_x_object(self, name: str) -> None:
        """What CSS opacity has put in a group is tagged as one, with the first thing in it."""
        box = getattr(self._resources["XObject"][name], "_first_box", None)
        with self.artifact() if box is None else self.marked(box, ""):
            super().draw_x_object(name)

    @contextmanager
    def marked(self, box: Any, tag: str) -> Iterator[None]:
        self._painting.box = box
        if self._first_box is None:
            self._first_box = box
        run = self._marks.runs.get(id(box)) if self._marks else None
        if self._marks is None or self._marking or run is None:
            with self.artifact():
                yield
            return
        if run is self._last_run and self.stream[-1] == b"EMC":
            self.stream.pop()
        else:
            self.stream.append(self._marks.begin(run))
        self._last_run, self._marking = run, True
        yield
        self.stream.append(b"EMC")
        self._marking = False

    @contextmanager
    def artifact(self) -> Iterator[None]:
        if self._marks is None or self._marking:
            yield
            return
        self.stream.append(b"/Artifact BMC")
        self._last_run, self._marking = None, True
        yield
        self.stream.append(b"EMC")
        self._marking = False

    def operators(self) -> bytes:
        return b"\n".join(item if type(item) is bytes else str(item).encode() for item in self.stream)

    def resources(self) -> dict[str, dict[str, str]]:
        found = {"Font": self._used_fonts}
        for category in _CATEGORIES:
            entries = self._resources[category].items()
            found[category] = {name: self._export(value or self._image(name)) for name, value in entries}
        return {category: entries for category, entries in found.items() if entries}

    def as_object(self) -> str:
        """The key of this canvas as a form or pattern, with its own resources."""
        listed = dictionary({category: dictionary(entries) for category, entries in self.resources().items()})
        head = self._export({**self.extra, "Resources": listed})[2:-2]
        return self.objects.add_stream(head, self.operators())

    def _image(self, name: str) -> Any:
        image = self._painting.images[name]
        if image["x_object"] is None:
            # PDF/X forbids interpolation.
            image["x_object"] = image["image"].get_x_object(False, 1)
        return image["x_object"]

    def _export(self, value: Any) -> str:
        if isinstance(value, Canvas):
            return reference(value.as_object())
        if isinstance(value, pydyf.Stream):
            data = b"".join(item.data for item in value.stream)
            return reference(self.objects.add(self._export(value.extra)[2:-2], data))
        if isinstance(value, dict):
            return dictionary({name: self._export(item) for name, item in value.items()})
        if isinstance(value, list):
            return f"[{' '.join(map(self._export, value))}]"
        if isinstance(value, float):
            return f"{value:f}"
        return value.decode() if isinstance(value, bytes) else str(value)
