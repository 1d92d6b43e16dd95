import json

import numpy as np
import pytest

from builder.evaluation.logit import SOFTNESS, Choices, fit_logit
from builder.evaluation.positions import Positions, StudyData
from builder.evaluation.term_pools import plain_formula
from builder.files import no_progress
from builder.inputs import Inputs
from builder.request import BuildRequest
from builder.study import search
from builder.study.fit import Training, memorable, with_weights
from builder.study.formula_file import formula_text
from builder.study.selection import FOLDS, Folds, shortest_near_best

TRUE_WEIGHTS = [0, 0.9, 0, -0.4, 0]


@pytest.fixture(scope="module")
def invented():
    """300 choices of 6 options from 15 openings, whose worth is made of two terms out of five."""
    features = np.random.RandomState(3).normal(size=(5, 300, 6))
    worth = SOFTNESS * np.tensordot(TRUE_WEIGHTS, features, 1)
    lost = worth.max(axis=1, keepdims=True) - worth
    return Folds(Choices.among([np.ones((300, 6), bool)], features, lost, 10 * lost), np.arange(300) % 15)


def test_the_logit_finds_the_weights_behind_its_targets(invented):
    assert fit_logit(invented.choices) == pytest.approx(TRUE_WEIGHTS, abs=0.002)
    assert fit_logit(invented.choices, np.full(5, 30.0)) == pytest.approx(TRUE_WEIGHTS, abs=0.002)


def test_both_searches_find_the_terms_that_matter(invented):
    assert shortest_near_best(invented.forward(2, no_progress)).terms == (1, 3)
    assert [trial.terms for trial in invented.exhaustive(2, no_progress)] == [(1,), (1, 3)]


def test_folds_keep_openings_whole_and_agree_with_five_separate_fits(invented):
    assert all(len(set(invented.fold[opening::15])) == 1 for opening in range(15))
    choices, costs = invented.choices.using([0, 1, 2]), []
    for number in range(FOLDS):
        held = choices.only(invented.fold == number)
        costs += [*held.cost(fit_logit(choices.only(invented.fold != number)) @ held.features, held.loss)]
    assert invented.validate([0, 1, 2]).loss == pytest.approx(np.mean(costs), rel=0.005)


def test_the_papers_fitted_integers_round_to_its_published_ones():
    fitted = with_weights(plain_formula("MCKDAW"), [10, 2, 11, 6, 1, -7])
    assert [summand.weight for summand in memorable(fitted).summands] == [10, 2, 10, 5, 1, -5]


def test_a_formula_survives_being_written(project):
    source = """\
        symbol: "No"
        name: "Yes: # and «more»"
        terms:
          N: {term: material, weight: -0.125, constant: alpha}
          Y: {term: safe_replies, weight: 3, transform: log}
        scan: capture, check
        safety: refuted
        within: Phi
        """
    first = project({"content/formulas/X.yaml": source}).formulas()["X"]
    assert project({"content/formulas/X.yaml": formula_text(first)}).formulas()["X"] == first


def test_a_saved_refit_is_a_formula_that_an_edition_can_use(viveka, studied, project):
    assert viveka("-C", studied, "study", "fit", "V", "--save", "Mine").exit_code == 0
    book = project({"content/editions/v1.yaml": "formulas: Mine\nchapters: one\n"})
    book.compose("v1")
    assert not book.report.failed
    weights = {summand.letter: summand.weight for summand in book.formulas()["Mine"].summands}
    assert weights["M"] == 10 and weights["K"] > 0 > weights["W"] and weights["C"] % 1 == 0
    saved = (studied / "content/formulas/Mine.yaml").read_bytes()
    assert "error[formula-exists]" in viveka("-C", studied, "study", "fit", "S", "--save", "mine").stderr
    assert (studied / "content/formulas/Mine.yaml").read_bytes() == saved


def test_a_first_term_that_cannot_set_the_scale_is_refused(viveka, studied, project):
    project({"content/formulas/Bad.yaml": "terms:\n  H: {term: hangs, weight: 10}\n"})
    assert "error[no-scale]" in viveka("-C", studied, "study", "fit", "Bad").stderr


