"""`init`."""

from __future__ import annotations

import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from builder.cli import interchange as importing
from builder.cli.terminal import AllWarnings, running

commands = typer.Typer()


class Model(StrEnum):
    starter = "starter"
    viveka = "viveka"


@commands.command()
def init(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    book: Annotated[
        Model, typer.Option(case_sensitive=False, help="The book to start from.")
    ] = Model.starter,
    files: Annotated[
        list[Path] | None,
        typer.Option("--from", help="Make a book of this PGN, EPD, FEN list or puzzle CSV."),
    ] = None,
    language: Annotated[str, typer.Option(help="With --from: en, de, fr or es.")] = "en",
    games: importing.Games = None,
    players: importing.Players = None,
    themes: importing.Themes = None,
    rating: importing.Rating = None,
    count: importing.Count = None,
    notation: importing.Notation = "en",
    encoding: importing.Encoding = None,
    teaching: importing.Teaching = False,
    kind: importing.As = None,
    chapters: importing.OwnChapters = False,
    skip_bad_variations: importing.SkipBadVariations = False,
    all_warnings: AllWarnings = False,
) -> None:
    """Start a project: a small book to overwrite, a copy of the Viveka book, or a book of your own file.

    Example: viveka init mybook --from study.pgn && viveka -C mybook build
    """
    from builder.commands.import_files import ImportOptions, make_project
    from builder.commands.init import model_files, new_project, write_project

    options = importing.import_options(
        notation,
        games,
        players,
        themes,
        rating,
        count,
        encoding,
        teaching,
        kind,
        chapters,
        skip_bad_variations,
    )
    if files and book is Model.viveka:
        raise typer.BadParameter("give --from or --book, not both")
    if not files and (options != ImportOptions() or language != "en"):
        raise typer.BadParameter("these options choose from a file, so they need --from")
    with running(context) as run:
        target = run.folder / folder
        with new_project(target):
            if files:
                outcome = make_project(target, files, run.report, options, language, run.progress)
                importing.tell_outcome(run, outcome)
                if not outcome.added:
                    return
            else:
                write_project(target, model_files(viveka=book is Model.viveka))
        run.say(
            f"Started a book in {run.shown(target)}. Next: viveka -C {shlex.quote(run.shown(target))} build"
        )
