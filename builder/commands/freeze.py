"""`viveka freeze`: the next numbered printing of an edition."""

from __future__ import annotations

import platform
import shutil
from collections.abc import Iterator
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from builder import __version__
from builder.commands.corrections import corrections_page
from builder.diagnostics import Fault, Report
from builder.document import Book
from builder.editions import printings as archive
from builder.editions.frozen_sources import frozen_sources
from builder.editions.printings import Printing
from builder.editions.snapshot import Snapshot, loads
from builder.files import Progress, inside, no_progress, write_atomic
from builder.inputs import Inputs
from builder.output.contents import Contents
from builder.output.library import write_library
from builder.output.rendering import render_edition
from builder.output.snapshots import snapshot_of
from builder.output.staging import staging
from builder.project import ComposedEdition, Project
from builder.publish.formats import PDF, PUBLIC, SITE, SiteLinks, chosen_formats
from builder.publish.job import Job
from builder.request import BuildRequest
from builder.store import Store

_TOOLS = ("chess", "fonttools", "jinja2", "markdown-it-py", "pikepdf", "weasyprint", "ziamath")


def freeze(
    project: Project,
    name: str,
    *,
    compact: bool = False,
    strict: bool = False,
    processes: int | None = None,
    progress: Progress = no_progress,
) -> Printing | None:
    """Store the next printing of an edition; None if the report has errors.

    No composed text comes from a cache, and the printing is kept only if its own sources build it again.
    """
    report = project.report
    editions = replace(project, store=Store(None)).compose_editions(BuildRequest((name,), strict=strict))
    if any(found.code == "false-claim" for found in report):
        raise Fault("draft", "a draft cannot be frozen", "mend the false claims first")
    if report.failed:
        return None
    [edition], job = editions, replace(project.job(processes, progress), compact=compact)
    book = edition.book
    with staging(project) as stage:
        folder, earlier = stage / "printing", archive.printings(project.archive, name)
        number = earlier[-1].number + 1 if earlier else 1
        target = project.output_folder(f"archive/{name}") / str(number)
        reads = _render(edition, job, folder)
        if strict:
            report.refuse_warnings()
        if report.failed:
            return None
        if earlier:
            _refuse_repeat(earlier[-1], folder)
        sources = frozen_sources(edition.project.sources, edition.context.lineage, reads)
        _rebuild(name, archive.pack(sources), job, folder, stage / "again")
        borrowed = archive.lenders(archive.printings(project.archive), sources) if compact else {}
        own = {file: data for file, data in sources.items() if file not in borrowed}
        write_atomic(folder / archive.SOURCES, archive.pack(own))
        snapshot = loads((folder / archive.SNAPSHOT).read_bytes())
        if earlier:
            pdf = (folder / PDF.file_name(book.slug, name)).read_bytes()
            page = corrections_page(edition.project, earlier[-1], book, snapshot_of(edition), pdf)
            write_atomic(folder / archive.CORRECTIONS, page)
        facts = _facts(book, snapshot, number)
        archive.write_manifest(folder, facts | ({"borrowed": borrowed} if borrowed else {}))
        target.parent.mkdir(parents=True, exist_ok=True)
        folder.rename(target)  # fails rather than replace a folder with files in it
        write_library(project, Contents(project))
    project.store.prune()
    return Printing(name, number, target)


def _render(edition: ComposedEdition, job: Job, folder: Path) -> dict[str, str]:
    """Write every public format, with the site as a zip. Returns all that was read."""
    book = edition.book
    alone = SiteLinks(((book.edition, edition.project.edition_title(book.edition)),))
    made = render_edition(edition, chosen_formats(PUBLIC), job, folder, alone)
    if not job.report.failed:
        site = filter(Path.is_file, (folder / SITE.name).rglob("*"))
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in site}
        write_atomic(folder / archive.SITE, archive.pack(files))
        shutil.rmtree(folder / SITE.name)
    return {name: digest for reads in made.values() for name, digest in reads.items()}


def _rebuild(name: str, sources: bytes, job: Job, folder: Path, scratch: Path) -> None:
    """Fault unless the zipped `sources` give the very files that are in `folder`."""
    for file, data in archive.unzip(sources).items():
        write_atomic(inside(scratch / "sources", file), data)
    again = Project(Inputs(scratch / "sources"), Store(None), scratch, report := Report())
    for edition in again.compose_editions(BuildRequest((name,))):
        if not report.failed:
            _render(edition, replace(job, inputs=again.inputs, report=report), scratch / "printing")
    causes = [f"{error.span or 'the sources'}: {error.message}" for error in report.errors]
    for cause in causes or _differences(folder, scratch / "printing"):
        hint = "name every file by its path from the project's folder, and save nothing while freezing"
        raise Fault("not-rebuildable", f"the printing's own sources do not build it again ({cause})", hint)


def _differences(first: Path, second: Path) -> Iterator[str]:
    for path in sorted(first.iterdir()):
        if not (second / path.name).is_file() or _contents(path) != _contents(second / path.name):
            yield f"{path.name} comes out differently"


def _contents(path: Path) -> object:
    # Only a snapshot made in the program's own checkout has a hash of the bundled templates.
    data = path.read_bytes()
    return loads(data) | {"templates": ""} if path.name == archive.SNAPSHOT else data


def _refuse_repeat(latest: Printing, folder: Path) -> None:
    frozen = latest.manifest()["files"]
    if all(frozen.get(path.name) == archive.sha256(path) for path in folder.iterdir()):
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
    pupils = {archive.FOR_PUPILS: True} if book.design.for_pupils else {}
    return pupils | {"edition": book.edition, "printing": number, **names, "weights": weights, "tools": tools}
