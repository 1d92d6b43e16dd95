"""Long engine runs that keep each result as it comes, so that they resume."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from builder.engine.journal import open_journal
from builder.engine.workers import Workers, borrowed_engine
from builder.files import Progress

Task = TypeVar("Task")


def _engine_name(command: str | None) -> str:
    with borrowed_engine(command, 1) as engine:
        return engine.name


@dataclass(frozen=True)
class Runner:
    """`folder` holds the journals, and `engine` is a command, or None for Stockfish."""

    folder: Path
    engine: str | None
    workers: Workers
    progress: Progress

    def engine_name(self) -> str:
        return self.name_of(self.engine)

    def name_of(self, engine: str | None) -> str:
        """Asked of a worker, because this machine need not have the engine."""
        return dict(self.workers.run(_engine_name, {"name": engine}))["name"]

    def journal(self, *settings: object) -> Path:
        """Named after all that the results depend on, so that runs with other settings never mix."""
        name = re.sub(r"[^a-z0-9]+", "-", " ".join(map(str, settings)).lower())
        return self.folder / f"{name}.jsonl"

    def work(
        self, job: str, path: Path, work: Callable[[Task], Any], tasks: Mapping[str, Task]
    ) -> dict[str, Any]:
        with open_journal(path) as journal:
            left = {key: task for key, task in tasks.items() if key not in journal.results}
            # Closed at once on an error here, so that the tasks still queued are dropped.
            with closing(self.workers.run(work, left)) as finished:
                for done, (key, result) in enumerate(finished, len(tasks) - len(left) + 1):
                    journal.add(key, result)
                    self.progress(job, done, len(tasks))
            return journal.results
