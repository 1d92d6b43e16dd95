"""An edition's chess as PGN or EPD: for `viveka export`, and for the site to offer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import chess

from builder.compose.edition import EditionContext
from builder.compose.games.game import annotation_prose, solution_text
from builder.diagnostics import Report
from builder.document import Blocks, Book, Chapter, Exercise, Game, Position, find_all, plain
from builder.interchange.exporting import game_for_export, position_as_epd, position_as_game
from builder.interchange.pgn import write_game
from builder.interchange.positions import write_epd
from builder.interchange.records import ParsedGame, ParsedPosition
from builder.notation.score import START, Comment, Score
from builder.project import ComposedEdition
from builder.source.games import GameSource
from builder.source.solutions import annotated_solution


def chess_text(composed: ComposedEdition, kind: str) -> str:
    """Games, positions and exercises in the book's order, as `pgn` or `epd`."""
    written: set[str] = set()
    return "".join(
        text
        for chapter in composed.book.chapters
        for _, text in chapter_chess(composed, chapter, kind, written)
    )


def chapter_chess(
    composed: ComposedEdition, chapter: Chapter, kind: str, merged: set[str]
) -> Iterator[tuple[str, str]]:
    """Each game or position, with a name such as `games/ID`.

    A repertoire gives the games that it is made of, except those in `merged`, which gains them.
    """
    edition, sources = composed.context, composed.project.sources
    tasks = {each.solution.id: plain(each.task) for each in find_all(chapter, Exercise)}
    hidden = composed.book.design.for_pupils
    prose = _prose_before(edition, chapter.id) if kind == "pgn" else {}

    def games(names: Iterable[str]) -> Iterator[tuple[str, str]]:
        for game in map(sources.games.__getitem__, names):
            yield f"games/{game.id}", write_game(game_for_export(game, _annotation_words(edition, game)))

    for node in find_all(chapter, (Position, Game)):
        assert isinstance(node, Position | Game)
        yield from games(prose.pop(node.id, ()))
        if isinstance(node, Position) and hidden and node.id in tasks:
            yield f"questions/{node.id}", _question(composed.book, node, tasks[node.id], kind)
        elif isinstance(node, Position):
            source = sources.positions[node.id].in_edition(edition.lineage, edition.report)
            if kind == "pgn":
                annotated = annotated_solution(node.id, source.record, source.board, Report())
                blocks = (
                    len(solution_text(edition, annotated, "-")) if annotated else bool(source.record.solution)
                )
                text = write_game(
                    position_as_game(source, node, composed.book.title, tasks.get(node.id, ""), blocks)
                )
            else:
                text = write_epd(position_as_epd(source, node))
            yield f"positions/{node.id}", text
        elif node.variation:
            names = [name for name in node.sources if name not in merged and kind == "pgn"]
            merged.update(names)
            yield from games(names)
        elif kind == "pgn":
            yield from games([node.id])
        elif (score := sources.games[node.id].score).is_set_up:
            yield f"games/{node.id}", write_epd(ParsedPosition(score.start, node.id, comments=(node.title,)))
    yield from games(name for names in prose.values() for name in names)


def _question(book: Book, solution: Position, task: str, kind: str) -> str:
    """An exercise's board, number and task, and nothing else of its file."""
    board, name = chess.Board(solution.board.fen), book.words["site_exercise"]
    name = name.replace("{number}", str(solution.number))
    if kind != "pgn":
        return write_epd(ParsedPosition(board, name))
    tags = {"Event": f"{book.title}: {name}", "StudyName": book.title, "ChapterName": name}
    return write_game(ParsedGame(tags, Score(board, [Comment(task, START)] if task else [], "*")))


def _prose_before(edition: EditionContext, chapter: str) -> dict[str, list[str]]:
    """The game files that a chapter prints as prose, by the id of the game or position that follows them."""
    before: dict[str, list[str]] = {}
    for block in next((each.blocks for each in edition.outline.chapters if each.id == chapter), ()):
        if block.kind == "prose":
            before.setdefault("", []).append(str(block.value))
        elif "" in before and isinstance(block.value, tuple) and block.value:
            before[str(block.value[0])] = before.pop("")
    return before


def _annotation_words(edition: EditionContext, game: GameSource) -> dict[int, Blocks]:
    prose: dict[int, Blocks] = {}
    for index, notes in game.annotations.items():
        for note in notes:
            with edition.report.catching(note.span):
                prose[index] = prose.get(index, ()) + annotation_prose(edition, game, index, note)
    return prose
