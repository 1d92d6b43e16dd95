"""The mistakes paper's experiment: calibrate a player, fix the plan, and play its games."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from builder.engine.runner import Runner
from builder.review.kinds import KINDS, PUBLISHED, THRESHOLDS
from builder.review.rates import PER
from builder.trial import player
from builder.trial.player import Pairing, Player, play_game

CONDITIONS = {"placebo": "Placebo", **KINDS}
CARES = (0.1, 0.3, 0.5, 0.7, 0.9)
CARELESS = -0.3
"""A further setting for level 900, which gives away more than a player with any of `CARES` does."""
HYPOTHESES = {
    "placebo": "Two identical players score even",
    "threats": "Threat check is worth more than Small slips",
    "punish_it": "Punish it is worth more at 900 than at 2500",
    "hold_the_win": "Hold the win is worth more at 900 than at 2500",
    "ladder": "A level beats the one below by as many Elo as their ratings differ",
}
ANALYSIS = (
    "Once, after the last game. Elo from the score, with Wilson's 95% interval; a difference's interval by "
    "Newcombe's rule. A hypothesis is judged by its own interval, with no correction for the others."
)


@dataclass(frozen=True)
class TrialDesign:
    """`games` is for each condition, `ladder_games` each pair of levels, `calibration_games` each care."""

    levels: Sequence[int]
    games: int
    ladder_games: int
    calibration_games: int
    depth: int
    seed: int

    @property
    def cares(self) -> tuple[float, ...]:
        """The settings at which the player is calibrated."""
        return (CARELESS, *CARES) if 900 in self.levels else CARES

    @property
    def neighbours(self) -> list[tuple[int, int]]:
        """Each level with its neighbours, the lower first."""
        return [pair for pair in pairwise(PUBLISHED) if self.ladder_games and {*pair} & {*self.levels}]

    @property
    def match_keys(self) -> list[str]:
        ladder = [f"{upper}.over_{lower}" for lower, upper in self.neighbours]
        return [f"{level}.{condition}" for level in self.levels for condition in CONDITIONS] + ladder


@dataclass(frozen=True)
class TrialPlan:
    """All that decides the games and their analysis. `calibration` is points per 40 moves, by care."""

    design: TrialDesign
    engine: str
    calibration: Sequence[float]

    def care(self, level: int) -> float:
        """Where a parabola through the calibration comes nearest to what the level gives away."""
        least = min(0, round(100 * self.design.cares[0]))
        return min((step / 100 for step in range(least, 101)), key=lambda care: self._miss(care, level))

    def _miss(self, care: float, level: int) -> float:
        fitted = float(np.polyval(np.polyfit(self.design.cares, self.calibration, 2), care))
        return abs(fitted / PUBLISHED[level] - 1)

    def doubts(self) -> Iterator[str]:
        """The levels in play that the calibration does not cover."""
        for level in sorted({*self.design.levels}.union(*self.design.neighbours)):
            care = self.care(level)
            if (miss := self._miss(care, level)) > 0.05:
                yield f"at best the player of level {level} misses his target by {miss:.0%}"
            elif not self.design.cares[0] <= care <= CARES[-1]:
                yield f"level {level} needs a care of {care}, beyond those that were measured"

    @property
    def terms(self) -> dict[str, Any]:
        return {
            **asdict(self.design),
            "engine": self.engine,
            "player": player.SETTINGS,
            "calibration": dict(zip(map(str, self.design.cares), self.calibration, strict=True)),
            "care": {str(level): self.care(level) for level in PUBLISHED},
            "targets": {str(level): points for level, points in PUBLISHED.items()},
            "thresholds": THRESHOLDS,
            "conditions": list(CONDITIONS),
            "hypotheses": HYPOTHESES,
            "analysis": ANALYSIS,
        }

    def matches(self) -> Iterator[tuple[str, Player, Player, int]]:
        """Each match's key, the player that it is about, his opponent, and its length."""
        for level in self.design.levels:
            twin = Player(self.care(level))
            for condition in CONDITIONS:
                yield f"{level}.{condition}", Player(twin.care, condition), twin, self.design.games
        for lower, upper in self.design.neighbours:
            players = Player(self.care(upper)), Player(self.care(lower))
            yield f"{upper}.over_{lower}", *players, self.design.ladder_games


def plan_text(terms: Mapping[str, Any]) -> bytes:
    return json.dumps(terms, indent=1, sort_keys=True).encode()


def fingerprint(terms: Mapping[str, Any]) -> str:
    return hashlib.sha256(plan_text(terms)).hexdigest()


def _play(
    runner: Runner,
    job: str,
    journal: str,
    design: TrialDesign,
    matches: Sequence[tuple[str, Player, Player, int]],
) -> dict[str, list[Any]]:
    """Each match's games. Colours alternate, and the seed of each game holds its match's key."""
    tasks = {
        f"{key} {game}": Pairing(
            one, other, game % 2 == 0, f"{design.seed} {key} {game}", design.depth, runner.engine
        )
        for key, one, other, games in matches
        for game in range(games)
    }
    played = runner.work(job, runner.journal(journal), play_game, tasks)
    return {key: [played[f"{key} {game}"] for game in range(games)] for key, _, _, games in matches}


def calibrate(design: TrialDesign, runner: Runner) -> TrialPlan:
    """One series of games serves every level, and none of its seeds is used again."""
    engine = runner.engine_name()
    matches = [
        (f"calibration {care}", Player(care), Player(care), design.calibration_games) for care in design.cares
    ]
    settings = fingerprint({"engine": engine, "depth": design.depth, "seed": design.seed, **player.SETTINGS})
    played = _play(runner, "Calibrating", f"calibration {settings[:16]}", design, matches)
    sums = [np.sum([game["tallies"] for game in games], axis=(0, 1)) for games in played.values()]
    return TrialPlan(design, engine, [round(float(PER * points / moves), 1) for moves, points, *_ in sums])


def play(plan: TrialPlan, runner: Runner) -> dict[str, list[Any]]:
    """The games are kept under the plan's hash, so a changed plan can never inherit them."""
    return _play(
        runner, "Playing", f"trial {fingerprint(plan.terms)[:16]}", plan.design, list(plan.matches())
    )
