"""Games merged into one tree, with lettered headings, transpositions and indexes."""

import random
import re
from collections import Counter

import chess
import chess.pgn
import pytest

from builder.diagnostics import Report
from builder.document import Diagram, Game, Line, Link, PageReference, Paragraph, Ply, find_all, plain
from builder.project import Project
from builder.publish.site.quizzes import rehearsal

ITALIAN = "1. e4 e5 2. Nf3 Nc6 3. Bc4"
GAMES = {
    "quiet": f"{ITALIAN} {{Aims at f7.}} Bc5 4. c3 Nf6 5. d3 (5. d4 exd4 6. e5 d5) d6 6. O-O O-O",
    "knights": f"{ITALIAN} {{Aims at f7.}} Nf6 4. d3 (4. Ng5 d5 5. exd5 Na5) Be7 (4... Bc5 5. c3) 5. O-O O-O",
    "solid": f"{ITALIAN} {{An old move.}} Be7 4. d4",
}


@pytest.fixture
def compose(project):
    def composed(choices="heading_size: 6", games=GAMES, **chapters):
        files = {f"games/{name}.yaml": f"moves: |\n  {moves}\n" for name, moves in games.items()}
        files |= {
            f"content/chapters/{name}.yaml": f"title: {moves[-8:]}\nbody:\n  - variation: {moves}\n"
            for name, moves in chapters.items()
        }
        first = f"title: One\nvariations: {{{choices}}}\nbody:\n  - repertoire: {', '.join(games)}\n"
        files["content/chapters/one.yaml"] = first
        files["content/editions/v1.yaml"] = f"chapters: {', '.join(['one', *chapters])}\n"
        opened = project(files)
        return opened.compose("v1"), list(opened.report)

    return composed


def headings(book):
    return [f"{v.label} {plain(v.moves)}" for game in find_all(book, Game) if (v := game.variation).level]


def texts(tree):
    return [" ".join(plain(each.children).split()) for each in find_all(tree, Paragraph)]


def test_main_forks_get_headings_and_lesser_lines_stay_notes(compose):
    book, found = compose()
    assert (headings(book), found) == (["A 3...Bc5", "B 3...Nf6"], [])
    opening, diagram, *_ = book.chapters[0].body
    assert plain(opening.children) == "1.e4 e5 2.Nf3 Nc6 3.Bc4" and isinstance(diagram, Diagram)
    assert [text[:10] for text in texts(diagram)] == ["A) 3...Bc5", "B) 3...Nf6"]
    said = texts(book.chapters[0].body[2])
    assert said == ["Aims at f7.", "An old move.", "Black has A) 3...Bc5 and B) 3...Nf6.", "3...Be7 4.d4"]
    assert book.chapters[-1].title == "Index of variations"
    assert "Black has" not in str(rehearsal(book.chapters[0].body[2], plain))


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ("heading_size: 99", []),
        ("heading_size: 6, notes: 3...Nf6", []),
        ("heading_size: 6, headings: 3...Be7", ["A 3...Bc5", "B 3...Nf6", "C 3...Be7"]),
        ("heading_size: 99, names: {4. Ng5: Sharp}", ["A 3...Bc5", "B 3...Nf6", "B1 4.d3", "B2 4.Ng5"]),
    ],
)
def test_the_author_overrules_the_size(compose, choices, expected):
    assert headings(compose(choices)[0]) == expected


@pytest.mark.parametrize(
    ("choices", "code", "hint"),
    [
        ("headings: 3...Nd4", "no-such-move", "3...Bc5, 3...Nf6, 3...Be7"),
        ("notes: Bc5", "no-such-move", "5...Bc5"),
        ("notes: 5...d6 6. 0-0 h6", "no-such-move", "6...O-O"),
    ],
)
def test_a_line_that_is_not_there_is_refused_at_its_place(compose, choices, code, hint):
    _, (fault,) = compose(choices)
    assert (fault.code, fault.span.file, fault.span.line) == (code, "content/chapters/one.yaml", 2)
    assert hint in fault.hint


def test_a_transposition_names_the_label_the_chapter_and_the_page(compose):
    book, _ = compose()
    (said,) = (each for each in find_all(book, Paragraph) if "transposes" in plain(each.children))
    target = next(game for game in find_all(book, Game) if game.variation.label == "A")
    assert "4...Bc5 5.c3 transposes to A" in plain(said.children)
    assert [each.anchor for each in find_all(said, PageReference)] == [target.anchor]

    book, found = compose(two="3...Bc5")
    assert (book.chapters[1].title, found) == ("3...♗c5", [])
    whole = " ".join(texts(book.chapters[0]))
    assert "transposes to Chapter 2" in whole and "For 3...Bc5 see Chapter 2" in whole


def test_games_that_transpose_go_on_together(compose):
    games = {"a": "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5", "b": "1. c4 e6 2. d4 d5 3. Nc3 Be7 {Cautious.}"}
    said = texts(compose("", games)[0])
    assert "1.c4 e6 2.d4 d5 transposes to the main line" in said and "3...Be7 Cautious." in said


def test_a_warning_names_the_game_that_it_comes_from(compose):
    _, found = compose("", {"a": "1. e4! e5", "b": "1. e4? {Then 1...Ke4 follows.} c5"})
    places = {(each.code, each.span.file) for each in found}
    assert places == {("two-signs", "games/b.yaml"), ("illegal-in-comment", "games/b.yaml")}


