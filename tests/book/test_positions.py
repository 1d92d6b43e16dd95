"""The shipped positions meet the book's quotas. An id that starts with ex- is an exercise."""

from collections import Counter
from decimal import Decimal

import chess
import pytest

from builder.diagnostics import Report
from builder.files import bundled_root
from builder.formulas import QUADRANTS, PositionFeatures, phase, quadrant_of, rank_moves, rank_quadrants
from builder.inputs import Inputs
from builder.source.sources import Sources

CLEAR_MISTAKE = 100  # centipawns


@pytest.fixture(scope="module")
def sources():
    return Sources(Inputs(bundled_root()), Report())


@pytest.fixture(scope="module")
def positions(sources):
    return [sources.positions.named(name) for name in sources.positions.files]


@pytest.fixture(scope="module")
def worked(positions):
    return [position for position in positions if not position.id.startswith("ex-")]


@pytest.fixture(scope="module")
def exercises(positions):
    return [position for position in positions if position.id.startswith("ex-")]


def picks(formula, position, moves=None, quadrants=QUADRANTS):
    return rank_moves(formula, PositionFeatures(position.board), moves, quadrants).best


def strong_shortlist(sources, position):
    """The engine's best three moves in Φ's top two quadrants."""
    top = rank_quadrants(sources.formulas["Phi"], PositionFeatures(position.board)).top
    moves = [variation.move for variation in position.analysis.variations]
    return [move for move in moves if quadrant_of(move.to_square, position.board.turn) in top][:3]


def candidates(sources, name, position):
    return strong_shortlist(sources, position) if name == "S" else None


def test_there_are_a_hundred_distinct_positions_and_thirty_exercises(positions, worked, exercises):
    assert len(worked) == 100
    assert len(exercises) >= 30
    assert len({position.board.epd() for position in positions}) == len(positions)
    assert len({position.record.title for position in positions}) == len(positions)


def test_every_phase_and_both_colours_are_well_represented(worked):
    phases = Counter(phase(position.board) for position in worked)
    sides = Counter(position.board.turn for position in worked)
    assert min(phases[name] for name in ("opening", "middlegame", "endgame")) >= 25
    assert min(sides[chess.WHITE], sides[chess.BLACK]) >= 35


def test_no_game_or_player_dominates(positions):
    games = [position.record.game for position in positions]
    assert all(game.white and game.black and game.year for game in games)
    assert max(Counter((game.white, game.black, game.year) for game in games).values()) <= 2
    assert max(Counter(name for game in games for name in (game.white, game.black)).values()) <= 25


def test_every_position_has_eight_men_and_the_move_that_was_played(positions):
    for position in positions:
        board, played = position.board, position.record.played
        assert len(board.piece_map()) >= 8, position.id
        assert board.san(board.parse_san(played)) == played, position.id


def test_the_analysis_is_current_and_at_full_depth(positions):
    for position in positions:
        analysis = position.analysis
        assert analysis is not None, position.id
        assert min(variation.depth for variation in analysis.variations) >= 15, position.id
        assert min(variation.depth for variation in analysis.variations[:3]) >= 22, position.id
        assert analysis.best.score == max(variation.score for variation in analysis.variations), position.id
        assert (analysis.threat is None) == position.board.is_check(), position.id


def test_every_quadrant_holds_the_best_move_several_times(worked):
    found = Counter(quadrant_of(each.analysis.best.move.to_square, each.board.turn) for each in worked)
    assert min(found[name] for name in QUADRANTS) >= 10


@pytest.mark.parametrize(("name", "letter"), [*(("V", x) for x in "MCKDAW"), *(("S", x) for x in "MKC")])
def test_every_term_decides_several_positions(sources, worked, name, letter):
    formula = sources.formulas[name]
    without = formula.reweighted(letter, Decimal(0))

    def decides(position):
        best, moves = {position.analysis.best.move}, candidates(sources, name, position)
        return picks(formula, position, moves) == best != picks(without, position, moves)

    assert sum(map(decides, worked)) >= 5


@pytest.mark.parametrize("letter", "UN")
def test_both_terms_of_phi_lead_to_the_best_move_several_times(sources, worked, letter):
    formula = sources.formulas["Phi"]
    without = formula.reweighted(letter, Decimal(0))

    def decides(position):
        survey = PositionFeatures(position.board)
        best = {quadrant_of(position.analysis.best.move.to_square, survey.side)}
        return rank_quadrants(formula, survey).best == best != rank_quadrants(without, survey).best

    assert sum(map(decides, worked)) >= 5


@pytest.mark.parametrize("name", ["V", "S"])
def test_each_formula_goes_wrong_at_least_fifteen_times(sources, worked, name):
    def goes_wrong(position):
        chosen = picks(sources.formulas[name], position, candidates(sources, name, position))
        return min(map(position.analysis.loss, chosen)) >= CLEAR_MISTAKE

    assert sum(map(goes_wrong, worked)) >= 15


def test_both_formulas_solve_at_least_thirty_exercises(sources, exercises):
    def solves(name, position):
        chosen = picks(sources.formulas[name], position, candidates(sources, name, position))
        return chosen == {position.analysis.best.move}

    assert sum(solves("V", position) and solves("S", position) for position in exercises) >= 30
