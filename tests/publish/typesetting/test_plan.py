"""What goes into which part. No page is laid out here."""

import re
from dataclasses import replace

import pytest

from builder import document as d
from builder.diagnostics import Report
from builder.inputs import Inputs
from builder.publish.job import Job
from builder.publish.pdf.part import QrCode
from builder.publish.pdf.plan import plan_book
from builder.publish.pdf.plan.geometry import page_for
from tests.publish.typesetting import specimen as s

TRIMS = [(5, 8), (6, 9), (7, 10), (8.27, 11.69), (8.5, 11), (12, 17)]


@pytest.fixture
def plan(tmp_path):
    return lambda *chapters, **settings: plan_book(
        s.book(*chapters, **settings), Job(Inputs(tmp_path), Report())
    )


def html(part):
    return part.html({}) if callable(part.html) else part.html


def anchors(part, prefix):
    return re.findall(f'id="{prefix}-([^"]+)"', html(part))


@pytest.mark.parametrize("trim", TRIMS)
def test_every_trim_leaves_room_for_a_printer(plan, trim):
    geometry = page_for(d.Design(trim)).geometry
    assert min(geometry.bottom, geometry.inner, geometry.outer) >= 36
    assert geometry.inner + geometry.outer - 72 >= 36
    stylesheet = plan(trim=trim).stylesheet
    assert min(map(float, re.findall(r"border[\w-]*: ([\d.]+)pt", stylesheet))) >= 0.75
    assert not re.search("opacity|gradient|rgba", stylesheet)


def test_a_book_has_its_matter_in_order(plan):
    index = (d.IndexEntry("Tal", ("position-1",)),)
    chapters = s.chapter(0, *s.text(9), kind="front"), s.chapter(1, s.position(1), s.exercises(2, 1))
    parts = plan(
        *chapters, solutions="back", bibliography=s.text(9), colophon=s.text(9), players=index, themes=index
    ).parts
    assert [name for part in parts for name in anchors(part, "(?:matter|chapter)")] == [
        "contents", "key", "0", "1", "solutions", "bibliography", "players", "themes", "colophon",
    ]  # fmt: skip
    assert [part.folios for part in parts[:7]] == ["roman"] * 6 + ["arabic"]


@pytest.mark.parametrize(("layout", "before"), [("book", 4), ("booklet", 2), ("worksheet", 0)])
def test_lighter_layouts_drop_front_matter_and_blank_pages(plan, layout, before):
    parts = plan(s.chapter(1, *s.text(9)), s.chapter(2, *s.text(9)), layout=layout).parts
    assert len(parts) == before + 2
    assert parts[-1].start == ("recto" if layout == "book" else "page")


def test_worked_positions_have_a_page_each_and_plain_ones_share(plan):
    body = s.position(1, "", 20), s.position(2, "", 20), s.position(3), s.position(4)
    parts = plan(s.chapter(1, *body), layout="worksheet").parts
    assert [anchors(part, "position") for part in parts] == [["1", "2"], ["3"], ["4"]]
    assert [part.fit for part in parts[1:]] == [1, 1]


@pytest.mark.parametrize("words", [5, 900])
def test_a_heading_goes_with_the_position_under_it(plan, words):
    heading = d.Heading(2, (d.Text("Examples"),))
    parts = plan(s.chapter(1, *s.text(words), heading, s.position(1, "v1")), layout="worksheet").parts
    assert [anchors(part, "position") for part in parts if "Examples" in html(part)] == [["1"]]


@pytest.mark.parametrize(
    ("count", "pages"), [(1, [1]), (6, [6]), (7, [4, 3]), (14, [6, 4, 4]), (17, [6, 6, 5])]
)
@pytest.mark.parametrize("trim", TRIMS[1:5])
def test_exercises_come_six_to_a_page_and_give_nothing_away(plan, trim, count, pages):
    parts = plan(s.chapter(1, *s.text(400), s.exercises(1, count, "")), trim=trim, layout="worksheet").parts
    sheets = [part for part in parts if anchors(part, "exercise")]
    assert [len(anchors(part, "exercise")) for part in sheets] == pages
    assert not any("Tal" in html(part) or "capture" in html(part) for part in sheets)
    assert parts[-1].start == "spread"
    assert len(anchors(parts[-1], "position")) == count


