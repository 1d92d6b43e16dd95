"""The chapters in a browser."""

from dataclasses import replace
from io import BytesIO

import chess
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageChops

from builder.files import no_progress
from builder.publish.site import write_site
from tests.publish.site import specimen

PAGES = ("index", "chapter-method", "chapter-practice", "key", "players", "search", "calculator", "drills")


UNEXPLAINED = """[...document.querySelectorAll('.score-table :is(td, th)')].flatMap(cell => {
    cell.click();
    const words = document.querySelector('.alive .telling').textContent;
    const defines = cell.matches('td') && words.includes(Book.terms[cell.dataset.term]?.description || '{');
    return !words.trim() || defines || /undefined|NaN|false|[{}]/.test(words) ? [words] : [];
})"""
CLEAR = """all => all.every(selector => {
    const element = document.querySelector(selector), box = element.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return box.top >= -1 && box.bottom <= innerHeight + 1 && element.contains(top);
})"""


def in_view(page, *selectors):
    """Whether each is wholly on the screen, with nothing lying over its middle."""
    return page.evaluate(CLEAR, selectors)


def leave_and_return(page, cached):
    """Go Back, and make sure that the browser's page cache was used, or was not."""
    page.evaluate("window.stayed = new BroadcastChannel('test'); stayed.onmessage = () => {}")
    page.evaluate("location = 'key.html'")
    page.wait_for_url("**/key.html")
    if not cached:
        # A message to a cached page turns it out of the cache.
        page.evaluate("new BroadcastChannel('test').postMessage('')")
        page.wait_for_timeout(300)
    page.evaluate("history.back()")
    page.wait_for_function("!location.pathname.endsWith('key.html') && document.readyState === 'complete'")
    assert page.evaluate("Boolean(window.stayed)") == cached


def placement(fen, moves=""):
    board = chess.Board(fen)
    for san in moves.split():
        board.push_san(san)
    return board.board_fen()


def on_board(page, where=":is(.alive, .calculator, .drills)"):
    """The men that are drawn on the live board."""
    men = page.eval_on_selector_all(
        f"{where} .live use[data-at]", "men => men.map(m => [m.dataset.at, m.href.baseVal])"
    )
    board = chess.BaseBoard.empty()
    for square, (_, side, kind) in men:
        board.set_piece_at(
            chess.parse_square(square), chess.Piece.from_symbol(kind if side == "w" else kind.lower())
        )
    return board.board_fen()


def drawn(page, selector, attribute):
    return page.eval_on_selector_all(f".live {selector}", f"all => all.map(each => each.dataset.{attribute})")


def words(page, selector):
    return " ".join(page.inner_text(selector).split())


def told(page):
    return words(page, ".alive .telling")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def in_use(page, name):
    """Bring out what a page shows only when it is used."""
    if name == "chapter-method":
        page.click("#position-scotch td[data-term=at_stake]")
    elif name == "chapter-practice":
        page.click("#exercise-fork summary")
        page.click("#exercise-fork .ply")
    elif name == "search":
        page.fill("#query", "pawn")
    elif name == "calculator":
        page.click("#tuning > summary")
        page.fill("[data-weight='S.C'] [type=number]", "0")
        page.wait_for_selector(".changes li")
        page.click("#arrange")
    elif name == "drills":
        page.click("button[value=Q1]")
        page.select_option("#move", "g1f3")
        page.click("#step [type=submit]")
    elif name == "index":
        page.click(".editions summary")


def violations(page, name, width):
    assert page.evaluate("document.documentElement.scrollWidth") == width, name
    # Without preload axe fetches no stylesheets, which a page on disk may not do.
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    return {(name, rule["id"]): [node["html"] for node in rule["nodes"]][:3] for rule in found}


@pytest.mark.parametrize(("width", "scheme", "source"), [(390, "dark", "disk"), (1280, "light", "server")])
def test_every_page_fits_the_screen_and_passes_axe(visit, output, served, width, scheme, source):
    site = f"{served if source == 'server' else output.as_uri() + '/'}v3/html"
    page, faults = visit("key.html", width, color_scheme=scheme), {}
    for name in PAGES:
        page.goto(f"{site}/{name}.html")
        in_use(page, name)
        faults |= violations(page, name, width)
    assert faults == {}


