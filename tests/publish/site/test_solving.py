"""Exercises solved on their boards, and games read and rehearsed, on a phone."""

import chess
import pytest

from tests.publish.site import specimen
from tests.publish.site.test_reading import in_view, on_board, placement, press, told, words

TWO_MATES = "6k1/5ppp/8/8/8/8/5PPP/RR4K1 w - - 0 1"
FILES = {
    "content/editions/v1.yaml": None,
    "content/editions/v3.yaml": "formulas: Phi, S\nchapters: practice\n",
    "content/chapters/method.yaml": None,
    "content/chapters/practice.yaml": """
        title: Practice
        body:
          - exercises: [fool, fork, mates, method, promotion]
          - game: repertoire
          - game: ending
        """,
    "positions/fool.yaml": """
        after: 1. f3 e5 2. g4
        solution: 2... Qh4# (2... Qg5? {Too slow. The queen is one square short.})
        text: It is over at once. After `2... d5` White defends. Not `2... h5` but `2... Qh4#`.
        """,
    "positions/mates.yaml": f"fen: {TWO_MATES}\nlast_move: h8g8\nsolution: Ra8#\n",
    "positions/method.yaml": f"""
        fen: {specimen.SCOTCH}
        candidates: exd4, d6
        ask: loose, quadrant, scores, choice
        """,
    "games/repertoire.yaml": """
        game: {white: Repertoire, black: Sicilian}
        moves: |
          1. e4 c5 {[%cal Gg1f3][%csl Rd4] The Sicilian.} (1... e5 2. Nf3 {[#]} Nc6 (2... d6 3. d4) 3. Bb5)
          2. Nf3 (2. Qh5? {Too early.}) (2. c3 {Also playable.} d5 3. exd5) 2... d6 3. d4 *
        """,
    "games/ending.yaml": f"fen: {specimen.FORK}\ntitle: An ending\nmoves: 15. Nxc7+ Kd7 16. Nxa8 *\n",
}


@pytest.fixture(scope="module")
def chapter(tmp_path_factory):
    return specimen.built(tmp_path_factory.mktemp("puzzles"), FILES) / "v3/html/chapter-practice.html"


def play(page, where, *moves):
    for move in moves:
        page.wait_for_selector(f"{where} .movable[data-square={move[:2]}]")
        for name in (move[:2], move[2:]):
            page.tap(f"{where} [data-square={name}]")


def said(page, where):
    return words(page, f"{where} .feedback")


def test_a_puzzle_is_solved_from_the_solvers_side(phone, chapter):
    page, fool, fork = phone(chapter), "#exercise-fool", "#exercise-fork"
    corners = page.locator(f"{fool} [data-square]")
    assert corners.first.get_attribute("data-square") == "h1"
    assert page.locator(f":is({fool}, #exercise-mates) .live .moved").count() == 4
    play(page, fool, "d7d5")
    assert said(page, fool) == "2...d5 is wrong. After 2...d5 White defends."
    assert in_view(page, f"{fool} .playable", f"{fool} .feedback")
    play(page, fool, "d8g5")
    assert said(page, fool) == "2...♕g5 is wrong. 2...♕g5? Too slow. The queen is one square short."
    play(page, fool, "h7h5")
    assert said(page, fool) == "2...h5 is wrong. Try again.", "a comment must not give the answer away"
    page.tap(f"{fool} [data-action=hint]")
    assert said(page, fool) == "Move the piece on d8."
    play(page, fool, "d8h4")
    assert said(page, fool) == "Solved, with help. 2...♕h4#"

    page.tap(f"{fool} [data-action=next_exercise]")
    play(page, fork, "d5c7")
    page.wait_for_selector(f"{fork} .movable")
    page.reload()
    assert on_board(page, fork) == placement(specimen.FORK, "Nxc7+ Kd7")
    page.focus(f"{fork} [data-square=c7]")
    press(page, "Enter", "ArrowUp", "ArrowLeft", "ArrowLeft", "Enter")
    assert said(page, fork) == "Solved. 16.♘xa8"

    play(page, "#exercise-mates", "b1b8")
    assert said(page, "#exercise-mates") == "Solved. 1.♖b8#"
    play(page, "#exercise-promotion", "a7a8")
    page.tap(".promotion button >> nth=0")
    assert said(page, "#exercise-promotion") == "Solved. 60.a8=♕"
    page.goto(chapter.with_name("index.html").as_uri())
    page.goto(chapter.as_uri())
    assert words(page, ".solved-count") == "Solved: 4 of 5"
    assert [page.locator(f".tick.{kind}").count() for kind in ("alone", "helped")] == [3, 1]


