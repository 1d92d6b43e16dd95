"""The calculator, and its arithmetic against the press's own."""

import gzip
import json
import random
import re
from collections import Counter
from pathlib import Path

import chess
import pytest

from builder.diagnostics import Fault, Report
from builder.document import Position, ScoreTable, find_all
from builder.formulas import MOVE_TERMS, PositionFeatures, rank_moves, rank_quadrants
from builder.notation import read_fen
from builder.request import BuildRequest
from tests.publish.site import specimen
from tests.publish.site.test_reading import (
    UNEXPLAINED,
    leave_and_return,
    on_board,
    placement,
    press,
    told,
    words,
)

VECTORS = Path(__file__).parents[2] / "data/vectors.jsonl.gz"
# Random play from these soon castles, promotes and captures in passing.
SEEDS = (
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "4k3/1p1p1p1p/8/P1P1P1P1/1p1p1p1p/8/P1P1P1P1/4K3 w - - 0 1",
    "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
)
COUNTED = """([fens, omitted]) => JSON.stringify(fens.map(fen => {
    const survey = new Terms.Survey(fen);
    const wanted = terms => Object.keys(terms).filter(term => !omitted.includes(term));
    const counts = (subject, terms) => Object.fromEntries(wanted(terms).map(t => [t, subject.count(t)]));
    const ranked = formula => {
        const { rows, picks } = (formula.ranksQuadrants ? Ranking.quadrants : Ranking.moves)(formula, survey);
        const totals = rows.map(({ subject, total }) => [subject.uci ?? subject.name, total]);
        return [totals, picks?.map(({ uci }) => uci) ?? []];
    };
    return {
        moves: Object.fromEntries(survey.plays.map(play => [play.uci, counts(play, Terms.MOVE)])),
        quadrants: survey.quadrants.map(quadrant => counts(quadrant, Terms.QUADRANT)),
        rankings: Object.fromEntries(Book.formulas.map(formula => [formula.id, ranked(formula)])),
    };
}))"""


def boards():
    with gzip.open(VECTORS, "rt") as lines:
        yield from (chess.Board(json.loads(line)["fen"]) for line in lines)
    chance = random.Random(8)
    for seed in SEEDS * 6:
        board = chess.Board(seed)
        for _ in range(14):
            if moves := list(board.legal_moves):
                yield board.copy(stack=False)
                board.push(chance.choice(moves))


def counted(page, positions, omitted=()):
    return json.loads(page.evaluate(COUNTED, [[board.fen() for board in positions], list(omitted)]))


def compare_moves(survey, by_browser, seen):
    assert by_browser.keys() == {move.uci() for move in survey.moves}
    for move in survey.moves:
        counts = by_browser[move.uci()]
        assert counts == {term: survey.play(move).value(term) for term in counts}, (survey.board.fen(), move)
        seen.update(term for term, count in counts.items() if count)


def test_javascript_equals_python_on_every_quick_term(visit, project):
    formulas, positions, seen = project().formulas(), list(boards()), Counter()
    slow = [name for name, term in MOVE_TERMS.items() if term.slow]
    results = counted(visit("calculator.html"), positions, slow)
    for board, result in zip(positions, results, strict=True):
        survey = PositionFeatures(board)
        compare_moves(survey, result["moves"], seen)
        for move in survey.moves:
            seen.update(moves=1, castles=board.is_castling(move), passes=board.is_en_passant(move))
            seen.update(promotes=bool(move.promotion))
        for quadrant, counts in zip(survey.quadrants.values(), result["quadrants"], strict=True):
            assert counts == {term: quadrant.value(term) for term in counts}, (board.fen(), quadrant.name)
            seen.update(term for term, count in counts.items() if count)
        rows = [
            [row.name, float(round(row.total, 9))] for row in rank_quadrants(formulas["Phi"], survey).rows
        ]
        assert result["rankings"]["Phi"][0] == rows, board.fen()
        for name in "VS":
            ranking = rank_moves(formulas[name], survey)
            rows = [[row.move.uci(), float(row.total)] for row in ranking.rows]
            assert result["rankings"][name] == [rows, [move.uci() for move in ranking.picks]], board.fen()
    terms = {summand.term for name in ("V", "Phi", "S") for summand in formulas[name].summands}
    terms |= {"threat", "rescue", "trade", "mobility", "centre_pawn", "passed_push", "active_king"}
    assert seen["moves"] >= 12_000
    assert all(seen[kind] >= 10 for kind in ("castles", "passes", "promotes", *terms)), seen


