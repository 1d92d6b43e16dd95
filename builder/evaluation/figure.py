"""One result, as a chapter cites it."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Figure:
    """A share's `value` runs from 0 to 100. `low` and `high` bound a 95% interval, where there is one.

    `text` carries a % sign, but leaves the `unit` cp to the prose. A figure that is a name, such as
    the engine's, has only its `text`.
    """

    value: float
    text: str
    low: float | None = None
    high: float | None = None
    published: bool = False
    unit: str = ""
    decimals: int = 0
    source: str = ""

    @property
    def interval(self) -> str:
        """Such as '69–83' or '27–30%', or nothing."""
        if self.low is None or self.high is None:
            return ""
        joint = " to " if self.low < 0 else "–"
        return written(self.low, "", self.decimals) + joint + written(self.high, self.unit, self.decimals)


def written(value: float, unit: str, decimals: int) -> str:
    number = f"{value:z,.{decimals}f}".replace("-", "−")
    return number + "%" * (unit == "%")


def exact(value: float, decimals: int = 0) -> Figure:
    return Figure(float(value), written(value, "", decimals), decimals=decimals)


def between(value: float, low: float, high: float, unit: str = "", decimals: int = 0) -> Figure:
    value, low, high = (round(float(each), 6) for each in (value, low, high))
    return Figure(value, written(value, unit, decimals), low, high, unit=unit, decimals=decimals)
