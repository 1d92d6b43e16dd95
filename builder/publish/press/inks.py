"""Turn the screen colours of pages that we laid out into a press's inks, and flatten their pictures."""

from __future__ import annotations

import io
import math
import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing
from typing import Any, Literal

import pikepdf
from pikepdf import Dictionary, Name
from PIL import Image, ImageChops

from builder.figures.drawing import number

Inks = Literal["grey", "cmyk", "rgb"]

# Our streams spell text in hexadecimal, so nothing inside a string can look like this.
_RGB = re.compile(rb"(?<!\S)([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)(?!\S)")
_SPACES = {"grey": Name.DeviceGray, "cmyk": Name.DeviceCMYK, "rgb": Name.DeviceRGB}
_MOST_INK = 2.36
"""Under the usual limit of 240%, with room for rounding."""
_FLATTENED_PPI, _CSS_PPI, _MOST_PIXELS = 600, 96, 40e6


def to_cmyk(red: float, green: float, blue: float) -> tuple[float, ...]:
    """By arithmetic, with no press profile. A grey takes black ink alone."""
    black = 1 - max(red, green, blue)
    colours = [(1 - black - channel) / (1 - black) if black < 1 else 0 for channel in (red, green, blue)]
    share = min(1, (_MOST_INK - black) / (sum(colours) or 1))
    return (*(colour * share for colour in colours), black)


def luminance(red: float, green: float, blue: float) -> float:
    return 0.299 * red + 0.587 * green + 0.114 * blue


def _recoloured(operators: bytes, inks: Inks, instead: Mapping[str, str]) -> bytes:
    def convert(found: re.Match[bytes]) -> bytes:
        channels = [float(value) for value in found.group(1, 2, 3)]
        if other := instead.get("#" + "".join(f"{round(255 * each):02x}" for each in channels)):
            channels = [each / 255 for each in bytes.fromhex(other[1:])]
        values, operator = ((luminance(*channels),), "g") if inks == "grey" else (to_cmyk(*channels), "k")
        operator = operator.upper() if found[4].isupper() else operator
        return " ".join([*(number(value, 3) for value in values), operator]).encode()

    return _RGB.sub(convert, operators)


def _in_inks(picture: Image.Image, inks: Inks) -> Image.Image:
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    if inks != "cmyk":
        return picture.convert("L" if inks == "grey" else "RGB")
    # All the grey goes to black, and some colour is put back under it for depth: at most 200% of ink.
    red, green, blue = picture.convert("RGB").split()
    lightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    black = ImageChops.invert(lightest)
    colours = [ImageChops.subtract(lightest, channel) for channel in (red, green, blue)]
    depth = [ImageChops.add(colour, ImageChops.multiply(colour, black)) for colour in colours]
    return Image.merge("CMYK", [*depth, black])


def _store(image: Any, picture: Image.Image, inks: Inks) -> None:
    image.write(zlib.compress(_in_inks(picture, inks).tobytes()), filter=Name.FlateDecode)
    for key in {"/SMask", "/Mask", "/Decode", "/DecodeParms", "/Interpolate"} & image.keys():
        del image[key]
    image.Subtype, image.ColorSpace, image.BitsPerComponent = Name.Image, _SPACES[inks], 8
    image.Width, image.Height = picture.size


def _objects(owner: Any) -> list[Any]:
    return list(owner.get("/Resources", {}).get("/XObject", Dictionary()).values())


def _needs_flattening(form: Any) -> bool:
    resources = form.get("/Resources", {})
    if "/Group" in form or "/Pattern" in resources or "/Shading" in resources:
        return True
    for state in resources.get("/ExtGState", Dictionary()).values():
        if min(state.get("/ca", 1), state.get("/CA", 1)) < 1 or "/SMask" in state or "/BM" in state:
            return True
    return any(_needs_flattening(inner) for inner in _objects(form) if inner.Subtype == Name.Form)


def _flatten(pdf: pikepdf.Pdf, form: Any, inks: Inks) -> None:
    """Replace an SVG picture that has gradients or transparency by its rendering on white."""
    import pypdfium2

    left, low, right, high = map(float, form.BBox)
    alone, file = pikepdf.new(), io.BytesIO()
    page = alone.add_blank_page()
    page.MediaBox = form.BBox.as_list()
    copy = alone.copy_foreign(form)
    page.Resources, page.Contents = copy.Resources, alone.make_stream(copy.read_bytes())
    alone.save(file)
    scale = min(_FLATTENED_PPI / _CSS_PPI, math.sqrt(_MOST_PIXELS / max((right - left) * (high - low), 1)))
    with closing(pypdfium2.PdfDocument(file.getvalue())) as rendered:
        image = pdf.make_stream(b"", Type=Name.XObject)
        _store(image, rendered[0].render(scale).to_pil(), inks)
    form.write(f"{right - left:f} 0 0 {high - low:f} {left:f} {low:f} cm /Picture Do".encode())
    form.Resources = Dictionary(XObject=Dictionary(Picture=image))
    if "/Group" in form:
        del form.Group


def _streams(pdf: pikepdf.Pdf, inks: Inks) -> Iterator[Any]:
    """Each content stream and picture once, flattening forms on the way."""
    waiting, seen = [], set()
    for page in pdf.pages:
        contents: Any = page.obj.Contents
        waiting += [*(contents if isinstance(contents, pikepdf.Array) else [contents]), *_objects(page.obj)]
    while waiting:
        if (stream := waiting.pop()).objgen in seen:
            continue
        seen.add(stream.objgen)
        if stream.get("/Subtype") == Name.Form and _needs_flattening(stream):
            _flatten(pdf, stream, inks)
        else:
            waiting += _objects(stream)
            yield stream


def convert_inks(pdf: pikepdf.Pdf, inks: Inks, instead: Mapping[str, str] | None = None) -> None:
    """`instead` replaces some colours first, each as `#rrggbb`.

    Transparency or a gradient that a stylesheet puts straight on a page stays, for preflight to find.
    """
    for stream in _streams(pdf, inks):
        if stream.get("/Subtype") == Name.Image:
            if "/SMask" in stream or stream.get("/ColorSpace") not in (Name.DeviceGray, _SPACES[inks]):
                _store(stream, pikepdf.PdfImage(stream).as_pil_image(), inks)
        elif inks != "rgb" and (b" rg" in (operators := stream.read_bytes()) or b" RG" in operators):
            stream.write(_recoloured(operators, inks, instead or {}))
