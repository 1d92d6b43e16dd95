"""Public files as their programs wrote them."""

import io
import re
from collections import Counter

import chess.pgn
import pypdfium2
import pytest

from builder.decoding import decode
from builder.diagnostics import Report
from builder.document import Board, Diagram, Exercise, Game, Heading, Paragraph, find_all, plain
from builder.interchange.pgn import write_game
from builder.interchange.records import ParsedGame
from builder.notation.comments import read_remark
from builder.notation.score import Comment

COUNTS = {
    "games/masters.pgn": (464, None),
    "games/carlsen-420.pgn": (420, 38_649),
    "games/lichess-rated-1.pgn": (167, 11_227),
    "games/lichess-rated-2.pgn": (167, 11_243),
    "games/lichess-one-player.pgn": (40, 5_651),
    "lichess-study/queen-vs-7th-rank-pawn.pgn": (18, 269),
    "lichess-study/beautiful-studies-1.pgn": (64, 1_364),
    "lichess-study/stafford-gambit.pgn": (23, 1_628),
    "lichess-study/what-is-chess.pgn": (19, 22),
    "chessbase/dortmund.pgn": (347, 33_273),
    "chessbase/art-of-attack.pgn": (80, 5_426),
    "chessbase/cct13.pgn": (3, 338),
    "chessbase/z0.pgn": (1, 58),
    "chessbase/grunfeld-cbm.pgn": (9, 1_055),
    "other-pgn/anastasian-lewis.pgn": (1, 84),
    "other-pgn/chessbase-empty-line.pgn": (1, 134),
    "other-pgn/uci-moves.pgn": (1, 113),
    "other-pgn/utf8-bom.pgn": (2, 0),
    "other-pgn/chesscom-game.pgn": (1, 51),
    "epd/bratko-kopec.epd": (24, 0),
    "epd/endgame-dm-5.epd": (27, 0),
    "epd/wac.epd": (300, 0),
    "epd/kaufman.epd": (25, 0),
    "epd/exchanges.txt": (74, 0),
    "puzzles/lichess-puzzles-500.csv": (500, 0),
}


@pytest.mark.parametrize("name", COUNTS)
def test_counts(read, samples, name):
    records, found = read(samples / name)
    count, moves = COUNTS[name]
    assert len(records) == count
    assert moves in (None, sum(len([*r.score.moves()]) for r in records if isinstance(r, ParsedGame)))
    expected = {"chessbase/dortmund.pgn": ["windows-1252"], "epd/kaufman.epd": ["misspelt-move"] * 3}
    assert [each.code for each in found] == expected.get(name, [])


@pytest.mark.parametrize(
    ("name", "kept", "errors"),
    [
        ("chessbase/chess960-mainz-2009.pgn", 0, ["Chess960"] * 20),
        ("other-pgn/antichess-programfox.pgn", 0, ["Antichess"] * 2),
        ("lichess-study/practice-the-fork.pgn", 15, ["Nxg5", "Bxc6+", "Nxg5"]),
    ],
)
def test_refusals(read, samples, name, kept, errors):
    records, found = read(samples / name)
    assert len(records) == kept
    assert all(words in each.message for words, each in zip(errors, found, strict=True))


def nodes(text):
    """Everything in a PGN, as python-chess reads it."""
    stream, found = io.StringIO(text), []
    while game := chess.pgn.read_game(stream):
        assert not game.errors
        waiting = [game]
        while waiting:
            node = waiting.pop()
            comments = [*getattr(node, "starting_comments", ()), *node.comments]
            words = " ".join(str(comment) for comment in comments).split()
            found.append((node.move, sorted(node.nags), words, len(node.variations)))
            waiting += node.variations
    return found


@pytest.mark.parametrize(
    "name",
    ["lichess-study/queen-vs-7th-rank-pawn.pgn", "lichess-study/stafford-gambit.pgn", "chessbase/cct13.pgn"],
)
def test_another_reader_finds_the_same_after_import_and_export(viveka, samples, tmp_path, name):
    assert viveka("init", tmp_path / "book", "--from", samples / name).exit_code == 0
    exported = viveka("-C", tmp_path / "book", "export").stdout
    assert nodes(exported) == nodes((samples / name).read_text(encoding="utf-8"))


