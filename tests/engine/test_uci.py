import sys
from pathlib import Path

import chess
import pytest

from builder.analysis import WON, Analysis, Variation
from builder.diagnostics import Fault
from builder.engine.uci import Engine, find_engine

TOY = [sys.executable, str(Path(__file__).with_name("toy_engine.py"))]
FIRST_THREE = [(("a2a3",), 5), (("a2a4",), -5), (("b1a3",), -15)]


def top_three(engine):
    return [(line.moves, line.score) for line in engine.search(chess.Board(), 5, lines=3, plies=4)]


def test_a_missing_engine_gets_the_install_command():
    with pytest.raises(Fault) as raised:
        find_engine("no-such-engine")
    assert raised.value.code == "no-engine"
    assert "install stockfish" in raised.value.hint


def test_a_program_that_is_no_engine_is_named():
    with Engine([sys.executable, "-c", "pass"]) as engine, pytest.raises(Fault, match="did not start"):
        top_three(engine)


def test_a_dead_engine_is_restarted(tmp_path):
    with Engine([*TOY, "dies", str(tmp_path / "once")]) as engine:
        assert top_three(engine) == FIRST_THREE


def test_a_hung_engine_is_restarted(tmp_path):
    with Engine([*TOY, "hangs", str(tmp_path / "once")], silence_limit=2) as engine:
        assert top_three(engine) == FIRST_THREE


@pytest.mark.parametrize("flaw", ["dies", "mute"])
def test_an_engine_that_always_fails_is_given_up(flaw):
    with Engine([*TOY, flaw]) as engine, pytest.raises(Fault) as raised:
        top_three(engine)
    assert raised.value.code == "engine-failed"
    assert chess.STARTING_FEN in raised.value.message


@pytest.mark.parametrize("flaw", ["single", "narrow"])
def test_an_engine_with_too_few_lines_searches_move_by_move(flaw):
    with Engine([*TOY, flaw]) as engine:
        assert top_three(engine) == FIRST_THREE


def test_a_tablebase_win_is_a_won_position_and_no_mate():
    with Engine([*TOY, "tablebase"]) as engine:
        lines = engine.search(chess.Board(), 5, lines=2)
    assert [(line.moves[0], line.score, line.mate) for line in lines] == [
        ("a2a3", WON, None),
        ("a2a4", WON, None),
    ]


def test_a_tablebase_score_that_was_stored_as_given_is_read_as_won():
    stored = Analysis("7k/8/8/8/8/8/8/K5R1 b - - 0 1", "Toy", (Variation(("h8h7",), -19_999, 22),))
    best = Analysis.loads(stored.dumps()).best
    assert (best.score, best.mate) == (-WON, None)


def test_the_depth_is_the_one_that_the_engine_reached():
    with Engine([*TOY, "shallow"]) as engine:
        assert engine.search(chess.Board(), 22)[0].depth == 1


def test_an_illegal_best_move_is_an_error_that_names_it(caplog):
    with Engine([*TOY, "illegal"]) as engine:
        with pytest.raises(Fault, match="'zz99', which is not a legal move"):
            top_three(engine)
        with pytest.raises(Fault, match="'zz99', which is not a legal move"):
            engine.play(chess.Board(), depth=1)
    assert not caplog.records


def test_depths_that_go_unreported_are_searched_apart():
    with Engine(TOY) as engine:
        levels = engine.deepen(chess.Board(), (1, 4, 9), lines=2)
    assert [[line.score for line in level] for level in levels] == [[1, -9], [4, -6], [9, -1]]


def test_one_deep_search_gives_what_the_shallow_ones_would(program):
    board = chess.Board("r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3")
    with Engine(program("stockfish")) as engine:
        together = engine.deepen(board, (1, 4, 6), lines=99)
        apart = [engine.search(board, depth, lines=99) for depth in (1, 4, 6)]
    assert together == apart
    assert len(apart[0]) == board.legal_moves.count()


def test_mates_score_by_their_distance(program):
    with Engine(program("stockfish")) as engine:
        (mate,) = engine.search(chess.Board("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), 5)
        (mated,) = engine.search(chess.Board("7k/8/6K1/8/8/8/8/R7 b - - 0 1"), 5, plies=2)
        assert engine.search(chess.Board("R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1"), 5) == []
    assert (mate.moves, mate.score) == (("a1a8",), 9999)
    assert (mated.moves, mated.score) == (("h8g8", "a1a8"), -9998)
