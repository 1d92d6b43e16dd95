"""A formula as the text of its file in content/formulas."""

from __future__ import annotations

from dataclasses import MISSING, fields
from typing import Any

import yaml

from builder.formulas import Formula, Summand


def _set_fields(record: Formula | Summand, *skipped: str) -> dict[str, Any]:
    values = {
        field.name: getattr(record, field.name) for field in fields(record) if field.name not in skipped
    }
    defaults = {field.name: field.default for field in fields(record) if field.default is not MISSING}
    return {name: value for name, value in values.items() if name not in defaults or value != defaults[name]}


def formula_text(formula: Formula) -> str:
    terms = {}
    for summand in formula.summands:
        weight = int(summand.weight) if summand.weight == int(summand.weight) else float(summand.weight)
        terms[summand.letter] = _set_fields(summand, "letter") | {"weight": weight}
    record = _set_fields(formula, "id", "summands") | {"terms": terms}
    return yaml.safe_dump(record, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110)