def test_arrows_are_found(read, samples):
    games, _ = read(samples / "lichess-study/queen-vs-7th-rank-pawn.pgn")
    text = "".join(map(write_game, games))
    assert text.count("[%cal") + text.count("[%csl") == 179
    comments = [item.text for game in games for item in game.score.items if isinstance(item, Comment)]
    assert all(read_remark(text).shapes for text in comments if "[%c" in text)


def test_the_start_of_every_file_builds(viveka, samples, tmp_path):
    files = [word for name in COUNTS for word in ("--from", samples / name)]
    assert viveka("init", tmp_path / "book", *files, "--count", "1").exit_code == 0
    result = viveka("-C", tmp_path / "book", "build", "-f", "pdf")
    assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
    (pdf,) = tmp_path.glob("book/output/v1/*.pdf")
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    assert all(words in text for words in ("Kurnosov", "Van Nüss", "WAC.001", "Discovered attack"))


PROSE = [
    *(
        f"lichess-study/{name}.pgn"
        for name in ("beautiful-studies-1", "queen-vs-7th-rank-pawn", "stafford-gambit")
    ),
    *(
        f"chessbase/{name}.pgn"
        for name in ("art-of-attack", "cct13", "z0", "grunfeld-cbm", "training-questions")
    ),
    *(f"other-pgn/{name}.pgn" for name in ("chessforge-workbook", "chesscom-game", "chessbase-empty-line")),
    "lichess-study/what-is-chess.pgn",
    "games/lichess-one-player.pgn",
    "chessbase/dortmund.pgn",
]


def words(text):
    """Without moves, which a book may respell."""
    return Counter(word for word in re.findall(r"[^\W_]+", text) if word.isalpha() and len(word) > 1)


@pytest.mark.parametrize("name", PROSE)
def test_every_word_that_goes_in_comes_out_or_is_counted(imported, samples, name):
    source = " ".join(re.findall(r"\{[^}]*\}", decode((samples / name).read_bytes(), name, Report())))
    source = re.sub(r"\[%(?!tqu)[^\]]*\]|<br ?/?>|\[%tqu|\"(En|De)\"|\{\s*Diagram\s*(?=\[?#)", " ", source)
    made = imported(samples / name)
    blocks = [block.children for block in find_all(made.book, (Paragraph, Heading))]
    printed = " ".join(map(plain, [*blocks, *(each.task for each in find_all(made.book, Exercise))]))
    lost = words(source) - words(printed)
    reported = sum(map(int, re.findall(r"(\d+) words\)", made.said)))
    assert lost.total() <= reported, lost


@pytest.mark.parametrize("name", ["chessbase/training-questions.pgn", "epd/kaufman.epd"])
def test_check_counts_the_moves_that_were_imported(imported, samples, viveka, name):
    made = imported(samples / name)
    moves = re.search(r"\(([\d,]+ moves)\)", made.said)[1]
    assert moves in viveka("-C", made.root, "check").stderr


def test_a_workbook_keeps_its_chapters_and_its_side(imported, samples):
    book = imported(samples / "other-pgn/chessforge-workbook.pgn").book
    assert [each.title for each in book.chapters] == ["Introduction", "4. Bd3 (4.Qf3)", "4. Nf3", "4.c4"]
    assert {board.orientation for board in find_all(book, Board)} == {"black"}
    assert [len(list(find_all(book.chapters[0], kind))) for kind in (Game, Diagram)] == [0, 4]


def test_chosen_chapters_are_named_as_in_a_full_import(imported, samples):
    path = samples / "lichess-study/stafford-gambit.pgn"
    part, whole = imported(path, "--games", "3-5").book, imported(path, "--count", "23").book
    names = [[(game.id, game.title) for game in find_all(book, Game)] for book in (part, whole)]
    assert (part.title, names[0]) == ("Stafford Gambit", names[1][2:5])
