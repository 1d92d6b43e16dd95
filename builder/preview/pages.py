"""The pages of a built PDF, as a list for the browser and as pictures."""

from __future__ import annotations

import hashlib
from contextlib import closing
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import Any

import pikepdf
import pypdfium2

_PICTURE_WIDTH = 1300
_MOST_LINKS = 5
"""A page with more is taken for the contents or an index, which change whenever pages move."""


@dataclass(frozen=True)
class PageSummary:
    """`body` is a hash of the page without its head and folio, and `whole` of all of it."""

    folio: str
    body: str
    whole: str
    is_list: bool
    width: float
    height: float


class PdfPages:
    """The last PDF that was shown. Any thread may ask."""

    def __init__(self) -> None:
        self.summaries: list[PageSummary] = []
        self._data = b""
        self._lock = Lock()  # PDFium is not safe for two threads.

    def show(self, path: Path) -> None:
        data = path.read_bytes()
        with pikepdf.open(BytesIO(data)) as pdf, closing(pypdfium2.PdfDocument(data)) as rendered, self._lock:
            self._data = data
            self.summaries = [
                _summary(page.obj, rendered.get_page_label(index)) for index, page in enumerate(pdf.pages)
            ]

    def picture(self, whole: str) -> bytes | None:
        """The page with that hash as a PNG, or None if it has been replaced."""
        with self._lock:
            index = next((at for at, each in enumerate(self.summaries) if each.whole == whole), None)
            if index is None:
                return None
            with closing(pypdfium2.PdfDocument(self._data)) as rendered:
                picture = rendered[index].render(_PICTURE_WIDTH / self.summaries[index].width).to_pil().copy()
        picture.save(file := BytesIO(), "PNG", compress_level=1)
        return file.getvalue()


def _summary(page: Any, folio: str) -> PageSummary:
    """The first of a page's streams draws its head and folio, by name."""
    stamps, *streams = (stream.read_raw_bytes() for stream in page.Contents)
    body, whole = hashlib.sha256(b"".join(streams)), hashlib.sha256(stamps)
    for name, form in sorted(page.Resources.XObject.items()):
        (whole if f"{name} Do".encode() in stamps else body).update(form.read_raw_bytes())
    whole.update(body.digest())
    _, _, width, height = map(float, page.MediaBox)
    is_list = len(page.get("/Annots", ())) > _MOST_LINKS
    return PageSummary(folio, body.hexdigest()[:16], whole.hexdigest()[:16], is_list, width, height)
