"""Results in, players in the order of their scores out."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

# What each side's cell shows. A forfeit scores as a game does.
_SIGNS = {
    "1–0": ("1", "0"), "0–1": ("0", "1"), "½–½": ("½", "½"),
    "+/−": ("+", "−"), "−/+": ("−", "+"), "−/−": ("−", "−"), "0–0": ("0", "0"),
}  # fmt: skip
_HALVES = {"1": 2, "+": 2, "½": 1}


@dataclass(frozen=True, slots=True)
class Pairing:
    """`result` is as printed, and empty while the game is unfinished."""

    white: str
    black: str
    result: str
    anchor: str = ""
    ratings: tuple[str, str] = ("", "")


@dataclass(frozen=True, slots=True)
class Outcome:
    """One game for one player. `sign` is empty if it has no result."""

    opponent: str
    sign: str
    anchor: str

    @property
    def halves(self) -> int:
        return _HALVES.get(self.sign, 0)


@dataclass(slots=True)
class Standing:
    """`place` is such as `3–4` for players with equal points."""

    name: str
    rating: str = ""
    outcomes: list[Outcome] = field(default_factory=list)
    place: str = ""

    @property
    def halves(self) -> int:
        return sum(outcome.halves for outcome in self.outcomes)

    @property
    def points(self) -> str:
        whole, half = divmod(self.halves, 2)
        return (str(whole) if whole or not half else "") + "½" * half

    def against(self) -> dict[str, list[Outcome]]:
        met = defaultdict(list)
        for outcome in self.outcomes:
            met[outcome.opponent].append(outcome)
        return met


def standings(pairings: Sequence[Pairing]) -> list[Standing]:
    """By points. Those who share a place are listed by Sonneborn–Berger score, and then by name."""
    players: dict[str, Standing] = {}
    for game in pairings:
        names, signs = (game.white, game.black), _SIGNS.get(game.result, ("", ""))
        for name, opponent, sign, rating in zip(names, reversed(names), signs, game.ratings, strict=True):
            player = players.setdefault(name, Standing(name))
            player.rating = player.rating or rating
            player.outcomes.append(Outcome(opponent, sign, game.anchor))
    halves = {name: player.halves for name, player in players.items()}

    def order(player: Standing) -> tuple[int, int, str]:
        tiebreak = sum(each.halves * halves[each.opponent] for each in player.outcomes)
        return -halves[player.name], -tiebreak, player.name.casefold()

    ranked, first = sorted(players.values(), key=order), 1
    for _, run in groupby(ranked, lambda player: halves[player.name]):
        level = list(run)
        for player in level:
            player.place = f"{first}–{first + len(level) - 1}" if len(level) > 1 else str(first)
        first += len(level)
    return ranked


def cycles(pairings: Sequence[Pairing]) -> int:
    """How often each player meets each other in a round robin, or 0 if this is not one."""
    meetings = Counter(frozenset((game.white, game.black)) for game in pairings)
    players, counts = len(frozenset().union(*meetings)), set(meetings.values())
    complete = players > 2 and len(meetings) == players * (players - 1) // 2
    return counts.pop() if complete and len(counts) == 1 else 0
