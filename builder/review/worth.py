"""What mending half of each kind of mistake gains, at the level of the trial nearest a player's rating."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from builder.evaluation.published import read_published
from builder.evaluation.recorded import read_record, record_files
from builder.evaluation.statistics import Statistic
from builder.evaluation.text_table import TextTable, with_interval
from builder.files import bundled_root
from builder.inputs import Inputs
from builder.review.kinds import KINDS, PUBLISHED, nearest_level

_NOTE = (
    "Simulated players won this Elo against their twins. It compares fixes, and is not rating points.\n"
    "The published figures are from *What is each chess mistake worth?*; the measured ones are from\n"
    "'viveka study trial', with 95% intervals."
)


@dataclass(frozen=True)
class Worth:
    """`published` has one figure for a kind, or the least and the most of the paper's five levels."""

    published_level: int
    published: Mapping[str, list[Statistic]]
    measured_level: int | None
    measured: Mapping[str, Statistic]

    def table(self) -> TextTable:
        rows = []
        for kind, title in KINDS.items():
            printed = "–".join(each.text for each in self.published[kind])
            over = " (all levels)" if len(self.published[kind]) > 1 else ""
            rows.append([title, printed + over, with_interval(self.measured.get(kind))])
        measured = f"Measured at {self.measured_level}" if self.measured_level else "Not measured"
        headings = ["Kind", f"Published at {self.published_level}", measured]
        return TextTable("Elo gained by mending half of each kind", headings, rows, _NOTE)

    def as_json(self) -> dict[str, Any]:
        def of_kind(kind: str) -> dict[str, Any]:
            printed, ours = [each.value for each in self.published[kind]], self.measured.get(kind)
            return {
                "kind": kind,
                "published": printed[0] if len(printed) == 1 else None,
                "published_range": printed if len(printed) > 1 else None,
                "measured": ours and ours.value,
                "interval": ours and [ours.low, ours.high],
            }

        levels = {"published_level": self.published_level, "measured_level": self.measured_level}
        return levels | {"kinds": [*map(of_kind, KINDS)]}


def worth_at(rating: int, inputs: Inputs) -> Worth:
    """From the project's own trial if it has run one, and otherwise from the bundled one."""
    bundled = Inputs(bundled_root())
    holder = inputs if "trial" in record_files(inputs) else bundled
    ours, theirs = read_record(holder, record_files(holder)["trial"]).statistics, read_published(bundled)
    level, published = nearest_level(rating), {}
    for kind in KINDS:
        own, *ends = (theirs.get(f"trial.{each}.{kind}.elo") for each in (level, "least", "most"))
        published[kind] = [own] if own else [*filter(None, ends)]
    played = [each for each in PUBLISHED if all(f"{each}.{kind}.elo" in ours for kind in KINDS)]
    nearest = nearest_level(rating, played) if played else None
    return Worth(
        level, published, nearest, {kind: ours[f"{nearest}.{kind}.elo"] for kind in KINDS if nearest}
    )