@pytest.mark.parametrize(("width", "scheme"), [(375, "light"), (1280, "dark")])
def test_parts_footnotes_crosstables_and_repertoires_pass_axe(visit, collection, width, scheme):
    page, faults = visit(collection / "index.html", width, color_scheme=scheme), {}
    shown = {
        "index": ".contents",
        "chapter-part": ".contents",
        "chapter-club": ".footnotes",
        "chapter-lines": ".variation-head",
    }
    for name, selector in shown.items():
        page.goto((collection / f"{name}.html").as_uri())
        assert page.locator(selector).first.is_visible(), name
        faults |= violations(page, name, width)
    page.click("[data-rehearse=b] >> nth=0")
    page.wait_for_selector(".rehearsing .movable")
    faults |= violations(page, "rehearsal", width)
    assert faults == {}
    page.goto((collection / "chapter-club.html").as_uri())
    assert page.locator("table.grid a").count() == 12
    assert page.text_content(".in-chapter li").split() == ["1", "Ann", "–", "Ben"]


def test_it_reads_without_javascript(visit):
    page = visit("p/back-rank.html", 390, java_script_enabled=False)
    page.wait_for_url("**/chapter-practice.html#exercise-back-rank")
    exercise = page.locator("#exercise-back-rank")
    assert words(page, "#exercise-back-rank") == "1 White to move Finish the game. Solution"
    assert exercise.locator("img:visible").count() == 1
    assert "corridor" not in exercise.locator("img:visible").get_attribute("alt")
    exercise.locator("summary").click()
    assert "The telltale corridor" in exercise.inner_text() and "♖a8#" in exercise.inner_text()
    assert exercise.locator(".answer .plate img").is_visible()
    assert page.locator("button:visible").count() == 0


def test_a_lasting_link_lands_on_its_position(visit):
    page = visit("p/scotch.html", 390)
    page.wait_for_url("**/chapter-method.html#position-scotch")
    page.wait_for_function(
        "Math.abs(document.getElementById('position-scotch').getBoundingClientRect().top) < 40"
    )
    page.click(".turn-page [rel=next]")
    page.wait_for_url("**/chapter-practice.html")
    page.click(".editions summary")
    page.click("text=First edition")
    page.wait_for_url("**/v1/html/chapter-practice.html")


def test_a_line_is_replayed_by_click_and_key(visit):
    page = visit("chapter-method.html", 390)
    page.click("#position-gambit .ply >> nth=0")
    assert on_board(page) == placement(specimen.GAMBIT, "Qa4+")
    press(page, *["ArrowRight"] * 5)
    assert on_board(page) == placement(specimen.GAMBIT, "Qa4+ Nc6 Nf3 Bg4")
    press(page, "ArrowLeft", "ArrowLeft")
    assert (on_board(page), told(page)) == (placement(specimen.GAMBIT, "Qa4+ Nc6"), "3...♘c6")
    press(page, *["ArrowLeft"] * 3)
    assert on_board(page) == placement(specimen.GAMBIT)
    press(page, "ArrowRight")
    assert on_board(page) == placement(specimen.GAMBIT, "Qa4+")
    assert 0 <= page.locator(".live").bounding_box()["y"] < 500
    press(page, "Escape")
    assert page.locator(".live").count() == 0

    page.click("#position-gambit .ply[data-uci=e7e5]")
    assert on_board(page) == placement(specimen.GAMBIT, "-- e5")
    assert told(page) == "3...e5"
    page.click("#position-passing .line .ply")
    assert on_board(page) == placement(specimen.PASSING, "exd6")
    page.click("#position-promotion .line .ply")
    assert on_board(page) == placement(specimen.PROMOTION, "a8=B")
    page.click("main > p .ply >> nth=1")
    press(page, "ArrowRight")
    assert page.is_visible(".dock") and on_board(page) == placement(chess.STARTING_FEN, "e4 e5 Nf3")


