"""Where a player, or each band of ratings, gives points away."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Any

import chess

from builder.diagnostics import Fault, Report, counted, suggest
from builder.evaluation.statistics import Statistic, exact
from builder.files import Progress
from builder.interchange.reading import Selection, words_of
from builder.review.games import ReviewedGame, read_file
from builder.review.kinds import KINDS, PUBLISHED, WeighedMove, nearest_level, tally
from builder.review.rates import Rates

Side = tuple[ReviewedGame, chess.Color]
RANKED_KINDS = [kind for kind in KINDS if kind != "small_slips"]
"""What advice chooses from. As in the paper, small slips are left out: they barely change with rating."""
_GAMES_TO_SUGGEST_FROM = 200


def read_sides(
    path: Path, player: str | None, count: int | None, report: Report, progress: Progress
) -> list[Side]:
    """A player is the name as it is written, in any case; failing that, every name that holds its words."""
    try:
        games = read_file(path, Selection(players=(player,) if player else (), count=count), report, progress)
    except Fault as fault:
        if fault.code != "nothing-selected":
            raise
        games = read_file(path, Selection(count=_GAMES_TO_SUGGEST_FROM), Report(), progress)
    everyone = [(game, colour) for game in games for colour in chess.COLORS]
    if player is None:
        return everyone
    names, wanted = {game.name(colour) for game, colour in everyone} - {""}, {*words_of(player)}
    alike = {name for name in names if wanted and wanted <= {*words_of(name)}}
    chosen = {name for name in names if name.casefold() == player.strip().casefold()} or alike
    if not chosen:
        near = f"{suggest(player, names)} " if get_close_matches(player, names) else ""
        raise Fault(
            "unknown-player", f"no game here is by '{player}'", f"{near}the file has {busiest(everyone)}"
        )
    hint = "give --player one name exactly as the file has it"
    if len(chosen) > 1 and any({game.name(True), game.name(False)} <= chosen for game in games):
        raise Fault("unknown-player", f"'{player}' fits both sides of a game: {_listed(chosen)}", hint)
    if len(chosen) > 1:
        report.warning("several-names", f"counted as one player: {_listed(chosen)}", hint)
    elif alike - chosen:
        report.notice("several-names", f"counted as other players: {_listed(alike - chosen)}")
    return [(game, colour) for game, colour in everyone if game.name(colour) in chosen]


def busiest(sides: Sequence[Side], most: int = 5) -> str:
    """The players with the most games."""
    names = Counter(game.name(colour) for game, colour in sides if game.name(colour).strip("?"))
    return (
        ", ".join(f"{name!r} ({counted(games, 'game')})" for name, games in names.most_common(most))
        or "no names"
    )


def _listed(names: set[str]) -> str:
    return ", ".join(map(repr, sorted(names)))


@dataclass(frozen=True)
class Review:
    """Of some sides of weighed games, of which at least one move has a cost."""

    sides: Sequence[Side]

    @cached_property
    def rates(self) -> Rates:
        """Both sides of a game are one draw, since one's mistakes feed the other's."""
        by_game: dict[int, list[WeighedMove]] = defaultdict(list)
        for game, colour in self.sides:
            by_game[game.number] += [game.steps[ply] for ply in game.plies(colour)]
        return Rates([tally(steps) for steps in by_game.values()])

    @cached_property
    def rating(self) -> int | None:
        ratings = [rating for game, colour in self.sides if (rating := game.rating(colour))]
        return round(fmean(ratings)) if ratings else None

    @property
    def names(self) -> list[str]:
        return sorted({game.name(colour) for game, colour in self.sides})

    @property
    def level(self) -> int | None:
        return nearest_level(self.rating) if self.rating else None

    def count(self, kind: str) -> int:
        return sum(kind in game.steps[ply].kinds for game, colour in self.sides for ply in game.plies(colour))

    @cached_property
    def ranked_kinds(self) -> list[str]:
        """Those that cost anything, the dearest first."""
        return sorted(filter(self.count, RANKED_KINDS), key=lambda kind: -self.rates.resampled(kind)[0])

    @cached_property
    def leads(self) -> dict[str, float]:
        """How often each kind is the dearest when the games are drawn again. One game cannot say."""
        return (
            self.rates.chances_of_leading(self.ranked_kinds)
            if self.ranked_kinds and self.rates.games > 1
            else {}
        )

    def statistics(self, prefix: str = "") -> dict[str, Statistic]:
        return self.rates.statistics(prefix) | {
            f"{prefix}{kind}.moves": exact(self.count(kind)) for kind in KINDS
        }

    def as_json(self) -> dict[str, Any]:
        def rate(column: str) -> dict[str, Any]:
            statistic = self.rates.statistic(column)
            interval = (
                None
                if statistic.low is None or statistic.high is None
                else [round(statistic.low, 1), round(statistic.high, 1)]
            )
            return {"points_per_40": round(statistic.value, 1), "interval": interval}

        return {
            "rating": self.rating,
            "games": self.rates.games,
            "moves": self.rates.moves,
            **rate("total"),
            "published": self.level and {"rating": self.level, "points_per_40": PUBLISHED[self.level]},
            "kinds": [
                {
                    "kind": kind,
                    "title": title,
                    "moves": self.count(kind),
                    **rate(kind),
                    "comes_first": self.leads.get(kind),
                }
                for kind, title in KINDS.items()
            ],
            "work_on_first": next(iter(self.ranked_kinds), None),
        }


def review(sides: Sequence[Side], report: Report) -> Review:
    costs = [game.steps[ply].cost for game, colour in sides for ply in game.plies(colour)]
    if costs.count(None) == len(costs):
        raise Fault("no-games", "no move here could be weighed", "give whole games, or add --ignore-evals")
    # A mating move never has a score, so its absence is no news.
    mates = sum(game.ends_in_mate_by(colour) and game.steps[-1].cost is None for game, colour in sides)
    if unweighed := costs.count(None) - mates:
        message = f"left out for want of a score before or after: {counted(unweighed, 'move')}"
        report.notice("moves-left-out", message, "add --ignore-evals to have the engine score every move")
    return Review(sides)


def by_band(whole: Review) -> dict[int | None, Review]:
    """Each side goes to the paper's level nearest its rating. Those without a rating come last."""
    bands: dict[int | None, list[Side]] = {level: [] for level in (*PUBLISHED, None)}
    for game, colour in whole.sides:
        if any(game.steps[ply].cost is not None for ply in game.plies(colour)):
            rating = game.rating(colour)
            bands[nearest_level(rating) if rating else None].append((game, colour))
    return {level: Review(sides) for level, sides in bands.items() if sides}


def bands_as_json(bands: Mapping[int | None, Review]) -> dict[str, Any]:
    return {
        "bands": [band.as_json() | {"rating": level} for level, band in bands.items() if level],
        "unrated": bands[None].as_json() if None in bands else None,
    }


def band_statistics(whole: Review, bands: Mapping[int | None, Review]) -> dict[str, Statistic]:
    statistics = whole.statistics()
    for level, band in bands.items():
        statistics |= band.statistics(f"{level or 'unrated'}.")
    return statistics
