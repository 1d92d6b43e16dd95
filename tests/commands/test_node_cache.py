import os
import pickle
import random
from dataclasses import replace
from pathlib import Path

from builder.compose.blocks import chapter, positions
from builder.request import BuildRequest
from builder.store import Store

BERLIN = "fen: r1bqk2r/ppp2ppp/2p2n2/2b1p3/4P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 6\n"
ANALYSIS = (Path(__file__).parent.parent / "data/berlin.json").read_text()
EDITS = {
    "positions/berlin.yaml": [
        BERLIN + "text: See {position gambit} in {chapter one}; {V picks Nxe5}.\n",
        BERLIN + "text: Typed Nf3, and {loss(h3)}.\n",
        BERLIN + "themes: pin\ntitle: Berlin\neditions: {v2: {text: Later.}}\n",
    ],
    "positions/analysis/berlin.json": [ANALYSIS, ANALYSIS.replace('"score": 4,', '"score": 9,'), None],
    "content/chapters/one.yaml": [
        "title: A\nkind: front\nbody:\n  - positions: gambit, berlin\n",
        "title: B\nkind: front\nbody:\n  - positions: gambit, berlin\n",
        "title: B\nbody:\n  - positions: berlin, gambit\n",
        "title: B\nbody:\n  - position: gambit\n  - exercises: berlin\n",
        "title: B\nbody:\n  - position: gambit\n  - diagram: {position: berlin}\n  - text: Try `O-O`.\n",
        "title: B\nbody:\n  - text: Worth {V.M}.\n  - equation: V\n  - positions: {theme: pin}\n",
        "title: B\nbody:\n  - text: Old.\n    editions: {v2: {text: New.}}\n  - position: gambit\n",
    ],
    "content/book.yaml": [
        f"format: 1\ntitle: T\n{more}\n"
        for more in ("", "notation: letters", "orientation: black", "language: de", "ask_first: true")
    ],
    "content/editions/v1.yaml": [
        f"chapters: one\nformulas: V\n{more}\n" for more in ("", "weights: {V.M: 1}", "based_on: v2")
    ],
    "content/editions/v2.yaml": ["chapters: one\n", None],
    "templates/words/en/own.yaml": ["white_to_move: White plays\n", None],
}


def test_a_remembered_book_equals_a_fresh_one_after_any_edit(project):
    dice = random.Random(5)
    project({name: versions[0] for name, versions in EDITS.items()})
    for _ in range(200):
        name = dice.choice(sorted(EDITS))
        warm = project({name: dice.choice(EDITS[name])})
        cold = replace(project(), store=Store(None))
        assert warm.compose_all(BuildRequest(("v1",))) == cold.compose_all(BuildRequest(("v1",)))
        assert list(warm.report) == list(cold.report)


def test_an_unchanged_position_is_not_composed_again(project, monkeypatch):
    book = project().compose("v1")
    monkeypatch.setattr(positions, "compose_position", None)
    assert project().compose("v1") == book


def test_an_unchanged_chapter_is_not_composed_again(project, monkeypatch):
    book = project().compose("v1")
    monkeypatch.setattr(chapter, "_compose", None)
    assert project().compose("v1") == book


def test_a_cache_cannot_run_code(project, tmp_path):
    class Intruder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    book = project().compose("v1")
    key = ("positions", project().compose_edition("v1").context.fingerprint)
    assert project().store.get(*key)
    project().store.put(pickle.dumps(Intruder()), *key)
    assert project().compose("v1") == book
    assert not (tmp_path / "ran").exists()