def test_a_game_steps_past_its_variations_to_the_end(visit):
    page = visit("chapter-practice.html")
    page.click(".game [data-action=forward]")
    press(page, *["ArrowRight"] * 6)
    assert on_board(page) == placement(chess.STARTING_FEN, "e4 e5 Nf3 d6 d4 Bg4 dxe5")
    press(page, "ArrowLeft")
    assert told(page) == "3...♗g4?!"
    page.click(".game .variation .ply")
    press(page, "ArrowLeft")
    assert told(page) == "3.d4"
    press(page, *["ArrowRight"] * 30)
    assert on_board(page) == "1n1Rkb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2K5"
    page.click(".game .score-table [data-uci=b5d7]")
    assert told(page) == "13.♗xd7+" and page.locator(".game > .alive").count() == 1

    press(page, "Escape")
    page.click("#exercise-back-rank .solving [data-action=flip]")
    press(page, "ArrowRight")
    assert page.locator(".alive").count() == 0, "a closed solution must not be played"


def test_a_term_explains_itself_on_the_board(visit):
    page = visit("chapter-method.html")
    page.click("#position-scotch [data-quadrant=Q2] [data-term=at_stake]")
    assert (drawn(page, ".mark", "at"), drawn(page, ".arrow", "move")) == (["e5"], ["d4e5"])
    assert told(page) == "Q2 · At stake: U = 1 Would lose an exchange: e5 (1)."
    press(page, "ArrowRight", "ArrowRight")
    assert told(page) == "Q2 Φ = 1 + 1.5·ln(1 + 15) = 5.16"

    page.focus("#position-scotch [data-formula=S] [tabindex='0']")
    press(page, "ArrowDown", "ArrowDown")
    assert on_board(page) == placement(specimen.SCOTCH, "Nf6")
    press(page, "ArrowRight", "ArrowRight")
    assert drawn(page, ".arrow", "move") == ["d4e5"]
    assert told(page) == "3...♘f6 · Material: M = −1 It takes 0, and the opponent then wins 1 on e5: dxe5."

    page.click("#position-passing tr:has([data-uci=f1a6]) [data-term=material]")
    assert told(page).endswith("It takes 1, and the opponent then wins 3 on a6: bxa6.")
    page.click("#position-gambit tr:has([data-uci=d1a4]) [data-term=material]")
    assert told(page).endswith("♕xd4. The count ignores pins and checks.")
    page.click("#position-scotch .pick .loss")
    assert told(page) == "3...d6 · Loss: 0.40 It is 0.40 pawns behind the engine’s move (exd4)."
    assert page.evaluate(UNEXPLAINED) == []
    # The first capture is legal, but it wins a pawn only because a pinned knight is counted behind it.
    pinned = "4k3/8/2n5/1Bp5/8/2P5/3P4/4K3 w - - 0 1"
    explained = "fen => Explain.term(new Terms.Survey(fen).play('d2d4'), 'M', 'material', '').text"
    assert page.evaluate(explained, pinned).endswith("pins and checks.")


def test_search_ignores_case_accents_and_figurines(visit):
    page = visit("search.html#RETI%20euwe")
    assert page.locator("#results a").all_inner_texts() == ["Position 2: Tension in the centre"]
    assert page.locator("#results mark").all_inner_texts() == ["Réti", "Euwe"]
    opera, scotch = ["Game 1: A night at the opera"], ["Position 2: Tension in the centre"]
    found = {"o-o-o": opera, "Morphy, Paul": opera, '"attacked twice"': scotch, "tens": scotch, "ten": scotch}
    for query, titles in (
        found | {key: [] for key in ["(.*", "corridor", '"twice attacked"', "0-0", "era"]}
    ).items():
        page.fill("#query", query)
        assert page.locator("#results a").all_inner_texts() == titles, query
    page.evaluate("location.hash = 'Position 3'")
    page.wait_for_selector("#results li:first-child a:has-text('Position 3: In passing')")
    page.fill("#query", "Qa4+")
    page.click("#results a")
    page.wait_for_url("**/chapter-method.html#position-gambit")


def test_the_readers_choice_of_dark_is_kept(visit):
    page = visit("index.html")
    paper = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(paper)
    page.click(".lamp")
    page.goto(page.url.replace("index", "key"))
    assert (light, page.evaluate(paper)) == ("rgb(252, 250, 245)", "rgb(27, 25, 23)")


