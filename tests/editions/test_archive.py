import json
import shutil
import zipfile

import pytest

from builder.editions import printings
from builder.fingerprints import digest, files_under


@pytest.fixture(scope="module")
def frozen_once(tmp_path_factory, viveka):
    root = tmp_path_factory.mktemp("frozen") / "book"
    viveka("init", root)
    assert viveka("-C", root, "freeze", "v1", "-j", 1).exit_code == 0
    return root


@pytest.fixture
def root(frozen_once, tmp_path):
    return shutil.copytree(frozen_once, tmp_path / "book")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_what_a_printing_holds(root, viveka):
    folder = root / "output/archive/v1/1"
    manifest = json.loads((folder / "manifest.json").read_bytes())
    book = {f"my-chess-book-v1.{kind}" for kind in ("pdf", "epub", "pgn")}
    assert manifest["files"].keys() == book | {"site.zip", "sources.zip", "snapshot.json"}
    assert (manifest["format"], manifest["weights"]["S.beta"], "weasyprint" in manifest["tools"]) == (
        1,
        "0.25",
        True,
    )
    assert "content/book.yaml" in zipfile.ZipFile(folder / "sources.zip").namelist()
    assert "html/index.html" in zipfile.ZipFile(folder / "site.zip").namelist()
    assert viveka("-C", root, "verify").exit_code == 0


def test_a_later_printing_lists_its_corrections_and_touches_no_frozen_byte(root, viveka):
    first = root / "output/archive/v1/1"
    before = digest(first, files_under(first))
    assert "nothing-to-freeze" in viveka("-C", root, "freeze", "v1").stderr
    edit(root / "positions/queens-gambit-check.yaml", "will soon have", "will have")
    edit(root / "content/chapters/first-steps.yaml", "  - exercises: back-rank\n", "")
    diff = json.loads(viveka("-C", root, "diff", "v1/latest", "--json").stdout)
    assert ([c["id"] for c in diff["changed_prose"]], diff["removed_positions"]) == (
        ["queens-gambit-check"],
        ["back-rank"],
    )
    viveka("-C", root, "freeze", "v1", "-j", 1)
    corrections = (root / "output/archive/v1/2/corrections.html").read_text()
    assert "White will soon have the pawn" in corrections and "No longer in the book" in corrections
    viveka("-C", root, "new-edition", "v2", "--from", "v1", "--set", "S.alpha=1", "--title", "Second edition")
    viveka("-C", root, "build", "-e", "v2", "-f", "html")
    assert "Superseded by: Second edition" in (root / "output/index.html").read_text()
    assert "url=v2/html/index.html" in (root / "output/latest.html").read_text()
    assert "url=../archive/v1/2/my-chess-book-v1.pdf" in (root / "output/v1/latest.html").read_text()
    assert digest(first, files_under(first)) == before
    shutil.rmtree(first)
    assert "output/archive/v1/1: error[archive-missing]" in viveka("-C", root, "verify").stderr


def test_a_compact_printing_borrows_large_sources_and_thaws_whole(root, viveka, tmp_path):
    (root / "templates").mkdir()
    for name in ("same", "changed"):
        (root / f"templates/{name}.bin").write_bytes(name.encode() * 50_000)
    edit(root / "positions/queens-gambit-check.yaml", "will soon have", "will have")
    viveka("-C", root, "freeze", "v1", "-j", 1)
    (root / "templates/changed.bin").write_bytes(b"other" * 50_000)
    assert viveka("-C", root, "freeze", "v1", "--compact", "-j", 1).exit_code == 0
    plain, compact = (root / "output/archive/v1" / number for number in "23")
    for name in ("site.zip", "my-chess-book-v1.epub"):
        assert (compact / name).stat().st_size < 0.7 * (plain / name).stat().st_size
    kept = zipfile.ZipFile(compact / "sources.zip").namelist()
    assert "templates/changed.bin" in kept and "templates/same.bin" not in kept
    assert viveka("-C", root, "thaw", "v1", tmp_path / "again").exit_code == 0
    assert digest(root, files_under(root / "templates")) == digest(
        tmp_path / "again", files_under(tmp_path / "again/templates")
    )
    assert "folder-in-use" in viveka("-C", root, "thaw", "v1/1", tmp_path / "again").stderr
    (plain / "sources.zip").unlink()
    assert "templates/same.bin is borrowed from printing v1/2" in viveka("-C", root, "verify").stderr


