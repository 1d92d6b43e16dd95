"""`find`, `import --at` and `score ID`, on two famous games at small depths."""

import json
from pathlib import Path
from types import SimpleNamespace

import chess
import pytest
import yaml

from builder.finder.games import SourceGame, visit_positions
from builder.finder.spread import Spread, Strictness
from builder.interchange.game_positions import read_ply

GAMES = """\
[Event "Paris"]
[Date "1858.??.??"]
[White "Morphy, Paul"]
[Black "Brunswick, Duke of"]
[Result "1-0"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5! {A comment.} cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7
16. Qb8+ Nxb8 17. Rd8# 1-0

[Event "Rated Blitz tournament https://lichess.org/tournament/abc"]
[Site "https://lichess.org/xyz"]
[Date "2024.05.01"]
[White "user_one"]
[Black "user_two"]
[WhiteElo "1510"]
[BlackElo "1488"]
[Result "0-1"]

1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d3 d6 5. O-O Bg4 6. Nc3 Nd4 7. Nxe5 Nf6
8. Nxg4 Nxg4 9. h3 Ne5 10. Be3 O-O 0-1
"""


@pytest.fixture
def run(project, viveka, tmp_path):
    """Runs a command on the file of games, and gives the result with the `new` position files."""
    (tmp_path / "games.pgn").write_text(GAMES)
    root = project().root

    def command(name, *words):
        before = set(root.glob("positions/*.yaml"))
        depths = ("--depth", 6, "--deep-depth", 8, "-j", 1) if name == "find" else ()
        result = viveka("-C", root, name, tmp_path / "games.pgn", *depths, *words)
        new = sorted(set(root.glob("positions/*.yaml")) - before)
        result.new = {path.stem: yaml.safe_load(path.read_text()) for path in new}
        return result

    command.root = root
    return command


@pytest.fixture
def find(run, program):
    program("stockfish")
    return lambda *words: run("find", *words)


def scored(viveka, root, name, *words):
    return json.loads(viveka("-C", root, "score", name, "--json", *words).stdout)


def test_found_positions_are_ready_to_print_and_are_not_found_again(find, run, project, viveka):
    first = find("--count", 2, "--set-theme", "found")
    assert {keys["game"]["white"] for keys in first.new.values()} == {"Morphy, Paul", "user_one"}
    book = project({"content/chapters/one.yaml": f"title: One\nbody:\n  - position: gambit\n{first.stdout}"})
    assert json.loads(viveka("-C", run.root, "check", "--json").stdout)["diagnostics"] == []
    for name, keys in first.new.items():
        position = book.sources.positions[name]
        assert position.setup.candidates[0] == position.analysis.best.move
        assert keys["played"] in keys["candidates"].split(", ")
        assert (len(position.setup.candidates) >= 3, keys["themes"]) == (True, "found")
    fens = {keys["fen"] for keys in first.new.values()}
    assert fens.isdisjoint(keys["fen"] for keys in find("--count", 2).new.values())


def test_a_mistake_that_a_formula_would_have_prevented_is_shown_without_names(find, run):
    result = find("--count", 1, "--mistake", "--agrees", "V", "--rating", "1400-1600", "--anonymous")
    ((name, keys),) = result.new.items()
    assert (name, keys["played"], keys["candidates"][:4]) == ("rated-1510-1488-move-7", "Nf6", "Bxd1")
    assert keys["game"] == {
        "event": "Blitz tournament, rated 1510–1488",
        "site": "lichess.org",
        "year": 2024,
        "result": "0-1",
    }
    assert "user_" not in (run.root / f"positions/{name}.yaml").read_text()


def test_a_failing_formulas_pick_is_among_the_candidates(find, run, viveka):
    (name,) = find("--count", 1, "--fails", "S", "--where", "piece == 'knight' and captured == 'pawn'").new
    record = scored(viveka, run.root, name)
    assert record["lines"][0]["line"].startswith("10. Nxb5")
    assert record["book_picks"]["S"] and "c3b5" not in record["book_picks"]["S"] + record["picks"]["S"]


def test_without_the_deciding_term_the_pick_changes(find, run, viveka):
    (name,) = find("--count", 1, "--decides", "V.material").new
    record = scored(viveka, run.root, name)
    assert record["picks"]["V"] == [record["lines"][0]["uci"]]
    assert scored(viveka, run.root, name, "--set", "V.M=0")["picks"]["V"] != record["picks"]["V"]


def test_too_few_names_the_condition_that_removed_most(find):
    result = find("--count", 3, "--phase", "endgame")
    assert (result.exit_code, result.new) == (1, {})
    assert "only 0 of the 3 positions wanted were found in 2 games; --phase removed most, 53" in result.stderr


