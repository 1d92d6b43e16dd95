"""What every renderer is given besides the book."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from builder.diagnostics import Report
from builder.files import Progress, no_progress
from builder.inputs import Inputs
from builder.store import Store

if TYPE_CHECKING:
    from builder.publish.pdf.workers import LayoutWorkers


@dataclass(frozen=True, slots=True)
class Job:
    """Every file of the project is read through `inputs`.

    Faults go to `report`. Neither `store` nor `processes` may change a byte of the result.
    A `crew` that has been called early serves every PDF of a run, and is closed by whoever called it.
    A `compact` site or ebook is the same book in fewer bytes, and takes longer to make.
    """

    inputs: Inputs
    report: Report
    store: Store = field(default_factory=lambda: Store(None))
    processes: int = 1
    progress: Progress = no_progress
    crew: LayoutWorkers | None = None
    compact: bool = False

    @property
    def root(self) -> Path:
        return self.inputs.root

    @property
    def cache(self) -> Path | None:
        return self.store._folder and self.store._folder.parent
