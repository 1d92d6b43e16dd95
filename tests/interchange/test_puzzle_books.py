"""Puzzle tables as books, and the pupils' copy with its key."""

import json
import zipfile

import chess
import pypdfium2
import pytest

from builder.diagnostics import Report
from builder.document import Exercise, Paragraph, Ply, find_all, plain
from builder.interchange.puzzle_solutions import outcome
from builder.project import Project

HEAD = "PuzzleId,FEN,Moves,Rating,Themes\n"
FORK = "r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 {},h7h6 d5c7 e8d7 c7a8"
MATE = "6k1/p4ppp/8/8/8/8/5PPP/3R2K1 b - - 0 {},a7a6 d1d8"


def table(forks, mates, odd=0):
    """Each kind from the hardest down, so that the order has to change."""
    kinds = [(FORK, "fork endgame", forks), (MATE, "mate mateIn1", mates), (FORK, "skewer", odd)]
    return HEAD + "".join(
        f"x{kind}q{n},{line.format(n + 1)},{2100 - 30 * n},{themes}\n"
        for kind, (line, themes, count) in enumerate(kinds)
        for n in range(count)
    )


def test_puzzles_are_grouped_by_theme_and_level_with_the_easy_ones_first(imported):
    book = imported(table(36, 5, 2), "--as", "exercises", name="in.csv").book
    titles = ["Mate in 1", "Fork: easy", "Fork: medium", "Fork: hard", "Mixed themes"]
    assert ([chapter.title for chapter in book.chapters], book.design.layout) == (titles, "book")
    stars = [each.stars for each in find_all(book.chapters[1:4], Exercise)]
    assert stars == sorted(stars) and set(stars) == {1, 2, 3, 4, 5} and len(stars) == 36


def test_a_solution_has_its_sign_and_its_gain_and_no_id(imported):
    book = imported(table(1, 1), name="in.csv").book
    fork, mate = (each.solution for each in find_all(book, Exercise))
    assert (fork.title, mate.title) == ("Fork", "Mate in 1")
    assert [next(find_all(each.text, Ply)).nags for each in (fork, mate)] == [(1,), ()]
    assert [plain(each.children) for each in find_all(fork.text, Paragraph)][1] == "White wins a rook."
    assert (book.design.layout, book.themes) == ("worksheet", ())


@pytest.mark.parametrize(
    ("fen", "line", "said"),
    [
        ("4k3/8/8/3q4/4N3/8/8/4K3 w", "Nf6+ Ke7 Nxd5+", "White wins the queen."),
        ("4k3/8/2p5/3q4/4N3/8/8/4K3 w", "Nf6+ Ke7 Nxd5+", "White wins the queen for a piece."),
        ("4k3/8/2p5/3r4/4N3/8/8/4K3 w", "Nf6+ Ke7 Nxd5+", "White wins the exchange."),
        ("4k3/8/2p5/3b4/4N3/8/8/4K3 w", "Nf6+ Ke7 Nxd5+", "White has a clear advantage."),
        ("4k3/8/8/8/8/p7/8/7K b", "a2 Kg2 a1=Q", "Black gets a new queen."),
    ],
)
def test_what_is_won_allows_for_the_recapture(project, fen, line, said):
    start, board = chess.Board(fen), chess.Board(fen)
    moves = [board.push_san(san) for san in line.split()]
    assert outcome(start, moves, ["advantage"], project().sources.words) == said


def test_an_update_puts_a_new_puzzle_in_its_place(imported, viveka, tmp_path):
    root = imported(table(20, 6), "--as", "exercises", name="in.csv").root
    (tmp_path / "in.csv").write_text(table(20, 6) + f"new,{MATE.format(70)},900,mateIn1\n")
    assert viveka("-C", root, "import", tmp_path / "in.csv", "--update").exit_code == 0
    mates, forks = Project.open(root, Report()).compose("v1").chapters
    assert next(find_all(mates, Exercise)).solution.id == "puzzle-new"
    assert len(list(find_all(forks, Exercise))) == 20


