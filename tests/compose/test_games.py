import pytest

from builder.document import Arrow, Claim, Diagram, Game, Line, Mark, Paragraph, find_all, plain
from builder.notation.movetext import MAX_DEPTH, MAX_MOVES

BACK_RANK = "fen: 6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1\n"
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


@pytest.fixture
def compose(project):
    def composed(text):
        opened = project(
            {
                "content/editions/v1.yaml": "formulas: Phi, S\nchapters: one\n",
                "content/chapters/one.yaml": "title: Games\nbody:\n  - game: g\n",
                "games/g.yaml": text,
            }
        )
        return next(find_all(opened.compose("v1"), Game), None), list(opened.report)

    return composed


def moves(text):
    return f"moves: |\n  {text}\n"


def outline(game):
    return [
        f"[{plain(block.caption)}]"
        if isinstance(block, Diagram)
        else ">" * block.depth + plain(block.children)
        for block in game.body
    ]


def test_main_line_comments_and_variations(compose):
    game, found = compose(
        "game: {white: 'Tal, Mikhail', black: 'Smyslov, Vasily', year: 1959, result: ½-½}\ndiagrams: marked\n"
        + moves(
            "1. c4 {AAA} ({BBB} 1. g3 {CCC} d5 (1... e5) (1... c5 {, too}) 2. Bg2 (2. f4 (2. h4) c5) c6)"
            " {DDD} 1... e5 {[%clk 0:09:58]} 2. Nc3!? Nf6"
        )
    )
    assert outline(game) == [
        "1.c4",
        "AAA",
        ">BBB 1.g3 CCC 1...d5 (1...e5; 1...c5, too) 2.Bg2",
        ">>2.f4 (2.h4) 2...c5",
        ">Back to 1.g3: 2...c6",
        "DDD",
        "1...e5 2.Nc3 Nf6",
    ]
    main = [line for line in find_all(game, Line) if line.main]
    assert [(len(line.plies), line.result) for line in main] == [(1, ""), (3, "1/2-1/2")]
    assert (main[1].plies[1].nags, game.details.players, found) == ((5,), "Mikhail Tal – Vasily Smyslov", [])


def test_rival_variations_are_lettered(compose):
    game, _ = compose(
        "diagrams: marked\n" + moves("1. e4 (1. d4) (1. c4 e5 (c5 g3 (b3)) (e6 g3 (b3))) e5 (1... c5)")
    )
    assert outline(game) == [
        "1.e4",
        ">a) 1.d4",
        ">b) 1.c4 e5",
        ">>b1) 1...c5 2.g3 (2.b3)",
        ">>b2) 1...e6 2.g3 (2.b3)",
        "1...e5",
        ">1...c5",
    ]


@pytest.mark.parametrize("words", ["<b>x</b>", "{{ 7*7 }}", "*a* _b_ `Nf9`", "1. One \\ [two](x) 'it's'"])
def test_a_comment_prints_as_typed(compose, words):
    game, found = compose(moves(f"1. c4 {{{words}}}"))
    assert (words in outline(game), found) == (True, [])


def test_black_to_move_from_a_fen(compose):
    game, _ = compose("fen: 3r2k1/5ppp/8/8/8/8/5PPP/2N3K1 b - - 0 27\nmoves: Rd1#\n")
    assert outline(game) == ["[]", "27...Rd1#"]
    assert " b " in game.body[0].board.fen


def test_a_position_without_moves_keeps_text_mark_and_arrow(compose):
    game, _ = compose(BACK_RANK + "orientation: black\n" + moves("{Look.} {[%csl Rg8][%cal Ga1a8]} *"))
    board = game.body[0].board
    assert outline(game) == ["[]", "Look."]
    assert (board.marks, board.arrows) == ((Mark("g8", "red"),), (Arrow("a1", "a8", "green"),))
    assert board.orientation == "black"


def test_markers_give_exactly_their_diagrams(compose):
    assert outline(compose(BACK_RANK + moves("{[#]} 1. Ra8# {[#]}"))[0]) == ["[]", "1.Ra8#", "[After 1.Ra8#]"]
    game, _ = compose(moves("1. e4 {Look [#] here} e5 $201 " + SHUFFLE * 20))
    assert outline(game)[:6] == ["1.e4", "Look", "[After 1.e4]", "here", "1...e5", "[After 1...e5]"]
    assert len([*find_all(game, Diagram)]) == 2


def test_without_markers_diagrams_come_before_strong_moves_and_at_intervals(compose):
    game, _ = compose(moves(SHUFFLE * 5 + "11. e4!! e5 " + SHUFFLE * 15))
    captions = [entry for entry in outline(game) if entry[0] == "["]
    assert captions == ["[After 10...Ng8]", "[After 26.Nf3]", "[After 41...Ng8]"]


