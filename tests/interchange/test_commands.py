import csv
import io

import chess.pgn
import pytest
import yaml

from builder.diagnostics import Report
from builder.document import Exercise, Game, find_all, plain
from builder.interchange.tables import safe_cell
from builder.interchange.yaml_editing import EditableList, ListItem
from builder.project import Project

GAME = """[Event "Club"]
[Site "Bled"]
[Date "1959.09.07"]
[Round "8"]
[White "Müller, Hans"]
[Black "no"]
[Result "1-0"]
[ECO "A10"]

1. c4 $1 $14 {AAA} ({BBB} 1. g3 {CCC [%cal Gf1g2]}) {DDD} 1... e5 2. -- 1-0

"""
OTHER = GAME.replace("c4", "d4").replace("Müller", "Euwe")
STUDY = "".join(
    f'[Event "Practice: Pins: {name}"]\n[Site "https://lichess.org/study/abcd1234"]\n[Orientation "black"]\n'
    f'[Annotator "https://lichess.org/@/coach"]\n\n{{Words.}} 1. e4 *\n\n'
    for name in ("Exercise: One", "Two #2")
)
PUZZLES = (
    "PuzzleId,FEN,Moves,Rating,Themes\n"
    "00010,5k2/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 30,f8g8 a1a8,650,backRankMate mate mateIn1 short\n"
)
BACK_RANK = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - -"


@pytest.fixture
def file(tmp_path):
    def write(text, name="games.pgn"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def start(viveka, file, tmp_path):
    def started(text, name="games.pgn", *options, folder="new"):
        result = viveka("init", tmp_path / folder, "--from", file(text, name), *options)
        assert result.exit_code == 0, result.stderr
        opened = Project.open(tmp_path / folder, Report())
        (book,) = opened.compose_all()
        assert not opened.report.failed
        return opened.root, book

    return started


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*.yaml")}


def test_a_game_becomes_a_readable_file_and_the_same_pgn_again(start, viveka):
    root, book = start(GAME)
    text = (root / "games/muller-no-1959.yaml").read_text(encoding="utf-8")
    assert yaml.safe_load(text)["game"]["black"] == "no"
    assert yaml.safe_load(text)["moves"] == (
        "1. c4! ⩲\n  {AAA}\n  ({BBB} 1. g3 {CCC [%cal Gf1g2]})\n  {DDD}\n1... e5 2. --\n"
    )
    assert (book.title, book.design.layout) == ("Club", "booklet")
    assert viveka("-C", root, "export").stdout == GAME


def test_a_study_keeps_its_names_through_export_and_import(start, viveka):
    root, first = start(STUDY)
    _, second = start(viveka("-C", root, "export").stdout, folder="again")
    for book in (first, second):
        assert (book.title, book.author) == ("Practice: Pins", "coach")
        games = [(game.title, game.board.orientation) for game in find_all(book, Game)]
        assert games == [("Exercise: One", "black"), ("Two #2", "black")]


def test_puzzles_become_a_worksheet_in_the_books_language(start):
    _, book = start(PUZZLES, "p.csv", "--language", "de")
    (exercise,) = find_all(book, Exercise)
    assert (book.title, book.design.layout, round(book.design.trim[0], 2)) == ("Aufgaben", "worksheet", 8.27)
    assert exercise.board.fen.startswith(BACK_RANK)
    assert (exercise.solution.title, exercise.solution.themes) == (
        "Matt in 1, Grundreihenmatt",
        ("Grundreihenmatt", "Matt in 1"),
    )
    assert plain(exercise.solution.text[0].children) == "31.Ra8#"


def test_epd_in_and_out(start, viveka):
    line = f'{BACK_RANK} bm Ra8# Ra7; am g4; id "T.1";'
    root, book = start(f'{line} c0 "1. *a* {{b}} `c` <d>";\n', "suite.epd")
    (exercise,) = find_all(book, Exercise)
    assert [plain(block.children) for block in exercise.solution.text] == [
        "1.Ra8#",
        "Just as good: Ra7. The mistake is g4.",
        "1. *a* {b} `c` <d>",
    ]
    assert viveka("-C", root, "export", "-f", "epd").stdout == line + "\n"


def test_importing_again_adds_what_is_new_and_keeps_edits(start, viveka, file):
    root, _ = start(GAME)
    edited = (root / "games/muller-no-1959.yaml").rename(root / "games/mine.yaml")
    edited.write_text(edited.read_text(encoding="utf-8").replace("AAA", "My words"), encoding="utf-8")
    chapter = root / "content/chapters/club.yaml"
    chapter.write_text("# Mine\nbody:\n- game: mine  # best\n\ntitle: My club\n")
    before = contents(root)
    result = viveka("-C", root, "import", file(GAME))
    assert (result.exit_code, contents(root)) == (0, before)
    assert "games.pgn:1:1: duplicate of games/mine.yaml" in result.stderr
    result = viveka("-C", root, "import", file(GAME + OTHER))
    assert "Imported 1 game (4 moves); skipped 1 duplicate." in result.stderr
    assert (
        chapter.read_text() == "# Mine\nbody:\n- game: mine  # best\n- game: euwe-no-1959\n\ntitle: My club\n"
    )
    result = viveka("-C", root, "import", file(GAME.replace("DDD", "EEE")))
    assert "another version of games/mine.yaml" in result.stderr
    assert (edited.read_bytes(), viveka("-C", root, "check").exit_code) == (before[edited], 0)


def test_fingerprints_never_change(start):
    root, _ = start(GAME + OTHER)
    assert "imported: c08687421e-50e9175fb7" in (root / "games/muller-no-1959.yaml").read_text(
        encoding="utf-8"
    )


def test_one_bad_game_gives_status_1_and_the_rest_are_in_the_book(project, viveka, file):
    root = project().root
    result = viveka("-C", root, "import", file(GAME.replace("e5", "e4") + OTHER), root / "missing.pgn")
    assert (result.exit_code, "left out 1 with errors" in result.stderr) == (1, True)
    assert "missing.pgn: error[file-access]" in result.stderr
    assert [game.id for game in find_all(project().compose("v1"), Game)] == ["euwe-no-1959"]


def test_with_several_editions_only_those_named_change(project, viveka, file):
    root = project({"content/editions/v2.yaml": "chapters: [one]\n"}).root
    assert viveka("-C", root, "import", file(GAME), "-e", "v2").exit_code == 0
    assert [len(project().compose(name).chapters) for name in ("v1", "v2")] == [1, 2]
    assert "not-in-edition" in viveka("-C", root, "import", file(STUDY)).stderr


def test_nothing_readable_makes_no_project(viveka, file, tmp_path):
    result = viveka("init", tmp_path / "new", "--from", file("<html>"))
    assert (result.exit_code, "No games found" in result.stderr, (tmp_path / "new").exists()) == (
        1,
        True,
        False,
    )


@pytest.mark.parametrize(
    "option", [("--games", "x"), ("--rating", "9-1"), ("--notation", "xx"), ("--count", "0")]
)
def test_wrong_usage(project, viveka, file, option):
    assert viveka("-C", project().root, "import", file(GAME), *option).exit_code == 2


def test_names_cannot_lead_out_of_the_project(start):
    names = ["../../evil", "/etc/x", "NUL", "Таль", "a" * 500, "A" * 500]
    root, book = start("".join(f'[Event "{name}"]\n1. e4 *\n' for name in names))
    ids = [game.id for game in find_all(book, Game)]
    assert ids == ["evil", "etc-x", "games-003", "games-004", "a" * 60, "a" * 60 + "-2"]
    assert sorted(path.name for path in root.parent.iterdir()) == ["games.pgn", "new"]


def test_a_linked_folder_is_not_written_through(project, viveka, file, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (project().root / "games").symlink_to(outside)
    result = viveka("-C", project().root, "import", file(GAME))
    assert ("outside-project" in result.stderr, [*outside.iterdir()]) == (True, [])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("k: a, b  # c\nz: 1\n", "k: a, b, n  # c\nz: 1\n"),
        ("k: [a, b,]\n", "k: [a, b, n,]\n"),
        ("k:\n    - a", "k:\n    - a\n    - n\n"),
        ("k:\n  - text: |\n      é\nz: 1\n", "k:\n  - text: |\n      é\n  - n\nz: 1\n"),
        ("k: 'a'\n", None),
        ("k: [a\n", None),
        ("z: 1\n", None),
    ],
)
def test_adding_to_an_authors_list(before, after):
    found = EditableList.find(before, "k")
    assert (found and found.with_items([*found.items, ListItem.of("n")])) == after


