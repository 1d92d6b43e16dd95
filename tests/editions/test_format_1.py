"""tests/data/format-1 is what users have stored. Never edit it: if a test here fails, mend the program."""

import json
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def stored(tmp_path, viveka):
    root = shutil.copytree(ROOT / "tests/data/format-1", tmp_path / "book")

    def run(*words):
        result = viveka("-C", root, *words)
        assert result.exit_code == 0 and "warning" not in result.stderr, result.stderr
        return result

    return root, run


def test_the_project_builds_with_its_analysis_data_and_records(stored):
    root, run = stored
    run("build", "-e", "v2")
    site = root / "output/v2/html"
    figures = (site / "chapter-figures.html").read_text()
    assert [f'class="value">{value}<' in figures for value in (402, 343, 93, 416)] == [True] * 4
    assert "A concession." in (site / "chapter-paris.html").read_text()
    snapshot = json.loads((root / "output/v2/snapshot.json").read_bytes())
    assert snapshot["positions"]["queens-gambit-check"]["tables"]["S"]["loss"] is not None


def test_the_printings_verify_compare_and_thaw(stored, tmp_path):
    _, run = stored
    assert run("verify").stderr.count("is whole") == 2
    changed = json.loads(run("diff", "v1/1", "v2/1", "--json").stdout)["weights"]
    assert [(each["name"], float(each["after"])) for each in changed] == [("S.alpha", 1)]
    assert json.loads(run("diff", "v1/1", "--set", "S.beta=0", "--json").stdout)["false_claims"]
    run("thaw", "v1/1", tmp_path / "first")
    assert (tmp_path / "first/games/morphy-allies-1858.yaml").is_file()


def test_the_books_own_first_printings_are_there_and_small():
    archive = ROOT / "output/archive"
    assert all((archive / edition / "1/manifest.json").is_file() for edition in ("v1", "v2", "v3"))
    assert sum(path.stat().st_size for path in archive.glob("v[123]/1/*")) < 20_000_000
