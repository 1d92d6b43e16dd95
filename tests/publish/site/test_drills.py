"""Drills, and the reader's record."""

import csv
import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.publish.site import specimen
from tests.publish.site.test_calculator import square
from tests.publish.site.test_reading import in_view, leave_and_return, words

KEY = "viveka:specimen:v3:drills"
RELEASED = Path(__file__).parents[2] / "data/drills-format-1.json"
BEST = {"gambit": "g1f3", "scotch": "e5d4", "promotion": "a7a8q", "back-rank": "a1a8", "fork": "d5c7"}


def answer(page, quadrant, uci):
    page.click(f"button[value={quadrant}]")
    page.select_option("#move", uci)
    page.click("#step [type=submit]")


def rows(page, where):
    return [" ".join(text.split()) for text in page.locator(f"{where} tbody tr").all_inner_texts()]


def current(page):
    page.wait_for_selector("#skip")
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
    page.wait_for_selector("#next")
    assert rows(page, "#record")[:2] == ["You 0.45 50%", "S, with a strong shortlist 0.21 50%"]
    assert "Positions tried: 3 of 5. Missed and still to solve: 2." in page.inner_text("#record")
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
    moves = BEST | {"gambit": "h2h4"}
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


@pytest.mark.parametrize("cached", [False, True])
def test_a_verdict_stays_in_view_and_outlasts_back(phone, served, cached):
    page = phone(f"{served}v3/html/drills.html#scotch")
    page.check("#naming")
    assert page.get_attribute("[data-square]", "data-square") == "h1"
    for name in ["b7", "g8", "f6", "d7", "d6", "h7", "h6", "h7", "h6"]:
        page.tap(square(name))
    assert in_view(page, ".playable", "#step h2", "#step table", "#next")
    verdict = rows(page, "#step")
    assert verdict[3] == "S, among your candidates d6 0.40"
    leave_and_return(page, cached)
    page.wait_for_selector("#next")
    assert rows(page, "#step") == verdict
    assert "Missed and still to solve: 1." in words(page, "#record")


def test_misses_return_after_growing_intervals_and_a_skip_goes_on(visit):
    page = visit("drills.html#gambit")
    answer(page, "Q1", "h2h4")
    due_after = """() => {
        const [waiting] = DrillRecord.returning();
        const after = days => waiting.time + days * 864e5 + 4e6;
        const day = [...Array(30).keys()].find(days => DrillRecord.returning(after(days))[0].due);
        const time = new Date(after(day)).toISOString();
        DrillRecord.add({ ...waiting.attempt, loss: 0, time });
        return day;
    }"""
    assert [page.evaluate(due_after) for _ in range(5)] == [0, 1, 3, 7, 21]
    assert page.evaluate("DrillRecord.returning()") == []

    page.evaluate("""() => {
        const [first] = DrillRecord.attempts();
        DrillRecord.add({ ...first, time: "2020-01-01T00:00:00Z" });
    }""")
    page.click("#next")
    order = []
    for _ in range(5):
        order.append(current(page))
        page.click("#skip")
    assert sorted(order) == sorted(BEST)


def test_a_record_of_the_first_release_loads_beside_this_one(visit, tmp_path):
    page = visit("drills.html#fork")
    page.fill("#rating", "1650")
    answer(page, "Q1", "d5c7")
    text, file = RELEASED.read_text(), tmp_path / "record.json"
    for content, expected in [
        (text[:-40], "not a whole record"),
        (text.replace('"v3"', '"v1"'), "belongs to specimen, edition v1"),
        ("\ufeff" + text, "record: 3."),
        (text, "record: 0."),
    ]:
        file.write_text(content)
        page.set_input_files("#record-file", file)
        page.wait_for_selector(f"#loaded:has-text('{expected}')")
    attempts = json.loads(download(page, "#json"))["attempts"]
    assert sorted(each.get("rating", 0) for each in attempts) == [0, 0, 0, 1650]
    assert page.locator(".loss-chart > svg polyline").count() == 3


def test_the_pool_gives_everyone_the_same_daily_set_and_a_choice_of_phase(visit, tmp_path):
    data = {"content/data/engine.npz": (specimen.CONTENT / "data/engine.npz").read_bytes()}
    site = specimen.built(tmp_path, data, ["v3"]) / "v3/html"
    assert max(path.stat().st_size for path in (site / "data/pool").iterdir()) < 40_000
    sets = []
    for zone in ("Europe/Berlin", "America/Lima"):
        page = visit(site / "drills.html", timezone_id=zone)
        page.clock.set_fixed_time(datetime(2027, 3, 1, 15, tzinfo=UTC) + timedelta(hours=len(sets)))
        sets.append(page.evaluate("Pool.daily(Pool.today()).then(set => set.map(({ id }) => id))"))
    assert sets[0] == sets[1] and len(set(sets[0])) == 10
    page.click("#daily")
    for name in sets[0]:
        page.wait_for_function("id => location.hash === `#${id}`", arg=name)
        page.evaluate("""() => {
            const [byId, list] = [Page.byId, () => Page.byId("move")];
            document.querySelector("[value=Q1]").click();
            list().selectedIndex = 1;
            list().form.requestSubmit();
            byId("next").click();
        }""")
    page.wait_for_selector("#step h2:has-text('Today’s set is done')")
    assert "Positions tried: 10 of 3005." in words(page, "#record")
    page.select_option("#choice", "endgame")
    page.wait_for_function("location.hash.startsWith('#endgame/')")
    days = "Promise.all([...Array(200).keys()].map(n => Pool.daily(new Date(n * 864e5).toISOString())))"
    assert page.evaluate(f"{days}.then(sets => new Set(sets.flat().map(({{ id }}) => id)).size)") > 1950
