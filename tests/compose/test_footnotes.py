import random

import pytest
from PIL import Image

from builder.diagnostics import Report
from builder.document import Footnote, Line, Link, Paragraph, Position, find_all, plain
from builder.project import Project

EXERCISE = "```exercises\n- after: 1. e4\n  task: Why?[^t]\n  text: So.[^s]\n```\n"


@pytest.fixture
def compose(project):
    """A Markdown chapter's text in; the book, its paragraphs with their notes, and the findings out."""

    def composed(text, files=None):
        chapter = {"content/chapters/one.yaml": None, "content/chapters/one.md": f"# One\n\n{text}\n"}
        opened = project(chapter | (files or {}))
        book = opened.compose("v1")
        paragraphs = [plain(each.children, footnotes=True) for each in find_all(book.chapters, Paragraph)]
        return book, paragraphs, [(each.code, each.span.line) for each in opened.report]

    return composed


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A[^a] b.\n\n[^a]: One\ntwo.", ["A [One two.] b."]),
        ("A[^a] b[^b]\n[^a]: One.\n[^b]: Two.\n\nC", ["A [One.] b [Two.]", "C"]),
        ("[^a]: Before.\n\nThus[^a]: b", ["Thus [Before.]: b"]),
        ("A[^a]\n\n[^a]: One.\n\n    Two.\n\nC", ["A [One. Two.]", "C"]),
        ("A[^a]\n\n[^a]: One.\n## H\nC", ["A [One.]", "C"]),
        ("A[^1]\n\n[^1]: One.\n\nB[^1]\n\n[^1]: Two.", ["A [One.]", "B [Two.]"]),
        ("- A[^a]\n\n  [^a]: One.\n- B", ["A [One.]", "B"]),
        ("> A[^a]\n>\n> [^a]: One\n> two.\n\nB", ["A [One two.]", "B"]),
        (
            "A[^a]\n\n```diagram\nafter: 1. e4\ntext: B[^b]\n```\n\n[^a]: One.\n[^b]: Two.",
            ["A [One.]", "B [Two.]"],
        ),
        ("A\\[^a] and [^b](https://example.org)", ["A[^a] and ^b"]),
    ],
)
def test_a_note_goes_to_its_mark(compose, text, expected):
    assert compose(text)[1:] == (expected, [])


@pytest.mark.parametrize(
    ("text", "expected", "findings"),
    [
        ("A\nb[^a]", ["A b[^a]"], [("missing-footnote", 4)]),
        ("A\n\n[^a]: Kept.", ["A", "[^a]: Kept."], [("unused-footnote", 5)]),
        ("A[^a]\n\n[^a]: One.\n\n[^a]: Two.", ["A [One.]"], [("unused-footnote", 7)]),
        ("A[^a]\n\n[^a]: One[^a]", ["A [One[^a]]"], [("missing-footnote", 5)]),
        ("A[^a]\n\n[^a]: One\n  `Nf6`", ["A [One Nf6]"], [("illegal-move", 6)]),
    ],
)
def test_what_is_wrong_is_told_at_its_line(compose, text, expected, findings):
    assert compose(text)[1:] == (expected, findings)


def test_a_notes_moves_go_on_from_its_mark_and_leave_the_text_alone(compose):
    book, _, findings = compose("`1. e4 e5`[^a] `2. Nf3`\n\n`1. d4`\n\n[^a]: Or `1... c5 2. c3`.")
    _, note, after, _ = find_all(book.chapters, Line)
    assert findings == []
    assert "4P3" in note.plies[0].fen and "4p3" in after.plies[0].fen


def test_a_mark_is_taken_out_of_a_link(compose):
    book, _, _ = compose("[a[^a]](https://example.org)\n\n[^a]: One.")
    assert [type(each) for each in book.chapters[0].body[0].children] == [Link, Footnote]


@pytest.mark.parametrize(
    ("solutions", "numbers"), [("overleaf", [1, 2, 4, 3, 5, 6]), ("back", [1, 2, 1, 3, 2, 4])]
)
def test_notes_are_numbered_in_the_order_of_print(compose, solutions, numbers):
    both = EXERCISE.replace("So.[^s]\n", "So.[^s]\n- after: 1. d4\n  task: And?[^t]\n  text: Thus.[^s]\n")
    text = f"A[^a]\n\n{both}\nB[^a]\n\n[^a]: a\n[^t]: t\n[^s]: s"
    book, _, findings = compose(text, {"content/book.yaml": f"format: 1\ntitle: T\nsolutions: {solutions}\n"})
    notes = list(find_all(book.chapters, Footnote))
    assert ([note.number for note in notes], findings) == (numbers, [])
    assert len({note.anchor for note in notes}) == 6


def test_a_positions_file_has_its_own_notes(project):
    text = "after: 1. e4\ntext: |\n  Good.[^a]\n\n  [^a]: Since `1... e5` is met.\n"
    for _ in ("cold", "cached"):
        opened = project({"positions/gambit.yaml": text})
        (paragraph,) = next(find_all(opened.compose("v1"), Position)).text
        assert plain(paragraph.children, footnotes=True) == "Good. [Since 1...e5 is met.]"
        assert (paragraph.children[1].number, list(opened.report)) == (1, [])


def test_titles_and_the_books_own_prose_have_none(project):
    opened = project(
        {
            "content/book.yaml": "format: 1\ntitle: T\ncolophon: Set[^a]\n",
            "content/chapters/one.yaml": "title: One[^a]\n",
        }
    )
    opened.compose("v1")
    assert sorted(each.code for each in opened.report) == ["marked-title", "missing-footnote"]


def test_no_word_is_lost_without_a_finding(compose):
    chance = random.Random(20)
    marks = ["[^a]", "[^b]", "\n[^a]: ", "\n\n[^b]: ", "\n\n", "\n", "\n    ", "\n- ", "\n> ", "*", " "]
    for _ in range(60):
        _, paragraphs, findings = compose("".join(f"w{n}x{chance.choice(marks)}" for n in range(8)))
        assert findings or all(f"w{n}x" in " ".join(paragraphs) for n in range(8))


def test_an_imported_manuscripts_notes_go_to_the_chapters_of_their_marks(tmp_path, viveka):
    Image.new("RGB", (4, 4)).save(tmp_path / "a.png")
    (tmp_path / "book.md").write_text(
        "# One\n\nAfter 1. e4 e5[^1] comes 2. Nf3.\n\n# Two\n\nOr 1. d4.[^2]\n\n"
        '![A square](a.png){width="2.5in" height="2.5in"}\n\n'
        "[^1]: Or 1... c5 2. c3.\n\n    More.\n\n[^2]: Then 1... d5.\n[^3]: Spare.\n"
    )
    viveka("init", tmp_path / "book", "--from", tmp_path / "book.md")
    opened = Project.open(tmp_path / "book", Report())
    one, two = opened.compose("v1").chapters
    assert plain(one.body[0].children, footnotes=True) == "After 1.e4 e5 [Or 1...c5 2.c3. More.] comes 2.Nf3."
    assert plain(two.body[0].children, footnotes=True) == "Or 1.d4. [Then 1...d5.]"
    assert (two.body[1].width, two.body[1].unit, plain(two.body[2].children)) == (63.5, "mm", "[^3]: Spare.")
    assert [each.code for each in opened.report] == ["unused-footnote"]
