"""`viveka study trial`, `viveka study rate` and `viveka sigma`."""

from __future__ import annotations

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from builder.cli.bench import (
    Replacing,
    Scheduler,
    data_folder,
    key_name,
    open_bench,
    open_project,
    record_path,
    study,
)
from builder.cli.terminal import AsJson, EngineCommand, Processes, running
from builder.study import sigma as our_engine

commands = typer.Typer()


@study.command()
def trial(
    context: typer.Context,
    levels: Annotated[
        list[int] | None,
        typer.Option("--level", help="900, 1300, 1700, 2100 or 2500; repeat for more. Default: all."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="For each of the eight conditions.")] = 1000,
    ladder_games: Annotated[int, typer.Option(min=0, help="Against each neighbouring level.")] = 400,
    calibration_games: Annotated[int, typer.Option(min=1, help="At each of five settings.")] = 60,
    depth: Annotated[int, typer.Option(min=1, max=60, help="Of the search that weighs each move.")] = 8,
    seed: Annotated[int, typer.Option(min=0, help="Fixes every game.")] = 2026,
    plan_only: Annotated[bool, typer.Option("--plan-only", help="Stop once the plan is hashed.")] = False,
    name: Annotated[
        str, typer.Option(callback=key_name, help="Write content/data/runs/NAME.json.")
    ] = "trial",
    replacing: Replacing = False,
    engine: EngineCommand = None,
    jobs: Processes = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Find what each kind of mistake is worth, by repairing half of it in a simulated player. It resumes.

    Example: viveka study trial --level 1300 --games 300 --ladder-games 100
    """
    from builder.evaluation.recorded import write_record
    from builder.files import write_atomic
    from builder.study.mistakes import findings
    from builder.study.mistakes.kinds import PUBLISHED
    from builder.study.mistakes.trial import Design, calibrate, fingerprint, plan_text, play

    if set(levels or ()) - PUBLISHED.keys():
        raise typer.BadParameter(f"choose from {', '.join(map(str, PUBLISHED))}", param_hint="--level")
    design = Design(sorted(set(levels or PUBLISHED)), games, ladder_games, calibration_games, depth, seed)
    with running(context) as run:
        project = open_project(run, to_write=True)
        bench = open_bench(run, project, engine, jobs, scheduler)
        method = {**asdict(design), "engine": bench.engine_name()}
        path = record_path(project, name, method, replacing or plan_only)
        plan = calibrate(design, bench)
        digest = fingerprint(plan.terms)
        write_atomic(kept := bench.folder / f"plan-{digest[:16]}.json", plan_text(plan.terms))
        run.say(f"The plan is fixed in {run.shown(kept)}, SHA-256 {digest}")
        for doubt in plan.doubts():
            run.report.warning("rough-calibration", doubt, "read that level's results with caution")
        if plan_only:
            if as_json:
                run.emit_json({"plan": plan.terms, "sha256": digest})
            return
        record = findings.record_of(plan, play(plan, bench))
        write_record(path, record)
        if as_json:
            run.emit_json({f"{name}.{key}": asdict(figure) for key, figure in record.figures.items()})
        else:
            typer.echo("\n".join(map(str, findings.sheets(design, record.figures))))
        run.say(f"Wrote {run.shown(path)}")


@study.command()
def rate(
    context: typer.Context,
    engine: Annotated[str, typer.Argument(help="A UCI engine.")] = our_engine.COMMAND,
    nodes: Annotated[int, typer.Option(min=1, help="What it may search for each move.")] = 8000,
    suites: Annotated[
        list[Path] | None,
        typer.Option("--epd", exists=True, dir_okay=False, help="Problems with best moves; may be repeated."),
    ] = None,
    depths: Annotated[
        list[int] | None,
        typer.Option("--against", min=1, max=60, metavar="DEPTH", help="Play a match; may be repeated."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=126, help="In each match.")] = 20,
    opponent: Annotated[str | None, typer.Option(help="A UCI engine. Default: Stockfish.")] = None,
    name: Annotated[
        str | None,
        typer.Option(callback=key_name, help="Write content/data/runs/NAME.json. Default: sigma, or rival."),
    ] = None,
    replacing: Replacing = False,
    jobs: Processes = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Put an engine in the picker tables, and try it on problems and in matches. It resumes.

    Example: viveka study rate --epd wac.epd --against 1 --against 4
    """
    from builder.evaluation.recorded import write_record
    from builder.study import rating
    from builder.study.sheets import Sheet, with_interval

    if len({path.stem for path in suites or ()}) < len(suites or ()):
        raise typer.BadParameter("two files have the same name", param_hint="--epd")
    test = rating.Test(nodes, suites or (), sorted(set(depths or ())), games if depths else 0, opponent)
    name = name or ("sigma" if engine == our_engine.COMMAND else "rival")
    with running(context) as run:
        project = open_project(run, to_write=True)
        bench = open_bench(run, project, engine, jobs, scheduler)
        method = rating.describe(test, bench)
        path = record_path(project, name, method, replacing)
        record = rating.rate(test, method, data_folder(project), bench, run.report)
        write_record(path, record)
        figures = {f"{name}.{key}": figure for key, figure in record.figures.items()}
        if as_json:
            run.emit_json({key: asdict(figure) for key, figure in figures.items()})
        elif rows := [[key, with_interval(figure)] for key, figure in figures.items() if figure.interval]:
            typer.echo(Sheet("", ["Key", "Measured (95% interval)"], rows))
        listed = f". 'viveka study evaluate' now lists the picker {name}" if record.picks else ""
        run.say(f"Wrote {run.shown(path)}{listed}")


@commands.command()
def sigma() -> None:
    """Run a small UCI engine whose constants are derived from three axioms, and none fitted.

    Example: printf 'position startpos\\ngo depth 5\\n' | viveka sigma
    """
    from builder.study.sigma.session import Session

    # Read as bytes, so that a stray one from a GUI cannot end the engine.
    Session(lambda text: print(text, flush=True)).run(
        line.decode(errors="replace") for line in sys.stdin.buffer
    )
