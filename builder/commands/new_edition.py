"""`viveka new-edition`: changed weights as a new numbered edition, with the old one untouched."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from builder.diagnostics import Fault, Report
from builder.document import Claim, find_all
from builder.files import write_atomic
from builder.formulas import WeightOverride
from builder.project import Project
from builder.request import BuildRequest
from builder.source.located import Fields
from builder.source.yaml_folder import ID
from builder.source.yaml_reader import read_yaml
from builder.yaml_writer import YamlValue, write_yaml


def new_edition(
    project: Project, name: str, parent: str, weights: Sequence[WeightOverride], title: str | None = None
) -> tuple[Path, list[Claim]] | None:
    """The new file and the claims that are false in it; None if the sources have errors."""
    shelf = project.sources.editions
    if not ID.fullmatch(name) or name.casefold() == "archive":
        raise Fault(
            "bad-id", f"'{name}' cannot be an edition's id", "use letters, digits and hyphens, like v4"
        )
    if name.casefold() in map(str.casefold, shelf.files):
        raise Fault("duplicate-id", f"edition '{name}' exists already", "choose another id")
    project.compose(project.editions([parent])[0], BuildRequest(weights=tuple(weights), draft=True))
    if project.report.failed:
        return None
    changed = _pinned(project, parent, weights)
    copied = read_yaml(project.inputs, shelf.files[parent], project.report)
    assert isinstance(copied, Fields)
    # An ISBN belongs to one edition, so it is never copied.
    kept: dict[str, YamlValue] = {
        key: value
        for key, value in copied.items()
        if key not in ("title", "isbn", "weights", "based_on", "supersedes")
    }
    fields: dict[str, YamlValue] = {"title": title or name, "based_on": parent, "supersedes": parent} | (
        {"weights": changed} if changed else {}
    )
    path = project.root / "content" / "editions" / f"{name}.yaml"
    write_atomic(path, write_yaml(fields | kept).encode())
    book = Project.open(project.root, Report()).compose(name, BuildRequest(draft=True))
    return path, [claim for claim in find_all(book, Claim) if not claim.holds]


def _pinned(project: Project, parent: str, weights: Sequence[WeightOverride]) -> dict[str, str]:
    """The weights that `parent` or this run sets, each under one name and in the formulas' order."""
    sources, formulas = project.sources, project.formulas(parent, weights)
    pinned = set()
    for weight in (*map(str, weights), *sources.editions[parent].weights):
        owner, _, term = weight.partition("=")[0].strip().partition(".")
        formula = formulas[sources.formula_id(owner)]
        pinned.add((formula.id, formula.summand(term).letter))
    return {
        f"{formula.id}.{summand.constant or summand.letter}": f"{summand.weight:f}"
        for formula in formulas.values()
        for summand in formula.summands
        if (formula.id, summand.letter) in pinned
    }
