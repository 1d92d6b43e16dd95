"""A printing's sources.zip holds what its edition read: all of that, and nothing else."""

import random
import shutil
import zipfile

import pytest
import yaml

from builder.commands import freeze
from builder.editions.frozen_sources import _without_other_editions

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="4" height="4"/></svg>'
BOOK = {
    "content/editions/v0.yaml": "chapters: old\n",
    "content/chapters/old.yaml": "title: Old\n",
    "content/editions/v1.yaml": "formulas: V\nchapters: one\nbased_on: v0\nsupersedes: v0\n",
    "content/editions/v2.yaml": "title: SECRET\nformulas: New\nchapters: two\n",
    "content/formulas/New.yaml": "name: SECRET\nterms:\n  M: {term: material}\n",
    "content/chapters/two.yaml": "title: SECRET\nbody:\n  - position: later\n",
    "positions/later.yaml": "title: SECRET\nafter: e4\nthemes: fork\n",
    "content/chapters/one.yaml": "title: One\nbody:\n  - positions: {theme: pin}\n",
    "positions/gambit.yaml": "after: d4\neditions:\n  v2: {text: SECRET}\n  v0: {text: Yes}\nthemes: pin\n",
    "templates/print/custom.css": '@import url("project:house/look.css");\n',
    "house/look.css": 'h1 { background: url("project:art/mark.svg") no-repeat }\n',
    "art/mark.svg": PICTURE,
    "art/unused.svg": PICTURE,
}


def test_a_printing_builds_again_and_holds_nothing_of_a_later_edition(project, viveka, tmp_path):
    root = project(BOOK).root
    shutil.move(root / "content/chapters", root / "text")
    (root / "content/chapters").symlink_to("../text")
    result = viveka("-C", root, "freeze", "v1", "-j", 1)
    assert result.exit_code == 0, result.stderr
    frozen = root / "output/archive/v1/1"
    with zipfile.ZipFile(frozen / "sources.zip") as sources:
        assert {"content/chapters/one.yaml", "house/look.css", "art/mark.svg"} <= {*sources.namelist()}
        assert "art/unused.svg" not in sources.namelist()
        assert [name for name in sources.namelist() if b"SECRET" in sources.read(name)] == []
    viveka("-C", root, "thaw", "v1", tmp_path / "again")
    assert viveka("-C", tmp_path / "again", "build", "-f", "pdf", "-j", 1).exit_code == 0
    pdf = "a-tiny-book-v1.pdf"
    assert (tmp_path / "again/output/v1" / pdf).read_bytes() == (frozen / pdf).read_bytes()


def test_a_printing_that_its_sources_cannot_build_is_not_kept(project, viveka, monkeypatch):
    whole = freeze.frozen_sources
    lacking = lambda *given: {k: v for k, v in whole(*given).items() if "gambit" not in k}  # noqa: E731
    monkeypatch.setattr(freeze, "frozen_sources", lacking)
    root = project().root
    assert "error[not-rebuildable]" in viveka("-C", root, "freeze", "v1", "-j", 1).stderr
    assert not (root / "output/archive").exists()


@pytest.mark.parametrize("seed", range(40))
def test_blanking_overrides_keeps_all_else_on_its_line(seed):
    dice = random.Random(seed)

    def item():
        names = dice.sample(["v1", "v2", "v3"], dice.randint(1, 3))
        pairs = [
            ("text", "Two\nlines, é\n"),
            ("editions", {name: {"text": f"{name}\nsays\n"} for name in names}),
        ]
        return dict(dice.sample([*pairs, ("title", "editions")], 3))

    def without(each):
        kept = {name: value for name, value in each["editions"].items() if name == "v1"}
        return {key: kept if key == "editions" else each[key] for key in each if key != "editions" or kept}

    items, flow, style = [item(), item()], dice.choice([True, False, None]), dice.choice([None, "|"])
    text = yaml.dump({"body": items}, default_flow_style=flow, default_style=style, sort_keys=False)
    blanked = _without_other_editions(text, ["v1"])
    assert yaml.safe_load(blanked) == {"body": [without(each) for each in items]}
    assert blanked.count("\n") == text.count("\n")


def test_the_book_in_the_programs_own_checkout_can_be_frozen(project, viveka, monkeypatch):
    root = project().root
    monkeypatch.setattr("builder.output.snapshots.bundled_root", lambda: root)
    result = viveka("-C", root, "freeze", "v1", "-j", 1)
    assert result.exit_code == 0, result.stderr
    assert '"templates"' in (root / "output/archive/v1/1/snapshot.json").read_text()
