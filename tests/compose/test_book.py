import pytest

from builder.diagnostics import Report, Span
from builder.document import Diagram, Exercise, Paragraph, Position, ScoreTable, find_all, plain
from builder.files import bundled_root
from builder.inputs import Inputs
from builder.source.words import read_words

MATE = "fen: 6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1\nthemes: Mate\nsolution: 1. Ra8!\ntitle: The back rank\n"


def test_notes_follow_the_editions_formulas_and_overrides(project):
    opened = project(
        {
            "positions/gambit.yaml": """
                after: 1. d4 d5
                notes: {V: About V., S: About S., Φ: About phi.}
                editions:
                  v4: {notes: {S: "Now {S.beta}."}}
                """,
            "content/editions/v3.yaml": "formulas: Phi, S\nchapters: one\n",
            "content/editions/v4.yaml": "formulas: Phi, S\nchapters: one\nweights: {S.beta: 0.5}\n",
            "content/editions/v5.yaml": "formulas: S\nchapters: one\nbased_on: v4\n",
        }
    )
    notes = {
        book.edition: [plain(p.children) for p in find_all(book, Paragraph)] for book in opened.compose_all()
    }
    assert notes == {
        "v1": ["About V."],
        "v3": ["About phi.", "About S."],
        "v4": ["About phi.", "Now 0.5."],
        "v5": ["Now 0.25."],
    }


def test_an_exercise_gives_nothing_away(project):
    chapter = "title: T\nbody:\n  - exercises: {theme: mate}\n"
    book = project(
        {"positions/m.yaml": MATE + "arrows: a1a8\n", "content/chapters/one.yaml": chapter}
    ).compose("v1")
    (exercise,) = find_all(book, Exercise)
    assert (exercise.board.arrows, "back rank" in exercise.board.alt) == ((), False)
    assert plain(exercise.solution.text[0].children) == "1.Ra8#"
    assert book.symbols == (("♖", "rook"), ("#", "checkmate"), ("!", "a good move"))


def test_chapter_text_is_played_from_the_latest_board(project):
    chapter = """
        title: T
        body:
          - text: "`1. e4`"
          - position: gambit
          - text: "`3. Qa4`"
          - diagram: {after: 1. f3 e5 2. g4, scores: V}
          - text: "`Qh4`"
          - {text: Only for S., only_with: S}
        """
    opened = project({"content/chapters/one.yaml": chapter})
    body = opened.compose("v1").chapters[0].body
    assert [plain(block.children) for block in body if isinstance(block, Paragraph)] == [
        "1.e4",
        "3.Qa4+",
        "Qh4#",
    ]
    assert [len(diagram.tables) for diagram in find_all(body, Diagram)] == [1]
    assert list(opened.report) == []


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("content/chapters/one.yaml", "title: T\nbody:\n  - positions: gambit, gambit\n", "placed-twice"),
        ("content/chapters/one.yaml", "title: T\nbody:\n  - positions: {theme: pin}\n", "unknown-theme"),
        ("content/chapters/one.yaml", "title: T\nbody:\n  - text: x\n    equation: V\n", "mixed-block"),
        ("content/chapters/one.yaml", "title: T\nbody:\n  - position: ../../x\n", "unknown-id"),
        ("content/chapters/one.yaml", "title: T\nbody: words\n", "wrong-type"),
        ("content/editions/v1.yaml", "chapters: one\nweights: {V.Z: 1}\n", "unknown-weight"),
        ("content/editions/v1.yaml", "chapters: one\nformulas: W\n", "unknown-formula"),
        ("content/editions/archive.yaml", "chapters: one\n", "bad-id"),
        ("content/book.yaml", "format: 1\ntitle: T\nslug: ../x\n", "bad-id"),
        ("content/book.yaml", "format: 1\ntitle: T\nisbn: 978-0-306-40615-8\n", "bad-isbn"),
        ("content/book.yaml", "format: 1\ntitle: T\nlanguage: tlh\n", "unknown-language"),
        ("content/book.yaml", "format: 1\ntitle: T\nextra_fonts: /etc/passwd\n", "outside-project"),
    ],
)
def test_one_cause_is_one_error(project, name, text, code):
    opened = project({name: text})
    opened.compose_all()
    assert [(found.code, found.span.file) for found in opened.report] == [(code, name)]


def test_players_are_indexed_by_surname_without_regard_to_accents(project):
    game = 'game: {white: "Réti, Richard", black: "Reve, A", event: Vienna, year: 1910}\n'
    book = project({"positions/gambit.yaml": MATE + game}).compose("v1")
    assert [entry.heading for entry in book.players] == ["Réti, Richard", "Reve, A"]
    details = next(find_all(book, Position)).game
    assert (details.players, details.occasion) == ("Richard Réti – A Reve", "Vienna 1910")


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_every_bundled_language_is_complete(language):
    report = Report()
    assert read_words(Inputs(bundled_root()), language, Span(""), report)["white_to_move"] != "White to move"
    assert list(report) == []


def test_a_book_in_german_and_an_authors_own_language(project):
    files = {
        "content/book.yaml": "format: 1\ntitle: T\nlanguage: DE_AT\n",
        "content/editions/v1.yaml": "formulas: S\nchapters: one\n",
    }
    table = next(find_all(project(files).compose("v1"), ScoreTable))
    assert (plain(table.verdict), table.rows[0].cells[-1]) == ("S wählt Nf3.", "0,50")
    opened = project(
        {
            "content/book.yaml": "format: 1\ntitle: T\nlanguage: nl\n",
            "templates/words/nl/a.yaml": "white_to_move: Wit aan zet\n",
        }
    )
    assert next(find_all(opened.compose("v1"), Position)).turn == "Wit aan zet"
    assert [found.code for found in opened.report] == ["missing-words"]
