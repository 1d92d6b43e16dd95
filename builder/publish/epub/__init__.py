"""The ebook: EPUB 3, from the same macros as the pages and the site."""

from __future__ import annotations

from builder.document import Book
from builder.publish.epub.container import pack
from builder.publish.epub.contents import Ebook
from builder.publish.job import Job


def render_epub(book: Book, job: Job) -> bytes:
    """Faults go to the job's report; the bytes are a whole ebook only if it has no errors."""
    with job.report.catching(book.span):
        return pack(Ebook(book, job).files())
    return b""
