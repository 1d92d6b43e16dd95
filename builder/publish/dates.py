"""The dates that file formats demand. None comes from the clock, so the same sources give the same bytes."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from hashlib import sha256

from builder.document import Book

RELEASE_YEAR = 2026


def revision_day(book: Book) -> datetime:
    """The book's `revised`; else 1 January of its `year`, or of the year of this program's release."""
    if book.revised:
        return datetime.fromisoformat(book.revised).replace(tzinfo=UTC)
    year = int(book.year) if re.fullmatch("[12][0-9]{3}", book.year) else RELEASE_YEAR
    return datetime(year, 1, 1, tzinfo=UTC)


def revision_time(book: Book, contents: Iterable[bytes]) -> datetime:
    """A second of that day which `contents` decide: a reading app tells two versions apart by it."""
    digest = sha256(b"".join(sha256(each).digest() for each in contents)).digest()
    return revision_day(book) + timedelta(seconds=int.from_bytes(digest) % (24 * 60 * 60))
