"""`--as tournament`, from a file to its tables, indexes and aliases, and through an update."""

import random
from itertools import combinations

import pytest

from builder.compose.tournament.standings import Pairing, cycles, standings
from builder.diagnostics import Report
from builder.document import Game, Table, find_all, plain
from builder.interchange.aliases import likely_aliases
from builder.project import Project


def game(white, black, result="1-0", round="1", event="Club", year=2024, site="?", extra=""):
    tags = {"Event": event, "Site": site, "Date": f"{year}.??.??", "Round": round}
    tags |= {"White": white, "Black": black, "Result": result}
    text = f"1. e4 {result}" if result in ("1-0", "0-1", "1/2-1/2", "*") else "*"
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"{extra}\n{text}\n\n"


def rounds(**tags):
    """Four players, all against all."""
    return [
        game("A", "B", "1-0", "1.1", extra='[ECO "C60"]\n', **tags)
        + game("C", "D", "1/2-1/2", "1.2", **tags),
        game("C", "A", "0-1", "2.1", **tags) + game("B", "D", "+/-", "2.2", **tags),
        game("A", "D", "1/2-1/2", "3.1", **tags) + game("B", "C", "0-1", "3.2", **tags),
    ]


CROSSTABLE = ["1 A × 1 ½ 1 2½ 1", "2 C 0 × ½ 1 1½ 2", "3 D ½ ½ × − 1 3–4", "4 B 0 0 + × 1 3–4"]


def rows(chapter):
    return [" ".join(map(plain, row)) for row in next(find_all(chapter, Table)).rows]


def composed(root):
    project = Project.open(root, Report())
    (book,) = project.compose_all()
    assert not project.report.errors
    return book


def test_a_round_robin_gets_a_crosstable_rounds_and_indexes(imported):
    book = imported("".join(reversed(rounds())), "--as", "tournament").book
    titles = [(chapter.number, chapter.title) for chapter in book.chapters]
    assert titles == [(None, "Tournament table"), (None, "Round 1"), (None, "Round 2"), (None, "Round 3")]
    assert (book.title, rows(book.chapters[0])) == ("Club 2024", CROSSTABLE)
    assert rows(book.chapters[2]) == ["3 C A 0–1", "4 B D +/−"]
    colours = [(each.heading, bool(each.strong)) for each in book.players[0].entries]
    assert colours == [("B", True), ("C", False), ("D", True)]
    assert [(each.heading, each.entries[0].heading) for each in book.openings] == [("Ruy Lopez", "C60")]
    assert book.games[0].heading == "A – B (round 1.1)"


def test_an_update_adds_rounds_corrects_results_and_takes_rounds_away(imported, viveka, tmp_path):
    first, second, third = rounds()
    started = imported(first.replace("1-0", "*"), "--as", "tournament")
    assert rows(started.book.chapters[0])[2] == "3–4 A 0 0 0 0 0"

    def update(text):
        (tmp_path / "in.pgn").write_text(text, "utf-8")
        assert viveka("-C", started.root, "import", tmp_path / "in.pgn", "--update").exit_code == 0
        return composed(started.root).chapters

    table, *played = update(first + second + third)
    assert (rows(table), [len(rows(each)) for each in played]) == (CROSSTABLE, [2, 2, 2])
    assert [(each.number, each.title) for each in played] == [(None, f"Round {n}") for n in (1, 2, 3)]
    assert [each.title for each in update(first + second)] == ["Tournament table", "Round 1", "Round 2"]


def test_a_second_tournament_keeps_to_its_own_table_and_rounds(imported, viveka, tmp_path):
    root = imported("".join(rounds()), "--as", "tournament").root
    (tmp_path / "next.pgn").write_text("".join(rounds(year=2025)), "utf-8")
    assert viveka("-C", root, "import", tmp_path / "next.pgn", "--as", "tournament").exit_code == 0
    chapters = composed(root).chapters
    assert (len(chapters), rows(chapters[0]), rows(chapters[4])) == (8, CROSSTABLE, CROSSTABLE)


def test_tournaments_in_one_file_are_told_apart(imported):
    match = "".join(game("A", "B", round=number, event="Match") for number in (1, 2, 3))
    book = imported("".join(rounds() + rounds(year=2025)) + match, "--as", "tournament").book
    titles = [chapter.title for chapter in book.chapters]
    assert titles[::4] == ["Club 2024", "Club 2025", "Match 2024"] and titles[1] == "Club 2024: Round 1"
    assert rows(book.chapters[-1]) == ["1 A 3 3 0 0 3", "2 B 3 0 0 3 0"]
    assert "from the games in this book" in plain(next(find_all(book.chapters[-1], Table)).caption)


