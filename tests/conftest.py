import os
import shutil
import subprocess
import textwrap
from pathlib import Path

import pytest


def _need(found, what):
    """Skip without a tool or the samples, except in CI, where nothing may be skipped."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")
    return found


@pytest.fixture(scope="session")
def samples():
    folder = os.environ.get("VIVEKA_SAMPLES", "")
    return Path(_need(Path(folder, "SOURCES.md").is_file() and folder, "VIVEKA_SAMPLES"))


@pytest.fixture(scope="session")
def program():
    """The path of an installed program, by name."""
    tools = Path(__file__).parent.parent / ".venv/tools/bin"
    search = os.pathsep.join([os.environ["PATH"], "/usr/games", str(tools)])
    return lambda name: _need(shutil.which(name, path=search), name)


@pytest.fixture(scope="session")
def epubcheck(program):
    """Fails unless an ebook has neither errors nor warnings."""
    # Debian installs the jar itself under this name; other systems install a script.
    path = program("epubcheck")
    with Path(path).open("rb") as start:
        command = ["java", "-XX:TieredStopAtLevel=1", "-jar", path] if start.read(2) == b"PK" else [path]

    def check(ebook):
        result = subprocess.run([*command, "--failonwarnings", ebook], capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        assert "0 errors / 0 warnings" in result.stdout

    return check


TINY_BOOK = {
    "content/book.yaml": "format: 1\ntitle: A Tiny Book\nlayout: booklet\n",
    "content/editions/v1.yaml": "formulas: V\nchapters: one\n",
    "content/chapters/one.yaml": "title: Checks\nbody:\n  - position: gambit\n",
    "positions/gambit.yaml": "title: A check\nafter: 1. d4 d5 2. c4 dxc4\ncandidates: Nf3, e3, Qa4+\n",
}


@pytest.fixture
def project(tmp_path):
    """Writes a tiny book with the formulas V, Φ and S, and opens it afresh at each call.

    `files` maps paths to text that adds to or replaces the book's; None deletes a file.
    """
    from builder.diagnostics import Report
    from builder.project import Project

    root, shipped = tmp_path / "book", Path(__file__).parent.parent / "content/formulas"
    formulas = {f"content/formulas/{n}.yaml": (shipped / f"{n}.yaml").read_bytes() for n in ("V", "Phi", "S")}

    def write(files=None):
        for name, text in (({} if root.exists() else TINY_BOOK | formulas) | (files or {})).items():
            path = root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if text is None:
                path.unlink(missing_ok=True)
            else:
                path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return Project.open(root, Report())

    return write


@pytest.fixture(scope="session")
def viveka():
    """Runs the command line in this process. The result has `exit_code`, `stdout` and `stderr`."""
    from typer.testing import CliRunner

    from builder.cli import application

    return lambda *words: CliRunner().invoke(application(), [str(w) for w in words], catch_exceptions=False)


SLOW_FIXTURES = {"program", "samples"}
SLOW_FILES = (
    *("book", "manual", "preview", "publish/site", "publish/press", "publish/reference", "publish/docx"),
    *(f"editions/test_{name}" for name in ("archive", "corrections", "revising")),
    *(f"commands/test_{name}" for name in ("building", "cached", "output", "node_cache", "publish")),
    *("interchange/test_update", "publish/epub", "publish/typesetting", "publish/pdf/test_speed"),
)


def pytest_collection_modifyitems(items):
    """`make quick` leaves out what needs another program, the samples, a whole book or many builds."""
    for item in items:
        place = item.path.relative_to(Path(__file__).parent).as_posix()
        if place.startswith(SLOW_FILES) or SLOW_FIXTURES & {*item.fixturenames}:
            item.add_marker(pytest.mark.slow)
