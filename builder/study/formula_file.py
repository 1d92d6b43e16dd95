"""A formula as the text of its file in content/formulas."""

from __future__ import annotations

from dataclasses import MISSING, fields
from typing import Any

from builder.formulas import Formula, Summand
from builder.yaml_writer import write_yaml


def _set_fields(record: Formula | Summand, *skipped: str) -> dict[str, Any]:
    values = {
        field.name: getattr(record, field.name) for field in fields(record) if field.name not in skipped
    }
    defaults = {field.name: field.default for field in fields(record) if field.default is not MISSING}
    return {name: value for name, value in values.items() if name not in defaults or value != defaults[name]}


def formula_text(formula: Formula) -> str:
    terms = {each.letter: _set_fields(each, "letter") | {"weight": each.weight} for each in formula.summands}
    return write_yaml(_set_fields(formula, "id", "summands") | {"terms": terms})
