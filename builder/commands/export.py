"""`viveka export`, and the PGN that an edition's site offers."""

from __future__ import annotations

from collections.abc import Sequence

from builder.compose.edition import EditionContext, open_edition
from builder.compose.games.game import annotation_prose
from builder.document import Blocks, Book, Game, Position, find_all
from builder.formulas import WeightOverride
from builder.interchange.exporting import game_for_export, position_as_epd, position_as_game
from builder.interchange.pgn import write_game
from builder.interchange.positions import write_epd
from builder.interchange.records import PositionRecord
from builder.interchange.tables import write_tables
from builder.project import Project
from builder.source.games import GameSource


def export_text(project: Project, kind: str, editions: Sequence[str], weights: Sequence[str] = ()) -> str:
    """`kind` is pgn, epd or csv. A game or position in several editions is written once, as in the first."""
    books = project.compose_all(editions, weights)
    if project.report.failed:
        return ""
    if kind == "csv":
        return write_tables(books)
    written: set[tuple[type, str]] = set()
    text = "".join(_chess(project, book, kind, written) for book in books)
    if not text:
        project.report.warning("nothing-to-export", f"nothing in this book can be written as {kind.upper()}")
    return text


def edition_pgn(project: Project, book: Book) -> str:
    """The games, positions and exercises of a book, in its order."""
    return _chess(project, book, "pgn", set())


def _chess(project: Project, book: Book, kind: str, written: set[tuple[type, str]]) -> str:
    sources, pieces = project.sources, []
    weights = [*map(WeightOverride.parse, book.trial_weights)]
    edition = open_edition(sources, book.edition, weights, store=project.cache, draft=book.draft)
    for node in find_all(book.chapters, (Position, Game)):
        assert isinstance(node, Position | Game)
        if (type(node), node.id) in written:
            continue
        written.add((type(node), node.id))
        if isinstance(node, Position):
            position = sources.positions[node.id]
            if kind == "pgn":
                pieces.append(write_game(position_as_game(position, node, book.title)))
            else:
                pieces.append(write_epd(position_as_epd(position, node)))
        elif kind == "pgn":
            game = sources.games[node.id]
            pieces.append(write_game(game_for_export(game, _annotation_words(edition, game))))
        elif (score := sources.games[node.id].score).is_set_up:
            pieces.append(write_epd(PositionRecord(score.start, node.id, comments=(node.title,))))
    return "".join(pieces)


def _annotation_words(edition: EditionContext, game: GameSource) -> dict[int, Blocks]:
    prose: dict[int, Blocks] = {}
    for index, notes in game.annotations.items():
        for note in notes:
            with edition.report.catching(note.span):
                prose[index] = prose.get(index, ()) + annotation_prose(edition, game, index, note)
    return prose
