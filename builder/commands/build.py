"""`viveka build`: compose every edition, render them aside, and move them in if all went well."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from builder.files import Progress, no_progress
from builder.output.build_stamp import keep_stamp, matching_stamp
from builder.output.contents import DIAGRAMS, Contents, Product
from builder.output.staging import staging
from builder.project import ComposedEdition, Project
from builder.publish.formats import FORMATS, PDF, PUBLIC, SITE, SiteLinks, chosen_formats
from builder.publish.job import Job
from builder.request import ORDINARY, BuildRequest

_SMALL_BOOK = 40
"""Positions. A smaller book is read and planned before a worker could be ready."""


@dataclass(frozen=True)
class Built:
    """`paths` is empty when the report has errors. `unchanged` means that they were up to date already."""

    paths: tuple[Path, ...] = ()
    unchanged: bool = False


def build(
    project: Project,
    request: BuildRequest = ORDINARY,
    *,
    built_next: Sequence[str] = (),
    processes: int | None = None,
    progress: Progress = no_progress,
) -> Built:
    """Write editions into the project's output folder. With any error, nothing there changes.

    The sites also link to the editions in `built_next`, which the caller is about to build.
    """
    formats, key = chosen_formats(request.formats), (request, sorted(built_next))
    if (stamp := matching_stamp(project, key)) and not project.report.failed:
        project.report.extend(stamp.diagnostics)
        return Built(tuple(project.output / name for name in stamp.made), unchanged=True)

    from builder.publish.pdf.layout.workers import LayoutWorkers

    job = project.job(processes, progress)
    with closing(LayoutWorkers(job.processes)) as workers:
        if PDF in formats and len(project.inputs.names("positions")) > _SMALL_BOOK:
            workers.get_ready()
        editions = project.compose_editions(request)
        if project.report.failed:
            return Built()
        with staging(project) as stage:
            if made := _write(project, editions, request, built_next, replace(job, workers=workers), stage):
                keep_stamp(project, key, made)
    project.store.prune()
    return Built(tuple(project.output / name for name in made))


def _write(
    project: Project,
    editions: Sequence[ComposedEdition],
    request: BuildRequest,
    built_next: Sequence[str],
    job: Job,
    stage: Path,
) -> list[str]:
    """The names written, or none after an error."""
    from builder.output.diagram_files import write_diagrams
    from builder.output.library import write_library
    from builder.output.redirects import write_redirects
    from builder.output.rendering import key_name, render_edition, render_key

    contents, formats, trial = Contents(project), chosen_formats(request.formats), request.trial
    coming = {*built_next, *(each.book.edition for each in editions)}
    titles = {name: project.edition_title(name) for name in project.sources.editions.files}
    sites = [name for name in titles if name in coming or contents.is_current(f"{name}/{SITE.name}", trial)]
    records = project.sources.editions.items()
    successors = {str(record.supersedes): name for name, record in records if name in sites}
    products: dict[str, Product] = {}
    for edition in editions:
        book = edition.book
        files = (FORMATS[name].file_name(book.slug, book.edition) for name in PUBLIC if name != SITE.name)
        downloads = [name for name in files if contents.is_current(f"{book.edition}/{name}", trial)]
        beside = tuple((name, titles[name]) for name in sites)
        links = SiteLinks(beside, tuple(downloads), successors.get(book.edition, ""), "../../index.html")
        # Another edition may have the answers, so a pupils' site leads to none.
        alone = book.design.for_pupils
        links = SiteLinks((), links.downloads) if alone else links
        with project.report.catching(book.span):
            made = render_edition(edition, formats, job, stage / book.edition, links)
            if SITE in formats and not (alone or project.report.failed):
                write_redirects(project, book, sites, stage / book.edition / SITE.name)
            offered = [
                f"{book.edition}/{name}" for name in sorted({*downloads, *made}) if book.slug + "-" in name
            ]
            made |= render_key(edition, formats, job, stage / book.edition)
            for name, reads in made.items():
                slug = book.slug if name.startswith(f"{book.slug}-") else ""
                linked = offered if name == SITE.name else []
                products[f"{book.edition}/{name}"] = Product(reads, trial, slug, linked)
    diagrams = {f"{each.book.edition}/{DIAGRAMS}": each.book for each in editions}
    folders = {name: project.output_folder(name) for name in diagrams}
    if request.strict:
        project.report.refuse_warnings()
    if project.report.failed:
        return []
    contents.add(products, stage)
    contents.add(dict.fromkeys(diagrams, Product(trial=trial)))
    for name, book in diagrams.items():
        write_diagrams(folders[name], book, ["svg"])
    contents.remove_outdated(trial)
    keyless = (each.book for each in editions if each.book.design.solutions != "separate")
    keys = (f"{book.edition}/{key_name(book, each)}" for book in keyless for each in FORMATS.values())
    contents.remove(filter(contents.exists, keys))
    return [*sorted(products), *diagrams, *write_library(project, contents, trial)]
