"""A trial's games in, its statistics and verdicts out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any

from builder.evaluation.recorded import RunRecord
from builder.evaluation.resampling import estimate, ratio
from builder.evaluation.statistics import Statistic, exact, lead, match_statistics, results_text, share
from builder.evaluation.text_table import TextTable, with_interval
from builder.review.kinds import KINDS, PUBLISHED
from builder.review.rates import Rates
from builder.trial.plan import CONDITIONS, HYPOTHESES, TrialPlan, fingerprint

Played = Mapping[str, Sequence[Mapping[str, Any]]]
_BY_LEVEL = ("punish_it", "hold_the_win")


def _level(level: int, played: Played) -> dict[str, Statistic]:
    """The placebo's games show what the player gives away, on seeds that the calibration never saw."""
    placebo = played[f"{level}.placebo"]
    usual = Rates([[*map(sum, zip(*game["tallies"], strict=True))] for game in placebo], seed=1)
    statistics = usual.statistics(f"{level}.gives_away.")
    statistics[f"{level}.plies"] = exact(round(fmean(game["plies"] for game in placebo), 2))
    statistics[f"{level}.draws"] = share(sum(game["points"] == 0.5 for game in placebo), len(placebo))
    for kind in KINDS:
        games = played[f"{level}.{kind}"]
        statistics[f"{level}.{kind}.repaired"] = exact(round(fmean(game["repaired"] for game in games), 3), 1)
        if usual.resampled(kind).all():
            left = Rates([game["tallies"][0] for game in games]).resampled(kind)
            statistics[f"{level}.{kind}.cut"] = estimate(1 - ratio(left, usual.resampled(kind)), "%", 0)
    return statistics


def record_of(plan: TrialPlan, played: Played, earlier: RunRecord | None = None) -> RunRecord:
    """The run's record, added to an `earlier` one. `plan` and `sha256` stay those of the first run."""
    design, points = plan.design, {key: [game["points"] for game in games] for key, games in played.items()}
    statistics = {"engine": Statistic(0, plan.engine), "depth": exact(design.depth)}
    for key, scored in points.items():
        statistics |= match_statistics(key, scored)
    for level in design.levels:
        statistics[f"{level}.plan"] = Statistic(0, fingerprint(plan.terms)[:16])
        statistics |= {f"{level}.care": exact(plan.care(level), 2)} | _level(level, played)
        pair = (statistics[f"{level}.{kind}.elo"] for kind in ("threat_check", "small_slips"))
        statistics[f"{level}.threat_check.over_small_slips"] = lead(*pair)
    record = RunRecord(plan.terms, statistics, {key: results_text(each) for key, each in points.items()})
    return _with_totals(earlier.extended(record) if earlier else record)


def _with_totals(record: RunRecord) -> RunRecord:
    """Adds what depends on all of the record's runs."""
    digest, statistics = fingerprint(record.method), dict(record.statistics)
    statistics["plan"] = Statistic(0, digest[:16])
    statistics["games"] = exact(sum(len(games) for key, games in record.results.items() if "." in key))
    for kind in KINDS if {900, 2500} <= {*_levels(statistics)} else ():
        statistics[f"900.{kind}.over_2500"] = lead(
            *(statistics[f"{each}.{kind}.elo"] for each in (900, 2500))
        )
    return RunRecord(record.method, statistics, {"sha256": digest, **record.results})


def _levels(statistics: Mapping[str, Statistic]) -> list[int]:
    return [level for level in PUBLISHED if f"{level}.placebo.elo" in statistics]


def _holds(statistic: Statistic, value: float) -> str:
    assert statistic.low is not None and statistic.high is not None
    return "not contradicted" if statistic.low <= value <= statistic.high else "failed"


def _is_above_zero(statistic: Statistic) -> str:
    return "undecided" if _holds(statistic, 0) != "failed" else "held" if statistic.value > 0 else "failed"


def _verdicts(statistics: Mapping[str, Statistic]) -> Iterator[list[str]]:
    levels, threats = _levels(statistics), []
    for level in levels:
        even, ahead = (
            statistics[f"{level}.{key}"] for key in ("placebo.elo", "threat_check.over_small_slips")
        )
        threats.append(_is_above_zero(ahead))
        yield [HYPOTHESES["placebo"], str(level), with_interval(even), _holds(even, 0)]
        yield [HYPOTHESES["threats"], str(level), with_interval(ahead), threats[-1]]
    if len(levels) > 1:
        yield [HYPOTHESES["threats"], "all", "", min(threats, key=("failed", "undecided", "held").index)]
    for kind in _BY_LEVEL:
        if fall := statistics.get(f"900.{kind}.over_2500"):
            yield [HYPOTHESES[kind], "", with_interval(fall), _is_above_zero(fall)]
    for lower, upper in pairwise(PUBLISHED):
        if gap := statistics.get(f"{upper}.over_{lower}.elo"):
            yield [
                HYPOTHESES["ladder"],
                f"{upper} over {lower}",
                with_interval(gap),
                _holds(gap, upper - lower),
            ]


def tables(statistics: Mapping[str, Statistic]) -> Iterator[TextTable]:
    columns = {"elo": "Elo", "score": "Score", "repaired": "Repairs a game", "cut": "Its points cut by"}
    for level in _levels(statistics):
        rows = [
            [title, *(with_interval(statistics.get(f"{level}.{condition}.{column}")) for column in columns)]
            for condition, title in CONDITIONS.items()
        ]
        games = statistics[f"{level}.placebo.games"].text
        given = with_interval(statistics[f"{level}.gives_away.total"])
        note = (
            f"With the placebo the player gave away {given} points per 40 moves, "
            f"against a published {PUBLISHED[level]} for real players."
        )
        yield TextTable(f"Level {level}, {games} games a condition", ["", *columns.values()], rows, note)
    note = "Intervals are 95%. This Elo compares one repair with another; it is not rating points."
    yield TextTable(
        "The plan's hypotheses", ["", "Level", "Elo", "Verdict"], list(_verdicts(statistics)), note
    )
