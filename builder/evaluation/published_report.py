"""Every published statistic beside ours: the page docs/figures.md."""

from __future__ import annotations

from collections.abc import Mapping

from builder.diagnostics import Fault
from builder.evaluation.differences import DEEP, SELF_PLAY, in_set
from builder.evaluation.results import Results
from builder.evaluation.statistics import Statistic
from builder.evaluation.text_table import TextTable, with_interval

_INTRODUCTION = """\
# Published and measured figures

Written by `viveka study evaluate --published`. [The study](study.md) explains keys and data.
Of the {compared} figures measured with an interval, {outside} have the published one outside it,
and *Ours is* says which way ours lies. That takes the published figure as exact.
With its own sampling error allowed for, {differ} still differ.
"""
_ON_DEEP = """
The set `deep` repeats {compared} of the figures from engine games. With both errors allowed for, {differ} of
them differ on `deep`, and {before} on our first sample.
"""


def published_statistics(results: Results) -> dict[str, Statistic]:
    """Each published statistic, with ours and the difference wherever this project can measure them."""
    statistics = {}
    for key, theirs in results.published.items():
        statistics[f"published.{key}"] = theirs
        for ours in filter(None, (key, _on_deep(key))):
            try:
                statistics[ours] = results.statistic(ours)
                statistics[f"{ours}.vs_published"] = results.statistic(f"{ours}.vs_published")
            except Fault as fault:
                if fault.code not in ("unknown-figure", "unknown-weight", "no-positions"):
                    raise
    return statistics


def _on_deep(key: str) -> str:
    """Weights are fitted on the training set alone."""
    return in_set(DEEP, key) if key.partition(".")[0] in SELF_PLAY and ".fitted_" not in key else ""


def published_page(statistics: Mapping[str, Statistic]) -> str:
    def side(key: str) -> str:
        return _side(statistics.get(f"{key}.vs_published"))

    keys = [key.removeprefix("published.") for key, each in statistics.items() if each.published]
    compared = [key for key in keys if f"{key}.vs_published" in statistics]
    repeated = [key for key in compared if f"{_on_deep(key)}.vs_published" in statistics]
    headings = ["Key", "Published", "Measured (95% interval)", "Ours is", "With both errors"]
    rows = []
    for key in keys:
        theirs, ours, deep = statistics[f"published.{key}"], statistics.get(key), _on_deep(key)
        outside = _side(ours, theirs.value, 0.5 * 10**-theirs.decimals)
        rows.append([f"`{key}`", with_interval(theirs), with_interval(ours), outside, side(key)])
        rows[-1] += [with_interval(statistics.get(deep)), side(deep)] if repeated else []
    text = _INTRODUCTION.format(
        compared=len(compared),
        outside=sum(bool(row[3]) for row in rows),
        differ=sum(bool(side(key)) for key in compared),
    )
    if repeated:
        headings += ["On `deep`", "With both errors"]
        text += _ON_DEEP.format(
            compared=len(repeated),
            differ=sum(bool(side(_on_deep(key))) for key in repeated),
            before=sum(bool(side(key)) for key in repeated),
        )
    return f"{text}\n{TextTable('', headings, rows)}".rstrip()


def _side(ours: Statistic | None, value: float = 0, rounding: float = 0) -> str:
    """Where our whole interval lies from `value`, give or take its rounding; nothing if it holds it."""
    if ours is None or ours.low is None or ours.high is None:
        return ""
    return "higher" if ours.low > value + rounding else "lower" if ours.high < value - rounding else ""