def test_one_tournament_may_run_into_the_new_year(imported, viveka, tmp_path):
    text = "".join(rounds()[:2] + rounds(year=2025)[2:])
    assert rows(imported(text, "--as", "tournament").book.chapters[0]) == CROSSTABLE
    root = imported(rounds()[0], "--as", "tournament").root
    (tmp_path / "in.pgn").write_text(text, "utf-8")
    assert "leaves out 2 of" in viveka("-C", root, "import", tmp_path / "in.pgn", "--update").stderr


def test_a_crosstable_without_games_is_an_error(project):
    opened = project({"content/chapters/one.yaml": "title: One\nbody:\n  - crosstable: {event: Club}\n"})
    opened.compose("v1")
    assert [(fault.code, fault.span.line) for fault in opened.report.errors] == [("no-results", 3)]


@pytest.mark.parametrize("seed", range(10))
def test_the_points_add_up_and_the_order_of_games_does_not_matter(seed):
    chance = random.Random(seed)
    pairs = [*combinations("ABCDEFGH"[: chance.randrange(3, 9)], 2)] * (times := chance.choice([1, 2]))
    games = [Pairing(*pair, chance.choice(["1–0", "0–1", "½–½", "+/−"])) for pair in pairs]
    table = [(player.name, player.halves, player.place) for player in standings(games)]
    chance.shuffle(games)
    assert table == [(player.name, player.halves, player.place) for player in standings(games)]
    assert sum(halves for _, halves, _ in table) == 2 * len(games)
    assert (cycles(games), cycles(games[1:])) == (times, 0)


@pytest.mark.parametrize(
    ("names", "merged"),
    [
        (["Réti, Richard", "Reti, R.", "Reti,R", "Richard Reti", "Reti"], 4),
        (["Hübner, Robert", "Huebner, Robert"], 1),
        (["Naiditsch, Arkadij", "Naiditsch, Arkadi"], 1),
        (["Lasker, Emanuel", "Lasker, Edward", "Lasker, E."], 0),
        (["Wang, Yue", "Wang, Yu"], 0),
        (["Petrosian, Tigran V", "Petrosian, Tigran L"], 0),
        (["Player 1", "Player 12", "Player"], 0),
    ],
)
def test_spellings_of_one_player(names, merged):
    aliases = likely_aliases([(name, "NN") for name in names])
    assert aliases == dict.fromkeys(names[1 : 1 + merged], names[0])


def test_two_who_have_played_each_other_are_not_one():
    assert not likely_aliases([("Reti, Richard", "Reti, R.")])


def test_proposed_aliases_merge_a_player_until_the_author_strikes_them_out(imported, viveka, tmp_path):
    started = imported(game("Tal, Mikhail", "B") + game("C", "Tal, M.", "0-1", "2"), "--as", "tournament")
    assert (
        "player-aliases" in started.said and rows(started.book.chapters[0])[0] == "1 Tal, Mikhail 2 2 0 0 2"
    )
    settings = started.root / "content/book.yaml"
    settings.write_text(settings.read_text("utf-8").partition("aliases:")[0], "utf-8")
    (tmp_path / "more.pgn").write_text(game("Tal, M.", "D", round="3"), "utf-8")
    viveka("-C", started.root, "import", tmp_path / "more.pgn", "--as", "tournament")
    assert "Tal, M." in [entry.heading for entry in composed(started.root).players]


def test_an_alias_copied_from_the_page_applies_and_a_circle_is_refused(imported, viveka):
    started = imported(game("O'Neil", "B") + game("C", "Kate", "0-1", "2"), "--as", "tournament")
    settings = started.root / "content/book.yaml"
    text = settings.read_text("utf-8") + "aliases:\n  O’Neil: Kate\n  B: B\n"
    settings.write_text(text, "utf-8")
    assert rows(composed(started.root).chapters[0])[0] == "1 Kate 2 2 0 0 2"
    settings.write_text(text + "  Kate: O'Neil\n", "utf-8")
    assert "error[circular-alias]" in viveka("-C", started.root, "check").stderr


def test_black_to_move_is_no_player(imported):
    started = imported(game("Always mate", "Black to move") + game("A", "NN"))
    first = next(find_all(started.book, Game))
    assert (first.title, first.details) == ("Always mate, Black to move", None)
    assert [entry.heading for entry in started.book.players] == ["A"]
