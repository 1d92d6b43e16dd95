"""`proof`, `print` and `preflight`."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.cli.terminal import AsJson, Editions, Out, Processes, Run, Weights, project_or_bundled, running
from builder.diagnostics import Fault, Span
from builder.request import BuildRequest

if TYPE_CHECKING:
    from builder.preflight import Inspection, Order

commands = typer.Typer()
_PRINTERS = "kdp, ingram, lulu, or a profile of your own"


class Paper(StrEnum):
    white = "white"
    cream = "cream"


@commands.command()
def proof(
    context: typer.Context,
    editions: Editions = None,
    printer: Annotated[str, typer.Option(help=f"Whose pages to show: {_PRINTERS}.")] = "kdp",
    since: Annotated[
        int | None,
        typer.Option(min=1, metavar="PRINTING", help="Mark the pages that differ from this printing."),
    ] = None,
    weights: Weights = None,
    draft: Annotated[
        bool, typer.Option("--draft", help="Show false claims instead of stopping at them.")
    ] = False,
    out: Out = None,
    processes: Processes = None,
) -> None:
    """Write the printer's pages with crop marks, sources and checked claims, and a contact sheet.

    Example: viveka proof -e v3 --since 1
    """
    from builder.commands.press import proof_books
    from builder.preflight.findings import page_ranges

    with running(context) as run:
        project = project_or_bundled(run, out)
        request = BuildRequest.parse(editions, weights=weights, draft=draft)
        for made in proof_books(
            project, request, printer, since=since, processes=processes, progress=run.progress
        ):
            run.warn_of_trial(request, run.shown(project.output))
            run.say(f"Wrote {run.shown(made.proof)} ({made.pages} pages) and {run.shown(made.contact_sheet)}")
            if since is not None:
                changed = f"sheets {page_ranges(made.changed, made.pages)}" if made.changed else "none"
                moved = f"; {len(made.moved)} only moved" if made.moved else ""
                dropped = f"; {made.dropped} pages fewer" if made.dropped else ""
                run.say(f"Changed since printing {since}: {changed}{moved}{dropped}")


@commands.command("print")
def print_(
    context: typer.Context,
    editions: Editions = None,
    printers: Annotated[
        list[str] | None, typer.Option("--printer", help=f"{_PRINTERS}; repeat for more. Default: all.")
    ] = None,
    weights: Weights = None,
    out: Out = None,
    processes: Processes = None,
) -> None:
    """Write a printer's interior.pdf and cover.pdf, and preflight them.

    Example: viveka print -e v3 --printer kdp
    """
    from builder.commands.press import print_books

    with running(context) as run:
        project, request = project_or_bundled(run, out), BuildRequest.parse(editions, weights=weights)
        for made in print_books(project, request, printers, processes=processes, progress=run.progress):
            run.warn_of_trial(request, run.shown(project.output))
            verdict = "pass" if made.passed else "FAIL"
            run.say(
                f"{run.shown(made.folder)}: interior and cover {verdict} these checks for {made.printer}"
                f" ({made.pages} pages, gutter {made.gutter:.3f} in, spine {made.spine:.3f} in)"
            )


def _inspect(run: Run, file: Path, order: Order) -> Inspection:
    from builder.preflight import inspect

    try:
        return inspect(file.read_bytes(), order, run.progress)
    except OSError as error:
        raise Fault("file-access", error.strerror or "unreadable", "check the path and its rights") from None


@commands.command()
def preflight(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="Any PDF.")],
    printer: Annotated[str, typer.Option(help=f"Whose rules: {_PRINTERS}.")],
    trim: Annotated[
        str | None, typer.Option(metavar="7x10", help="The size that you will order. Default: the file's.")
    ] = None,
    paper: Annotated[Paper, typer.Option(help="The paper that you will order.")] = Paper.white,
    cover_for: Annotated[
        int | None,
        typer.Option(min=1, metavar="PAGES", help="The file is the cover of a book of so many pages."),
    ] = None,
    spine: Annotated[
        float | None,
        typer.Option(min=0.01, max=10, metavar="INCHES", help="The printer's own figure for a cover."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check any PDF against a printer's rules.

    Example: viveka preflight interior.pdf --printer ingram
    """
    from builder.inputs import Inputs
    from builder.preflight import Inspection, Order, as_diagnostics
    from builder.source.printers import read_printers
    from builder.source.sizes import read_size

    if spine is not None and cover_for is None:
        raise typer.BadParameter("a spine belongs to a cover: add --cover-for PAGES", param_hint="--spine")
    with running(context) as run:
        inspection, name = Inspection(), printer
        for profile in read_printers(Inputs(run.folder), [printer], run.report).values():
            with run.report.catching(Span(str(file))):
                order = Order(profile, read_size(trim) if trim else None, paper, cover_for, spine)
                name, inspection = profile.name, _inspect(run, file, order)
                run.report.extend(as_diagnostics(inspection.findings, str(file), profile))
        if as_json:
            run.quiet = True
            run.emit_json(
                {
                    "ok": not run.report.failed,
                    "printer": printer,
                    "pages": inspection.pages,
                    "trim": inspection.trim and [round(side, 3) for side in inspection.trim],
                    "findings": [finding.as_json() for finding in inspection.findings],
                    "diagnostics": [found.as_json() for found in run.report],
                }
            )
        elif not run.report.failed:
            run.say(f"{file} passes these checks for {name} (pages: {inspection.pages})")