def test_v2_is_worked_out_as_the_press_does(visit, tmp_path):
    files = {
        "content/formulas/V2.yaml": (specimen.CONTENT / "formulas/V2.yaml").read_bytes(),
        "content/editions/v3.yaml": "formulas: V2\nchapters: method, practice",
    }
    site = (specimen.built(tmp_path, files, ["v3"]) / "v3/html").as_uri()
    formula = specimen.write(tmp_path, files).formulas()["V2"]
    page, seen = visit(f"{site}/calculator.html"), Counter()
    assert not page.inner_text("#notices")
    assert formula.note in page.inner_text("#tables")
    # Counting these terms for every position would take minutes.
    positions = list(boards())[::15]
    for board, result in zip(positions, counted(page, positions), strict=True):
        survey = PositionFeatures(board)
        compare_moves(survey, result["moves"], seen)
        ranking = rank_moves(formula, survey, survey.moves)
        rows, picks = result["rankings"]["V2"]
        assert dict(rows) == pytest.approx({row.move.uci(): float(row.total) for row in ranking.rows})
        assert picks == [move.uci() for move in ranking.picks], board.fen()
        seen.update(row.bar for row in ranking.rows)
    assert all(seen[term] >= 100 for term in ("resolved_material", "safe_replies", "allows_check", "refuted"))
    assert seen["unsafe"] and seen["unscanned"]

    page.goto(f"{site}/chapter-method.html")
    # After 3.Bxa6 bxa6 White is two pawns down.
    for term, reason in {
        "refuted": "Safe: no bxa6 refutes it: every answer is mated or ends at least two pawns down.",
        "resolved_material": "R = −2 It takes 1. Then come bxa6, which leaves −2.",
        "trade": "E = 0 It takes 1, and the opponent wins back 3 there: not an even trade.",
    }.items():
        page.click(f"#position-passing tr:has([data-uci=f1a6]) [data-term={term}]")
        assert re.sub("[♘♖]x", "bx", told(page)).endswith(reason)
    assert page.evaluate(UNEXPLAINED) == []

    page.set_viewport_size({"width": 375, "height": 667})
    page.goto(f"{site}/calculator.html")
    total = page.locator("#tables .pick .total").first.bounding_box()
    assert total["x"] >= 0 and total["x"] + total["width"] <= 375

    page.goto(f"{site}/drills.html#gambit")
    page.drag_and_drop(square("g1"), square("f3"))
    gambit = PositionFeatures(chess.Board(specimen.GAMBIT))
    (pick,) = rank_moves(formula, gambit).picks
    assert chess.square_name(pick.to_square) in words(page, "#step [data-row=none]")
    assert formula.note in page.inner_text("#step")


