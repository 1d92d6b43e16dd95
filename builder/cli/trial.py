"""`viveka study trial`."""

from __future__ import annotations

from dataclasses import asdict
from typing import Annotated

import typer

from builder.cli.study_options import (
    Adding,
    Replacing,
    Scheduler,
    earlier_record,
    key_name,
    open_project,
    open_runner,
    save_record,
    study,
)
from builder.cli.terminal import AsJson, EngineCommand, Processes, running


@study.command()
def trial(
    context: typer.Context,
    levels: Annotated[
        list[int] | None,
        typer.Option("--level", help="900, 1300, 1700, 2100 or 2500; repeat for more. Default: all."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="For each of the eight conditions.")] = 1000,
    ladder_games: Annotated[int, typer.Option(min=0, help="Against each neighbouring level.")] = 400,
    calibration_games: Annotated[int, typer.Option(min=1, help="At each setting of the player.")] = 60,
    depth: Annotated[int, typer.Option(min=1, max=60, help="Of the search that weighs each move.")] = 8,
    seed: Annotated[int, typer.Option(min=0, help="Fixes every game.")] = 2026,
    plan_only: Annotated[bool, typer.Option("--plan-only", help="Stop once the plan is hashed.")] = False,
    name: Annotated[
        str, typer.Option(callback=key_name, help="Write content/data/runs/NAME.json.")
    ] = "trial",
    adding: Adding = False,
    replacing: Replacing = False,
    engine: EngineCommand = None,
    jobs: Processes = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Find what each kind of mistake is worth, by repairing half of it in a simulated player. It resumes.

    Example: viveka study trial --level 1300 --games 300 --ladder-games 100
    """
    from builder.files import write_atomic
    from builder.review.kinds import PUBLISHED
    from builder.trial import findings
    from builder.trial.plan import TrialDesign, calibrate, fingerprint, plan_text, play

    if set(levels or ()) - PUBLISHED.keys():
        raise typer.BadParameter(f"choose from {', '.join(map(str, PUBLISHED))}", param_hint="--level")
    design = TrialDesign(
        sorted(set(levels or PUBLISHED)), games, ladder_games, calibration_games, depth, seed
    )
    with running(context) as run:
        project = open_project(run, to_write=True)
        runner = open_runner(run, project, engine, jobs, scheduler)
        method = {**asdict(design), "engine": runner.engine_name()}
        matches = design.match_keys if adding else None
        earlier = earlier_record(project, name, method, replacing=replacing or plan_only, adding=matches)
        plan = calibrate(design, runner)
        digest = fingerprint(plan.terms)
        write_atomic(kept := runner.folder / f"plan-{digest[:16]}.json", plan_text(plan.terms))
        run.say(f"The plan is fixed in {run.shown(kept)}, SHA-256 {digest}")
        for doubt in plan.doubts():
            run.report.warning("rough-calibration", doubt, "read that level's results with caution")
        if plan_only:
            if as_json:
                run.emit_json({"plan": plan.terms, "sha256": digest})
            return
        record = findings.record_of(plan, play(plan, runner), earlier)
        save_record(run, project, name, record)
        if as_json:
            run.emit_json({f"{name}.{key}": asdict(each) for key, each in record.statistics.items()})
        else:
            typer.echo("\n".join(map(str, findings.tables(record.statistics))))
