"""A drawing as a small PNG: few inks, and edges that fall between pixels."""

from __future__ import annotations

import math
import struct
import zlib
from dataclasses import dataclass, replace
from io import BytesIO
from typing import cast

import numpy as np
import PIL.Image
from PIL.PngImagePlugin import putchunk

from builder.figures import Drawing
from builder.figures.boards import UNIT
from builder.figures.pixels import to_picture
from builder.figures.squares import SQUARE

_USUAL_COLOURS = 8192
_FLAT = 0.002
"""A colour with this share of the pixels is one of the drawing's own, and not the blur of an edge."""


@dataclass(frozen=True)
class PngQuality:
    """A square's width in pixels, the most inks, how far apart two blurred ones must be, and zlib's level."""

    square: int
    inks: int
    apart: int
    compression: int


FINE, COARSE = PngQuality(96, 64, 20, 6), PngQuality(64, 16, 40, 9)


def _on_pixels(drawing: Drawing, quality: PngQuality) -> tuple[Drawing, int]:
    """With its margins widened to whole pixels, a piece is the same dots on any square, and packs well."""
    scale = quality.square / SQUARE * drawing.unit / UNIT
    left, top = math.floor(drawing.left * scale), math.floor(drawing.top * scale)
    width = math.ceil((drawing.left + drawing.width) * scale) - left
    height = math.ceil((drawing.top + drawing.height) * scale) - top
    moved = replace(drawing, left=left / scale, top=top / scale)
    return replace(moved, width=width / scale, height=height / scale), width


def _palette(picture: PIL.Image.Image, quality: PngQuality) -> list[int]:
    """The commonest colours as they are, since Pillow's own choice would tint the squares."""
    pixels = picture.width * picture.height
    # Pillow's table is as large as the limit that it is given, so a modest one is tried first.
    found = picture.getcolors(_USUAL_COLOURS) or picture.getcolors(pixels)
    counts, ranked = zip(*sorted(cast("list[tuple[int, tuple[int, ...]]]", found), reverse=True), strict=True)
    colours, apart = np.array(ranked), np.where(np.array(counts) > _FLAT * pixels, 8, quality.apart)
    inks: list[int] = []
    while len(colours) and len(inks) < 3 * quality.inks:
        inks += colours[0].tolist()
        distinct = ((colours - colours[0]) ** 2).sum(axis=1) > apart**2
        colours, apart = colours[distinct], apart[distinct]
    return inks


def small_png(drawing: Drawing, quality: PngQuality) -> bytes:
    picture = to_picture(*_on_pixels(drawing, quality))
    palette, inks = PIL.Image.new("P", (1, 1)), _palette(picture, quality)
    palette.putpalette(inks)
    picture = picture.quantize(palette=palette, dither=PIL.Image.Dither.NONE)
    # Pillow's writer would filter rows of four bits, which makes a diagram a sixth larger.
    bits = 4 if len(inks) <= 3 * 16 else 8
    dots, step = picture.tobytes("raw", "P;4" if bits == 4 else "P"), math.ceil(picture.width * bits / 8)
    rows = b"".join(b"\0" + dots[start : start + step] for start in range(0, len(dots), step))
    file = BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">IIBBBBB", *picture.size, bits, 3, 0, 0, 0))
    putchunk(file, b"PLTE", bytes(inks))
    putchunk(file, b"IDAT", zlib.compress(rows, quality.compression))
    putchunk(file, b"IEND")
    return file.getvalue()
