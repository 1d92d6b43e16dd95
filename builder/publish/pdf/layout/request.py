"""A request to lay out a part, and the pages that come back, before they have a place in the book."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.document import BoardTheme
from builder.inputs import Reads
from builder.publish.fonts import FontFile
from builder.publish.pdf.part import Figure, Fills
from builder.publish.pdf.syntax import PdfObject, PdfObjects, digest


@dataclass(frozen=True, slots=True)
class BookStyle:
    """What all the parts of a book share. `fonts` pairs each face with the hash of its file."""

    stylesheet: str
    fonts: tuple[tuple[FontFile, str], ...]
    language: str
    theme: BoardTheme

    @property
    def layout_key(self) -> str:
        """Of all that decides where text falls, which the theme of the figures does not."""
        fonts = [(face.family, face.weight, face.italic, file) for face, file in self.fonts]
        return digest(repr((self.stylesheet, fonts, self.language)).encode())


class LayoutProblem(NamedTuple):
    code: str
    message: str
    hint: str
    landmark: str = ""


FigureSize = tuple[float, float] | LayoutProblem
"""A figure's natural width and height in points, or why it cannot be drawn."""


@dataclass(frozen=True, slots=True)
class LayoutRequest:
    """HTML to lay out on pages of `size` points. With the style, it decides every byte of the result.

    `landmarks` are the anchors on which a problem may be blamed. `stamps` are neither tagged nor checked
    for overflow: each page becomes a form to draw on the book's. WeasyPrint is given the `sizes` of the
    `figures` in their place.
    """

    html: str
    size: tuple[float, float]
    figures: tuple[tuple[str, Figure], ...] = ()
    landmarks: tuple[str, ...] = ()
    settings: tuple[str, ...] = ("",)
    fit: int | None = None
    may_run_on: bool = False
    fills: Fills = ""
    stamps: bool = False
    sizes: tuple[tuple[str, FigureSize], ...] = ()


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


class PageContent(NamedTuple):
    """One page. `stream` is the key of its operators, and `resources` has their entries by category."""

    stream: str
    resources: dict[str, dict[str, str]]
    anchors: list[Area]
    links: list[Area]
    bookmarks: list[Bookmark]


class Tags(NamedTuple):
    """A part's structure tree, as text that one call of `str.format` fits into any book.

    `objects` has a line for each of `size` elements, then one for each page's marked content. Its fields are
    the object numbers of the elements, the document, the pages and the links, then the final level of each
    of the `headings`. `roots` are the elements directly under the document, and `notes` the footnotes by id.
    """

    objects: str
    size: int
    roots: list[int]
    headings: list[int]
    notes: dict[str, int]


@dataclass(slots=True)
class LaidOutPart:
    """`glyphs` has, by font, the text of each glyph used. `files` are the project's files that were read."""

    pages: list[PageContent] = field(default_factory=list)
    tags: Tags = field(default_factory=lambda: Tags("", 0, [], [], {}))
    objects: PdfObjects = field(default_factory=PdfObjects)
    glyphs: dict[str, dict[str, str]] = field(default_factory=dict)
    files: Reads = field(default_factory=dict)
    problems: list[LayoutProblem] = field(default_factory=list)

    def encode(self) -> bytes:
        """A line of JSON, then the streams. Problems are left out: such a part is never kept."""
        objects = [
            (key, head, None if data is None else len(data)) for key, (head, data) in self.objects.items()
        ]
        line = json.dumps([self.pages, self.tags, objects, self.glyphs, self.files], separators=(",", ":"))
        return b"".join([line.encode(), b"\n", *(object.data or b"" for object in self.objects.values())])

    @classmethod
    def decode(cls, stored: bytes) -> LaidOutPart:
        end = stored.index(b"\n") + 1
        pages, tags, objects, glyphs, files = json.loads(stored[:end])
        part = cls(tags=Tags(*tags), glyphs=glyphs, files=files)
        for stream, resources, anchors, links, bookmarks in pages:
            areas = [Area(*area) for area in anchors], [Area(*area) for area in links]
            part.pages.append(PageContent(stream, resources, *areas, [Bookmark(*mark) for mark in bookmarks]))
        for key, head, length in objects:
            start, end = end, end + (length or 0)
            part.objects[key] = PdfObject(head, None if length is None else stored[start:end])
        return part
