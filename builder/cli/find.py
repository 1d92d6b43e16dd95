"""`viveka find`"""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from builder.cli.interchange import (
    Anonymous,
    Encoding,
    Games,
    Notation,
    Players,
    Rating,
    Themes,
    import_options,
)
from builder.cli.study_options import Scheduler
from builder.cli.terminal import EngineCommand, Processes, running
from builder.diagnostics import counted

commands = typer.Typer()
_CHOOSING = "Choosing positions"


class GamePhase(StrEnum):
    opening = "opening"
    middlegame = "middlegame"
    endgame = "endgame"


def _choosing(name: str, text: str, metavar: str | None = None) -> object:
    return typer.Option(name, metavar=metavar, help=text, rich_help_panel=_CHOOSING, case_sensitive=False)


@commands.command()
def find(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(help="PGN files of games.")],
    count: Annotated[int, typer.Option(min=1, max=1000, help="How many positions to add.")] = 10,
    phases: Annotated[list[GamePhase] | None, _choosing("--phase", "Repeat for more.")] = None,
    clear: Annotated[
        float, _choosing("--clear", "The best move beats the next by this much.", "PAWNS")
    ] = 0.5,
    agrees: Annotated[
        list[str] | None, _choosing("--agrees", "This formula picks the best move, and no other.", "F")
    ] = None,
    fails: Annotated[list[str] | None, _choosing("--fails", "This formula picks a worse move.", "F")] = None,
    decides: Annotated[
        str | None, _choosing("--decides", "Without this term, the formula's pick would change.", "F.TERM")
    ] = None,
    mistake: Annotated[bool, _choosing("--mistake", "The move played in the game was a mistake.")] = False,
    where: Annotated[
        str | None, _choosing("--where", "The best move satisfies this expression.", "EXPRESSION")
    ] = None,
    edition: Annotated[
        str | None, typer.Option("--edition", "-e", help="Use this edition's formulas and weights.")
    ] = None,
    games: Games = None,
    players: Players = None,
    themes: Themes = None,
    rating: Rating = None,
    notation: Notation = "en",
    encoding: Encoding = None,
    new_themes: Annotated[
        list[str] | None, typer.Option("--set-theme", help="Give the new positions this theme.")
    ] = None,
    anonymous: Anonymous = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Add nothing, and write a page of boards to choose from.")
    ] = False,
    engine: EngineCommand = None,
    depth: Annotated[int | None, typer.Option(min=1, max=99, help="As for analyse. Default: 15.")] = None,
    deep_depth: Annotated[
        int | None, typer.Option(min=1, max=99, help="As for analyse. Default: 22.")
    ] = None,
    jobs: Processes = None,
    scheduler: Scheduler = None,
) -> None:
    """Pick positions worth teaching from games, and add them with their candidates and analysis.

    A stopped run goes on where it was when it is run again.

    Example: viveka find games.pgn --count 20 --phase middlegame --agrees S
    """
    from builder.commands.find import Criteria, FindRequest, find_positions
    from builder.engine.analyse import DEEP_DEPTH, DEPTH, AnalysisSettings
    from builder.engine.workers import Workers
    from builder.project import Project

    if not 0 <= clear <= 10:
        raise typer.BadParameter("give pawns, from 0 to 10", param_hint="--clear")
    wanted = [phase.value for phase in phases or ()]
    request = FindRequest(
        files,
        count,
        Criteria(wanted, round(100 * clear), agrees or (), fails or (), decides, mistake, where, edition),
        import_options(notation, games, players, themes, rating, None, encoding, False),
        new_themes or (),
        anonymous,
        dry_run,
        AnalysisSettings(engine, depth or DEPTH, deep_depth or DEEP_DEPTH),
        Workers(jobs, scheduler),
    )
    with running(context) as run:
        outcome = find_positions(Project.open(run.folder, run.report), request, run.progress)
        if outcome.page:
            run.say(f"Found {counted(outcome.found, 'position')} to choose from: {run.shown(outcome.page)}")
        elif outcome.ids:
            run.say(
                f"Added {counted(outcome.found, 'position')}. To print them, put this in a chapter's body:"
            )
            run.show("\n".join(["  - positions:", *(f"      - {name}" for name in outcome.ids)]))
