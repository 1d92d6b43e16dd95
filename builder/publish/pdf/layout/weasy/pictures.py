"""Figures and an author's pictures, as WeasyPrint's image objects."""

from __future__ import annotations

from typing import Any

from weasyprint.urls import URLFetcher, URLFetcherResponse

from builder.diagnostics import Fault
from builder.inputs import Inputs
from builder.publish.pdf.layout.figures import place_of
from builder.publish.pdf.layout.weasy.canvas import POINT, Canvas
from builder.publish.pictures import picture_ending
from builder.publish.stylesheets import path_of, read_file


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
    """The place of a board, chart or equation."""

    def __init__(self, name: str, width: float, height: float) -> None:
        self._name, self._width, self._height = name, width, height

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        return self._width / POINT, self._height / POINT, self._width / self._height

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        canvas.transform(width / self._width, 0, 0, -height / self._height, 0, height)
        canvas.draw_form(place_of(self._name))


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
