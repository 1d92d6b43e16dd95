"""One composed edition to its files."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

from builder.document import Book, Image, find_all
from builder.editions.snapshot import dumps, take_snapshot
from builder.pipeline.project import Project
from builder.publish.job import Job


def files_used(book: Book) -> list[str]:
    """The author's pictures and fonts, which may lie anywhere in the project."""
    pictures = [image.path for image in find_all(book, Image)]
    return [*pictures, *book.design.extra_fonts, *filter(None, [book.cover.artwork])]


def render_edition(
    project: Project, book: Book, formats: Collection[str], job: Job, stage: Path, building: Collection[str]
) -> list[str]:
    """Write under `stage` and return the names there. `building` are the editions of this run."""
    folder, stem = stage / book.edition, f"{book.slug}-{book.edition}"
    folder.mkdir()
    (folder / "snapshot.json").write_bytes(dumps(take_snapshot(book)))
    if "pdf" in formats:
        from builder.publish.pdf import render_pdf

        (folder / f"{stem}.pdf").write_bytes(render_pdf(book, job))
    if "epub" in formats:
        from builder.publish.epub import render_epub

        (folder / f"{stem}.epub").write_bytes(render_epub(book, job))
    if "html" in formats:
        from builder.publish.site import write_site

        earlier = project.output / book.edition
        downloads = {
            kind: f"../{stem}.{kind}"
            for kind in ("pdf", "epub", "pgn")
            if any((place / f"{stem}.{kind}").exists() for place in (folder, earlier))
        }
        editions = [
            (name, str(record.title or name))
            for name, record in project.sources.editions.items()
            if name in building or (project.output / name / "html" / "index.html").exists()
        ]
        write_site(book, job, folder / "html", editions, downloads)
    return [f"{book.edition}/{path.name}" for path in sorted(folder.iterdir())]
