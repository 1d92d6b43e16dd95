"""Sampling and labelling as runs that resume, and the files in which samples wait for their labels."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

from builder.diagnostics import Fault, Span
from builder.engine.journal import read_journal
from builder.engine.runner import Runner
from builder.evaluation.data_file import Row
from builder.evaluation.positions import PHASES
from builder.files import write_atomic
from builder.study.label import LabelSettings, label_position
from builder.study.openings import split_openings
from builder.study.sample import PLAY_DEPTH, SelfPlayTask, interleave, play_opening

FORMAT = 1


@dataclass(frozen=True)
class Preset:
    from_play: int
    from_games: int
    settings: LabelSettings


DEEP_POSITIONS = 1512
"""24 of each phase from each of the 21 held-out openings."""
PRESETS = {
    "book": Preset(6048, 800, LabelSettings()),
    "paper": Preset(19_070, 2100, LabelSettings(15, 22, 64)),
}


@dataclass(frozen=True)
class Sample:
    name: str
    source: str
    seed: int
    rows: list[Row]


def save_sample(runner: Runner, sample: Sample) -> None:
    text = json.dumps({"format": FORMAT, **vars(sample)})
    write_atomic(runner.folder / f"{sample.name}.sample.json", text.encode())


def saved_samples(runner: Runner) -> list[Sample]:
    return [_read_sample(path) for path in sorted(runner.folder.glob("*.sample.json"))]


def sample_self_play(runner: Runner, name: str, count: int, seed: int, depth: int | None = None) -> Sample:
    """With a `depth`, it is a test set from games of best moves in the held-out openings."""
    sets, engine = split_openings(seed), runner.engine_name()
    if depth:
        sets = {opening: name for opening in sets if sets[opening] == "heldout"}
    each_phase = ceil(count / len(sets) / len(PHASES))
    tasks = {opening: SelfPlayTask(opening, each_phase, seed, runner.engine, depth) for opening in sets}
    journal = runner.journal("games", engine, seed, each_phase, *(("depth", depth) if depth else ()))
    rows = interleave(runner.work("Playing openings", journal, play_opening, tasks), sets, count)
    source = f"self-play by {engine} at depth {depth or PLAY_DEPTH}"
    if depth:
        rows, source = [row | {"repeats": "heldout"} for row in rows], f"{source}, with no random moves"
    return Sample(name, source, seed, rows)


def label_sample(
    runner: Runner, sample: Sample, settings: LabelSettings, *, so_far: bool = False
) -> dict[str, Any]:
    """Labels by FEN. With `so_far`, only those that earlier runs finished."""
    engine = runner.engine_name()
    path = runner.journal("labels", engine, settings.depth, settings.deep, settings.hash_mb)
    if so_far:
        return read_journal(path)
    tasks = {row["fen"]: row["fen"] for row in sample.rows}
    return runner.work(
        f"Labelling {sample.name}", path, partial(label_position, runner.engine, settings), tasks
    )


def _read_sample(path: Path) -> Sample:
    try:
        stored = json.loads(path.read_bytes())
        return Sample(stored["name"], stored["source"], stored["seed"], stored["rows"])
    except (ValueError, KeyError, TypeError):
        hint = "delete it and run 'viveka study sample' again"
        raise Fault("bad-sample", "this sample is damaged", hint, Span(str(path))) from None
