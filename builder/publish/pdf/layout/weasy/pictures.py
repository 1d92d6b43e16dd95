"""Figures and an author's pictures, as WeasyPrint's image objects."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from weasyprint.urls import URLFetcher, URLFetcherResponse

from builder.diagnostics import Fault
from builder.document import BoardTheme
from builder.figures import Drawing, draw, draw_qr, draw_sample
from builder.figures.drawing import Placed, Shape
from builder.figures.pdf import Form, to_form
from builder.inputs import Inputs
from builder.publish.pdf.layout.weasy.canvas import POINT, Canvas
from builder.publish.pdf.part import ArrowSample, Figure, QrCode
from builder.publish.pdf.syntax import PdfObjects, dictionary, numbers, reference
from builder.publish.pictures import picture_ending
from builder.publish.stylesheets import path_of, read_file

_ROOM = (-30000, -30000, 30000, 30000)
"""A box that clips no symbol."""


class Fetcher:
    """Reads `project:PATH` and `template:PATH`, and no other file. It keeps each refusal."""

    _fail_on_errors = False

    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self.refusals: list[Fault] = []

    def __call__(self, address: str) -> Any:
        if address.startswith("data:"):
            return URLFetcher(allowed_protocols=["data"])(address)
        try:
            if (path := path_of(address)) is None:
                hint = "copy the file into the project; nothing is fetched"
                raise Fault("outside-project", f"'{address[:200]}' is outside the project", hint)
            if (data := read_file(self._inputs, path)) is None:
                raise Fault("missing-image", f"there is no file '{path}'", "check its name and folder")
            # WeasyPrint copies a JPEG without decoding it, and skips a path that it cannot read.
            picture_ending(data, path)
        except Fault as fault:
            self.refusals.append(fault)
            raise
        # A picture is recognised by its content.
        kind = "text/css" if address.endswith(".css") else "application/octet-stream"
        return URLFetcherResponse(address, data, {"Content-Type": kind})


class FigureImage:
    """A board, chart or equation: one form, which shares its symbols with every other."""

    def __init__(self, figure: Figure, theme: BoardTheme) -> None:
        self._form = to_form(_sharing_letters(_drawing(figure, theme)))

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        width, height = self._form.width, self._form.height
        return width / POINT, height / POINT, width / height

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        canvas.transform(width / self._form.width, 0, 0, -height / self._form.height, 0, height)
        canvas.draw_form(_add_form(self._form, canvas.objects))


def _drawing(figure: Figure, theme: BoardTheme) -> Drawing:
    match figure:
        case ArrowSample(role):
            return draw_sample(role, theme)
        case QrCode(address):
            return draw_qr(address)
    return draw(figure, theme)


def _sharing_letters(drawing: Drawing) -> Drawing:
    """A letter spelt out in each of a book's boards would be a fifth of the file. With a box it is a form."""
    items = list(drawing.items)
    for at, item in enumerate(items):
        if (
            isinstance(item, Placed)
            and not item.symbol.box
            and all(isinstance(i, Shape) for i in item.symbol.items)
        ):
            # A name of its own, since the same letter may also be spelt out inside another symbol.
            items[at] = replace(item, symbol=replace(item.symbol, name=f"_{item.symbol.name}", box=_ROOM))
    return replace(drawing, items=tuple(items))


def _add_form(form: Form, objects: PdfObjects) -> str:
    symbols = {name: reference(_add_form(form.symbols[name], objects)) for name in sorted(form.symbols)}
    resources = f"/XObject{dictionary(symbols)}" if symbols else ""
    head = f"/Type/XObject/Subtype/Form/BBox[{numbers(*form.box)}]/Resources<<{resources}>>"
    return objects.add_stream(head, form.operators)


class FramedSvg:
    """An SVG picture in a form of its own, so that its gradients move with the type area."""

    def __init__(self, image: Any) -> None:
        self._image = image
        self.get_intrinsic_size = image.get_intrinsic_size

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        form = canvas.add_group(0, 0, width, height)
        del form.extra["Group"]
        self._image.draw(form, width, height, style)
        canvas.draw_x_object(form.id)
