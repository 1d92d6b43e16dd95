"""What `plan` hands to `layout`.

`plan_book` runs on every build, so it must be quick, and must not import
WeasyPrint, fontTools or ziamath.

Each part is laid out alone, on a page the size of the type area, and moved into place afterwards. It
cannot know its side, page number or gutter, so `@page`, `:left`, `:right`, `counter(page)` and
`target-counter()` have no use, and whatever leaves the type area is an error.

In a part's HTML:

- `id="x"` is an anchor, unique in the book, and `<a href="#x">` leads to it from any part.
- `<span data-folio="x">00</span>` is given the number of the page that has the anchor `x`.
- `<img src="figure:KEY" alt="…">` draws `Part.figures[KEY]`, at its natural size unless CSS gives another.
- `<img src="project:PATH" alt="…">` is an author's picture and `template:PATH` a file under templates/;
  `project_url` spells the first. Both work in CSS `url()`. No other address is read.
- `font-family` names the `FontFile.family` of a `LayoutPlan.faces` entry. There is no `@font-face`.
- Bookmarks follow CSS `bookmark-level` and `bookmark-label`, by default h1 to h6.
- `data-digits=""`, as the last attribute of a cell that holds only a number, lets its digits change
  without a new layout.
- An element with `role="doc-footnote"` and `float: footnote` is tagged as a note, and needs an `id`.
- Tags follow the elements. `aria-hidden="true"` and `alt=""` mark decoration.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import unescape
from typing import Literal
from urllib.parse import quote

from builder.diagnostics import Span
from builder.document import Board, Chart, Equation
from builder.publish.fonts import FontFile


@dataclass(frozen=True, slots=True)
class ArrowSample:
    """An arrow of this role, for a legend."""

    role: str


@dataclass(frozen=True, slots=True)
class QrCode:
    address: str


Figure = Board | Chart | Equation | ArrowSample | QrCode
"""Drawn only when their part has to be laid out."""

_FOLIO = re.compile(r'(<span data-folio="([^"]*)">)[^<]*')

Fills = Literal["", "inner", "all"]

Folios = Mapping[str, str]
"""The printed page number of each anchor, such as `xii` or `37`, in the order of the book."""


@dataclass(frozen=True, slots=True)
class Geometry:
    """The trimmed page and its margins, in points. Heads and folios stand in the top and bottom margins."""

    width: float
    height: float
    top: float
    bottom: float
    inner: float
    outer: float

    @property
    def type_width(self) -> float:
        return self.width - self.inner - self.outer

    @property
    def type_height(self) -> float:
        return self.height - self.top - self.bottom


@dataclass(frozen=True, slots=True)
class Part:
    """A run of pages that starts on a new page. The smaller the parts, the less an edit lays out again.

    `html` is the content of `<body>`. Contents and indexes give a function of the folios, which is called
    until they are stable; an anchor that has no page yet reads as `0`.

    A fault is blamed on the entry of `sources` for the nearest anchor at or before it, else on `span`.
    An element with `data-source="KEY"` has the faults inside it blamed on that entry.

    `start` is the next page, the next recto, or the first page of a later spread than the one on which the
    previous part ends. Blank pages fill the gap. Roman and arabic folios each count from 1, and arabic ones
    begin on a recto.

    `heads` are plain text for the verso and the recto. The first page of an `opener` has no head, and a
    `bare` part has neither heads nor printed folios. The bookmarks of a `nested` one stand a level deeper.

    `settings` are values for the class of `<html>`, tried in order until nothing overflows and the part
    takes at most `fit` pages. If the last is still too long that is an error, unless the part `may_run_on`,
    when the first setting without overflow is used.

    A part that `fills` its `inner` pages, or `all` of them, also passes over a setting that leaves a large
    blank there, and takes the one with the least if all do. Its blocks then move apart to use up the rest.
    """

    html: str | Callable[[Folios], str]
    span: Span
    figures: Mapping[str, Figure] = field(default_factory=dict)
    sources: Mapping[str, Span] = field(default_factory=dict)
    start: Literal["page", "recto", "spread"] = "page"
    folios: Literal["arabic", "roman"] = "arabic"
    heads: tuple[str, str] = ("", "")
    opener: bool = False
    bare: bool = False
    fit: int | None = None
    settings: tuple[str, ...] = ("",)
    may_run_on: bool = False
    fills: Fills = ""
    nested: bool = False

    @property
    def shows_folios(self) -> bool:
        return callable(self.html) or bool(_FOLIO.search(self.html))

    def html_with(self, folios: Folios) -> str:
        """An anchor that has no page yet keeps its zeros, which take about the room of its number."""
        html = self.html(folios) if callable(self.html) else self.html
        return _FOLIO.sub(lambda found: found[1] + folios.get(unescape(found[2]), "00"), html)


@dataclass(frozen=True, slots=True)
class LayoutPlan:
    """`stylesheet` is the text of all the CSS. `watermark` is a word for every page, or empty.

    Heads, folios and the watermark each stand alone under `<html class="furniture">`, on a sheet as wide as
    the type area and as high as the whole page. The same CSS places them with `position: absolute`:

        <div class="running-head verso">…</div>    or recto
        <div class="folio recto">37</div>          or verso; also `opener` on an opener's first page
        <div class="watermark">…</div>             drawn under the page; may be rotated
    """

    geometry: Geometry
    faces: tuple[FontFile, ...]
    stylesheet: str
    parts: tuple[Part, ...]
    watermark: str = ""


def project_url(path: str) -> str:
    """The address of an author's file, from its path in the project."""
    return "project:" + quote(path)
