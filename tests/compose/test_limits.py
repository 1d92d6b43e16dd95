import pytest

from builder.document import Image, find_all, plain


def chapter(project, text, files=None):
    body = "title: T\nbody:\n  - text: |\n" + "".join(f"      {line}\n" for line in text.split("\n"))
    opened = project({"content/chapters/one.yaml": body} | (files or {}))
    return opened.compose("v1"), [(found.severity, found.code, found.span.line) for found in opened.report]


def nested_list(depth):
    return "\n".join("  " * level + "- item" for level in range(depth))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (nested_list(20), 25),
        (">" * 40 + " quoted", 6),
        ("*a " * 600 + "b" + " a*" * 600, 6),
        ("**" * 600 + "b" + "**" * 600, 6),
    ],
    ids=["list", "quotation", "emphasis", "bold"],
)
def test_text_nested_too_deep_is_refused(project, text, line):
    assert chapter(project, f"First.\n\n{text}\n\nLast.")[1] == [("error", "too-deep", line)]


def test_the_deepest_list_allowed_loses_nothing(project):
    assert chapter(project, nested_list(19) + " {1 > 2}\n\n{2 > 3}")[1] == [
        ("error", "false-claim", 22),
        ("error", "false-claim", 24),
    ]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("content/chapters/one.yaml", "title: T\nbody: [text: a WORD]"),
        ("content/chapters/one.yaml", "body: []\ntitle: WORD"),
        ("content/book.yaml", "format: 1\ntitle: WORD"),
        ("positions/gambit.yaml", "after: e4\nthemes: pin, WORD"),
        ("games/g.yaml", "title: T\nmoves: 1. e4 {WORD}"),
    ],
)
def test_a_20000_letter_word_is_refused_where_it_stands(project, file, text):
    opened = project({file: text.replace("WORD", "w" * 20_000)})
    opened.compose_all()
    assert [(found.code, found.span.file, found.span.line) for found in opened.report] == [
        ("too-large", file, 2)
    ]


def test_long_text_that_can_break_or_is_never_printed_is_kept(project):
    clocks = "1. e4 {[%evp " + "20," * 3000 + "0]}"
    opened = project({"games/g.yaml": f"title: {'棋' * 3000}\nmoves: {clocks}\ntags: {{X: {'w' * 3000}}}"})
    opened.compose_all()
    assert not opened.report.failed


@pytest.mark.parametrize("line", ["location: Paris", "sight: none", "isbm: 12", "cover: {papers: 3}"])
def test_a_misspelt_key_in_the_book_gives_one_error(project, line):
    opened = project({"content/book.yaml": f"format: 1\ntitle: T\n{line}\n"})
    opened.compose_all()
    assert [(found.code, found.span.line) for found in opened.report] == [("unknown-key", 3)]


@pytest.mark.parametrize(
    ("caption", "printed", "found"),
    [
        ("A *plain* one", "A *plain* one", []),
        ("`1. e4` and {S.alpha}", "1.e4 and 1.25", []),
        (r"A \{brace\}", "A {brace}", []),
        ("So {2 > 3}", "So 2 > 3", [("error", "false-claim", 4)]),
        ("The set {a, b}", "The set {a, b}", [("warning", "unknown-phrase", 4)]),
    ],
)
def test_a_pictures_caption_is_checked(project, caption, printed, found):
    text = f'![A {{2 > 3}} picture](content/a.svg "{caption}")\n\n[A link](https://a.org "{{x}}")\n{{2 > 3}}'
    book, report = chapter(project, text, {"content/a.svg": "<svg/>"})
    assert plain(next(find_all(book, Image)).caption) == printed
    assert report == [*found, ("error", "false-claim", 7)]
