"""An author's pictures, and the damage in them that would be printed without a word."""

from __future__ import annotations

import re
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from builder.diagnostics import Fault
from builder.document import Image
from builder.files import inside

_SVG = "{http://www.w3.org/2000/svg}"
_NUMBER, _FLAG = r"[\s,]*+[-+]?+(?>\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?+", r"[\s,]*+[01]"
_ARGUMENTS = {"hv": _NUMBER, "mlt": _NUMBER * 2, "sq": _NUMBER * 4, "c": _NUMBER * 6}
_ARGUMENTS["a"] = _NUMBER * 3 + _FLAG * 2 + _NUMBER * 2
_COMMAND = "|".join(f"[{letters}](?:{arguments})++" for letters, arguments in _ARGUMENTS.items())
_PATH = rf"none|(?:[\s,]|z|{_COMMAND})*+"


def read_picture(root: Path, image: Image) -> tuple[bytes, str]:
    """An author's picture, and the ending that its contents call for: png, jpg or svg."""
    try:
        data = inside(root, image.path).read_bytes()
        ending = picture_ending(data, image.path)
    except Fault as fault:
        raise fault.at(image.span) from None
    except OSError:
        hint = "give its path from the top of the project"
        raise Fault("missing-image", f"the picture '{image.path}' cannot be read", hint, image.span) from None
    if not ending:
        message = f"'{image.path}' is not a whole PNG, JPEG or SVG picture"
        raise Fault("bad-image", message, "save it again in one of those formats", image.span)
    return data, ending


def picture_ending(data: bytes, name: str) -> str:
    """png, jpg or svg, or nothing for any other file. Raises `Fault` if the picture is damaged."""
    if data.startswith((b"\x89PNG", b"\xff\xd8")):
        if not _decodes(data):
            raise Fault("bad-image", f"the picture '{name}' is damaged", "save it again")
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


def _decodes(data: bytes) -> bool:
    import PIL.Image
    from PIL import ImageFile

    # Importing WeasyPrint makes Pillow accept a picture that is cut short.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with PIL.Image.open(BytesIO(data), formats=("PNG", "JPEG")) as picture:
            picture.load()
        return True
    except (OSError, SyntaxError, ValueError, PIL.Image.DecompressionBombError):
        return False
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient
