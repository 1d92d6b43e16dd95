"""Each word, sign, arrow and result of a source is printed, silent by design, or reported."""

import re
from pathlib import Path

import pytest

from builder.document import Diagram, Exercise, Game, Heading, Line, Link, Paragraph, Ply, find_all, plain
from builder.notation import SYMBOLS

CASES = Path(__file__).parent.parent / "data/import"
MATE = '[FEN "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"]\n'


def text(tree):
    return " | ".join(plain(block.children) for block in find_all(tree, (Paragraph, Heading)))


@pytest.mark.parametrize(
    ("case", "printed", "diagrams"),
    [
        (
            "forge",
            "1.e4 e5 2.Nf3 | 2...f6 3.Nxe5 | It would be a mistake to wait with 3.Bc4 here. | 3...Qe7 4.Nf3",
            1,
        ),
        ("ascii-signs", "1.e4 e5 2.Nf3 | ∆ Nxe5 | 2...Nc6 3.Bb5 | ×e5", 1),
        (
            "chessable",
            "1.e4 | First steps | The centre (d4 and e4) matters. | 1...e5 | See chapter two. | Then go on.",
            2,
        ),
        ("scid-symbols", "1.d4 d5 2.c4 e6 | 3.Nc3 Nf6 | 3...c5 | 4.Bg5 Be7", 1),
        ("null-three-dashes", "1.e4 e5 2.Qh5 Nc6 3.Bc4 g6 | 3...-- 4.Qxf7# | 4.Qf3", 1),
        (
            "markers",
            "1.Ne2 | The c3 knight is pinned. | 1.Ne2 | 1...Kd7 | 1.O-O+ | 1...Ke7 | 2.Re1+ | 2...Kd6",
            6,
        ),
    ],
)
def test_markup(imported, case, printed, diagrams):
    book = imported(CASES / f"{case}.pgn").book
    assert (text(book), len(list(find_all(book, Diagram)))) == (printed, diagrams)


def test_scids_arrows_and_marks(imported):
    boards = [diagram.board for diagram in find_all(imported(CASES / "scid-draw.pgn").book, Diagram)][:2]
    assert [(a.tail, a.head, a.role) for b in boards for a in b.arrows] == [
        ("f3", "e5", "red"),
        ("b5", "c6", "blue"),
    ]
    assert [(m.square, m.colour) for b in boards for m in b.marks] == [("e5", "yellow"), ("c6", "red")]


def test_forfeits_invent_no_move_and_no_board(imported, viveka):
    lines = next(find_all(imported(CASES / "double-forfeit.pgn").book, Game)).body[0].children
    assert (len(lines[0].plies), lines[0].result) == (6, "0-0")
    first = imported(CASES / "unplayed.pgn")
    for book in (first.book, imported(viveka("-C", first.root, "export").stdout).book):
        games = list(find_all(book, Game))
        assert [list(find_all(game, Line))[-1].result for game in games] == ["0-0", "+/-", "1-0", "1-0"]
        assert not list(find_all(tuple(games[:3]), Diagram))


def test_a_numbered_last_castling_is_a_move_whatever_the_result(imported):
    assert "(7 moves)" in imported('[Result "0-0"]\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0').said


def test_every_symbol_prints_or_is_reported(imported):
    made = imported("".join(f'[Event "{nag}"]\n1. e4 ${nag} *\n' for nag in range(1, 147)), "--all-warnings")
    printed = {nag for ply in find_all(made.book, Ply) for nag in ply.nags}
    reported = set(map(int, re.findall(r"\$(\d+) is not printed \(1 time\)", made.said)))
    assert (printed | reported, printed & reported) == (set(range(1, 147)), set())
    assert {9, 141, 143, 144, 145} <= printed == SYMBOLS.keys()


