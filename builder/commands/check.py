"""`viveka check`: every source check, and no layout."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from builder.diagnostics import Fault, Report, Span
from builder.document import Book, Claim, Exercise, Game, Image, Ply, Position, find_all
from builder.project import Project
from builder.publish.glyphs import check_glyphs
from builder.publish.pictures import read_picture
from builder.request import ORDINARY, BuildRequest
from builder.source.solutions import annotated_solution


@dataclass(frozen=True)
class EditionCounts:
    edition: str
    counts: dict[str, int]


def check_project(project: Project, request: BuildRequest = ORDINARY) -> list[EditionCounts]:
    """Faults go to the project's report."""
    books = [edition.book for edition in project.compose_editions(request, findings=True)]
    for book in books:
        check_glyphs(book, project.inputs, project.report)
        for image in find_all(book, Image):
            with project.report.catching():
                read_picture(project.inputs, image)
    if not request.editions and not project.report.failed:
        _notice_unused(project, books)
    project.store.prune()
    return [_counts(book, project) for book in books]


def _counts(book: Book, project: Project) -> EditionCounts:
    kinds = Counter(type(node) for node in find_all(book, (Position, Exercise, Claim)))
    counts = {
        "chapter": len(book.chapters),
        "position": kinds[Position] - kinds[Exercise],
        "exercise": kinds[Exercise],
        "game": len(_game_files(book)),
        "move": _moves(book, project),
        "claim": kinds[Claim],
    }
    return EditionCounts(book.edition, counts)


def _game_files(book: Book) -> set[str]:
    return {name for game in find_all(book, Game) for name in game.sources}


def _moves(book: Book, project: Project) -> int:
    """Those in the sources' games, solutions and backticks. Captions and comments only name moves."""
    sources = project.sources
    games = [sources.games[name] for name in _game_files(book)]
    for position in (sources.positions[each.id] for each in find_all(book, Position)):
        with suppress(Fault):
            games += filter(
                None, [annotated_solution(position.id, position.record, position.board, Report())]
            )
    marked = sum(ply.span is not None for ply in find_all(book, Ply))
    return marked + sum(1 for game in games for _ in game.score.moves())


def _notice_unused(project: Project, books: Sequence[Book]) -> None:
    """Their prose has not been checked, so silence would mislead."""
    sources = project.sources
    listed = (name for book in books for name in sources.editions[book.edition].chapters)
    chapters = {str(name) for name in listed if name in sources.chapters}
    positions = {position.id for position in find_all(tuple(books), Position)}
    positions |= {
        b.diagram.position or "" for name in chapters for b in sources.chapters[name].body if b.diagram
    }
    games = {name for book in books for name in _game_files(book)}
    games |= {block.prose or "" for name in chapters for block in sources.chapters[name].body}
    for files, used, hint in (
        (sources.chapters.files, chapters, "add it to an edition's 'chapters'"),
        (sources.positions.files, positions, "add '- position: {}' to a chapter"),
        (sources.games.files, games, "add '- game: {}' to a chapter"),
    ):
        for name in files.keys() - used:
            message = "no edition includes this, so its prose is not checked"
            project.report.notice("unused-file", message, hint.format(name), Span(files[name]))
