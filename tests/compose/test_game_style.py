"""Headings, the places of diagrams, resumed sidelines and comments."""

import random

import chess
import pytest

from builder.document import Diagram, Game, Line, Link, Paragraph, Styled, find_all, plain
from builder.notation.citations import with_tidy_citations
from tests.compose.test_games import moves, outline

TAGGED = (
    "game: {white: 'Player, A', black: 'Player, B', event: League, year: 2024}\nmoves: 1. e4\n"
    "tags: {Round: 4.2, WhiteElo: 1820, BlackElo: 0, ECO: B17, Annotator: 'Player, C'}\n"
)


@pytest.fixture
def compose(project):
    def composed(text, settings=""):
        opened = project(
            {
                "content/book.yaml": f"format: 1\ntitle: Games\n{settings}\n",
                "content/editions/v1.yaml": "chapters: one\n",
                "content/chapters/one.yaml": "title: Games\nbody:\n  - game: g\n",
                "games/g.yaml": text,
            }
        )
        return next(find_all(opened.compose("v1"), Game), None), list(opened.report)

    return composed


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("", ("round 4.2", ("1820", ""), "B17 Caro-Kann Defence", "Notes by C Player")),
        ("game_heading: eco", ("", ("", ""), "B17", "")),
        ("game_heading: []", ("", ("", ""), "", "")),
        ("author: Player, C\nlanguage: de", ("Runde 4.2", ("1820", ""), "B17 Caro-Kann", "")),
    ],
)
def test_a_heading_takes_what_the_book_asks_for_from_the_tags(compose, settings, expected):
    game = compose(TAGGED, settings)[0].details
    assert (game.round, game.ratings, game.opening, game.annotator) == expected


def random_line(chance, board, length):
    """Captures are favoured, so that there are exchanges to avoid."""
    board, played = board.copy(), []
    while len(played) < length and (legal := list(board.legal_moves)):
        captures = [move for move in legal if board.is_capture(move)]
        played.append(chance.choice(captures if captures and chance.random() < 0.6 else legal))
        board.push(played[-1])
    return played


@pytest.mark.parametrize("seed", range(8))
def test_no_diagram_falls_in_an_exchange_or_after_the_result(compose, seed):
    chance, board, words = random.Random(seed), chess.Board(), []
    for move in random_line(chance, board, chance.randrange(20, 120)):
        words.append(board.san_and_push(move) + "!" * (chance.random() < 0.2))
    result = board.result() if board.is_game_over() else "1-0"
    game, _ = compose(moves(" ".join([*words, result])))
    places = [place for place, block in enumerate(game.body) if isinstance(block, Diagram)]
    assert places
    for place in places:
        before, after = (game.body[place + step].children[0].plies for step in (-1, 1))
        assert not ("x" in before[-1].san and "x" in after[0].san)


def test_the_result_waits_for_a_diagram_of_the_last_move(compose):
    game, _ = compose(moves("1. f3 e5 2. g4 Qh4# {[#]} 0-1"))
    assert isinstance(game.body[-2], Diagram)
    assert [(len(line.plies), line.result) for line in find_all(game, Line) if line.main] == [
        (4, ""),
        (0, "0-1"),
    ]


def test_long_analysis_gets_diagrams_that_say_so(compose):
    text = moves("1. e4 (" + "Nf3 Nf6 Ng1 Ng8 " * 32 + ") e5")
    analysis = [each for each in find_all(compose(text)[0], Diagram) if each.depth]
    assert [plain(each.caption) for each in analysis] == [
        "After 17.Nf3 (analysis)",
        "After 49.Nf3 (analysis)",
    ]
    assert not any(find_all(compose("diagrams: marked\n" + text)[0], Diagram))


@pytest.mark.parametrize(
    ("own", "settings", "count"),
    [("", "", 2), ("", "arrow_diagrams: false", 1), ("arrow_diagrams: true\n", "arrow_diagrams: false", 2)],
)
def test_arrows_need_not_force_a_diagram(compose, own, settings, count):
    game, _ = compose(own + moves("1. e4 {[%cal Gg1f3]} e5 {[#] [%cal Rd1h5]} 2. Nf3"), settings)
    diagrams = list(find_all(game, Diagram))
    assert (len(diagrams), diagrams[-1].board.arrows[0].head) == (count, "h5")
    assert game.tree.moves[0].ply.drawn == ("green:g1f3",)


