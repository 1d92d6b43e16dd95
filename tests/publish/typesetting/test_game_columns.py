"""Level columns, the widest crosstable, and the contents of a long collection."""

import random
from dataclasses import replace
from itertools import combinations

import chess
import pypdfium2
import pytest

from builder.files import no_progress
from builder.publish.pdf import typeset
from builder.publish.pdf.layout.column_breaks import Row, break_columns
from builder.publish.pdf.plan import plan_book

LINE, ROOM = 10, 450


@pytest.mark.parametrize("seed", range(6))
def test_every_row_is_placed_once_and_the_columns_are_level(seed):
    chance, rows = random.Random(seed), []
    for _ in range(40):
        for length in (chance.randint(1, 9) for _ in range(chance.randint(1, 3))):
            rows += [Row(LINE, 0, 0.4, 2 <= n <= length - 2) if n else Row(LINE, 3, 6) for n in range(length)]
        rows.append(Row(12 * LINE, 5, 8, slips=True, passable=False))
    rows.append(Row(LINE))
    pages = break_columns(rows, [ROOM] * 40, LINE)
    order = [row for page in pages for column in page[:2] for row in column.rows]
    assert sorted(order) == list(range(len(rows)))
    assert all(
        0 <= place - row <= 9 if rows[row].slips else row - place in (0, 1) for place, row in enumerate(order)
    )
    for page in pages[:-1]:
        assert all(page.depth - 2 * LINE <= column.depth + column.stretch for column in page[:2])
        assert 0.85 * ROOM < page.depth <= ROOM and max(page.left.depth, page.right.depth) <= page.depth


def test_rows_that_do_not_fit_are_left_alone():
    assert break_columns([Row(300)] * 3, [ROOM], LINE) is None


def book_of(project, games, first="", last="", settings=""):
    body = first + "".join(f"  - game: g{number}\n" for number in range(len(games))) + last
    files = {f"games/g{number}.yaml": text for number, text in enumerate(games)}
    return project(
        files
        | {
            "content/book.yaml": f"format: 1\ntitle: Games\n{settings}",
            "content/editions/v1.yaml": "chapters: one\n",
            "content/chapters/one.yaml": f"title: Games\nbody:\n{body}",
        }
    )


def random_game(chance):
    board, words = chess.Board(), []
    for _ in range(chance.randrange(40, 90)):
        if legal := list(board.legal_moves):
            words.append(board.san_and_push(chance.choice(legal)))
            words += ["{Some words about this move.}"] * (chance.random() < 0.05)
    return f"title: A game\nmoves: |\n  {' '.join(words)}\n"


def test_the_ink_of_both_columns_ends_within_two_lines_and_text_follows_clear_of_it(project):
    chance = random.Random(3)
    games = [random_game(chance) for _ in range(5)]
    opened = book_of(project, games, last="  - text: Afterword.\n", settings="layout: worksheet\n")
    pages = pypdfium2.PdfDocument(typeset(opened.compose("v1"), None, opened.job(1, no_progress)).pdf)
    assert not opened.report.failed and len(pages) > 2
    for page in pages:
        text, middle = page.get_textpage(), page.get_width() / 2
        found = text.search("Afterword").get_next()
        floor = text.get_charbox(found[0])[3] + 2 if found else 0
        boxes = [box for n in range(text.count_rects()) if (box := text.get_rect(n))[1] > floor]
        left = min(box[1] for box in boxes if box[2] < middle)
        right = min(box[1] for box in boxes if box[0] > middle)
        assert abs(left - right) < 2 * 13.8
    assert found and text.get_text_range().rstrip().count("Afterword.") == 1


def test_a_round_robin_of_twenty_fits_seven_by_ten(project):
    names = [f"Long-surname {letter}, Given name" for letter in "ABCDEFGHIJKLMNOPQRST"]
    games = [
        f"game: {{white: '{white}', black: '{black}', result: ½-½}}\ntags: {{WhiteElo: 2700}}\n"
        for white, black in combinations(names, 2)
    ]
    opened = book_of(project, games, first="  - crosstable: {}\n")
    book = opened.compose("v1")
    table = book.chapters[0].body[0]
    alone = replace(book, chapters=(replace(book.chapters[0], body=(table,)),), players=(), games=())
    typeset(alone, None, opened.job(1, no_progress))
    # Laid out without its games, it lacks only what its results link to.
    assert {fault.code for fault in opened.report.errors} == {"missing-anchor"}
    assert (table.grid, len(table.head)) == (True, 25)
    narrow = book_of(project, games, first="  - crosstable: {}\n", settings="trim: 6x9\n")
    assert not narrow.compose("v1").chapters[0].body[0].grid
    assert "wide-crosstable" in [found.code for found in narrow.report]


@pytest.mark.parametrize(("count", "listed"), [(40, True), (41, False)])
def test_a_long_list_of_games_leaves_the_contents_for_an_index(project, count, listed):
    opened = book_of(project, [f"game: {{white: A{n}, black: B, result: 1-0}}\n" for n in range(count)])
    book = opened.compose("v1")
    parts = (
        part.html({}) for part in plan_book(book, opened.job(1, no_progress)).parts if callable(part.html)
    )
    contents = next(html for html in parts if "matter-contents" in html)
    assert ("A7 – B" in contents, "Games 1–41" in contents, bool(book.games)) == (
        listed,
        not listed,
        not listed,
    )
