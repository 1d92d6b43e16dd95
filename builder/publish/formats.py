"""The formats in which an edition can be written. Each renderer is imported only when it is used."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from builder.diagnostics import Fault, suggest
from builder.files import write_atomic

if TYPE_CHECKING:
    from builder.document import Book
    from builder.publish.job import Job


@dataclass(frozen=True)
class SiteLinks:
    """What stands beside a site: the id and title of each edition with a site, and the downloads' names.

    `successor` is the one among them that supersedes this, and `library` the address of their list.
    """

    editions: tuple[tuple[str, str], ...] = ()
    downloads: tuple[str, ...] = ()
    successor: str = ""
    library: str = ""


Renderer = Callable[["Book", "Job", Path, SiteLinks], None]
"""Writes a book to a path. Faults go to the job's report."""


@dataclass(frozen=True)
class OutputFormat:
    """Without a `suffix` it is a folder. A `public` format is frozen, published and linked to."""

    name: str
    suffix: str
    render: Renderer
    usual: bool
    public: bool

    def file_name(self, slug: str, edition: str) -> str:
        return f"{slug}-{edition}{self.suffix}" if self.suffix else self.name


FORMATS: dict[str, OutputFormat] = {}


def _format(
    name: str, suffix: str = "", *, usual: bool = False, public: bool = True
) -> Callable[[Renderer], OutputFormat]:
    return lambda render: FORMATS.setdefault(name, OutputFormat(name, suffix, render, usual, public))


@_format("pdf", ".pdf", usual=True)
def PDF(book: Book, job: Job, path: Path, links: SiteLinks) -> None:
    from builder.publish.pdf import render_pdf

    write_atomic(path, render_pdf(book, job))


@_format("epub", ".epub")
def EPUB(book: Book, job: Job, path: Path, links: SiteLinks) -> None:
    from builder.publish.epub import render_epub

    write_atomic(path, render_epub(book, job))


@_format("html", usual=True)
def SITE(book: Book, job: Job, path: Path, links: SiteLinks) -> None:
    from builder.publish.site import write_site

    downloads = {name.rpartition(".")[2]: f"../{name}" for name in links.downloads}
    write_site(book, job, path, links.editions, downloads, successor=links.successor, library=links.library)


@_format("docx", ".docx", public=False)
def DOCX(book: Book, job: Job, path: Path, links: SiteLinks) -> None:
    from builder.publish.docx import render_docx

    write_atomic(path, render_docx(book, job))


PUBLIC = tuple(name for name, each in FORMATS.items() if each.public)


def chosen_formats(names: Sequence[str]) -> list[OutputFormat]:
    """Those named, or else the usual ones."""
    for name in names:
        if name not in FORMATS:
            raise Fault("bad-choice", f"'{name}' is not a format", suggest(name, FORMATS))
    return [each for name, each in FORMATS.items() if (name in names if names else each.usual)]
