"""A position in, its `Analysis` out: every move searched, the leaders searched again, and the threat."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import chess

from builder.analysis import Analysis, Variation
from builder.diagnostics import Fault
from builder.engine.uci import Engine

DEPTH = 15
DEEP_DEPTH = 22
LEADERS = 3
PLIES = 12
HASH_MB = 64
DRIFT = 30
"""Centipawns by which scores from two depths differ without meaning anything."""


@dataclass(frozen=True)
class Search:
    """The engine's path, the depth for every move, and the depth for the leaders."""

    engine: str
    depth: int = DEPTH
    deep_depth: int = DEEP_DEPTH


def analyse_all(
    search: Search, fens: Mapping[str, str], jobs: int | None = None
) -> Iterator[tuple[str, Analysis | Fault]]:
    """Each key with its result, as they finish. A position that fails costs only itself."""
    with Engine(search.engine) as engine:
        _ = engine.name  # a wrong program is one fault, not one for each position
    # Processes, because they can be ended in mid-search, and an engine quits when its input closes.
    # Ctrl-C is left to the parent, or each worker would restart its engine.
    count = max(1, min(jobs or os.cpu_count() or 1, len(fens)))
    spawn = multiprocessing.get_context("spawn")
    with spawn.Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(partial(_attempt, search), fens.items())


def _attempt(search: Search, task: tuple[str, str]) -> tuple[str, Analysis | Fault]:
    key, fen = task
    try:
        with Engine(search.engine, hash_mb=HASH_MB) as engine:
            return key, analyse_position(engine, chess.Board(fen), search.depth, search.deep_depth)
    except Fault as fault:
        return key, fault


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
