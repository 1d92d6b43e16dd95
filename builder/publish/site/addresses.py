"""Addresses that are printed in books, and so must never change."""

from __future__ import annotations

from urllib.parse import quote

from builder.document import Book


def position_page(identifier: str) -> str:
    """The file, within an edition's site, that leads to a position whatever its chapter and number."""
    return f"p/{identifier}.html"


def position_address(book: Book, identifier: str) -> str:
    """The same on the web. `book.site` is where the whole of output/ is published."""
    return f"{book.site.rstrip('/')}/{quote(f'{book.edition}/html/{position_page(identifier)}')}"
