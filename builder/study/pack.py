"""Writing, extending and recounting a data file."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import chess
import numpy as np

from builder.diagnostics import Fault
from builder.engine.runner import Runner
from builder.evaluation.data_file import Array, DataFile, Row, split_column, term_column, write_data_file
from builder.files import Progress
from builder.formulas import MOVE_TERMS, QUADRANT_TERMS
from builder.study.columns import label_columns, term_columns
from builder.study.label import SHALLOW, LabelSettings
from builder.study.runs import Sample, label_sample


def made_alike(file: DataFile, engine: str, settings: LabelSettings) -> bool:
    return all(file.header.get(name) == value for name, value in {"engine": engine, **vars(settings)}.items())


def pack(
    path: Path,
    sample: Sample,
    engine: str,
    settings: LabelSettings,
    labels: Mapping[str, Any],
    cores: int,
    progress: Progress,
) -> int:
    """Write the sample with its `labels`, and with those that the file has from the same engine and protocol.

    Returns the number of labelled positions. The bytes do not depend on how many runs it took.
    """
    pieces: dict[str, dict[str, Array]] = {}

    def keep(rows: Sequence[Row], columns: Mapping[str, Array]) -> None:
        for name, column in columns.items():
            split = split_column(name, column, columns["position/counts"])
            pieces.setdefault(name, {}).update(zip(map(position_key, rows), split, strict=True))

    if path.is_file() and made_alike(earlier := DataFile(path), engine, settings):
        keep(earlier.rows, _fresh_columns(earlier, (), cores, progress)[0])
    done = pieces.get("scores", {})
    if rows := [row for row in sample.rows if row["fen"] in labels and position_key(row) not in done]:
        lines = (labels[row["fen"]]["lines"] for row in rows)
        moves = [[chess.Move.from_uci(line.split()[0]) for line in own] for own in lines]
        keep(rows, label_columns(rows, labels) | term_columns(rows, moves, _every_term(), cores, progress))
    places = {
        place: key
        for place, key in enumerate(map(position_key, sample.rows))
        if key in pieces.get("scores", ())
    }
    if not places:
        raise Fault("no-labels", f"no position of '{sample.name}' has a label yet", "leave out --so-far")
    pieces.pop("position/place", None)
    # A shallow search serves only as a picker, and its order takes half the room of its scores.
    for by_key in (pieces[f"depth{depth}"] for depth in SHALLOW):
        by_key.update({key: np.unique(scores, return_inverse=True)[1] for key, scores in by_key.items()})
    columns = {
        name: np.concatenate([by_key[key] for key in places.values()]) for name, by_key in pieces.items()
    }
    header = {
        "engine": engine,
        **vars(settings),
        "seed": sample.seed,
        "source": sample.source,
        "sample": hashlib.sha256(json.dumps(sample.rows).encode()).hexdigest(),
    }
    write_data_file(path, header, sample.rows, columns | {"position/place": np.array(list(places))})
    return len(places)


def position_key(row: Row) -> str:
    """All that a position's columns depend on."""
    return f"{row['before']} {row['last']} {row.get('played')}"


def _every_term() -> list[str]:
    return [*MOVE_TERMS, *QUADRANT_TERMS]


def _fresh_columns(
    file: DataFile, terms: Sequence[str], cores: int, progress: Progress
) -> tuple[dict[str, Array], list[str]]:
    columns = {name: file.column(name) for name in file.names if not name.startswith(("move/", "quadrant/"))}
    again = list(dict.fromkeys(terms))
    for term in [each for each in _every_term() if each not in terms]:
        try:
            columns[term_column(term)] = file.term(term)
        except Fault:
            again.append(term)
    if again:
        moves = [file.moves(position) for position in range(len(file.rows))]
        columns |= term_columns(file.rows, moves, again, cores, progress)
    return columns, again


def recount(file: DataFile, terms: Sequence[str], cores: int, progress: Progress) -> list[str]:
    """Count `terms` again in a data file, and any other that is missing or stale. Returns all those."""
    columns, again = _fresh_columns(file, terms, cores, progress)
    write_data_file(file.path, file.header, file.sample, columns)
    return again


def stored_samples(folder: Path) -> list[Sample]:
    files = map(DataFile, sorted(folder.glob("*.npz")))
    return [Sample(each.name, each.header["source"], each.header["seed"], each.sample) for each in files]


def label_into(
    path: Path, sample: Sample, settings: LabelSettings, runner: Runner, *, so_far: bool, replacing: bool
) -> int:
    """Label what neither the data file nor an earlier run has, and write the file."""
    engine, done = runner.engine_name(), set()
    if path.is_file():
        earlier = DataFile(path)
        if made_alike(earlier, engine, settings):
            done = set(map(position_key, earlier.rows))
        elif not replacing:
            made = f"{earlier.header.get('engine')} at depth {earlier.header.get('depth')}"
            message = (
                f"content/data/{path.name} was labelled by {made}, and labels of two kinds cannot be mixed"
            )
            hint = "use the same engine and settings, or add --replace to label everything again"
            raise Fault("other-labels", message, hint)
    left = replace(sample, rows=[row for row in sample.rows if position_key(row) not in done])
    labels = label_sample(runner, left, settings, so_far=so_far)
    return pack(path, sample, engine, settings, labels, runner.workers.cores, runner.progress)
