import json
import random
import subprocess
import sys

import chess
import chess.engine
import pytest

from builder.analysis import MATE
from builder.files import bundled_root
from builder.sigma import axioms
from builder.sigma.constants import constants, source_digest
from builder.sigma.evaluation import evaluate
from builder.sigma.search import AlphaBeta, Limits
from builder.sigma.session import Session, read_limits

MIDDLEGAME = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def best(board, **limits):
    board = chess.Board(board) if isinstance(board, str) else board
    *_, line = AlphaBeta(board, Limits(**limits), {}).deepen()
    return board.san(line.moves[0]), line.score


def talk(*commands):
    said = []
    Session(said.append).run(commands)
    return said


@pytest.fixture(scope="module")
def engine():
    with chess.engine.SimpleEngine.popen_uci(
        [sys.executable, "-m", "builder", "sigma"], timeout=300
    ) as running:
        yield running


def test_the_axioms_give_the_published_constants():
    assert (axioms.TEMPO, axioms.WINDOW, axioms.RAZOR) == (78, 30, 234)
    assert (axioms.late_move_reduction(8, 20), axioms.null_move_reduction(9)) == (3, 5)


def test_the_shipped_record_is_of_this_engine():
    record = json.loads((bundled_root() / "content/data/runs/sigma.json").read_bytes())
    assert record["method"]["source"] == source_digest(), "run 'viveka study rate --replace' again"
    assert {key: record["figures"][key]["text"] for key in constants()} == {
        key: statistic.text for key, statistic in constants().items()
    }
    for fen, move in list(record["picks"].items())[::900]:
        board = chess.Board(fen)
        assert board.parse_san(best(board, nodes=record["method"]["nodes"])[0]).uci() == move


def test_the_evaluation_favours_neither_colour_nor_wing():
    chance, board = random.Random(1), chess.Board()
    while not board.is_game_over():
        board.push(chance.choice(list(board.legal_moves)))
        assert evaluate(board) == evaluate(board.mirror()) == evaluate(board.transform(chess.flip_horizontal))


@pytest.mark.parametrize(
    ("fen", "depth", "move", "score"),
    [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", 1, "Ra8#", MATE - 1),
        ("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16", 4, "Qb8+", MATE - 3),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", 2, "Ra8#", MATE - 1),  # mate outranks the fifty moves
        ("6rk/5Ppp/7N/8/8/8/8/K5R1 w - - 0 1", 2, "fxg8=Q#", MATE - 1),
    ],
)
def test_mates(fen, depth, move, score):
    assert best(fen, depth=depth) == (move, score)


def test_quiescence_sees_the_recapture_and_en_passant():
    assert best("4k3/8/2p5/3p4/8/8/8/3QK3 w - - 0 1", depth=1)[0] != "Qxd5"
    assert best("7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", depth=1)[0] == "exd6"


def test_it_underpromotes_to_fork_and_does_not_stalemate():
    assert best("8/2q1P1k1/8/8/8/8/P7/K7 w - - 0 1", depth=4)[0] == "e8=N+"
    assert best("8/5P1k/5K2/8/8/8/8/8 w - - 0 1", depth=1)[0] != "f8=Q"
    assert (
        evaluate(chess.Board("7k/8/8/8/8/8/8/KNN5 w - - 0 1"))
        == 0
        < evaluate(chess.Board("7k/8/8/8/8/8/8/KBN5 w - - 0 1"))
    )


def test_a_lost_side_takes_the_repetition():
    board = chess.Board("6k1/8/8/8/8/8/qr6/6NK w - - 0 1")
    for move in ("Nf3", "Kg7", "Ng1", "Kg8"):
        board.push_san(move)
    assert best(board, depth=2) == ("Nf3", 0)


def test_it_mates_with_a_rook():
    board = chess.Board("8/8/8/4k3/8/8/8/R3K3 w - - 0 1")
    while not board.is_game_over() and board.ply() < 100:
        board.push_san(best(board, nodes=1500 if board.turn else 100)[0])
    assert board.is_checkmate()


def test_the_table_saves_work():
    table, board = {}, chess.Board(MIDDLEGAME)
    first, second = ([*AlphaBeta(board, Limits(depth=3), table).deepen()][-1] for _ in range(2))
    assert second.nodes < first.nodes / 2 and second.moves[0] == first.moves[0]


