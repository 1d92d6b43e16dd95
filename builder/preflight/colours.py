"""What ink a colour or a picture in a PDF asks for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pikepdf import Array, Name, PdfImage, Stream

_DEVICE = {
    "/DeviceGray": ("grey", 1), "/G": ("grey", 1), "/DeviceRGB": ("rgb", 3), "/RGB": ("rgb", 3),
    "/DeviceCMYK": ("cmyk", 4), "/CMYK": ("cmyk", 4), "/CalGray": ("icc", 1), "/CalRGB": ("icc", 3),
    "/Lab": ("icc", 0), "/Pattern": ("pattern", 0),
}  # fmt: skip
_PROCESS = ("/Cyan", "/Magenta", "/Yellow", "/Black")


@dataclass(frozen=True, slots=True)
class Space:
    """`kind` is grey, rgb, cmyk, icc, spot, registration or pattern.

    Values are read as 1 (grey), 3 (RGB) or 4 (CMYK) `channels`, or not at all if that is 0. `inks` names
    the inks of a separation, and `palette` holds the colours of an indexed space.
    """

    kind: str
    channels: int
    inks: tuple[str, ...] = ()
    palette: bytes = b""


GREY, RGB, CMYK = Space("grey", 1), Space("rgb", 3), Space("cmyk", 4)


@dataclass(frozen=True, slots=True)
class Ink:
    """`total` is the coverage of all inks, in per cent. `colour` describes it, unless it is a grey."""

    total: float
    colour: str = ""


def read_space(space: Any, resources: Any) -> Space:
    if isinstance(space, Name) and str(space) not in _DEVICE:
        space = resources["/ColorSpace"][space]
    family = str(space[0] if isinstance(space, Array) else space)
    if family == "/ICCBased":
        return Space("icc", int(space[1]["/N"]))
    if family in ("/Indexed", "/I"):
        base, table = read_space(space[1], resources), space[3]
        return Space(base.kind, base.channels, base.inks, bytes(table))
    if family in ("/Separation", "/DeviceN"):
        inks = tuple(map(str, space[1] if family == "/DeviceN" else [space[1]]))
        if "/All" in inks:
            return Space("registration", 0)
        return Space("cmyk", 4, inks) if set(inks) <= {*_PROCESS, "/None"} else Space("spot", 0, inks)
    return Space(*_DEVICE[family])


def ink_of(space: Space, values: Sequence[float]) -> Ink:
    """With no values, the space's first colour, which is black."""
    if space.palette:
        size = len(space.inks) or space.channels
        start = int(values[0]) * size if values else 0
        values = [value / 255 for value in space.palette[start : start + size]]
    if space.kind == "spot":
        return Ink(100, "the spot colour " + ", ".join(ink[1:] for ink in space.inks))
    if space.inks:
        tints = dict(zip(space.inks, values or [1] * len(space.inks), strict=False))
        values = [tints.get(ink, 0) for ink in _PROCESS]
    if not values or len(values) != space.channels:
        return Ink(100)
    spelt = " ".join(f"{100 * value:.0f}" for value in values)
    if space.channels == 4:
        return Ink(100 * sum(values), f"CMYK {spelt}" if max(values[:3]) > 0.004 else "")
    return Ink(100 * (1 - min(values)), f"RGB {spelt}" if max(values) - min(values) > 0.01 else "")


def image_ink(image: Any, space: Space) -> Ink | None:
    """The heaviest ink in a picture, or None if its data cannot be decoded here."""
    if space.channels == 1 or space.kind in ("spot", "registration"):
        return ink_of(Space(space.kind, space.channels, space.inks), ())
    import numpy

    try:
        stored = isinstance(image, Stream)
        picture = PdfImage(image).as_pil_image(apply_mask=False) if stored else image.iimage.as_pil_image()
        pixels = numpy.asarray(picture.convert("CMYK" if space.channels == 4 else "RGB"))
    except Exception:  # Each decoder has errors of its own.
        return None
    # JPEG leaves a few levels of noise in a grey.
    if space.channels == 4:
        total = float(pixels.sum(axis=2, dtype=numpy.uint16).max()) / 2.55
        return Ink(total, "a CMYK picture" if pixels[..., :3].max() > 4 else "")
    return Ink(100, "a colour picture" if numpy.ptp(pixels, axis=2).max() > 8 else "")
