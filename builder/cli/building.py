"""`check`, `build`, `publish` and `diagrams`."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from builder.cli.terminal import (
    AllWarnings,
    AsJson,
    Editions,
    Out,
    Processes,
    Strict,
    Weights,
    project_or_bundled,
    running,
)
from builder.diagnostics import counted
from builder.publish.formats import FORMATS, SITE
from builder.request import BuildRequest

commands = typer.Typer()


BookFormat = StrEnum("BookFormat", list(FORMATS))  # type: ignore[misc]  # the members come from the registry


class DiagramFormat(StrEnum):
    svg = "svg"
    png = "png"
    pdf = "pdf"


@commands.command()
def check(
    context: typer.Context,
    editions: Editions = None,
    weights: Weights = None,
    strict: Strict = False,
    all_warnings: AllWarnings = False,
    as_json: AsJson = False,
) -> None:
    """Check every source file, move, value and claim, without laying out pages.

    Example: viveka check -e v3 --set S.beta=0.5
    """
    from builder.commands.check import check_project
    from builder.project import Project

    with running(context) as run:
        tallies = []
        with run.report.catching():
            request = BuildRequest.parse(editions, weights=weights, strict=strict)
            tallies = check_project(Project.open(run.folder, run.report), request)
        if as_json:
            run.quiet = True
            run.emit_json(
                {"ok": not run.report.failed, "diagnostics": [found.as_json() for found in run.report]}
            )
        elif not run.report.failed:
            for tally in tallies:
                counts = ", ".join(counted(count, name) for name, count in tally.counts.items() if count)
                run.say(f"{tally.edition} is sound: {counts or 'it is empty'}")


@commands.command()
def build(
    context: typer.Context,
    editions: Editions = None,
    formats: Annotated[
        list[BookFormat] | None,
        typer.Option("--format", "-f", case_sensitive=False, help="Repeat for more. Default: pdf and html."),
    ] = None,
    weights: Weights = None,
    draft: Annotated[
        bool, typer.Option("--draft", help="Build despite false claims, with them in red under a watermark.")
    ] = False,
    strict: Strict = False,
    all_warnings: AllWarnings = False,
    out: Out = None,
    jobs: Processes = None,
) -> None:
    """Write editions into output/. Any error leaves the last good output as it was.

    Example: viveka build -e v3 -f pdf
    """
    from builder.commands.build import build as build_project

    with running(context) as run:
        project = project_or_bundled(run, out)
        request = BuildRequest.parse(editions, formats, weights, draft=draft, strict=strict)
        built = build_project(project, request, processes=jobs, progress=run.progress)
        if built.paths:
            run.warn_of_trial(request, run.shown(project.output))
        suffixes = {each.suffix for each in FORMATS.values() if each.suffix}
        for path in built.paths:
            if path.suffix in suffixes or path.name in (SITE.name, "index.html"):
                page = path / "index.html" if path.is_dir() else path
                run.say(f"{'Up to date' if built.unchanged else 'Wrote'}: {run.shown(page)}")


@commands.command()
def publish(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to upload.")],
    editions: Editions = None,
    strict: Strict = False,
    all_warnings: AllWarnings = False,
    jobs: Processes = None,
) -> None:
    """Build the editions, and write all that is public into a folder for any static host.

    Example: viveka publish ../public
    """
    from builder.commands.publish import publish as publish_project

    with running(context) as run:
        project, target = project_or_bundled(run), (run.folder / folder).resolve()
        request = BuildRequest.parse(editions, strict=strict)
        if files := publish_project(project, target, request, processes=jobs, progress=run.progress):
            counts = f"{files.written} written, {files.kept} unchanged, {files.removed} removed"
            run.say(f"{run.shown(target)} is ready to upload: {counts}")


@commands.command()
def diagrams(
    context: typer.Context,
    editions: Editions = None,
    formats: Annotated[
        list[DiagramFormat] | None,
        typer.Option("--format", "-f", case_sensitive=False, help="Repeat for more. Default: svg."),
    ] = None,
    weights: Weights = None,
    dpi: Annotated[int, typer.Option(min=30, max=2400, help="A PNG's resolution, for a 70 mm board.")] = 300,
    out: Out = None,
) -> None:
    """Redraw only output/EDITION/diagrams/, even while claims are false.

    Example: viveka diagrams -e v3 -f png --dpi 600 --set S.beta=0.5
    """
    from builder.commands.diagrams import redraw

    with running(context) as run:
        project, request = project_or_bundled(run, out), BuildRequest.parse(editions, formats, weights)
        for update in redraw(project, request, dpi=dpi, progress=run.progress):
            run.warn_of_trial(request, run.shown(project.output))
            counts = f"{update.written} written, {update.kept} unchanged, {update.removed} removed"
            run.say(f"{run.shown(update.folder)}: {counts}")
