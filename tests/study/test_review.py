import json

import chess
import pytest

from builder.analysis import MATE, Variation, winning_chances
from builder.diagnostics import Fault
from builder.engine import workers
from builder.evaluation.recorded import RunRecord, write_record
from builder.evaluation.statistics import exact
from builder.inputs import Inputs
from builder.review.games import read_eval
from builder.review.kinds import KINDS, WeighedMove, weigh
from builder.review.worth import worth_at

# Black gives a piece away, White fails to take it, and Black then walks into mate.
SCORED = """\
[White "Ann"]
[Black "Bob"]
[WhiteElo "1250"]
[BlackElo "1720"]

1. e4 {[%eval 0.15]} e5 {[%eval 0.15]} 2. Bc4 {[%eval 0.15]} Ba3 {[%eval 5.0]} {A blunder.}
(2... Nf6 {[%eval -9.0]}) 3. Qh5 {[%eval 0.0]} Nf6 {[%eval #1]} 4. Qxf7# 1-0
"""


@pytest.fixture
def review(viveka, tmp_path, program):
    program("stockfish")

    def run(text, *words):
        (tmp_path / "games.pgn").write_text(text)
        return viveka("-C", tmp_path, "review", tmp_path / "games.pgn", "--depth", 6, *words)

    return run


@pytest.fixture
def no_engine(monkeypatch):
    def missing(command):
        raise Fault("no-engine", "cannot find the engine 'stockfish'", "install it")

    monkeypatch.setattr(workers, "find_engine", missing)


def points(answer):
    return {kind["kind"]: kind["points_per_40"] for kind in answer["kinds"] if kind["points_per_40"]}


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("0.17", 17), ("-1.5", -150), ("+2", 200), ("-.5", -50),
        ("0.17,22", 17), ("-35,18", -35), ("32767,9", MATE - 2),
        ("−0.2", -20), ("#3", MATE - 6), ("#-3", 6 - MATE), ("#+3,20", MATE - 6), ("#0", -MATE),
        ("#-0", -MATE), ("", None), ("nan", None), ("1e9", None), ("M3", None), ("0.1 0.2", None),
    ],
)  # fmt: skip
def test_a_score_after_a_move_by_black(text, score):
    assert read_eval(text, chess.BLACK) == score


@pytest.mark.parametrize(
    ("fen", "line", "scores", "earlier", "kinds"),
    [
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 40", "Ra2", (100, 0), (), "small_slips"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 40", "Ra2", (5000, 1000), (), "small_slips"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 10", "Ra2", (231, 0), (), "hold_the_win opening endgame"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 11", "Ra2", (230, 0), (15, 9.9), "endgame after_a_blunder"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 11", "Ra2", (230, 0), (14.9, 10), "punish_it endgame"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 11", "Ra2", (230, 0), (20,), "punish_it endgame"),
        ("1r2k3/8/8/8/8/8/8/R3K3 w - - 0 11", "Ra8 Rxa8", (0, -600), (), "threat_check endgame"),
        ("r7/1k6/8/8/8/8/8/R3K3 w - - 0 11", "Rxa8 Kxa8", (200, 0), (None, None), "endgame"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 11", "Ra2", (0, 8 - MATE), (), "threat_check endgame"),
    ],
)
def test_the_kinds(fen, line, scores, earlier, kinds):
    board, played = chess.Board(fen), chess.Board(fen)
    move, *reply = (played.push_san(san) for san in line.split())
    answer = Variation(tuple(each.uci() for each in reply), -scores[1], 1)
    assert weigh(board, move, *scores, answer, [WeighedMove(cost) for cost in earlier]).kinds == tuple(
        kinds.split()
    )


