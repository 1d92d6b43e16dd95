import json
import os
import signal
import subprocess
import sys

import pytest

from builder.commands.build import build as build_project
from builder.commands.diagrams import redraw
from builder.request import BuildRequest

CLAIM = "after: 1. d4 d5 2. c4 dxc4\ncandidates: Nf3, e3, Qa4+\ntext: |\n  {S picks Nf3}.\n"
BOOK = {"positions/gambit.yaml": CLAIM, "content/editions/v1.yaml": "formulas: S\nchapters: one\n"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and ".staging" not in path.parts)
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def test_build_writes_the_documented_paths(project, viveka):
    root = project(BOOK).root
    assert viveka("-C", root, "build", "-j", 1).exit_code == 0
    names = ["a-tiny-book-v1.pdf", "html/index.html", "diagrams/gambit.svg", "snapshot.json"]
    assert {"index.html", *(f"v1/{name}" for name in names)} <= contents(root / "output").keys()
    assert 'href="v1/a-tiny-book-v1.pdf"' in (root / "output/index.html").read_text()


def test_the_sites_pgn_has_the_trial_weight_of_a_formula_that_is_not_taught(project, viveka):
    game = "moves: 1. e4\nannotations:\n  - after: 1. e4\n    text: A check is {S.alpha}.\n"
    root = project({"content/chapters/one.yaml": "title: T\nbody:\n  - game: g\n", "games/g.yaml": game}).root
    assert viveka("-C", root, "build", "-f", "html", "--set", "S.alpha=2").exit_code == 0
    assert "A check is 2." in (root / "output/v1/a-tiny-book-v1.pgn").read_text()


def test_a_false_claim_fails_the_build_and_leaves_the_last_good_output(project, viveka):
    root = project(BOOK).root
    viveka("-C", root, "build", "-f", "html")
    good = contents(root / "output")
    result = viveka("-C", root, "build", "-f", "html", "--set", "S.beta=0")
    assert result.exit_code == 1
    assert result.stderr.splitlines()[:4] == [
        "positions/gambit.yaml:4:3: error[false-claim]: S picks Qa4+, not Nf3",
        "    4 |   {S picks Nf3}.",
        "      |   ^^^^^^^^^^^^^",
        "   hint: in v1, Qa4+ scores 0.25 and Nf3 0.00",
    ]
    assert contents(root / "output") == good
    draft = viveka("-C", root, "build", "-f", "html", "--set", "S.beta=0", "--draft")
    assert (draft.exit_code, "warning[false-claim]" in draft.stderr) == (0, True)
    assert json.loads((root / "output/v1/snapshot.json").read_bytes())["draft"] is True


def test_a_fault_in_rendering_leaves_the_last_good_output(project):
    build_project(opened := project(BOOK), BuildRequest.parse(formats=["html"]))
    good = contents(opened.output)
    broken = project({"content/chapters/one.yaml": "title: 象棋\nbody:\n  - position: gambit\n"})
    assert build_project(broken, BuildRequest.parse(formats=["pdf", "html"]), processes=1).paths == ()
    assert {error.code for error in broken.report.errors} == {"missing-glyph"}
    assert contents(opened.output) == good


def test_an_emoji_is_kept_on_the_web_and_left_out_of_the_pdf(project):
    opened = project({"positions/gambit.yaml": "after: e4\ntext: Great 😀\n"})
    assert build_project(opened, processes=1).paths
    assert [found.code for found in opened.report] == ["emoji-left-out"]
    assert any("Great 😀" in page.read_text() for page in opened.output.glob("v1/html/*.html"))


def test_a_killed_build_leaves_the_last_good_output_and_the_next_one_works(project):
    build_project(opened := project(BOOK), BuildRequest.parse(formats=["html"]))
    good = contents(opened.output)
    project({"content/book.yaml": "format: 1\ntitle: A Tiny Book\nsubtitle: Revised\n"})
    dying = (
        "import os, builder.output.contents as d, builder.cli as c\n"
        "d.Contents.add = lambda *_: os.kill(os.getpid(), 9)\nc.main()"
    )
    killed = subprocess.run([sys.executable, "-c", dying, "-C", opened.root, "build", "-f", "html"])
    assert killed.returncode == -signal.SIGKILL
    assert contents(opened.output) == good
    build_project(project(), BuildRequest.parse(formats=["html"]))
    assert "Revised" in (opened.output / "v1/html/index.html").read_text()
    assert not (opened.output / ".staging").exists()


