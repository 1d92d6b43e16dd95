"""A Word file for a copy-editor or a publisher: one column, in which every paragraph has a named style."""

from __future__ import annotations

from builder.document import Book
from builder.publish.docx.manuscript import Manuscript
from builder.publish.job import Job


def render_docx(book: Book, job: Job) -> bytes:
    """Faults go to the job's report; the bytes are the whole book only if it has no errors."""
    with job.report.catching(book.span):
        return Manuscript(book, job).write()
    return b""
