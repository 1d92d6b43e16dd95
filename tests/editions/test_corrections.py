"""Whatever changes a page must show in `diff` and in the corrections."""

import html
import json
import random
import re
import shutil
from dataclasses import dataclass, replace
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from builder.commands.corrections import corrections_page
from builder.commands.diff import diff
from builder.diagnostics import Report
from builder.editions.changes import book_changes
from builder.editions.printings import printings
from builder.output.snapshots import snapshot_of
from builder.project import Project
from builder.publish.pdf import render_pdf

FILLER = "".join(f"      Absatz {n} handelt von Türmen. {'Und so weiter. ' * 40}\n\n" for n in range(8))
BOOK = {
    "content/book.yaml": "format: 1\ntitle: Kleines Buch\nauthor: Der Verein\nlanguage: de\nnotation: de\n"
    "layout: booklet\nyear: 2026\n",
    "content/chapters/first-steps.yaml": f"""title: Erste Schritte
body:
  - text: |
      Ein *kurzer* Anfang mit `1. e4 e5 2. Nf3!` darin.

      - Eins
      - Zwei

      | Kopf | Zahl |
      |---|---|
      | Zeile | drei |

      ![Ein Fleck](content/spot.png)
  - text: |
{FILLER}  - tip: {{title: Merke, text: Erst schauen.}}
  - equation: S
  - diagram:
      after: 1. e4 c5
      arrows: g1f3
      caption: Sizilianisch
  - position: gambit
  - position: bare
  - game: short
  - exercises: back-rank
""",
    "positions/gambit.yaml": "title: Ein Schach\nafter: 1. d4 d5 2. c4 dxc4\ncandidates: Nf3, e3, Qa4+\n"
    "game: {white: Weiss, black: Schwarz}\narrows: e2e4\ntext: Ruhig weiter.\n",
    "positions/bare.yaml": "title: Ohne Text\nafter: 1. e4\ncandidates: e5, Nf6\n",
    "games/short.yaml": "game: {white: Erster, black: Zweiter}\n"
    "moves: 1. f3 e5 2. g4?? {Ein Fehler.} (2. e4 {Besser.}) Qh4# 0-1\n",
    "templates/print/custom.css": "h1 { background: url('project:content/paper.png') no-repeat }\n",
}
CHAPTER = "content/chapters/first-steps.yaml"
EDITS = [
    (
        "content/book.yaml",
        "Der Verein",
        "Der Klub",
        "Titelseiten Seite 1. Statt „Der Verein“ lies „Der Klub“",
    ),
    ("content/book.yaml", "year: 2026", "year: 2026\nboard: grey", "Die Gestaltung hat sich geändert."),
    ("positions/gambit.yaml", "e2e4", "e2e3", r"Stellung 1: Ein Schach Seite \d+. Ein Diagramm hat"),
    ("positions/gambit.yaml", "Nf3, e3", "e3", "S ergibt jetzt Da4\\+, e3 statt Sf3"),
    ("games/short.yaml", "Zweiter", "Dritter", r"Partie 1: Erster – Dritter Seite \d+. Statt „Erster – Zw"),
    (CHAPTER, "Nf3!", "Nf3?", "2.Sf3! darin.“ lies .*2.Sf3\\? darin"),
    ("games/short.yaml", "g4??", "g4?", "Die Einträge haben sich geändert."),
    (CHAPTER, "*kurzer*", "**kurzer**", "Die Darstellung hat sich geändert."),
    (
        CHAPTER,
        "  - position: gambit\n",
        "",
        r"Stellung 1: Ein Schach Bisher Seite \d+. Nicht mehr.*Nummer: 2",
    ),
    (
        CHAPTER,
        "  - position: bare\n  - game: short\n",
        "  - game: short\n  - position: bare\n",
        "Reihenfolge",
    ),
    ("content/formulas/S.yaml", "weight: 0.25", "weight: 0.3", "Gewicht von β jetzt 0,3 statt 0,25"),
    ("templates/print/custom.css", "h1 {", "h1 { color: red;", "Im ganzen Buch Die Gestaltung"),
    ("content/spot.png", None, None, r"Kapitel 1: Erste Schritte Seite \d+. Ein Bild hat sich geändert."),
    ("content/paper.png", None, None, "Im ganzen Buch Die Gestaltung"),
]


def picture(colour):
    Image.new("RGB", (300, 60), colour).save(buffer := BytesIO(), "png")
    return buffer.getvalue()


@pytest.fixture(scope="module")
def frozen(tmp_path_factory, viveka):
    root = tmp_path_factory.mktemp("corrections") / "book"
    viveka("init", root)
    for name, text in (BOOK | {f"content/{n}.png": picture("white") for n in ("spot", "paper")}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode() if isinstance(text, str) else text)
    result = viveka("-C", root, "freeze", "v1", "-j", 1)
    assert result.exit_code == 0, result.stderr
    return root


@pytest.fixture
def root(frozen, tmp_path):
    return shutil.copytree(frozen, tmp_path / "book")


def first_pdf(root):
    return next(root.glob("output/archive/v1/1/*.pdf")).read_bytes()


def corrections(root, pdf=None):
    """The page's words. Without a `pdf`, the pages are taken to be where they were."""
    project = Project.open(root, Report())
    edition, earlier = project.compose_edition("v1"), printings(project.archive)[0]
    page = corrections_page(project, earlier, edition.book, snapshot_of(edition), pdf or first_pdf(root))
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page.decode().partition("<main>")[2])).split())


def differs(root):
    return not diff(Project.open(root, Report()), "v1/1").difference.empty


