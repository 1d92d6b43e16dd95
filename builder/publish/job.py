"""What every renderer is given besides the book."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from builder.diagnostics import Report
from builder.files import Progress, no_progress


@dataclass(frozen=True, slots=True)
class Job:
    """`root` is the project: nothing is read outside it and the bundled templates.

    Faults go to `report`. Neither `cache` nor `processes` may change a byte of the result.
    """

    root: Path
    report: Report
    cache: Path | None = None
    processes: int = 1
    progress: Progress = no_progress
