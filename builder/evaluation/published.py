"""Statistics that others printed, under the keys that our own measurements have."""

from __future__ import annotations

import re

import yaml

from builder.diagnostics import Fault, Report, Span
from builder.evaluation.statistics import Statistic, written
from builder.inputs import Inputs

_PRINTED = re.compile(r"([-−]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.(\d+))?)\s*(%|cp|)")
_SHAPE = "write 'format: 1', then each source's name with lines such as 'heldout.V.mean_loss: 74 cp' under it"


def read_published(inputs: Inputs) -> dict[str, Statistic]:
    name = "content/data/published.yaml"
    if inputs.find(name) is None:
        return {}

    def fault(message: str, mark: yaml.Mark | None) -> Fault:
        return Fault(
            "bad-published",
            message,
            _SHAPE,
            Span(name, mark.line + 1, mark.column + 1) if mark else Span(name),
        )

    def entries(node: yaml.Node) -> list[tuple[str, yaml.Node]]:
        if not isinstance(node, yaml.MappingNode):
            raise fault("expected names with values here", node.start_mark)
        return [(str(key.value), value) for key, value in node.value]

    try:
        root = yaml.compose(inputs.text(name, Report()), yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise fault("this is not valid YAML", getattr(error, "problem_mark", None)) from None
    statistics: dict[str, Statistic] = {}
    for source, listed in entries(root) if root else ():
        if source == "format":
            if listed.value != "1":
                raise fault("only format 1 can be read", listed.start_mark)
            continue
        for key, node in entries(listed):
            if key in statistics:
                raise fault(f"'{key}' is given twice", node.start_mark)
            if not isinstance(node.value, str) or not (printed := _PRINTED.fullmatch(node.value)):
                raise fault(f"'{key}' is not a number, with % or cp if it has a unit", node.start_mark)
            value = float(printed[1].replace(",", "").replace("−", "-"))
            unit, decimals = printed[3], len(printed[2] or "")
            statistics[key] = Statistic(
                value, written(value, unit, decimals), None, None, True, unit, decimals, source
            )
    return statistics
