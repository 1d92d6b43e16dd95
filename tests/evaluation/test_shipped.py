"""The data that comes with the book, and the arrays' agreement with the tables that the book prints."""

from types import SimpleNamespace

import chess
import numpy as np
import pytest

from builder.evaluation.boards import FEATURES, Boards
from builder.evaluation.data_file import board_of, count_term, term_column
from builder.evaluation.facts import FACTS
from builder.evaluation.picking import MoveFilter, offers, pick_by_formula
from builder.evaluation.positions import Positions, StudyData
from builder.evaluation.results import Results
from builder.files import bundled_root
from builder.formulas import (
    MOVE_TERMS,
    QUADRANT_TERMS,
    QUADRANTS,
    PositionFeatures,
    rank_moves,
    rank_quadrants,
)
from builder.inputs import Inputs

FOLDER = bundled_root() / "content/data"


@pytest.fixture(scope="module")
def shipped():
    return StudyData(Inputs(bundled_root()))


@pytest.fixture(scope="module")
def few(shipped):
    """Some positions, each with its survey and its moves in the stored order."""
    data_file, places = shipped["heldout"].parts[0]
    places = places[:45]
    boards = [(PositionFeatures(board_of(data_file.rows[place])), data_file.moves(place)) for place in places]
    return Positions([(data_file, places)]), boards


def test_no_opening_or_position_is_both_trained_and_tested_on(shipped):
    training, heldout = ({row["group"] for row in shipped[name].rows} for name in ("training", "heldout"))
    assert (len(training), len(heldout), training & heldout) == (42, 21, set())
    fens = [row["fen"].rsplit(" ", 2)[0] for row in shipped["engine"].rows]
    assert len(set(fens)) == len(fens)


def test_the_stored_terms_are_those_that_the_book_counts(shipped, few):
    positions, boards = few
    for place, (features, moves) in enumerate(boards[:6]):
        for term in (*MOVE_TERMS, *QUADRANT_TERMS):
            counted = count_term(features, moves, term)
            assert positions.term(term)[place, : len(counted)].tolist() == counted, term
    for data_file in shipped.files:
        assert {*map(term_column, (*MOVE_TERMS, *QUADRANT_TERMS))} <= {*data_file.names}


def test_the_arrays_pick_what_the_tables_pick(few, formulas):
    positions, boards = few
    for formula in (each for each in formulas.values() if not each.ranks_quadrants):
        within = formulas.get(formula.within)
        chosen = pick_by_formula(positions, formula, MoveFilter(within, 2)).chosen
        for row, (features, moves) in zip(chosen, boards, strict=True):
            region = rank_quadrants(within, features).top if within else QUADRANTS
            expected = rank_moves(formula, features, None, region).best
            assert {moves[place] for place in np.flatnonzero(row)} == expected, (formula.id, features.board)


def test_the_three_intuitions(few, formulas):
    positions, _ = few
    (inside,) = offers(positions, MoveFilter(formulas["Phi"], 2))
    rank = np.cumsum(inside, axis=1) * inside
    for level, worst, always_best in (("strong", 3, True), ("good", 8, True), ("club", 8, False)):
        lists = np.array(offers(positions, MoveFilter(formulas["Phi"], 2, level)))
        assert (lists.sum(axis=2) == np.minimum(3, inside.sum(axis=1))).all() and not (lists & ~inside).any()
        assert (lists * rank).max() == worst
        assert (lists & (rank == 1)).any(axis=2).all() == always_best


def test_squares_and_correlations_agree_with_a_plain_count(few):
    positions, boards = few
    boards, everywhere = [features.board for features, _ in boards], np.ones(len(positions), bool)
    assert {board.turn for board in boards} == {True, False}

    def lead(board, squares):
        squares = [each if board.turn else chess.square_mirror(each) for each in squares]
        return sum(
            len(board.attackers(board.turn, s)) - len(board.attackers(not board.turn, s)) for s in squares
        )

    def ranks(values):
        return [sum((other < each) + (other == each) / 2 for other in values) for each in values]

    control = np.mean([lead(board, [chess.F3]) for board in boards])
    assert FACTS["control.f3"](positions, everywhere).value == pytest.approx(control, abs=1e-5)
    centre = ranks([lead(board, [chess.D4, chess.E4, chess.D5, chess.E5]) for board in boards])
    spearman = np.corrcoef(centre, ranks(positions.scores[:, 0].tolist()))[0, 1]
    assert FACTS["correlation.centre_control"](positions, everywhere).value == pytest.approx(
        spearman, abs=1e-5
    )
    assert sum(
        FACTS[f"lands.{name}"](positions, everywhere).value for name in chess.SQUARE_NAMES
    ) == pytest.approx(100)


def test_the_features_of_a_board():
    boards = Boards(SimpleNamespace(rows=[{"fen": "6k1/p4ppp/p7/8/8/7N/1P3PP1/6KR b - - 0 1"}]))
    assert {name: count(boards)[0].tolist() for name, count in FEATURES.items()} == {
        "centre_control": [0, 0],
        "activity": [0, 7],
        "king_attack": [0, 0],
        "doubled_pawns": [1, 0],
        "isolated_pawns": [2, 1],
    }


def test_every_published_figure_can_be_cited():
    results = Results(Inputs(bundled_root()), {})
    assert results.statistic("published.heldout.V.mean_loss").text == "74"
    assert {statistic.source for statistic in results.published.values()} == {
        "the v1 paper",
        "the v3 paper",
        "the mistakes paper",
        "MATH-Sigma",
    }
