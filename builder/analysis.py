"""Stored engine analysis of one position, and the measures of loss built on it."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import chess

from builder.diagnostics import Fault

FORMAT = 1
MATE = 10_000
WON = 9_000
"""The highest score that is not a mate. Some engines give a tablebase win as 20,000 centipawns."""
LOSS_CAP = 1_000
COSTLY, BLUNDER = 10, 15
"""Points of winning chances."""
DRILL_TARGET = 30
"""Centipawns. A move that loses more is a miss (v3 paper)."""
CHANCES_SLOPE = 0.00368208


def winning_chances(centipawns: float) -> float:
    """Lichess's curve, from 0 to 100 (v1 paper, equation 3)."""
    return 100 / (1 + math.exp(-CHANCES_SLOPE * centipawns))


@dataclass(frozen=True, slots=True)
class Variation:
    """The engine's line for one move, in UCI. The score is the mover's; a mate is ±(10,000 − plies)."""

    moves: tuple[str, ...]
    score: int
    depth: int

    @property
    def move(self) -> chess.Move:
        return chess.Move.from_uci(self.moves[0])

    def playable(self, board: chess.Board) -> list[chess.Move]:
        """The moves from `board`, as far as they are legal. A stored line may have been damaged."""
        board = board.copy(stack=False)
        with suppress(ValueError):
            for move in self.moves:
                board.push_uci(move)
        return board.move_stack

    @property
    def mate(self) -> int | None:
        """Moves to mate: positive when the mover gives it, negative when he suffers it."""
        plies = MATE - abs(self.score)
        if plies > 500:
            return None
        return (plies + 1) // 2 if self.score > 0 else -(plies // 2)


@dataclass(frozen=True)
class Analysis:
    """Every legal move's line, best first, and the opponent's best line after a null move."""

    fen: str
    engine: str
    variations: tuple[Variation, ...]
    threat: Variation | None = None

    @cached_property
    def _by_move(self) -> dict[str, Variation]:
        return {variation.moves[0]: variation for variation in self.variations}

    @property
    def best(self) -> Variation:
        return self.variations[0]

    def of(self, move: chess.Move) -> Variation:
        return self._by_move[move.uci()]

    def best_without(self, moves: Iterable[chess.Move]) -> Variation | None:
        """None if there is no other move."""
        left_out = set(moves)
        return next((variation for variation in self.variations if variation.move not in left_out), None)

    def loss(self, move: chess.Move) -> int:
        """Centipawns behind the best move (v1 paper, equation 2).

        A shallow score above the deep best one counts as no loss.
        """
        return max(0, min(LOSS_CAP, self.best.score - self.of(move).score))

    def dumps(self) -> str:
        """JSON with one variation a line, so that a change reads well in a diff."""

        def row(variation: Variation | None) -> str:
            if variation is None:
                return "null"
            line = " ".join(variation.moves)
            return json.dumps({"score": variation.score, "depth": variation.depth, "line": line})

        head = json.dumps({"format": FORMAT, "fen": self.fen, "engine": self.engine})[:-1]
        moves = ",\n".join(f"  {row(variation)}" for variation in self.variations)
        return f'{head},\n "threat": {row(self.threat)},\n "moves": [\n{moves}\n]}}\n'

    @classmethod
    def loads(cls, text: str) -> Analysis:
        """Read what `dumps` wrote. Every legal move is guaranteed to have a variation."""
        try:
            data = json.loads(text)
            if data["format"] > FORMAT:
                raise Fault("newer-format", "this analysis is in a newer format", "upgrade viveka-press")
            threat = _variation(data["threat"]) if data["threat"] else None
            analysis = cls(data["fen"], str(data["engine"]), tuple(map(_variation, data["moves"])), threat)
            legal = {move.uci() for move in chess.Board(analysis.fen).legal_moves}
            whole = bool(legal) and legal == analysis._by_move.keys()
        except (ValueError, KeyError, TypeError, IndexError, AttributeError, OverflowError, RecursionError):
            whole = False
        if not whole:
            raise Fault("bad-analysis", "this analysis is damaged", "run 'viveka analyse' to replace it")
        return analysis


def _variation(row: dict[str, str]) -> Variation:
    score = int(row["score"])
    # Release 1.1 stored a tablebase win as the engine gave it.
    score = WON if score > MATE else -WON if score < -MATE else score
    return Variation(tuple(row["line"].split()), score, int(row["depth"]))
