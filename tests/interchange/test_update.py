"""`import --update`: the book follows its source, and the author's work survives."""

import random
import shutil

import chess
import pytest

from builder.diagnostics import Report
from builder.document import Exercise, Game, find_all
from builder.interchange.merging import Merger, read_score
from builder.notation.score import START
from builder.notation.transcript import lay_out_movetext, write_movetext
from builder.notation.tree import score_of, tree_of
from builder.project import Project

ITALIAN = "1. e4 {Best by test.} e5 2. Nf3 Nc6 3. Bc4 {The bishop eyes f7.} Bc5"
CHAPTERS = {
    "a": ("Italian", ITALIAN),
    "b": ("French", "1. e4 e6 2. d4 d5"),
    "c": ("Slav", "1. d4 d5 2. c4 c6"),
}
NOTE = "annotations:\n  - after: 3. Bc4\n    text: My own words.\n"


def study(chapters, addresses=True, name="Openings", extra=""):
    return "".join(
        f'[Event "{name}: {title}"]\n[StudyName "{name}"]\n[ChapterName "{title}"]\n{extra}'
        + f'[ChapterURL "https://lichess.org/study/abcd1234/chapter{key}"]\n' * addresses
        + f"\n{moves} *\n\n"
        for key, (title, moves) in chapters.items()
    )


class Book:
    def __init__(self, viveka, folder):
        self.viveka, self.root, self.source = viveka, folder / "book", folder / "study.pgn"

    def start(self, text, *options, history=True):
        self.source.write_text(text, encoding="utf-8")
        assert self.viveka("init", self.root, "--from", self.source, *options).exit_code == 0
        if not history:
            shutil.rmtree(self.root / "content/imports")

    def update(self, text, *options, status=0, update=True):
        self.source.write_text(text, encoding="utf-8")
        result = self.viveka("-C", self.root, "import", self.source, *["--update"] * update, *options)
        assert result.exit_code == status, result.stderr
        return result.stderr

    def read(self, file):
        return (self.root / file).read_text(encoding="utf-8")

    def edit(self, file, old, new):
        assert old in self.read(file)
        (self.root / file).write_text(self.read(file).replace(old, new), encoding="utf-8")

    def annotate(self, file="games/italian.yaml"):
        self.edit(file, "imported:", f"{NOTE}imported:")

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.is_file() and ".cache" not in path.parts)
        return {path: path.read_bytes() for path in paths}

    def composed(self):
        project = Project.open(self.root, Report())
        (book,) = project.compose_all()
        assert not project.report.errors
        return book

    def games(self):
        return [(game.id, game.title) for game in find_all(self.composed(), Game)]


@pytest.fixture
def book(viveka, tmp_path):
    return Book(viveka, tmp_path)


@pytest.mark.parametrize("history", [True, False])
@pytest.mark.parametrize("addresses", [True, False])
def test_renamed_extended_reordered_added_and_deleted(book, addresses, history):
    book.start(study(CHAPTERS, addresses), history=history)
    book.annotate()
    book.edit("games/italian.yaml", "moves:", "diagrams: marked  # few\nmoves:")
    edited = {
        "c": CHAPTERS["c"],
        "d": ("Dutch", "1. d4 f5"),
        "a": ("Giuoco piano", ITALIAN + " 4. c3 {New.}"),
    }
    before = book.files()
    planned = book.update(study(edited, addresses), "--dry-run")
    assert book.files() == before
    said = book.update(study(edited, addresses))
    assert said in planned
    assert book.games() == [("slav", "Slav"), ("dutch", "Dutch"), ("italian", "Giuoco piano")]
    assert all(part in book.read("games/italian.yaml") for part in (NOTE, "marked  # few", "4. c3", "{New.}"))
    assert not (book.root / "games/french.yaml").exists()
    assert all(part in said for part in ("removed games/french", "added games/dutch", "now 'Giuoco piano'"))
    after = book.files()
    assert "Nothing has changed" in book.update(study(edited, addresses))
    assert book.files() == after


@pytest.mark.parametrize("history", [True, False])
@pytest.mark.parametrize("work", [NOTE, "# to do\n", "themes: pins\n"])
def test_a_deleted_chapter_with_the_authors_work_is_kept_and_can_return(book, work, history):
    book.start(study(CHAPTERS), history=history)
    book.edit("games/italian.yaml", "imported:", f"{work}imported:")
    assert "took games/italian.yaml out" in book.update(study({key: CHAPTERS[key] for key in "bc"}))
    assert ([name for name, _ in book.games()], work in book.read("games/italian.yaml")) == (
        ["french", "slav"],
        True,
    )
    book.update(study(CHAPTERS))
    assert [name for name, _ in book.games()] == ["italian", "french", "slav"]


