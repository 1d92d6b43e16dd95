"""Parts, footnotes, picture widths, orientation and the key, from the author's files to each format."""

import subprocess
import zipfile
from io import BytesIO
from xml.etree import ElementTree

import pikepdf
import pypdfium2
import pytest
from PIL import Image as Picture

from builder.document import Board, Image, find_all, plain
from builder.files import no_progress
from builder.publish.epub import render_epub
from builder.publish.pdf import typeset
from builder.publish.pdf.plan.columns import runs
from builder.publish.pdf.plan.geometry import page_for
from builder.publish.site import write_site
from builder.publish.symbol_key import key_groups

WORDS = "Some more words about the opening, to fill a line or two of the page. "
XHTML = "{http://www.w3.org/1999/xhtml}"
PARTS = {
    "content/book.yaml": "format: 1\ntitle: T\n",
    "content/editions/v1.yaml": "chapters: early, notes, late, one, extra\n",
    "content/chapters/early.md": "---\nkind: part\n---\n# Early\n",
    "content/chapters/late.yaml": "title: Late\nkind: part\nbody:\n"
    "  - text: '{Part early} is on {page early}.'\n",
    "content/chapters/extra.yaml": "title: Extra\nkind: appendix\n",
    "content/chapters/notes.md": "# Notes\n\nFirst.[^a]\n\n[^a]: Plain <b> & all.\n\n"
    "```exercises\n- after: 1. e4\n  text: Solved.[^b]\n```\n\n[^b]: A spoiler.\n",
}


def png():
    Picture.new("RGB", (40, 20), "navy").save(data := BytesIO(), "PNG")
    return data.getvalue()


def made(project, files, render=lambda book, job: typeset(book, None, job)):
    opened = project(files)
    result = render(opened.compose("v1"), opened.job(1, no_progress))
    assert list(opened.report) == []
    return result


def test_parts_are_counted_apart_and_hold_their_chapters(project):
    chapters = project(PARTS).compose("v1").chapters
    assert [(each.label, each.number, each.part) for each in chapters] == [
        ("Part I", None, ""), ("", 1, "early"), ("Part II", None, ""), ("", 2, "late"), ("", None, ""),
    ]  # fmt: skip
    assert plain(chapters[2].body[0].children) == "Part\u00a0I is on part\u00a0I."


def test_a_part_has_a_recto_and_its_chapters_bookmarks(project):
    pages = made(project, PARTS)
    first = pages.places["chapter-early"].page
    assert (first % 2, first + 1 in pages.blanks, pages.places["chapter-notes"].page) == (0, True, first + 2)
    with pikepdf.open(BytesIO(pages.pdf)) as pdf:
        outline = {each.title: [inner.title for inner in each.children] for each in pdf.open_outline().root}
    assert (outline["Part I: Early"], outline["Part II: Late"], outline["Extra"]) == (
        ["Notes"],
        ["Checks"],
        [],
    )


def test_a_pdf_with_footnotes_is_pdf_ua(project, program, tmp_path):
    (tmp_path / "book.pdf").write_bytes(made(project, PARTS).pdf)
    with pikepdf.open(tmp_path / "book.pdf") as pdf:
        assert [str(each.S) for each in list(pdf.Root.StructTreeRoot.IDTree.Names)[1::2]] == ["/Note"] * 2
    command = [program("verapdf"), "--flavour", "ua1", "--format", "text", "--verbose", tmp_path / "book.pdf"]
    verdict = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert verdict.startswith("PASS"), verdict


def test_a_note_is_at_the_foot_of_the_page_of_its_mark(project):
    """In text, beside a board and in a game's columns, over several pages."""
    text = "".join(
        f"{WORDS * (2 + n % 4)}Mark{n}a[^{n}a]\n\n```diagram\nafter: 1. e4\ntext: Mark{n}b[^{n}b]\n```\n\n"
        for n in range(5)
    )
    moves = ["1. e4", "1... e5", "2. Nf3", "2... Nc6", "3. Bb5"]
    text += f"```game\nmoves: {' '.join(moves)}\nannotations:\n"
    text += "".join(
        f"  - {{after: {move}, text: '{WORDS * 13}Mark{n}c[^{n}c]'}}\n" for n, move in enumerate(moves)
    )
    labels = [f"{n}{kind}" for n in range(5) for kind in "abc"]
    text += "```\n\n" + "".join(f"[^{label}]: Note{label} {WORDS * 2}\n" for label in labels)
    pages = made(project, {"content/chapters/one.yaml": None, "content/chapters/one.md": f"# One\n\n{text}"})
    texts = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pages.pdf)]
    for label in labels:
        (page,) = (text for text in texts if f"Mark{label}" in text)
        assert page.index(f"Note{label}") > page.rindex("Mark")
    lowest = {}
    for place in (place for name, place in pages.places.items() if name.startswith("footnote-")):
        lowest[place.page] = max(lowest.get(place.page, 0), place.y + place.height)
    foot = pages.geometry.height - pages.geometry.bottom
    assert len(lowest) > 3 and all(abs(y - foot) < 1 for y in lowest.values())


def test_a_note_longer_than_a_page_is_refused_at_its_line(project):
    opened = project(
        {
            "content/chapters/one.yaml": None,
            "content/chapters/one.md": f"# One\n\nA[^a]\n\n[^a]: {WORDS * 90}",
        }
    )
    typeset(opened.compose("v1"), None, opened.job(1, no_progress))
    assert [(each.code, each.span.line) for each in opened.report] == [("overflow", 5)]


