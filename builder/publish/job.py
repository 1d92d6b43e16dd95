"""What every renderer is given besides the book."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from builder.diagnostics import Report
from builder.files import Progress, no_progress
from builder.inputs import Inputs
from builder.store import Store

if TYPE_CHECKING:
    from builder.publish.pdf.layout.workers import LayoutWorkers


@dataclass(frozen=True, slots=True)
class Job:
    """Every file of the project is read through `inputs`.

    Faults go to `report`. Neither `store` nor `processes` may change a byte of the result.
    `workers` that were started early serve every PDF of a run, and are closed by whoever started them.
    A `compact` site or ebook is the same book in fewer bytes, and takes longer to make.
    """

    inputs: Inputs
    report: Report
    store: Store = field(default_factory=lambda: Store(None))
    processes: int = 1
    progress: Progress = no_progress
    workers: LayoutWorkers | None = None
    compact: bool = False
