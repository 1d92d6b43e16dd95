import gzip

import pytest

from builder.interchange import lines, pgn_split, reading
from builder.interchange.reading import Selection, read_range
from builder.notation.transcript import write_movetext

MULLER = '[White "Müller"]\n[Black "B"]\n\n1. c4 {Schön\nruhig} e5 *\n'


def summary(games):
    return [(game.tags.get("White"), " ".join(write_movetext(game.score).split())) for game in games]


def places(found):
    return [(each.code, each.span.line, each.span.column) for each in found]


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ('[White "A"]\n\n1. c4 *\n[White "B"]\n[Site "?"]\n\n1. g3 *', [("A", "1. c4 *"), ("B", "1. g3 *")]),
        ('[White "A"]\n\n\n\n1. c4\n\ne5 *', [("A", "1. c4 e5 *")]),
        ('[White "A"] 1. c4 1-0\ufeff[white "B"][Site "x"] 1. g3', [("A", "1. c4 1-0"), ("B", "1. g3 *")]),
        ('[White "A"]\n\n[White "B"]\n1. g3', [("A", "*"), ("B", "1. g3 *")]),
        ("1. c4 * 1. g3 1-0\n\n1. b3", [(None, "1. c4 *"), (None, "1. g3 1-0"), (None, "1. b3 *")]),
        ("{First.} 1. c4 1-0 {Last.}", [(None, "{First.} 1. c4 {Last.} 1-0")]),
        ('[White “A”]\n%escaped\n[Result "½-½"]\n1. c4', [("A", "1. c4 1/2-1/2")]),
        ('[White "A \\"x\\" \\\\"]\n*', [('A "x" \\', "*")]),
        ('[White "A "x""]\n*', [('A "x"', "*")]),
        (
            '[White "A"]\n1. c4 {See\n[Event "x"]\n% 1-0} e5 *',
            [("A", '1. c4 {See [Event "x"] % 1-0} 1... e5 *')],
        ),
        ('[White "A"]\n1. c4 { {{ 7*7 }} } e5 *', [("A", "1. c4 {｛｛ 7*7 ｝｝} 1... e5 *")]),
        ('[White "A"]\n1. c4 ; { 1-0\ne5 *', [("A", "1. c4 {｛ 1-0} 1... e5 *")]),
    ],
)
def test_where_games_begin_and_end(read, text, games):
    records, found = read(text)
    assert (summary(records), found) == (games, [])


@pytest.mark.parametrize("later", ["1. g3 *", "1. g3 {closed} *"])
def test_an_unclosed_comment_swallows_no_later_game(read, later):
    games, found = read(f'[White "A"]\n\n1. c4 {{never closed\n\n[White "B"]\n\n{later}\n\n[White "C"]\n*')
    assert [game.tags["White"] for game in games] == ["B", "C"]
    assert places(found) == [("unclosed-comment", 3, 7)]


def test_a_bad_game_costs_only_itself(read):
    games, found = read('[White "A"]\n1. c4 e5 {x\ny} 2. Nc3 Nf6 3. Bg2 d5 *\n[White "B]\n*\n[White "C"]\n*')
    assert summary(games) == [("C", "*")]
    assert places(found) == [("illegal-move", 3, 18), ("bad-tag", 4, 1)]
    assert "3.Bg2" in found[0].message.replace(". ", ".")


