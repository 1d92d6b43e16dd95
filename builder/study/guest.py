"""Any UCI engine as a picker."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import chess
import numpy as np

from builder.engine.workers import borrowed_engine
from builder.evaluation.archive import Array, encode_move
from builder.evaluation.measuring import Measurer
from builder.evaluation.positions import Positions
from builder.study.label import preferences
from builder.study.runs import Bench

GUEST = "guest"
_HASH_MB = 16


@dataclass(frozen=True)
class Ranking:
    fen: str
    depth: int
    engine: str | None


def rank_position(task: Ranking) -> dict[str, int]:
    board = chess.Board(task.fen)
    with borrowed_engine(task.engine, _HASH_MB) as engine:
        return preferences(engine, board, engine.search(board, task.depth, lines=board.legal_moves.count()))


def _laid_out(positions: Positions, ranked: dict[str, dict[str, int]]) -> Array:
    """The guest's score for each move, laid out as the positions' moves are."""
    scores, moves = np.zeros(positions.legal.shape), positions.of_move("moves")
    for place, row in enumerate(positions.rows):
        by_code = {
            encode_move(chess.Move.from_uci(move)): score for move, score in ranked[row["fen"]].items()
        }
        count = positions.counts[place]
        scores[place, :count] = [by_code[code] for code in moves[place, :count].tolist()]
    return scores


def invite(measurer: Measurer, bench: Bench, depth: int) -> None:
    """Let the bench's engine pick too. It searches a set's positions when a figure first needs them."""
    journal = bench.journal("picks", bench.engine_name(), depth)

    @cache
    def scores(positions: Positions) -> Array:
        tasks = {row["fen"]: Ranking(row["fen"], depth, bench.engine) for row in positions.rows}
        return _laid_out(positions, bench.work("Picking", journal, rank_position, tasks))

    measurer.guests[GUEST] = scores
