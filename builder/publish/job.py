"""What every renderer is given besides the book."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from builder.diagnostics import Report
from builder.files import Progress, no_progress

if TYPE_CHECKING:
    from builder.publish.pdf.crew import Crew


@dataclass(frozen=True, slots=True)
class Job:
    """`root` is the project: nothing is read outside it and the bundled templates.

    Faults go to `report`. Neither `cache` nor `processes` may change a byte of the result.
    A `crew` that has been called early serves every PDF of a run, and is closed by whoever called it.
    A `compact` site or ebook is the same book in fewer bytes, and takes longer to make.
    """

    root: Path
    report: Report
    cache: Path | None = None
    processes: int = 1
    progress: Progress = no_progress
    crew: Crew | None = None
    compact: bool = False
