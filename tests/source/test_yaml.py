import codecs
import json
import random
from decimal import Decimal
from pathlib import Path

import jsonschema
import pytest
import yaml

from builder.diagnostics import Report
from builder.document import Position, find_all
from builder.source.yaml_reader import parse_yaml
from scripts.schemas import SCHEMAS, schema_text

ROOT = Path(__file__).parents[2]
FEN = "fen: 6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1\n"


def read(project, text):
    opened = project({"positions/gambit.yaml": text})
    books = opened.compose_all()
    return next(find_all(tuple(books), Position), None), list(opened.report)


@pytest.mark.parametrize(
    "text", ["no", "1:30", "1.10", "00010", "1972-07-11", "1972-00-00", "null", "~", "0x1F"]
)
def test_a_scalar_stays_the_text_that_was_typed(project, text):
    position, found = read(project, f"{FEN}title: {text}\n")
    assert (position.title, found) == (text, [])


@pytest.mark.parametrize(
    ("line", "code", "column", "hint"),
    [
        ("title: Puzzle #3", "yaml-comment", 15, 'title: "Puzzle #3"'),
        ("title: !? interesting", "yaml-tag", 8, 'title: "!? interesting"'),
        ("title: ! good", "yaml-tag", 8, 'title: "! good"'),
        ("title: !! brilliant", "yaml-syntax", None, 'title: "!! brilliant"'),
        ("title: Chapter 1: Pins", "yaml-syntax", 17, 'title: "Chapter 1: Pins"'),
        ("text: {S picks Ra8}", "wrong-type", 7, 'text: "{S picks Ra8}"'),
        ("text: {S picks Ra8} at once", "yaml-syntax", None, 'text: "{S picks Ra8} at once"'),
        ("text: `Ra8` mates", "yaml-syntax", 7, 'text: "`Ra8` mates"'),
        ("text: [Mate]{Ra8 mates}", "yaml-syntax", None, 'text: "[Mate]{Ra8 mates}"'),
        ("text: *Mate* follows", "yaml-syntax", None, 'text: "*Mate* follows"'),
        ("title: &c rooks", "yaml-alias", 8, 'title: "&c rooks"'),
        ("\ttitle: Mate", "yaml-indent", 1, "ordinary spaces"),
        ("\u00a0\u00a0title: Mate", "yaml-indent", 1, "ordinary spaces"),
        ("title:\u00a0Mate", "yaml-indent", 7, "after the colon"),
        ("fen: 8/8/8/8/8/8/8/8 w", "repeated-key", 1, "line 1"),
        ("titel: Mate", "unknown-key", 1, "did you mean 'title'"),
        ("Title: Mate", "unknown-key", 1, "did you mean 'title'"),
        ("game: {white: Tal, Mikhail}", "unknown-key", 20, "comma"),
        ("orientation: blck", "bad-choice", 14, "did you mean 'black'"),
        ("title: a\x07b", "control-character", 9, "delete it"),
        ("arrows: a1a8, a9a1", "bad-arrow", 15, "e2e4"),
        ("candidates: Ra8, Rb8", "illegal-move", 18, "Ra2"),
        ("candidates: Ra8 h3", "bad-move", 13, "commas"),
        ("solution: Ra8 Kh7", "illegal-move", 15, "the game is over"),
        ("title: Why `Rb8` wins", "marked-title", 12, "prints as typed"),
    ],
)
def test_what_yaml_would_misread_is_one_located_finding(project, line, code, column, hint):
    _, (found,) = read(project, f"{FEN}{line}\n")
    assert (found.code, found.span.file, found.span.line) == (code, "positions/gambit.yaml", 2)
    assert found.span.source_line == line
    assert column in (None, found.span.column)
    assert hint in found.hint


@pytest.mark.parametrize("style", ["|\n  ", ">\n  ", ""])
def test_a_blank_line_parts_paragraphs_in_any_style(project, style):
    position, found = read(project, f"{FEN}text: {style}One\n  line.\n\n  Two.\n")
    assert (len(position.text), found) == (2, [])


def test_a_heading_that_yaml_takes_for_a_comment(project):
    _, (found,) = read(project, f"{FEN}text: |\n  One.\n\n## Two\ntitle: T\n")
    assert (found.code, found.span.source_line) == ("yaml-comment", "## Two")


def test_an_ordinary_comment_is_no_warning(project):
    assert read(project, f"# a heading\n{FEN}title: Mate   # the short one\n")[1] == []


def test_a_misspelt_required_key_is_one_error(project):
    assert [found.code for found in read(project, FEN.replace("fen", "fne"))[1]] == ["unknown-key"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]\n", "yaml-alias"),
        ("text: " + "[" * 100 + "]" * 100, "too-deep"),
        ("", "empty-file"),
        (f"```yaml\n{FEN}```\n", "yaml-syntax"),
        ("just words\n", "wrong-type"),
        (f"{FEN}---\n{FEN}", "yaml-syntax"),
        (b"\x89PNG\x00\x81", "encoding"),
    ],
)
def test_a_file_that_is_not_a_position_is_refused(project, text, code):
    assert [found.code for found in read(project, text)[1]] == [code]


@pytest.mark.parametrize(
    "candidates", ["Ra8, h3", "[Ra8, h3]", "\n  - Ra8#\n  - h3", "Ra8;h3", "1. Ra8, 1.h3,"]
)
def test_candidates_in_any_list_form(project, candidates):
    position, found = read(project, f"{FEN}candidates: {candidates}\n")
    assert ({row.subject.san for row in position.tables[0].rows}, found) == ({"Ra8#", "h3"}, [])


