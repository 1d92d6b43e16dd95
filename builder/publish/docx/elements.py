"""WordprocessingML for what python-docx has no class: fields, bookmarks, footnotes and borders."""

from __future__ import annotations

from typing import Any

from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement

Element = Any
"""One of lxml's, with the methods that python-docx gives to its kind."""


def element(tag: str, /, *children: Element, **attributes: str | int) -> Element:
    made = OxmlElement(f"w:{tag}", {qn(f"w:{key}"): str(value) for key, value in attributes.items()})
    made.extend(children)
    return made


def text_element(tag: str, text: str) -> Element:
    made = element(tag)
    made.text = text
    made.set(qn("xml:space"), "preserve")
    return made


def field_start(instruction: str) -> list[Element]:
    """The runs before what a field shows until Word works it out."""
    parts = (
        element("fldChar", fldCharType="begin"),
        text_element("instrText", f" {instruction} "),
        element("fldChar", fldCharType="separate"),
    )
    return [element("r", part) for part in parts]


def field_end() -> Element:
    return element("r", element("fldChar", fldCharType="end"))
