"""Each term on a move that shows it and, mostly, on a near miss."""

import re
from decimal import Decimal

import chess
import pytest

from builder.evaluation.term_pools import AREAS, GLANCE
from builder.files import bundled_root
from builder.formulas import MOVE_TERMS, QUADRANT_TERMS, Formula, PositionFeatures, Summand, rank_moves

START = chess.STARTING_FEN
GAMBIT = "rnbqkbnr/ppp1pppp/8/8/2pP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 3"
FORK = "r3k3/8/8/3N4/8/8/8/4K3 w - - 0 50"
BACK_RANK = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 30"
ROOK_IN_REACH = "4k3/8/8/8/1n6/8/7P/R3K3 w - - 0 50"
ITALIAN = "r1bq1rk1/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQ1RK1 w - - 1 6"

CASES = [
    ("one_step_material", "4k3/8/2p5/3p4/8/4N3/8/3RK3 w - - 0 1", {"Nxd5": -1, "Rxd5": -3, "Ke2": 0}),
    ("hangs", FORK, {"Nc7+": 0, "Ne7": 1}),
    ("promotion", "4k3/P7/8/8/8/8/8/4K3 w - - 0 1", {"a8=Q+": 8, "a8=N": 2, "Ke2": 0}),
    ("trade", "3rk3/8/8/8/8/7p/8/3RK2R w - - 0 1", {"Rxd8+": 1, "Rxh3": 0}),
    ("threat", FORK, {"Nb6": 1, "Nf6+": 0}),
    ("double_attack", FORK, {"Nc7+": 1, "Nb6": 0}),
    ("rescue", "4k3/8/8/2p5/3N4/8/8/4K3 w - - 0 1", {"Nf5": 1, "Ke2": 0}),
    ("pin", "4k3/8/2n5/8/8/8/8/4KB2 w - - 0 1", {"Bb5": 1, "Bg2": 0}),
    ("king_attack", FORK, {"Nf6+": 0, "Nf4": -1}),
    ("centre_control", START, {"Nf3": 2, "Nh3": 0}),
    ("advance", FORK, {"Nc7+": 2, "Nf4": -1}),
    ("castling", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", {"O-O": 1, "Kf1": 0}),
    ("minor_development", "4k3/8/8/8/8/8/8/1N2K2R w K - 0 1", {"Nc3": 1, "O-O": 0}),
    ("early_queen", GAMBIT, {"Qa4+": 1, "Nf3": 0}),
    ("open_file", BACK_RANK, {"Re1": 1, "Rf1": 0, "Rd7": 0}),
    ("seventh_rank", BACK_RANK, {"Rd7": 1, "Rd6": 0}),
    ("active_king", FORK, {"Ke2": 1, "Kd1": 0}),
    ("pawn_move", START, {"a3": 1, "Na3": 0}),
    ("centre_pawn", START, {"c4": 1, "f4": 0}),
    ("passed_push", "4k3/6p1/8/8/P7/8/7P/4K3 w - - 0 1", {"a5": 1, "h3": 0}),
    ("pawn_break", ITALIAN, {"d4": 1, "c3": 0}),
    ("shield_push", ITALIAN, {"h3": 1, "a3": 0}),
    ("doubles_pawns", "4k3/8/8/8/8/n1n5/1PP5/4K3 w - - 0 1", {"bxc3": 1, "bxa3": 0}),
    ("allows_mate", BACK_RANK, {"Ra1": 1, "h3": 0, "Rd7": 0}),
    ("mobility", START, {"e4": 9, "a3": 0}),
    ("space", START, {"Nf3": 2, "a3": 0}),
    ("enemies_attacked", FORK, {"Nb6": 1, "Nf6+": 0}),
    ("enemies_loose", FORK, {"Nb6": 1, "Nf4": 0}),
    ("unguarded", ROOK_IN_REACH, {"Rd1": 0, "Rb1": 1}),
    ("resolved_material", FORK, {"Nc7+": 5, "Nb6": 0, "Ne7": -3}),
    ("resolved_material", GAMBIT, {"Qa4+": 0}),
    ("resolved_material", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", {"Ra8#": 20}),
    ("resolved_material", BACK_RANK, {"Rd8+": -5, "Ra1": -20}),
    ("safe_replies", "7k/8/8/8/8/8/8/R3K3 w - - 0 1", {"Ra7": 1, "Ra8+": 2}),
    ("allows_fork", ROOK_IN_REACH, {"h3": 1, "Kd2": 0}),
    ("allows_check", ROOK_IN_REACH, {"h3": 1, "Kd2": 0}),
    ("refuted", ROOK_IN_REACH, {"h3": 1, "Kd2": 0}),
    ("refuted", BACK_RANK, {"Rd7": 1, "h3": 0}),
    ("refuted", "7k/8/2pp4/8/2N1N3/8/8/7K w - - 0 1", {"Kg1": 1, "Ncxd6": 0}),
]


@pytest.mark.parametrize(("term", "fen", "expected"), CASES)
def test_a_term(term, fen, expected):
    position = PositionFeatures(chess.Board(fen))
    assert {san: position.play(position.board.parse_san(san)).value(term) for san in expected} == expected


def played(moves):
    board = chess.Board()
    for san in moves.split():
        board.push_san(san)
    return board


def test_a_recapture_needs_the_last_move():
    def recapture(board, san):
        return PositionFeatures(board).play(board.parse_san(san)).value("recapture")

    assert recapture(played("e4 d5 exd5"), "Qxd5") == 1
    assert recapture(played("e4 d5"), "exd5") == 0
    assert recapture(played("e4 d5 exd5").copy(stack=False), "Qxd5") == 0


def test_the_variables_of_a_quadrant():
    quadrant = PositionFeatures(played("e4 d5")).quadrants["Q3"]
    assert {name: quadrant.value(name) for name in AREAS if quadrant.value(name)} == {
        "their_pieces": 4, "their_pawns": 4, "our_attacks": 1, "our_control": 3, "their_control": 12,
        "contested": 2, "checks_into": 1, "captures_into": 1, "moves_into": 3, "last_origin": 1,
        "last_arrival": 1,
    }  # fmt: skip


def test_the_pools_are_as_large_as_the_papers():
    assert (len(GLANCE), len(AREAS)) == (33, 23)


def test_the_manual_lists_every_term_in_its_own_words():
    manual = (bundled_root() / "docs/formulas.md").read_text(encoding="utf-8")
    listed = dict(re.findall(r"^\| `(\w+)` \| (.+) \|$", manual.partition("## The term library")[2], re.M))
    assert listed == {name: term.description for name, term in (MOVE_TERMS | QUADRANT_TERMS).items()}


def test_the_scan_and_the_safety_check_bar_moves():
    board = chess.Board(ROOK_IN_REACH)
    pushes = Formula("P", "P", (Summand("P", "pawn_move", Decimal(1)),), safety="refuted")
    ranking = rank_moves(pushes, PositionFeatures(board), map(board.parse_san, ["h3", "Kd2"]))
    assert [(board.san(row.move), row.bar) for row in ranking.rows] == [("h3", "unsafe"), ("Kd2", "")]
    only_checks = Formula("P", "P", pushes.summands, scan=("check",))
    assert [board.san(move) for move in rank_moves(only_checks, PositionFeatures(board)).picks] == ["Ra8+"]
