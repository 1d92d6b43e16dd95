"""One composed edition to its files."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

from builder.document import Book, Image, find_all
from builder.editions.snapshot import dumps
from builder.output.snapshots import snapshot_of
from builder.project import Project
from builder.publish.job import Job


def files_used(book: Book) -> list[str]:
    """The author's pictures and fonts, which may lie anywhere in the project."""
    pictures = [image.path for image in find_all(book, Image)]
    return [*pictures, *book.design.extra_fonts, *filter(None, [book.cover.artwork])]


def render_edition(
    project: Project,
    book: Book,
    formats: Collection[str],
    job: Job,
    stage: Path,
    beside: Collection[str] | None,
) -> list[str]:
    """Write under `stage` and return the names there.

    `beside` are the editions of this run. With None the site links to nothing that output/ holds.
    """
    folder, stem = stage / book.edition, f"{book.slug}-{book.edition}"
    folder.mkdir()
    (folder / "snapshot.json").write_bytes(dumps(snapshot_of(project, book)))
    if "pdf" in formats:
        from builder.publish.pdf import render_pdf

        (folder / f"{stem}.pdf").write_bytes(render_pdf(book, job))
    if "epub" in formats:
        from builder.publish.epub import render_epub

        (folder / f"{stem}.epub").write_bytes(render_epub(book, job))
    if "html" in formats:
        _render_site(project, book, job, folder, beside)
    return [f"{book.edition}/{path.name}" for path in sorted(folder.iterdir())]


def _render_site(
    project: Project, book: Book, job: Job, folder: Path, beside: Collection[str] | None
) -> None:
    from builder.commands.export import edition_pgn
    from builder.publish.site import write_site

    stem = f"{book.slug}-{book.edition}"
    if pgn := edition_pgn(project, book):
        (folder / f"{stem}.pgn").write_bytes(pgn.encode())
    places = [folder] if beside is None else [folder, project.output / book.edition]
    downloads = {
        kind: f"../{stem}.{kind}"
        for kind in ("pdf", "epub", "pgn")
        if any((place / f"{stem}.{kind}").exists() for place in places)
    }

    def has_site(name: str) -> bool:
        if beside is None:
            return name == book.edition
        return name in beside or (project.output / name / "html" / "index.html").exists()

    editions = [
        (name, str(e.title or name)) for name, e in project.sources.editions.items() if has_site(name)
    ]
    write_site(book, job, folder / "html", editions, downloads)
