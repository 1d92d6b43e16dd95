"""What a position must satisfy. Each condition has a test that needs no engine, and one that does."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

import chess

from builder.analysis import COSTLY, Analysis, winning_chances
from builder.compose.scoring.formula_set import FormulaSet
from builder.compose.scoring.scored_board import ScoredBoard
from builder.diagnostics import Fault, suggest
from builder.finder.games import GamePosition
from builder.formulas import Expression, Formula, PositionFeatures, rank_moves

FIRST_PLY = 10
FEWEST_MOVES = 8
LOST, WON_ANYWAY = -200, 400
"""Centipawns: the best move must score above the first, and the second best below the other."""
FAILURE = 50
"""Centipawns that each of a formula's picks must cost before it is said to fail."""


def _always(*_: object) -> bool:
    return True


@dataclass(frozen=True)
class Condition:
    """`name` is how the user hears of it. `holds` is given the share of any threshold that must be met.

    The analysis may lack a move's line until the last search, and then that move passes.
    `shows` gives the moves that a position chosen for this condition should list as candidates.
    """

    name: str
    possible: Callable[[GamePosition], bool] = _always
    holds: Callable[[GamePosition, Analysis, float], bool] = _always
    shows: Callable[[GamePosition], Collection[chess.Move]] = lambda _: ()
    needs_played: bool = False


@lru_cache(maxsize=400)
def features_of(position: GamePosition) -> PositionFeatures:
    return PositionFeatures(position.board)


def _picks(formula: Formula, position: GamePosition) -> tuple[chess.Move, ...]:
    return rank_moves(formula, features_of(position)).picks


def _score(analysis: Analysis, move: chess.Move) -> int | None:
    return next((variation.score for variation in analysis.variations if variation.move == move), None)


def worth_teaching() -> Condition:
    """Out of the first moves, with a real choice, in a game that is still open, and no mere recapture."""

    def possible(position: GamePosition) -> bool:
        board = position.board
        started = board.ply() >= FIRST_PLY or board.occupied.bit_count() < 24
        return started and not board.is_check() and board.legal_moves.count() >= FEWEST_MOVES

    def holds(position: GamePosition, analysis: Analysis, _: float) -> bool:
        best, second = analysis.variations[:2]
        return (
            best.score > LOST and second.score < WON_ANYWAY and best.move.to_square != position.last_capture
        )

    return Condition("being too early, forced or already decided", possible, holds)


def is_new(known: Collection[str]) -> Condition:
    return Condition("being in the book already", lambda position: position.board.epd() not in known)


def in_phase(phases: Collection[str]) -> Condition:
    return Condition("--phase", lambda position: position.phase in phases)


def clear_best(centipawns: int) -> Condition:
    def holds(_: GamePosition, analysis: Analysis, share: float) -> bool:
        return analysis.best.score - analysis.variations[1].score >= share * centipawns

    return Condition(f"--clear {centipawns / 100:g}", holds=holds)


def mistake_played() -> Condition:
    def possible(position: GamePosition) -> bool:
        ply, stated = position.board.ply(), position.game.evaluations
        if ply not in stated or ply + 1 not in stated:
            return True
        drop = winning_chances(stated[ply]) - winning_chances(stated[ply + 1])
        return (drop if position.board.turn == chess.WHITE else -drop) >= COSTLY / 2

    def holds(position: GamePosition, analysis: Analysis, share: float) -> bool:
        own = _score(analysis, position.played)
        return own is None or winning_chances(analysis.best.score) - winning_chances(own) >= share * COSTLY

    return Condition("--mistake", possible, holds, needs_played=True)


def best_move_fits(expression: Expression) -> Condition:
    def fits(position: GamePosition, move: chess.Move) -> bool:
        return bool(features_of(position).play(move).evaluate(expression))

    return Condition(
        "--where",
        lambda position: any(fits(position, move) for move in features_of(position).moves),
        lambda position, analysis, _: fits(position, analysis.best.move),
    )


def agrees(formula: Formula, formula_set: FormulaSet) -> Condition:
    """The engine's move is the only pick from all legal moves, and lands where the formula may look."""

    def sole_pick(position: GamePosition) -> chess.Move | None:
        picks, scored = _picks(formula, position), ScoredBoard(formula_set, position.board)
        return picks[0] if len(picks) == 1 and scored.quadrant(picks[0]) in scored.region(formula) else None

    return Condition(
        f"--agrees {formula.id}",
        # A slow formula takes longer than a shallow search, so it waits until that has been passed.
        lambda position: formula.slow or sole_pick(position) is not None,
        lambda position, analysis, _: sole_pick(position) == analysis.best.move,
    )


def fails(formula: Formula, formula_set: FormulaSet) -> Condition:
    """Every pick is a worse move, from all legal moves and from those where the formula may look."""

    def picks(position: GamePosition) -> list[chess.Move]:
        confined = ScoredBoard(formula_set, position.board).ranking(formula).picks
        return list(dict.fromkeys((*_picks(formula, position), *confined)))

    def holds(position: GamePosition, analysis: Analysis, share: float) -> bool:
        scores = (_score(analysis, move) for move in picks(position))
        return all(score is None or analysis.best.score - score >= share * FAILURE for score in scores)

    def shows(position: GamePosition) -> list[chess.Move]:
        confined = ScoredBoard(formula_set, position.board).ranking(formula).picks
        return [*_picks(formula, position)[:1], *confined[:1]]

    return Condition(f"--fails {formula.id}", holds=holds, shows=shows)


def decides(formula: Formula, letter: str) -> Condition:
    """The formula has one pick, and without this term it would have another or a tie."""
    without, term = formula.reweighted(letter, Decimal(0)), formula.summand(letter).term

    def changes(position: GamePosition) -> bool:
        features = features_of(position)
        # Counting one term is far quicker than ranking, and a rare term is mostly the same for every move.
        if len({features.play(move).value(term) for move in features.moves}) == 1:
            return False
        picks = _picks(formula, position)
        return len(picks) == 1 and picks != _picks(without, position)

    def shows(position: GamePosition) -> list[chess.Move]:
        return [move for move in _picks(without, position) if move not in _picks(formula, position)][:1]

    name = f"--decides {formula.id}.{letter}"
    if formula.slow:
        return Condition(name, holds=lambda position, *_: changes(position), shows=shows)
    return Condition(name, changes, shows=shows)


def deciding_term(text: str, formulas: Sequence[Formula]) -> tuple[Formula, str]:
    """The one formula of `formulas` that has a term with this name, letter or constant, and its letter."""
    having = [
        (formula, summand.letter)
        for formula in formulas
        for summand in formula.summands
        if text.replace("-", "_") in (summand.term.replace("-", "_"), summand.letter, summand.constant)
    ]
    if not having:
        names = (name for f in formulas for summand in f.summands for name in (summand.term, summand.letter))
        raise Fault("unknown-term", f"no formula here has a term '{text}'", suggest(text, names))
    if len(having) > 1:
        hint = "write " + " or ".join(f"--decides {formula.id}.{letter}" for formula, letter in having)
        raise Fault("unknown-term", f"several formulas have the term '{text}'", hint)
    return having[0]