def test_a_fen_is_read_as_the_press_reads_it(visit):
    texts = [
        f"  {specimen.GAMBIT}\u00a0",
        "https://lichess.org/analysis/standard/" + specimen.SCOTCH.replace(" ", "_") + "?color=black",
        "https://www.chess.com/analysis?fen=" + specimen.FORK.replace("/", "%2F").replace(" ", "+"),
        "https://lichess.org/analysis/fromPosition/" + specimen.FORK.replace(" ", "_"),
        "/editor/" + specimen.GAMBIT.replace(" ", "_"),
        f'[SetUp "1"] [FEN "{specimen.SCOTCH}"]',
        specimen.PASSING,
        "6k1/8/8/8/8/8/8/R3K3 W KQkq – 0 0",
        "6k1/8/8/8/8/8/8/R3K3 b",
        "6k1/8/8/8/8/8/8/R3K3 w - e6 0 1",
        "6k1/8/8/8/8/8/8/R3K3",
        "6k1/8/8/8/8/8/8/R3K4 w - - 0 1",
        "6k1/8/8/8/8/8/44/R3K3 w - - 0 1",
        "8/8/8/8/8/8/8/R3K3 w - - 0 1",
        "P5k1/8/8/8/8/8/8/R3K3 w - - 0 1",
        "R5k1/8/8/8/8/8/8/4K3 w - - 0 1",
        "6k1/8/8/8/8/8/PPPPPPPP/QQ2K3 w - - 0 1",
        "6k1/8/8/8/8/8/8/R3K3 w - - 0 1 extra",
        "1. e4 e5",
        "",
    ]

    def by_press(text):
        report = Report()
        try:
            return [read_fen(text, report).fen(), len(list(report))]
        except Fault:
            return None

    script = "texts => texts.map(Fen.read).map(read => read.fault ? null : [read.fen, read.warnings.length])"
    read = visit("calculator.html").evaluate(script, texts)
    assert dict(zip(texts, read, strict=True)) == {text: by_press(text) for text in texts}
    assert read[3:6] == [[fen, 0] for fen in (specimen.FORK, specimen.GAMBIT, specimen.SCOTCH)]


def row(page, uci):
    return words(page, f"#tables tr:has([data-uci={uci}])")


def square(name):
    return f"[data-square={name}]"


def test_a_position_is_pasted_played_and_set_up(visit):
    page = visit("calculator.html#" + specimen.GAMBIT.replace(" ", "_"))
    assert words(page, "#tables [data-formula=S] thead") == "Move In M K C S Φ V Loss"
    assert row(page, "d1a4") == "♕a4+ Q1 −1 1 0 0.25 4.06 5 0.50"
    assert page.locator("#tables [data-uci]").count() == chess.Board(specimen.GAMBIT).legal_moves.count()
    page.check("[name=leading][value=V]")
    assert row(page, "d1a4") == "♕a4+ Q1 −1 0 1 0 5 0 5 4.06 0.25 0.50"

    page.fill("#fen", "8/8/8/8/8/8/8/8 w - - 0 1")
    press(page, "Enter")
    assert page.inner_text("#fen-message") == "Each side needs exactly one king."
    assert on_board(page) == placement(specimen.GAMBIT)

    page.drag_and_drop(square("g1"), square("g4"))
    page.drag_and_drop(square("g1"), square("f3"))
    page.click("#flip")
    page.click(square("e7"))
    page.click(square("e5"))
    assert on_board(page) == placement(specimen.GAMBIT, "Nf3 e5")
    page.click("#undo")
    assert page.input_value("#fen").split()[:2] == [placement(specimen.GAMBIT, "Nf3"), "b"]

    page.fill("#fen", specimen.PROMOTION)
    press(page, "Enter")
    assert "fewer than 8 pieces" in page.inner_text("#tables")
    page.focus(square("a8"))
    press(page, "ArrowDown", "Enter", "ArrowUp", "Enter", "Tab", "Enter")
    assert on_board(page) == placement(specimen.PROMOTION, "a8=R")

    page.click("#arrange")
    page.click(".men [value=K]")
    page.click(square("f7"))
    page.click(".men [value=R]")
    page.click(square("h1"))
    assert page.input_value("#fen") == "R7/5K1k/8/8/8/8/8/7R b - - 0 60"
    assert page.inner_text("#tables") == "Checkmate: there is no move to score."


