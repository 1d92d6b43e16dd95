"""Each kind of finding, and its nearest innocent neighbour."""

import pytest

from builder.audit import rules
from builder.audit.moves import bare_move

BACK_RANK = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"
TWO_ROOKS = "6k1/5ppp/8/8/8/8/5PPP/RR4K1 w - - 0 1"
SMOTHERED = "5r1k/6pp/7N/3Q4/8/8/6PP/6K1 w - - 0 1"
TRAP = "after: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4\n"


def test_false_signs_and_a_false_evaluation_are_placed_and_refuted(game, audit):
    result = audit(game("6. Bg5!! Nxe4?? 7. Bxd8 +-"))
    own = [each for each in result.found if each["line"] == 3]
    assert result.exit_code == 1
    assert [(each["code"], each["column"]) for each in own] == [
        ("wrong-sign", 6),
        ("wrong-sign", 12),
        ("wrong-evaluation", 22),
    ]
    assert own[2]["message"].endswith("not +−: 7.♗xd8 ♗xf2+ 8.♔e2 ♗g4# (Black mates in 2)")


def test_true_signs_give_no_finding(game, audit):
    result = audit(game("6. Bg5?? Nxe4! 7. Bxd8? Bxf2+ 8. Ke2 Bg4# -+"))
    assert (result.exit_code, result.found) == (0, [])


def test_a_blunder_is_an_error_in_analysis_and_a_notice_in_a_real_game(game, audit):
    players = "game: {white: A, black: B}\n"
    result = audit(game("6. Bg5 (6. Qg4 Bxg4) Nxe4", players))
    assert [(each["severity"], each["message"][:5]) for each in result.found] == [
        ("notice", "6.♗g5"),
        ("error", "6.♕g4"),
    ]
    assert audit(game("6. Bg5 Nxe4", players)).exit_code == 0
    assert audit(game("6. Bg5 Nxe4")).exit_code == 1


def test_lines_are_given_in_the_books_notation(game, project, audit):
    project({"content/book.yaml": "format: 1\ntitle: Fallen\nnotation: de\n"})
    assert "6.Dg4 Lxg4" in audit(game("6. Qg4 Bxg4")).found[0]["message"].replace("Sxg4", "Lxg4")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Then `4. Nxe5 Qg5 5. Qh5 Qxh5`.", [("error", 3, 24)]),
        ("Not `4. Ba6? bxa6`, and so `4. Ba6` fails.", []),
        ("Some like `Ba6`.", [("notice", 3, 14)]),
        ("After `4. Ba6 bxa6` [it is over]{Ba6 loses a piece}.", []),
    ],
)
def test_marked_lines_in_prose(project, audit, viveka, text, expected):
    book = project({"positions/gambit.yaml": f"{TRAP}text: |\n  {text}\n"})
    viveka("-C", book.root, "analyse", "--depth", 4, "--deep-depth", 6)
    found = [each for each in audit(book).found if "xe5 is" not in each["message"]]
    assert [(each["severity"], each["line"], each["column"]) for each in found] == expected


def test_a_chapters_line_is_audited_and_its_id_includes_its_positions(project, audit):
    body = "title: One\nbody:\n  - text: Try `1. e4 e5 2. Qh5 Nf6 3. Qxf7+`.\n  - position: gambit\n"
    book = project({"content/chapters/one.yaml": body, "positions/gambit.yaml": f"{TRAP}text: So `4. Ba6!`"})
    files = {each["file"] for each in audit(book, "one").found}
    assert files == {"content/chapters/one.yaml", "positions/gambit.yaml"}
    assert {each["file"] for each in audit(book, "gambit").found} == {"positions/gambit.yaml"}


@pytest.mark.parametrize(
    ("fen", "solution", "rest", "codes"),
    [
        (BACK_RANK, "1. Ra8#", "", []),
        (TWO_ROOKS, "1. Ra8#", "", ["second-solution"]),
        (TWO_ROOKS, "1. Ra8#", "tags: {bm: Ra8 Rb8}", []),
        (SMOTHERED, "1. Qg8+ Rxg8 2. Nf7#", "task: Mate in two.", []),
        (SMOTHERED, "1. Qg8+ Rxg8 2. Nf5", "", ["unsound-solution"]),
        (SMOTHERED, "1. Qg8+ Rxg8 2. Nf7#", "task: White to play and mate in 1.", ["unsound-solution"]),
        (SMOTHERED, "1. Qg8+ Rxg8 2. Nf7#", "task: Black threatens mate in one.", []),
        (BACK_RANK, "1. h3", "", ["unsound-solution"]),
    ],
)
def test_solutions(puzzle, audit, fen, solution, rest, codes):
    assert audit(puzzle(fen, solution, rest)).codes == codes


