"""`viveka new-edition`: changed weights or formulas as a new numbered edition, with the old one untouched."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from builder.diagnostics import Fault
from builder.files import inside, write_atomic
from builder.formulas import Formula, WeightOverride, find_formula
from builder.project import Project
from builder.request import BuildRequest
from builder.source.located import Fields
from builder.source.yaml_folder import ID
from builder.source.yaml_reader import read_yaml
from builder.yaml_writer import YamlValue, write_yaml

_NOT_COPIED = ("title", "isbn", "use", "weights", "based_on", "supersedes")
"""An ISBN belongs to one edition. The others are written afresh."""


def new_edition(
    project: Project,
    name: str,
    parent: str,
    weights: Sequence[WeightOverride],
    title: str | None = None,
    uses: Sequence[str] = (),
) -> Path | None:
    """The new file; None if the sources have errors. `uses` are such as `S=S4`."""
    editions = project.sources.editions
    if not ID.fullmatch(name) or name.casefold() == "archive":
        hint = "use letters, digits and hyphens, like v4"
        raise Fault("bad-id", f"'{name}' cannot be an edition's id", hint)
    if name.casefold() in map(str.casefold, editions.files):
        raise Fault("duplicate-id", f"edition '{name}' exists already", "choose another id")
    project.compose(project.editions([parent])[0], BuildRequest(draft=True))
    if project.report.failed:
        return None
    record, formulas = editions[parent], project.formulas(parent)
    used = dict(_read_use(project, text) for text in uses)
    formulas |= {
        own: formulas[own].defined_as(project.sources.formulas[other]) for own, other in used.items()
    }
    inherited = [WeightOverride.parse(f"{key}={value}") for key, value in record.weights.items()]
    kept = [each for each in inherited if find_formula(formulas, each.formula).id not in used]
    fields: dict[str, YamlValue] = {
        "title": title or name,
        "based_on": parent,
        "supersedes": parent,
        "use": {**{find_formula(formulas, own).id: str(other) for own, other in record.use.items()}, **used},
        "weights": _weights(formulas, [*kept, *weights]),
    }
    copied = read_yaml(project.inputs, editions.files[parent], project.report)
    assert isinstance(copied, Fields)
    for key, value in copied.items():
        if key not in _NOT_COPIED:  # as text, true and false would be written in quotes
            fields[key] = value == "true" if value in ("true", "false") else value
    path = inside(project.root, f"content/editions/{name}.yaml")
    write_atomic(path, write_yaml(fields).encode())
    return path


def _read_use(project: Project, text: str) -> tuple[str, str]:
    own, _, other = (part.strip() for part in text.partition("="))
    if not own or not other:
        raise Fault("unknown-formula", f"'{text}' does not name two formulas", "write one like --use S=S4")
    return project.sources.formula_id(own), project.sources.formula_id(other)


def _weights(formulas: dict[str, Formula], overrides: Sequence[WeightOverride]) -> dict[str, str]:
    """Each weight that is overridden, under one name and in the formulas' order."""
    overridden = set()
    for override in overrides:
        formulas = override.apply(formulas)
        formula = find_formula(formulas, override.formula)
        overridden.add((formula.id, formula.summand(override.term).letter))
    return {
        f"{formula.id}.{summand.constant or summand.letter}": f"{summand.weight:f}"
        for formula in formulas.values()
        for summand in formula.summands
        if (formula.id, summand.letter) in overridden
    }
