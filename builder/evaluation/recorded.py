"""Statistics that no weight can change, kept by the run that measured them in content/data/runs/NAME.json."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from builder.diagnostics import Fault, Span
from builder.evaluation.statistics import Statistic
from builder.files import write_atomic
from builder.inputs import Inputs

FORMAT = 1
DATA = "content/data"


@dataclass(frozen=True)
class RunRecord:
    """`method` is all that the results depend on, and `results` what the statistics were worked out from.

    `picks` are an engine's moves by FEN, which make the run's name that of a picker.
    """

    method: Mapping[str, Any]
    statistics: Mapping[str, Statistic]
    results: Mapping[str, Any] = field(default_factory=dict)
    picks: Mapping[str, str] = field(default_factory=dict)

    @property
    def methods(self) -> list[Mapping[str, Any]]:
        """That of the first run, then those of the runs that were added to it."""
        return [self.method, *self.results.get("added", ())]

    def extended(self, later: RunRecord) -> RunRecord:
        """With the results of a further run, or of one of its own runs again."""
        added = self.methods[1:] + [later.method] * (later.method not in self.methods)
        results = {**self.results, **later.results} | ({"added": added} if added else {})
        return RunRecord(self.method, {**self.statistics, **later.statistics}, results, later.picks)


def data_files(inputs: Inputs) -> list[str]:
    return [f"{DATA}/{name}" for name in inputs.names(DATA, ".npz")]


def record_files(inputs: Inputs) -> dict[str, str]:
    """By the name of the run."""
    return {name[: -len(".json")]: f"{DATA}/runs/{name}" for name in inputs.names(f"{DATA}/runs", ".json")}


def read_record(inputs: Inputs, file: str) -> RunRecord:
    place = Span(file)
    try:
        stored = json.loads(inputs.read(file))
        if stored["format"] > FORMAT:
            raise Fault(
                "newer-format", "this run's record is in a newer format", "upgrade viveka-press", place
            )
        return TypeAdapter(RunRecord).validate_python(stored | {"statistics": stored["figures"]})
    except (ValueError, LookupError, TypeError, RecursionError):
        hint = "restore it from version control, or delete it and repeat the run"
        raise Fault("bad-data", "this is not a whole record of a run", hint, place) from None


def write_record(path: Path, record: RunRecord) -> None:
    """One statistic or result a line, so that a change reads well in a diff."""

    def lines(part: Mapping[str, Any]) -> str:
        return ",\n".join(
            f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in part.items()
        )

    statistics = {
        key: {
            name: value
            for name, value in asdict(statistic).items()
            if value not in (None, "") and value is not False
        }
        for key, statistic in record.statistics.items()
    }
    parts = {"method": record.method, "figures": statistics, "results": record.results, "picks": record.picks}
    body = ",\n".join(f' "{name}": {{\n{lines(part)}\n }}' for name, part in parts.items() if part)
    write_atomic(path, f'{{"format": {FORMAT},\n{body}\n}}\n'.encode())
