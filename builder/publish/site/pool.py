"""The drills' pool: labelled positions from the study's data, in pieces that a page loads one at a time."""

from __future__ import annotations

import json
from collections import defaultdict
from hashlib import sha256
from typing import Any

from builder.analysis import LOSS_CAP
from builder.evaluation.recorded import data_files
from builder.inputs import Inputs
from builder.store import Store

MOST_POSITIONS = 3000
Pool = dict[str, list[Any]]
"""By piece, such as `endgame-c`: each position's id, FEN, last move, moves in UCI and their losses."""


def drill_pool(inputs: Inputs, store: Store) -> Pool:
    """Empty for a project without labelled data."""
    files = data_files(inputs)
    if not files:
        return {}
    key = ("drill pool", [inputs.digest(name) for name in files])
    if (kept := store.get(*key)) is None:
        store.put(kept := json.dumps(_gather(inputs, files)).encode(), *key)
    pool: Pool = json.loads(kept)
    return pool


def _gather(inputs: Inputs, files: list[str]) -> Pool:
    """An id comes from the position alone and names its piece, so a reader's record outlasts new data."""
    from builder.evaluation.data_file import DataFile
    from builder.evaluation.positions import PHASES

    found = {}
    for file in (DataFile(inputs.root / name, inputs.read(name)) for name in files):
        for place, row in enumerate(file.rows):
            # Readers' records may serve to refit the weights, so no position that tests a formula is drilled.
            if (row["set"] == "training" or "kinds" in row) and file.counts[place] > 1:
                found[sha256(row["fen"].encode()).hexdigest()[:10]] = (file, place)
    pool: Pool = defaultdict(list)
    for digest in sorted(sorted(found, key=lambda digest: digest[::-1])[:MOST_POSITIONS]):
        file, place = found[digest]
        phase, row, start = PHASES[file.column("position/phase")[place]], file.rows[place], file.starts[place]
        scores = file.column("scores")[start : start + file.counts[place]]
        losses = (scores[0] - scores).clip(0, LOSS_CAP).tolist()
        moves = " ".join(move.uci() for move in file.moves(place))
        pool[f"{phase}-{digest[0]}"].append([f"{phase}/{digest}", row["fen"], row["last"], moves, losses])
    return dict(sorted(pool.items()))