def test_an_authors_text_stays_text_in_any_language(visit, tmp_path):
    odd = "</script><img src=x onerror=alert(1)> & {{7}} <b>"
    files = {
        "content/book.yaml": f"format: 1\ntitle: '{odd}'\nslug: odd\nlanguage: de\nnotation: de\n",
        "positions/gambit.yaml": f"title: '{odd}'\nfen: {specimen.GAMBIT}\ntext: Try `Qa4+ Nc6`.\n",
    }
    site = (specimen.built(tmp_path, files, ["v3"]) / "v3/html").as_uri()
    page = visit(f"{site}/search.html#try%20sc6")
    assert page.inner_text("#results a") == f"Stellung 1: {odd}"
    assert page.title() == f"Suche · {odd}"
    page.goto(f"{site}/drills.html#gambit")
    in_use(page, "drills")
    assert page.inner_text("#step .details") == odd
    assert page.inner_text("#step [data-row=you] button") == "Sf3"


def test_a_compact_site_looks_and_plays_the_same(visit, tmp_path):
    project = specimen.write(tmp_path)
    job = replace(project.job(1, no_progress), compact=True)
    write_site(project.compose("v3"), job, tmp_path / "html", [], {})
    plates = []
    for page in (visit("chapter-method.html"), visit(tmp_path / "html/chapter-method.html")):
        plate = page.locator("#position-scotch .plate")
        plate.scroll_into_view_if_needed()
        page.evaluate(
            "Promise.all([...document.querySelectorAll('#position-scotch img')].map(i => i.decode()))"
        )
        plates.append(Image.open(BytesIO(plate.screenshot())).convert("L").resize((80, 80)))
        in_use(page, "chapter-method")
        assert page.locator("#position-scotch .live").is_visible()
    assert page.locator("#position-scotch .plate img").count() == 0
    assert ImageChops.difference(*plates).getextrema()[1] < 50
    assert Axe().run(page, options={"preload": False}).response["violations"] == []


def test_on_a_phone_the_board_never_covers_what_was_tapped(phone):
    page = phone("chapter-method.html")
    for target, height in (
        ("#position-gambit .ply", 60),
        ("#position-scotch td.total", 200),
        ("main > p .ply", 600),
    ):
        page.eval_on_selector(target, f"it => scrollBy(0, it.getBoundingClientRect().top - {height})")
        page.tap(target)
        assert in_view(page, ".alive .plate", ".alive .telling", "[aria-current=step]"), target
    assert page.eval_on_selector(".chart img", "image => image.naturalWidth") < 375


@pytest.mark.parametrize("cached", [False, True])
def test_back_returns_to_the_open_solution_and_its_move(phone, served, cached):
    page = phone(f"{served}v3/html/chapter-practice.html")
    page.tap("#exercise-fork summary")
    page.tap("#exercise-fork .ply >> nth=1")
    leave_and_return(page, cached)
    assert told(page) == "15...♔d7"
    page.wait_for_function(CLEAR, arg=[".alive .answer .plate", "[aria-current=step]"])


def test_keys_work_on_arrival_and_another_edition_opens_at_the_same_place(visit, output):
    page = visit("chapter-method.html#position-gambit")
    press(page, "ArrowRight")
    assert told(page) == "3.♕a4+"
    page.click("#position-scotch [data-action=flip]")
    press(page, "Escape")
    assert page.locator(".alive").count() == 0
    page.click(".editions summary")
    page.click("text=First edition")
    page.wait_for_url("**/v1/html/chapter-method.html#position-scotch")
    assert words(page, ".superseded") == "This edition is superseded by: Third edition"
    page.goto(f"{(output / 'v3/html/index.html').as_uri()}#find/chapter-gone.html/position-gone")
    assert words(page, ".notice").startswith("What you were reading is not in this edition.")
    page.goto(page.url.replace("index.html", "themes.html"))
    assert page.get_attribute("a:text('Exercise 1')", "href") == "chapter-practice.html#exercise-back-rank"
    page.click(".foot a:text('All editions')")
    page.wait_for_url((output / "index.html").as_uri())
