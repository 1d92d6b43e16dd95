"""`check`, `build` and `diagrams`."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

import typer

from builder.cli.terminal import AsJson, Editions, Processes, Weights, project_or_bundled, running
from builder.diagnostics import counted

commands = typer.Typer()


class BookFormat(StrEnum):
    pdf = "pdf"
    html = "html"
    epub = "epub"


class DiagramFormat(StrEnum):
    svg = "svg"
    png = "png"
    pdf = "pdf"


@commands.command()
def check(
    context: typer.Context, editions: Editions = None, weights: Weights = None, as_json: AsJson = False
) -> None:
    """Check every source file, move, value and claim, without laying out pages.

    Example: viveka check -e v3 --set S.beta=0.5
    """
    from builder.commands.check import check_project
    from builder.project import Project

    with running(context) as run:
        tallies = []
        with run.report.catching():
            tallies = check_project(Project.open(run.folder, run.report), editions, weights or ())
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
    jobs: Processes = None,
) -> None:
    """Write editions into output/. Any error leaves the last good output as it was.

    Example: viveka build -e v3 -f pdf
    """
    from builder.commands.build import build as build_project

    with running(context) as run:
        kinds = [kind.value for kind in formats or ()]
        project = project_or_bundled(run)
        built = build_project(
            project, editions, kinds, weights or (), draft=draft, processes=jobs, progress=run.progress
        )
        if weights and built.paths:
            message = f"output/ now holds a trial with {', '.join(weights)}"
            run.report.notice("trial-weights", message, "build again without --set before you publish it")
        for path in built.paths:
            if path.suffix in (".pdf", ".epub") or path.name in ("html", "index.html"):
                page = path / "index.html" if path.is_dir() else path
                run.say(f"{'Up to date' if built.unchanged else 'Wrote'}: {run.shown(page)}")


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
) -> None:
    """Redraw only output/EDITION/diagrams/, even while claims are false.

    Example: viveka diagrams -e v3 -f png --dpi 600 --set S.beta=0.5
    """
    from builder.commands.diagrams import regenerate

    with running(context) as run:
        kinds, project = [kind.value for kind in formats or ()], project_or_bundled(run)
        for update in regenerate(project, editions, kinds, weights or (), dpi=dpi, progress=run.progress):
            counts = f"{update.written} written, {update.kept} unchanged, {update.removed} removed"
            run.say(f"{run.shown(update.folder)}: {counts}")
