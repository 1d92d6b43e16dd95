"""The players, the occasion, the opening and the result, ready to print."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from builder.compose.edition import EditionContext
from builder.compose.wording import Wording
from builder.document import GameDetails
from builder.notation import RESULTS, spell_result
from builder.notation.symbols import FORFEITS
from builder.source.games import GameFileRecord
from builder.source.records import GameRecord


def game_details(game: GameRecord | None, edition: EditionContext) -> GameDetails | None:
    if game is None:
        return None
    words = edition.words
    white, black = (words.title(edition.player(name or "")) for name in (game.white, game.black))
    event, site, year = map(words.title, (game.event, game.site, game.year))
    players = " – ".join(map(_given_name_first, filter(None, (white, black))))
    place = ", ".join(filter(None, [event, site if site not in event else ""]))
    occasion = " ".join(filter(None, [place, year if year not in place else ""]))
    result = words.title(game.result)
    return GameDetails(
        white, black, players, occasion, spell_result((RESULTS | FORFEITS).get(result, result)).strip("*")
    )


def heading_details(record: GameFileRecord, edition: EditionContext) -> GameDetails | None:
    """With what the book's `game_heading` takes from the game's tags."""
    words, wanted = edition.words, edition.settings.game_heading
    tags = {str(name): words.title(value) for name, value in record.tags.items() if value.strip("?-* ")}
    details = game_details(record.game, edition) or GameDetails()
    eco = tags.get("ECO", "")
    opening = ": ".join(filter(None, [tags.get("Opening"), tags.get("Variation")])) or _family(eco, words)
    annotator = tags.get("Annotator", "").rpartition("/@/")[2]
    if annotator in ("lichess.org", words.title(edition.sources.book.author)) or "annotator" not in wanted:
        annotator = ""
    round_ = tags.get("Round", "") if "round" in wanted and details.players else ""
    rated = "ratings" in wanted and details.white and details.black
    details = replace(
        details,
        round=round_ and words.text("game_round", round=round_),
        ratings=(rating(tags, "White"), rating(tags, "Black")) if rated else ("", ""),
        opening=" ".join(filter(None, [eco * ("eco" in wanted), opening * ("opening" in wanted)])),
        annotator=annotator and words.text("game_annotator", name=_given_name_first(annotator)),
        filed_under=(eco, opening),
    )
    return details if details.players or details.occasion or eco or opening or annotator else None


def rating(tags: Mapping[str, str], side: str) -> str:
    """Programs write 0 or a dash for a player who has none."""
    stated = tags.get(f"{side}Elo", "").strip()
    return str(stated) if re.fullmatch("[1-9][0-9]{2,3}", stated) else ""


def _given_name_first(name: str) -> str:
    return " ".join(reversed(re.split(r", ?", name, maxsplit=1))).strip()


def _family(eco: str, words: Wording) -> str:
    """The name of the opening, from the nearest code at or before this one that has a name."""
    if not re.match("[A-E][0-9]{2}", eco):
        return ""
    keys = (f"eco_{eco[0].lower()}{number:02}" for number in range(int(eco[1:3]), -1, -1))
    return next(words[key] for key in keys if key in words.phrases)