@pytest.mark.parametrize("name", ["V", "S", "Phi", "X"])
def test_a_search_of_each_kind_finds_material(studied, project, monkeypatch, name):
    monkeypatch.setattr(search, "GLANCE", ("pawn_move", "material", "advance", "safe_check"))
    monkeypatch.setattr(search, "AREAS", ("our_king", "loose_material", "their_pawns", "moves_into"))
    scanning = "terms: {M: {term: material, weight: 10}, C: {term: check}}\nscan: pin, check\nsafety: hangs"
    formulas = project({"content/formulas/X.yaml": scanning}).formulas()
    data_file, places = StudyData(Inputs(studied))["training"].parts[0]
    like = formulas[name]
    training = Training.of(Positions([(data_file, places[:600])]), like, formulas.get(like.within))
    found, tables = search.search(training, like, no_progress)
    assert "material" in found.summands[0].term and found.summands[0].weight == like.summands[0].weight
    assert (len(found.scan), found.within) == (len(like.scan), like.within)
    assert "Cross-validated by opening" in str(tables[0])


def test_evaluate_and_the_build_follow_a_changed_weight(viveka, studied, project):
    def loss(*weights):
        result = viveka(
            "-C", studied, "study", "evaluate", "--key", "heldout.V.mean_loss", "--json", *weights
        )
        return json.loads(result.stdout)["heldout.V.mean_loss"]

    usual, careless = loss(), loss("--set", "V.M=0")
    assert usual["low"] < usual["value"] < usual["high"] < careless["low"]
    chapter = "title: Results\nbody:\n  - text: V loses {data heldout.V.mean_loss}.\n"
    book = project({"content/chapters/one.yaml": chapter})
    assert f"'{careless['text']}'" in repr(book.compose("v1", BuildRequest.parse(weights=["V.M=0"])))
    assert f"'{careless['text']}'" not in repr(book.compose("v1"))


def test_evaluate_prints_the_papers_tables(viveka, studied):
    tables = viveka("-C", studied, "study", "evaluate", "S", "Phi").stdout
    for title in (
        "Pickers on human",
        "S by intuition and quadrants",
        "Scan of T",
        "Where S fails",
        "Piece values",
    ):
        assert f"### {title}\n" in tables


def test_a_published_figure_outside_our_interval_is_marked(viveka, studied, project):
    ours = viveka("-C", studied, "study", "evaluate", "--key", "heldout.V.mean_loss").stdout.split()[1]
    statistics = f"heldout.V.mean_loss: {ours} cp, heldout.S.mean_loss: 9 cp, "
    statistics += "human.V.blunders: 99%, heldout.Z.ties: 1%"
    project({"content/data/published.yaml": f"a paper: {{{statistics}}}"})
    page = viveka("-C", studied, "study", "evaluate", "--published").stdout
    assert [row.split("|")[4].strip() for row in page.splitlines()[-4:]] == ["", "higher", "lower", ""]
    assert "Of the 3 figures measured with an interval, 2 have" in page


def test_a_chapter_shades_a_board_by_a_per_square_key(viveka, studied):
    chapter = next((studied / "content/chapters").glob("*.yaml"))

    def body(key):
        chapter.write_text(f"title: Squares\nbody:\n  - shaded_board:\n      key: {key}\n")

    body("human.lands")
    share = viveka("-C", studied, "study", "evaluate", "--key", "human.lands.d5").stdout.split()[1]
    assert (
        f" {share} |"
        in viveka("-C", studied, "study", "evaluate", "--key", "human.lands").stdout.split("\n")[7]
    )
    assert viveka("-C", studied, "build", "-f", "html").exit_code == 0
    assert any(f"; d5: {share};" in page.read_text() for page in studied.glob("output/**/*.html"))
    body("human.V.mean_loss")
    told = viveka("-C", studied, "check").stderr
    assert told.count("error[") == 1 and ".yaml:4:12: error[unknown-figure]" in told
