"""What the compositor is asked to set, and the pages that come back, before they have a place in the book."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from builder.document import BoardTheme
from builder.publish.pdf.part import Face, Figure
from builder.publish.pdf.syntax import Piece, Pieces


@dataclass(frozen=True, slots=True)
class Style:
    """What all the parts of a book share. `fonts` pairs each face with the hash of its file."""

    root: Path
    stylesheet: str
    fonts: tuple[tuple[Face, str], ...]
    language: str
    theme: BoardTheme


@dataclass(frozen=True, slots=True)
class Copy:
    """HTML to set on pages of `size` points. With the style, it decides every byte of its galley.

    `landmarks` are the anchors on which a problem may be blamed. `furniture` is neither tagged nor checked
    for overflow, and each of its pages becomes a form to stamp on the book's.
    """

    html: str
    size: tuple[float, float]
    figures: tuple[tuple[str, Figure], ...] = ()
    landmarks: tuple[str, ...] = ()
    settings: tuple[str, ...] = ("",)
    fit: int | None = None
    may_run_on: bool = False
    furniture: bool = False


class Problem(NamedTuple):
    code: str
    message: str
    hint: str
    landmark: str = ""


class Area(NamedTuple):
    """An anchor, or a link to `#anchor` or an address, in points from the top left of the type area.

    A link has the `tag` that owns it, and the words on it.
    """

    name: str
    x: float
    y: float
    width: float
    height: float
    tag: int = 0
    words: str = ""
    landmark: str = ""


class Bookmark(NamedTuple):
    level: int
    label: str
    y: float


class Leaf(NamedTuple):
    """One page. `content` is the key of its stream, and `resources` has that stream's entries by category."""

    content: str
    resources: dict[str, dict[str, str]]
    anchors: list[Area]
    links: list[Area]
    bookmarks: list[Bookmark]


class Tags(NamedTuple):
    """A galley's structure tree, as text that one call of `str.format` fits into any book.

    `objects` has a line for each of `size` elements, then one for each page's marked content. Its fields are
    the object numbers of the elements, the document, the pages and the links, then the final level of each
    of the `headings`. `roots` are the elements directly under the document.
    """

    objects: str
    size: int
    roots: list[int]
    headings: list[int]


@dataclass(slots=True)
class Galley:
    """`glyphs` has, by font, the text of each glyph used. `files` has the hash of each address read."""

    leaves: list[Leaf] = field(default_factory=list)
    tags: Tags = field(default_factory=lambda: Tags("", 0, [], []))
    pieces: Pieces = field(default_factory=Pieces)
    glyphs: dict[str, dict[str, str]] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def encode(self) -> bytes:
        """A line of JSON, then the streams. Problems are left out: such a galley is never kept."""
        pieces = [
            (key, head, None if data is None else len(data)) for key, (head, data) in self.pieces.items()
        ]
        line = json.dumps([self.leaves, self.tags, pieces, self.glyphs, self.files], separators=(",", ":"))
        return b"".join([line.encode(), b"\n", *(piece.data or b"" for piece in self.pieces.values())])

    @classmethod
    def decode(cls, stored: bytes) -> Galley:
        end = stored.index(b"\n") + 1
        leaves, tags, pieces, glyphs, files = json.loads(stored[:end])
        galley = cls(tags=Tags(*tags), glyphs=glyphs, files=files)
        for content, resources, anchors, links, bookmarks in leaves:
            areas = [Area(*area) for area in anchors], [Area(*area) for area in links]
            galley.leaves.append(Leaf(content, resources, *areas, [Bookmark(*mark) for mark in bookmarks]))
        for key, head, length in pieces:
            start, end = end, end + (length or 0)
            galley.pieces[key] = Piece(head, None if length is None else stored[start:end])
        return galley
