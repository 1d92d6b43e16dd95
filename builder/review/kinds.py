"""A move's cost, and the seven kinds of mistake. The mistakes paper names them; the thresholds are ours."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import chess

from builder.analysis import BLUNDER, COSTLY, LOSS_CAP, Variation, winning_chances
from builder.formulas import phase
from builder.study.label import LINE_PLIES, material_won

KINDS = {
    "hold_the_win": "Hold the win",
    "punish_it": "Punish it",
    "threat_check": "Threat check",
    "opening": "Opening",
    "endgame": "Endgame",
    "small_slips": "Small slips",
    "after_a_blunder": "After a blunder",
}
PUBLISHED = {900: 229, 1300: 188, 1700: 173, 2100: 137, 2500: 108}
"""Points given away per 40 moves by real players of each level, from the mistakes paper."""
AT_THE_START = 15
"""Centipawns for White."""
WINNING = 70
OPENING_MOVES = 10
TACTIC = 2
"""Pawns."""
THRESHOLDS = {
    "cap": LOSS_CAP,
    "costly": COSTLY,
    "blunder": BLUNDER,
    "winning": WINNING,
    "opening_moves": OPENING_MOVES,
    "tactic": TACTIC,
    "line_plies": LINE_PLIES,
}


@dataclass(frozen=True)
class WeighedMove:
    """One move. `cost` is in points of winning chances, and None where an evaluation is missing."""

    cost: float | None
    kinds: tuple[str, ...] = ()


def nearest_level(rating: float, levels: Iterable[int] = PUBLISHED) -> int:
    """Halfway goes up."""
    return min(levels, key=lambda level: (abs(level - rating), -level))


def chances(score: int) -> float:
    return winning_chances(max(-LOSS_CAP, min(LOSS_CAP, score)))


def cost_of(before: int, after: int) -> float:
    """Both scores are the mover's."""
    return max(0.0, chances(before) - chances(after))


def runs_into_tactic(board: chess.Board, move: chess.Move, reply: Variation) -> bool:
    """What the move itself captured is set against the loss, so that a plain recapture is no tactic."""
    line = [move, *map(chess.Move.from_uci, reply.moves[:LINE_PLIES])]
    return (reply.mate or 0) > 0 or material_won(board, line) <= -TACTIC


def weigh(
    board: chess.Board,
    move: chess.Move,
    before: int,
    after: int,
    reply: Variation,
    earlier: Sequence[WeighedMove],
) -> WeighedMove:
    """`earlier` is the game so far, and `reply` the opponent's best line after the move."""
    cost = cost_of(before, after)
    if cost < COSTLY:
        return WeighedMove(cost, ("small_slips",))
    ours, theirs = (step.cost or 0 for step in [WeighedMove(None), WeighedMove(None), *earlier[-2:]][-2:])
    tests = {
        "hold_the_win": chances(before) >= WINNING,
        "punish_it": theirs >= COSTLY,
        "threat_check": runs_into_tactic(board, move, reply),
        "opening": board.fullmove_number <= OPENING_MOVES,
        "endgame": phase(board) == "endgame",
        "after_a_blunder": ours >= BLUNDER,
    }
    return WeighedMove(cost, tuple(kind for kind, holds in tests.items() if holds))


COLUMNS = ("moves", "total", *KINDS)


def tally(steps: Sequence[WeighedMove]) -> list[float]:
    """One player's game, by `COLUMNS`: the moves that were weighed, and the points that they gave away."""
    costs = [(step.cost, step.kinds) for step in steps if step.cost is not None]
    by_kind = (sum(cost for cost, kinds in costs if kind in kinds) for kind in KINDS)
    return [len(costs), sum(cost for cost, _ in costs), *by_kind]