def test_a_players_points_are_pooled_per_forty_moves(review):
    ann, bob = (json.loads(review(SCORED, "--player", name, "--json").stdout) for name in ("ann", "BOB"))
    missed = round((winning_chances(500) - 50) * 40 / 3, 1)
    assert (ann["moves"], ann["points_per_40"], ann["interval"]) == (3, missed, None)
    assert points(ann) == dict.fromkeys(("hold_the_win", "punish_it", "opening"), missed)
    assert ann["published"] == {"rating": 1300, "points_per_40": 188}
    lost = winning_chances(500) - winning_chances(15) + winning_chances(1000) - 50
    assert points(bob)["threat_check"] == round(lost * 40 / 3, 1) and bob["work_on_first"] == "threat_check"


def test_the_words_say_how_sure_the_advice_is(review):
    assert "One game cannot say" in review(SCORED, "--player", "Bob").stdout
    assert "That is uncertain" in review(SCORED * 3, "--player", "Bob").stdout


def test_the_worth_of_each_fix_is_that_of_the_nearest_level(review, tmp_path):
    worth = json.loads(review(SCORED, "--player", "Ann", "--json").stdout)["worth"]
    held, punished = worth["kinds"][:2]
    assert (worth["published_level"], worth["measured_level"]) == (1300, 1300)
    assert (held["published"], held["published_range"], punished["published"]) == (None, [82, 128], 41)
    assert punished["interval"][0] < punished["measured"] == pytest.approx(81, abs=0.5)
    assert "Measured at 1300" in review(SCORED, "--player", "Ann").stdout
    own = {f"2100.{kind}.elo": exact(7) for kind in KINDS}
    write_record(tmp_path / "content/data/runs/trial.json", RunRecord({"seed": 1}, own))
    assert worth_at(950, Inputs(tmp_path)).table().rows[0] == ["Hold the win", "111", "7"]


def test_one_costly_move_is_no_certainty(review):
    quiet = '[Black "Bob"]\n\n1. e4 {[%eval 0.1]} e5 {[%eval 0.1]} *\n\n'
    answer = json.loads(review(SCORED + quiet * 9, "--player", "Bob", "--json").stdout)
    assert sum(kind["comes_first"] or 0 for kind in answer["kinds"]) == pytest.approx(1 - 0.9**10, abs=0.04)


def test_a_set_up_ending_is_no_opening(review):
    ending = (
        '[White "Ann, X"]\n[FEN "4k3/8/4K3/4P3/8/8/8/8 w - - 0 1"]\n\n{[%eval 9.0]} 1. Kd5 {[%eval 0.0]} *'
    )
    answer = json.loads(review(ending, "--player", "Ann", "--json").stdout)
    assert ([*points(answer)], answer["names"]) == (["hold_the_win", "endgame"], ["Ann, X"])


def test_scores_for_one_side_only_go_to_the_engine(review):
    half = '[Black "Bob"]\n\n1. e4 {[%eval 0.1]} e5 2. Nf3 {[%eval 0.1]} Nc6 *'
    assert json.loads(review(half, "--player", "Bob", "--json").stdout)["moves"] == 2


def test_bands_keep_the_unrated_apart(review):
    answer = json.loads(review(SCORED + SCORED.replace("1250", "?"), "--json").stdout)
    assert [(band["rating"], band["moves"]) for band in answer["bands"]] == [(1300, 3), (1700, 6)]
    assert answer["unrated"]["moves"] == 3


def test_a_game_without_scores_goes_to_the_engine(review):
    bare = '[White "Ann"]\n[Black "Bob"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n'
    answer = json.loads(review(bare, "--player", "Bob", "--json").stdout)
    assert answer["moves"] == 3 and points(answer)["threat_check"] > 500 and answer["published"] is None
    flattering = SCORED.replace("5.0", "0.15").replace("#1", "0.0")
    assert "threat_check" not in points(json.loads(review(flattering, "--player", "Bob", "--json").stdout))
    assert "threat_check" in points(
        json.loads(review(flattering, "--player", "Bob", "--json", "--ignore-evals").stdout)
    )


