"""The web edition: a folder of pages that works from disk and reads fully without JavaScript."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from builder.document import Book
from builder.publish.job import Job


def write_site(
    book: Book, job: Job, target: Path, editions: Sequence[tuple[str, str]], downloads: Mapping[str, str]
) -> None:
    """Write the site into `target`, whose parent is the edition's folder. Faults go to the job's report.

    `editions` pairs the id and title of each edition whose site stands beside this one, and `downloads`
    maps pdf, epub or pgn to an address relative to `target`.
    """
    from builder.publish.site.pages import Site

    with job.report.catching(book.span):
        files = {target / name: data for name, data in Site(book, job, editions, downloads).files().items()}
        for folder in {path.parent for path in files}:
            folder.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            path.write_bytes(data)
