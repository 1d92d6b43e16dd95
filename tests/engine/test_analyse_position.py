import chess
import pytest

from builder.analysis import Analysis, Variation
from builder.diagnostics import Fault
from builder.engine.analyse import analyse_position
from builder.engine.uci import Engine

SCHOLAR = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
CORNERED_KING = "7k/8/8/8/8/8/7P/K7 w - - 0 1"
MOVES = ("h2h4", "h2h3", "a1b2", "a1b1", "a1a2")


@pytest.fixture(scope="module")
def engine(program):
    with Engine(program("stockfish")) as running:
        yield running


class Scripted:
    """Scores the five moves of CORNERED_KING as it is told, at depths 1 and 2."""

    name = "scripted"

    def __init__(self, shallow, deep):
        self.scores = {1: dict(zip(MOVES, shallow, strict=True)), 2: dict(zip(MOVES, deep, strict=True))}

    def search(self, board, depth, *, lines=1, moves=None, plies=1):
        if board.turn == chess.BLACK:
            return []
        wanted = [move.uci() for move in moves or board.legal_moves]
        found = [Variation((move,), self.scores[depth][move], depth) for move in wanted]
        return sorted(found, key=lambda variation: -variation.score)[:lines]


def test_every_move_has_a_line_and_the_leaders_are_deep(engine):
    board = chess.Board(SCHOLAR)
    analysis = analyse_position(engine, board, 4, 7)
    assert {variation.move for variation in analysis.variations} == set(board.legal_moves)
    assert [variation.depth for variation in analysis.variations[:3]] == [7, 7, 7]
    blunder = analysis.of(chess.Move.from_uci("g8f6"))
    assert (blunder.moves, blunder.mate, blunder.depth) == (("g8f6", "h5f7"), -1, 4)
    assert Analysis.loads(analysis.dumps()) == analysis


def test_the_threat_is_scored_from_the_opponents_side(engine):
    threat = analyse_position(engine, chess.Board(SCHOLAR), 3, 3).threat
    assert (threat.moves, threat.mate) == (("h5f7",), 1)


@pytest.mark.parametrize(
    "fen",
    ["7k/8/8/8/8/8/8/K6R b - - 0 1", "7k/5Q2/8/8/8/8/8/K7 w - - 0 1"],
    ids=["in check with two moves", "the opponent cannot move"],
)
def test_there_is_no_threat_without_a_null_move_and_a_reply(engine, fen):
    assert analyse_position(engine, chess.Board(fen), 2, 4).threat is None


def test_the_result_depends_on_the_position_alone(engine):
    shuffled = chess.Board()
    for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 2:
        shuffled.push_san(move)
    assert analyse_position(engine, shuffled, 4, 6) == analyse_position(
        engine, chess.Board(shuffled.fen()), 4, 6
    )


def test_a_finished_game_is_refused(engine):
    with pytest.raises(Fault, match="no move to analyse"):
        analyse_position(engine, chess.Board("7k/5Q2/8/8/8/8/8/K7 b - - 0 1"))


@pytest.mark.parametrize(
    ("deep", "expected"),
    [
        ((40, 60, 10, 0, 0), "h2h3 60@2, h2h4 40@2, a1b2 10@2, a1b1 20@1, a1a2 -90@1"),
        ((10, 5, 0, 15, 0), "a1b1 15@2, h2h4 10@2, h2h3 5@2, a1b2 0@2, a1a2 -90@1"),
        ((50, 40, -400, 25, 0), "h2h4 50@2, h2h3 40@2, a1b1 25@2, a1a2 -90@1, a1b2 -400@2"),
        ((-500, -400, -300, -200, -100), "a1a2 -100@2, a1b1 -200@2, a1b2 -300@2, h2h3 -400@2, h2h4 -500@2"),
    ],
    ids=["small drift", "the best falls behind the fourth", "the third collapses", "all collapse"],
)
def test_a_shallow_move_that_overtakes_the_leaders_is_searched_deeply(deep, expected):
    analysis = analyse_position(Scripted((50, 40, 30, 20, -90), deep), chess.Board(CORNERED_KING), 1, 2)
    assert ", ".join(f"{v.moves[0]} {v.score}@{v.depth}" for v in analysis.variations) == expected
