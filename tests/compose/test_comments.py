import random

import chess
import pytest

from builder.document import Game, GameComment, Line, find_all, plain

BEFORE, AFTER = "1. e4 e5 2. Nf3 Nc6 3. Bc4", "(3. Bb5 a6) 3... Bc5 4. c3 Nf6"


@pytest.fixture
def compose(project):
    def composed(moves, more="", language="en"):
        opened = project(
            {
                "content/book.yaml": f"format: 1\ntitle: T\nlanguage: {language}\n",
                "content/chapters/one.yaml": "title: Games\nbody:\n  - game: g\n",
                "games/g.yaml": f"{more}moves: |\n  {moves}\n",
            }
        )
        return next(find_all(opened.compose("v1"), Game)), list(opened.report)

    return composed


def marked(game):
    """The comments, with [moves that can be replayed] and <moves that are only set in notation>."""
    return "".join(
        plain([node])
        if not isinstance(node, Line)
        else ("[{}]" if node.plies[0].uci else "<{}>").format(plain([node]))
        for comment in find_all(game.tree, GameComment)
        for node in comment.children
    )


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("Or 3... Nf6 4. Ng5! d5, and 4.d3 h6.", "Or [3...Nf6 4.Ng5 d5], and [4.d3 h6]."),
        ("3.d4 exd4 and 2.f4 are sharper", "[3.d4 exd4] and [2.f4] are sharper"),
        ("3…♞f6 4.0-0 (4.♘c3)", "[3...Nf6 4.O-O] ([4.Nc3])"),
        ("Compare 4.Ba4.", "Compare [4.Ba4]."),
        ("threatening 4.Bxf7", "threatening [4.Bxf7+]"),
        ("and later 6.Qe2", "and later <6.Qe2>"),
        ("then Nc3 and Bg5", "then <Nc3> and <Bg5>"),
        ("threatening Nf3-g5", "threatening [Ng5]"),
        ("Inaccuracy. Nc3 was best.", "Inaccuracy. [Nc3] was best."),
        ("Now ...Nf6 Ng5 d5", "Now [...Nf6 Ng5 d5]"),
        ("The route Nb1-d2-f1-g3", "The route <Nb1-d2-f1-g3>"),
        ("f7 is weak, as is the a2-g8 diagonal", "f7 is weak, as is the a2-g8 diagonal"),
        ("After 3...Nf6 f7 is weak", "After [3...Nf6] f7 is weak"),
        (
            "In 1972. e4 scored 5.5, see https://a.org/3.Nf9",
            "In 1972. e4 scored 5.5, see https://a.org/3.Nf9",
        ),
    ],
)
def test_moves_in_a_comment_are_recognised(compose, comment, expected):
    game, found = compose(f"{BEFORE} {{{comment}}} {AFTER}")
    assert (marked(game), found) == (expected, [])


@pytest.mark.parametrize(
    ("comment", "place", "expected"),
    [
        ("3...Nf6 4.Nf9", "4.Nf9", "[3...Nf6] 4.Nf9"),
        ("3...Nf6 4.Nf6 Qxf6 5.Ke3", "4.Nf6", "[3...Nf6] <4.Nf6> <Qxf6> <5.Ke3>"),
        ("3...Nf6 4.d3 d4\n    5.c3", "d4", "[3...Nf6 4.d3] d4 [5.c3]"),
        ("3...Nf6 is fine. So is\n    3... Nf5", "3... Nf5", "[3...Nf6] is fine. So is <3...Nf5>"),
        ("See 31.Qh5", "31.Qh5", "See <31.Qh5>"),
    ],
)
def test_a_numbered_line_that_cannot_be_played_gets_one_warning(compose, comment, place, expected):
    game, (found,) = compose(f"{BEFORE} {{{comment}}} {AFTER}")
    assert (found.severity, found.code, marked(game)) == ("warning", "illegal-in-comment", expected)
    assert found.span.source_line[found.span.column - 1 :][: found.span.length] == place


def test_the_books_own_piece_letters_are_read(compose):
    assert marked(compose(f"{BEFORE} {{3...Sf6 4.Sg5, dann Dh4}}", language="de")[0]).startswith(
        "[3...Nf6 4.Ng5]"
    )
    assert marked(compose(f"{BEFORE} {{3...Re7 et Rh3}}", language="fr")[0]) == "[3...Ke7] et Rh3"


def test_a_comment_may_name_a_piece_that_is_nowhere(compose):
    comment = "The bishop on c4, the bishop on c5 and the knight on d5."
    (found,) = compose(f"{BEFORE} {{{comment}}} {AFTER}")[1]
    assert (found.code, found.span.source_line[found.span.column - 1 :][:16]) == (
        "no-such-piece",
        "the knight on d5",
    )


@pytest.mark.parametrize(
    ("moves", "more", "codes"),
    [
        ("1. f3 e5 2. g4 Qh4# 1-0", "", ["wrong-result"]),
        ("1. f3 e5 2. g4 Qh4#", "game: {result: 1/2-1/2}\n", ["wrong-result"]),
        ("1. f3 e5 2. g4 Qh4# (2... a6) 0-1", "", []),
        ("1. f3 e5 2. g4 a6 (2... Qh4#) 1-0", "", []),
        ("1. f3 e5 2. g4", "annotations: [{after: 1. f3, text: '{the game went 1...e5 2. g4}'}]\n", []),
        ("1. f3 e5", "annotations: [{after: 1. f3, text: '{the game went 1...e6}'}]\n", ["false-claim"]),
    ],
)
def test_a_games_result_and_course_are_checked(compose, moves, more, codes):
    assert [found.code for found in compose(moves, more)[1]] == codes


def test_any_comment_keeps_its_words_and_replays_only_legal_moves(compose):
    dice = random.Random(11)
    pieces = [
        "3...",
        "4.",
        "5. ",
        "...",
        "Nf6",
        "Nc3",
        "d5",
        "exd5",
        "O-O",
        "Qh9",
        "e8=Q",
        "!",
        "+",
        "(",
        "-",
    ]
    pieces += [" "] * 8 + [" word "]
    comments = ["".join(dice.choices(pieces, k=12)) for _ in range(300)]
    game, found = compose(BEFORE + " " + " ".join(f"{{: {comment}}}" for comment in comments))
    assert marked(game).count("word") == "".join(comments).count("word")
    assert {each.code for each in found} == {"illegal-in-comment"}
    plies = [ply for line in find_all(game, Line) for ply in line.plies if ply.uci]
    assert len(plies) > 50
    assert all(chess.Board(ply.fen).parse_san(ply.san).uci() == ply.uci for ply in plies)


def test_export_gives_a_comment_back_as_typed(compose, project, viveka):
    compose(f"{BEFORE} {{Or 3... Nf6 4.0-0, then Nc3.}} *")
    assert "Or 3... Nf6 4.0-0, then Nc3." in " ".join(viveka("-C", project().root, "export").stdout.split())


def test_the_site_can_replay_a_comments_line_and_not_its_plan(compose, project, viveka):
    compose(f"{BEFORE} {{Or 3...Nf6, and later Qa4.}}")
    viveka("-C", project().root, "build", "-f", "html")
    page = (project().root / "output/v1/html/chapter-one.html").read_text()
    comment = page[page.index("Or <") :].partition("</p>")[0]
    assert (comment.count("data-uci"), 'data-uci="g8f6"' in comment, "♕" in comment) == (1, True, True)
