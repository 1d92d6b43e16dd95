"""The `viveka` command. Each module here holds one command or a few, and imports its work lazily."""

from __future__ import annotations

import gc
import io
import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from builder import __version__
from builder.cli.terminal import AllWarnings


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"viveka {__version__}")
        raise typer.Exit


def _options(
    context: typer.Context,
    folder: Annotated[
        Path, typer.Option("-C", exists=True, file_okay=False, help="Work on the project in this folder.")
    ] = Path(),
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
    all_warnings: AllWarnings = False,
) -> None:
    """Publish a chess book in which every number is computed and every marked move is checked.

    Example: viveka init mybook && viveka -C mybook build
    """
    context.obj = folder.resolve()


def application() -> typer.Typer:
    """The commands of every module in this package that has a Typer named `commands`."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_options)
    for module in pkgutil.iter_modules(__path__):
        if commands := getattr(import_module(f"{__name__}.{module.name}"), "commands", None):
            app.add_typer(commands)
    return app


def main() -> None:
    # JSON and PGN are UTF-8 by definition, and a chess symbol must not crash a terminal that lacks it.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A run makes millions of long-lived objects and few cycles, so frequent collections only cost time.
    gc.set_threshold(200_000, 20, 100)
    try:
        application()(prog_name="viveka")
    finally:
        gc.freeze()  # spares the last collection on the way out