def test_a_thawed_folder_is_like_any_other(root, viveka, tmp_path):
    viveka("-C", root, "thaw", "v1", tmp_path / "again")
    (tmp_path / "other").mkdir()
    assert (tmp_path / "again").stat().st_mode == (tmp_path / "other").stat().st_mode


@pytest.mark.parametrize(
    ("typed", "name"),
    [("club-archive/1", "club-archive/1"), ("output/archive/v1/7/", "v1/7"), ("v1/0", "v1/0")],
)
def test_a_missing_printing_is_called_by_its_name(root, viveka, typed, name):
    assert f"there is no frozen printing {name}\n" in viveka("-C", root, "diff", typed, "v1").stderr


def test_a_draft_is_refused(root, viveka):
    edit(root / "content/formulas/S.yaml", "weight: 0.25", "weight: 0")
    result = viveka("-C", root, "freeze", "v1")
    assert (result.exit_code, "error[draft]" in result.stderr) == (1, True)
    assert not (root / "output/archive/v1/2").exists()


@pytest.mark.parametrize(
    ("harm", "finding"),
    [
        (lambda f: edit(f / "snapshot.json", "Nf3", "Nc3"), "snapshot.json: error[archive-changed]"),
        (lambda f: edit(f / "manifest.json", '"0.25"', '"0.5"'), "manifest.json: error[archive-changed]"),
        (lambda f: (f / "manifest.json").unlink(), "manifest.json: error[archive-changed]"),
        (lambda f: (f / "site.zip").unlink(), "site.zip: error[archive-missing]"),
        (lambda f: (f / ".note").touch(), ".note: error[archive-added]"),
        (lambda f: (f.parent / "note.txt").touch(), "note.txt: error[archive-added]"),
        (lambda f: shutil.copytree(f, f.parent / "2"), "2/manifest.json: error[archive-changed]"),
    ],
)
def test_verify_finds_harm(root, viveka, harm, finding):
    harm(root / "output/archive/v1/1")
    result = viveka("-C", root, "verify")
    assert (result.exit_code, finding in result.stderr) == (1, True)


def test_verify_recomputes_the_numbers_even_when_every_hash_agrees(root, viveka):
    folder = root / "output/archive/v1/1"
    facts = printings.printings(root / "output/archive")[0].manifest()
    edit(folder / "snapshot.json", '"0.50"]', '"0.75"]')
    (folder / "manifest.json").unlink()
    printings.write_manifest(folder, facts)
    assert "error[archive-numbers]: S in queens-gambit-check" in viveka("-C", root, "verify").stderr


def test_what_a_file_browser_leaves_and_an_unpacked_site_are_no_harm(root, viveka):
    folder = root / "output/archive/v1/1"
    for place in (folder, folder.parent, folder.parent.parent):
        (place / ".DS_Store").touch()
        (place / "Thumbs.db").touch()
    zipfile.ZipFile(folder / "site.zip").extractall(folder)
    assert viveka("-C", root, "verify").exit_code == 0


@pytest.mark.parametrize(
    ("name", "command"),
    [("sources.zip", ["thaw", "v1/1", "../again"]), ("snapshot.json", ["diff", "v1/1"])],
)
def test_an_altered_printing_is_not_trusted(root, viveka, name, command):
    with (root / "output/archive/v1/1" / name).open("ab") as file:
        file.write(b" ")
    assert f"{name}: error[archive-changed]" in viveka("-C", root, *command).stderr
    assert not (root.parent / "again").exists()


def test_the_library_does_not_offer_the_old_text_after_a_correction_is_frozen(root, viveka):
    viveka("-C", root, "build", "-f", "html")
    edit(root / "positions/queens-gambit-check.yaml", "will soon have", "will have")
    viveka("-C", root, "freeze", "v1", "-j", 1)
    library = (root / "output/index.html").read_text()
    assert "v1/html" not in library and "Out of date" in library
    assert "url=archive/v1/2/" in (root / "output/latest.html").read_text()
