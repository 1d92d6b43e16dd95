import random

import pytest

from builder.document import Diagram, Exercise, Game, Heading, Image, Line, Link, Position, find_all, plain

MATE = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"
CHAPTER = f"""---
subtitle: A start
---
# Mates

<!-- to do -->
Open with `1. e4`.

```diagram
fen: {MATE}
caption: Weak
```

Here `Rd8#` wins.

## More

```position
gambit
```

```game fools
[White "A"]
[Black "B"]

1. f3 e5 2. g4 Qh4# 0-1
```

```exercises
- fen: {MATE}
  solution: Rd8#
```

See [the game](#fools).
"""
MANUSCRIPT = f"""---
author: A. Writer
---
# My Book

A preface {{in braces}}.

## The *opening*

1\\. e4 e5 2.\xa0Nf3 is usual, and **2...Nc6** defends e5. But 3. Bxf7 is no move.

### Traps

[Event "Club"]
[White "A"]
[Black "B"]

1. f3 e5 2. g4 Qh4# 0-1

Endings
-------

[FEN "{MATE}"]

White plays Rd8#. In `{MATE.replace(" w ", " b ")}` Black has 1...h6.

![](board.svg)
"""


def opened(project, text):
    return project({"content/chapters/one.yaml": None, "content/chapters/one.md": text})


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_chapter_with_its_blocks_in_place(project, line_end):
    made = opened(project, CHAPTER.replace("\n", line_end).encode())
    (chapter,) = made.compose("v1").chapters
    assert (list(made.report), chapter.title, chapter.subtitle) == ([], "Mates", "A start")
    assert [each.id for each in find_all(chapter, (Position, Game))] == ["gambit", "fools", "one-exercise-1"]
    assert (plain(chapter.body[0].children), len(list(find_all(chapter, Exercise)))) == ("Open with 1.e4.", 1)


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "column"),
    [
        ("`Rd8#` wins", "`Rd9#` wins", "bad-move", 14, 7),
        ("caption: Weak", "captoin: Weak", "unknown-key", 11, 1),
        ("Qh4#", "Qh5#", "illegal-move", 26, 16),
        ("solution: Rd8#", "solution: Re8#", "illegal-move", 31, 13),
        ("```position", "```positon", "unknown-key", 18, 1),
        ("subtitle", "subtitel", "unknown-key", 2, 1),
        ("game fools", "game ../x", "bad-link", 34, 16),
        ("Rd8#\n```\n", "Rd8#\n", "unclosed-mark", 29, 1),
    ],
)
def test_errors_have_their_place(project, old, new, code, line, column):
    made = opened(project, CHAPTER.replace(old, new))
    made.compose_all()
    error = made.report.errors[0]
    assert (error.code, error.span.line, error.span.column) == (code, line, column)
    assert error.span.source_line == CHAPTER.replace(old, new).split("\n")[line - 1]


def test_notes_beside_the_chapters_are_not_read(project):
    made = project({"content/chapters/README.md": "```\n{"})
    assert (len(made.compose_all()), made.report.errors) == (1, [])


def test_a_markdown_book_freezes_and_thaws(project, viveka, tmp_path):
    root = opened(project, CHAPTER).root
    assert (result := viveka("-C", root, "freeze", "v1")).exit_code == 0, result.stderr
    assert viveka("-C", root, "thaw", "v1", tmp_path / "thawed").exit_code == 0
    assert (tmp_path / "thawed/content/chapters/one.md").read_text(encoding="utf-8") == CHAPTER


