"""The wheel, away from the checkout. Its dependencies are borrowed from this environment."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    venv.create(folder / "env")
    python, wheel = folder / "env/bin/python", next(folder.glob("*.whl"))
    install = ["--python", python, "install", "--quiet", "--no-deps", "--no-index", "--no-compile", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    # A plain path in a .pth file does not load that folder's own .pth files, so the checkout stays hidden.
    (next(folder.glob("env/lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(where, *words):
        result = subprocess.run(
            [folder / "env/bin/viveka", *words], cwd=where, env=clean, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stderr
        return result.stderr

    return run


def test_init_and_build(installed, tmp_path):
    installed(tmp_path, "init", "mybook")
    installed(tmp_path, "-C", "mybook", "build")
    assert (tmp_path / "mybook/output/v1/my-chess-book-v1.pdf").read_bytes().startswith(b"%PDF")


def test_the_bundled_book_builds_in_an_empty_folder_without_a_warning(installed, tmp_path):
    told = installed(tmp_path, "build")
    assert "bundled" in told and "warning" not in told
    assert [path.name for path in tmp_path.iterdir()] == ["output"]
    worked = [path.stem for path in ROOT.glob("positions/*.yaml") if not path.stem.startswith("ex-")]
    assert len(worked) == 100
    for edition in ("v1", "v2", "v3"):
        folder = tmp_path / "output" / edition
        assert 100_000 < (folder / f"viveka-{edition}.pdf").stat().st_size < 1_500_000
        assert all(
            (folder / f"diagrams/{name}.svg").is_file() and (folder / f"html/p/{name}.html").is_file()
            for name in worked
        )


def test_a_copy_of_the_book_recomputes_its_study_figures(installed, tmp_path):
    installed(tmp_path, "init", "copy", "--book", "viveka")
    installed(tmp_path, "-C", "copy", "diff", "v3", "--set", "S.beta=0.5")
    assert "on unseen openings" in (tmp_path / "copy/output/diff.html").read_text()
