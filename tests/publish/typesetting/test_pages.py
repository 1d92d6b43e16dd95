"""The fullest pages, really laid out."""

import re
from dataclasses import replace
from itertools import pairwise

import pypdfium2
import pytest
from PIL import ImageOps

from builder import document as d
from builder.diagnostics import Report
from builder.inputs import Inputs
from builder.publish.job import Job
from builder.publish.pdf import typeset
from tests.publish.typesetting import specimen as s

QUADRANTS = tuple(d.QuadrantLabel(f"Q{number}", "6.85", number < 3) for number in range(1, 5))


def finished(root, *chapters, **settings):
    report = Report()
    pages = typeset(s.book(*chapters, **settings), None, Job(Inputs(root), report), screen=False)
    assert [str(found) for found in report] == []
    return pages


def fullest(number, edition):
    position = s.position(number, edition, words=150, notes=50, moves=5)
    quadrants = QUADRANTS if edition == "v3" else ()
    return replace(position, board=replace(position.board, quadrants=quadrants))


@pytest.mark.parametrize(
    ("trim", "font"),
    [((6, 9), "garamond"), ((7, 10), "literata"), ((8.27, 11.69), "sans"), ((8.5, 11), "garamond")],
)
def test_the_fullest_position_of_each_kind_takes_one_page(tmp_path, trim, font):
    body = fullest(1, "v1"), fullest(2, "v2"), fullest(3, "v3"), s.exercises(4, 6, "")
    pages = finished(
        tmp_path, s.chapter(1, *s.text(300), *body), trim=trim, text_font=font, layout="worksheet"
    )
    anchors = ["position-1", "position-2", "position-3", "exercise-4", "exercise-9"]
    assert [pages.places[anchor].page for anchor in anchors] == [1, 2, 3, 4, 4]
    boards = [pages.places[f"board-x{number}"] for number in (4, 6, 8)]
    assert all(upper.y + upper.height < lower.y for upper, lower in pairwise(boards))


def test_a_long_annotation_runs_on_from_its_own_page(tmp_path):
    body = *s.text(300), s.position(1, "v1", words=550), s.position(2, "v1")
    places = finished(tmp_path, s.chapter(1, *body), layout="worksheet").places
    assert [places[anchor].page for anchor in ("position-1", "board-1", "position-2")] == [1, 1, 3]


def test_everything_fits_the_smallest_trim(tmp_path):
    body = *s.teaching(), s.game(1, 2), s.position(1, "v3"), s.position(2, ""), s.exercises(3, 2)
    title = "A very long title, of the kind that an online study gives to each of its many chapters"
    index = (d.IndexEntry("Vachier-Lagrave, Maxime", ("position-1", "game-1")),)
    pages = finished(
        tmp_path, replace(s.chapter(1, *body), title=title), s.chapter(2, *s.text(250), kind="card"),
        trim=(5, 8), title=title, subtitle=title, author="An Author", players=index, colophon=s.text(40),
        draft=True,
    )  # fmt: skip
    assert pages.folios[pages.places["chapter-1"].page] == "1"


def test_a_board_too_deep_for_the_foot_of_a_page_takes_its_text_along(tmp_path):
    # The text would fit in each case; the board, or only its caption, would not.
    caption = (d.Text("A caption"),)
    for words in (400, 440):
        diagram = d.Diagram(s.board("small"), s.SPAN, caption, s.text(10))
        body = d.Heading(2, caption), *s.text(words), diagram, *s.text(150)
        assert finished(tmp_path, s.chapter(1, *body), layout="worksheet").places["board-small"].page == 1


def test_positions_without_words_stand_two_abreast(tmp_path):
    bare = [replace(s.position(number, ""), text=()) for number in range(3)]
    places = finished(tmp_path, s.chapter(1, *bare), layout="worksheet").places
    left, right, below = (places[f"board-{number}"] for number in range(3))
    assert left.y == right.y and left.x + left.width < right.x
    assert below.x == left.x and below.y > left.y + left.height


def test_six_exercises_with_tasks_lose_nothing_on_a_small_page(tmp_path):
    block = s.exercises(1, 6, "")
    task = (d.Text("Find the strongest capture."),)
    block = replace(block, items=tuple(replace(each, task=task) for each in block.items))
    places = finished(tmp_path, s.chapter(1, *s.text(300), block), trim=(6, 9), layout="worksheet").places
    assert places["exercise-1"].page == places["exercise-6"].page


def test_a_numbered_list_keeps_its_numbers(tmp_path):
    item = (d.Paragraph((d.Text("item"),)),)
    lists = [d.Listing((item, item), start) for start in (12, 1, 0, 1972)]
    pdf = finished(tmp_path, s.chapter(1, *lists), layout="worksheet").pdf
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert re.findall(r"(\d+)\.", text) == ["12", "13", "1", "2", "0", "1", "1972", "1973"]


def asking(number, edition, words):
    position = s.position(number, edition, words, notes=20, moves=3)
    question = d.Question(replace(s.board(f"q{number}"), arrows=()), (d.Text("What would you play?"),))
    return replace(position, question=question)


@pytest.mark.parametrize("trim", [(5, 8), (6, 9), (7, 10)])
def test_a_question_comes_before_its_answer_at_any_length(tmp_path, trim):
    lengths = {1: ("v3", 70), 2: ("v3", 240), 3: ("v3", 420), 4: ("v2", 110), 5: ("v1", 110)}
    body = [asking(number, *each) for number, each in lengths.items()]
    pages = finished(tmp_path, s.chapter(1, *s.text(330), *body), trim=trim, layout="worksheet")
    for number in lengths:
        clean, marked = (pages.places[f"board-{name}{number}"] for name in ("q", ""))
        assert clean.page == pages.places[f"position-{number}"].page
        assert (marked.page, marked.y) > (clean.page, clean.y + clean.height)
    if trim == (7, 10):
        assert [pages.places[f"position-{number}"].page for number in lengths] == [1, 2, 4, 6, 7]
        for page in list(pypdfium2.PdfDocument(pages.pdf))[1:]:
            foot = ImageOps.invert(page.render(grayscale=True).to_pil()).getbbox()[3]
            assert foot > pages.geometry.top + 0.8 * pages.geometry.type_height
