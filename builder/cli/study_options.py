"""What the study's commands share: their group, options, and where their work and results go."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.cli.terminal import Run
from builder.diagnostics import Fault, Span

if TYPE_CHECKING:
    from builder.engine.runner import Runner
    from builder.evaluation.recorded import RunRecord
    from builder.project import Project

study = typer.Typer(no_args_is_help=True)
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Do the engine's work on a Dask cluster.")
]
Replacing = Annotated[bool, typer.Option("--replace", help="Replace the record of a different run.")]
Adding = Annotated[bool, typer.Option("--add", help="Add to the record of an earlier run.")]
_SAME_IN_A_RECORD = ("engine", "source", "nodes", "depth", "opponent")
"""Runs that differ in these measure different players."""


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

    return Runner(project.output_folder("study"), engine, Workers(jobs, scheduler), run.progress)


def open_project(run: Run, *, to_write: bool) -> Project:
    from builder.project import Project

    return (Project.open if to_write else Project.open_or_bundled)(run.folder, run.report)


def data_folder(project: Project) -> Path:
    from builder.files import inside

    return inside(project.root, "content/data")


def earlier_record(
    project: Project,
    name: str,
    method: Mapping[str, object],
    *,
    replacing: bool,
    adding: Iterable[str] | None = None,
) -> RunRecord | None:
    """The record that this run must keep. Asked first, so that no work goes into a result that is refused.

    `adding` lists the results that a different run would add to it.
    """
    from builder.evaluation.keys import RESERVED
    from builder.evaluation.recorded import read_record

    formulas = (word for each in project.formulas().values() for word in (each.id, each.symbol))
    if name in {*RESERVED, *formulas} or (data_folder(project) / f"{name}.npz").exists():
        raise Fault("other-run", f"'{name}' already has a meaning in a figure's key", "choose another name")
    if replacing or not _record_path(project, name).exists():
        return None
    earlier, place = read_record(project.inputs, file := f"content/data/runs/{name}.json"), Span(file)
    if any(all(each.get(key) == method[key] for key in method) for each in earlier.methods):
        return earlier
    if adding is None:
        differ = [key for key in method if earlier.method.get(key) != method[key]]
    else:
        runs = method, *earlier.methods
        differ = [
            key for key in _SAME_IN_A_RECORD if len({str(run[key]) for run in runs if run.get(key)}) > 1
        ]
    if differ:
        message = f"this record is of a run that differs in: {', '.join(differ)}"
        raise Fault("other-run", message, "choose another name, or add --replace", place)
    if taken := [key for key in adding or () if key in earlier.results]:
        hint = "leave it out of this run, or choose another name"
        raise Fault("other-run", f"this record has '{taken[0]}' from another run", hint, place)
    return earlier


def save_record(run: Run, project: Project, name: str, record: RunRecord) -> None:
    from builder.evaluation.recorded import write_record

    write_record(path := _record_path(project, name), record)
    run.say(f"Wrote {run.shown(path)}")


def _record_path(project: Project, name: str) -> Path:
    from builder.files import inside

    return inside(project.root, f"content/data/runs/{name}.json")
