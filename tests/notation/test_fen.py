import random

import chess
import pytest

from builder.diagnostics import Fault, Report
from builder.notation import read_fen
from builder.notation.fen import fen_of

AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"


@pytest.mark.parametrize(
    "text",
    [
        AFTER_E4.removesuffix(" 0 1"),
        AFTER_E4.replace(" ", "_"),
        AFTER_E4.replace(" - ", " e3 "),
        AFTER_E4.replace(" b ", "\u00a0B  ").replace("-", "–"),
        "https://lichess.org/analysis/standard/" + AFTER_E4.replace(" ", "_") + "?color=black",
        "https://lichess.org/editor?fen=" + AFTER_E4.replace(" ", "+").replace("/", "%2F"),
    ],
)
def test_a_position_as_people_paste_it(text):
    report = Report()
    assert (read_fen(text, report).fen(), list(report)) == (AFTER_E4, [])


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("8/8/8/8/8/8/8/4K3 w - - 0 1", "king is missing"),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "last rank"),
        ("4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", "not to move is in check"),
    ],
)
def test_an_impossible_position_is_only_a_teaching_diagram(fen, cause):
    with pytest.raises(Fault, match=cause):
        read_fen(fen, Report())
    assert read_fen(fen, Report(), teaching=True).board_fen() == fen.split()[0]


@pytest.mark.parametrize(
    ("fen", "code"),
    [
        (AFTER_E4.split()[0], "fen-no-side"),
        (AFTER_E4.replace("4P3", "4P4"), "bad-fen"),
        (AFTER_E4 + " 7", "bad-fen"),
        ("", "bad-fen"),
    ],
)
def test_refusals(fen, code):
    with pytest.raises(Fault) as raised:
        read_fen(fen, Report())
    assert raised.value.code == code


def test_a_phantom_en_passant_square_is_cleared():
    report = Report()
    board = read_fen("4k3/8/8/3P4/8/8/8/4K3 w - e6 0 1", report)
    assert chess.Move.from_uci("d5e6") not in board.legal_moves
    assert [(found.severity, found.code) for found in report] == [("warning", "fen-en-passant")]


def test_castling_rights_without_the_rook_are_cleared():
    report = Report()
    assert read_fen("4k3/8/8/8/8/8/8/4K2R w KQq - 0 1", report).castling_rights == chess.BB_H1
    assert [(found.severity, found.code) for found in report] == [("warning", "fen-castling")]


@pytest.mark.parametrize("seed", range(8))
def test_the_quick_fen_is_the_librarys(seed):
    dice, board = random.Random(seed), chess.Board()
    for san in ("e4", "a6", "e5", "d5"):
        board.push_san(san)
    while board.ply() < 200 and not board.is_game_over():
        assert fen_of(board) == board.fen()
        board.push(dice.choice(list(board.legal_moves)))
