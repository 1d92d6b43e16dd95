import sys
from pathlib import Path

import chess
import pytest

from builder.diagnostics import Fault
from builder.engine import Engine, find_engine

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
    with Engine([*TOY, "hangs", str(tmp_path / "once")], patience=2) as engine:
        assert top_three(engine) == FIRST_THREE


@pytest.mark.parametrize("vice", ["dies", "mute"])
def test_an_engine_that_always_fails_is_given_up(vice):
    with Engine([*TOY, vice]) as engine, pytest.raises(Fault) as raised:
        top_three(engine)
    assert raised.value.code == "engine-failed"
    assert chess.STARTING_FEN in raised.value.message


def test_an_engine_without_multipv_searches_move_by_move():
    with Engine([*TOY, "single"]) as engine:
        assert top_three(engine) == FIRST_THREE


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