def test_positions_and_annotations_are_exported_with_their_values(project, viveka):
    root = project(
        {
            "content/chapters/one.yaml": "title: T\nbody:\n  - position: gambit\n  - game: g\n",
            "games/g.yaml": "moves: 1. e4 {A} (1. d4) e5\nannotations:\n"
            "  - after: 1. e4\n    marks: red e4\n    text: A check is {S.alpha}.\n",
        }
    ).root
    exported = viveka("-C", root, "export", "--set", "S.alpha=2").stdout
    position = chess.pgn.read_game(io.StringIO(exported))
    assert (position.headers["Event"], position.board().fullmove_number) == ("A Tiny Book: A check", 3)
    assert "1. e4 {A} {[#] A check is 2. [%csl Re4]} (1. d4) 1... e5 *" in exported


def test_tables_as_csv(project, viveka):
    table = "  - text: |\n      | Name | Note |\n      |---|---|\n      | =1+1 | @SUM(A1) |\n"
    root = project({"content/chapters/one.yaml": f"title: T\nbody:\n  - position: gambit\n{table}"}).root
    rows = list(csv.reader(io.StringIO(viveka("-C", root, "export", "-f", "csv").stdout)))
    assert ["v1", "one", "table 1", "", "'=1+1", "Note", "'@SUM(A1)"] in rows
    assert {row[4] for row in rows if row[2:4] == ["gambit", "V"]} == {"Nf3", "e3", "Qa4+"}


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("−0.25", "-0.25"),
        ("+3", "3"),
        ("-2+3", "'-2+3"),
        (" =A1", "' =A1"),
        ("a;=A1", "a;'=A1"),
        ("e8=Q", "e8=Q"),
    ],
)
def test_no_cell_is_a_formula(text, cell):
    assert safe_cell(text) == cell


def test_a_book_with_errors_exports_nothing(project, viveka):
    result = viveka("-C", project({"positions/gambit.yaml": "after: 1. e5\n"}).root, "export")
    assert (result.exit_code, result.stdout) == (1, "")
