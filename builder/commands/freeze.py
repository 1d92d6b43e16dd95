"""`viveka freeze`: the next numbered printing of an edition."""

from __future__ import annotations

import platform
from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from builder import __version__
from builder.commands.corrections import corrections_page
from builder.diagnostics import Fault
from builder.document import Book
from builder.editions import printings as store
from builder.editions.printings import Printing
from builder.editions.snapshot import Snapshot, loads
from builder.files import Progress, bundled_root, inside, no_progress
from builder.fingerprints import files_under
from builder.output.library import write_library
from builder.output.rendering import files_used, render_edition
from builder.output.staging import staging
from builder.project import Project

_TOOLS = ("chess", "fonttools", "jinja2", "markdown-it-py", "pikepdf", "weasyprint", "ziamath")


def freeze(
    project: Project,
    edition: str,
    *,
    compact: bool = False,
    processes: int | None = None,
    progress: Progress = no_progress,
) -> Printing | None:
    """Store the next printing, built afresh from the sources; None if the report has errors."""
    books = project.compose_all([edition])
    if any(found.code == "false-claim" for found in project.report):
        raise Fault("draft", "a draft cannot be frozen", "mend the false claims first")
    if project.report.failed:
        return None
    book, archive = books[0], project.output / "archive"
    job = replace(project.job(processes, progress), compact=compact)
    with staging(project.output) as stage:
        earlier = store.printings(archive, edition)
        render_edition(project, book, ("pdf", "html", "epub"), job, stage, beside=None)
        if project.report.failed:
            return None
        folder, number = stage / edition, earlier[-1].number + 1 if earlier else 1
        borrowed = _pack(project, book, folder, store.printings(archive) if compact else ())
        snapshot = loads((folder / store.SNAPSHOT).read_bytes())
        if earlier:
            _refuse_repeat(earlier[-1], folder)
            pdf = (folder / f"{book.slug}-{edition}.pdf").read_bytes()
            page = corrections_page(project, earlier[-1], book, snapshot, pdf)
            (folder / store.CORRECTIONS).write_bytes(page)
        store.write_manifest(
            folder, _facts(book, snapshot, number) | ({"borrowed": borrowed} if borrowed else {})
        )
        target = archive / edition / str(number)
        target.parent.mkdir(parents=True, exist_ok=True)
        folder.rename(target)  # fails rather than replace a folder with files in it
        write_library(project)
    return Printing(edition, number, target)


def _pack(project: Project, book: Book, folder: Path, earlier: Sequence[Printing]) -> dict[str, Any]:
    """Returns the sources that are left out, because an `earlier` printing has them."""
    site = {path.relative_to(folder).as_posix(): path for path in files_under(folder / "html")}
    (folder / store.SITE).write_bytes(store.pack(site))
    (folder / "html").rename(folder.with_name(".html"))
    names = [path.relative_to(project.root).as_posix() for path in project.source_files()]
    if project.root == bundled_root():  # there, templates/ is the program's and not an author's override
        names = [name for name in names if not name.startswith("templates/")]
    sources = {name: inside(project.root, name) for name in [*names, *files_used(book)]}
    borrowed = store.lenders(earlier, sources)
    own = {name: path for name, path in sources.items() if name not in borrowed}
    (folder / store.SOURCES).write_bytes(store.pack(own))
    return borrowed


def _refuse_repeat(latest: Printing, folder: Path) -> None:
    frozen = latest.manifest()["files"]
    if all(
        frozen.get(path.name) == store.sha256(path) for path in folder.iterdir() if path.name != store.SOURCES
    ):
        raise Fault(
            "nothing-to-freeze", f"printing {latest.name} is this very book", "change something first"
        )


def _facts(book: Book, snapshot: Snapshot, number: int) -> dict[str, Any]:
    weights = {
        f"{name}.{term['constant'] or letter}": term["weight"]
        for name, formula in snapshot["formulas"].items()
        for letter, term in formula["terms"].items()
    }
    tools = {"viveka-press": __version__, "python": platform.python_version()} | {
        n: version(n) for n in _TOOLS
    }
    names = {"title": book.title, "edition_title": book.edition_title}
    return {"edition": book.edition, "printing": number, **names, "weights": weights, "tools": tools}
