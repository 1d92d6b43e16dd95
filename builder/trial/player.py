"""A simulated player, and one game between two of them."""

from __future__ import annotations

import math
import random
from dataclasses import dataclass
from typing import Any

import chess

from builder.analysis import LOSS_CAP, Variation
from builder.engine.uci import Engine
from builder.engine.workers import borrowed_engine
from builder.review.kinds import WeighedMove, tally, weigh
from builder.study.label import LINE_PLIES
from builder.study.sample import MOST_PLIES, is_over

TEMPERATURE = 70
"""Centipawns. At a glance, a move that looks this much worse is e times less likely to be played."""
REPAIRED_SHARE = 0.5
HOPELESS_PLIES = 6
"""A game is given up once the score has stayed beyond the cap for so long."""
SETTINGS = {
    "temperature": TEMPERATURE,
    "repaired_share": REPAIRED_SHARE,
    "hopeless_plies": HOPELESS_PLIES,
    "most_plies": MOST_PLIES,
}
_REMEMBERED_PLIES = 12


@dataclass(frozen=True)
class Player:
    """With the chance `care` he finds the engine's move, and otherwise he plays at a glance.

    A care below 0 makes the glance rougher too: at -0.2 its temperature is a fifth higher.
    Half of his moves of the kind `repair` are taken back, and the engine's played instead.
    """

    care: float
    repair: str = ""


@dataclass(frozen=True)
class Pairing:
    """`depth` is that of the search which finds the engine's move and weighs every move."""

    player: Player
    opponent: Player
    colour: chess.Color
    seed: str
    depth: int
    engine: str | None


def _glance(engine: Engine, board: chess.Board, care: float, chance: random.Random) -> chess.Move:
    lines = engine.search(board.copy(stack=False), 1, lines=board.legal_moves.count())
    temperature = TEMPERATURE * (1 - min(0, care))
    weights = [math.exp((line.score - lines[0].score) / temperature) for line in lines]
    return chance.choices(lines, weights)[0].move


def _try(
    engine: Engine,
    board: chess.Board,
    move: chess.Move,
    best: Variation,
    depth: int,
    steps: list[WeighedMove],
) -> tuple[WeighedMove, Variation]:
    """What the move would cost, and the engine's reply. As in a real game's file, a mate has no cost."""
    after = board.copy(stack=_REMEMBERED_PLIES)
    after.push(move)
    reply = Variation((), 0, depth)
    if after.is_checkmate():
        return WeighedMove(None), reply
    if not is_over(after):
        reply = engine.search(after, depth, plies=LINE_PLIES)[0]
    return weigh(board, move, best.score, -reply.score, reply, steps), reply


def play_game(pairing: Pairing) -> dict[str, Any]:
    """The player's `points`, how many of his moves were `repaired`, and both sides' tallies, his first."""
    chance, board = random.Random(pairing.seed), chess.Board()
    steps: list[WeighedMove] = []
    repaired = hopeless = 0
    with borrowed_engine(pairing.engine, 1) as engine:
        best = engine.search(board, pairing.depth)[0]
        while not is_over(board) and hopeless < HOPELESS_PLIES and board.ply() < MOST_PLIES:
            mover = pairing.player if board.turn == pairing.colour else pairing.opponent
            move = best.move if chance.random() < mover.care else _glance(engine, board, mover.care, chance)
            step, reply = _try(engine, board, move, best, pairing.depth, steps)
            if mover.repair in step.kinds and move != best.move and chance.random() < REPAIRED_SHARE:
                move, repaired = best.move, repaired + 1
                step, reply = _try(engine, board, move, best, pairing.depth, steps)
            decided = abs(reply.score) >= LOSS_CAP and reply.score * best.score < 0
            hopeless = hopeless + 1 if decided else 0
            board.push(move)
            steps.append(step)
            best = reply
    if board.is_checkmate() or hopeless >= HOPELESS_PLIES:
        points = float((board.turn == pairing.colour) == (best.score > 0))
    else:
        points = 0.5
    sides = (steps[::2], steps[1::2]) if pairing.colour else (steps[1::2], steps[::2])
    tallies = [[round(points, 1) for points in tally(side)] for side in sides]
    return {"points": points, "plies": len(steps), "repaired": repaired, "tallies": tallies}
