"""A crosstable, a list of standings and a round's results, as tables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from builder.compose.tournament.standings import Outcome, Pairing, Standing
from builder.compose.wording import Wording
from builder.document import Inline, Inlines, Link, Styled, Table, Text
from builder.notation.players import surname

# In inches of the trim, as templates/print sets a grid: the columns around the results, and one result.
_AROUND, _RESULT = 2.9, 0.2
_FULL_NAMES = 0.7


def room_left(width: float, players: int, cycles: int) -> float:
    """Below 0, the crosstable is too wide for a page of this width."""
    return width - _AROUND - _RESULT * players * (0.25 + 0.75 * cycles)


def crosstable(ranked: Sequence[Standing], words: Wording, room: float) -> Table:
    """Each result links to its game."""
    names = [player.name for player in ranked]
    shown = names if room >= _FULL_NAMES else _short_names(names)
    rated = any(player.rating for player in ranked)
    rows = []
    for number, (player, name) in enumerate(zip(ranked, shown, strict=True), 1):
        met = player.against()
        results = (_cell("×") if other == player.name else _results(met[other]) for other in names)
        rating = [_cell(player.rating)] * rated
        rows.append((_cell(number), _cell(name), *rating, *results, _points(player), _cell(player.place)))
    heads = [
        "",
        words["tournament_player"],
        *[words["tournament_rating"]] * rated,
        *range(1, len(names) + 1),
        words["tournament_points"],
        words["tournament_place"],
    ]
    return Table(tuple(map(_cell, heads)), tuple(rows), _alignment(len(heads)), grid=True)


def standings_table(ranked: Sequence[Standing], words: Wording) -> Table:
    rated = any(player.rating for player in ranked)
    rows = []
    for player in ranked:
        scored = Counter(outcome.halves for outcome in player.outcomes if outcome.sign)
        figures = [*[player.rating] * rated, scored.total(), scored[2], scored[1], scored[0]]
        rows.append((_cell(player.place), _cell(player.name), *map(_cell, figures), _points(player)))
    named = ["place", "player", *["rating"] * rated, "games"]
    heads = [*(words[f"tournament_{name}"] for name in named), "+", "=", "−", words["tournament_points"]]
    return Table(tuple(map(_cell, heads)), tuple(rows), _alignment(len(heads)))


def results_table(games: Sequence[tuple[int, Pairing]], words: Wording) -> Table:
    """From each game's number in the book, and its pairing."""
    heads = tuple(_cell(words[f"tournament_{name}"]) for name in ("game", "white", "black", "result"))
    rows = tuple(
        ((Link(f"#{game.anchor}", _cell(number)),), _cell(game.white), _cell(game.black), _cell(game.result))
        for number, game in games
    )
    return Table(heads, rows, ("right", "left", "left", "center"))


def _alignment(columns: int) -> tuple[Literal["left", "center", "right"], ...]:
    return tuple("center" if place > 1 else "left" if place else "right" for place in range(columns))


def _cell(value: object) -> Inlines:
    return (Text(str(value)),) if value != "" else ()


def _points(player: Standing) -> Inlines:
    return (Styled("strong", _cell(player.points)),)


def _results(outcomes: Sequence[Outcome]) -> Inlines:
    parts: list[Inline] = []
    for outcome in outcomes:
        parts += [Text("\u202f"), Link(f"#{outcome.anchor}", _cell(outcome.sign or "·"))]
    return tuple(parts[1:])


def _short_names(names: Sequence[str]) -> list[str]:
    """Surnames, unless two players share one."""
    namesakes = Counter(map(surname, names))
    return [name if namesakes[surname(name)] > 1 else surname(name) for name in names]
