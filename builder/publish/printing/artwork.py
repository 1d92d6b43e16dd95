"""An author's own picture for the cover: the whole wrap, or the front alone."""

from __future__ import annotations

import io
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pikepdf
from PIL import Image, ImageOps

from builder.diagnostics import Fault
from builder.document import Book
from builder.files import inside
from builder.publish.printing.setting import as_form, paint

_MOST_CROPPED = 0.06
"""Enough for one picture to serve every printer's spine."""


@dataclass(frozen=True, slots=True)
class Artwork:
    """`pdf` is the file's content if it is a PDF, and empty if it is a picture."""

    path: str
    wraps: bool
    pdf: bytes


def _shape(data: bytes) -> float:
    """Width over height."""
    if data.startswith(b"%PDF"):
        with pikepdf.open(io.BytesIO(data)) as pdf:
            left, low, right, high = map(float, pdf.pages[0].mediabox)
            return abs((right - left) / (high - low)) ** (
                -1 if pdf.pages[0].obj.get("/Rotate") in (90, 270) else 1
            )
    with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as picture:
        width, height = ImageOps.exif_transpose(picture).size
        return width / height


def read_artwork(book: Book, root: Path, wrap: tuple[float, float], front: tuple[float, float]) -> Artwork:
    """`wrap` and `front` are the sizes that it may fill, in inches with bleed."""
    name = book.cover.artwork
    try:
        data = inside(root, name).read_bytes()
        shape = _shape(data)
    except (
        OSError,
        ValueError,
        LookupError,
        ArithmeticError,
        pikepdf.PdfError,
        pikepdf.PasswordError,
        Image.DecompressionBombError,
    ):
        message = f"the cover's artwork '{name}' is missing, or is not a sound PNG, JPEG or PDF"
        raise Fault(
            "bad-artwork", message, "give its path in the project, such as art/cover.png", book.span
        ) from None
    for wraps, (width, height) in ((True, wrap), (False, front)):
        if abs(shape * height / width - 1) <= _MOST_CROPPED:
            return Artwork(name, wraps, data if data.startswith(b"%PDF") else b"")
    sizes = [f"{w:.3f} × {h:.3f} in ({w * 300:.0f} × {h * 300:.0f} pixels)" for w, h in (wrap, front)]
    message = f"the cover's artwork '{name}' is {shape:.2f} times as wide as high, and would be badly cropped"
    raise Fault(
        "artwork-shape",
        message,
        f"make it {sizes[0]} for the whole cover, or {sizes[1]} for the front",
        book.span,
    )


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
