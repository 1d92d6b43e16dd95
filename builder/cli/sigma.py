"""`viveka sigma` and `viveka study rate`."""

from __future__ import annotations

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from builder.cli.study_options import (
    Adding,
    Replacing,
    Scheduler,
    data_folder,
    earlier_record,
    key_name,
    open_project,
    open_runner,
    save_record,
    study,
)
from builder.cli.terminal import AsJson, Processes, running
from builder.engine import SIGMA

commands = typer.Typer()


@study.command()
def rate(
    context: typer.Context,
    engine: Annotated[str, typer.Argument(help="A UCI engine.")] = SIGMA,
    nodes: Annotated[int, typer.Option(min=1, help="What it may search for each move.")] = 8000,
    suites: Annotated[
        list[Path] | None,
        typer.Option("--epd", exists=True, dir_okay=False, help="Problems with best moves; may be repeated."),
    ] = None,
    depths: Annotated[
        list[int] | None,
        typer.Option("--against", min=1, max=60, metavar="DEPTH", help="Play a match; may be repeated."),
    ] = None,
    levels: Annotated[
        list[int] | None,
        typer.Option(
            "--elo", min=1, help="Play the opponent at this UCI_Elo, for a rating; may be repeated."
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=126, help="In each match.")] = 20,
    opponent: Annotated[str | None, typer.Option(help="A UCI engine. Default: Stockfish.")] = None,
    name: Annotated[
        str | None,
        typer.Option(callback=key_name, help="Write content/data/runs/NAME.json. Default: sigma, or rival."),
    ] = None,
    adding: Adding = False,
    replacing: Replacing = False,
    jobs: Processes = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Put an engine in the picker tables, and try it on problems and in matches. It resumes.

    Example: viveka study rate --epd wac.epd --against 1 --against 4
    """
    from builder.evaluation.text_table import TextTable, with_interval
    from builder.sigma import rating

    if len({path.stem for path in suites or ()}) < len(suites or ()):
        raise typer.BadParameter("two files have the same name", param_hint="--epd")
    games = games if depths or levels else 0
    test = rating.RatingTest(
        nodes, suites or (), sorted({*(depths or ())}), games, opponent, sorted({*(levels or ())})
    )
    name = name or ("sigma" if engine == SIGMA else "rival")
    with running(context) as run:
        project = open_project(run, to_write=True)
        runner = open_runner(run, project, engine, jobs, scheduler)
        method = rating.describe(test, runner)
        results = test.result_keys if adding else None
        earlier = earlier_record(project, name, method, replacing=replacing, adding=results)
        record = rating.rate(test, method, data_folder(project), runner, run.report, earlier)
        save_record(run, project, name, record)
        statistics = {f"{name}.{key}": statistic for key, statistic in record.statistics.items()}
        if as_json:
            run.emit_json({key: asdict(each) for key, each in statistics.items()})
        elif rows := [[key, with_interval(each)] for key, each in statistics.items() if each.interval]:
            typer.echo(TextTable("", ["Key", "Measured (95% interval)"], rows))
        if record.picks:
            run.say(f"'viveka study evaluate' now lists the picker {name}")


@commands.command()
def sigma() -> None:
    """Run a small UCI engine whose constants are derived from three axioms, and none fitted.

    Example: printf 'position startpos\\ngo depth 5\\n' | viveka sigma
    """
    from builder.sigma.session import Session

    # Read as bytes, so that a stray one from a GUI cannot end the engine.
    Session(lambda text: print(text, flush=True)).run(
        line.decode(errors="replace") for line in sys.stdin.buffer
    )