def test_the_site_keeps_a_solutions_note_with_the_solution(project, tmp_path):
    made(project, PARTS, lambda book, job: write_site(book, job, tmp_path / "site", (), {}))
    page = (tmp_path / "site/chapter-notes.html").read_text()
    solution, after = page.partition('<details class="solution"')[2].split("</details>")
    assert "A spoiler." in solution and "A spoiler." not in after
    assert (
        "Plain &lt;b&gt; &amp; all." in after and 'href="#footnote-1"' in page and 'id="footnote-1"' in after
    )
    assert "chapter-notes.html#chapter-notes" in (tmp_path / "site/chapter-early.html").read_text()
    assert "spoiler" not in (tmp_path / "site/data/passages.js").read_text()


def test_the_ebook_nests_parts_and_passes_epubcheck(project, epubcheck, tmp_path):
    (path := tmp_path / "book.epub").write_bytes(made(project, PARTS, render_epub))
    with zipfile.ZipFile(path) as archive:
        contents = ElementTree.fromstring(archive.read("EPUB/nav.xhtml")).find(f".//{XHTML}ol")
        assert b'epub:type="footnote"' in archive.read("EPUB/leaf-0002.xhtml")
    assert [line[0].text for line in contents][:3] == ["Part I: Early", "Part II: Late", "Extra"]
    assert contents[0][1][0][0].text == "1. Notes"
    epubcheck(path)


def pictured(*sizes):
    text = "".join(f"![A flag](a.png){size}\n\n" for size in sizes)
    return {"a.png": png(), "content/chapters/one.yaml": None, "content/chapters/one.md": f"# One\n\n{text}"}


def test_a_picture_is_as_wide_as_it_asks_and_no_wider_than_the_text(project):
    pages = made(project, pictured("{width=50%}", "{ width = 1in }", "{width=30cm}", ""))
    found = (each for page in pypdfium2.PdfDocument(pages.pdf) for each in page.get_objects())
    boxes = [each.get_bounds() for each in found if isinstance(each, pypdfium2.PdfImage)]
    text = pages.geometry.type_width
    assert [right - left for left, _, right, _ in boxes] == pytest.approx([text / 2, 72, text, 30], abs=0.1)


@pytest.mark.parametrize(
    "size", ["{width=0%}", "{width=150%}", "{width=40}", "{height=4cm}", "{width=1mm;x:y}"]
)
def test_a_bad_width_is_refused(project, size):
    opened = project(pictured(size))
    assert next(find_all(opened.compose("v1"), Image)).width == 0
    assert [(each.code, each.span.line) for each in opened.report] == [("bad-size", 3)]


@pytest.mark.parametrize(
    ("orientation", "bottoms", "markers"),
    [
        ("white", "wwwwbw", ["△", "▼\u00a0▲"]),
        ("black", "bbwbbb", ["▽", "▼\u00a0▲"]),
        ("to-move", "bwwwbw", ["△", "▼\u00a0▲"]),
    ],
)
def test_the_book_has_one_orientation_which_a_diagram_can_overrule(project, orientation, bottoms, markers):
    chapter = """
        title: One
        body:
          - diagram: {after: 1. e4}
          - diagram: {after: 1. e4 e5}
          - diagram: {after: 1. e4, orientation: white}
          - game: short
          - position: gambit
        """
    game = "moves: 1. e4 {[#]} e5 2. Nf3 Nc6\nannotations: [{after: 2. Nf3, orientation: to-move}]\n"
    files = {"content/chapters/one.yaml": chapter, "games/short.yaml": game + "diagrams: marked\n"}
    # The position is cached under another orientation first.
    for each in ("black" if orientation == "white" else "white", orientation):
        book = project(files | {"content/book.yaml": f"format: 1\ntitle: T\norientation: {each}\n"}).compose(
            "v1"
        )
    boards = [board for board in find_all(book.chapters, Board) if board.id != "game-short--0"]
    assert "".join(board.orientation[0] for board in boards) == bottoms
    in_diagrams = next(group for group in key_groups(book) if group.title == "In the diagrams")
    assert [sign for sign, _ in in_diagrams.lines if isinstance(sign, str)] == markers


def test_the_key_has_only_the_markers_that_are_drawn(project):
    chapter = "title: One\nbody:\n  - diagram: {after: 1. e4, orientation: black}\n"
    (group,) = key_groups(project({"content/chapters/one.yaml": chapter}).compose("v1"))
    assert group.lines == [("▲", "Black to move")]


def test_diff_shows_a_changed_note_and_not_a_changed_number(project, viveka):
    def text(first, second):
        return f"# One\n\n{first}\n\nB[^b]\n\n[^b]: Same.\n\nC[^c]\n\n[^c]: {second}\n"

    files = {
        "content/chapters/one.yaml": None,
        "content/chapters/one.md": text("A", "Old words."),
        "content/chapters/two.md": "---\nreplaces: one\n---\n" + text("A[^a]\n\n[^a]: Added.", "New words."),
        "content/editions/v2.yaml": "formulas: V\nchapters: two\n",
    }
    told = viveka("-C", project(files).inputs.root, "diff", "v1", "v2", "--json").stdout
    assert "New words." in told and "Added." in told and "Same." not in told


@pytest.mark.parametrize(("scores", "in_columns"), [("", True), (", scores: V", False)])
def test_a_game_with_a_worked_diagram_is_set_at_full_width(project, scores, in_columns):
    game = f"moves: 1. e4 e5 2. Nf3\nannotations: [{{after: 1. e4, text: A start.{scores}}}]\n"
    files = {"content/chapters/one.yaml": "title: One\nbody: [game: short]\n", "games/short.yaml": game}
    book = project(files).compose("v1")
    arranged = runs(page_for(book.design), book.chapters[0].body)
    assert any(run.kind == "games" for run in arranged) == in_columns
