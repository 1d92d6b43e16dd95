"""PDF's syntax, as ASCII text, and objects that are known by their content instead of a number."""

from __future__ import annotations

import hashlib
import re
import zlib
from functools import lru_cache
from typing import NamedTuple

REFERENCE = re.compile(r"\{(\w+)\}")


class PdfObject(NamedTuple):
    """A PDF object. In `head`, `{KEY}` refers to another object or to a font.

    A stream has `data`, and its `head` is its dictionary's entries without brackets or length.
    """

    head: str
    data: bytes | None = None


class PdfObjects(dict[str, PdfObject]):
    """PdfObjects by the hash of their content, so that equal ones are stored once."""

    def add(self, head: str, data: bytes | None = None) -> str:
        """The object's key."""
        key = digest(head.encode() + b"\0" + (data or b""))
        self[key] = PdfObject(head, data)
        return key

    def add_stream(self, head: str, data: bytes) -> str:
        return self.add(f"{head}/Filter/FlateDecode", _deflate(data))


@lru_cache(maxsize=256)
def _deflate(data: bytes) -> bytes:
    """Every part has the same chessmen and letters."""
    return zlib.compress(data, 9)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def reference(key: str) -> str:
    return f"{{{key}}}"


def number(value: float) -> str:
    text = f"{value:.4f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(*values: float) -> str:
    return " ".join(map(number, values))


def string(text: str) -> str:
    """Always in hexadecimal, so that no author's text can be read as syntax or as a reference."""
    plain = text.isascii() and text.isprintable()
    return f"<{text.encode().hex()}>" if plain else f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def dictionary(entries: dict[str, str]) -> str:
    return "<<" + "".join(f"/{name} {value}" for name, value in entries.items()) + ">>"