def test_changes_to_different_moves_are_merged(book):
    book.start(study(CHAPTERS))
    book.edit("games/italian.yaml", "Best by test.", "Mine.")
    book.edit("games/italian.yaml", "Nc6", "Nc6 (2... d6)")
    book.update(study(CHAPTERS).replace("eyes f7.} Bc5", "aims at f7.} Bc5! (3... Nf6)"))
    text = book.read("games/italian.yaml")
    assert all(part in text for part in ("{Mine.}", "(2... d6)", "aims at f7", "Bc5!", "(3... Nf6)"))


@pytest.mark.parametrize(("side", "words"), [("source", "Theirs."), ("book", "Mine.")])
@pytest.mark.parametrize("history", [True, False])
def test_a_conflict_overwrites_nothing_until_it_is_settled(book, side, words, history):
    book.start(study(CHAPTERS), history=history)
    book.edit("games/italian.yaml", "Best by test.", "Mine.")
    before, edited = book.read("games/italian.yaml"), study(CHAPTERS).replace("Best by test.", "Theirs.")
    for _ in range(2):
        said = book.update(edited.replace("d4 d5 *", "d4 d5 3. e5 *"), status=1)
        assert ("update-conflict" in said, "the comment at 1.e4" in said) == (True, history)
    assert (book.read("games/italian.yaml"), "3. e5" in book.read("games/french.yaml")) == (before, True)
    book.update(edited, "--prefer", side)
    assert words in book.read("games/italian.yaml")
    assert "Nothing has changed" in book.update(edited)


def test_an_annotation_whose_move_has_gone_holds_the_file(book):
    book.start(study(CHAPTERS))
    book.annotate()
    before = book.files()
    for edit in (("3. Bc4", "3. Bb5"), ("Nc6", "Nf6")):
        assert "annotation-lost" in book.update(study(CHAPTERS).replace(*edit), status=1)
        assert book.files() == before


@pytest.mark.parametrize("history", [True, False])
def test_the_authors_title_and_arrangement_stay(book, history):
    book.start(study(CHAPTERS), history=history)
    book.edit("games/slav.yaml", "title: Slav", "title: My Slav")
    (book.root / "games/french.yaml").rename(book.root / "games/mine.yaml")
    chapter = "content/chapters/openings.yaml"
    book.edit(chapter, "  - game: french\n", "  # solid\n  - text: Now a closed one.\n  - game: mine\n")
    book.edit(chapter, "  - game: italian\n", "")
    book.update(study({"a": CHAPTERS["a"], "c": ("Slav", "1. d4 d5 2. c4 c6 3. Nf3"), "b": CHAPTERS["b"]}))
    assert book.games() == [("slav", "My Slav"), ("mine", "French")]
    assert "  # solid\n  - text: Now a closed one.\n" in book.read(chapter)
    assert "3. Nf3" in book.read("games/slav.yaml")


def test_words_written_for_a_deleted_game_are_pointed_out(book):
    book.start(study(CHAPTERS))
    chapter = "content/chapters/openings.yaml"
    book.edit(chapter, "  - game: french\n", "  - text: Now the French.\n  - game: french\n")
    assert "update-kept" not in book.update(study({key: CHAPTERS[key] for key in "ab"}))
    assert "warning[update-kept]: games/french has left" in book.update(study({"a": CHAPTERS["a"]}))
    assert "Now the French." in book.read(chapter)


def test_a_game_with_an_error_is_not_taken_for_deleted(book):
    book.start(study(CHAPTERS))
    for _ in range(2):
        assert "update-kept" in book.update(study(CHAPTERS).replace("e4 e6", "e4 e3"), status=1)
        assert len(book.games()) == 3


def test_a_plain_import_names_update_which_then_removes_the_copy(book):
    book.start(study(CHAPTERS))
    book.annotate()
    edited = study(CHAPTERS | {"a": ("Italian", ITALIAN + " 4. c3")})
    assert "--update" in book.update(edited, update=False)
    book.update(edited)
    assert [name for name, _ in book.games()] == ["italian", "french", "slav"]
    assert "4. c3" in book.read("games/italian.yaml")
    assert [path.name for path in (book.root / "content/imports").iterdir()] == ["study.json"]


def test_another_file_takes_nothing_out(book):
    book.start(study(CHAPTERS))
    assert "new-source" in book.update(study({"x": ("Grob", "1. g4 d5")}, name="Oddities"))
    assert len(book.games()) == 4


def test_another_study_with_the_same_names_replaces_nothing(book):
    book.start(study(CHAPTERS))
    other = {key: (title, "1. e4 e5 2. f4") for key, (title, _) in CHAPTERS.items()}
    book.update(study(other).replace("abcd1234", "wxyz9876"))
    assert (len(book.games()), "Best by test." in book.read("games/italian.yaml")) == (6, True)


