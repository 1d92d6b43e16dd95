"""Tables of results, as Markdown that also reads well in a terminal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from builder.evaluation.statistics import Statistic


@dataclass(frozen=True)
class TextTable:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def __str__(self) -> str:
        widths = [max(2, *map(len, column)) for column in zip(self.headings, *self.rows, strict=True)]
        rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]

        def line(cells: Sequence[str]) -> str:
            first, *others = zip(cells, widths, strict=True)
            padded = [first[0].ljust(first[1]), *(cell.rjust(width) for cell, width in others)]
            return f"| {' | '.join(padded)} |"

        table = "\n".join(map(line, [self.headings, rule, *self.rows]))
        return (
            "\n\n".join(part for part in (self.title and f"### {self.title}", table, self.note) if part)
            + "\n"
        )


def with_interval(statistic: Statistic | None) -> str:
    if statistic is None:
        return ""
    text = f"{statistic.text} cp" if statistic.unit == "cp" else statistic.text
    return f"{text} ({statistic.interval.removesuffix('%')})" if statistic.interval else text
