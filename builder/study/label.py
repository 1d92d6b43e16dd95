"""Scoring every legal move of a position with an engine."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import chess

from builder.analysis import Variation
from builder.engine.uci import Engine
from builder.engine.workers import borrowed_engine
from builder.formulas.terms.lookahead import resolve, winnings

SHALLOW = (1, 4)
"""The depths at which the v1 paper uses the engine itself as a picker."""
LINE_PLIES = 6
DEEP_MOVES = 3


@dataclass(frozen=True)
class LabelSettings:
    """Every move is searched to `depth`, and the best three again to `deep` unless that is 0."""

    depth: int = 12
    deep: int = 0
    hash_mb: int = 16


def material_won(board: chess.Board, line: Sequence[chess.Move]) -> int:
    """In pawns, by the side to move, once the line and any captures left after it are played."""
    board, balance = board.copy(stack=False), 0
    for ply, move in enumerate(line):
        balance += (-1) ** ply * winnings(board, move)
        board.push(move)
    return int(balance + (-1) ** len(line) * resolve(board))


def preferences(engine: Engine, board: chess.Board, lines: Sequence[Variation]) -> dict[str, int]:
    """The scores of `lines`, with the move that the engine would play at their depth raised to the top.

    A shallow search of every move at once overrates some, and so picks worse than the engine really does.
    """
    own = engine.search(board, lines[0].depth)[0].moves[0]
    return {line.moves[0]: line.score for line in lines} | {own: lines[0].score + 1}


def label_position(command: str | None, settings: LabelSettings, fen: str) -> dict[str, Any]:
    """For each move, best first, its line, its score and its shallow scores."""
    board = chess.Board(fen)
    depths = [*(min(depth, settings.depth) for depth in SHALLOW), settings.depth]
    with borrowed_engine(command, settings.hash_mb) as engine:
        *shallow, lines = engine.deepen(board, depths, lines=board.legal_moves.count(), plies=LINE_PLIES)
        if settings.deep:
            top = [line.move for line in lines[:DEEP_MOVES]]
            lines[:DEEP_MOVES] = engine.search(
                board, settings.deep, lines=len(top), moves=top, plies=LINE_PLIES
            )
        scores = [preferences(engine, board, level) for level in shallow]
    return {
        "lines": [" ".join(line.moves) for line in lines],
        "scores": [line.score for line in lines],
        "shallow": [[level[line.moves[0]] for line in lines] for level in scores],
    }