def test_an_exercise_on_the_method_takes_squares_a_quadrant_scores_and_a_move(phone, chapter):
    page, method = phone(chapter), "#exercise-method"
    page.tap(f"{method} [data-square=e4]")
    page.tap(f"{method} [data-action=check]")
    assert said(page, method).endswith("Still to find: 1. Marked wrongly: 1.")
    for target in ("[data-square=e4]", "[data-square=e5]", "[data-action=check]", "[value=Q3]"):
        page.tap(f"{method} {target}")
    assert said(page, method) == "Q3 is wrong. Try again."
    page.tap(f"{method} [data-square=g7]")
    for typed, expected in ((("0,25", ""), "Count again: 3...exd4."), (("0.25", "0"), "Right. Your move.")):
        for place, text in enumerate(typed):
            page.fill(f"{method} input >> nth={place}", text)
        page.tap(f"{method} [data-action=check]")
        assert said(page, method).endswith(expected)
    play(page, method, "e5d4")
    assert said(page, method) == "3...exd4 is wrong. Try again."
    play(page, method, "d7d6")
    assert said(page, method) == "Solved, with help."


def test_a_game_shows_its_arrows_and_keeps_to_a_line(phone, chapter):
    page, game = phone(chapter), "#game-repertoire"
    page.tap(f"{game} .main [data-uci=c7c5]")
    assert page.locator(".alive .arrow.green[data-move=g1f3], .alive .mark.red[data-at=d4]").count() == 2
    page.tap(f"{game} figcaption [data-uci=c7c5]")
    press(page, "ArrowRight")
    assert on_board(page) == placement(chess.STARTING_FEN, "e4 c5 Nf3")
    page.tap(f"{game} figcaption [data-uci=g1f3]")
    for _ in range(3):
        page.tap(f"{game} [data-action=forward]")
        assert in_view(page, ".alive .plate", "[aria-current=step]")
    assert on_board(page) == placement(chess.STARTING_FEN, "e4 e5 Nf3 Nc6 Bb5")
    page.reload()
    assert told(page) == "3.♗b5"
    assert page.locator("#game-ending [data-fen^='r3k2r/ppp2ppp/8/3N4']:not(.ply)").count() == 1


def test_a_repertoire_is_rehearsed_line_by_line_from_either_side(phone, chapter):
    page, game = phone(chapter), "#game-repertoire"
    page.tap(f"{game} [data-rehearse=w]")
    play(page, game, "e2e4", "d1h5")
    assert said(page, game) == "2.♕h5 is not the book’s move. Too early."
    assert not page.is_visible(f"{game} .moves")
    play(page, game, "c2c3")
    assert said(page, game).endswith("The book’s main move is another. Also playable.")
    page.reload()
    play(page, game, "g1f3", "d2d4")
    assert said(page, game).startswith("End of the line. It will come back.")
    for moves in (("g1f3", "f1b5"), ("d2d4",), ("e2e4", "g1f3", "d2d4")):
        page.tap(f"{game} [data-action=next_line]")
        play(page, game, *moves)
    assert said(page, game).startswith("You have played every line.")
    assert words(page, f"{game} .solved-count").endswith("3 of 3")

    page.tap(f"{game} [data-action=stop]")
    page.tap(f"{game} [data-rehearse=b]")
    play(page, game, "c7c5", "d7d6")
    page.tap(f"{game} [data-action=next_line]")
    play(page, game, "d7d5")
    page.wait_for_selector(f"{game} [data-action=again]")
    assert on_board(page, f"{game} .quiz") == placement(chess.STARTING_FEN, "e4 c5 c3 d5 exd5")


def test_a_merged_repertoire_is_rehearsed_through_each_of_its_headings(phone, collection):
    page, game = phone(collection / "chapter-lines.html"), ".rehearsing"
    page.tap("[data-rehearse=b] >> nth=0")
    # 3...Nc6 is dubious, and is the repertoire all the same.
    play(page, game, "e7e5", "g8f6", "b8c6")
    page.wait_for_selector(f"{game} .movable")
    assert words(page, ".played") == "1.e4 e5 2.♘f3 ♘f6 3.♘xe5 ♘c6 4.♘xc6"
    assert "dxc6" not in words(page, game), "a comment must not give the answer away"
    play(page, game, "d7c6")
    page.wait_for_selector(f"{game} .movable")
    assert said(page, game).endswith("5...♘g4 is played for you, since the book disapproves of it.")
    assert words(page, ".comments") == "4.♘xc6 Now dxc6 frees the bishop."
    assert in_view(page, f"{game} .playable", f"{game} .feedback", f"{game} [data-action=stop]")
    play(page, game, "d8h4")

    page.tap("[data-action=next_line]")
    page.wait_for_selector(f"{game} .movable")
    assert said(page, game) == "Your move. This line takes another of the book’s choices, 4...bxc6."
    play(page, game, "d8e7")

    # 3.Bc4 Bc5 4.d3 ends by transposing, and still wants an answer.
    for moves in (("f8c5", "d7d6"), ("g8f6", "f8c5", "d7d6")):
        page.tap("[data-action=next_line]")
        play(page, game, *moves)
    page.wait_for_selector("[data-action=again]")
    assert words(page, f"{game} .solved-count").endswith("4 of 4")
