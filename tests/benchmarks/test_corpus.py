import io

import chess.pgn

from builder.document import Position, find_all, plain
from builder.files import no_progress
from builder.publish.pdf.plan import plan_book
from tests.benchmarks import peers
from tests.benchmarks.corpus import games


def test_every_peer_is_given_the_books_words_boards_and_figures(project, tmp_path):
    opened = project({"positions/gambit.yaml": "after: 1. e4 e5 2. d4 d5\ntext: Both centre pawns hang.\n"})
    book = opened.compose("v1")
    plan = plan_book(book, opened.job(1, no_progress))
    assert not opened.report.failed
    peers.write_weasyprint(tmp_path, book, plan, {})
    peers.write_latex(tmp_path, book)
    peers.write_typst(tmp_path, book, plan)

    position = next(each for each in find_all(book.chapters, Position) if each.id == "gambit")
    for name, board in (
        ("book.html", "gambit.svg"),
        ("book.tex", position.board.fen),
        ("book.typ", '("d5", "01")'),
    ):
        source = (tmp_path / name).read_text("utf-8")
        assert board in source
        assert plain(position.text[0].children) in source
        assert all(row.cells[-1].lstrip("−") in source for row in position.tables[0].rows)


def test_the_games_are_annotated_and_the_same_each_time():
    game = chess.pgn.read_game(io.StringIO(games(1)))
    assert games(2).startswith(games(1))
    assert sum(len(node.variations) > 1 for node in game.mainline()) == 3
    assert sum("[#]" in "".join(node.comments) for node in game.mainline()) == 2
