import chess
import pytest

from builder.interchange.positions import write_epd
from builder.interchange.reading import Selection, read_range

BACK_RANK = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - -"
HEAD = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
ROWS = (
    "00010,5k2/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 30,f8g8 a1a8,650,75,90,100,backRankMate mateIn1 short,,\n"
    "1e400,2q2k2/8/8/5N2/6P1/7K/8/8 b - - 0 1,f8g8 f5e7 g8f7 e7c8,1400,75,90,100,fork endgame,,\n"
)


@pytest.mark.parametrize(
    "line",
    [
        f'{BACK_RANK} bm Ra8#; id "one";',
        f"{BACK_RANK} 0 1 ; bm Ra8!; id one",
        f"{BACK_RANK}0 1; BM Ra8 #  ; id “one”\0",
        f"{BACK_RANK}\tbm a1a8;id one;",
    ],
)
def test_epd_as_people_write_it(read, line):
    (position,), found = read(f"# A comment\n\n{line}\n", "suite.epd")
    assert (position.board.epd(), position.solution, position.name, found) == (
        BACK_RANK,
        ("Ra8#",),
        "one",
        [],
    )


def test_every_operation_is_kept_and_written_again(read):
    line = f'{BACK_RANK} bm Ra7 Rb1; am g4; pv Ra7 h6; dm 9; id "a;b"; c0 "say \\"x\\""; hmvc 3; fmvn 20;\n'
    (position,), _ = read(line, "suite.epd")
    assert (position.solution, position.also, position.avoid) == (("Ra7", "h6"), ("Rb1",), ("g4",))
    assert write_epd(position) == line
    assert chess.Board.from_epd(line)[1]["c0"] == position.comments[0] == 'say "x"'


@pytest.mark.parametrize(
    ("line", "title"),
    [
        (BACK_RANK, ""),
        (f'"{BACK_RANK} 0 1"', ""),
        (BACK_RANK.replace(" ", "_"), ""),
        (f"https://lichess.org/analysis/standard/{BACK_RANK.replace(' ', '_')}_0_1", ""),
        (f"3. {BACK_RANK} 0 1  The back rank", "The back rank"),
        (f"Mate in one: {BACK_RANK}", "Mate in one"),
    ],
)
def test_lists_of_fens(read, line, title):
    (position,), found = read(line, "list.txt")
    assert (position.board.epd(), position.title, found) == (BACK_RANK, title, [])


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("6k1/5ppp/8/8/8/8/5PPP/R5K1", "fen-no-side"),
        ("6k1/5ppp/8/8/8/5PPP/R5K1 w - -", "bad-fen"),
        ("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - e9 0 1", "bad-fen"),
        ("6k1/5ppp/8/8/8/8/5PPP/R5K1 w KX - 0 1", "bad-fen"),
        ("6k1/5ppp/8/8/8/8/5PPP/R7 w - -", "impossible-position"),
        (f"{BACK_RANK} bm Rb8;", "illegal-move"),
        (f"{BACK_RANK} bm;", "bad-operation"),
        (f"{BACK_RANK} dm two;", "bad-operation"),
    ],
)
def test_a_bad_line_costs_only_itself(read, line, code):
    positions, (found,) = read(f"{BACK_RANK}\n{line}\n{BACK_RANK}", "suite.epd")
    assert (len(positions), found.code, found.span.line) == (2, code, 2)


@pytest.mark.parametrize(
    "table",
    [
        HEAD + ROWS,
        ROWS,
        (HEAD + ROWS).replace(",", ";"),
        (HEAD.upper() + ROWS).replace(",", "\t"),
        f"My puzzles,,,\n\n{HEAD},,,\n{ROWS}\n",
        "".join(
            f'extra, "{row}"\n'.replace(",", '","').replace('extra"," ', "extra, ")
            for row in (HEAD + ROWS).splitlines()
        ),
    ],
)
def test_puzzle_tables_as_people_save_them(read, table):
    (first, second), found = read(table, "puzzles.csv")
    assert (first.name, first.board.epd(), first.solution) == ("00010", BACK_RANK, ("Ra8#",))
    assert (second.name, second.solution, found) == ("1e400", ("Ne7+", "Kf7", "Nxc8"), [])


def test_puzzles_by_theme_and_rating(read):
    def names(**selection):
        return [puzzle.name for puzzle in read(HEAD + ROWS, "p.csv", Selection(**selection))[0]]

    assert names(themes=("back rank mate",)) == ["00010"]
    assert names(rating=read_range("1000-")) == ["1e400"]


@pytest.mark.parametrize(
    "rating", ["1,400", "1.400", "1\u00a0400", "1400.0", "1.400,00", "1.4E+03", "１４００"]
)
def test_ratings_and_totals_from_a_spreadsheet(read, rating):
    table = HEAD + ROWS.replace(",1400,", f',"{rating}",') + "Total,,,2050,150,180\n"
    (puzzle,), found = read(table, "p.csv", Selection(rating=read_range("1400")))
    assert (puzzle.tags["Rating"], [each.code for each in found]) == ("1400", ["no-position"])


def test_a_coachs_own_table_starts_with_the_solvers_move(read):
    (puzzle,), _ = read(f"Title,FEN,Solution\nMate,{BACK_RANK},1. Ra8#\n", "own.csv")
    assert (puzzle.title, puzzle.board.epd(), puzzle.solution) == ("Mate", BACK_RANK, ("Ra8#",))
    puzzles, (found,) = read(f"Title,FEN,Moves\nMate,{BACK_RANK},a1a8\n", "own.csv")
    assert (puzzles, found.code) == ([], "bad-puzzle")


def test_an_open_quote_does_not_swallow_rows_in_silence(read):
    _, found = read(HEAD + ROWS.replace("backRank", '"backRank'), "p.csv")
    assert [(each.code, each.span.line) for each in found] == [("bad-table", 2)]
