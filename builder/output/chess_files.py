"""An edition's chess as PGN or EPD: for `viveka export`, and for the site to offer."""

from __future__ import annotations

from builder.compose.edition import EditionContext
from builder.compose.games.game import annotation_prose
from builder.document import Blocks, Game, Position, find_all
from builder.interchange.exporting import game_for_export, position_as_epd, position_as_game
from builder.interchange.pgn import write_game
from builder.interchange.positions import write_epd
from builder.interchange.records import ParsedPosition
from builder.project import ComposedEdition
from builder.source.games import GameSource


def chess_text(composed: ComposedEdition, kind: str, written: set[tuple[type, str]]) -> str:
    """Games, positions and exercises in the book's order, as `pgn` or `epd`, except those `written`."""
    edition, book, sources, pieces = composed.context, composed.book, composed.project.sources, []
    for node in find_all(book.chapters, (Position, Game)):
        assert isinstance(node, Position | Game)
        if (type(node), node.id) in written:
            continue
        written.add((type(node), node.id))
        if isinstance(node, Position):
            position = sources.positions[node.id].in_edition(edition.lineage, edition.report)
            if kind == "pgn":
                pieces.append(write_game(position_as_game(position, node, book.title)))
            else:
                pieces.append(write_epd(position_as_epd(position, node)))
        elif kind == "pgn":
            game = sources.games[node.id]
            pieces.append(write_game(game_for_export(game, _annotation_words(edition, game))))
        elif (score := sources.games[node.id].score).is_set_up:
            pieces.append(write_epd(ParsedPosition(score.start, node.id, comments=(node.title,))))
    return "".join(pieces)


def _annotation_words(edition: EditionContext, game: GameSource) -> dict[int, Blocks]:
    prose: dict[int, Blocks] = {}
    for index, notes in game.annotations.items():
        for note in notes:
            with edition.report.catching(note.span):
                prose[index] = prose.get(index, ()) + annotation_prose(edition, game, index, note)
    return prose