@pytest.mark.parametrize("change", ["source", "picture", "template", "output", "cache", "weight"])
def test_a_build_is_skipped_only_while_nothing_has_changed(project, change):
    picture = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="{}" height="4"/></svg>'
    )
    chapter = "title: T\nbody:\n  - text: |\n      Nf3\n\n      ![A box](art/a.svg)\n"
    opened = project({"art/a.svg": picture.format(4), "content/chapters/one.yaml": chapter})
    assert not build_project(opened, BuildRequest.parse(formats=["html"])).unchanged
    again = project()
    assert build_project(again, BuildRequest.parse(formats=["html"])).unchanged
    assert [str(found) for found in again.report] == [str(found) for found in opened.report] != []
    files = {
        "source": {"content/book.yaml": "format: 1\ntitle: A Tiny Boek\nslug: a-tiny-book\n"},
        "picture": {"art/a.svg": picture.format(5)},
        "template": {"templates/words/en/own.yaml": "white_to_move: White to play\n"},
        "output": {"output/v1/html/index.html": None},
        "cache": {
            str(p.relative_to(opened.root)): "{" for p in (opened.root / ".cache").rglob("*") if p.is_file()
        },
    }.get(change)
    built = build_project(
        project(files), BuildRequest.parse(formats=["html"], weights=["V.M=9"] * (change == "weight"))
    )
    assert built.paths and not built.unchanged


def test_the_same_sources_give_the_same_bytes_anywhere(project, viveka, tmp_path):
    import shutil

    root = project(BOOK).root
    other = shutil.copytree(root, tmp_path / "élan vital")
    viveka("-C", root, "build", "-j", 1, "-f", "pdf", "-f", "html", "-f", "epub")
    command = [
        sys.executable,
        "-m",
        "builder",
        "-C",
        other,
        "build",
        "-j",
        "2",
        "-f",
        "pdf",
        "-f",
        "html",
        "-f",
        "epub",
    ]
    builds = [
        subprocess.Popen(command, env=os.environ | {"TZ": "Asia/Kolkata", "PYTHONHASHSEED": n}) for n in "12"
    ]
    assert [build.wait() for build in builds] == [0, 0]
    assert contents(other / "output") == contents(root / "output")


def test_diagrams_rewrites_only_what_changes_and_removes_only_its_own_orphans(project):
    two = {
        "content/chapters/one.yaml": "title: T\nbody:\n  - positions: gambit, start\n",
        "positions/start.yaml": "after: e4\ntables: no\n",
    }
    (first,) = redraw(project(BOOK | two), BuildRequest.parse(formats=["svg", "png", "pdf"]), dpi=50)
    assert (first.written, first.kept, first.removed) == (6, 0, 0)
    (first.folder / "mine.svg").write_text("<svg/>")
    untouched = (first.folder / "start.png").stat().st_mtime_ns
    # The claim is false under this weight, and the arrow moves.
    (second,) = redraw(
        project(), BuildRequest.parse(formats=["svg", "png", "pdf"], weights=["S.beta=0"]), dpi=50
    )
    assert (second.written, second.kept) == (3, 3)
    assert (first.folder / "start.png").stat().st_mtime_ns == untouched
    (third,) = redraw(project({"content/chapters/one.yaml": "title: T\nbody:\n  - position: start\n"}))
    assert third.removed == 3
    assert sorted(p.name for p in first.folder.glob("[!.]*")) == [
        "mine.svg",
        "start.pdf",
        "start.png",
        "start.svg",
    ]


def test_a_png_has_the_resolution_asked_for(project):
    from PIL import Image

    (update,) = redraw(project(), BuildRequest.parse(formats=["png"]), dpi=100)
    with Image.open(update.folder / "gambit.png") as picture:
        assert picture.width == pytest.approx(70 / 25.4 * 100, abs=1)


def test_the_stylesheet_is_parsed_once_for_a_whole_book(project, monkeypatch):
    from builder.publish.pdf.layout.weasy import pages as layout

    parsed, house = [], layout._LoadedStyle
    monkeypatch.setattr(layout, "_loaded", [])
    monkeypatch.setattr(layout, "_LoadedStyle", lambda *given: parsed.append(1) or house(*given))
    # A space after a figurine makes WeasyPrint log a line, which must not cost the parsed sheet.
    files = {
        f"positions/{name}.yaml": "fen: 8/P6k/8/8/8/8/8/K7 w\ntext: Both `a8=Q` and `a8=R Kg6`.\n"
        for name in "ab"
    }
    opened = project(files | {"content/chapters/one.yaml": "title: T\nbody:\n  - positions: a, b\n"})
    assert build_project(opened, BuildRequest.parse(formats=["pdf"]), processes=1).paths
    assert parsed == [1]
