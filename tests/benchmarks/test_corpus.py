from builder.diagnostics import Report
from builder.document import Position, find_all, plain
from builder.files import bundled_root
from builder.inputs import Inputs
from builder.project import Project
from builder.publish.job import Job
from builder.publish.pdf.plan import plan_book
from tests.benchmarks import peers
from tests.benchmarks.corpus import EDITION, write_book


def test_every_peer_is_given_the_books_words_boards_and_figures(tmp_path):
    write_book(tmp_path, bundled_root(), 2)
    project = Project.open(tmp_path, Report())
    book = project.compose(EDITION)
    plan = plan_book(book, Job(Inputs(tmp_path), project.report))
    assert not list(project.report)
    peers.write_weasyprint(tmp_path, book, plan, {})
    peers.write_latex(tmp_path, book)
    peers.write_typst(tmp_path, book, plan)

    positions = list(find_all(book.chapters, Position))
    assert [len(position.tables) for position in positions] == [2, 2]
    for name, board in (("book.html", ".svg"), ("book.tex", "setfen="), ("book.typ", "board((")):
        source = (tmp_path / name).read_text("utf-8")
        assert source.count(board) == 2
        for position in positions:
            assert plain(position.text[0].children)[:60] in source
            assert plain(position.notes[0].body[0].children) in source
            assert all(row.cells[-1] in source for row in position.tables[0].rows)
