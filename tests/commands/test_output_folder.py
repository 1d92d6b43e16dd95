"""What output/ holds and links to after any sequence of runs, and what no run may touch."""

import errno
import json
import os
import re
import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest

from builder.output import rendering

TWO = {"content/editions/v2.yaml": "title: Second\nformulas: S\nchapters: two\n"}
TWO["content/chapters/two.yaml"] = "title: Two\nbody:\n  - text: Words.\n"


def files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def links(page):
    found = re.findall(r'(?:href|src)="([^"#:]+)(?:#[^"]*)?"', page.read_text())
    return {Path(os.path.normpath(page.parent / unquote(address))) for address in found}


def names_linked(root):
    pages = [root / "output/index.html", *root.glob("output/*/html/index.html")]
    return {path.name for page in pages for path in links(page)}


@pytest.fixture
def run(project, viveka):
    root = project(TWO).root

    def run(*words, fails=False):
        result = viveka("-C", root, *words)
        assert result.exit_code == fails, result.stderr
        return result.stderr

    run.root = root
    return run


@pytest.mark.parametrize(
    "trial",
    [
        ["build", "-f", "epub", "--set", "V.M=1"],
        ["build", "-f", "epub", "--draft"],
        ["diagrams", "-f", "png", "--dpi", 30, "--set", "V.M=-9", "--set", "V.K=-9"],
        ["proof", "-e", "v1", "-j", 1, "--set", "V.M=1"],
    ],
)
def test_no_trial_outlives_an_ordinary_build(run, trial):
    run("build", "-f", "html")
    ordinary = files(run.root / "output")
    assert ("notice[trial-weights]" in run(*trial)) == ("--set" in trial)
    assert files(run.root / "output").keys() > ordinary.keys()
    run("build", "-f", "html")
    assert files(run.root / "output") == ordinary


def test_an_old_title_and_a_deleted_edition_go_but_the_authors_files_stay(run, project):
    run("build", "-f", "html", "-f", "epub")
    project({"output/v2/notes.txt": "mine", "output/v2/diagrams/mine.svg": "<svg/>"})
    project({"content/book.yaml": "format: 1\ntitle: Renamed\n", "content/editions/v2.yaml": None})
    run("build", "-f", "html")
    left = files(run.root / "output")
    assert [name for name in left if "tiny" in name] == []
    assert sorted(name for name in left if name.startswith("v2")) == ["v2/diagrams/mine.svg", "v2/notes.txt"]


def test_a_download_is_linked_only_while_it_is_current(run, project):
    run("build", "-f", "epub")
    run("build", "-f", "html")
    assert {"a-tiny-book-v1.epub", "a-tiny-book-v2.epub"} <= names_linked(run.root)
    project({"positions/gambit.yaml": "after: e4\n", "content/editions/v3.yaml": "chapters: two\n"})
    run("build", "-f", "html")
    assert {name for name in names_linked(run.root) if name.endswith("epub")} == {"a-tiny-book-v2.epub"}
    assert (run.root / "output/v1/a-tiny-book-v1.epub").exists()
    assert (
        "Out of date, so not linked until built again: EPUB" in (run.root / "output/index.html").read_text()
    )


def test_a_position_that_joins_a_theme_outdates_the_site(run, project):
    themed = "after: e4\nthemes: pin\n"
    project(
        {
            "content/chapters/one.yaml": "title: T\nbody:\n  - positions: {theme: pin}\n",
            "positions/a.yaml": themed,
        }
    )
    run("build", "-f", "html")
    project({"positions/b.yaml": themed})
    run("build", "-f", "html", "-e", "v2")
    assert run.root / "output/v1/html/index.html" not in links(run.root / "output/index.html")


def test_out_leaves_output_alone(run, tmp_path):
    run("build", "-f", "html")
    before = files(run.root / "output")
    run("build", "-f", "html", "--set", "V.M=1", "--out", tmp_path / "trial")
    run("diagrams", "--out", "../boards")
    assert files(run.root / "output") == before
    assert all(path.exists() for path in links(tmp_path / "trial/index.html"))
    assert (tmp_path / "boards/v1/diagrams/gambit.svg").is_file()
    for folder in (".", "..", "content/x", "output/archive"):
        assert "folder-in-use" in run("build", "--out", folder, fails=True)


