"""Which move a formula or a baseline picks in every position at once, by the rules of `rank_moves`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from builder.evaluation.data_file import Array
from builder.evaluation.logit import Choices
from builder.evaluation.positions import Positions
from builder.formulas import Formula

INTUITIONS = ("strong", "good", "club")
PLAUSIBLE = 8
DRAWS = 12
"""Simulated candidate lists for each position. Every picker is given the same ones."""


@dataclass(frozen=True)
class MoveFilter:
    """What a picker may choose from: the `top` quadrants by the formula `within`, then a candidate list.

    `candidates` is an intuition of the v3 paper, or the v1 paper's `random` or `plausible` list of `size`.
    """

    within: Formula | None = None
    top: int = 4
    candidates: str = ""
    size: int = 3


@dataclass(frozen=True)
class Picks:
    """`chosen` is each move's chance of being picked, and `kept` of being scored at all."""

    chosen: Array
    kept: Array
    best_in_three: Array
    tied: Array


def total_scores(positions: Positions, formula: Formula) -> Array:
    """Rounded, so that a tie in exact decimals is a tie here."""
    return np.round(
        np.sum([float(each.weight) * positions.feature(each) for each in formula.summands], axis=0), 9
    )


def quadrant_places(positions: Positions, formula: Formula) -> Array:
    """Each move's quadrant's place in the order of attention, from 0."""
    occupied = (positions.quadrant[:, :, None] == np.arange(4)).any(axis=1)
    order = np.argsort(np.where(occupied, -total_scores(positions, formula), np.inf), axis=1, kind="stable")
    return np.take_along_axis(np.argsort(order, axis=1), positions.quadrant, axis=1)


def offers(positions: Positions, move_filter: MoveFilter, draws: int = DRAWS) -> list[Array]:
    """The moves on offer: one mask, or one for each draw of a candidate list."""
    moves = positions.legal
    if move_filter.within:
        moves = moves & (quadrant_places(positions, move_filter.within) < move_filter.top)
    if not move_filter.candidates:
        return [moves]
    rank = np.cumsum(moves, axis=1)
    if move_filter.candidates == "strong":
        return [moves & (rank <= move_filter.size)]
    if move_filter.candidates != "random":
        moves = moves & (rank <= PLAUSIBLE)
    chance, lists = np.random.RandomState(1), []
    for _ in range(draws):
        lots = np.where(moves, chance.random_sample(moves.shape), 2)
        if move_filter.candidates != "club":
            lots[moves & (rank == 1)] = -1
        lists.append(moves & (lots <= np.sort(lots, axis=1)[:, : move_filter.size][:, -1:]))
    return lists


def scan_hits(positions: Positions, patterns: Sequence[str]) -> Array:
    return np.any([positions.term(name) > 0 for name in patterns], axis=0)


def _narrow(moves: Array, wanted: Array | None) -> Array:
    """The wanted moves, or all of them in a position that has none."""
    if wanted is None:
        return moves
    return np.where((moves & wanted).any(axis=1, keepdims=True), moves & wanted, moves)


def pick(
    lists: Sequence[Array], scores: Array, scanned: Array | None = None, safe: Array | None = None
) -> Picks:
    sums = [np.zeros(scores.shape), np.zeros(scores.shape), np.zeros(len(scores)), np.zeros(len(scores))]
    for offered in lists:
        kept = _narrow(offered, scanned)
        eligible = _narrow(kept, safe)
        ranked = np.where(eligible, scores, -np.inf)
        top = ranked == ranked.max(axis=1, keepdims=True)
        ties = top.sum(axis=1)
        above, level = (ranked > ranked[:, :1]).sum(axis=1), (ranked == ranked[:, :1]).sum(axis=1)
        in_three = eligible[:, 0] * np.clip((3 - above) / level, 0, 1)
        for total, part in zip(sums, (top / ties[:, None], kept, in_three, ties > 1), strict=True):
            total += part
    return Picks(*(total / len(lists) for total in sums))


def pick_by_formula(positions: Positions, formula: Formula, move_filter: MoveFilter) -> Picks:
    """A scan is a way to find candidates, so a candidate list takes its place."""
    scanned = scan_hits(positions, formula.scan) if formula.scan and not move_filter.candidates else None
    safe = positions.term(formula.safety) <= 0 if formula.safety else None
    return pick(offers(positions, move_filter), total_scores(positions, formula), scanned, safe)


def choices(
    positions: Positions, formula: Formula, move_filter: MoveFilter, where: Array, draws: int = 4
) -> Choices:
    """What a fit of the formula learns from. A quadrant is as good as the best move into it."""
    features = [positions.feature(summand) for summand in formula.summands]
    if not formula.ranks_quadrants:
        lists = [moves & where[:, None] for moves in offers(positions, move_filter, draws)]
        return Choices.among(lists, features, positions.chances_lost, positions.loss)
    inside = positions.quadrant[:, :, None] == np.arange(4)
    chances, loss = (
        np.where(inside, each[:, :, None], np.inf).min(axis=1)
        for each in (positions.chances_lost, positions.loss)
    )
    return Choices.among([inside.any(axis=1) & where[:, None]], features, chances, loss)
