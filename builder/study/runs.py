"""The long runs, sampling and labelling, and the files in which they keep their work."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any, TypeVar

from builder.diagnostics import Fault, Span
from builder.engine.journal import open_journal, read_journal
from builder.engine.workers import Workers, borrowed_engine
from builder.files import Progress, write_atomic
from builder.study.label import Labelling, Protocol, label_position
from builder.study.openings import split_openings
from builder.study.sample import PHASES, PLAY_DEPTH, Row, SelfPlay, deal, play_opening

Task = TypeVar("Task")
FORMAT = 1


@dataclass(frozen=True)
class Preset:
    from_play: int
    from_games: int
    protocol: Protocol


DEEP_POSITIONS = 1512
"""24 of each phase from each of the 21 held-out openings."""
PRESETS = {"book": Preset(6048, 800, Protocol()), "paper": Preset(19_070, 2100, Protocol(15, 22, 64))}


@dataclass(frozen=True)
class Sample:
    name: str
    source: str
    seed: int
    rows: list[Row]


def _engine_name(command: str | None) -> str:
    with borrowed_engine(command, 1) as engine:
        return engine.name


@dataclass(frozen=True)
class Bench:
    """Where a study's unfinished work lies, and what does the work."""

    folder: Path
    engine: str | None
    workers: Workers
    progress: Progress

    def engine_name(self) -> str:
        return self.name_of(self.engine)

    def name_of(self, engine: str | None) -> str:
        """Asked of a worker, because this machine need not have the engine."""
        return dict(self.workers.run(_engine_name, {"name": engine}))["name"]

    def save(self, sample: Sample) -> None:
        text = json.dumps({"format": FORMAT, **vars(sample)})
        write_atomic(self.folder / f"{sample.name}.sample.json", text.encode())

    def samples(self) -> list[Sample]:
        return [_read_sample(path) for path in sorted(self.folder.glob("*.sample.json"))]

    def play(self, name: str, count: int, seed: int) -> Sample:
        sets, engine = split_openings(seed), self.engine_name()
        each_phase = ceil(count / len(sets) / len(PHASES))
        tasks = {opening: SelfPlay(opening, each_phase, seed, self.engine) for opening in sets}
        played = self.work(
            "Playing openings", self.journal("games", engine, seed, each_phase), play_opening, tasks
        )
        return Sample(name, f"self-play by {engine} at depth {PLAY_DEPTH}", seed, deal(played, sets, count))

    def play_deep(self, name: str, count: int, seed: int, depth: int) -> Sample:
        """A test set from games of best moves in the held-out openings."""
        sets = {opening: name for opening, use in split_openings(seed).items() if use == "heldout"}
        engine, each_phase = self.engine_name(), ceil(count / len(sets) / len(PHASES))
        tasks = {opening: SelfPlay(opening, each_phase, seed, self.engine, depth) for opening in sets}
        journal = self.journal("games", engine, seed, each_phase, "depth", depth)
        played = self.work("Playing openings", journal, play_opening, tasks)
        rows = [row | {"repeats": "heldout"} for row in deal(played, sets, count)]
        return Sample(name, f"self-play by {engine} at depth {depth}, with no random moves", seed, rows)

    def label(self, sample: Sample, protocol: Protocol, *, so_far: bool = False) -> dict[str, Any]:
        """Labels by FEN. With `so_far`, only those that earlier runs finished."""
        engine = self.engine_name()
        path = self.journal("labels", engine, protocol.depth, protocol.deep, protocol.hash_mb)
        if so_far:
            return read_journal(path)
        tasks = {row["fen"]: Labelling(row["fen"], protocol, self.engine) for row in sample.rows}
        return self.work(f"Labelling {sample.name}", path, label_position, tasks)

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


def _read_sample(path: Path) -> Sample:
    try:
        stored = json.loads(path.read_bytes())
        return Sample(stored["name"], stored["source"], stored["seed"], stored["rows"])
    except (ValueError, KeyError, TypeError):
        hint = "delete it and run 'viveka study sample' again"
        raise Fault("bad-sample", "this sample is damaged", hint, Span(str(path))) from None