def test_text_between_games_is_reported(read):
    games, found = read('Club night\n\n[White "A"]\n1. c4 *\nRound two\n[White "B"]\n1. g3 *')
    assert len(games) == 2
    assert places(found) == [("outside-game", 1, 1), ("outside-game", 5, 1)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(read, encoding, line_end):
    games, found = read(MULLER.replace("\n", line_end).encode(encoding))
    assert summary(games) == [("Müller", "1. c4 {Schön ruhig} 1... e5 *")]
    assert [each.code for each in found] == ["windows-1252"] * (encoding == "cp1252")


def test_files_joined_from_two_encodings_and_a_named_one(read):
    assert [name for name, _ in summary(read(MULLER.encode() + MULLER.encode("cp1252"))[0])] == ["Müller"] * 2
    assert summary(read('[White "Таль"]\n*'.encode("cp1251"), encoding="cp1251")[0]) == [("Таль", "*")]


def test_line_breaks_count_only_where_the_file_is_not_wrapped(read):
    def comment(first):
        return read(f"1. c4 {{{first}\nSecond.}} *")[0][0].score.items[1].text

    assert comment("Short.") == "Short. Second."
    assert comment("Long " * 30 + "line.").endswith("line.\n\nSecond.")


@pytest.mark.parametrize(
    ("content", "code", "words"),
    [
        ("", "no-games", "No games found"),
        ("<!DOCTYPE html>\n<style>\nbody\n{ margin: 0 }\n</style><h1>404</h1>", "no-games", "No games found"),
        ('[Variant "Atomic"]\n1. e4 *', "variant", "Atomic"),
        ('[Variant "fischerandom"]\n*', "variant", "Chess960"),
        ('[FEN "nnrbkrbq/pppppppp/8/8/8/8/PPPPPPPP/NNRBKRBQ w FCfc - 0 1"]\n*', "variant", "Chess960"),
        ('[FEN "8/8/8/8/8/8/8/4K3 w - - 0 1"]\n*', "impossible-position", "king is missing"),
        (gzip.compress(MULLER.encode()), "not-text", "gzip"),
        (bytes(range(256)), "encoding", "not text"),
    ],
)
def test_refusals_name_the_cause(read, content, code, words):
    games, (found,) = read(content)
    assert (games, found.code) == ([], code)
    assert words in found.message


def test_teaching_diagrams_are_kept_on_request(read):
    (game,), found = read('[FEN "8/8/8/8/8/8/8/4N3 w - - 0 1"]\n1. Nf3 *', teaching=True)
    assert (game.teaching, found) == (True, [])


CLUB = "".join(
    f'[White "{white}"]\n[Black "{black}"]\n[WhiteElo "{elo}"]\n[ECO "{eco}"]\n1. c4 *\n'
    for white, black, elo, eco in [
        ("Réti, Richard", "B", "2500", "A09"),
        ("Talbot", "B", "1500", "A10"),
        ("C", "Tal, M.", "?", "A10"),
        ("D", "RETI", "1600", "A11"),
    ]
)


@pytest.mark.parametrize(
    ("selection", "whites"),
    [
        (Selection(numbers=(read_range("1"), read_range("3-"))), "RCD"),
        (Selection(players=("reti",)), "RD"),
        (Selection(players=("Richard Reti", "tal")), "RC"),
        (Selection(rating=read_range("-1600")), "TD"),
        (Selection(themes=("a10",), count=1), "T"),
    ],
)
def test_selection(read, selection, whites):
    assert "".join(game.tags["White"][0] for game in read(CLUB, selection=selection)[0]) == whites


def test_an_empty_selection_is_an_error(read):
    assert [each.code for each in read(CLUB, selection=Selection(players=("Euwe",)))[1]] == [
        "nothing-selected"
    ]


def test_a_file_is_read_no_further_than_the_selection_needs(read):
    games, found = read(CLUB.encode() + b"\0 not text\n", selection=Selection(count=2))
    assert (len(games), found) == (2, [])


def test_limits(read, monkeypatch):
    assert [each.code for each in read("x" * (lines.MAX_TEXT + 1))[1]] == ["too-large"]
    assert [each.code for each in read("1. c4 *\n" * (reading.MAX_ENTRIES + 1))[1]] == ["too-many-entries"]
    monkeypatch.setattr(pgn_split, "MAX_TEXT", 1000)
    games, found = read('[White "A"]\n' + "Nf3 Nf6 Ng1 Ng8\n" * 100 + '*\n[White "B"]\n*')
    assert (summary(games), places(found)) == ([("B", "*")], [("too-large", 1, 1)])


def test_a_fault_repeated_along_one_long_line_is_reported_briefly(read):
    (game,), found = read("1. e4 " + "{a{b} " * 5_000)
    assert (len(game.score.items), len(found)) == (5_001, 10)
    assert all(len(each.span.source_line) <= 5_000 for each in found)
