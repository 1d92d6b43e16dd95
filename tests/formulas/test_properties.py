"""What must hold in any position, tried on seeded random games."""

import random

import chess
import pytest

from builder.formulas import (
    MOVE_TERMS,
    QUADRANT_TERMS,
    PositionFeatures,
    rank_moves,
    rank_quadrants,
)
from builder.formulas.exchange import exchange
from builder.formulas.terms import lookahead


def random_positions(seed, games, every):
    chance = random.Random(seed)
    for _ in range(games):
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 140:
            if board.ply() % every == every - 1:
                yield board.copy(stack=False)
            board.push(chance.choice(list(board.legal_moves)))


def mirrored(move):
    return chess.Move(
        chess.square_mirror(move.from_square), chess.square_mirror(move.to_square), move.promotion
    )


@pytest.mark.parametrize("seed", [1, 2])
def test_swapping_the_colours_changes_no_term(seed):
    for board in random_positions(seed, 1, 17):
        position, twin = PositionFeatures(board), PositionFeatures(board.mirror())
        for move in position.moves:
            for name in MOVE_TERMS:
                assert position.play(move).value(name) == twin.play(mirrored(move)).value(name), (
                    name,
                    board,
                    move,
                )
        for name in QUADRANT_TERMS:
            ours, theirs = ([each.value(name) for each in one.quadrants.values()] for one in (position, twin))
            assert ours == theirs, (name, board)


def test_swapping_the_colours_changes_no_pick(shipped_formulas):
    for board in random_positions(3, 4, 11):
        position, twin = PositionFeatures(board), PositionFeatures(board.mirror())
        assert rank_quadrants(shipped_formulas["Phi"], position) == rank_quadrants(
            shipped_formulas["Phi"], twin
        )
        for name in ("V", "S"):
            best = rank_moves(shipped_formulas[name], position).best
            assert set(map(mirrored, best)) == rank_moves(shipped_formulas[name], twin).best, board


def test_the_four_quadrants_hold_every_legal_move_once():
    for board in random_positions(4, 6, 3):
        counts = [quadrant.value("moves_into") for quadrant in PositionFeatures(board).quadrants.values()]
        assert sum(counts) == board.legal_moves.count(), board


def test_what_is_at_stake_is_the_loose_and_the_hanging():
    for board in random_positions(5, 3, 5):
        for quadrant in PositionFeatures(board).quadrants.values():
            assert quadrant.value("at_stake") == quadrant.value("loose_material") + quadrant.value(
                "hanging_material"
            )


SPECIAL_CHECKS = [
    "5k2/8/8/8/8/8/8/4K2R w K - 0 1",
    "8/8/8/R2pP2k/8/8/8/4K3 w - d6 0 2",
    "8/3P1k2/8/8/8/8/8/4K3 w - - 0 1",
    "8/3P4/8/8/8/3k4/8/K7 w - - 0 1",
]


def test_the_shortcut_finds_just_the_checks():
    for board in [*random_positions(6, 6, 2), *map(chess.Board, SPECIAL_CHECKS)]:
        assert set(lookahead.checks(board)) == set(filter(board.gives_check, list(board.legal_moves))), board


def test_safe_replies_are_those_found_by_playing_each_one():
    for board in random_positions(7, 2, 13):
        position = PositionFeatures(board)
        for play in map(position.play, position.moves[::4]):
            replies = PositionFeatures(play.after)
            played = [replies.play(reply) for reply in replies.moves]
            safe = [
                each.move
                for each in played
                if exchange(each.after, each.move.to_square) <= each.captured + each.promoted
            ]
            assert list(play.safe_replies) == safe, (board, play.move)


def test_looking_ahead_leaves_the_board_as_it_was():
    for board in random_positions(8, 2, 19):
        before = board.fen()
        lookahead.wins_by_force(board, 2)
        assert (board.fen(), board.move_stack) == (before, [])
