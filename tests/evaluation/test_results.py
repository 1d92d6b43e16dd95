import subprocess
import sys
from dataclasses import replace
from decimal import Decimal

import pytest

from builder.diagnostics import Fault
from builder.evaluation import data_file
from builder.evaluation.data_file import DataFile
from builder.evaluation.results import Results
from builder.files import no_progress
from builder.formulas import MOVE_TERMS
from builder.inputs import Inputs
from builder.store import Store
from builder.study.pack import recount


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("heldout.random.mean_loss", "227"),  # (0 + 20 + 40 + 0 + 300 + 1,000) / 6
        ("heldout.random.blunders", "33.3%"),
        ("heldout.random.best_in_top3", "100%"),
        ("heldout.captures_first.mean_loss", "10"),
        ("heldout.captures_first.best_move", "67%"),
        ("heldout.captures_first.ties", "50%"),
        ("heldout.captures_first.vs_random.saved_loss", "216.7"),
        ("heldout.calm.random.mean_loss", "20"),
        ("heldout.critical.random.median_loss", "433"),
        ("heldout.depth1.mean_loss", "520"),
        ("heldout.played.mean_loss", "160"),
        ("heldout.played.missed_win", "100%"),
        ("heldout.V.mean_loss", "0"),
        ("heldout.V.A=-0.5.mean_loss", "15"),
        ("heldout.V.without_A.added_loss", "10.0"),
        ("heldout.random.plausible2.best_move", "50%"),
        ("heldout.term.capture.frequency", "16.7%"),
        ("heldout.term.capture.best_when_available", "100.0%"),
        ("heldout.lands_Q1", "100%"),
        ("heldout.nothing_at_stake", "50%"),
        ("heldout.lands.b2", "100.0%"),
        ("heldout.attackers.a2", "1.0"),
        ("heldout.control.d1", "−0.5"),
        ("heldout.equal_material.share", "50%"),
        ("heldout.quiet_positions", "1"),
        ("heldout.V.mean_loss.vs_toy", "0"),
        ("toy.endgame.moves", "6"),
        ("test.depth", "9"),
        ("test.engine", "Toy"),
    ],
)
def test_figures_worked_out_on_paper(data, formulas, key, text):
    assert Results(Inputs(data.parents[1]), formulas).statistic(key).text == text


def test_an_interval_comes_from_drawing_whole_openings(data, formulas):
    statistic = Results(Inputs(data.parents[1]), formulas).statistic("heldout.random.mean_loss")
    assert (statistic.low, statistic.high, statistic.interval) == (20, pytest.approx(1300 / 3), "20–433")


@pytest.mark.parametrize(
    ("key", "code", "hint"),
    [
        ("heldot.V.mean_loss", "unknown-figure", "'heldout'"),
        ("heldout.V.meanloss", "unknown-figure", "'mean_loss'"),
        ("heldout.endgam.V.mean_loss", "unknown-figure", "'endgame'"),
        ("heldout.term.captures.frequency", "unknown-figure", "'capture'"),
        ("heldout.V.strong.club.mean_loss", "unknown-figure", "only one"),
        ("heldout.random.refit.mean_loss", "unknown-figure", "top1"),
        ("heldout.V.without_X.mean_loss", "unknown-weight", "A, C, D"),
        ("heldout", "unknown-figure", "heldout.V.mean_loss"),
        ("heldout.lands", "unknown-figure", "heldout.lands.e4"),
        ("heldout.lands.e9", "unknown-figure", "'lands.e"),
        ("heldout.correlation.activty", "unknown-figure", "'correlation.activity'"),
        ("heldout.positions.vs_toy", "unknown-figure", "only measured"),
        ("heldout.V.mean_loss.vs_published", "unknown-figure", "none yet"),
        ("heldout.value_queen", "no-positions", "wider"),
        ("heldout..", "unknown-figure", "choose from"),
        ("heldout.S.mean_loss", "no-positions", "wider"),
        ("heldout.opening.V.median_loss", "no-positions", "wider"),
        ("published.heldout.V.mean_loss", "unknown-figure", "none yet"),
    ],
)
def test_a_key_that_means_nothing_gets_a_hint(data, formulas, key, code, hint):
    with pytest.raises(Fault) as raised:
        Results(Inputs(data.parents[1]), formulas).statistic(key)
    assert raised.value.code == code
    assert hint in raised.value.hint