def test_a_manuscript_becomes_chapters(imported, tmp_path):
    (tmp_path / "board.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    made = imported(MANUSCRIPT, name="m.md")
    book = made.book
    assert (book.title, book.author) == ("My Book", "A. Writer")
    assert [(each.title, each.kind) for each in book.chapters] == [
        ("My Book", "front"),
        ("The opening", "chapter"),
        ("Endings", "chapter"),
    ]
    assert plain(book.chapters[0].body[0].children) == "A preface {in braces}."
    marked = [plain([line]) for line in find_all(book, Line) if line.plies[0].span]
    assert marked == ["1.e4 e5 2.Nf3", "2...Nc6", "Rd8#", "1...h6"]
    counts = [
        len(list(find_all(book.chapters[n], kind)))
        for n, kind in ((1, Game), (1, Heading), (2, Diagram), (2, Image))
    ]
    assert counts == [1, 1, 2, 1]
    assert "m.md:10:60: warning[unmarked-move]: '3. Bxf7'" in made.said
    assert [each.code for each in made.found] == ["unmarked-move"]


@pytest.mark.parametrize(
    ("headings", "expected"),
    [
        ("# Part One: A|## B|### x|# Part II – C|## D", "part A|1 B|part C|2 D"),
        ("# Book|## Teil 1. A|## B|## Teil 2. C|## D", "part A|1 B|part C|2 D"),
        ("# Preface|# Chapter 1: A|# Chapter Two B", "- Preface|1 A|2 B"),
        ("# Chapter 1|# Chapter 2", "- Chapter 1|- Chapter 2"),
        ("# Part 1: A|# Part 2: B", "1 Part 1: A|2 Part 2: B"),
        ("# Part 3: A|# B|# Chapter 7: C", "1 Part 3: A|2 B|3 Chapter 7: C"),
        ("# Part of the plan|# B", "1 Part of the plan|2 B"),
        ("#\xa0A|#\tB", "1 A|2 B"),
    ],
)
def test_parts_and_numbered_chapters_of_a_manuscript(imported, headings, expected):
    book = imported(headings.replace("|", "\n\n"), name="m.md").book
    marks = [("part" if each.kind == "part" else each.number or "-", each.title) for each in book.chapters]
    assert "|".join(f"{mark} {title}" for mark, title in marks) == expected


def test_a_no_break_space_after_the_hashes_still_makes_a_heading(project):
    (chapter,) = opened(project, "#\xa0Mates\n\n##\xa0More\n").compose("v1").chapters
    assert (chapter.title, [type(each) for each in chapter.body]) == ("Mates", [Heading])


def test_a_manuscripts_references_lead_to_its_chapters(imported, viveka, tmp_path):
    text = (
        "# Chapter 1: Start\n\n[a](#chapter-2-the-end) [b](#last) {Chapter the-end}\n"
        "{page nowhere} <u>c</u>\n\n"
        "# Chapter 2: The end {#last}\n"
    )
    made = imported(text, name="m.md")
    assert [link.target for link in find_all(made.book.chapters[0], Link)] == ["#chapter-the-end"] * 3
    assert (made.said.count("warning[bad-link]"), made.said.count("warning[html-as-text]")) == (1, 1)
    (other := tmp_path / "other.md").write_text("# A\n\n[a](#the-end)\n\n# The end\n\nNew.\n")
    assert "change them to 'the-end-2'" in viveka("-C", made.root, "import", other).stderr


@pytest.mark.parametrize(
    ("typed", "width", "caption"),
    [
        ('![A](<my board.svg> "Start"){ width=4cm }', 40, "Start"),
        ("![A](my%20board.svg) {width=2in}", 50.8, ""),
        ("![A](my board.svg){#one height=1in width=2in}", 50.8, ""),
        ('<img src="my%20board.svg" alt="A" width="192">', 50.8, ""),
        (
            '<figure>\n<img src="./my board.svg" style="width:2in;height:1in" alt="A" />\n'
            "<figcaption><p>Start &amp; end</p></figcaption>\n</figure>",
            50.8,
            "Start & end",
        ),
        ("![A](my%20board.svg){width=wide}", 0, ""),
    ],
)
def test_a_manuscripts_picture_keeps_its_width_and_caption(imported, tmp_path, typed, width, caption):
    (tmp_path / "my board.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    made = imported(f"# T\n\n{typed}\n", name="m.md")
    (picture,) = made.book.chapters[0].body
    assert (picture.width, plain(picture.caption), "warning[" in made.said) == (width, caption, not width)


def test_any_manuscript_gives_a_book_without_errors(imported):
    parts = [
        *MANUSCRIPT.split("\n"),
        "```",
        "`",
        "{",
        "| a | b |",
        "---",
        "[x](y.md)",
        "\\",
        "# ",
        "",
        "",
        "> 1. d4",
        "## Part I",
        "## Chapter 1",
        "{page endings}",
        "[x](#endings)",
        '<img src="a" width=">',
    ]
    for seed in range(15):
        chance = random.Random(seed)
        lines = [chance.choice(["\n", "\n\n", " "]) + line for line in chance.choices(parts, k=30)]
        assert imported("Words." + "".join(lines), name=f"{seed}.md").book.chapters


def test_a_width_may_follow_a_space_and_a_path_from_the_chapter_is_explained(project):
    made = opened(project, "# T\n\n![A](content/a.svg) {width=30%}\n\n![B](../a.svg)\n")
    (made.root / "content/a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    assert [each.width for each in find_all(made.compose("v1"), Image)] == [30]
    assert ["path from the project's folder" in each.hint for each in made.report] == [True]


def test_a_word_file_gets_the_command_that_converts_it(imported):
    assert "pandoc " in imported("PK", name="my book.docx", status=1).said.partition("hint:")[2]


def test_check_opens_pictures_and_prose_links_its_addresses(project, viveka):
    made = opened(project, "# T\n\nSee www.example.org/a-b.\n\n![A board](content/a.png)\n")
    (made.root / "content/a.png").write_text("no picture")
    assert "one.md:5:12: error[bad-image]" in viveka("-C", made.root, "check").stderr
    assert [link.target for link in find_all(made.compose("v1"), Link)] == ["https://www.example.org/a-b"]
