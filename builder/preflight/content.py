"""Follows a page's operators, and those of the forms and patterns that it paints, noting what marks it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from pikepdf import Array, Dictionary, Name, PdfError, Stream, parse_content_stream

from builder.preflight.colours import CMYK, GREY, RGB, Ink, Space, image_ink, ink_of, read_space

Matrix = tuple[float, float, float, float]
"""Without its translation: sizes are measured here, and places on the rendered page."""

_DEVICE_COLOURS = {"g": GREY, "rg": RGB, "k": CMYK}
_FILLS = {"f", "F", "f*", "B", "B*", "b", "b*"}
_STROKES = {"S", "s", "B", "B*", "b", "b*"}
_SHOWS = {"Tj", "TJ", "'", '"'}
_OTHERS = "q Q cm w gs re n Do sh BT Tm Tf Tr g G rg RG k K cs CS sc SC scn SCN BI ID EI"
_OPERATORS = " ".join(sorted({*_FILLS, *_STROKES, *_SHOWS, *_OTHERS.split()}))
_IDENTITY: Matrix = (1, 0, 0, 1)
_SHORTEST_RULE, _DEEPEST = 12, 40
MALFORMED = (PdfError, LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError)
"""What reading an object that is not of the kind that the standard demands can raise."""


@dataclass(slots=True)
class PageMarks:
    """The measurements of everything painted. Sizes are in points, and inks in per cent."""

    type_sizes: set[float] = field(default_factory=set)
    rules: set[float] = field(default_factory=set)
    inks: set[Ink] = field(default_factory=set)
    text_inks: set[Ink] = field(default_factory=set)
    tints: set[float] = field(default_factory=set)
    spaces: set[str] = field(default_factory=set)
    resolutions: set[float] = field(default_factory=set)
    loose_fonts: set[str] = field(default_factory=set)
    transparency: set[str] = field(default_factory=set)
    not_pdfx: set[str] = field(default_factory=set)
    unread_images: set[str] = field(default_factory=set)
    damage: set[str] = field(default_factory=set)

    def include(self, other: PageMarks) -> None:
        for each in fields(self):
            getattr(self, each.name).update(getattr(other, each.name))


class _Paint(NamedTuple):
    space: Space = GREY
    values: tuple[float, ...] = ()
    pattern: str = ""


@dataclass(slots=True)
class _State:
    matrix: Matrix = _IDENTITY
    fill: _Paint = field(default_factory=_Paint)
    stroke: _Paint = field(default_factory=_Paint)
    line_width: float = 1
    type_size: float = 0
    render_mode: int = 0

    def values(self) -> tuple[Matrix, _Paint, _Paint, float, float, int]:
        return self.matrix, self.fill, self.stroke, self.line_width, self.type_size, self.render_mode


def _times(first: Any, then: Matrix) -> Matrix:
    a, b, c, d = float(first[0]), float(first[1]), float(first[2]), float(first[3])
    return (
        a * then[0] + b * then[2],
        a * then[1] + b * then[3],
        c * then[0] + d * then[2],
        c * then[1] + d * then[3],
    )


def _scales(matrix: Matrix) -> tuple[float, float]:
    return math.hypot(matrix[0], matrix[1]), math.hypot(matrix[2], matrix[3])


def _filled_rules(rectangles: list[Any], hollow: bool, matrix: Matrix) -> Iterator[float]:
    """Most programs draw a rule as a thin rectangle, or a border as the space between two."""
    across, down = _scales(matrix)
    boxes = [[float(value) for value in rectangle] for rectangle in rectangles]
    edges = [(*sorted((x, x + width)), *sorted((y, y + height))) for x, y, width, height in boxes]
    for index, (left, right, low, high) in enumerate(edges):
        width, height = (right - left) * across, (high - low) * down
        if not (hollow and len(edges) == 2):
            sides = [(width, height), (height, width)]
        elif index == 0:
            gaps = [abs(outer - inner) for outer, inner in zip(*edges, strict=True)]
            sides = [(gap * across, height) for gap in gaps[:2]] + [(gap * down, width) for gap in gaps[2:]]
        else:
            return
        yield from (weight for weight, length in sides if weight > 0.005 and length >= _SHORTEST_RULE)


def _stops(function: Any) -> Iterator[list[float]]:
    """The colours at the ends of a gradient's stretches."""
    if isinstance(function, Dictionary):
        yield from ([float(value) for value in function[end]] for end in ("/C0", "/C1") if end in function)
        for part in function.get("/Functions", ()):
            yield from _stops(part)


