"""Any UCI engine as a picker."""

from __future__ import annotations

from functools import cache, partial

import chess
import numpy as np

from builder.engine.runner import Runner
from builder.engine.workers import borrowed_engine
from builder.evaluation.data_file import Array, encode_move
from builder.evaluation.measuring import Measurer
from builder.evaluation.positions import Positions
from builder.study.label import preferences

PICKER_NAME = "guest"
_HASH_MB = 16


def rank_position(command: str | None, depth: int, fen: str) -> dict[str, int]:
    board = chess.Board(fen)
    with borrowed_engine(command, _HASH_MB) as engine:
        return preferences(engine, board, engine.search(board, depth, lines=board.legal_moves.count()))


def _score_array(positions: Positions, ranked: dict[str, dict[str, int]]) -> Array:
    """The engine's score for each move, laid out as the positions' moves are."""
    scores, moves = np.zeros(positions.legal.shape), positions.of_move("moves")
    for place, row in enumerate(positions.rows):
        by_code = {
            encode_move(chess.Move.from_uci(move)): score for move, score in ranked[row["fen"]].items()
        }
        count = positions.counts[place]
        scores[place, :count] = [by_code[code] for code in moves[place, :count].tolist()]
    return scores


def add_engine_picker(measurer: Measurer, runner: Runner, depth: int) -> None:
    """Let the runner's engine pick too. It searches a set's positions when a statistic first needs them."""
    journal = runner.journal("picks", runner.engine_name(), depth)
    rank = partial(rank_position, runner.engine, depth)

    @cache
    def scores(positions: Positions) -> Array:
        tasks = {row["fen"]: row["fen"] for row in positions.rows}
        return _score_array(positions, runner.work("Picking", journal, rank, tasks))

    measurer.engines[PICKER_NAME] = scores
