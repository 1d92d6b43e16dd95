"""`viveka build`: compose every edition, render them aside, and move them in if all went well."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from builder.diagnostics import Fault, suggest
from builder.files import Progress, no_progress
from builder.output.build_stamp import keep_receipt, source_digest, still_good
from builder.output.staging import move_in, staging
from builder.project import Project

if TYPE_CHECKING:
    from builder.document import Book
    from builder.publish.job import Job

FORMATS = ("pdf", "html", "epub")
_SMALL_BOOK = 40
"""Positions. A smaller book is read and planned before a helper could be ready."""


@dataclass(frozen=True)
class Built:
    """`paths` is empty when the report has errors. `unchanged` means that they were up to date already."""

    paths: tuple[Path, ...] = ()
    unchanged: bool = False


def build(
    project: Project,
    editions: Sequence[str] | None = None,
    formats: Sequence[str] | None = None,
    weights: Sequence[str] = (),
    *,
    draft: bool = False,
    processes: int | None = None,
    progress: Progress = no_progress,
) -> Built:
    """Write editions into the project's output folder. With any error, nothing there changes."""
    formats = sorted(set(formats or ("pdf", "html")))
    for name in set(formats) - set(FORMATS):
        raise Fault("bad-choice", f"'{name}' is not a format", suggest(name, FORMATS))
    request = (list(editions or ()), formats, list(weights), draft, str(project.output))
    sources = source_digest(project)
    if (receipt := still_good(project, request, sources)) and not project.report.failed:
        project.report.extend(receipt.diagnostics)
        return Built(tuple(project.output / name for name in receipt.made), unchanged=True)

    from builder.publish.pdf.layout.workers import LayoutWorkers

    job = project.job(processes, progress)
    with closing(LayoutWorkers(job.processes)) as crew:
        if "pdf" in formats and sum(1 for _ in project.root.glob("positions/*.y*ml")) > _SMALL_BOOK:
            crew.get_ready()
        job = replace(job, workers=crew)
        books = project.compose_all(editions, weights, draft)
        made = [] if project.report.failed else _publish(project, books, formats, job, (request, sources))
    return Built(tuple(project.output / name for name in made))


def _publish(
    project: Project, books: Sequence[Book], formats: Sequence[str], job: Job, order: tuple[object, str]
) -> list[str]:
    """The names written, or none after an error. `order` is the request and its sources' digest."""
    from builder.commands.diagrams import draw_diagrams, update_folder
    from builder.output.library import write_library
    from builder.output.rendering import files_used, render_edition

    with staging(project.output) as stage:
        made: list[str] = []
        diagrams = {}
        for book in books:
            with project.report.catching(book.span):
                made += render_edition(project, book, formats, job, stage, [each.edition for each in books])
                diagrams[f"{book.edition}/diagrams"] = draw_diagrams(book, ["svg"])
        if project.report.failed:
            return []
        for name in made:
            move_in(stage / name, project.output / name)
        for name, files in diagrams.items():
            update_folder(project.output / name, files)
        made += [*diagrams, *write_library(project)]
        keep_receipt(project, *order, sorted({name for book in books for name in files_used(book)}), made)
    return made
