"""`viveka review`."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.cli.study_options import (
    Replacing,
    earlier_record,
    key_name,
    open_project,
    open_runner,
    save_record,
)
from builder.cli.terminal import AsJson, EngineCommand, Processes, Run, running

if TYPE_CHECKING:
    from builder.evaluation.recorded import RunRecord
    from builder.project import Project
    from builder.review.summary import Review
    from builder.review.workbook import WorkbookExercise

commands = typer.Typer()


@commands.command()
def review(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="GAMES.pgn", exists=True, dir_okay=False)],
    player: Annotated[str | None, typer.Option(help="Whose moves. Default: everyone's, by rating.")] = None,
    book: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Make a workbook of the player's worst moments.")
    ] = None,
    exercises: Annotated[int, typer.Option(min=1, max=500, help="How many the workbook has.")] = 12,
    count: Annotated[
        int | None, typer.Option(min=1, help="Stop after so many games, or so many of the player's.")
    ] = None,
    ignore_evals: Annotated[
        bool, typer.Option("--ignore-evals", help="Have the engine score every move, whatever the file says.")
    ] = False,
    depth: Annotated[int, typer.Option(min=1, max=60, help="How deep the engine looks.")] = 12,
    save: Annotated[
        str | None,
        typer.Option(metavar="NAME", callback=key_name, help="Keep the figures for a chapter to cite."),
    ] = None,
    replacing: Replacing = False,
    engine: EngineCommand = None,
    jobs: Processes = None,
    as_json: AsJson = False,
) -> None:
    """Find which kinds of mistake cost a player most, and what to work on first.

    Example: viveka review games.pgn --player Carlsen --book workbook
    """
    from builder.commands.init import require_empty
    from builder.editions.printings import sha256
    from builder.evaluation.recorded import RunRecord
    from builder.review import advice, games, workbook, worth
    from builder.review import summary as reviewing

    if book and player is None:
        raise typer.BadParameter("it needs --player; run without both to see the names", param_hint="--book")
    with running(context) as run:
        if book:
            require_empty(run.folder / book)
        project = open_project(run, to_write=bool(save))
        method = {
            "games": file.name,
            "sha256": sha256(file) if save or book else "",
            "player": player,
            "count": count,
            "depth": depth,
            "ignore_evals": ignore_evals,
        }
        runner = open_runner(run, project, engine, jobs, None)
        sides = reviewing.read_sides(file, player, count, run.report, run.progress)
        played = list({game.number: game for game, _ in sides}.values())
        method["engine"] = games.weigh_games(played, runner, depth, run.report, ignore_evals=ignore_evals)
        whole = reviewing.review(sides, run.report)
        if player is None:
            bands = reviewing.by_band(whole)
            answer, text = reviewing.bands_as_json(bands), advice.bands_text(bands)
            statistics = reviewing.band_statistics(whole, bands)
        else:
            gains = worth.worth_at(whole.rating, project.inputs) if whole.rating else None
            answer = {"player": player, "names": whole.names} | whole.as_json()
            answer["worth"] = gains and gains.as_json()
            text = advice.player_text(whole, gains)
            statistics = whole.statistics()
        if as_json:
            run.emit_json(answer)
        else:
            typer.echo(text)
            if player is None:
                run.say(f"For one player, add --player NAME. Most games: {reviewing.busiest(sides, 3)}")
        if save:
            earlier_record(project, save, method, replacing=replacing)
            save_record(run, project, save, RunRecord(method, statistics))
        if book and player is not None:
            chosen = workbook.choose_exercises(whole, exercises, runner, depth)
            _write_workbook(
                run, project, run.folder / book, player, whole, chosen, RunRecord(method, statistics)
            )


def _write_workbook(
    run: Run,
    project: Project,
    folder: Path,
    player: str,
    review: Review,
    exercises: list[WorkbookExercise],
    record: RunRecord,
) -> None:
    from builder.commands.init import write_project
    from builder.evaluation.recorded import write_record
    from builder.files import write_atomic
    from builder.review import workbook
    from builder.review.preface import RECORD

    formulas = project.formulas()
    taught = [formula for formula in project.taught() if not formula.ranks_quadrants]
    if run.report.failed:
        return
    for name, text in workbook.workbook_files(player, review, exercises, taught, formulas).items():
        write_atomic(folder / name, text.encode())
    write_record(folder / f"content/data/runs/{RECORD}.json", record)
    write_project(folder, {})
    for formula in taught:
        caught = sum(exercise.caught_by(formula) for exercise in exercises)
        run.say(f"{formula.symbol} would have caught {caught} of the {len(exercises)}")
    run.say(f"Made a workbook in {run.shown(folder)}. Next: viveka -C {shlex.quote(run.shown(folder))} build")
