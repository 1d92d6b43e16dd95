"""On which printed page of a PDF something stands."""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from io import BytesIO

import pikepdf
import pypdfium2

_QUOTED_LETTERS = 40


class PageFinder:
    """Pages are given as they are printed, such as `xii`, and as an empty string when unknown."""

    def __init__(self, pdf: bytes) -> None:
        with pikepdf.open(BytesIO(pdf)) as document:
            indexes = {page.obj.objgen: index for index, page in enumerate(document.pages)}
            targets = pikepdf.NameTree(document.Root.Names.Dests)
            self._anchors = {str(name): indexes[view[0].objgen] for name, view in targets.items()}
            self._labels = [page.label for page in document.pages]
        reader = pypdfium2.PdfDocument(pdf)
        self._letters = cache(lambda index: _letters(reader[index].get_textpage().get_text_range()))

    def page_of(self, anchor: str, *quotations: str) -> str:
        """The first page from the anchor's on where one of the quotations begins, else the anchor's own."""
        first = self._anchors.get(anchor)
        for wanted in filter(None, (_letters(each)[:_QUOTED_LETTERS] for each in quotations)):
            for index in self._pages_from(first):
                if wanted in self._letters(index):
                    return self._labels[index]
        return "" if first is None else self._labels[first]

    def has(self, anchor: str) -> bool:
        return anchor in self._anchors

    def _pages_from(self, first: int | None) -> range:
        """To the end of the chapter, or the whole book without a first page."""
        if first is None:
            return range(len(self._labels))
        later = [
            index for name, index in self._anchors.items() if name.startswith("chapter-") and index > first
        ]
        return range(first, min(later, default=len(self._labels) - 1) + 1)


def _letters(text: str) -> str:
    """Without what typesetting changes: spaces, hyphens, ligatures and capitals."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text)).casefold()