def test_a_resumed_sideline_says_which_it_is(compose):
    text = "1. e4 (1. d4) (1. c4 e5 (c5 g3 (b3)) (e6) {So} 2. g3 (2. b3 d5 (d6)))"
    assert outline(compose("diagrams: marked\n" + moves(text))[0])[2:] == [
        ">b) 1.c4 e5",
        ">>b1) 1...c5 2.g3 (2.b3)",
        ">>b2) 1...e6",
        ">Back to b) 1.c4: So 2.g3",
        ">>2.b3 d5 (2...d6)",
    ]


def test_comments_hold_emphasis_and_links_only_by_a_setting(compose):
    text = "diagrams: marked\n" + moves("1. e4 {1. *Not* **1...f5**, see [this](#one) or a_b_c \\*} e5")
    assert not any(find_all(compose(text)[0], (Styled, Link)))
    game, found = compose(text, "comments: markdown")
    assert (outline(game)[1], found) == ("1. Not 1...f5, see this or a_b_c *", [])
    assert [each.style for each in find_all(game, Styled)] == ["emphasis", "strong"]
    assert next(find_all(game, Link)).target == "#chapter-one"
    assert next(find_all(game.body[1], Line)).plies[0].uci == "f7f5"


def test_a_bad_link_in_a_comment_is_located(compose):
    _, (fault,) = compose("comments: markdown\n" + moves("1. e4\n  e5 {See [this](#two).}"))
    assert (fault.code, fault.span.line) == ("bad-link", 4)


def test_no_marks_lose_a_comments_words(compose):
    chance, signs = random.Random(1), ["*", "**", "_", "[", "](https://example.org)", "\\", " ", "zz", "zz"]
    comments = ["zz" + "".join(chance.choices(signs, k=20)) for _ in range(200)] + [
        "*" * 200 + "zz" + "*" * 200
    ]
    game, _ = compose("comments: markdown\n" + moves("1. e4 " + " ".join(f"{{{each}}}" for each in comments)))
    printed = [plain(block.children) for block in game.body if isinstance(block, Paragraph)]
    assert "".join(printed).count("zz") == "".join(comments).count("zz")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("1-0 Tal,M-Smyslov,V/Bled 1959/MCD (26)", "1–0 (26) Tal – Smyslov, Bled 1959"),
        ("Tal, M-Smyslov,V/Bled/1959/1-0 (26)", "1–0 (26) Tal – Smyslov, Bled 1959"),
        ("As in Tal,M-Smyslov,V/Bled 1959/Inf 12/1-0 (26).", "As in Tal – Smyslov, Bled 1959, 1–0 (26)."),
        ("1/2-1/2 Tal-Smyslov/Bled 1959/CBM 41/[Tal,M]", "½–½ Tal – Smyslov, Bled 1959 (Tal)"),
        (
            "0-1 (34) Vachier-Lagrave,M (2763)-So,W (2770) Wijk aan Zee 2020",
            "0–1 (34) Vachier-Lagrave – So, Wijk aan Zee 2020",
        ),
        ("Caro-Kann/Slav structures were rare in 1890.", None),
        ("See Tal-Smyslov, Bled 1959.", None),
    ],
)
def test_citations(typed, printed):
    assert with_tidy_citations(typed) == (printed or typed)


def test_a_citation_keeps_its_names_place_and_year():
    chance, names = random.Random(2), ["Tal", "Van Wely", "O'Kelly", "Réti", "Dus Chotimirsky"]
    for _ in range(300):
        white, black = chance.sample(names, 2)
        place, year = (
            chance.choice(["Bled", "USSR ch-20", "St.Petersburg op", "cr"]),
            chance.randrange(1850, 2030),
        )
        ending = chance.choice(["", "/", "/EXT 98", "/MCD/"])
        typed = f"Words. 0-1 {white},A-{black},Bo/{place}{chance.choice(' /')}{year}{ending} (31) More."
        assert with_tidy_citations(typed) == f"Words. 0–1 (31) {white} – {black}, {place} {year} More."


def test_a_cited_result_is_kept_whole(compose):
    game, _ = compose("diagrams: marked\n" + moves("1. e4 {0-1 Tal,M-Smyslov,V/Bled 1959}"))
    result, words = game.body[1].children
    assert (result.result, result.main, words.text) == ("0-1", False, " Tal – Smyslov, Bled 1959")
