from pathlib import Path

import pytest

from builder.document import Position, find_all, plain

DATA = Path(__file__).parent.parent / "data"
BERLIN = "fen: r1bqk2r/ppp2ppp/2p2n2/2b1p3/4P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 6\n"
V3 = "formulas: Phi, S\nbeside: V\n"


@pytest.fixture
def worked(project):
    def compose(position, edition="formulas: V\n", analysis=None):
        opened = project(
            {
                "positions/gambit.yaml": position,
                "positions/analysis/gambit.json": analysis and (DATA / f"{analysis}.json").read_bytes(),
                "content/editions/v1.yaml": edition + "chapters: one\n",
            }
        )
        book = opened.compose("v1")
        assert list(opened.report) == []
        return next(find_all(book, Position))

    return compose


def rows(table):
    names = [row.subject if isinstance(row.subject, str) else row.subject.san for row in table.rows]
    return [
        " ".join([name + "*" * row.pick, *row.cells, row.bar]).strip()
        for name, row in zip(names, table.rows, strict=True)
    ]


def test_v1_shows_its_top_three_and_the_engines_move(worked):
    position = worked(BERLIN, analysis="berlin")
    (table,) = position.tables
    assert [column.head for column in table.columns] == ["Move", *"MCKDAWV", "Loss"]
    assert rows(table) == [
        "Nxe5* 1 1 0 0 0 0 12 3.51",
        "Nc3 0 0 0 1 5 0 10 0.16",
        "Nbd2 0 0 0 1 3 0 8 0.10",
        "O-O 0 0 0 1 0 0 5 0.00",
    ]
    assert plain(table.verdict) == "V picks Nxe5. The engine plays O-O; the pick costs 3.51 pawns."
    assert [(a.tail, a.head, a.role) for a in position.board.arrows] == [
        ("f3", "e5", "pick"),
        ("e1", "g1", "engine"),
    ]


def test_v3_shows_quadrants_then_the_strong_shortlist(worked):
    position = worked(BERLIN, V3, "berlin")
    quadrants, moves = position.tables
    assert rows(quadrants) == ["Q1* 0 15 4.16", "Q2* 0 14 4.06", "Q4 1 4 3.41", "Q3 0 0 0.00"]
    assert [column.head for column in moves.columns] == ["Move", "In", *"MKCSV", "Loss"]
    assert rows(moves) == [
        "Nc3* Q1 0 0 2 0.50 10 0.16",
        "c3 Q1 0 0 1 0.25 0 0.05",
        "O-O Q2 0 0 0 0.00 5 0.00",
    ]
    assert plain(moves.verdict).endswith(
        "Left to all legal moves, S would choose Nxe5, at a cost of 3.51 pawns."
    )
    assert [(label.value, label.top) for label in position.board.quadrants][::3] == [
        ("4.16", True),
        ("3.41", False),
    ]


def test_a_candidate_outside_the_top_quadrants_cannot_be_picked(worked):
    table = worked(BERLIN + "candidates: Nxe5, c3\n", V3).tables[1]
    assert rows(table) == ["Nxe5 Q4 1 0 1 1.25 12 outside", "c3* Q1 0 0 1 0.25 0"]
    assert table.remarks == ("A move outside Q1 and Q2 cannot be the pick.",)
    assert worked(BERLIN + "candidates: Nxe5, c3\n", "formulas: S\n").tables[0].picks == ("Nxe5",)


def test_analysis_adds_a_row_but_never_changes_the_pick_among_an_authors_candidates(worked):
    table = worked(BERLIN + "candidates: h3\n", analysis="berlin").tables[0]
    assert rows(table) == ["O-O 0 0 0 1 0 0 5 0.00 unlisted", "h3* 0 0 0 0 0 0 0 0.07"]


def test_a_tie_is_shown_as_a_tie(worked):
    position = worked("after: 1. d4 d5 2. c4 dxc4\n")
    assert plain(position.tables[0].verdict) == "V ties Nc3 and Nf3."
    assert [arrow.role for arrow in position.board.arrows] == ["pick", "pick"]


def test_a_tie_for_second_quadrant_is_named(worked):
    table = worked("after: 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6\n", V3).tables[0]
    assert plain(table.verdict) == "Φ points to Q3, then Q1. Φ ties Q1 and Q2; the lower number goes first."


def test_a_pick_that_allows_mate_is_said_to(worked):
    table = worked("after: 1. e4 e5 2. Bc4 Nc6 3. Qh5\ncandidates: Nf6\n", analysis="scholar").tables[0]
    assert plain(table.verdict).startswith("V picks Nf6. That allows mate; the engine plays ")


def test_few_men_are_scored_with_a_remark(worked):
    tables = worked("fen: 8/8/4k3/8/8/4K3/4P3/8 w - - 0 1\n", V3).tables
    assert all(table.remarks == ("The method does not apply with fewer than 8 pieces.",) for table in tables)
    assert len(tables) == 2


@pytest.mark.parametrize(
    "position", ["after: 1. f3 e5 2. g4 Qh4#\n", "fen: 8/8/8/3N4/8/8/8/8\nteaching: true\n"]
)
def test_mate_and_teaching_diagrams_are_drawn_and_not_scored(worked, position):
    assert worked(position, V3).tables == ()


def test_alt_text_names_the_position(worked):
    board = worked("title: Mate\nfen: 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\ntables: no\n").board
    assert board.alt == "Mate. White to move. White: king g1, rook a1. Black: king g8, f7, g7, h7."


def test_analysis_of_another_position_is_not_used(project):
    opened = project({"positions/analysis/gambit.json": (DATA / "berlin.json").read_bytes()})
    assert next(find_all(opened.compose("v1"), Position)).tables[0].loss is None
    assert [found.code for found in opened.report] == ["stale-analysis"]