def test_an_unsound_solution_is_reported_at_the_move_that_fails(puzzle, audit):
    (found,) = audit(puzzle(SMOTHERED, "1. Qg8+ Rxg8 2. Nf5")).found
    assert (found["line"], found["column"]) == (2, 27)
    assert "better is 2.♘f7# (White mates in 1)" in found["message"]


def test_a_position_that_cannot_arise_never_reaches_the_engine(project, audit):
    kingless = "fen: 8/8/8/3N4/8/8/8/8 w - - 0 1\nteaching: yes\ntext: It jumps, `1. Nf6!`\n"
    result = audit(project({"positions/gambit.yaml": kingless}), "--engine", "no-such-engine")
    assert (result.exit_code, result.found) == (0, [])


@pytest.mark.parametrize(
    ("nag", "score", "wrong"),
    [(18, 50, True), (18, 51, False), (10, 200, True), (10, 199, False), (14, -121, True), (13, -900, True)],
)
def test_an_evaluation_is_wrong_three_grades_out(nag, score, wrong):
    assert rules.is_misjudged(nag, score, rules.STRICT) == wrong


def test_a_slower_mate_is_neither_the_best_move_nor_a_second_solution():
    assert not rules.is_best(9997, 9995, rules.STRICT)
    assert not rules.is_as_good(9997, 9995, 0, rules.STRICT)
    assert rules.is_as_good(9997, 9995, 3, rules.STRICT)


def test_a_move_is_named_without_its_number_or_signs():
    assert [bare_move(text) for text in ("12...Nf6+!", "0-0", "10. 0-0-0", "e8=Q#")] == [
        "Nf6",
        "O-O",
        "O-O-O",
        "e8=Q",
    ]


@pytest.mark.parametrize("placed", ["position: gambit", "exercises: [gambit]", "text: Nothing yet."])
def test_a_positions_id_covers_the_text_of_every_edition(project, audit, placed):
    book = project(
        {
            "content/editions/v2.yaml": "formulas: V\nchapters: one\n",
            "content/chapters/one.yaml": f"title: One\nbody:\n  - {placed}\n",
            "positions/gambit.yaml": f"{TRAP}text: Quiet.\neditions:\n  v2:\n    text: So `4. Ba6!`\n",
        }
    )
    assert [(each["code"], each["line"]) for each in audit(book, "gambit").found] == [("wrong-sign", 5)]


def test_games_and_exercises_inside_a_markdown_chapter_are_audited(audit, project):
    chapter = """\
        # One

        ```game
        1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6! 4. Qxf7#
        ```

        ```exercises
        - {fen: 6k1/5ppp/8/8/8/8/8/RR4K1 w, task: Mate in one., solution: Ra8#}
        - {fen: 6k1/5ppp/8/8/8/8/8/2RR2K1 w, task: Mate in one., solution: Rc8#}
        ```
        """
    files = {"content/chapters/one.yaml": None, "positions/gambit.yaml": None}
    codes = audit(project(files | {"content/chapters/one.md": chapter})).codes
    assert sorted(codes) == ["second-solution", "second-solution", "wrong-sign"]


def test_a_chapters_id_covers_its_positions_in_editions_that_lack_the_chapter(project, audit):
    book = project(
        {
            "content/editions/v2.yaml": "formulas: V\nchapters: two\n",
            "content/chapters/one.yaml": "title: One\nbody:\n  - position: gambit\n",
            "content/chapters/two.yaml": "title: Two\nbody:\n  - position: gambit\n",
            "positions/gambit.yaml": f"{TRAP}text: Quiet.\neditions:\n  v2:\n    text: So `4. Ba6!`\n",
        }
    )
    assert audit(book).codes == ["wrong-sign"]
    stored = (scores := book.root / "content/scores/positions/gambit.jsonl").read_text()
    assert audit(book, "one").codes == ["wrong-sign"]
    assert scores.read_text() == stored
