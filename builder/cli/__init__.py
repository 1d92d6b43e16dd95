"""The `viveka` command. Each module here holds one command or a few, and imports its work lazily."""

from __future__ import annotations

import gc
import io
import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, cast

import typer
from typer.core import TyperCommand, TyperGroup

from builder import __version__
from builder.cli.terminal import AllWarnings

JOBS = {
    "Start a book": ("init", "import", "find"),
    "Write and check": ("serve", "check", "analyse", "audit", "score", "diagrams"),
    "Build and publish": ("build", "publish", "export"),
    "Go to print": ("proof", "print", "preflight"),
    "Keep and revise editions": ("freeze", "diff", "new-edition", "verify", "thaw"),
    "Measure formulas and players": ("review", "sigma", "study"),
}
"""The panels of `--help`, in the order in which an author meets them."""


class _ByJob(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        listed = [name for names in JOBS.values() for name in names]
        return listed + [name for name in self.commands if name not in listed]

    def format_help(self, ctx: Any, formatter: Any) -> None:
        for job, names in JOBS.items():
            for name in names:
                cast(TyperCommand, self.commands[name]).rich_help_panel = job
        super().format_help(ctx, formatter)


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
    app = typer.Typer(cls=_ByJob, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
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
