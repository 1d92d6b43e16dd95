"""An annotated game as a block."""

from __future__ import annotations

from dataclasses import replace

from builder.compose.blocks.registry import ChapterContext, block
from builder.compose.games.game import compose_game, game_as_prose
from builder.document import Blocks, Game


@block("game")
def _game(chapter: ChapterContext, ids: tuple[str, ...]) -> Blocks:
    edition, games = chapter.edition, chapter.edition.sources.games
    composed = (compose_game(edition, games.named(n), edition.outline.number("game", n)) for n in ids)
    # A book of one chapter may not print that chapter's title.
    title = (
        edition.words.title(edition.outline.titles[chapter.id]) if len(edition.outline.chapters) > 1 else None
    )
    return tuple(replace(game, headed=game.title != title or _was_played(game)) for game in composed)


def _was_played(game: Game) -> bool:
    return bool(game.details and (game.details.players or game.details.occasion))


@block("prose")
def _prose(chapter: ChapterContext, name: str) -> Blocks:
    edition = chapter.edition
    return game_as_prose(edition, edition.sources.games.named(name), edition.outline.titles[chapter.id])
