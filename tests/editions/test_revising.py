"""Revising for a new edition: a chapter's overrides, another formula in one's place, and rereading."""

import json
import zipfile

import pytest

from builder.document import Diagram, Paragraph, Position, Tip, find_all, plain
from builder.editions.false_claims import false_claims
from builder.files import bundled_root
from builder.request import BuildRequest

CHAPTER = """
title: T
body:
  - text: Old words.
    editions:
      v2: {text: New words.}
  - tip: {title: Mind, text: Old tip.}
    editions:
      v2: {text: New tip.}
      v3: {tip: {title: Note}}
  - diagram: {after: 1. e4, caption: Old caption, arrows: e7e5}
    editions:
      v2: {caption: New caption}
  - position: gambit
    editions:
      v2: {omit: true}
  - editions:
      v3:
        position: other
"""
EDITIONS = {
    "content/editions/v1.yaml": "formulas: S\nchapters: one\n",
    "content/editions/v2.yaml": "formulas: S\nchapters: one\nbased_on: v1\nweights: {S.beta: 0.5}\n",
    "content/editions/v3.yaml": "formulas: S\nchapters: one\nbased_on: v2\n",
    "positions/other.yaml": "after: 1. e4\n",
}
PROSE = """title: T
body:
  - text: |
      Nothing is computed here.

      A step is worth only {S.beta}.

      A check is worth {S.alpha}.
  - table:
      text: |
        | Term | Weight |
        |---|---|
        | The least | {S.beta} |
  - position: gambit
  - text: Here the best is {pick(S)}, a quiet move.
"""


def test_an_item_is_overridden_in_an_edition_and_those_based_on_it(project):
    opened = project(EDITIONS | {"content/chapters/one.yaml": CHAPTER})

    def shown(edition):
        body = opened.compose(edition).chapters[0].body
        (tip,), (diagram,) = find_all(body, Tip), find_all(body, Diagram)
        words = [plain(each.children) for each in find_all(body[:2], Paragraph)]
        positions = [(each.id, each.number) for each in find_all(body, Position)]
        return [*words, tip.title, plain(diagram.caption), len(diagram.board.arrows), positions]

    assert shown("v1") == ["Old words.", "Old tip.", "Mind", "Old caption", 1, [("gambit", 1)]]
    assert shown("v2") == ["New words.", "New tip.", "Mind", "New caption", 1, []]
    assert shown("v3") == ["New words.", "New tip.", "Note", "New caption", 1, [("other", 1)]]
    assert not list(opened.report)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("v2: {text: New words.}", "v9: {text: New.}", "one.yaml:6:7: error[unknown-id]"),
        ("v2: {text: New words.}", "v2: {txet: New.}", "did you mean 'text'?"),
        ("v2: {text: New words.}", "v2: New words.", "one.yaml:6:11: error[wrong-type]"),
        ("v2: {text: New words.}", "v2: {text: 'Play `1. e5`.'}", "one.yaml:6:"),
        ("v2: {omit: true}", "v2: {text: New.}", "this item is a 'position'"),
        ("{caption: New caption}", "{arrows: e9e5}", "one.yaml:13:"),
    ],
)
def test_a_slip_in_an_override_is_located(project, viveka, old, new, expected):
    root = project(EDITIONS | {"content/chapters/one.yaml": CHAPTER.replace(old, new)}).root
    result = viveka("-C", root, "check")
    assert (result.stderr.count("error["), expected in result.stderr) == (1, True), result.stderr


def test_a_printing_holds_no_later_editions_words(project, viveka):
    root = project(EDITIONS | {"content/chapters/one.yaml": CHAPTER}).root
    result = viveka("-C", root, "freeze", "v1", "-j", 1)
    assert result.exit_code == 0, result.stderr
    held = zipfile.ZipFile(root / "output/archive/v1/1/sources.zip").read("content/chapters/one.yaml")
    assert b"Old words" in held and b"New" not in held