@pytest.mark.parametrize(
    ("letters", "pages"),
    [([95] * 6, [6]), ([30] * 5 + [140], [6]), ([140] * 6, [3, 3]), ([140] * 5, [3, 2])],
)
def test_long_tasks_share_a_page_or_divide_evenly(plan, letters, pages):
    block = s.exercises(1, len(letters), "")
    items = (replace(each, task=(d.Text("x" * n),)) for each, n in zip(block.items, letters, strict=True))
    parts = plan(s.chapter(1, *s.text(400), replace(block, items=tuple(items))), trim=(7, 10)).parts
    assert [len(found) for part in parts if (found := anchors(part, "exercise"))] == pages


@pytest.mark.parametrize(("after", "start"), [(0, "spread"), (1, "page")])
def test_solutions_at_the_back_skip_a_page_only_to_hide_from_exercises(plan, after, start):
    chapters = [s.chapter(1, s.exercises(1, 4, "")), *[s.chapter(2, *s.text(100))] * after]
    parts = plan(*chapters, solutions="back").parts
    assert [part.start for part in parts if anchors(part, "position")] == [start]


def test_an_index_names_each_page_once_and_in_order(plan):
    parts = plan(s.chapter(1), players=(d.IndexEntry("Tal", ("a", "b", "c", "d")),)).parts
    index = parts[-1].html({"a": "100", "b": "9", "c": "100", "d": "xii"})
    assert re.findall(r'href="#(\w)">(\w+)', index) == [("d", "xii"), ("b", "9"), ("a", "100")]


def test_editing_one_position_changes_one_part(plan):
    positions = [s.position(number) for number in range(1, 9)]
    before = plan(s.chapter(1, *positions))
    positions[4] = s.position(5, words=150)
    after = plan(s.chapter(1, *positions))
    assert before.stylesheet == after.stylesheet
    pairs = zip(before.parts, after.parts, strict=True)
    assert sum((html(a), a.settings) != (html(b), b.settings) for a, b in pairs) == 1


def test_a_qr_code_stands_by_a_position_and_not_by_a_question(plan):
    chapter = s.chapter(1, s.position(1), s.exercises(2, 1))
    parts = plan(chapter, qr_codes=True, site="https://example.org/book").parts
    codes = [figure for part in parts for figure in part.figures.values() if isinstance(figure, QrCode)]
    assert codes == [QrCode("https://example.org/book/v3/html/p/p1.html")]


def test_emoji_are_left_out_with_a_warning(tmp_path):
    report = Report()
    chapter = replace(s.chapter(1), title="❤\ufe0f Traps 🔥▶")
    (part,) = plan_book(s.book(chapter, layout="worksheet"), Job(Inputs(tmp_path), report)).parts
    assert "❤ Traps ▶" in part.html
    assert part.heads[1] == "❤ Traps ▶"
    assert [(found.severity, found.code, found.span) for found in report] == [
        ("warning", "emoji-left-out", chapter.span)
    ]


def test_a_projects_css_comes_last(plan, tmp_path):
    (tmp_path / "templates/print").mkdir(parents=True)
    (tmp_path / "templates/print/custom.css").write_text("h2 > em { font-family: {{ stack.label }} }")
    assert plan().stylesheet.splitlines()[-1].startswith('h2 > em { font-family: "Viveka Sans", ')


def test_solutions_with_long_notes_flow_instead_of_standing_in_fixed_columns(plan):
    def columns(words):
        block = s.exercises(1, 6)
        notes = (d.Note("V", "V", s.text(words)),) * 3
        items = (
            replace(e, solution=replace(e.solution, tables=(), text=(), notes=notes)) for e in block.items
        )
        parts = plan(
            s.chapter(1, replace(block, items=tuple(items))), solutions="back", layout="booklet"
        ).parts
        return html(parts[-1]).count("divided-column")

    assert (columns(1), columns(60)) == (2, 0)
