"""An author's pictures, and the damage in them that would be printed without a word."""

from __future__ import annotations

import re
import warnings
from io import BytesIO
from xml.etree import ElementTree

from builder.diagnostics import Fault
from builder.document import Image
from builder.inputs import Inputs

MAX_PIXELS = 178_956_970
"""Pillow opens no larger picture."""
_SVG = "{http://www.w3.org/2000/svg}"
_NUMBER, _FLAG = r"[\s,]*+[-+]?+(?>\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?+", r"[\s,]*+[01]"
_ARGUMENTS = {"hv": _NUMBER, "mlt": _NUMBER * 2, "sq": _NUMBER * 4, "c": _NUMBER * 6}
_ARGUMENTS["a"] = _NUMBER * 3 + _FLAG * 2 + _NUMBER * 2
_COMMAND = "|".join(f"[{letters}](?:{arguments})++" for letters, arguments in _ARGUMENTS.items())
_PATH = rf"none|(?:[\s,]|z|{_COMMAND})*+"


def read_picture(inputs: Inputs, image: Image) -> tuple[bytes, str]:
    """An author's picture, and the ending that its contents call for: png, jpg or svg."""
    try:
        if (data := inputs.find(image.path)) is None:
            hint = "give its path from the top of the project"
            raise Fault("missing-image", f"the picture '{image.path}' cannot be read", hint)
        ending = picture_ending(data, image.path)
    except Fault as fault:
        raise fault.at(image.span) from None
    if not ending:
        message = f"'{image.path}' is not a whole PNG, JPEG or SVG picture"
        raise Fault("bad-image", message, "save it again in one of those formats", image.span)
    return data, ending


def picture_ending(data: bytes, name: str) -> str:
    """png, jpg or svg, or nothing for any other file. Raises `Fault` if the picture is damaged."""
    if data.startswith((b"\x89PNG", b"\xff\xd8")):
        _check_pixels(data, name)
        return "png" if data.startswith(b"\x89PNG") else "jpg"
    try:
        svg = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        return ""
    if svg.tag != f"{_SVG}svg":
        return ""
    # Browsers and WeasyPrint stop drawing a path at its first mistake.
    for path in svg.iter(f"{_SVG}path"):
        if not re.fullmatch(_PATH, outline := path.get("d", ""), re.IGNORECASE):
            message = f"the picture '{name}' has a malformed path, which begins {outline[:40]!r}"
            raise Fault("bad-image", message, "mend its `d` attribute, or save the picture again")
    return "svg"


def _check_pixels(data: bytes, name: str) -> None:
    import PIL.Image
    from PIL import ImageFile, JpegImagePlugin, PngImagePlugin

    # Pillow warns from half of the size that it refuses, and WeasyPrint opens the picture again.
    warnings.filterwarnings("ignore", category=PIL.Image.DecompressionBombWarning)
    # Importing WeasyPrint makes Pillow accept a picture that is cut short.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    reader = PngImagePlugin.PngImageFile if data.startswith(b"\x89PNG") else JpegImagePlugin.JpegImageFile
    try:
        with reader(BytesIO(data)) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                size = f"{picture.width:,} × {picture.height:,} pixels"
                message = f"the picture '{name}' is {size}, and the most is {MAX_PIXELS // 10**6} million"
                raise Fault("too-large", message, "scale it down: 300 pixels an inch is enough for print")
            picture.load()
    except (OSError, SyntaxError, ValueError):
        raise Fault("bad-image", f"the picture '{name}' is damaged", "save it again") from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def inert_svg(data: bytes, name: str) -> bytes:
    """A sound SVG without anything that runs or navigates, as it could if a reader opened it by itself."""
    svg = ElementTree.fromstring(data)
    for element in svg.iter():
        element[:] = [child for child in element if _only_draws(child)]
        element.tag = element.tag.removeprefix(_SVG)
        element.attrib = {key: value for key, value in element.items() if _is_inert(element.tag, key, value)}
    svg.set("xmlns", _SVG[1:-1])
    try:
        return bytes(ElementTree.tostring(svg, "utf-8"))
    except RecursionError:
        raise Fault("too-deep", f"the picture '{name}' is nested too deep", "ungroup its shapes") from None


def _only_draws(element: ElementTree.Element) -> bool:
    active = element.tag.removeprefix(_SVG).lower() in ("script", "foreignobject", "handler", "listener")
    # An animation can set a link or a handler.
    sets_attribute = not _is_inert("", element.get("attributeName", "").strip(), "")
    return element.tag.startswith(_SVG) and not active and not sets_attribute


def _is_inert(tag: str, attribute: str, value: str) -> bool:
    name = re.split("[}:]", attribute)[-1].lower()
    if name in ("href", "src", "base"):
        return value.strip().startswith(("#", "data:") if tag in ("image", "feImage") else "#")
    return not name.startswith("on")
