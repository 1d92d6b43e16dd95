"""Positions that ask first, tables that wait to be taught, and exercises on the method."""

import pytest

from builder.document import Exercise, Position, find_all, plain

RUY = "after: 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6\n"
V3 = "formulas: Phi, S\nbeside: V\nchapters: one\n"


def exercise(project, position, edition=V3):
    opened = project(
        {
            "content/editions/v1.yaml": edition,
            "content/chapters/one.yaml": "title: One\nbody:\n  - exercises: gambit\n",
            "positions/gambit.yaml": position,
        }
    )
    return next(find_all(opened.compose("v1"), Exercise), None), [found.code for found in opened.report]


def test_a_position_asks_only_where_that_is_wanted(project):
    def position(files):
        return next(find_all(project(files).compose("v1"), Position))

    assert position({}).question is None
    asked = position({"content/book.yaml": "format: 1\ntitle: T\nask_first: true\n"})
    assert plain(asked.question.task) == "Would you play Nf3, Qa4+ or e3?"
    assert asked.board.arrows and not asked.question.board.arrows
    assert asked.title not in asked.question.board.alt
    own = position({"positions/gambit.yaml": RUY + "task: Shared.\neditions: {v1: {task: Retreat?}}"})
    assert plain(own.question.task) == "Retreat?"
    assert not position({"content/editions/v1.yaml": "formulas: V\nchapters: one\nask_first: no"}).question


def test_a_formula_shows_nothing_before_its_chapter(project):
    files = {}
    for name in "abcd":
        files[f"content/chapters/{name}.yaml"] = f"title: T\nbody:\n  - position: {name}\n"
        files[f"positions/{name}.yaml"] = RUY + "notes: {Phi: Where., S: What.}"

    def shown(taught_in):
        edition = V3.replace("one", "a, b, c, d") + f"taught_in: {taught_in}"
        book = project(files | {"content/editions/v1.yaml": edition}).compose("v1")
        return [
            (
                [
                    column.head
                    for table in each.tables
                    for column in table.columns
                    if column.role in ("total", "beside")
                ],
                [note.formula for note in each.notes],
                bool(each.board.quadrants),
                bool(each.board.arrows),
            )
            for each in find_all(book, Position)
        ]

    everything = (["Φ", "S", "V"], ["Phi", "S"], True, True)
    assert shown("{}") == [everything] * 4
    assert shown("{Φ: b, S: c, V: d}") == [
        ([], [], False, False),
        (["Φ"], ["Phi"], True, False),
        (["Φ", "S"], ["Phi", "S"], True, True),
        everything,
    ]


def test_the_formulas_answer_an_exercise_on_the_method(project):
    asked = "ask: loose, quadrant, scores, choice\ncandidates: Bxc6, O-O, Ba4\nstars: 2"
    found, codes = exercise(project, RUY + asked)
    assert not codes and found.stars == 2 and not found.board.marks
    assert plain(found.task) == (
        "Find every loose piece, of either colour. Which quadrant does Φ put first? "
        "Work out S for Ba4, Bxc6 and O-O. Which does it pick?"
    )
    assert [question.answer for question in found.asks] == [
        ("b5",), ("Q3",), ("-0.25", "0.25", "-3.00"), ("b5c6",),
    ]  # fmt: skip
    assert plain(found.solution.text[0].children) == "Loose: White’s bishop on b5."
    assert [mark.square for mark in found.solution.board.marks] == ["b5"]


@pytest.mark.parametrize(("ask", "tables"), [("loose", []), ("quadrant", ["Phi"]), ("scores", ["S"])])
def test_a_solution_has_only_the_tables_that_were_asked_for(project, ask, tables):
    found, _ = exercise(project, f"{RUY}candidates: Bxc6\nask: {ask}")
    assert [table.formula.id for table in found.solution.tables] == tables


@pytest.mark.parametrize(
    ("position", "edition", "code"),
    [
        (RUY + "ask: scores", V3, "missing-key"),
        (RUY + "ask: lose", V3, "bad-choice"),
        (RUY + "stars: 6", V3, "bad-number"),
        (RUY + "ask: quadrant", "formulas: V\nchapters: one", "wrong-formula"),
        ("after: 1. e4 e5\nask: choice\ncandidates: a3, a4", "formulas: S\nchapters: one", "tied-answer"),
        (RUY, V3 + "taught_in: {S: two}", "unknown-id"),
        (RUY, "formulas: V\nchapters: one\ntaught_in: {S: one}", "wrong-formula"),
    ],
)
def test_a_question_that_cannot_be_asked_is_reported(project, position, edition, code):
    assert exercise(project, position, edition)[1] == [code]


def test_the_glossary_and_the_index_of_games(project):
    book = project(
        {
            "content/book.yaml": "format: 1\ntitle: T\nglossary: {rook: 'Worth {value(rook)}.', Pin: Old.}",
            "content/editions/v1.yaml": "chapters: one\nindexes: games\nglossary: {Pin: New., Échec: Check.}",
            "positions/gambit.yaml": RUY
            + "game: {white: 'Tal, Mikhail', black: Keres, event: Bled, year: 1959}",
        }
    ).compose("v1")
    assert [(each.term, plain(each.meaning)) for each in book.glossary] == [
        ("Échec", "Check."), ("Pin", "New."), ("rook", "Worth 5."),
    ]  # fmt: skip
    assert [each.heading for each in book.games] == ["Tal – Keres, Bled 1959"] and not book.players