def test_annotations_on_the_opening_moves_are_kept(compose):
    notes = "\nannotations:" + "".join(
        f"\n  - {{after: {move}, scores: S, text: About {word}.}}"
        for move, word in (("1. e4", "one"), ("3. Bc4", "three"), ("4. c3", "four"))
    )
    book, found = compose(games=GAMES | {"quiet": GAMES["quiet"] + notes})
    assert sorted(text for text in texts(book) if "About" in text) == [
        "About four.",
        "About one.",
        "About three.",
    ]
    assert (sum(bool(each.tables) for each in find_all(book, Diagram)), found) == (3, [])


def random_game(chance, tokens):
    """Moves come from a short list, so that games share lines and transpose."""
    game, nodes = chess.pgn.Game(), []
    if chance.random() < 0.2:
        board = chess.Board()
        for _ in range(chance.randrange(1, 5)):
            board.push(chance.choice(sorted(board.legal_moves, key=str)[:3]))
        game.setup(board)
    for _ in range(chance.randrange(1, 7)):
        node = chance.choice(nodes or [game])
        for _ in range(chance.randrange(1, 12)):
            move = chance.choice(sorted(node.board().legal_moves, key=str)[:3])
            if len((node := node.add_variation(move)).parent.variations) > 1 and chance.random() < 0.4:
                node.starting_comment = next(tokens)
            node.comment = next(tokens) * (chance.random() < 0.3)
            nodes.append(node)
    text = game.accept(chess.pgn.StringExporter(columns=None))
    text = re.sub(r" \)", lambda _: f" ) {{ {next(tokens)} }}" if chance.random() < 0.3 else " )", text)
    return text, {(node.parent.board().epd(), node.move.uci()) for node in nodes}


@pytest.mark.parametrize("seed", range(12))
def test_merging_loses_no_move_and_no_comment(seed, viveka, tmp_path):
    chance, tokens = random.Random(seed), (f"Remark{number}z" for number in range(10**6))
    games = [random_game(chance, tokens) for _ in range(chance.randrange(2, 9))]
    (tmp_path / "in.pgn").write_text(pgn := "\n\n".join(text for text, _ in games))
    root = tmp_path / "book"
    assert viveka("init", root, "--from", tmp_path / "in.pgn", "--as", "repertoire").exit_code == 0
    chapter = next((root / "content/chapters").iterdir())
    chapter.write_text(f"{chapter.read_text()}variations: {{heading_size: {chance.choice([2, 6, 20])}}}\n")
    if seed % 2:
        deepest = list(find_all(Project.open(root, Report()).compose("v1").chapters, Game))[-1]
        ply = next(find_all(deepest.variation.moves, Ply), None)
        if ply and deepest.variation.level == 1:
            (root / "content/chapters/two.yaml").write_text(
                f"title: Two\nbody:\n  - variation: {ply.number}{ply.san}\n"
            )
            (root / "content/editions/v1.yaml").write_text(f"chapters: {chapter.stem}, two\n")
    project = Project.open(root, Report())
    book = project.compose("v1")
    assert {each.code for each in project.report} <= {"ambiguous-move"}

    def played(plies):
        return {(chess.Board(ply.fen).epd(), ply.uci) for ply in plies}

    sections = list(find_all(book, Game))
    lines = [line for line in find_all(book, Line) if line.branch]
    written = set().union(*(moves for _, moves in games))
    assert played(ply for line in lines for ply in line.plies) == written
    assert Counter(re.findall(r"Remark\d+z", " ".join(texts(book)))) == Counter(
        re.findall(r"Remark\d+z", pgn)
    )
    anchors = [each.anchor for each in (*book.chapters, *sections)]
    assert len(set(anchors)) == len(anchors)
    assert {link.target[1:] for link in find_all(book, Link)} <= set(anchors)

    rehearsed = set()
    for section in sections:
        tree = rehearsal(section, plain)
        boards = [chess.Board(tree["fen"])]
        for parent, uci, _, _ in tree["moves"]:
            rehearsed.add((boards[parent].epd(), uci))
            boards.append(boards[parent].copy())
            boards[-1].push_uci(uci)
    assert rehearsed == written


def test_an_update_reaches_the_merged_tree(viveka, tmp_path):
    def write(games):
        text = "".join(f'[Event "Lines"]\n[ChapterName "{name}"]\n\n{games[name]} *\n\n' for name in games)
        (tmp_path / "in.pgn").write_text(text)

    write(GAMES)
    root, source = tmp_path / "book", tmp_path / "in.pgn"
    assert "maybe-repertoire" in viveka("init", tmp_path / "plain", "--from", source).stderr
    assert viveka("init", root, "--from", source, "--as", "repertoire").exit_code == 0
    write({"quiet": GAMES["quiet"] + " {Level.}", "rare": f"{ITALIAN} f5", "knights": GAMES["knights"]})
    assert viveka("-C", root, "import", source, "--update").exit_code == 0
    book = Project.open(root, Report()).compose("v1")
    said = " ".join(texts(book))
    assert "Level." in said and "3...f5" in said and "An old move" not in said
    assert all(game.variation for game in find_all(book, Game))
    assert viveka("-C", root, "export").stdout.count("[Event ") == 3
    assert "unused-file" not in viveka("-C", root, "check").stderr
    for folder, kind in ((root, "games"), (tmp_path / "plain", "repertoire")):
        refused = viveka("-C", folder, "import", source, "--update", "--as", kind)
        assert refused.exit_code == 1 and "update-conflict" in refused.stderr
