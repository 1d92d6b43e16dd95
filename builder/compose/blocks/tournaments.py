"""A tournament's table and a round's results, as blocks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from builder.compose.blocks.registry import ChapterContext, block
from builder.compose.edition import EditionContext
from builder.compose.games.details import game_details, rating
from builder.compose.outline import ChapterOutline
from builder.compose.prose.text import compose_phrase
from builder.compose.tournament.standings import Pairing, cycles, standings
from builder.compose.tournament.tables import crosstable, results_table, room_left, standings_table
from builder.diagnostics import Fault
from builder.document import Blocks, Text
from builder.notation import spell_result
from builder.notation.players import is_label, is_unknown
from builder.source.games import GameSource
from builder.source.records import CrosstableRecord, GameRecord

_CHOSEN_BY = ("event", "site", "year")


@block("crosstable")
def _crosstable(chapter: ChapterContext, record: CrosstableRecord) -> Blocks:
    edition, words = chapter.edition, chapter.edition.words
    wanted = {key: value for key in _CHOSEN_BY if (value := getattr(record, key))}
    pairings: list[Pairing] = []
    for game in _games(edition, *edition.outline.chapters):
        if all(getattr(game.record.game, key, None) == value for key, value in wanted.items()):
            pairings += filter(None, [_pairing(edition, game)])
    if not pairings:
        hint = "give the event, site and year as the games' files have them, with both players named"
        raise Fault("no-results", "no game of this edition belongs in this table", hint, record.span)
    ranked, meetings = standings(pairings), cycles(pairings)
    room = room_left(edition.sources.book.trim[0], len(ranked), meetings)
    if meetings and room < 0:
        message = f"a crosstable of {len(ranked)} players is too wide for the page, so standings are printed"
        edition.report.notice("wide-crosstable", message, "choose a wider `trim` in book.yaml", record.span)
    table = crosstable(ranked, words, room) if meetings and room >= 0 else standings_table(ranked, words)
    details = game_details(GameRecord.model_construct(**wanted), edition)
    # Only a round robin shows by itself that no game is missing.
    said = ", ".join(
        filter(None, [details.occasion if details else "", words["tournament_counted"] * (not meetings)])
    )
    caption = compose_phrase(chapter.prose, record.caption) or (Text(said[:1].upper() + said[1:]),) * bool(
        said
    )
    return (replace(table, caption=caption, span=record.span),)


@block("results")
def _results(chapter: ChapterContext, wanted: bool) -> Blocks:
    edition = chapter.edition
    own = next(each for each in edition.outline.chapters if each.id == chapter.id)
    games = [
        (edition.outline.number("game", game.id), pairing)
        for game in _games(edition, own)
        if (pairing := _pairing(edition, game))
    ]
    return (results_table(games, edition.words),) if games and wanted else ()


def _games(edition: EditionContext, *chapters: ChapterOutline) -> Iterator[GameSource]:
    for item in (item for chapter in chapters for item in chapter.blocks if item.kind == "game"):
        assert isinstance(item.value, tuple)
        yield from map(edition.sources.games.named, item.value)


def _pairing(edition: EditionContext, game: GameSource) -> Pairing | None:
    """None unless two different people played it."""
    details = game_details(game.record.game, edition)
    names = {details.white, details.black} if details else set()
    if not details or len(names) < 2 or any(is_label(name) or is_unknown(name) for name in names):
        return None
    result = details.result or spell_result(game.score.result).strip("*")
    tags = {str(name): value for name, value in game.record.tags.items()}
    ratings = rating(tags, "White"), rating(tags, "Black")
    return Pairing(details.white, details.black, result, f"game-{game.id}", ratings)
