"""A statistic set against the same one from another sample, with the sampling error of both."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import takewhile
from operator import eq

from builder.diagnostics import Fault, suggest
from builder.evaluation.statistics import Statistic, lead

DEEP = "deep"
SELF_PLAY = ("heldout", "training", "engine")
"""The papers' sets of engine games. `DEEP` is a second sample of such games, so it is compared with them."""
Lookup = Callable[[str], Statistic]


def difference(key: str, other: str, lookup: Lookup, published: Mapping[str, Statistic]) -> Statistic:
    """`key`'s statistic less that on the set `other`, or less the published one."""
    ours = _with_interval(key, lookup)
    if other == "published":
        theirs = _published(key, ours, lookup, published)
    else:
        theirs = _with_interval(in_set(other, key), lookup)
    return lead(ours, theirs, unit=ours.unit, decimals=ours.decimals)


def in_set(name: str, key: str) -> str:
    return f"{name}.{key.partition('.')[2]}"


def _with_interval(key: str, lookup: Lookup) -> Statistic:
    if not (found := lookup(key)).interval:
        raise Fault(
            "unknown-figure", f"'{key}' has no interval", "only measured means and shares are compared"
        )
    return found


def _published(key: str, ours: Statistic, lookup: Lookup, published: Mapping[str, Statistic]) -> Statistic:
    """The published value, give or take its rounding and its sampling error.

    The papers print no intervals. Theirs is taken to be ours, scaled by the root of the ratio of the sizes.
    """
    name = key.partition(".")[0]
    candidates = [key, *(in_set(each, key) for each in SELF_PLAY if name == DEEP)]
    if not (found := next(filter(published.__contains__, candidates), None)):
        raise Fault("unknown-figure", f"no figure was published for '{key}'", suggest(key, published))
    theirs = published[found]
    assert ours.low is not None and ours.high is not None
    error = 0.0
    if size := _size_key(found, published):
        error = (
            (ours.high - ours.low) / 2 * math.sqrt(lookup(in_set(name, size)).value / published[size].value)
        )
    error = math.hypot(error, 0.5 * 10**-theirs.decimals)
    return replace(theirs, low=theirs.value - error, high=theirs.value + error)


def _size_key(key: str, published: Mapping[str, Statistic]) -> str | None:
    """Of the counts of positions or games in the same source, the first that starts most like `key`."""
    shared = {
        size: len([*takewhile(bool, map(eq, size.split("."), key.split(".")))])
        for size, count in published.items()
        if size.endswith((".positions", ".games"))
        and count.source == published[key].source
        and count.value > 0
    }
    return max(filter(shared.get, shared), key=shared.__getitem__, default=None)
