import hashlib
import json
from dataclasses import replace

import pytest

from builder.engine.workers import close_engines
from builder.evaluation.statistics import elo, lead, rating, share
from builder.files import bundled_root
from builder.review.kinds import COLUMNS
from builder.trial import findings
from builder.trial import plan as trial
from builder.trial.player import Pairing, Player, play_game

DESIGN = trial.TrialDesign([900, 2500], 4, 2, 1, 1, 7)
PLAN = trial.TrialPlan(DESIGN, "an engine", [330, 250, 210, 170, 130, 90])
TINY = "--level", 1300, "--games", 1, "--ladder-games", 0, "--calibration-games", 1, "--depth", 2


def test_intervals_agree_with_worked_examples():
    assert (share(81, 263).low, share(81, 263).high) == pytest.approx(
        (25.53, 36.62), abs=0.01
    )  # Newcombe, 1998
    difference = lead(share(56, 70), share(48, 80))
    assert (difference.low, difference.high) == pytest.approx((5.24, 33.39), abs=0.01)
    assert (elo([1, 1, 1, 0] * 50).text, elo([0.5, 0, 1]).text, elo([0, 0, 0.5, 0.5]).text) == (
        "191",
        "0",
        "−191",
    )
    sweep = elo([1] * 20)
    assert 0 < sweep.low < sweep.value == sweep.high


def test_the_calibration_gives_each_level_its_care():
    assert [PLAN.care(level) for level in (900, 1300, 2500)] == pytest.approx([0.205, 0.41, 0.81], abs=0.006)


def test_a_calibration_that_falls_short_says_so():
    assert list(PLAN.doubts()) == []
    assert "level 900 misses his target by 2" in next(
        replace(PLAN, calibration=[180, 160, 150, 140, 130, 108]).doubts()
    )


def test_the_hash_covers_the_design_and_the_calibration():
    plans = (
        PLAN,
        replace(PLAN, calibration=[1, 2, 3, 4, 5, 6]),
        replace(PLAN, design=replace(DESIGN, games=5)),
    )
    assert len({trial.fingerprint(plan.terms) for plan in plans}) == 3


def test_the_verdicts_follow_the_results():
    def games(key):
        points = (
            1.0 if key in ("900.placebo", "900.threat_check", "2500.small_slips", "900.punish_it") else 0.5
        )
        tally = [40, *[10] * (len(COLUMNS) - 1)]
        return [{"points": points, "plies": 80, "repaired": 2, "tallies": [[40, 5, *[5] * 7], tally]}] * 50

    record = findings.record_of(PLAN, {key: games(key) for key, *_ in PLAN.matches()})
    verdicts = [row[-1] for row in list(findings.tables(record.statistics))[-1].rows]
    assert verdicts == [
        "failed",
        "held",
        "not contradicted",
        "failed",
        "failed",
        "held",
        "undecided",
        "failed",
        "failed",
    ]
    assert record.statistics["900.opening.cut"].text == "33%"


def test_care_wins_and_a_repair_touches_only_its_player(program):
    engine = program("stockfish")
    try:
        games = [play_game(Pairing(Player(1), Player(0), n % 2 == 0, f"s{n}", 5, engine)) for n in range(2)]
        same = Pairing(Player(0, "placebo"), Player(0), False, "s", 2, engine)
        plain, again = play_game(same), play_game(replace(same, player=Player(0)))
        mended = play_game(replace(same, player=Player(0, "small_slips")))
    finally:
        close_engines()
    assert all(game["points"] == 1 and game["tallies"][0][1] < game["tallies"][1][1] for game in games)
    assert plain == again and plain["repaired"] == 0 < mended["repaired"]


def test_the_plan_comes_first_and_a_cut_run_resumes_to_the_same_bytes(viveka, book, program):
    program("stockfish")
    work, record = book / "output/study", book / "content/data/runs/trial.json"
    told = viveka("-C", book, "study", "trial", *TINY, "--plan-only").stderr
    (plan,) = work.glob("plan-*.json")
    assert hashlib.sha256(plan.read_bytes()).hexdigest() in told and not list(work.glob("trial-*"))
    assert "Two identical players" in viveka("-C", book, "study", "trial", *TINY).stdout
    whole, (journal,) = record.read_bytes(), work.glob("trial-*.jsonl")
    journal.write_bytes(journal.read_bytes()[:-200])
    viveka("-C", book, "study", "trial", *TINY, "--jobs", 1)
    assert record.read_bytes() == whole
    assert "differs in: seed" in viveka("-C", book, "study", "trial", *TINY, "--seed", 1).stderr
    again = "-C", book, "study", "trial", *TINY, "--add"
    assert "has '1300.placebo' from another run" in viveka(*again, "--seed", 1).stderr
    assert "differs in: depth" in viveka(*again, "--depth", 3).stderr
    assert viveka("-C", book, "study", "trial", "--level", 1400).exit_code == 2


def test_levels_are_added_to_a_record_and_compared_across_its_runs():
    def run(level, points, earlier):
        plan = replace(PLAN, design=replace(DESIGN, levels=[level], ladder_games=0))
        plan = plan if level == 900 else replace(plan, calibration=PLAN.calibration[1:])
        game = {"points": points, "plies": 80, "repaired": 2, "tallies": [[40, *[5] * 8]] * 2}
        return findings.record_of(plan, dict.fromkeys(plan.design.match_keys, [game] * 4), earlier)

    first = run(900, 1, None)
    both = run(2500, 0.5, first)
    assert (both.method, both.statistics["plan"]) == (first.method, first.statistics["900.plan"])
    assert both.statistics["2500.plan"].text == trial.fingerprint(both.methods[1])[:16]
    assert both.statistics["900.endgame.over_2500"].value == first.statistics["900.endgame.elo"].value
    assert both.statistics["games"].value == 64 and run(900, 1, both) == run(2500, 0.5, both) == both


def test_a_rating_pools_the_games_at_every_level():
    games = [1, 1, 1, 0] * 50
    alone, lead = rating({1500: games}), elo(games)
    assert (alone.value, alone.low, alone.high) == pytest.approx(
        (1500 + lead.value, 1500 + lead.low, 1500 + lead.high), abs=1
    )
    assert rating({1500: games, 1900: [1 - each for each in games]}).value == pytest.approx(1700, abs=1)
    assert 1500 < rating({1500: [1] * 9}).low < rating({1500: [1] * 9}).value


def test_the_shipped_trial_followed_its_plan():
    record = json.loads((bundled_root() / "content/data/runs/trial.json").read_bytes())
    assert trial.fingerprint(record["method"]) == record["results"]["sha256"]
    for condition in trial.CONDITIONS:
        points = [{"1": 1, "=": 0.5, "0": 0}[sign] for sign in record["results"][f"1300.{condition}"]]
        assert len(points) >= 300 and elo(points).text == record["figures"][f"1300.{condition}.elo"]["text"]
