"""A review in words and tables."""

from __future__ import annotations

from collections.abc import Mapping

from builder.diagnostics import counted
from builder.evaluation.text_table import TextTable, with_interval
from builder.review.kinds import KINDS, PUBLISHED
from builder.review.summary import Review
from builder.review.worth import Worth

CLEAR = 0.8
"""A kind that comes first in this share of resamples is called clear."""
ENOUGH = 10
"""Games, and moves of the kind."""
HABITS = {
    "hold_the_win": "When you are ahead, slow down, and look first for the opponent's way back.",
    "punish_it": "After each of the opponent's moves, ask what it has left unguarded.",
    "threat_check": "Before you let go of a piece, try every check and capture in reply.",
    "opening": "Replay the first moves of these games, and learn the one improvement in each.",
    "endgame": "Play these endings out again against an engine.",
    "after_a_blunder": "After a bad move, take time to see the position afresh.",
}
_TITLE = "Points of winning chances given away per 40 moves"
_NOTE = "Intervals are 95%, from resampling whole games. A move may be of several kinds, or of none."


def is_clear(review: Review) -> bool:
    first = review.ranked_kinds[0]
    return review.leads.get(first, 0) >= CLEAR and min(review.rates.games, review.count(first)) >= ENOUGH


def first_advice(review: Review) -> str:
    if not review.ranked_kinds:
        return "No costly move here is of one of these kinds, so none comes first."
    first, *others = review.ranked_kinds
    advice = f"Work first on: {KINDS[first]}. {HABITS[first]}\n"
    if not review.leads:
        return advice + "One game cannot say how sure that is."
    advice += f"That is {'fairly clear' if is_clear(review) else 'uncertain'}: "
    advice += f"it comes first in {review.leads[first]:.0%} of resamples of the {review.rates.games:,} games"
    if rival := max(others, key=review.leads.__getitem__, default=None):
        advice += f", and {KINDS[rival]} in {review.leads[rival]:.0%}"
    return (
        advice + ".\nSmall slips are not ranked: they take many corrections, and barely change with rating."
    )


def player_text(review: Review, worth: Worth | None) -> str:
    rates, level = review.rates, review.level
    rows = [
        [
            KINDS[kind],
            with_interval(rates.statistic(kind)),
            f"{review.count(kind):,}",
            f"{review.leads[kind]:.0%}" if kind in review.leads else "",
        ]
        for kind in sorted(KINDS, key=lambda kind: (kind == "small_slips", -rates.resampled(kind)[0]))
    ]
    rows.append(["Total", with_interval(rates.statistic("total")), f"{rates.moves:,}", ""])
    if level:
        rows.append([f"Published total at about {level}", str(PUBLISHED[level]), "", ""])
    rated = f"rated {review.rating} on average" if level else "with no rating to compare by"
    name = "".join(filter(str.isprintable, " and ".join(review.names)))
    table = TextTable(_TITLE, ["Kind", "Points", "Moves", "Comes first"], rows, _NOTE)
    tables = f"{table}\n{worth.table()}" if worth else table
    return f"{name}: {counted(rates.games, 'game')}, {rated}\n\n{tables}\n{first_advice(review)}"


def bands_text(bands: Mapping[int | None, Review]) -> str:
    rates = [band.rates for band in bands.values()]
    rows = [
        *([title, *(with_interval(each.statistic(kind)) for each in rates)] for kind, title in KINDS.items()),
        ["Total", *(with_interval(each.statistic("total")) for each in rates)],
        ["Published total", *(str(PUBLISHED[level]) if level else "" for level in bands)],
        ["Games", *(f"{each.games:,}" for each in rates)],
        ["Moves", *(f"{each.moves:,}" for each in rates)],
    ]
    return str(
        TextTable(_TITLE, ["Nearest rating", *(str(level or "Unrated") for level in bands)], rows, _NOTE)
    )
