"""tests/data/second-release is what users have stored. Never edit it: if a test fails, mend the program."""

import html
import json
import re
import shutil
from pathlib import Path

import pytest

from builder.evaluation.recorded import read_record
from builder.inputs import Inputs

FIXTURE = Path(__file__).parents[1] / "data/second-release"


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(FIXTURE, tmp_path / "book")


@pytest.fixture
def run(root, viveka):
    def run(*words, folder=root):
        result = viveka("-C", folder, *words)
        assert result.exit_code == 0 and "warning" not in result.stderr, result.stderr
        return result

    return run


def test_the_project_builds_with_every_kind_of_chapter(root, run):
    run("build", "-e", "v2", "-f", "html", "-j", 1)

    def words(chapter):
        page = (root / f"output/v2/html/chapter-{chapter}.html").read_text()
        return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page)).split())

    notes, games, repertoire = map(words, ("notes", "club-cup-2026", "italian"))
    assert "The trial had 16 games." in notes and "That is too few to show anything." in notes
    assert "C picks d4. The game went on 3.♗c4 ♗c5 4.c3 ½–½" in notes
    assert "Anna" in games and not re.search(r"Player, A\.|A\. Player", games)
    assert "Black keeps the balance." in repertoire and "Black attacks the pawn." in repertoire


def test_the_scores_hold_a_finding_and_the_waiver_keeps_it(root, run, viveka):
    assert "1 waived" in run("audit", "--depth", 6, "--deep-depth", 8, "--engine", "none").stderr
    shutil.rmtree(root / "content/waivers")
    assert "warning[wrong-sign]" in viveka("-C", root, "check").stderr


def test_an_import_is_followed_from_its_history(root, run):
    source = root / "imported/italian.pgn"
    source.write_text(source.read_text().replace("keeps the balance", "is solid"))
    run("import", source, "--update")
    assert "Black is solid." in (root / "games/quiet.yaml").read_text()
    assert len(list((root / "games").iterdir())) == 5


def test_the_records_of_runs_and_drills(root, run):
    record = read_record(Inputs(root), "content/data/runs/trial.json")
    assert [method["levels"] for method in record.methods] == [[900], [1300]]
    for name in ("drills.json", "drills.csv"):
        figures = json.loads(run("study", "records", "--json", root / name).stdout)["C"]
        assert figures["rated_1600_1999.moves"]["value"] == 1
        assert figures["best_in.readers_candidates"]["value"] == 100


def test_the_printing_verifies_and_thaws_to_its_one_edition(run, tmp_path):
    assert "is whole" in run("verify").stderr
    run("thaw", "v2/1", thawed := tmp_path / "thawed")
    assert (thawed / "content/printing.yaml").is_file()
    checked = run("check", folder=thawed)
    assert re.findall(r"(\w+) is sound", checked.stdout + checked.stderr) == ["v2"]
