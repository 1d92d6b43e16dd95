"""Drills, and the reader's record."""

import csv
import json

from tests.publish.site.test_calculator import square

KEY = "viveka:specimen:v3:drills"


def answer(page, quadrant, uci):
    page.click(f"button[value={quadrant}]")
    page.select_option("#move", uci)
    page.click("#step [type=submit]")


def rows(page, where):
    return [" ".join(text.split()) for text in page.locator(f"{where} tbody tr").all_inner_texts()]


def current(page):
    return page.url.partition("#")[2]


def download(page, button):
    with page.expect_download() as offered:
        page.click(button)
    return offered.value.path().read_text("utf-8-sig")


def test_a_move_is_set_beside_the_method_and_recorded(visit):
    page = visit("drills.html#scotch", 390, has_touch=True)
    assert "Tension" not in page.inner_text("main") and page.locator(".live .arrow").count() == 0
    for name in ("b7", "g8", "f6"):
        page.tap(square(name))
    assert rows(page, "#step") == [
        "You ♘f6 0.80",
        "S, with a strong shortlist d6 0.40",
        "S, with no shortlist ♕f6 ♗d6 1.30",
        "The engine exd4 0.00",
    ]
    assert page.inner_text("#step .verdict") == (
        "You looked in Q1. Φ points to Q2, Q1, and the engine’s move lands in Q3."
    )

    page.goto(page.url.replace("scotch", "gambit"))
    answer(page, "Q2", "e2e3")
    assert page.inner_text("#step h2") == "Close to the best"
    page.goto(page.url.replace("gambit", "promotion"))
    answer(page, "Q1", "a1a2")
    assert "kept out of your figures" in page.inner_text("#step")
    page.goto(page.url.replace("promotion", "scotch"))
    answer(page, "Q3", "e5d4")

    page.reload()
    assert rows(page, "#record")[:2] == ["You 0.45 50%", "S, with a strong shortlist 0.21 50%"]
    assert "Positions tried: 3 of 5. Missed and still to solve: 1." in page.inner_text("#record")
    table = list(csv.DictReader(download(page, "#csv").splitlines()))
    assert [(row["position"], row["move"], row["loss"], row["S_strong_move"]) for row in table] == [
        ("scotch", "Nf6", "80", "d6"),
        ("gambit", "e3", "10", "e4 Nf3"),
        ("promotion", "Ka2", "900", "a8=Q"),
        ("scotch", "exd4", "0", "d6"),
    ]
    record = json.loads(download(page, "#json"))
    assert (record["format"], record["attempts"][0]["quadrants"][0]["terms"]) == (1, {"U": 1, "N": 15})

    page.once("dialog", lambda dialog: dialog.dismiss())
    page.click("#forget")
    assert rows(page, "#record")
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#forget")
    assert not rows(page, "#record")


def test_a_missed_position_comes_back_before_the_new_ones_run_out(visit):
    moves = {"gambit": "h2h4", "scotch": "e5d4", "promotion": "a7a8q", "back-rank": "a1a8", "fork": "d5c7"}
    page, order = visit("drills.html"), []
    for _ in range(6):
        order.append(current(page))
        answer(page, "Q1", moves[current(page)])
        page.keyboard.press("Enter")
    assert order == ["gambit", "scotch", "promotion", "back-rank", "gambit", "fork"]


def test_drills_go_on_when_storage_is_refused_or_damaged(visit):
    refuse = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no'); }})"
    page = visit("drills.html#gambit", before=refuse)
    answer(page, "Q2", "g1f3")
    assert "will not store the record" in page.inner_text("#record")
    assert len(json.loads(download(page, "#json"))["attempts"]) == 1

    page = visit("drills.html#gambit", before=f"localStorage.setItem('{KEY}', '[cut sho')")
    answer(page, "Q2", "g1f3")
    assert rows(page, "#record")[0] == "You 0.00 100%"
    assert page.evaluate(f"localStorage.getItem('{KEY}:unreadable')") == "[cut sho"


def test_an_edition_without_quadrants_asks_only_for_the_move(visit, output):
    page = visit(f"{(output / 'v1/html/drills.html').as_uri()}#fork")
    page.drag_and_drop(square("d5"), square("c7"))
    assert page.inner_text("#step h2") == "As good as the engine’s move"
    assert rows(page, "#step")[1] == "V, with a strong shortlist ♘xc7+ 0.00"