def test_unknown_commands_are_counted_once_and_many_warnings_are_summed_up(imported):
    said = imported("1. e4 {[%note two words] [%clk 0:01:00] [%n 4]} e5 {[%note three more words]} *").said
    assert re.findall(r"(\w+)\[unknown-command\]: (.*)", said) == [
        ("warning", "[%note] is not printed (2 times, 5 words)"),
        ("notice", "[%n] is not printed (1 time)"),
    ]
    said = imported("".join(f"1. e4 ${nag} *\n" for nag in range(50, 60))).said
    assert (said.count("warning["), "5 more of [unprinted-symbol], 10 in all" in said) == (5, True)


def test_every_illegal_sideline_is_reported_or_left_out(imported):
    assert imported(CASES / "two-slips.pgn", status=1).said.count("error[illegal-move]") == 2
    made = imported(
        "1. e4 e5 (1... c5 {A b} (1... e6) 2. Ke3 {c} d5) (1... d5) 2. Nf3 *", "--skip-bad-variations"
    )
    assert (text(made.book), "left out: 4 moves and 3 words" in made.said) == (
        "1.e4 e5 | 1...d5 | 2.Nf3",
        True,
    )


def test_portuguese_and_russian(imported):
    assert "read with --notation pt\n" in imported(CASES / "portuguese.pgn", status=1).said
    assert text(imported(CASES / "portuguese.pgn", "--notation", "pt").book).endswith("Qf6 5.Re1 Kd8")
    russian = '[Event "x"]\n1. е4 е5 2. Кf3 Кс6 3. Сb5 а6 4. С:с6 dхс6 5. 0-0 Фf6 6. Ле1 Крd8 *'
    assert "--notation ru" in imported(russian, status=1).said
    assert text(imported(russian, "--notation", "ru").book).endswith("4.Bxc6 dxc6 5.O-O Qf6 6.Re1 Kd8")


def test_an_address_is_a_link_and_a_null_move_gets_no_diagram(imported):
    (link,) = find_all(imported(CASES / "long-link.pgn").book, Link)
    assert link.target.endswith("XYZ0123456789")
    assert not list(find_all(imported(CASES / "null-anchor.pgn").book, Diagram))


def test_check_finds_a_character_that_cannot_be_printed(imported, viveka):
    assert viveka("-C", imported(CASES / "glyph.pgn").root, "check").exit_code == 0
    result = viveka("-C", imported('[Event "E"]\n1. e4 {One.} e5 {Two 象.} *').root, "check")
    assert (result.exit_code, "games/e.yaml:6:10: error[missing-glyph]" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    "words", ["Rd8=10, Rd7=2, Kf1=1", "Qh5 or 3.e4, S = 3, +0.5, −1.2 and 20 cp; O-O \\1 ♘f3"]
)
def test_the_importers_own_text_gets_no_warnings(imported, words):
    made = imported(f'6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - bm Rd8#; c0 "{words}";', name="a.epd")
    assert (made.found, text(made.book).replace("Rd8#=", "Rd8=")) == ([], f"1.Rd8# | {words}")


def test_puzzles_become_exercises_with_their_notes(imported, viveka):
    plain_import = imported(CASES / "puzzles.pgn")
    assert (len(list(find_all(plain_import.book, Exercise))), "--as exercises" in plain_import.said) == (
        1,
        True,
    )
    first = imported(CASES / "puzzles.pgn", "--as", "exercises")
    for made in (first, imported(viveka("-C", first.root, "export").stdout, "--as", "exercises")):
        exercises = list(find_all(made.book, Exercise))
        assert [plain(each.task) for each in exercises][1:] == [
            "Black mates in one.",
            "Black wins the rook. How?",
        ]
        assert text(exercises[2]) == "1...Nc2+ | Right! | 1...Nf3+ No, try again. | 2.Kd2 Nxa1"
        assert (exercises[2].board.orientation, "(6 moves)" in made.said) == ("black", True)
    assert "6 moves" in viveka("-C", first.root, "check").stderr


