"""The players, the occasion and the result, ready to print."""

from __future__ import annotations

from builder.compose.wording import Wording
from builder.document import GameDetails
from builder.notation import RESULTS, spell_result
from builder.notation.symbols import FORFEITS
from builder.source.records import GameRecord


def game_details(game: GameRecord | None, words: Wording) -> GameDetails | None:
    if game is None:
        return None
    white, black, event, site, year = map(
        words.title, (game.white, game.black, game.event, game.site, game.year)
    )
    players = " – ".join(" ".join(reversed(name.split(", ", 1))) for name in (white, black) if name)
    place = ", ".join(filter(None, [event, site if site not in event else ""]))
    occasion = " ".join(filter(None, [place, year if year not in place else ""]))
    result = words.title(game.result)
    return GameDetails(
        white, black, players, occasion, spell_result((RESULTS | FORFEITS).get(result, result)).strip("*")
    )
