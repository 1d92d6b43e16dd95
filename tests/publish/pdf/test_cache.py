import os
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from PIL import Image

from builder.document import Arrow, Design
from builder.inputs import Inputs
from builder.publish.fonts import FontFile
from builder.publish.job import Job
from builder.publish.pdf import render_pdf
from builder.publish.pdf.layout import workers
from builder.request import BuildRequest
from builder.store import Store
from tests.publish.pdf.plans import BOOK, FACES, FONTS, GEOMETRY, START, finished, part, plan_of

WORDS = ["fork", "pin", "Zugzwang", "office", "é", "<b>check</b>", "<i>mate</i>", "12.Nf3", "Q1", "x\u0301"]


def chapter(number, text="A fork."):
    html = f'<h1 id="c{number}">Chapter {number}</h1><p>{text}</p><img src="figure:b" alt="A board">'
    return part(html, figures={"b": START}, heads=("Forks", f"Chapter {number}"), opener=True)


def sample():
    contents = part(lambda folios: f'<a href="#c2">Two {folios["c2"]}</a>', folios="roman")
    return plan_of(contents, *map(chapter, range(3)))


def laid_out(root, plan, **options):
    """How many parts and batches of stamps were laid out, and the file."""
    steps = []
    pdf = finished(root, plan, cache=root / "cache", progress=lambda *step: steps.append(step), **options).pdf
    return len(steps), pdf


def test_an_edit_lays_out_only_its_part(tmp_path):
    plan = sample()
    assert laid_out(tmp_path, plan)[0] > 4
    assert laid_out(tmp_path, plan)[0] == 0
    assert laid_out(tmp_path, replace(plan, parts=(*plan.parts[:-1], chapter(2, "A pin."))))[0] == 1
    moved = replace(plan, geometry=replace(plan.geometry, inner=60, outer=10))
    assert laid_out(tmp_path, moved, screen=False)[0] == 0


def test_a_cached_build_equals_a_cold_one_after_any_edit(tmp_path):
    dice = random.Random(5)
    font = Path(shutil.copy(FACES[0].path, tmp_path / "text.ttf"))
    Image.new("RGB", (9, 9)).save(tmp_path / "a.png")
    book, plan = BOOK, sample()
    plan = replace(
        plan,
        faces=(FontFile("Text", Path(font.name)), *FACES[1:]),
        parts=(*plan.parts, part('<img src="project:a.png" alt="A">')),
    )
    edits = ["words", "pages", "arrow", "head", "css", "font", "picture", "width", "theme", "order"]
    before = finished(tmp_path, plan, book, tmp_path / "cache").pdf
    for edit in dice.sample(edits, len(edits)):
        parts, at = list(plan.parts), dice.randint(1, 3)
        match edit:
            case "words" | "pages":
                words = " ".join(dice.choices(WORDS, k=5 if edit == "words" else 150))
                parts[at] = replace(parts[at], html=f"{parts[at].html}<p>{words}</p>")
            case "arrow":
                parts[at] = replace(
                    parts[at], figures={"b": replace(START, arrows=(Arrow("e2", "e4", "pick"),))}
                )
            case "head":
                parts[at] = replace(parts[at], heads=("Pins", "Pins"), opener=False)
            case "order":
                parts[1:4] = parts[3], parts[1], parts[2]
            case "css":
                plan = replace(plan, stylesheet=plan.stylesheet + "h1 { color: #800 }")
            case "font":
                shutil.copy(FONTS / "literata-regular.ttf", font)
            case "picture":
                Image.new("RGB", (9, 9), "red").save(tmp_path / "a.png")
            case "width":
                plan = replace(plan, geometry=replace(GEOMETRY, outer=30))
            case "theme":
                book = replace(book, design=Design(board="hatched"))
        plan = replace(plan, parts=tuple(parts))
        cached = finished(tmp_path, plan, book, tmp_path / "cache").pdf
        assert cached == finished(tmp_path, plan, book).pdf, edit
        assert cached != before, edit
        before = cached


def test_a_damaged_cache_is_rebuilt(tmp_path):
    count, pdf = laid_out(tmp_path, sample())
    entries = sorted((tmp_path / "cache/store").iterdir())
    stored = [entry.read_bytes() for entry in entries]
    for at, (entry, data) in enumerate(zip(entries, stored, strict=True)):
        entry.write_bytes(
            [b"", data[: len(data) // 2], data[:-1] + bytes([data[-1] ^ 1]), stored[at - 1]][at % 4]
        )
    assert laid_out(tmp_path, sample()) == (count, pdf)
    assert laid_out(tmp_path, sample()) == (0, pdf)


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    plan = plan_of(part("<p>A</p>"))
    assert laid_out(tmp_path, plan)[1] == finished(tmp_path, plan).pdf


def test_helper_processes_change_no_byte(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "HTML_PER_PROCESS", 1)
    plan = plan_of(*map(chapter, range(8)))
    assert finished(tmp_path, plan, processes=2).pdf == finished(tmp_path, plan).pdf


SCRIPT = """
import sys
from pathlib import Path
from tests.publish.pdf.test_cache import finished, sample
sys.stdout.buffer.write(finished(Path(sys.argv[1]), sample(), cache=Path(sys.argv[2])).pdf)
print("weasyprint" in sys.modules, "fontTools" in sys.modules, file=sys.stderr)
"""


def test_builds_anywhere_and_at_once_give_the_same_bytes(tmp_path, pytestconfig):
    def build(folder, zone="UTC", language="C"):
        (tmp_path / folder).mkdir()
        surroundings = os.environ | {"TZ": zone, "LC_ALL": language, "PYTHONHASHSEED": str(len(folder))}
        command = [sys.executable, "-c", SCRIPT, tmp_path / folder, tmp_path / "cache"]
        return subprocess.run(
            command, cwd=pytestconfig.rootpath, env=surroundings, capture_output=True, check=True
        )

    with ThreadPoolExecutor() as threads:
        together = list(threads.map(build, ["a", "é b"], ["Asia/Tokyo", "America/Lima"], ["C", "C.UTF-8"]))
    cached = build("later")
    assert {run.stdout for run in (*together, cached)} == {finished(tmp_path, sample()).pdf}
    assert cached.stderr.split() == [b"False", b"False"]


def test_a_projects_cached_pdf_follows_its_sources_weights_and_templates(project):
    def build(files, weights, cached):
        opened = project(files)
        book = opened.compose("v1", BuildRequest.parse(weights=weights))
        return render_pdf(
            book, Job(Inputs(opened.root), opened.report, opened.store if cached else Store(None))
        )

    before, weights = build({}, [], cached=True), []
    for files, weight in (
        (
            {"positions/gambit.yaml": "title: Another\nafter: 1. e4 e5 2. d4 d5\ncandidates: exd5, Nc3\n"},
            [],
        ),
        ({}, ["V.M=7", "V.C=7"]),
        ({"templates/print/custom.css": "h2 { color: #060 !important }"}, []),
    ):
        weights += weight
        cached = build(files, weights, cached=True)
        assert cached == build({}, weights, cached=False)
        assert cached not in (before, b"")
        before = cached
