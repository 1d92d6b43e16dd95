"""A trial's games in, its figures and verdicts out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from builder.evaluation.figure import Figure, exact
from builder.evaluation.intervals import estimate, ratio
from builder.evaluation.recorded import Record
from builder.study.mistakes.kinds import KINDS, PUBLISHED
from builder.study.mistakes.rates import Rates
from builder.study.mistakes.trial import CONDITIONS, HYPOTHESES, Design, Plan, fingerprint
from builder.study.odds import lead, match_figures, score_sheet, share
from builder.study.sheets import Sheet, with_interval

Played = Mapping[str, Sequence[Mapping[str, Any]]]
_BY_LEVEL = ("punish_it", "hold_the_win")


def _level(level: int, played: Played) -> dict[str, Figure]:
    """The placebo's games show what the player gives away, on seeds that the calibration never saw."""
    placebo = played[f"{level}.placebo"]
    usual = Rates([[*map(sum, zip(*game["tallies"], strict=True))] for game in placebo], seed=1)
    figures = usual.figures(f"{level}.gives_away.")
    figures[f"{level}.plies"] = exact(round(fmean(game["plies"] for game in placebo), 2))
    figures[f"{level}.draws"] = share(sum(game["points"] == 0.5 for game in placebo), len(placebo))
    for kind in KINDS:
        games = played[f"{level}.{kind}"]
        figures[f"{level}.{kind}.repaired"] = exact(round(fmean(game["repaired"] for game in games), 3), 1)
        if usual.resampled(kind).all():
            left = Rates([game["tallies"][0] for game in games]).resampled(kind)
            figures[f"{level}.{kind}.cut"] = estimate(1 - ratio(left, usual.resampled(kind)), "%", 0)
    return figures


def record_of(plan: Plan, played: Played) -> Record:
    design, points = plan.design, {key: [game["points"] for game in games] for key, games in played.items()}
    figures = {
        "plan": Figure(0, fingerprint(plan.terms)[:16]),
        "engine": Figure(0, plan.engine),
        "depth": exact(design.depth),
        "games": exact(sum(map(len, points.values()))),
    }
    for key, scored in points.items():
        figures |= match_figures(key, scored)
    for level in design.levels:
        figures |= {f"{level}.care": exact(plan.care(level), 2)} | _level(level, played)
        pair = (figures[f"{level}.{kind}.elo"] for kind in ("threat_check", "small_slips"))
        figures[f"{level}.threat_check.over_small_slips"] = lead(*pair)
    if {900, 2500} <= {*design.levels}:
        for kind in _BY_LEVEL:
            figures[f"900.{kind}.over_2500"] = lead(figures[f"900.{kind}.elo"], figures[f"2500.{kind}.elo"])
    results = {"sha256": fingerprint(plan.terms)} | {key: score_sheet(each) for key, each in points.items()}
    return Record(plan.terms, figures, results)


def _holds(figure: Figure, value: float) -> str:
    assert figure.low is not None and figure.high is not None
    return "not contradicted" if figure.low <= value <= figure.high else "failed"


def _is_above_zero(figure: Figure) -> str:
    return "undecided" if _holds(figure, 0) != "failed" else "held" if figure.value > 0 else "failed"


def _verdicts(design: Design, figures: Mapping[str, Figure]) -> Iterator[list[str]]:
    for level in design.levels:
        even, ahead = (figures[f"{level}.{key}"] for key in ("placebo.elo", "threat_check.over_small_slips"))
        yield [HYPOTHESES["placebo"], str(level), with_interval(even), _holds(even, 0)]
        yield [HYPOTHESES["threats"], str(level), with_interval(ahead), _is_above_zero(ahead)]
    for kind in _BY_LEVEL:
        if fall := figures.get(f"900.{kind}.over_2500"):
            yield [HYPOTHESES[kind], "", with_interval(fall), _is_above_zero(fall)]
    for lower, upper in design.rungs:
        gap = figures[f"{upper}.over_{lower}.elo"]
        yield [HYPOTHESES["ladder"], f"{upper} over {lower}", with_interval(gap), _holds(gap, upper - lower)]


def sheets(design: Design, figures: Mapping[str, Figure]) -> Iterator[Sheet]:
    columns = {"elo": "Elo", "score": "Score", "repaired": "Repairs a game", "cut": "Its points cut by"}
    for level in design.levels:
        rows = [
            [title, *(with_interval(figures.get(f"{level}.{condition}.{column}")) for column in columns)]
            for condition, title in CONDITIONS.items()
        ]
        given = with_interval(figures[f"{level}.gives_away.total"])
        note = (
            f"With the placebo the player gave away {given} points per 40 moves, "
            f"against a published {PUBLISHED[level]} for real players."
        )
        yield Sheet(f"Level {level}, {design.games:,} games a condition", ["", *columns.values()], rows, note)
    note = "Intervals are 95%. This Elo compares one repair with another; it is not rating points."
    yield Sheet(
        "The plan's hypotheses", ["", "Level", "Elo", "Verdict"], list(_verdicts(design, figures)), note
    )