GAMBIT = moves("1. d4 d5 2. c4 dxc4 {Greedy.} (2... e6 3. Nf3) (2... c6 3. Nf3) 3. e3 {Modest.}")


def test_an_annotation_has_checked_prose_and_score_tables(compose):
    game, found = compose(
        GAMBIT + "annotations:\n"
        "  - after: 2...dxc4\n    scores: all\n    candidates: Nf3, e3, Qa4+\n    arrows: red d1a4\n"
        "    text: Now {S picks Nf3}. Earlier, `2. Nf3 Nf6` was quieter.\n"
        "  - after: 2...c6 3. Nf3\n    text: Then `3...Nf6`.\n"
    )
    (diagram,) = find_all(game, Diagram)
    assert [(table.formula.id, len(table.rows)) for table in diagram.tables] == [("Phi", 4), ("S", 3)]
    assert Arrow("d1", "a4", "red") in diagram.board.arrows
    assert [claim.holds for claim in find_all(diagram, Claim)] == [True]
    assert outline(game)[1:3] == ["Greedy.", "[After 2...dxc4]"]
    assert (">Then 3...Nf6." in outline(game), found) == (True, [])


@pytest.mark.parametrize(
    ("text", "code", "line", "hint"),
    [
        ("title: T\nmoves: |\n  1. c4 e5\n    {Words.}\n  2. Bg2\n", "illegal-move", 5, "White can play"),
        (GAMBIT + "annotations:\n  - after: 2. Nf3\n", "no-such-move", 4, "2.c4"),
        (GAMBIT + "annotations:\n  - after: 3. Nf3\n", "ambiguous-move", 4, "'2...e6 Nf3' or '2...c6 Nf3'"),
        (GAMBIT + "annotations:\n  - after: e3\n", "no-such-move", 4, "12. Nf3"),
        (GAMBIT + "annotations:\n  - text: Try `e5`.\n", "illegal-move", 4, "White can play"),
        (GAMBIT + "annotations:\n  - text: x\n    position: gambit\n", "other-position", 5, "fen: rnbqkbnr"),
        ("game:\n  result: 0-1\nmoves: 1. e4 1-0\n", "two-results", 2, "keep one"),
        (moves('[Event "x"] 1. e4'), "tags-in-moves", 2, "viveka import"),
        ("themes: pin\n", "missing-key", 1, "moves"),
    ],
)
def test_errors_point_into_the_file(compose, text, code, line, hint):
    (found,) = compose(text)[1]
    assert (found.code, found.span.file, found.span.line) == (code, "games/g.yaml", line)
    assert hint in found.hint


def test_a_1200_ply_game_and_a_10000_move_tree(compose):
    game, found = compose(moves(SHUFFLE * 300))
    assert (sum(len(line.plies) for line in find_all(game, Line) if line.main), found) == (1200, [])
    branch = "Nf3 (Nc3 Nc6 (Na6 Nb1 (Ne4 Nb8) Nb8) " + "Nb1 Nb8 Nc3 Nc6 " * 22 + "Nb1) Nf6 Ng1 Ng8 "
    game, found = compose(moves(branch * 100))
    paragraphs = tuple(block for block in game.body if isinstance(block, Paragraph))
    assert sum(len(line.plies) for line in find_all(paragraphs, Line) if line.branch) == 10_000 < MAX_MOVES
    assert not found


def test_the_tree_holds_moves_variations_and_comments_as_data(compose):
    text = "{Start} 1. e4! {Best} ({Or} 1. d4 d5 (1... f5) {Solid}) {So} (1. c4) e5 {[#]} 1-0"
    game, _ = compose(moves(text))
    first, second = game.tree.moves
    queens, english = first.variations
    said = [game.tree.before, first.notes, queens.before, queens.moves[1].variations[0].after, queens.after]
    assert [plain(comment.children) for (comment,) in said] == ["Start", "Best", "Or", "Solid", "So"]
    assert [move.ply.number + move.ply.san for move in queens.moves] == ["1.d4", "1...d5"]
    assert (first.ply.nags, queens.label, english.label, game.tree.result) == ((1,), "a", "b", "1-0")
    assert queens.moves[1].variations[0].inline
    assert second.notes == tuple(find_all(game, Diagram))


def test_variations_nest_as_deep_as_they_can_be_read(compose):
    game, found = compose(moves("1. e4 " + "(1. d4 " * MAX_DEPTH + ")" * MAX_DEPTH))
    assert (max(block.depth for block in game.body if isinstance(block, Paragraph)), found) == (199, [])