@pytest.mark.parametrize(
    "link",
    [
        "output",
        "output/v1",
        "output/v1/html",
        "output/v1/diagrams",
        "output/.staging",
        ".cache",
        ".cache/store",
    ],
)
def test_nothing_is_written_or_removed_through_a_link(run, viveka, tmp_path, monkeypatch, link):
    monkeypatch.setattr("builder.store.SPARE_BYTES", 0)
    outside = tmp_path / "outside"
    for name in (
        "index.html",
        "snapshot.json",
        "gambit.svg",
        "html/a",
        "v1/html/a",
        "f" * 64,
        "store/" + "f" * 64,
    ):
        (outside / name).parent.mkdir(parents=True, exist_ok=True)
        (outside / name).write_text("precious")
    before = files(outside)
    (run.root / link).parent.mkdir(parents=True, exist_ok=True)
    (run.root / link).symlink_to(outside)
    for command in (["check"], ["build", "-f", "html"], ["diagrams"], ["diff", "v1", "v2"]):
        result = viveka("-C", run.root, *command)
        assert result.exit_code == 0 or "outside-project" in result.stderr
    assert files(outside) == before


def test_a_forged_record_removes_nothing_beyond_the_editions_folders(run, project):
    names = ["../content", "v1/../../content", "archive/v1", "/content", "v1"]
    forged = {name: {"reads": {}, "trial": "--draft"} for name in names}
    project({"output/.contents.json": json.dumps(forged), "output/archive/v1/keep": "", "output/v1/keep": ""})
    run("build", "-f", "html")
    assert all((run.root / name).exists() for name in ("content", "output/archive/v1/keep", "output/v1/keep"))


def test_a_folder_linked_inside_the_project_is_watched(run, project):
    shutil.move(run.root / "content/chapters", run.root / "text")
    (run.root / "content/chapters").symlink_to("../text")
    run("build", "-f", "html")
    project({"text/two.yaml": "title: Two\nbody:\n  - text: See `1. e5`.\n"})
    assert "illegal-move" in run("build", "-f", "html", fails=True)


def test_a_save_during_a_build_is_seen_by_the_next(run, project, monkeypatch):
    render = rendering.render_edition

    def saving(*given):
        project({"positions/gambit.yaml": "after: e4\ntext: '{V picks a5}.'\n"})
        return render(*given)

    with monkeypatch.context() as patch:
        patch.setattr(rendering, "render_edition", saving)
        run("build", "-f", "html")
    assert "false-claim" in run("build", "-f", "html", fails=True)


def test_strict_makes_a_warning_fail(run, project, viveka):
    project({"positions/gambit.yaml": "after: e4\ntext: Then Nf6 is typed.\n"})
    run("build", "-f", "html")
    for command in (["build", "-f", "html"], ["freeze", "v1"]):
        assert "error[strict]" in run(*command, "--strict", fails=True)
    found = json.loads(viveka("-C", run.root, "check", "--strict", "--json").stdout)
    assert (found["ok"], [each["code"] for each in found["diagnostics"]]) == (
        False,
        ["strict", "unmarked-move"],
    )


def test_a_full_disk_is_named_with_its_file(run, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    said = run("build", "-f", "html", fails=True)
    assert re.search(r"a-tiny-book-v1.pgn: error\[file-access\]: No space left.*\n.*free some space", said)
    assert files(run.root / "output").keys() <= {".lock"}


def test_a_pipe_is_refused_at_once(run):
    os.mkfifo(run.root / "positions/pipe.yaml")
    assert "'positions/pipe.yaml' is a pipe or a device" in run("check", fails=True)


def test_escape_codes_in_a_name_are_spelt_out(run, project):
    project({"positions/a\x1b]0;b\x07.yaml": "after: e4\n"})
    said = run("check", fails=True)
    assert r"a\x1b]0;b\x07" in said and not re.search("[\x07\x1b]", said)
