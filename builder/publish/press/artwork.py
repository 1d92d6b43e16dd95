"""An author's own picture for the cover: the whole wrap, or the front alone."""

from __future__ import annotations

import io
from dataclasses import dataclass
from typing import Any

import pikepdf
from PIL import Image, ImageOps

from builder.diagnostics import Fault, Span
from builder.document import Book
from builder.inputs import Inputs
from builder.publish.pictures import picture_ending
from builder.publish.press.sheets import as_form, paint

_MOST_CROPPED = 0.06
"""Enough for one picture to serve every printer's spine."""
_UNREADABLE = (
    Fault, OSError, ValueError, LookupError, ArithmeticError, pikepdf.PdfError, pikepdf.PasswordError,
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Artwork:
    """`shape` is width over height. `pdf` is the file's content if it is a PDF, and empty for a picture."""

    path: str
    shape: float
    wraps: bool
    pdf: bytes

    def check_fit(self, width: float, height: float, span: Span) -> None:
        """The size that it must fill, in inches with bleed."""
        if abs(self.shape * height / width - 1) > _MOST_CROPPED:
            part = "the whole cover" if self.wraps else "the front"
            message = f"the artwork '{self.path}' has the wrong shape for {part}, and would be badly cropped"
            hint = f"make it {width:.3f} × {height:.3f} in, or {width * 300:.0f} × {height * 300:.0f} pixels"
            raise Fault("artwork-shape", message, hint, span)


def _shape(data: bytes) -> float:
    if data.startswith(b"%PDF"):
        with pikepdf.open(io.BytesIO(data)) as pdf:
            box, turned = (
                pikepdf.Rectangle(pdf.pages[0].mediabox),
                pdf.pages[0].obj.get("/Rotate") in (90, 270),
            )
            return abs(box.height / box.width if turned else box.width / box.height)
    with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as picture:
        width, height = ImageOps.exif_transpose(picture).size
        return width / height


def read_artwork(book: Book, inputs: Inputs) -> Artwork | None:
    """A picture nearer in shape to two pages than to one is for the whole wrap."""
    if not (name := book.cover.artwork):
        return None
    try:
        data = inputs.find(name) or b""
        picture_ending(data, name)
        shape = _shape(data)
    except _UNREADABLE as error:
        if isinstance(error, Fault) and error.code != "bad-image":
            raise error.at(book.span) from None
        message = f"the cover's artwork '{name}' is missing, or is not a sound PNG, JPEG or PDF"
        hint = "give its path in the project, such as art/cover.png"
        raise Fault("bad-artwork", message, hint, book.span) from None
    width, height = book.design.trim
    return Artwork(name, shape, shape > 1.5 * width / height, data if data.startswith(b"%PDF") else b"")


def place_pdf(pdf: pikepdf.Pdf, artwork: pikepdf.Pdf, left: float, width: float, height: float) -> None:
    """Fill the sheet from `left` with the first page, centred and cropped. Its colours stay as they are."""
    source = artwork.pages[0]
    source.TrimBox = source.CropBox = source.mediabox
    form: Any = as_form(source, pdf)
    box = pikepdf.Matrix(form.get("/Matrix", pikepdf.Matrix())).transform(pikepdf.Rectangle(form.BBox))
    scale = max(width / box.width, height / box.height)
    x, y = (width - scale * (box.llx + box.urx)) / 2, (height - scale * (box.lly + box.ury)) / 2
    cropped = pdf.make_stream(
        f"{scale:f} 0 0 {scale:f} {x:f} {y:f} cm /Artwork Do".encode(),
        Subtype=pikepdf.Name.Form,
        BBox=[0, 0, width, height],
        Resources={"/XObject": {"/Artwork": form}},
    )
    paint(pdf, pdf.pages[0], cropped, left, 0)