def test_a_passage_is_listed_until_it_is_overridden_or_accepted(project, viveka):
    later = {"content/editions/v2.yaml": EDITIONS["content/editions/v2.yaml"].replace("0.5", "-0.5")}
    root = project(EDITIONS | later | {"content/chapters/one.yaml": PROSE}).root

    def listed(*options):
        return json.loads(viveka("-C", root, "diff", "v1", "v2", "--json", *options).stdout)["reread"]

    found = listed()
    assert [(each["line"], each["after"]) for each in found] == [
        (6, "A step is worth only −0.5."),
        (11, "The least | −0.5"),
        (15, "Here the best is Qa4+, a quiet move."),
    ]
    assert found[0]["code"] in (root / "output/diff.html").read_text()
    assert len(listed("--accept", found[0]["code"])) == len(listed()) == 2
    override = "    editions:\n      v2:\n        text: Here the best is {pick(S)}, a quiet move.\n"
    project({"content/chapters/one.yaml": PROSE + override})
    assert [each["line"] for each in listed()] == [11]
    assert listed("--accept", "one") == []
    assert len(listed("--set", "S.beta=2")) == 2
    assert "error[unknown-id]" in viveka("-C", root, "diff", "v1", "v2", "--accept", "onw").stderr


def test_a_false_claim_comes_in_its_whole_sentence(project):
    text = "First. As M. Tal saw, e.g. after `3. Nf3!` too, *{S picks e3}*, and so on. Last."
    position = f"after: 1. d4 d5 2. c4 dxc4\ncandidates: Nf3, e3\ntext: |\n  {text}\n"
    book = project(EDITIONS | {"positions/gambit.yaml": position}).compose("v1", BuildRequest(draft=True))
    assert [claim.sentence for claim in false_claims(book)] == [
        "As M. Tal saw, e.g. after 3.Nf3! too, S picks e3, and so on."
    ]


def test_an_edition_uses_another_formula_under_the_old_symbol(project, viveka):
    files = {
        "content/formulas/Checks.yaml": "terms: {K: {term: check, weight: 9}, M: {term: material}}\n",
        "positions/gambit.yaml": "after: 1. d4 d5 2. c4 dxc4\ncandidates: Nf3, Qa4+\n"
        "notes: {S: '{S picks Nf3}.'}\n",
    }
    root = project(EDITIONS | files).root
    made = viveka("-C", root, "new-edition", "v4", "--from", "v2", "--use", "S=Checks", "--set", "S.K=8")
    assert "S picks Qa4+, not Nf3" in made.stdout, made.stderr
    viveka("-C", root, "new-edition", "v5", "--from", "v4")
    [formula] = project().compose("v5", BuildRequest(draft=True)).formulas
    assert (formula.symbol, [(each.letter, each.weight) for each in formula.summands]) == (
        "S",
        [("K", 8), ("M", 1)],
    )
    for use, code in [("S=Phi", "mixed-terms"), ("S=Chekcs", "unknown-formula"), ("S", "unknown-formula")]:
        assert (
            f"error[{code}]" in viveka("-C", root, "new-edition", "v6", "--from", "v1", "--use", use).stderr
        )
    assert not (root / "content/editions/v6.yaml").exists()


def test_a_weight_can_be_claimed_to_agree_with_a_fit(project):
    text = "'[As fitted]{S.beta is within interval training.S.good.top2.fitted_beta}.'"
    files = {
        "content/data/engine.npz": (bundled_root() / "content/data/engine.npz").read_bytes(),
        "content/chapters/one.yaml": f"title: T\nbody:\n  - text: {text}\n",
    }
    opened = project(EDITIONS | files)
    opened.compose("v1")
    assert not list(opened.report)
    opened.compose("v2")
    assert [found.message[:35] for found in opened.report] == ["S.beta is 0.5, outside the interval"]
