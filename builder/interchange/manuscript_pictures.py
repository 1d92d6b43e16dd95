"""A manuscript's pictures, as Markdown has them and as the HTML that pandoc writes for a Word file's."""

from __future__ import annotations

import html
import re
from dataclasses import dataclass

PICTURE = (
    r"!\[(?P<alt>[^\]]*)\]\((?P<address>(?:<[^<>\n]*>)?[^()]*)\)(?: ?\{(?P<size>[^{}=]*=[^{}]*)\})?"
    r"|(?:<figure\b[^<>]*>\s*)?<img\s(?P<attributes>[^<>]*)>"
    r"(?:\s*<figcaption\b[^<>]*>(?P<caption>(?s:.{0,2000}?))</figcaption>)?(?:\s*</figure>)?"
)
_ADDRESS = re.compile(r"""(?s)<?(.*?)>?(\s(?:"(?:\\.|[^"\\])*"|'[^']*'))?""")
_ATTRIBUTE = re.compile(r"""\b([a-z-]+)=(["'])(.*?)\2""", re.DOTALL)
_WIDTH = re.compile(r"""(?i)(?<![\w-])width\s*[=:]\s*["']?([0-9.,]*) ?([a-z%]*)(?![\w=])""")
_PIXELS_TO_THE_INCH = 96


@dataclass(frozen=True)
class TypedPicture:
    """`caption` is in Markdown's quotes, after a space. `width` is such as `width=2in`, and is unchecked."""

    path: str
    alt: str
    caption: str
    width: str


def typed_picture(found: re.Match[str]) -> TypedPicture:
    """`found` has matched `PICTURE`."""
    if found["attributes"] is None:
        address = _ADDRESS.fullmatch(found["address"].strip())
        assert address
        return TypedPicture(address[1].strip(), found["alt"], address[2] or "", _width(found["size"] or ""))
    values = {name: html.unescape(value) for name, _, value in _ATTRIBUTE.findall(found["attributes"])}
    caption = html.unescape(re.sub(r"<[^<>]*>", "", found["caption"] or "")) or values.get("title", "")
    caption = _one_line(caption, r'["\\]')
    return TypedPicture(
        values.get("src", ""),
        _one_line(values.get("alt", ""), r"[\[\]\\]"),
        f' "{caption}"' if caption else "",
        _width(values.get("style", "")) or _width(f"width={values['width']}" if "width" in values else ""),
    )


def _one_line(text: str, marks: str) -> str:
    return re.sub(marks, r"\\\g<0>", " ".join(text.split()))


def _width(attributes: str) -> str:
    if not (found := _WIDTH.search(attributes)):
        return ""
    if found[1].isdecimal() and len(found[1]) < 6 and found[2] in ("", "px"):
        return f"width={int(found[1]) / _PIXELS_TO_THE_INCH:.3f}in"
    return f"width={found[1]}{found[2]}"