@pytest.mark.parametrize("options", [(), ("--chapters",)])
def test_after_any_edits_the_book_is_as_a_fresh_import_would_be(book, options):
    chance, chapters = random.Random(len(options)), dict(CHAPTERS)
    book.start(study(chapters), *options)
    for turn in range(8):
        kept = chance.sample(list(chapters), chance.randint(max(1, len(chapters) - 1), len(chapters)))
        rows = [(key, (chapters[key][0] + "!" * chance.randint(0, 1), chapters[key][1])) for key in kept]
        rows.insert(chance.randint(0, len(rows)), (f"n{turn}", (f"New {turn}", f"1. {'abcdefgh'[turn]}3")))
        book.update(study(chapters := dict(rows)))
        assert [title for _, title in book.games()] == [title for title, _ in chapters.values()]
        assert len(list((book.root / "games").iterdir())) == len(chapters)


def test_book_chapters_follow_the_studys(book):
    book.start(study(CHAPTERS), "--chapters")
    book.update(study({"c": ("The Slav", CHAPTERS["c"][1]), "d": ("Dutch", "1. d4 f5"), "a": CHAPTERS["a"]}))
    chapters = [(chapter.id, chapter.title) for chapter in book.composed().chapters]
    assert chapters == [("slav", "The Slav"), ("dutch", "Dutch"), ("italian", "Italian")]
    assert not (book.root / "content/chapters/french.yaml").exists()


def test_options_are_remembered_and_exercises_follow(book):
    def puzzles(*files):
        return "".join(
            f'[White "Mate {file}"]\n[FEN "6k1/5ppp/8/8/8/8/8/{row} w - - 0 1"]\n{{Matt.}} 1. T{file}8# *\n'
            for file, row in ((file, {"a": "R5K1", "b": "1R4K1", "c": "2R3K1"}[file]) for file in files)
        )

    book.start(puzzles("a", "b"), "--as", "exercises", "--notation", "de")
    book.update(puzzles("c", "a").replace("Ta8#", "Ta8# {Gut.}"))
    assert [each.solution.id for each in find_all(book.composed(), Exercise)] == ["mate-c", "mate-a"]
    assert "Gut." in book.read("positions/mate-a.yaml")


def test_a_choice_by_number_gains_no_games(book):
    book.start(study(CHAPTERS), "--games", "2")
    book.update(study({"d": ("Dutch", "1. d4 f5"), **CHAPTERS, "b": ("French!", CHAPTERS["b"][1])}))
    assert book.games() == [("french", "French!")]


def test_prose_that_gains_moves_becomes_a_game(book):
    book.start(study({"i": ("Welcome", "{Hello.}"), **CHAPTERS}))
    assert len(book.games()) == 3
    book.update(study({"i": ("Welcome", "{Hello.} 1. c4"), **CHAPTERS}))
    assert book.games()[0] == ("welcome", "Welcome")


def test_a_game_from_before_gamebooks_were_exercises_stays_a_game(book):
    text = study(CHAPTERS, extra='[ChapterMode "gamebook"]\n')
    book.start(text, "--as", "games", history=False)
    for words in ("Two.", "Three."):
        book.update(text.replace("Best by test.", words))
        assert (len(book.games()), words in book.read("games/italian.yaml")) == (3, True)


def random_moves(chance, board, length, depth=0):
    words = []
    for _ in range(length):
        first, other = chance.sample(list(board.legal_moves), 2)
        words += [board.san(first), *[f"{{c{chance.randrange(999)}}}"] * (chance.random() < 0.3)]
        if depth < 3 and chance.random() < 0.3:
            side = board.copy()
            words += [
                "( {lead}",
                side.san_and_push(other),
                random_moves(chance, side, 2, depth + 1),
                ") {on}",
            ]
        board.push(first)
        if board.legal_moves.count() < 2:
            break
    return " ".join(words)


@pytest.mark.parametrize("seed", range(25))
def test_a_tree_loses_nothing_and_a_merge_keeps_both_sides_comments(seed):
    chance = random.Random(seed)
    score = read_score(random_moves(chance, chess.Board(), 6), None)
    assert write_movetext(score_of(score.start, tree_of(score)[START])) == write_movetext(score)

    def with_comments(*places):
        nodes = tree_of(score)
        for place in places:
            nodes[place].after.append(f"new{place}")
        return lay_out_movetext(score_of(score.start, nodes[START]))

    one, other = chance.sample(list(tree_of(score)), 2)
    merger = Merger()
    merged = merger.fields(*({"moves": with_comments(*places)} for places in ((), (one,), (other,))))
    assert (merged, merger.conflicts) == ({"moves": with_comments(one, other)}, [])