HANDOUT = {
    "content/book.yaml": "format: 1\ntitle: Club\n",
    "content/editions/v1.yaml": "chapters: one\nsolutions: separate\n",
    "content/editions/v2.yaml": "chapters: one\n",
    "content/chapters/one.yaml": """
        title: Week one
        body:
          - text: Start with {exercise smothering}, on {page smothering}.
          - exercises: [smothering]
        """,
    "positions/gambit.yaml": None,
    "positions/smothering.yaml": """
        title: Philidor
        game: {white: Lucena, black: Damiano}
        fen: 6rk/6pp/8/6N1/8/8/8/6K1 w - - 0 1
        themes: suffocation
        arrows: g5f7
        task: Finish it.
        solution: 1. Nf7#
        text: Airless, as in {chapter one}.
        tags: {PuzzleId: zq9zq}
        """,
}
ANSWERS = ("smothering", "Philidor", "Lucena", "uffocation", "Airless", "zq9zq", "g5f7", "f7#")
BINARY = (".pdf", ".png", ".jpg", ".ttf", ".woff2")


def texts(path):
    if path.suffix == ".pdf":
        pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]
        assert all(page.strip() for page in pages), "a blank page"
        yield " ".join(pages)
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as packed:
            names = [name for name in packed.namelist() if not name.endswith(BINARY)]
            yield from (*packed.namelist(), *(packed.read(name).decode("latin-1") for name in names))
    elif not path.name.endswith(BINARY):
        yield path.read_text("latin-1")


def leaks(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    whole = {str(path.relative_to(folder)): " ".join(texts(path)) for path in files}
    return {
        name: found for name, text in whole.items() if (found := [a for a in ANSWERS if a in name + text])
    }


def test_only_the_key_has_the_answers(project, viveka):
    from builder.publish.formats import FORMATS

    root = project(HANDOUT).root
    formats = [word for name in FORMATS for word in ("-f", name)]
    built = viveka("-C", root, "build", "-e", "v1", *formats, "--jobs", "1")
    assert built.exit_code == 0, built.stderr
    found = leaks(root / "output/v1")
    assert {name.partition("/")[0] for name in found} == {f"club-v1-key{f.suffix}" for f in FORMATS.values()}
    assert {"Philidor", "Airless", "f7#"} <= set(found["club-v1-key.pdf"])
    assert "Name" in next(texts(root / "output/v1/club-v1.pdf"))
    for kind in ("pgn", "epd"):
        exported = viveka("-C", root, "export", "-e", "v1", "-f", kind).stdout
        assert "6rk/6pp" in exported and not any(answer in exported for answer in ANSWERS)

    project({"content/editions/v1.yaml": "chapters: one\nsolutions: none\n"})
    assert viveka("-C", root, "build", "-f", "html").exit_code == 0
    assert leaks(root / "output/v1") == {} != leaks(root / "output/v2")
    assert "v2/" not in (root / "output/v1/html/index.html").read_text()


def test_a_published_printing_keeps_its_sources_back(project, viveka, tmp_path):
    root = project(HANDOUT | {"content/book.yaml": "format: 1\ntitle: Club\nlayout: worksheet\n"}).root
    for command in (
        ["freeze", "v1", "--jobs", "1"],
        ["publish", tmp_path / "www", "-e", "v1", "--jobs", "1"],
    ):
        assert (done := viveka("-C", root, *command)).exit_code == 0, done.stderr
    assert leaks(tmp_path / "www") == {}
    assert "sources.zip" not in (tmp_path / "www/index.html").read_text()
    assert json.loads((root / "output/archive/v1/1/manifest.json").read_text())["for_pupils"]
    assert viveka("-C", root, "verify").exit_code == 0


def test_a_game_that_plays_the_answer_is_reported(project):
    opened = project(
        HANDOUT
        | {
            "games/whole.yaml": "fen: 6rk/6pp/8/6N1/8/8/8/6K1 w - - 0 30\nmoves: 30. Nf7#\n",
            "content/chapters/one.yaml": "title: One\nbody:\n  - exercises: smothering\n  - game: whole\n",
        }
    )
    opened.compose("v1")
    assert [(d.code, d.span.file) for d in opened.report] == [("answer-in-book", "games/whole.yaml")]
