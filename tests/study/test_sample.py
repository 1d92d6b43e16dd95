import json
from collections import Counter

import chess
import chess.pgn
import pytest

from builder.engine.uci import Engine
from builder.engine.workers import Workers, close_engines
from builder.evaluation.data_file import board_of
from builder.formulas import phase
from builder.study import sample
from builder.study.openings import OPENINGS, opening_board, split_openings
from builder.study.sample import SelfPlayTask, interleave, play_opening, sample_games


def sampled(book, name="human"):
    return json.loads((book / f"output/study/{name}.sample.json").read_text())["rows"]


def test_a_game_of_best_moves_has_no_other(program, monkeypatch):
    monkeypatch.setattr(sample, "EXTRA_DEPTHS", 1)
    command, board = program("stockfish"), opening_board("Pirc")
    monkeypatch.setattr(sample, "MOST_PLIES", board.ply() + 6)
    rows, _, _ = play_opening(SelfPlayTask("Pirc", 1, 7, command, depth=3))
    with Engine(command, hash_mb=1) as engine:
        line = [board.fen()]
        for _ in range(5):
            board.push(engine.search(board, 3)[0].move)
            line.append(board.fen())
    close_engines()
    assert {row["fen"] for row in rows} == {*line}


def test_there_are_63_different_openings_split_42_to_21():
    assert len({opening_board(name).epd() for name in OPENINGS}) == 63
    assert Counter(split_openings(1).values()) == {"training": 42, "heldout": 21}
    assert split_openings(1) == split_openings(1) != split_openings(2)


def test_self_play_repeats_and_reaches_every_phase(program):
    task = SelfPlayTask("Ruy Lopez, Exchange", 1, 7, program("stockfish"))
    played = dict(Workers(2).run(play_opening, {"once": task, "again": task}))
    assert played["once"] == played["again"]
    for name, rows in zip(("opening", "middlegame", "endgame"), played["once"], strict=True):
        assert {phase(chess.Board(row["fen"])) for row in rows} == {name}
        assert all(board_of(row).fen() == row["fen"] for row in rows)


def test_positions_are_dealt_round_and_never_shared_between_openings():
    def rows(*names):
        return [{"fen": f"{name} w - - 0 {number}"} for number, name in enumerate(names)]

    played = {"A": [rows("a1", "both", "a2"), rows("a3")], "B": [rows("both", "b1"), rows("b2", "b3")]}
    dealt = interleave(played, {"A": "training", "B": "heldout"}, 7)
    assert [row["fen"].split()[0] for row in dealt] == ["a1", "a3", "both", "b2", "a2", "b1", "b3"]
    assert [row["set"] for row in dealt[:4]] == ["training", "training", "heldout", "heldout"]


def test_real_games_give_two_positions_each_balanced_by_phase(samples):
    with (samples / "games/carlsen-420.pgn").open(encoding="utf-8") as file:
        games = [(str(number), chess.pgn.read_game(file).end().board()) for number in range(12)]
    rows = sample_games(games, "human", 21, 1)
    boards = [chess.Board(row["fen"]) for row in rows]
    assert len({(row["group"], phase(board)) for row, board in zip(rows, boards, strict=True)}) == 21
    assert max(Counter(row["group"] for row in rows).values()) == 2
    assert min(Counter(map(phase, boards)).values()) >= 5
    for row, board in zip(rows, boards, strict=True):
        assert board.fullmove_number > 4 and board.is_legal(chess.Move.from_uci(row["played"]))


def test_a_bad_game_costs_only_itself(viveka, book):
    games = book / "games.pgn"
    games.write_text('[Event "?"]\n\n1. e4 e5 2. Ke3 *\n\n' + games.read_text("utf-8"), "utf-8")
    result = viveka("-C", book, "study", "sample", "--pgn", games)
    assert result.exit_code == 0
    assert "games.pgn:3:13: warning[game-left-out]" in result.stderr
    assert "Sampled 3 positions (the games hold no more of the 800 asked for)" in result.stderr
    assert {row["group"] for row in sampled(book)} == {"game 2", "game 3"}


def test_a_file_without_games_is_an_error(viveka, book):
    (book / "short.pgn").write_text("1. e4 e5 *")
    result = viveka("-C", book, "study", "sample", "--pgn", book / "short.pgn")
    assert (result.exit_code, "error[no-games]" in result.stderr) == (1, True)


@pytest.mark.parametrize("name", ["training", "a.b", "../up"])
def test_a_name_that_keys_could_not_cite_is_refused(viveka, book, name):
    assert viveka("-C", book, "study", "sample", "--pgn", book / "games.pgn", "--name", name).exit_code == 2
    assert not (book / "output").exists()
