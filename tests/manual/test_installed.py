"""The wheel and a git install, away from the checkout. Dependencies are borrowed from this environment."""

import os
import shlex
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.manual.pages import ROOT, blocks, commands, save


def install(folder, source):
    """Gives a function that runs the installed `viveka`, and returns all that it wrote."""
    venv.create(folder / "env")
    # A plain path in a .pth file does not load that folder's own .pth files, so the checkout stays hidden.
    (next(folder.glob("env/lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    options = "--quiet --no-deps --no-index --no-compile --no-build-isolation --ignore-installed"
    pip = [folder / "env/bin/python", "-m", "pip", "install", *options.split(), source]
    subprocess.run(pip, check=True, env=clean, cwd=folder)

    def run(where, *words, status=0):
        command = [folder / "env/bin/viveka", *words]
        result = subprocess.run(command, cwd=where, env=clean, capture_output=True, text=True)
        assert result.returncode == status, f"{words}: {result.stderr}"
        return result.stdout + result.stderr

    return run


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    return install(folder, next(folder.glob("*.whl")))


def test_the_tutorial_as_it_is_written(installed, program, tmp_path):
    program("stockfish")
    folder, told = tmp_path, ""
    for language, text in blocks("docs/tutorial.md"):
        if language == "yaml":
            save(text, folder)
        elif language == "text":
            assert text.strip() in told
        else:
            for command, status in commands(text):
                name, *words = shlex.split(command)
                if name == "cd":
                    folder /= words[0]
                else:
                    told = installed(folder, *words, status=status)
    made = "v1/my-chess-book-v1.epub archive/v1/1/site.zip v2/my-chess-book-v2-proof.pdf"
    assert [name for name in made.split() if not (folder / "output" / name).is_file()] == []
    assert (tmp_path / "viveka/output/v3/kdp/cover.pdf").is_file()
    assert "development now earns nothing" in (folder / "output/v2/html/chapter-first-steps.html").read_text()
    assert "earns nothing" not in (folder / "output/v1/html/chapter-first-steps.html").read_text()


def test_an_install_from_a_git_address(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a checkout")
    run = install(tmp_path, f"git+{ROOT.as_uri()}")
    run(tmp_path, "init", "mybook")
    run(tmp_path, "-C", "mybook", "build")
    assert (tmp_path / "mybook/output/v1/my-chess-book-v1.pdf").read_bytes().startswith(b"%PDF")


def test_the_bundled_book_builds_in_an_empty_folder_without_a_warning(installed, tmp_path):
    told = installed(tmp_path, "build")
    assert "bundled" in told and "warning" not in told
    assert [path.name for path in tmp_path.iterdir()] == ["output"]
    worked = [path.stem for path in ROOT.glob("positions/*.yaml") if not path.stem.startswith("ex-")]
    for edition in ("v1", "v2", "v3"):
        folder = tmp_path / "output" / edition
        assert 100_000 < (folder / f"viveka-{edition}.pdf").stat().st_size < 1_500_000
        assert sum((folder / f"diagrams/{name}.svg").is_file() for name in worked) == 100
        assert all((folder / f"html/p/{name}.html").is_file() for name in worked)


def test_a_copy_of_the_book_recomputes_its_study_figures(installed, tmp_path):
    installed(tmp_path, "init", "copy", "--book", "viveka")
    installed(tmp_path, "-C", "copy", "diff", "v3", "--set", "S.beta=0.5")
    assert "on unseen openings" in (tmp_path / "copy/output/diff.html").read_text()
