"""`viveka analyse`"""

from __future__ import annotations

from typing import Annotated

import typer

from builder.cli.study_options import Scheduler
from builder.cli.terminal import EngineCommand, Processes, running
from builder.diagnostics import counted

commands = typer.Typer()


@commands.command()
def analyse(
    context: typer.Context,
    ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ID]...", help="Positions, games or chapters. Default: all."),
    ] = None,
    engine: EngineCommand = None,
    depth: Annotated[
        int | None, typer.Option(min=1, max=99, help="Depth for every move and the threat. Default: 15.")
    ] = None,
    deep_depth: Annotated[
        int | None, typer.Option(min=1, max=99, help="Depth for the best three moves. Default: 22.")
    ] = None,
    jobs: Processes = None,
    scheduler: Scheduler = None,
    force: Annotated[bool, typer.Option("--force", help="Also replace analysis that is up to date.")] = False,
) -> None:
    """Store engine lines for positions whose analysis is missing, stale or damaged.

    Claims in games and deep in lines get the scores that they need too.
    Each position is saved in positions/analysis/ as it finishes, so a stopped run can be run again.

    Example: viveka analyse --depth 12 --deep-depth 18
    """
    from builder.commands.analyse import AnalysisRequest, analyse_project
    from builder.engine.analyse import DEEP_DEPTH, DEPTH, AnalysisSettings
    from builder.engine.workers import Workers

    with running(context) as run:
        settings = AnalysisSettings(engine, depth or DEPTH, deep_depth or DEEP_DEPTH)
        request = AnalysisRequest(ids or (), force, settings, Workers(jobs, scheduler))
        outcome = analyse_project(run.folder, request, run.report, run.progress)
        run.say(f"Analysed {counted(outcome.analysed, 'position')}; {outcome.kept} already up to date.")
        if outcome.claim_searches:
            run.say(f"Scored {counted(outcome.claim_searches, 'more position')} for claims.")
