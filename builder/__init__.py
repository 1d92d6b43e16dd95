"""Viveka Press. The names in `__all__` are the whole public Python API; every other module may change."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from builder.diagnostics import Diagnostic, Fault, Report
from builder.request import BuildRequest

__all__ = ["Diagnostic", "Fault", "__version__", "build", "check", "score"]
__version__ = "1.2.0"


def check(
    folder: str | Path, *, editions: Sequence[str] = (), weights: Sequence[str] = ()
) -> list[Diagnostic]:
    """What `viveka check` finds. `weights` are such as `["S.beta=0.5"]`."""
    from builder.commands.check import check_project
    from builder.project import Project

    report = Report()
    with report.catching():
        check_project(Project.open(Path(folder), report), BuildRequest.parse(editions, weights=weights))
    return list(report)


def build(
    folder: str | Path,
    *,
    editions: Sequence[str] = (),
    formats: Sequence[str] = (),
    weights: Sequence[str] = (),
    draft: bool = False,
) -> list[Diagnostic]:
    """`viveka build`, in this process. It has succeeded if no diagnostic's `severity` is `"error"`."""
    from builder.commands.build import build as build_project
    from builder.project import Project

    report = Report()
    with report.catching():
        project = Project.open(Path(folder), report)
        build_project(project, BuildRequest.parse(editions, formats, weights, draft=draft), processes=1)
    return list(report)


def score(
    fen: str, *, folder: str | Path | None = None, formulas: Sequence[str] = (), weights: Sequence[str] = ()
) -> dict[str, Any]:
    """A record of `viveka score --json`, by `folder`'s formulas or the bundled ones. Raises `Fault`."""
    from builder.commands.score import chosen_formulas, score_record
    from builder.compose.scoring.scored_board import ScoredBoard
    from builder.notation import read_fen
    from builder.project import Project

    report = Report()
    project = Project.bundled(Path(), report) if folder is None else Project.open(Path(folder), report)
    with report.catching():
        formula_set = chosen_formulas(project, None, weights, formulas)
    for error in report.errors:
        raise Fault(error.code, error.message, error.hint, error.span)
    return score_record(ScoredBoard(formula_set, read_fen(fen, report)))
