"""An annotated game as a block."""

from __future__ import annotations

from builder.compose.blocks.registry import ChapterContext, block
from builder.compose.games.game import compose_game
from builder.document import Blocks


@block("game")
def _game(chapter: ChapterContext, ids: tuple[str, ...]) -> Blocks:
    edition, games = chapter.edition, chapter.edition.sources.games
    return tuple(compose_game(edition, games.named(n), edition.outline.number("game", n)) for n in ids)
