"""`viveka audit`"""

from __future__ import annotations

from typing import Annotated

import typer

from builder.cli.study_options import Scheduler
from builder.cli.terminal import AsJson, EngineCommand, Processes, running
from builder.diagnostics import counted

commands = typer.Typer()


@commands.command()
def audit(
    context: typer.Context,
    ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ID]...", help="Games, positions or chapters. Default: the whole book."),
    ] = None,
    engine: EngineCommand = None,
    depth: Annotated[
        int | None, typer.Option(min=1, max=99, help="Depth for every position. Default: 12.")
    ] = None,
    deep_depth: Annotated[
        int | None, typer.Option(min=1, max=99, help="Depth that confirms a finding. Default: 18.")
    ] = None,
    jobs: Processes = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Check every move, sign and solution with an engine, and show each error with its refutation.

    Scores are saved in content/scores/ as the run goes, so the next run searches only what is new.

    Example: viveka audit
    """
    from builder.audit.searches import DEEP_DEPTH, DEPTH, SearchSettings
    from builder.commands.audit import audit_project
    from builder.engine.workers import Workers

    deep_depth = deep_depth or max(DEEP_DEPTH, depth or 0)
    settings = SearchSettings(engine, min(depth or DEPTH, deep_depth), deep_depth, Workers(jobs, scheduler))
    with running(context) as run:
        outcome = None
        with run.report.catching():
            outcome = audit_project(run.folder, ids or (), settings, run.report, run.progress)
        if as_json:
            run.emit_json({"ok": not run.report.failed, "diagnostics": [f.as_json() for f in run.report]})
        else:
            run.show_report()
        run.quiet = True
        if outcome and not as_json:
            run.say(f"{outcome.summary}. The engine searched {counted(outcome.searched, 'position')}.")
            run.say(f"With boards: {run.shown(outcome.page)}")
