"""`viveka study records`."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from builder.cli.study_options import study
from builder.cli.terminal import AsJson, running
from builder.diagnostics import Fault


@study.command()
def records(
    context: typer.Context,
    files: Annotated[
        list[Path],
        typer.Argument(exists=True, dir_okay=False, help="Records from the drills page, as JSON or CSV."),
    ],
    as_json: AsJson = False,
) -> None:
    """Pool readers' records of drills, and set their loss beside the method's.

    Example: viveka study records club/*.json
    """
    from builder.study.records import live_figures, live_tables, read_attempts, readers_of

    with running(context) as run:
        read = []
        for file in files:
            with run.report.catching():
                read.append(read_attempts(file, run.report))
        if run.report.failed:
            return
        if not (by_formula := live_figures(readers_of(read))):
            hint = "positions with too few men for the method are left out"
            raise Fault("no-positions", "these records hold no attempt that counts", hint)
        if as_json:
            run.emit_json(
                {name: {key: asdict(each) for key, each in own.items()} for name, own in by_formula.items()}
            )
        else:
            run.show("\n".join(str(t) for name, own in by_formula.items() for t in live_tables(name, own)))
