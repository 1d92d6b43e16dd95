import shutil

import pytest

from tests.commands.test_output_folder import files, links


@pytest.fixture(scope="module")
def published_once(tmp_path_factory, viveka):
    root = tmp_path_factory.mktemp("published") / "book"
    viveka("init", root)
    for command in (
        ["freeze", "v1"],
        ["build", "-f", "html", "--set", "S.alpha=1.1"],
        ["publish", "../public"],
    ):
        assert viveka("-C", root, *command, "-j", 1).exit_code == 0
    return root.parent


@pytest.fixture
def folders(published_once, tmp_path):
    copy = shutil.copytree(published_once, tmp_path / "copy")
    return copy / "book", copy / "public"


def test_it_holds_what_is_public_and_every_link_leads_to_a_file(folders):
    root, public = folders
    book = {f"my-chess-book-v1.{kind}" for kind in ("pdf", "epub", "pgn")}
    assert {path.name for path in (public / "v1").iterdir()} == book | {"html", "latest.html"}
    assert (public / ".nojekyll").is_file()
    assert public / "archive/v1/1/html/index.html" in links(public / "index.html")
    assert [path for page in public.rglob("*.html") for path in links(page) if not path.is_file()] == []
    ordinary, trial = (
        folder / "html/data/book.js" for folder in (public / "archive/v1/1", root / "output/v1")
    )
    assert (public / "v1/html/data/book.js").read_bytes() == ordinary.read_bytes() != trial.read_bytes()


def test_it_removes_only_its_own_files_and_replaces_no_others(folders, viveka):
    root, public = folders
    (public / "CNAME").write_text("example.org")
    (public / "v1/html/mine.html").write_text("mine")
    (public / "v1/renamed-v1.pdf").write_text("mine")
    (root / "content/book.yaml").write_text("format: 1\ntitle: Renamed\n")
    before, output = files(public), files(root / "output")
    assert "renamed-v1.pdf: error[folder-in-use]" in viveka("-C", root, "publish", public, "-j", 1).stderr
    assert files(public) == before
    (public / "v1/renamed-v1.pdf").unlink()
    assert "3 removed" in viveka("-C", root, "publish", public, "-j", 1).stderr
    assert {"CNAME", "v1/html/mine.html", "v1/renamed-v1.pdf"} <= files(public).keys()
    assert files(root / "output") == output


def test_an_altered_printing_or_the_working_folder_is_refused(folders, viveka):
    root, public = folders
    assert "folder-in-use" in viveka("-C", root, "publish", "output").stderr
    (root / "output/archive/v1/1/my-chess-book-v1.pgn").write_text("*")
    assert "archive-changed" in viveka("-C", root, "publish", public).stderr