def test_without_an_engine_the_files_scores_still_serve(review, no_engine):
    result = review(SCORED, "--player", "Bob", "--json")
    assert "warning[no-engine]" in result.stderr and "threat_check" in points(json.loads(result.stdout))
    assert "error[no-engine]" in review("1. e4 e5 2. Nf3 *").stderr


def test_nothing_is_left_out_in_silence(review):
    result = review(SCORED.replace("5.0", "five") + '\n[White "Ann"]\n\n1. e5 *\n', "--json")
    for told in (
        "warning[bad-eval]: game 1",
        "warning[game-left-out]: game 2",
        "score before or after: 2 moves",
    ):
        assert told in result.stderr
    assert sum(band["moves"] for band in json.loads(result.stdout)["bands"]) == 4


def test_a_name_is_never_guessed(review):
    sisters = SCORED.replace("Ann", "Polgár, Judit").replace("Bob", "Polgár, Sofia")
    assert "fits both sides" in review(sisters, "--player", "polgar").stderr
    assert json.loads(review(sisters, "--player", "judit polgar", "--json").stdout)["rating"] == 1250
    assert (
        "Most games: 'Bob' (2 games), 'Ann' (1 game)" in review(SCORED + SCORED.replace("Ann", "Al")).stderr
    )
    assert "did you mean 'Bob'?" in review(SCORED, "--player", "Bop").stderr
    result = review(SCORED + SCORED.replace("Bob", "Bob_2"), "--player", "bob", "--json")
    assert json.loads(result.stdout)["games"] == 1 and "other players: 'Bob_2'" in result.stderr


def test_the_workbook_builds_and_its_verdicts_are_claims(review, viveka, tmp_path):
    name = "Bob {x} `y` <b>: #1"
    result = review(SCORED.replace("Bob", name), "--player", name, "--book", "mine")
    assert "V2 would have caught 1 of the 1" in result.stderr
    (position,) = (tmp_path / "mine/positions").glob("*.yaml")
    assert "played: Nf6" in position.read_text()
    built = viveka("-C", tmp_path / "mine", "build", "-f", "html")
    assert built.exit_code == 0 and "warning" not in built.stderr
    assert "Bob {x} `y` &lt;b&gt;: #1" in (tmp_path / "mine/output/v1/html/chapter-points.html").read_text()
    assert "false-claim" in viveka("-C", tmp_path / "mine", "build", "--set", "V.M=-10").stderr
    assert "folder-in-use" in review(SCORED, "--player", "Bob", "--book", "mine").stderr


def test_the_rated_samples_give_the_reference_totals(viveka, samples, tmp_path, no_engine):
    games = b"\n".join((samples / f"games/lichess-rated-{n}.pgn").read_bytes() for n in (1, 2))
    (tmp_path / "rated.pgn").write_bytes(games)
    bands = json.loads(viveka("-C", tmp_path, "review", tmp_path / "rated.pgn", "--json").stdout)["bands"]
    measured = {band["rating"]: band["points_per_40"] for band in bands}
    assert measured == pytest.approx({900: 185, 1300: 168, 1700: 139, 2100: 121, 2500: 105}, abs=1.5)


def test_mistakes_are_a_set_of_their_own_and_never_test_positions(viveka, book, program):
    program("stockfish")
    (book / "scored.pgn").write_text(SCORED)
    viveka("-C", book, "study", "sample", "--pgn", book / "games.pgn")
    viveka("-C", book, "study", "sample", "--pgn", book / "scored.pgn", "--mistakes")
    viveka("-C", book, "study", "label", "--depth", 5)
    keys = ("test.positions", "mistakes.positions", "mistakes.threat_check.positions")
    keys += ("mistakes.best.catches", "mistakes.played.catches")
    told = viveka("-C", book, "study", "evaluate", "--json", *(f"--key={key}" for key in keys)).stdout
    assert [statistic["value"] for statistic in json.loads(told).values()] == [3, 3, 2, 100, 0]
    assert "Mistakes caught" in viveka("-C", book, "study", "evaluate", "S").stdout