def test_a_dry_run_adds_nothing_and_its_searches_are_kept(find, run):
    assert find("--count", 1, "--games", 1, "--dry-run").new == {}
    assert "--games 1 --at " in (run.root / "output/find.html").read_text()
    journals = {path: path.read_bytes() for path in run.root.glob("output/find/*.jsonl")}
    find("--count", 1, "--games", 1, "--dry-run")
    assert journals and journals == {path: path.read_bytes() for path in journals}


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["--agrees", "Phi"], "ranks quadrants"),
        (["--agrees", "S", "--fails", "S"], "cannot both"),
        (["--decides", "material"], "--decides S.M or --decides V.M"),
        (["--decides", "S.materiel"], "did you mean 'material'?"),
        (["--where", "pice == 'knight'"], "did you mean 'piece'?"),
    ],
)
def test_a_wrong_option_is_refused_before_any_search(run, words, expected):
    result = run("find", "--engine", "no-such-engine", *words)
    assert (result.exit_code, expected in result.stderr) == (1, True)


def test_the_spread_limits_games_players_and_phases():
    def game(number):
        made = SourceGame(Path(), SimpleNamespace(number=number, players=(f"W{number}", f"B{number}")), None)
        made.positions = [
            SimpleNamespace(
                game=made, place=place, phase=phase, board=SimpleNamespace(epd=lambda p=place: (number, p))
            )
            for place, phase in ((0, "opening"), (5, "opening"), (30, "middlegame"), (60, "endgame"))
        ]
        return made

    games = [game(number) for number in range(12)]
    spread = Spread(games, 10, (), ())
    for position in visit_positions(games):
        if len(spread.chosen) < 10 and spread.admits(position):
            spread.add(position)
    assert [position.phase for position in spread.chosen] == ["opening"] * 3 + ["middlegame"] * 5 + [
        "endgame"
    ] * 2
    first = spread.chosen[0].game.positions
    spread.strictness = Strictness.APART
    assert [spread.admits(position) for position in first] == [False, False, True, True]


def test_import_at_adds_one_position_with_the_rest_of_the_game(run, viveka):
    ((name, keys),) = run("import", "--games", 1, "--at", 10).new.items()
    assert (name, keys["played"], keys["game"]["result"]) == ("morphy-brunswick-1858-move-10", "Nxb5", "1-0")
    assert keys["continued"].startswith("10... cxb5 11. Bxb5+") and keys["continued"].endswith("17. Rd8#\n")
    assert viveka("-C", run.root, "check", "--strict").exit_code == 0
    again = run("import", "--games", 1, "--at", "10,16...")
    assert [chess.Board(keys["fen"]).ply() for keys in again.new.values()] == [31]
    assert "skipped 1 duplicate" in again.stderr


def test_import_at_a_move_that_the_game_lacks(run):
    result = run("import", "--games", 1, "--at", 18)
    assert (result.exit_code, result.new) == (1, {})
    assert "its positions run from 1. to 17..." in result.stderr
    assert run("import", "--at", "move").exit_code == 2


def test_move_numbers_as_people_type_them():
    assert [read_ply(text) for text in ("1", "34.", " 34w", "34...", "34…", "34 b", "34B")] == [
        0,
        66,
        66,
        67,
        67,
        67,
        67,
    ]


def test_score_says_what_each_pick_was_chosen_among_and_its_lines_can_be_pasted(project, viveka, program):
    program("stockfish")
    root = project().root
    viveka("-C", root, "analyse", "--depth", 3, "--deep-depth", 4)
    shown = viveka("-C", root, "score", "gambit").stdout
    tie = "S ties Nc3, Be3, Bf4, e4 and Nf3."
    assert f"Of all 29 legal moves, {tie}\nOf the moves into Q1 and Q2, {tie}\n" in shown
    assert "Of the book's candidates into Q1 and Q2, S picks Nf3." in shown
    lines = [line[line.index("`") :] for line in shown.splitlines() if "`" in line]
    assert lines[-1].startswith("`3. -- 3... ")
    project({"positions/gambit.yaml": f"after: 1. d4 d5 2. c4 dxc4\ntext: |\n  {' or '.join(lines)}\n"})
    assert viveka("-C", root, "check", "--strict").exit_code == 0
    assert viveka("-C", root, "score", "positions/gambit.yaml").stdout.startswith(shown[:200])
    assert "did you mean 'gambit'?" in viveka("-C", root, "score", "gambet").stderr
