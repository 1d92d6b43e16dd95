"""Give every part its pages in the book, with blanks, folios and heads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from builder.document.numerals import roman
from builder.publish.pdf.layout.request import LaidOutPart, PageContent
from builder.publish.pdf.part import Part
from builder.publish.pdf.syntax import digest

Numbering = Literal["arabic", "roman"]


@dataclass(frozen=True, slots=True)
class NumberedPage:
    """`index` counts from 0, a recto. A blank page has no `content`, and belongs to the `part` before it."""

    index: int
    numbering: Numbering
    number: int
    part: Part
    content: PageContent | None = None
    opener: bool = False

    @property
    def side(self) -> Literal["recto", "verso"]:
        return side_of(self.index)

    @property
    def spread(self) -> int:
        return (self.index + 1) // 2

    @property
    def folio(self) -> str:
        return spell(self.number, self.numbering)

    @property
    def fingerprint(self) -> str:
        shown = self.content and (self.content.stream, self.content.resources, self.part.heads)
        return digest(repr(shown).encode()) if shown else ""


def side_of(index: int) -> Literal["recto", "verso"]:
    return "verso" if index % 2 else "recto"


def spell(number: int, numbering: Numbering) -> str:
    return str(number) if numbering == "arabic" else roman(number)


def paginate(parts: Sequence[Part], laid_out_parts: Sequence[LaidOutPart]) -> list[NumberedPage]:
    pages: list[NumberedPage] = []
    counts = {"arabic": 0, "roman": 0}

    def add(part: Part, content: PageContent | None = None, opener: bool = False) -> None:
        counts[part.folios] += 1
        pages.append(NumberedPage(len(pages), part.folios, counts[part.folios], part, content, opener))

    for part, laid_out in zip(parts, laid_out_parts, strict=True):
        if pages:
            last = pages[-1]
            recto = part.start == "recto" or not counts[part.folios]
            if part.start == "spread" and last.side == "verso":
                add(last.part)
            if recto and pages[-1].side == "recto":
                add(last.part)
        for at, content in enumerate(laid_out.pages):
            add(part, content, part.opener and at == 0)
    return pages


def anchored(pages: Sequence[NumberedPage]) -> Iterator[tuple[str, NumberedPage]]:
    """Each anchor with its page, in the order of the book."""
    return ((anchor.name, page) for page in pages if page.content for anchor in page.content.anchors)