def test_a_gamebook_that_starts_with_the_opponents_move(imported):
    tags = '[ChapterMode "gamebook"]\n[Orientation "black"]\n'
    (exercise,) = find_all(imported(tags + "{Ready?} 1. g4 {Punish it. [%cal Rg2g4]} e5 *").book, Exercise)
    assert (plain(exercise.task), text(exercise), " b " in exercise.board.fen) == (
        "Ready? 1.g4 Punish it.",
        "1...e5",
        True,
    )


def test_training_questions(imported):
    book = imported(CASES / "tqu.pgn").book
    (exercise,), (game,) = find_all(book, Exercise), find_all(book, Game)
    assert (plain(exercise.task), text(exercise)) == (
        "How does White punish this?",
        "3.Nxe5 | The knight cannot be taken.",
    )
    assert "How does White punish this? | 3.Nxe5: The knight cannot be taken." in text(game)
    question = '{[%tqu "En","Mate [#]?","","","d1d8","Yes.",5,"d1d7","No.",0,'
    question += '"De","Matt?","","","d1d8","Ja, "so".",5]}'
    made = imported(f"{MATE}{question} 1. Rd8# *", "--language", "de")
    assert (text(made.book), "version in 'en' is not printed (1 time, 3 words)" in made.said) == (
        '1.Rd8# | Ja, "so".',
        True,
    )
    assert text(imported(f"{MATE}{question} 1. Rd8# *").book) == "1.Rd8# | Yes. | 1.Rd7 No."


def test_a_position_in_a_game_as_an_exercise(project):
    files = {
        "content/chapters/one.yaml": "title: T\nbody:\n  - exercises: [x]\n",
        "games/g.yaml": "game: {white: A, black: B}\n"
        "moves: 1. e4 e5 2. Nf3 f6 3. Nxe5 {Bang.} (3. d4) fxe5\n",
        "positions/x.yaml": "from_game: g\nafter: 2...f6\ntask: Punish it.\n",
    }
    (exercise,) = find_all(project(files).compose("v1"), Exercise)
    assert (exercise.solution.game.players, text(exercise)) == ("A – B", "3.Nxe5 | Bang. | 3.d4 | 3...fxe5")
    edited = project({"games/g.yaml": files["games/g.yaml"].replace("Bang", "Boom")})
    assert "Boom." in text(edited.compose("v1"))


def test_a_studys_own_date_is_no_year(imported):
    tags = '[White "A"]\n[Black "B"]\n[Date "2026.01.02"]\n[UTCDate "2026.01.02"]\n'
    chapter = '[ChapterURL "https://lichess.org/study/abcd1234/efgh5678"]\n'
    occasions = [
        next(find_all(imported(f"{more}{tags}1. e4 *").book, Game)).details.occasion for more in (chapter, "")
    ]
    assert occasions == ["", "2026"]


def test_count_goes_on_past_duplicates(imported):
    assert (
        "Imported 3 games" in imported("".join(f"1. {file}4 *\n" for file in "aabbcde"), "--count", "3").said
    )


def test_exported_comments_survive_other_programs_splitters(imported, viveka):
    comment = "First.\n\n[Second] " + "long wörds, and more. " * 40 + "\n\n% end"
    first = imported(f"1. e4 {{{comment}}} e5 2. -- *")
    result = viveka("-C", first.root, "export")
    assert "\n[" not in result.stdout.partition("1. e4")[2]
    assert max(len(line.encode()) for line in result.stdout.split("\n")) < 256
    assert (text(imported(result.stdout).book), "null moves" in result.stderr) == (text(first.book), True)


def test_export_by_chapter(imported, viveka):
    root = imported("".join(f'[Event "{number}a"]\n1. e4 *\n' for number in range(65)), "--chapters").root
    assert "takes 64 chapters" in viveka("-C", root, "export").stderr
    result = viveka("-C", root, "export", "--chapter", "7a", "--chapter", "2")
    assert (re.findall(r'Event "(.*)"', result.stdout), result.stderr) == (["1a", "7a"], "")
