"""A position in, its `Analysis` out: every move searched, the leaders searched again, and the threat."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import chess

from builder.analysis import Analysis, Variation
from builder.diagnostics import Fault
from builder.engine.uci import Engine
from builder.engine.workers import borrowed_engine

DEPTH = 15
DEEP_DEPTH = 22
LEADERS = 3
PLIES = 12
HASH_MB = 64
DRIFT = 30
"""Centipawns by which scores from two depths differ without meaning anything."""


@dataclass(frozen=True)
class AnalysisSettings:
    """The engine's command (None: Stockfish), the depth for every move, and the depth for the leaders."""

    engine: str | None = None
    depth: int = DEPTH
    deep_depth: int = DEEP_DEPTH


def analyse_fen(settings: AnalysisSettings, fen: str) -> Analysis | Fault:
    """A task for `Workers`. A position that fails costs only itself; an engine that cannot start raises."""
    with borrowed_engine(settings.engine, HASH_MB) as engine:
        _ = engine.name
        try:
            return analyse_position(engine, chess.Board(fen), settings.depth, settings.deep_depth)
        except Fault as fault:
            return fault


def analyse_position(
    engine: Engine, board: chess.Board, depth: int = DEPTH, deep_depth: int = DEEP_DEPTH
) -> Analysis:
    """The leaders come first, in the order of their deep scores, and no other move outscores the first."""
    board = board.copy(stack=False)  # the result must depend on the FEN alone
    if not (count := board.legal_moves.count()):
        raise Fault("no-moves", "the game is over, so there is no move to analyse", "go back one move")
    variations = engine.search(board, depth, lines=count, plies=PLIES)
    if deep_depth > depth:
        variations = _deepen(engine, board, variations, deep_depth)
    return Analysis(board.fen(), engine.name, tuple(variations), _threat(engine, board, depth))


def _deepen(engine: Engine, board: chess.Board, shallow: Sequence[Variation], depth: int) -> list[Variation]:
    """A leader may collapse when searched deeply. The next move then gets its turn, until the lead holds."""

    def search(variations: Sequence[Variation]) -> list[Variation]:
        moves = [variation.move for variation in variations]
        return engine.search(board, depth, lines=len(moves), moves=moves, plies=PLIES)

    deep, waiting = search(shallow[:LEADERS]), list(shallow[LEADERS:])
    while waiting and waiting[0].score > min(deep[0].score, deep[LEADERS - 1].score + DRIFT):
        deep = _best_first([*deep, *search([waiting.pop(0)])])
    return deep[:LEADERS] + _best_first([*deep[LEADERS:], *waiting])


def _best_first(variations: Iterable[Variation]) -> list[Variation]:
    return sorted(variations, key=lambda variation: -variation.score)


def _threat(engine: Engine, board: chess.Board, depth: int) -> Variation | None:
    """The opponent's best line if we could pass, scored from the opponent's side."""
    if board.is_check():
        return None
    passed = board.copy()
    passed.push(chess.Move.null())
    passed.clear_stack()  # UCI has no agreed way to send a null move
    return next(iter(engine.search(passed, depth, plies=PLIES)), None)
