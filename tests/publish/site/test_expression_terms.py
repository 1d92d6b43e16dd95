"""The browser counts a project's own terms as the press does, with no script written for them."""

import json
import random

import pytest

from builder.formulas import PositionFeatures, parse_expression
from tests.formulas.random_expressions import random_boards, random_expression
from tests.publish.site import specimen

FILES = {
    "content/terms/guarded.yaml": "count: defenders('pawn') > 0\n",
    "content/terms/constructor.yaml": "title: Builder\nabout: A <guarded> knight.\n"
    "count: piece == 'knight' and guarded\n",
    "content/terms/pinning.yaml": "count: guarded and pin\n",
    "content/formulas/Own.yaml": "terms: {B: {term: constructor}, C: {term: centralisation, weight: 0.1}}\n",
    "content/formulas/Z.yaml": "terms: {P: {term: pinning}}\n",
    "content/editions/v3.yaml": "formulas: Own, Z\nchapters: method, practice",
}


@pytest.fixture(scope="module")
def calculator(tmp_path_factory):
    return specimen.built(tmp_path_factory.mktemp("terms"), FILES, ["v3"]) / "v3/html/calculator.html"


def test_javascript_equals_python_on_random_expressions(visit, calculator):
    chance = random.Random(61)
    texts = [random_expression(chance)[0] for _ in range(150)]
    trees, boards = [*map(parse_expression, texts)], list(random_boards(chance, 6))
    script = """([fens, trees]) => JSON.stringify(fens.map(fen => Object.fromEntries(
        new Terms.Survey(fen).plays.map(play => [play.uci, trees.map(t => Terms.evaluate(t, play))]))))"""
    found = visit(calculator).evaluate(
        script, [[board.fen() for board in boards], json.loads(json.dumps(trees))]
    )
    for board, by_move in zip(boards, json.loads(found), strict=True):
        position = PositionFeatures(board)
        assert by_move == {m.uci(): [*map(position.play(m).evaluate, trees)] for m in position.moves}, (
            board.fen()
        )


def test_the_calculator_works_out_a_term_or_names_what_it_lacks(visit, calculator):
    page = visit(calculator)
    picks = page.eval_on_selector_all("#tables .pick .ply", "all => all.map(each => each.dataset.uci)")
    assert sorted(picks) == ["b1c3", "g1f3"]
    page.click("#tables .pick [data-term=constructor]")
    assert "A <guarded> knight." in page.inner_text(".telling")
    notice = page.inner_text("#notices")
    assert notice.startswith("Z cannot be worked out") and "terms: Pin." in notice
