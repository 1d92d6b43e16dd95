"""Keeping a choice of positions from bunching in one game, one player or one phase."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum, auto
from functools import cache

from builder.finder.games import GamePosition, SourceGame

PHASE_SHARES = {"opening": 0.3, "middlegame": 0.5, "endgame": 0.3}
PLIES_APART = 10
_SHARED_OPENING = 20
"""Plies. Many games pass through one early position, so the book having it says nothing about a game."""


class Strictness(Enum):
    """Each is tried only when the one before has found too few."""

    BALANCED = auto()
    ONE_A_GAME = auto()
    APART = auto()


class Spread:
    """`known` holds the EPDs of the book's positions. One of them in a game counts as a choice from it."""

    def __init__(
        self, games: Sequence[SourceGame], count: int, phases: Collection[str], known: Collection[str]
    ) -> None:
        self.chosen: list[GamePosition] = []
        self.strictness = Strictness.BALANCED
        shares = {name: share for name, share in PHASE_SHARES.items() if not phases or name in phases}
        scale = sum(PHASE_SHARES.values()) / sum(shares.values())
        self._phase_limits = {name: math.ceil(count * share * scale) for name, share in shares.items()}
        # A player may have twice his share of the games, so a file of one player's games still works.
        appearances = Counter(player for game in games for player in game.players)
        self._player_limits = {
            p: max(2, math.ceil(2 * count * n / len(games))) for p, n in appearances.items()
        }

        @cache
        def in_book(game: SourceGame) -> list[GamePosition]:
            late = (position for position in game.positions if position.board.ply() >= _SHARED_OPENING)
            return [position for position in late if position.board.epd() in known] if known else []

        self._in_book = in_book
        self._tally: Counter[object] = Counter()

    def add(self, position: GamePosition) -> None:
        self.chosen.append(position)
        self._tally.update(_counted_under(position))

    def remove(self, position: GamePosition) -> None:
        self.chosen.remove(position)
        self._tally.subtract(_counted_under(position))

    def admits(self, position: GamePosition) -> bool:
        game, tally = position.game, self._tally
        others = [*self._in_book(game), *(each for each in self.chosen if each.game is game)]
        if self.strictness is Strictness.APART:
            crowded = any(abs(each.place - position.place) < PLIES_APART for each in others)
        else:
            crowded = bool(others)
        if crowded or tally["board", position.board.epd()]:
            return False
        return self.strictness is not Strictness.BALANCED or (
            tally["phase", position.phase] < self._phase_limits.get(position.phase, math.inf)
            and all(tally["player", name] < self._player_limits[name] for name in game.players)
        )


def _counted_under(position: GamePosition) -> list[tuple[str, str]]:
    players = (("player", name) for name in position.game.players)
    return [("board", position.board.epd()), ("phase", position.phase), *players]
