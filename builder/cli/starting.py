"""`init`."""

from __future__ import annotations

import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from builder.cli.terminal import running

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
) -> None:
    """Start a project: a small book to overwrite, or a copy of the Viveka book.

    Example: viveka init mybook && viveka -C mybook build
    """
    from builder.pipeline.starting import start_project

    with running(context) as run:
        target = run.folder / folder
        start_project(target, viveka=book is Model.viveka)
        run.say(
            f"Started a book in {run.shown(target)}. Next: viveka -C {shlex.quote(run.shown(target))} build"
        )
