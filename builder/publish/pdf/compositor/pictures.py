"""Figures and an author's pictures, as WeasyPrint's image objects."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from weasyprint.urls import URLFetcher, URLFetcherResponse

from builder.diagnostics import Fault
from builder.document import BoardTheme
from builder.figures import Drawing, draw, draw_qr, draw_sample
from builder.figures.drawing import Placed, Shape
from builder.figures.pdf import Form, to_form
from builder.publish.pdf.addresses import read_address
from builder.publish.pdf.compositor.canvas import POINT, Canvas
from builder.publish.pdf.part import ArrowSample, Figure, QrCode
from builder.publish.pdf.syntax import Pieces, dictionary, digest, numbers, reference
from builder.publish.pictures import picture_ending

_ROOM = (-30000, -30000, 30000, 30000)
"""A box that clips no symbol."""


class Fetcher:
    """Reads the project and the templates. It keeps the hash of each file read, and each refusal."""

    _fail_on_errors = False

    def __init__(self, root: Path) -> None:
        self._root = root
        self.files: dict[str, str] = {}
        self.refusals: list[Fault] = []

    def __call__(self, address: str) -> Any:
        if address.startswith("data:"):
            return URLFetcher(allowed_protocols=["data"])(address)
        try:
            data = read_address(self._root, address)
            # WeasyPrint copies a JPEG without decoding it, and skips a path that it cannot read.
            picture_ending(data, unquote(address.partition(":")[2]))
        except Fault as fault:
            self.refusals.append(fault)
            raise
        self.files[address] = digest(data)
        # A picture is recognised by its content.
        kind = "text/css" if address.endswith(".css") else "application/octet-stream"
        return URLFetcherResponse(address, data, {"Content-Type": kind})


class Drawn:
    """A board, chart or equation: one form, which shares its symbols with every other."""

    def __init__(self, figure: Figure, theme: BoardTheme) -> None:
        self._form = to_form(_sharing_letters(_drawing(figure, theme)))

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        width, height = self._form.width, self._form.height
        return width / POINT, height / POINT, width / height

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        canvas.transform(width / self._form.width, 0, 0, -height / self._form.height, 0, height)
        canvas.draw_form(_add_form(self._form, canvas.pieces))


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


def _add_form(form: Form, pieces: Pieces) -> str:
    symbols = {name: reference(_add_form(form.symbols[name], pieces)) for name in sorted(form.symbols)}
    resources = f"/XObject{dictionary(symbols)}" if symbols else ""
    head = f"/Type/XObject/Subtype/Form/BBox[{numbers(*form.box)}]/Resources<<{resources}>>"
    return pieces.add_stream(head, form.operators)


class Framed:
    """An SVG picture in a form of its own, so that its gradients move with the type area."""

    def __init__(self, image: Any) -> None:
        self._image = image
        self.get_intrinsic_size = image.get_intrinsic_size

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        form = canvas.add_group(0, 0, width, height)
        del form.extra["Group"]
        self._image.draw(form, width, height, style)
        canvas.draw_x_object(form.id)