def test_sliders_change_the_picks_that_the_press_would(visit, tmp_path):
    def picks(weights):
        book = specimen.write(tmp_path).compose("v3", BuildRequest.parse(weights=weights, draft=True))
        return {(table.board, table.formula.id): table.picks for table in find_all(book.chapters, ScoreTable)}

    page, printed = visit("calculator.html"), picks([])
    page.click("#tuning > summary")
    for weights in (["S.C=0"], ["S.K=3.5", "Phi.N=0.1", "Phi.U=2"], ["Phi.N=-1", "S.M=0"]):
        for name, weight in (each.split("=") for each in weights):
            page.fill(f"[data-weight='{name}'] [type=number]", weight)
        expected = sorted(list(key) for key, after in picks(weights).items() if after != printed[key])
        assert expected
        listed = "[...document.querySelectorAll('.changes li')].map(li => Object.values(li.dataset))"
        page.wait_for_function(f"wanted => String({listed}.sort()) === String(wanted)", arg=expected)
        page.click("#restore")
        page.wait_for_selector("#changed:has-text('0 of 14')")
    page.fill("[data-weight='S.C'] [type=range]", "0")
    assert words(page, ".changes li") == "Position 1 S: ♘f3 (0.00) → ♕a4+ (0.50)"
    assert row(page, "g1f3").split()[-4] == "0.00"


def test_other_formulas_work_or_say_why_not(visit, tmp_path):
    files = {
        "content/formulas/Own.yaml": """
            symbol: G
            terms: {A: {term: activity, weight: 0.1}, C: {term: capture, weight: 0.3}}
            scan: check, development
            safety: king_walk
            """,
        "content/formulas/Deep.yaml": "symbol: Z\nterms: {R: {term: enemies_attacked, weight: 1}}\n",
        "content/editions/v3.yaml": "formulas: Own, Deep\nweights: {Own.A: 0.2}\nchapters: method, practice",
    }
    site = (specimen.built(tmp_path, files, ["v3"]) / "v3/html").as_uri()
    page = visit(f"{site}/calculator.html")
    assert page.inner_text("#notices").startswith("Z cannot be worked out on this page")
    gambit = next(find_all(specimen.write(tmp_path, files).compose("v3").chapters, Position))
    unaided = rank_moves(gambit.tables[0].formula, PositionFeatures(chess.Board(specimen.GAMBIT)))
    shown = page.eval_on_selector_all("#tables .pick .ply", "all => all.map(each => each.dataset.uci)")
    assert shown == [move.uci() for move in unaided.picks]
    assert row(page, "g1f3") == "♘f3 ● ☆ 5 0 1.0 0.00"
    assert "†" in row(page, "e2e4")

    page.goto(f"{site}/drills.html#gambit")
    page.drag_and_drop(square("g1"), square("f3"))
    assert words(page, "#step [data-row=book]") == "Z, as in the book ♕a4+ 0.50"
    page.goto(f"{site}/chapter-method.html")
    page.click("#position-gambit td[data-term=enemies_attacked]")
    assert "R = " in page.inner_text(".alive .telling")


@pytest.mark.parametrize("cached", [False, True])
def test_the_calculator_is_as_it_was_left(phone, served, cached):
    bare = specimen.FORK.replace("Kkq", "k")
    page = phone(f"{served}v3/html/calculator.html")
    page.tap("#fen")
    page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        bare,
    )
    assert page.input_value("#fen") == bare
    page.tap("#tuning > summary")
    page.fill("[data-weight='S.C'] [type=range]", "0.5")
    page.tap("#tuning > summary")
    before = words(page, "#tables")
    leave_and_return(page, cached)
    assert words(page, "#tuning > summary").endswith("Not the book’s weights: S: β = 0.5")
    assert page.input_value("[data-weight='S.C'] [type=range]") == "0.5"
    assert words(page, "#tables") == before

    for target in ("#flip", "#arrange", ".men [value=K]", square("e1")):
        page.tap(target)
    page.reload()
    assert page.input_value("#fen") == bare.replace("4K2R", "7R")
    assert page.is_visible("#box") and page.get_attribute("[data-square]", "data-square") == "h1"
    page.tap("#undo")
    page.check("[name=castling][value=K]")
    assert page.input_value("#fen") == bare.replace(" k ", " Kk ")
