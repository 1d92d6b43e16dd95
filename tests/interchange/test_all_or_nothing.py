"""An import or an init that is killed, fails or meets another leaves a whole project, or none."""

import itertools
import json
import os
import threading
from pathlib import Path

import pytest

from builder import transaction
from builder.commands.import_files import ImportOptions, import_files
from builder.diagnostics import Report
from builder.document import Game, find_all
from builder.project import Project


def games(event, count=3):
    return "".join(f'[Event "{event}"]\n[White "W{n}"]\n[Black "{event}"]\n1. e4 *\n' for n in range(count))


def contents(root):
    return {
        path: path.is_file() and path.read_bytes() for path in root.rglob("*") if ".cache" not in path.parts
    }


def placed(root):
    (book,) = Project.open(root, Report()).compose_all()
    return len(list(find_all(book, Game)))


@pytest.fixture
def source(tmp_path):
    (tmp_path / "club.pgn").write_text(games("Club"))
    return tmp_path / "club.pgn"


def stop_at_write(patch, number, stop):
    replace, count = Path.replace, itertools.count(1)
    patch.setattr(Path, "replace", lambda *paths: stop() if next(count) == number else replace(*paths))


def killed(number, action):
    """Run `action` in a process that dies at that write. False if it finished first."""
    if not (child := os.fork()):
        try:
            stop_at_write(pytest.MonkeyPatch(), number, lambda: os._exit(9))
            action()
        finally:
            os._exit(0)
    return os.waitpid(child, 0)[1] != 0


def full_disk():
    raise OSError(28, "No space left on device")


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("options", [(), ("--update",)])
def test_an_import_killed_at_any_write_is_undone_and_the_next_is_whole(project, viveka, source, options):
    root = project().root
    if options:
        viveka("-C", root, "import", source)
        source.write_text(games("Club").replace("e4", "e4 {New.}").replace("W2", "Other").replace("W0", "W3"))
    before = contents(root)
    for number in itertools.count(1):
        if not killed(number, lambda: viveka("-C", root, "import", source, *options)):
            break
        Project.open(root, Report())
        assert contents(root) == before
    assert (number > 5, placed(root)) == (True, 3)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_killed_init_can_be_run_again(viveka, source, tmp_path):
    command = ("init", tmp_path / "new", "--from", source)
    assert killed(14, lambda: viveka(*command))
    assert (tmp_path / "new/games").is_dir()
    assert (viveka(*command).exit_code, placed(tmp_path / "new")) == (0, 3)


def test_a_full_disk_names_the_file_and_changes_nothing(project, viveka, source, monkeypatch):
    before = contents(root := project().root)
    stop_at_write(monkeypatch, 4, full_disk)
    result = viveka("-C", root, "import", source)
    assert (result.exit_code, contents(root)) == (1, before)
    assert "w1-club.yaml: error[file-access]: No space left on device" in result.stderr


@pytest.mark.parametrize("from_file", [False, True])
def test_a_failed_init_leaves_nothing(viveka, source, tmp_path, monkeypatch, from_file):
    stop_at_write(monkeypatch, 14, full_disk)
    result = viveka("init", tmp_path / "books/new", *["--from", source] * from_file)
    assert ".yaml: error[file-access]: No space left on device" in result.stderr
    assert list(tmp_path.iterdir()) == [source]


def test_two_imports_at_once_both_arrive(project, tmp_path):
    threads = []
    for event in ("Spring", "Autumn"):
        (tmp_path / event).write_text(games(event, 30))
        threads.append(
            threading.Thread(target=import_files, args=(project(), [tmp_path / event], ImportOptions()))
        )
    for step in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            step(thread)
    assert placed(project().root) == 60


@pytest.mark.parametrize("name", ["games", "content/chapters", "content/editions/v1.yaml", ".cache"])
def test_no_link_is_written_through(project, viveka, source, tmp_path, name):
    link, outside = project().root / name, tmp_path / "outside"
    outside.mkdir()
    link.rename(outside / "it") if link.exists() else (outside / "it").mkdir()
    link.symlink_to(outside / "it")
    before = contents(outside)
    result = viveka("-C", tmp_path / "book", "import", source)
    assert (contents(outside), "outside-project" in result.stderr) == (before, name != ".cache")


@pytest.mark.parametrize("name", ["../escaped.yaml", ".git/config"])
def test_an_undo_file_from_elsewhere_restores_only_sources(project, viveka, source, name):
    root = project().root
    (root / transaction.UNDO_FILE).write_text(json.dumps({"files": {name: ["", "text"]}, "folders": []}))
    viveka("-C", root, "import", source)
    assert not (root / name).exists()
