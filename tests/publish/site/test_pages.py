"""The site as files: no browser is needed."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import chess
import pytest
import yaml

from builder.commands.build import build
from builder.diagnostics import Report, Span
from builder.document import Book, Chapter, Image, Link, Paragraph, Text
from builder.evaluation.positions import StudyData
from builder.inputs import Inputs
from builder.publish.epub import render_epub
from builder.publish.job import Job
from builder.publish.site import pool, write_site
from builder.publish.site.addresses import position_address
from builder.request import BuildRequest
from builder.source.words import read_words
from tests.publish.site import specimen

TEMPLATES = Path(__file__).parents[3] / "templates"


class Links(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.targets = [], []
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.ids += [found["id"]] if "id" in found else []
        self.targets += [found[name] for name in ("href", "src") if name in found]


def dead_links(output):
    pages = {path: Links(path) for path in output.rglob("*.html")}
    dead = [
        (path.name, "an id is repeated") for path, page in pages.items() if len(set(page.ids)) < len(page.ids)
    ]
    for path, page in pages.items():
        for target in page.targets:
            address = urlsplit(target)
            there = (path.parent / unquote(address.path)).resolve() if address.path else path
            read_by_script = there.name in ("calculator.html", "drills.html")
            anchored = address.fragment and not read_by_script and there in pages
            lost = not there.exists() or (anchored and unquote(address.fragment) not in pages[there].ids)
            dead += [(path.name, target)] if not target or (lost and not address.scheme) else []
    return dead


def files_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_no_link_is_dead(output):
    assert dead_links(output) == []
    fonts = output / "v3/html/fonts"
    named = re.findall(r'url\("(.*?)"\)', (fonts / "fonts.css").read_text())
    assert named and all((fonts / name).is_file() for name in named)


def test_the_same_book_gives_the_same_bytes(output, tmp_path):
    assert files_of(specimen.built(tmp_path) / "v3/html") == files_of(output / "v3/html")


def test_a_positions_address_survives_a_move_to_another_chapter(output, tmp_path):
    moved = {
        "content/chapters/method.yaml": "title: Empty\nbody:\n  - text: Nothing.\n",
        "content/chapters/practice.yaml": "title: Practice\nbody:\n  - position: scotch\n",
    }
    address = position_address(specimen.write(tmp_path, moved).compose("v3"), "scotch")
    assert address == "https://example.org/book/v3/html/p/scotch.html"
    page = address.removeprefix("https://example.org/book/")
    assert "url=../chapter-method.html#position-scotch" in (output / page).read_text()
    assert (
        "url=../chapter-practice.html#position-scotch" in (specimen.built(tmp_path, moved) / page).read_text()
    )


def test_the_address_of_a_position_that_left_an_edition_leads_to_one_that_has_it(tmp_path):
    shorter = {
        "content/editions/v3.yaml": "formulas: Phi, S\nchapters: short\n",
        "content/chapters/short.yaml": "title: Short\nbody:\n  - text: Nothing.\n",
    }
    output = specimen.built(tmp_path, shorter)
    assert "url=../../../v1/html/p/scotch.html" in (output / "v3/html/p/scotch.html").read_text()
    assert "url=../chapter-method.html#position-scotch" in (output / "v1/html/p/scotch.html").read_text()


def test_search_cannot_give_a_solution_away(output):
    text = (output / "v3/html/data/passages.js").read_text()
    passages = json.loads(text.removeprefix("const Passages = ").removesuffix(";\n"))
    assert [
        "Exercise 1",
        "Practice",
        "chapter-practice.html#exercise-back-rank",
        "Finish the game.",
    ] in passages
    assert "corridor" not in text


def test_a_book_without_formulas_or_analysis_offers_neither_tool(project):
    opened = project({"content/editions/v1.yaml": "chapters: one\n"})
    build(opened, BuildRequest.parse(formats=["html"]))
    site = opened.output / "v1/html"
    assert not {"calculator.html", "drills.html"} & set(Links(site / "index.html").targets)
    assert "no formulas" in (site / "calculator.html").read_text()
    assert "need engine analysis" in (site / "drills.html").read_text()
    assert dead_links(opened.output) == []


def test_a_compact_page_defines_every_man_that_it_shows(output, tmp_path):
    opened = specimen.Project.open(output.parent, Report())
    write_site(opened.compose("v1"), Job(Inputs(opened.root), opened.report, compact=True), tmp_path, [], {})
    for page in tmp_path.glob("*.html"):
        assert set(re.findall('<use href="#(.*?)"', page.read_text())) <= set(Links(page).ids), page.name
    assert "<use" in (tmp_path / "index.html").read_text()


def test_a_projects_stylesheet_replaces_the_bundled_one(project):
    opened = project({"templates/site/styles/custom.css": ":root { --accent: navy }"})
    build(opened, BuildRequest.parse(formats=["html"]))
    assert (opened.output / "v1/html/styles/custom.css").read_text() == ":root { --accent: navy }"


CHAPTER, PICTURE = Span("content/chapters/one.yaml", 1), Span("content/chapters/one.yaml", 3)
RENDERERS = {
    "site": lambda book, job: write_site(book, job, job.inputs.root / "html", [], {}),
    "epub": render_epub,
}


@pytest.mark.parametrize("medium", RENDERERS)
@pytest.mark.parametrize(
    ("block", "code", "place"),
    [
        (Paragraph((Link("#position-gone", (Text("there"),)),)), "missing-anchor", "one.yaml:1:1"),
        (Paragraph((Text("Chess is 棋"),)), "missing-glyph", "one.yaml:2:16"),
        (Image("gone.png", "A board", PICTURE), "missing-image", "one.yaml:3:1"),
        (Image("cut.png", "A board", PICTURE), "bad-image", "one.yaml:3:1"),
        (Image("page.svg", "A board", PICTURE), "bad-image", "one.yaml:3:1"),
        (Image("../outside.png", "A board", PICTURE), "outside-project", "one.yaml:3:1"),
    ],
)
def test_what_is_missing_fails_and_names_its_source(tmp_path, medium, block, code, place):
    (tmp_path / "content/chapters").mkdir(parents=True)
    (tmp_path / CHAPTER.file).write_text("title: One\ntext: Chess is 棋\n")
    (tmp_path / "cut.png").write_bytes(specimen.picture()[:-60])
    (tmp_path / "page.svg").write_text("<html/>")
    report, span = Report(), Span("content/book.yaml")
    chapter = Chapter("one", "chapter-one", "One", (block,), CHAPTER)
    book = Book("Tiny", "tiny", "v1", (chapter,), read_words(Inputs(tmp_path), "en", span, report), span)
    RENDERERS[medium](book, Job(Inputs(tmp_path), report))
    assert [(error.code, str(error.span)) for error in report.errors] == [(code, f"content/chapters/{place}")]


def test_every_language_has_every_word_that_the_scripts_say():
    def placeholders(language):
        words = yaml.safe_load((TEMPLATES / f"words/{language}/site.yaml").read_text())
        return {key: sorted(re.findall(r"\{\w+\}", phrase)) for key, phrase in words.items()}

    english = placeholders("en")
    assert [placeholders(language) for language in ("de", "fr", "es")] == [english] * 3
    known = {
        key.removeprefix("site_") for key in read_words(Inputs(TEMPLATES.parent), "en", Span(""), Report())
    }
    scripts = "".join(path.read_text() for path in (TEMPLATES / "site/scripts").iterdir())
    said = set(re.findall(r'say\("(\w+)"', scripts)) | set(re.findall(r'"((?:why|fen)_\w+)"', scripts))
    assert len(said) > 60 and said - known == set()


@pytest.mark.parametrize("move", ["e4", "g8h8", "a2a1", "h7g8"])
def test_a_last_move_must_fit_the_board(project, move):
    opened = project({"positions/gambit.yaml": f"fen: {specimen.BACK_RANK}\nlast_move: {move}\n"})
    opened.compose_all()
    assert [(error.code, error.span.line) for error in opened.report.errors] == [("bad-move", 2)]


def test_the_pool_holds_no_test_position_and_is_gathered_once(project, monkeypatch):
    files = {
        f"content/data/{name}": (specimen.CONTENT / "data" / name).read_bytes()
        for name in ("human.npz", "mistakes.npz")
    }
    opened = project(files)
    pieces = pool.drill_pool(opened.inputs, opened.store)
    fens = {fen for piece in pieces.values() for _, fen, *_ in piece}
    assert len(fens) > 300 and fens <= {row["fen"] for row in StudyData(opened.inputs)["mistakes"].rows}
    for _, fen, _, moves, losses in (piece[0] for piece in pieces.values()):
        assert sorted(moves.split()) == sorted(move.uci() for move in chess.Board(fen).legal_moves)
        assert (len(losses), losses[0]) == (len(moves.split()), 0)
    monkeypatch.delattr(pool, "_gather")
    assert pool.drill_pool(project().inputs, opened.store) == pieces


def test_a_frozen_site_links_to_nothing_outside_its_printing(output, tmp_path):
    opened = specimen.Project.open(output.parent, Report())
    write_site(opened.compose("v1"), Job(opened.inputs, opened.report), tmp_path, [("v1", "First")], {})
    assert not [
        target for page in tmp_path.glob("*.html") for target in Links(page).targets if ".." in target
    ]
