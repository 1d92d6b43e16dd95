"""Claims about what the study measured."""

from __future__ import annotations

from builder.compose.prose.claims import Verdict, entry, number_in
from builder.compose.prose.context import ProseContext
from builder.diagnostics import Fault
from builder.source.located import Scalar


@entry(r"(?P<left>.+) is within interval (?P<key>\S+)", "S.beta is within interval training.S.fitted_beta")
def _within(context: ProseContext, left: Scalar, key: Scalar) -> Verdict:
    number, statistic = number_in(context, left), context.edition.statistic(str(key))
    if statistic.low is None or statistic.high is None:
        raise Fault("unknown-figure", f"'{key}' has no interval", "only measured means and shares have one")
    return Verdict(
        statistic.low <= number <= statistic.high,
        f"{left} is {number.normalize():f}, outside the interval {statistic.interval}",
        f"{key} is {statistic.text}",
    )