def test_an_untouched_book_differs_in_nothing(root):
    (root / CHAPTER).write_text("# Every line moves down.\n" + (root / CHAPTER).read_text())
    assert not differs(root)


@pytest.mark.parametrize(("name", "old", "new", "expected"), EDITS, ids=range(len(EDITS)))
def test_the_reader_gets_numbers_and_pages_in_the_books_language(root, name, old, new, expected):
    path = root / name
    path.write_bytes(path.read_text().replace(old, new).encode() if old else picture("blue"))
    words = corrections(root)
    assert differs(root) and re.search(expected, words), words
    assert not re.search(r"gambit|first-steps|short|/8/|\.yaml|neu gesetzt", words)


def test_a_correction_names_the_page_of_its_own_words(root):
    (root / CHAPTER).write_text((root / CHAPTER).read_text().replace("Absatz 7 handelt", "Absatz 7 spricht"))
    project = Project.open(root, Report())
    pdf = render_pdf(project.compose("v1"), project.job(1, lambda *_: None))
    texts = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]
    first, own = (next(n for n, t in enumerate(texts, 1) if w in t) for w in ("Absatz 0", "Absatz 7"))
    assert own > first and f"Seite {own}. Statt „" in corrections(root, pdf)


def pixels(pdf):
    return [page.render(scale=0.6).to_pil().tobytes() for page in pypdfium2.PdfDocument(pdf)]


def mutated(text, chance):
    lines = text.splitlines(keepends=True)
    at = chance.choice([n for n, line in enumerate(lines) if line.strip() and "Absatz" not in line])
    word = chance.choice(re.findall(r"\w+", lines[at].rpartition(": ")[2]) or ["|"])
    other = chance.choice([f"*{word}*", word + "e", "", word.translate(str.maketrans("2345", "3456"))])
    lines[at : at + 2] = chance.choice(
        [lines[at + 1 : at + 2], lines[at : at + 2][::-1]]
        + [[other.join(lines[at].rsplit(word, 1)), *lines[at + 1 : at + 2]]] * 2
    )
    return "".join(lines)


def test_any_edit_that_changes_a_page_is_listed(root):
    chance, before, seen = random.Random(14), pixels(first_pdf(root)), 0
    names = [*BOOK, CHAPTER, CHAPTER, "positions/back-rank.yaml", "content/formulas/S.yaml"]
    while seen < 8:
        path = root / chance.choice(names)
        original = path.read_text()
        path.write_text(mutated(original, chance))
        project = Project.open(root, Report())
        with project.report.catching():
            books = project.compose_all()
            pdf = not project.report.failed and render_pdf(books[0], project.job(1, lambda *_: None))
        if not project.report.failed and pixels(pdf) != before:
            seen += 1
            assert differs(root), path.read_text()
            assert "neu gesetzt" not in corrections(root, pdf), path.read_text()
        path.write_text(original)


def test_a_kind_of_node_that_does_not_exist_yet_is_compared_too(project):
    @dataclass(frozen=True)
    class Sidebar:
        heading: str
        boxed: bool

    book = project().compose("v1")
    old, new = (
        replace(book, chapters=(replace(book.chapters[0], body=(sidebar,)),))
        for sidebar in (Sidebar("Pins", True), Sidebar("Forks", True))
    )
    assert [(c.what, c.before.text(), c.after.text()) for c in book_changes(old, new)] == [
        ("words", "Pins", "Forks")
    ]


def test_the_json_names_each_change_with_its_place(root, viveka):
    path = root / "games/short.yaml"
    path.write_text(path.read_text().replace("Ein Fehler", "Ein Patzer"))
    (root / "templates/print/custom.css").unlink()
    found = json.loads(viveka("-C", root, "diff", "v1/1", "--json").stdout)
    assert found["changed_files"] == ["templates/print/custom.css"]
    assert [(c["kind"], c["id"], c["file"], "Patzer" in c["after"]) for c in found["changes"]] == [
        ("game", "short", "games/short.yaml", True)
    ]


def test_a_printing_without_its_sources_is_compared_by_its_snapshot(root, viveka):
    (root / "output/archive/v1/1/sources.zip").unlink()
    path = root / "positions/gambit.yaml"
    path.write_text(path.read_text().replace("Ruhig", "Schnell"))
    result = viveka("-C", root, "diff", "v1/1")
    assert "Schnell" in result.stdout and "Schnell" in (root / "output/diff.html").read_text()
    assert "warning[snapshot-only]" in result.stderr
    assert "unvollständig" in corrections(root)


def test_the_chess_comes_first_and_many_changes_of_presentation_are_one(project, viveka):
    def book(stars, word, more):
        files = {f"positions/p{n}.yaml": f"after: e4\nsolution: e5\nstars: {stars}\n" for n in range(12)}
        ids = ", ".join(f"p{n}" for n in range(12))
        files["content/chapters/one.yaml"] = f"title: One\nbody:\n  - text: A {word}.\n  - exercises: {ids}\n"
        files["content/book.yaml"] = f"format: 1\ntitle: T\ncolophon: Set in {word}.\n{more}"
        root = project(files).root
        result = viveka("-C", root, "freeze", "v1", "-j", 1)
        assert result.exit_code == 0, result.stderr
        return root

    book(1, "pin", "")
    page = (book(2, "fork", "revised: 2027-03-01\n") / "output/archive/v1/2/corrections.html").read_text()
    assert page.count("The presentation has changed.") == 1
    assert page.index("A fork.") < page.index("Set in fork.")
    assert "2027" not in page
