"""After any edits, however they reach the book, a cached build gives the bytes and findings of a cold one."""

import random
import shutil
from dataclasses import replace

from builder.commands.build import build
from builder.inputs import Inputs
from builder.request import BuildRequest
from builder.store import Store
from tests.commands.test_output_folder import files

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="{}" height="4"/></svg>'
POSITION = "after: 1. d4 d5 2. c4 dxc4\nthemes: pin\ntext: |\n  {}\n"
EDITS = {
    "positions/gambit.yaml": [POSITION.format(text) for text in ("One.", "Two.", "![A box](art/box.svg)")],
    "positions/second.yaml": [None, POSITION.format("Also."), POSITION.format("{V picks a3}.")],
    "text/one.yaml": [f"title: {title}\nbody:\n  - positions: {{theme: pin}}\n" for title in "AB"],
    "art/box.svg": [PICTURE.format(width) for width in (2, 7)],
    "art/mark.svg": [PICTURE.format(width) for width in (3, 8)],
    "house/look.css": [
        f'h1 {{ color: {colour}; background: url("project:art/mark.svg") no-repeat }}'
        for colour in ("red", "blue")
    ],
    "templates/print/custom.css": ['@import url("project:house/look.css");', "h1 { color: green }", None],
}
REQUEST = BuildRequest(formats=("html", "pdf"))


def test_a_cached_build_equals_a_cold_one(project, tmp_path, monkeypatch):
    dice, names = random.Random(14), sorted(EDITS)
    root = project({name: versions[0] for name, versions in EDITS.items()}).root
    shutil.rmtree(root / "content/chapters")
    (root / "content/chapters").symlink_to("../text")
    load, saves = Inputs._load, {}

    def load_then_save(inputs, name, limit):
        data = load(inputs, name, limit)
        if name in saves:
            project({name: saves.pop(name)})
        return data

    monkeypatch.setattr(Inputs, "_load", load_then_save)
    build(project(), REQUEST, processes=1)
    for step, name in enumerate([*names, *dice.sample(names, len(names))]):
        now = (root / name).read_text() if (root / name).exists() else None
        text = dice.choice([version for version in EDITS[name] if version != now])
        if step % 2:  # saved just after the build has read it
            saves[name] = text
            build(project(), REQUEST, processes=1)
            saves.clear()
        warm = project({name: text})
        cold = replace(project(), store=Store(None), out=tmp_path / f"cold-{step}")
        made = [build(each, REQUEST, processes=1).paths for each in (warm, cold)]
        assert (list(warm.report), bool(made[0])) == (list(cold.report), bool(made[1])), name
        if made[0]:
            assert files(warm.output / "v1") == files(cold.output / "v1"), name
        else:
            assert {error.code for error in warm.report.errors} == {"false-claim"}
            project({"positions/second.yaml": None})
