"""A term in content/terms works wherever one of the library's does."""

import json
import random
import shutil
import zipfile

import numpy as np
import pytest

import builder
from builder.evaluation.data_file import DataFile, board_of
from builder.files import bundled_root
from builder.formulas import PositionFeatures, ProjectTerm, parse_expression
from tests.formulas.random_expressions import random_expression

FEN = "r2qk2r/pp3ppp/2np4/4p1B1/4P3/2N5/PPP2PPP/R2QK2R w KQkq - 0 1"
BOOK = {
    "content/terms/guarded-square.yaml": "count: defenders('pawn') > 0 and attackers('pawn') == 0\n",
    "content/terms/outpost.yaml": """
        title: Outpost
        about: 1 for a knight on a good square.
        count: "piece == 'knight' and to_rank >= 5 and guarded_square"
        """,
    "content/formulas/K.yaml": "terms: {C: {term: check}, O: {term: outpost, weight: 2}}\n",
    "content/editions/v1.yaml": "formulas: K\nchapters: one\n",
    "content/chapters/one.yaml": "title: T\nbody:\n  - terms: K\n  - position: gambit\n",
    "positions/gambit.yaml": f"fen: {FEN}\ncandidates: Nd5, Nb5\ntext: '{{K picks Nd5}}, by {{K.O(Nd5)}}.'\n",
}


def test_in_tables_claims_and_score(project):
    opened = project(BOOK)
    for _ in ("composed", "from the cache"):
        terms, position = (opened := project()).compose("v1").chapters[0].body
        assert not list(opened.report)
        assert (position.tables[0].picks, position.tables[0].columns[2].title) == (("Nd5",), "Outpost")
    assert "1 for a knight on a good square." in repr(terms)
    assert '"Nd5"' in json.dumps(builder.score(FEN, folder=opened.root, formulas=["K"]))
    edited = project({"content/terms/guarded-square.yaml": "count: to_file == 'b'\n"})
    edited.compose("v1")
    assert [found.message for found in edited.report] == ["K picks Nb5, not Nd5"]


def test_two_projects_in_one_process_keep_their_own_terms(project, tmp_path):
    first = project(BOOK).root
    second = shutil.copytree(first, tmp_path / "second")
    (second / "content/terms/outpost.yaml").write_text("count: to_file == 'b'\n")
    third = shutil.copytree(first, tmp_path / "third")
    shutil.rmtree(third / "content/terms")
    codes = [[found.code for found in builder.check(root)] for root in (first, second, third, first)]
    assert codes == [[], ["false-claim"], ["unknown-term"], []]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("outpost", "count: |\n  check and\n    guarded_sqare\n", "outpost.yaml:3:5: error[unknown-term]"),
        ("outpost", "count: \"piece == 'nite'\"\n", "outpost.yaml:1:18: error[bad-expression]"),
        ("outpost", "count: to_rank == 5 or 6\n", "outpost.yaml:1:24: error[bad-expression]"),
        ("outpost", "count: to_rank == (5 or 6)\n", "outpost.yaml:1:20: error[bad-expression]"),
        ("outpost", "title: Empty\n", "error[missing-key]"),
        ("guarded-square", "count: not outpost\n", "error[circular-term]"),
        ("outpost", "count: outpost\n", "outpost → outpost"),
        ("check", "count: 1\n", "check.yaml: error[duplicate-id]"),
        ("not", "count: 1\n", "not.yaml: error[bad-id]"),
    ],
)
def test_one_slip_gives_one_located_error(project, name, text, expected):
    found = builder.check(project(BOOK | {f"content/terms/{name}.yaml": text}).root)
    assert len(found) == 1 and expected in str(found[0]), found


def test_terms_that_double_one_another_are_refused(project):
    files = {f"content/terms/t{n}.yaml": f"count: t{n + 1} + t{n + 1}\n" for n in range(40)}
    found = builder.check(project(files | {"content/terms/t40.yaml": "count: check\n"}).root)
    assert {each.code for each in found} == {"too-large"}


def test_a_printing_holds_its_own_terms_and_diff_shows_a_new_definition(project, viveka):
    unreleased = {
        "content/terms/secret.yaml": "count: pin\n",
        "content/formulas/N.yaml": "terms: {N: {term: secret}}",
    }
    root = project(BOOK | unreleased).root
    assert viveka("-C", root, "freeze", "v1", "-j", 1).exit_code == 0
    held = zipfile.ZipFile(root / "output/archive/v1/1/sources.zip").namelist()
    assert [name[14:] for name in held if "/terms/" in name] == ["guarded-square.yaml", "outpost.yaml"]
    project({"content/terms/guarded-square.yaml": "count: defenders('pawn')\n"})
    assert viveka("-C", root, "verify").exit_code == 0
    changed = json.loads(viveka("-C", root, "diff", "v1/1", "--json").stdout)["weights"]
    assert [(each["name"], each["after"]) for each in changed] == [("K.guarded-square", "defenders('pawn')")]


def test_the_data_counts_a_term_as_a_single_move_does():
    chance, file = random.Random(5), DataFile(bundled_root() / "content/data/mistakes.npz")
    places = chance.sample(range(len(file.rows)), 8)
    for text, _ in (random_expression(chance) for _ in range(12)):
        term = ProjectTerm("own", "", "", text, parse_expression(text))
        columns = np.split(file.term(term), file.starts[1:])
        for place in places:
            features = PositionFeatures(board_of(file.rows[place]))
            assert columns[place].tolist() == [features.play(m).value(term) for m in file.moves(place)], text


def test_the_study_measures_a_term_and_follows_its_definition(project, viveka):
    data = {"content/data/mistakes.npz": (bundled_root() / "content/data/mistakes.npz").read_bytes()}
    root = project(data | {"content/terms/own.yaml": "count: check\n"}).root

    def frequency(term):
        key = f"mistakes.term.{term}.frequency"
        return json.loads(viveka("-C", root, "study", "evaluate", "--key", key, "--json").stdout)[key][
            "value"
        ]

    assert frequency("own") == frequency("check") > 0
    project({"content/terms/own.yaml": "count: captured != ''\n"})
    assert frequency("own") == frequency("capture") != frequency("check")