def test_published_figures_keep_their_digits_and_their_source(data):
    (data / "published.yaml").write_text(
        "format: 1\na paper:\n  x.loss: 1,074 cp\n  x.share: 9.60%\n  x.w: -7.4\n"
    )
    statistics = [
        Results(Inputs(data.parents[1]), {}).statistic(f"published.x.{name}")
        for name in ("loss", "share", "w")
    ]
    assert [(each.value, each.text) for each in statistics] == [
        (1074, "1,074"),
        (9.6, "9.60%"),
        (-7.4, "−7.4"),
    ]
    assert {(each.published, each.source, each.low) for each in statistics} == {(True, "a paper", None)}


@pytest.mark.parametrize("line", ["x: 9,6%", "x: [1]", "w: 2", "x: 1: 2"])
def test_a_bad_published_figure_has_its_line(data, line):
    (data / "published.yaml").write_text(f"a paper:\n  w: 1\n  {line}\n")
    with pytest.raises(Fault) as raised:
        Results(Inputs(data.parents[1]), {}).statistic("published.w")
    assert (raised.value.code, raised.value.span.file, raised.value.span.line) == (
        "bad-published",
        "content/data/published.yaml",
        3,
    )


def remembered(data, formulas, cache, key):
    results = Results(Inputs(data.parents[1]), formulas, Store(cache))
    statistic = results.statistic(key)
    results.save()
    return statistic


def test_a_changed_weight_leaves_other_figures_in_the_cache(data, formulas, tmp_path):
    remembered(data, formulas, tmp_path, "heldout.Quick.mean_loss")
    changed = {**formulas, "V": formulas["V"].reweighted("A", Decimal(-1))}
    results = Results(Inputs(data.parents[1]), changed, Store(tmp_path))
    assert results.statistic("heldout.Quick.mean_loss").text == "10"
    assert "measurer" not in vars(results)
    assert results.formulas_in("heldout.Quick.vs_V.loss_ratio") == tuple(
        f for f in formulas if f in ("V", "Quick")
    )


def test_a_changed_weight_is_never_answered_from_the_cache(data, formulas, tmp_path):
    changed = {**formulas, "V": formulas["V"].reweighted("A", Decimal(-1))}
    texts = [
        remembered(data, each, tmp_path, "heldout.V.mean_loss").text for each in (formulas, changed, formulas)
    ]
    assert texts == ["0", "15", "0"]


def test_a_remembered_figure_needs_no_numpy(data, tmp_path):
    statistic = remembered(data, {}, tmp_path, "heldout.random.mean_loss")
    script = (
        "import sys, pathlib; from builder.evaluation.results import Inputs, Results, Store;"
        "data, cache = map(pathlib.Path, sys.argv[1:]);"
        "results = Results(Inputs(data.parents[1]), {}, Store(cache));"
        "print(results.statistic('heldout.random.mean_loss'), 'numpy' in sys.modules)"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", script, data, tmp_path], text=True)
        == f"{statistic} False\n"
    )


def test_a_damaged_cache_is_ignored(data, tmp_path):
    statistic = remembered(data, {}, tmp_path, "heldout.random.mean_loss")
    next(tmp_path.glob("store/*")).write_text('{"heldout.random.mean_loss": [')
    assert remembered(data, {}, tmp_path, "heldout.random.mean_loss") == statistic


@pytest.mark.parametrize("keep", [0, 200, -30])
def test_a_truncated_data_file_is_named(data, keep):
    (data / "toy.npz").write_bytes((data / "toy.npz").read_bytes()[:keep])
    with pytest.raises(Fault) as raised:
        Results(Inputs(data.parents[1]), {}).statistic("heldout.positions")
    assert (raised.value.code, raised.value.span.file) == ("bad-data", "content/data/toy.npz")


def test_only_a_changed_term_is_stale_and_a_recount_mends_it(data, formulas, monkeypatch):
    monkeypatch.setattr(data_file, "code_digest", lambda package: "edited")
    activity = MOVE_TERMS["activity"]
    monkeypatch.setitem(MOVE_TERMS, "activity", replace(activity, count=lambda play: -activity.count(play)))
    assert Results(Inputs(data.parents[1]), formulas).statistic("heldout.Quick.mean_loss").text == "10"
    with pytest.raises(Fault) as raised:
        Results(Inputs(data.parents[1]), formulas).statistic("heldout.V.mean_loss")
    assert (raised.value.code, "viveka study recount activity" in raised.value.hint) == ("stale-data", True)
    assert recount(DataFile(data / "toy.npz"), ["check"], 1, no_progress) == ["check", "activity"]
    assert Results(Inputs(data.parents[1]), formulas).statistic("heldout.V.mean_loss").text == "15"
