"""A finding, and the words for it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal, assert_never

import chess

from builder.analysis import WON, Variation
from builder.audit import rules
from builder.audit.moves import BookMove
from builder.notation import SYMBOLS, spell

Kind = Literal["blunder", "played", "named", "praised", "blamed", "misjudged", "unsound", "second"]
"""A blunder with no sign is told apart by where it stands: in analysis, in a real game, or named alone."""

CODES: dict[Kind, str] = {
    "blunder": "unmarked-blunder",
    "played": "unmarked-blunder",
    "named": "unmarked-blunder",
    "praised": "wrong-sign",
    "blamed": "wrong-sign",
    "misjudged": "wrong-evaluation",
    "unsound": "unsound-solution",
    "second": "second-solution",
}
_SIGN_OF_GRADE = {-3: "−+", -2: "∓", -1: "⩱", 0: "=", 1: "⩲", 2: "±", 3: "+−"}
_SHOWN_PLIES = 8


@dataclass(frozen=True, slots=True)
class AuditFinding:
    """`own` is the engine's line for the move, and `other` for its best move or for the second solution.

    `nag` is the sign in question, `promised` the mate that the task still promises, and `waived` the
    author's reason for keeping the text.
    """

    kind: Kind
    move: BookMove
    own: Variation
    other: Variation
    nag: int = 0
    promised: int = 0
    waived: str = ""

    @property
    def code(self) -> str:
        return CODES[self.kind]

    @property
    def is_notice(self) -> bool:
        """History cannot be corrected, and a move that is only named is often named for being bad."""
        return self.kind in ("played", "named")

    def message(self, notation: str) -> str:
        """What is wrong, with the scores for White and the line that shows it."""
        name, sign = self.move.number + spell(self.move.san, notation), SYMBOLS.get(self.nag, "")
        own, other = self._line(self.own, notation), self._line(self.other, notation)
        better = "" if self.own.move == self.other.move else f"; better is {other}"
        match self.kind:
            case "blunder" | "played" | "named":
                where = "was played in the game, and " if self.kind == "played" else ""
                return f"{name} {where}is a blunder with no sign: {own}{better}"
            case "praised":
                return f"{name}{sign} is a bad move: {own}{better}"
            case "blamed":
                rank = f"as good as the best move, {other}" if better else "the best move"
                return f"{name}{sign} is {rank}: {own}"
            case "misjudged":
                return f"after {name} the position is {self._true_sign}, not {sign}: {own}"
            case "unsound":
                if self.promised and not rules.is_bad(self.other.score, self.own.score, rules.STRICT):
                    better = better if self.other.score > self.own.score else ""
                    return f"the solution's {name} does not mate in {self.promised}: {own}{better}"
                return f"the solution fails at {name}: {own}{better}"
            case "second":
                return f"{name} is not the only solution: {other} is as good as {own}"
        assert_never(self.kind)

    @property
    def remedy(self) -> str:
        match self.kind:
            case "blunder" | "named":
                return "mark it with ? or correct the line"
            case "played":
                return "mark it with ? if the reader should know"
            case "praised" | "blamed":
                return "change the sign"
            case "misjudged":
                return f"write {self._true_sign} or correct the line"
            case "unsound":
                return "correct the solution or the position"
            case "second":
                return "change the position or the task"
        assert_never(self.kind)

    @property
    def _true_sign(self) -> str:
        return _SIGN_OF_GRADE[rules.grade(self.own.score if self.move.white else -self.own.score)]

    def _line(self, variation: Variation, notation: str) -> str:
        board = chess.Board(self.move.fen)
        line = engine_line(board, variation, _SHOWN_PLIES).replace(". ", ".")
        spelt = re.sub(r"[^\s\d.]\S*", lambda move: spell(move[0], notation), line)
        return f"{spelt} ({score_text(variation, board.turn)})"


def engine_line(board: chess.Board, variation: Variation, plies: int | None = None) -> str:
    """With move numbers and English letters, as an author would type it."""
    return board.variation_san(variation.playable(board)[:plies])


def score_text(variation: Variation, mover: chess.Color) -> str:
    """For White, as chess books give it."""
    score = variation.score if mover == chess.WHITE else -variation.score
    side = "White" if score > 0 else "Black"
    if variation.mate is not None:
        return f"{side} mates in {abs(variation.mate)}"
    if abs(score) >= WON:
        return f"{side} wins"
    return f"{score / 100:+.2f}".replace("-", "−") if score else "0.00"