def test_limits_under_python_chess(engine):
    board = chess.Board(MIDDLEGAME)
    deep = engine.analyse(board, chess.engine.Limit(depth=3), game=1)
    assert deep["depth"] == 3 and board.variation_san(deep["pv"])
    counted = [engine.analyse(board, chess.engine.Limit(nodes=700), game=game) for game in (2, 3)]
    assert counted[0]["nodes"] <= 700 and counted[0]["pv"] == counted[1]["pv"]
    for limit in ({"nodes": 1}, {"time": 0.05}, {"white_clock": 1, "black_clock": 600}, {"white_clock": 0}):
        assert engine.play(board, chess.engine.Limit(**limit)).move in board.legal_moves
    only = [board.parse_san("a3"), board.parse_san("O-O")]
    assert engine.play(board, chess.engine.Limit(depth=2), root_moves=only).move in only


def test_an_endless_search_answers_and_stops(engine):
    with engine.analysis(chess.Board()) as analysis:
        next(info for info in analysis if info.get("depth") == 2)
    assert analysis.wait().move in chess.Board().legal_moves


@pytest.mark.parametrize(
    ("go", "seconds"),
    [
        ("wtime 1000 btime 70000 binc 500", 2.5),
        ("btime 1000 binc 9000", 0.5),
        ("btime 8000 movestogo 1", 4),
        ("btime 70000 movetime 100", 0.1),
    ],
)
def test_the_clock_is_the_movers_and_never_runs_out(go, seconds):
    assert read_limits(go.split(), chess.Board().mirror()).seconds == seconds


@pytest.mark.parametrize(
    "position",
    ["fen 8/8/8/8/8/8/8/8 w - - 0 1", "fen nonsense", "startpos moves e2e5", "", "fen", "startpos e2e4"],
)
def test_a_bad_position_is_never_taken_for_the_last_good_one(position):
    said = talk("position startpos", f"position {position}", "go depth 1", "isready")
    assert said[0].startswith("info string cannot read") and said[-2:] == ["bestmove (none)", "readyok"]


def test_odd_commands():
    assert talk("go depth")[-1] == talk("go searchmoves e2e5")[-1] == "bestmove (none)"
    assert talk("position startpos moves f2f3 e7e5 g2g4 d8h4", "go") == [
        "info depth 0 score mate 0",
        "bestmove (none)",
    ]
    assert talk("go searchmoves e2e5 a2a3 depth 1 wtime 9000.0")[-1] == "bestmove a2a3"
    assert talk("", "go infinite")[-1].startswith("bestmove ")


def test_a_pipe_gets_its_answer():
    told = subprocess.run(
        [sys.executable, "-m", "builder", "sigma"],
        input=b"\xff\r\nposition startpos\r\ngo depth 3\r\n",
        capture_output=True,
    )
    assert b"info depth 3" in told.stdout and (told.returncode, told.stderr) == (0, b"")


def test_a_rated_engine_joins_the_picker_tables(viveka, book, program):
    program("stockfish")
    (book / "two.epd").write_text(
        "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;\n6k1/5ppp/8/8/8/8/8/R3K3 w - - am Ra8#;\n"
    )
    viveka("-C", book, "study", "sample", "--pgn", book / "games.pgn")
    viveka("-C", book, "study", "label", "--depth", 2)
    rate = "-C", book, "study", "rate", "--epd", book / "two.epd", "--against", 2, "--games", 2, "--nodes"
    statistics = json.loads(viveka(*rate, 30, "--json").stdout)
    assert (statistics["sigma.two.solved"]["text"], statistics["sigma.depth2.games"]["value"]) == ("50%", 2)
    assert statistics["sigma.depth2.score"]["value"] < 50
    assert "| human.sigma " in viveka("-C", book, "study", "evaluate", "S").stdout
    assert (
        "no-positions"
        in viveka("-C", book, "study", "evaluate", "--key", "human.sigma.strong.mean_loss").stderr
    )
    assert "error[other-run]: this record is of a run that differs in: nodes" in viveka(*rate, 40).stderr
    assert "differs in: opponent" in viveka(*rate[:6], "--nodes", 30).stderr
    levels = *rate[:4], "--nodes", 30, "--games", 2, "--add", "--json", "--elo"
    assert "at least 1350" in viveka(*levels, 900).stderr
    added = json.loads(viveka(*levels, 1400).stdout)
    assert added["sigma.elo"] == added["sigma.elo1400.rating"] and added["sigma.elo_games"]["value"] == 2
    assert statistics.items() < added.items() == json.loads(viveka(*rate, 30, "--json").stdout).items()
    assert "already has a meaning" in viveka(*rate, 30, "--name", "V").stderr
    (book / "content/data/runs/sigma.json").write_text('{"format": 1, "method": {}, "figures": {"x": 1}}')
    assert (
        "runs/sigma.json: error[bad-data]"
        in viveka("-C", book, "study", "evaluate", "--key", "sigma.x").stderr
    )
