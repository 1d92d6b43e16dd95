"""What the study's commands share: their group, options, and where their work and results go."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.cli.terminal import Run
from builder.diagnostics import Fault, Span

if TYPE_CHECKING:
    from builder.engine.runner import Runner
    from builder.project import Project

study = typer.Typer(no_args_is_help=True)
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Do the engine's work on a Dask cluster.")
]
Replacing = Annotated[bool, typer.Option("--replace", help="Replace the record of a different run.")]


def plain_name(name: str | None) -> str | None:
    if name is not None and not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,40}", name):
        raise typer.BadParameter("use a letter and then only letters, digits, _ or -")
    return name


def key_name(name: str | None) -> str | None:
    """A name that will start a figure's key."""
    if name in ("training", "heldout", "test", "published"):
        raise typer.BadParameter(f"'{name}' already has a meaning in a figure's key")
    return plain_name(name)


def open_runner(
    run: Run, project: Project, engine: str | None, jobs: int | None, scheduler: str | None
) -> Runner:
    from builder.engine.runner import Runner
    from builder.engine.workers import Workers

    return Runner(project.output / "study", engine, Workers(jobs, scheduler), run.progress)


def open_project(run: Run, *, to_write: bool) -> Project:
    from builder.project import Project

    return (Project.open if to_write else Project.open_or_bundled)(run.folder, run.report)


def data_folder(project: Project) -> Path:
    from builder.files import inside

    return inside(project.root, "content/data")


def record_path(project: Project, name: str, method: Mapping[str, object], replacing: bool) -> Path:
    """Asked before the run, so that no work is spent on a result that cannot be kept."""
    from builder.evaluation.keys import RESERVED
    from builder.evaluation.recorded import read_record
    from builder.files import inside

    file = f"content/data/runs/{name}.json"
    formulas = (word for each in project.formulas().values() for word in (each.id, each.symbol))
    if name in {*RESERVED, *formulas} or (data_folder(project) / f"{name}.npz").exists():
        raise Fault("other-run", f"'{name}' already has a meaning in a figure's key", "choose another name")
    path = inside(project.root, file)
    if path.exists() and not replacing:
        earlier = read_record(path).method
        if differ := [key for key, value in method.items() if earlier.get(key) != value]:
            message = f"this record is of a run that differs in: {', '.join(differ)}"
            raise Fault("other-run", message, "choose another name, or add --replace", Span(file))
    return path