@pytest.mark.parametrize(("typed", "weight"), [("0,75", "0.75"), ("−5", "-5"), ("–5", "-5"), ("+.5", "0.5")])
def test_weights_as_people_type_them(project, typed, weight):
    opened = project({"content/formulas/V.yaml": f"terms:\n  M:\n    term: material\n    weight: {typed}\n"})
    assert opened.formulas()["V"].summands[0].weight == Decimal(weight)


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ("M: {term: material, weight: 0,75}", "unknown-key"),
        ("M: {term: material, weight: '1,000'}", "bad-number"),
        ("M: {term: material, weight: .nan}", "bad-number"),
        ("M: {term: materiel}", "unknown-term"),
        ("M: {term: material}\n  U: {term: at_stake}", "mixed-terms"),
        ("total: {term: material}", "bad-name"),
    ],
)
def test_a_broken_formula_is_one_error(project, terms, code):
    opened = project({"content/formulas/V.yaml": f"terms:\n  {terms}\n"})
    opened.compose_all()
    assert [(found.code, found.span.file) for found in opened.report] == [(code, "content/formulas/V.yaml")]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("cp1252"),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("ü", "u\u0308").encode(),
    ],
)
def test_any_encoding_or_line_end_gives_the_same_book(project, save):
    text = f"{FEN}title: Müller’s mate\ntext: |\n  One.\n\n  `Ra8`\n"
    position, found = read(project, save(text))
    assert position == read(project, text)[0]
    assert position.title == "Müller’s mate"
    assert {each.severity for each in found} <= {"notice"}


@pytest.mark.parametrize(
    "style", ["|\n  é x\n  y @", ">-\n  é x\n  y @", "é x\n  y @", '"é \\"x\\"\n  y @"', "'é ''x\n  y @'"]
)
def test_a_place_inside_any_style_of_scalar(style):
    text = parse_yaml(f"ключ: {style}\n", "a.yaml", Report())["ключ"]
    span = text.span_at(text.index("@"))
    assert span.source_line[span.column - 1] == "@"


def test_one_run_lists_the_errors_of_every_file(project):
    opened = project(
        {
            "content/book.yaml": "format: 1\ntitle: T\ntrim: huge\n",
            "positions/gambit.yaml": f"{FEN}titel: x\ntext: Both `Rb8` and {{V picks h3}}.\n",
            "positions/unused.yaml": "fen: nonsense w\n",
            "content/chapters/one.yaml": "title: One\nbody:\n  - position: gambit\n  - position: gambti\n",
        }
    )
    opened.compose_all()
    codes = ["bad-trim", "unknown-id", "unknown-key", "illegal-move", "false-claim", "bad-fen"]
    assert [found.code for found in opened.report] == codes


def test_a_newer_format_is_refused(project):
    opened = project({"content/book.yaml": "format: 2\ntitle: T\nnovelty: 1\n"})
    opened.compose_all()
    assert [found.code for found in opened.report] == ["newer-format"]


def test_a_link_out_of_the_project_is_not_read(project, tmp_path):
    (tmp_path / "secret.yaml").write_text(FEN)
    (project().root / "positions/linked.yaml").symlink_to(tmp_path / "secret.yaml")
    opened = project()
    opened.compose_all()
    assert [found.code for found in opened.report] == ["outside-project"]


def test_mangled_sources_never_raise(project):
    starter = ROOT / "templates/starter"
    files = {str(path.relative_to(starter)): path.read_text() for path in starter.rglob("*.yaml")}
    dice, failures = random.Random(1), 0
    project(files)
    for _ in range(250):
        name = dice.choice(sorted(files))
        text = files[name]
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(text))
            text = (
                text[:at]
                + dice.choice([*"`{}[]:,#*!-|\n \\'\".0Q", "", ": x\n"])
                + text[at + dice.choice([0, 1, 9]) :]
            )
        opened = project({name: text})
        opened.compose_all()
        assert all(found.span and found.hint for found in opened.report), text
        failures += opened.report.failed
        project({name: files[name]})
    assert 50 < failures < 250


@pytest.mark.parametrize("kind", SCHEMAS)
def test_the_shipped_schemas_are_current(kind):
    assert (ROOT / f"templates/schemas/{kind}.json").read_text() == schema_text(kind), (
        "run scripts/schemas.py"
    )


@pytest.mark.parametrize(
    ("kind", "files"),
    [
        ("book", "content/book.yaml"),
        ("edition", "content/editions/*.yaml"),
        ("formula", "content/formulas/*.yaml"),
        ("chapter", "content/chapters/*.yaml"),
        ("position", "positions/[a-c]*.yaml"),
    ],
)
def test_the_schemas_take_real_files_and_refuse_a_misspelt_key(kind, files):
    validator = jsonschema.Draft202012Validator(json.loads(schema_text(kind)))
    documents = [
        yaml.safe_load(p.read_text()) for root in (ROOT, ROOT / "templates/starter") for p in root.glob(files)
    ]
    for document in documents:
        validator.validate(document)
    assert not validator.is_valid(documents[0] | {"titel": "x"})


def test_the_hint_for_text_among_keys_in_braces_quotes_only_the_text(project):
    _, (error,) = read(project, FEN + "editions:\n  v1: {text: It scores, {S.alpha} pawns.}\n")
    assert error.hint.endswith('v1: {text: "It scores, {S.alpha} pawns."}')