class MarkReader:
    """Surveys the pages of one file. A form or picture that many pages share is read once."""

    def __init__(self) -> None:
        self._forms: dict[object, PageMarks] = {}
        self._images: dict[tuple[int, int], Ink | None] = {}
        self._open: list[tuple[int, int]] = []

    def page(self, page: Any) -> PageMarks:
        marks = PageMarks()
        try:
            unit = float(page.obj.get("/UserUnit", 1))
            if "/Group" in page.obj:
                marks.not_pdfx.add("a transparency group on the page")
            self._follow(page, page.obj.get("/Resources", Dictionary()), _State((unit, 0, 0, unit)), marks)
        except MALFORMED:
            marks.damage.add("operators or resources that cannot be read")
        return marks

    def _follow(self, content: Any, resources: Any, state: _State, marks: PageMarks) -> None:
        saved, rectangles, text_matrix = [], [], _IDENTITY
        painted: set[tuple[_Paint, bool]] = set()
        fonts: set[str] = set()
        for step in parse_content_stream(content, _OPERATORS):
            operator = str(step.operator)
            if operator in _SHOWS:
                if state.render_mode not in (3, 7):
                    painted.add((state.stroke if state.render_mode in (1, 5) else state.fill, True))
                    marks.type_sizes.add(abs(state.type_size) * _scales(_times(text_matrix, state.matrix))[1])
            elif operator == "q":
                saved.append(state.values())
            elif operator == "Q":
                state = _State(*saved.pop()) if saved else state
            elif operator == "Tm":
                text_matrix = _times(step.operands, _IDENTITY)
            elif operator == "BT":
                text_matrix = _IDENTITY
            elif operator == "Tf":
                name, size = step.operands
                state.type_size = float(size)
                if str(name) not in fonts and self._font(resources["/Font"][name], marks):
                    fonts.add(str(name))
                elif str(name) not in fonts:
                    state.type_size = 0
            elif operator == "cm":
                state.matrix = _times(step.operands, state.matrix)
            elif operator == "re":
                rectangles.append(step.operands)
            elif operator in _FILLS or operator in _STROKES or operator == "n":
                if operator in _FILLS:
                    painted.add((state.fill, False))
                    if rectangles and operator not in _STROKES and ink_of(*state.fill[:2]).total:
                        marks.rules.update(_filled_rules(rectangles, operator == "f*", state.matrix))
                if operator in _STROKES:
                    painted.add((state.stroke, False))
                    marks.rules.add(state.line_width * min(_scales(state.matrix)))
                rectangles = []
            elif operator == "Do":
                self._object(resources["/XObject"][step.operands[0]], resources, state, marks)
            elif operator == "INLINE IMAGE":
                self._image(step, step.operands[0].obj, resources, state, marks)
            elif operator == "sh":
                self._shading(resources["/Shading"][step.operands[0]], resources, marks)
            else:
                self._set(operator, list(step.operands), resources, state, marks)
        for paint, is_text in painted:
            self._paint(paint, is_text, resources, marks)

    def _set(
        self, operator: str, operands: list[Any], resources: Any, state: _State, marks: PageMarks
    ) -> None:
        side, setting = "stroke" if operator.isupper() else "fill", operator.lower()
        if setting in _DEVICE_COLOURS:
            setattr(state, side, _Paint(_DEVICE_COLOURS[setting], tuple(map(float, operands))))
        elif setting == "cs":
            setattr(state, side, _Paint(read_space(operands[0], resources)))
        elif setting in ("sc", "scn"):
            pattern = str(operands.pop()) if isinstance(operands[-1], Name) else ""
            setattr(state, side, _Paint(getattr(state, side).space, tuple(map(float, operands)), pattern))
        elif operator == "w":
            state.line_width = float(operands[0])
        elif operator == "Tr":
            state.render_mode = int(operands[0])
        elif operator == "gs":
            self._parameters(resources["/ExtGState"][operands[0]], state, marks)

    def _parameters(self, parameters: Any, state: _State, marks: PageMarks) -> None:
        state.line_width = float(parameters.get("/LW", state.line_width))
        if (opacity := min(float(parameters.get(key, 1)) for key in ("/CA", "/ca"))) < 1:
            marks.transparency.add(f"{opacity:.0%} opacity")
        if isinstance(parameters.get("/SMask"), Dictionary):
            marks.transparency.add("a soft mask")
        blend = parameters.get("/BM", Name.Normal)
        if (blend := str(blend[0] if isinstance(blend, Array) else blend)) not in ("/Normal", "/Compatible"):
            marks.transparency.add(f"the blend mode {blend[1:]}")
        if "/TR" in parameters or parameters.get("/TR2", Name.Default) != Name.Default:
            marks.not_pdfx.add("a transfer function")

    def _font(self, font: Any, marks: PageMarks) -> bool:
        """Whether its size is in points, as that of a Type 3 font need not be."""
        if font.get("/Subtype") == Name.Type3:
            return bool(0.0004 < abs(float(font.FontMatrix[3])) < 0.0011)
        descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
        files = [descriptor.get(key) for key in ("/FontFile", "/FontFile2", "/FontFile3")]
        if not any(isinstance(file, Stream) for file in files):
            marks.loose_fonts.add(str(font.get("/BaseFont", "/unnamed"))[1:])
        elif files[2] is not None and files[2].get("/Subtype") == Name.OpenType:
            marks.not_pdfx.add("a font embedded as OpenType")
        return True

    def _paint(self, paint: _Paint, is_text: bool, resources: Any, marks: PageMarks) -> None:
        if paint.pattern:
            pattern = resources["/Pattern"][paint.pattern]
            if "/Shading" in pattern:
                self._shading(pattern.Shading, resources, marks)
            else:
                self._form(pattern, resources, _State(), marks)
        elif paint.space.kind != "pattern":
            ink = ink_of(paint.space, paint.values)
            marks.spaces.add(paint.space.kind)
            marks.inks.add(ink)
            if is_text:
                marks.text_inks.add(ink)
            if not ink.colour:
                marks.tints.add(ink.total)

    def _shading(self, shading: Any, resources: Any, marks: PageMarks) -> None:
        space = read_space(shading.ColorSpace, resources)
        marks.spaces.add(space.kind)
        marks.inks.update(ink_of(space, stop) for stop in _stops(shading.get("/Function")))

    def _object(self, thing: Any, resources: Any, state: _State, marks: PageMarks) -> None:
        if thing.get("/Subtype") == Name.Image:
            self._image(thing, thing, resources, state, marks)
        elif thing.get("/Subtype") == Name.Form:
            self._form(thing, resources, state, marks)
        else:
            marks.not_pdfx.add("embedded PostScript")

    def _form(self, form: Any, resources: Any, state: _State, marks: PageMarks) -> None:
        if form.objgen in self._open or len(self._open) > _DEEPEST:
            marks.damage.add("forms that paint each other without end")
            return
        inner = _State(*state.values())
        inner.matrix = _times(form.get("/Matrix", _IDENTITY), state.matrix)
        inner.fill, inner.stroke = (
            _Paint() if paint.pattern else paint for paint in (state.fill, state.stroke)
        )
        key = form.objgen, inner.values()
        if key not in self._forms:
            found = PageMarks()
            if "/Group" in form:
                found.transparency.add("a transparency group")
            if "/Ref" in form or "/OPI" in form:
                found.not_pdfx.add("a reference to another file")
            self._open.append(form.objgen)
            try:
                self._follow(form, form.get("/Resources", resources), inner, found)
            finally:
                self._open.pop()
            self._forms[key] = found
        marks.include(self._forms[key])

    def _image(self, image: Any, keys: Any, resources: Any, state: _State, marks: PageMarks) -> None:
        pixels = int(keys.Width), int(keys.Height)
        # One pixel stretched is a flat tint, which has no detail to lose.
        sides = zip(pixels, _scales(state.matrix), strict=True)
        marks.resolutions.update(72 * count / length for count, length in sides if length and count > 1)
        if "/SMask" in keys or keys.get("/SMaskInData", 0):
            marks.transparency.add("a picture with a soft mask")
        filters = keys.get("/Filter", Array())
        for name in map(str, filters if isinstance(filters, Array) else [filters]):
            if name in ("/LZWDecode", "/JPXDecode", "/JBIG2Decode"):
                marks.not_pdfx.add(f"a picture compressed with {name[1:-6]}")
        if keys.get("/BitsPerComponent", 8) > 8:
            marks.not_pdfx.add("a 16-bit picture")
        if keys.get("/ImageMask", False):
            self._paint(state.fill, False, resources, marks)
            return
        space = read_space(keys.get("/ColorSpace", Name.DeviceRGB), resources)
        marks.spaces.add(space.kind)
        if image is not keys or keys.objgen not in self._images:
            self._images[keys.objgen] = image_ink(image, space)
        if ink := self._images[keys.objgen]:
            marks.inks.add(ink)
        else:
            marks.unread_images.add(f"{pixels[0]} × {pixels[1]} pixels")
