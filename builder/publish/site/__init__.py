"""The web edition: a folder of pages that works from disk and reads fully without JavaScript."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from builder.document import Book
from builder.publish.job import Job


def write_site(
    book: Book,
    job: Job,
    target: Path,
    editions: Sequence[tuple[str, str]],
    downloads: Mapping[str, str],
    *,
    successor: str = "",
    library: str = "",
) -> None:
    """Write the site into `target`, whose parent is the edition's folder. Faults go to the job's report.

    `editions` pairs the id and title of each edition whose site stands beside this one, and `downloads`
    maps pdf, epub or pgn to an address relative to `target`. `successor` is the id of the edition that
    supersedes this one, and `library` the address of the list of editions.
    """
    from builder.publish.site.pages import Site

    with job.report.catching(book.span):
        site = Site(book, job, editions, downloads, successor, library)
        files = {target / name: data for name, data in site.files().items()}
        for folder in {path.parent for path in files}:
            folder.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            path.write_bytes(data)
