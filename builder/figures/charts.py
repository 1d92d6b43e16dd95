"""Bar and line charts, labelled where the data is. A published figure is hollow and a measured one solid."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from builder.document import BoardTheme, Chart, Point
from builder.figures.drawing import BLACK, WHITE, Drawing, Item, Shape
from builder.figures.lettering import Lettering
from builder.figures.paths import band, circle, dashes, frame, grown, polygon, rectangle
from builder.figures.shaded_boards import draw_shaded_board
from builder.figures.themes import THEMES, Theme

# In tenths of a point. Rules and type stay above a printer's least when the chart shrinks by a tenth.
_RULE, _LEADING, _BAR = 8.5, 100, 92
_TEXT, _STRONG = Lettering(85), Lettering(85, weight="bold")
_GRID = "#d9d9d9"
_PATTERNS = ((), (60, 30), (14, 22), (80, 24, 14, 24))
_CORNERS = (0, 4, 3, 5)


@dataclass(frozen=True, slots=True)
class _Scale:
    ticks: list[float]
    start: float
    end: float

    def __call__(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return self.start + share * (self.end - self.start)


def _extent(point: Point) -> tuple[float, float]:
    values = [value for value in (point.value, point.low, point.high) if value is not None]
    return min(values), max(values)


def _points(chart: Chart) -> list[Point]:
    return [point for series in chart.series for point in series.points if point]


def _ticks(chart: Chart) -> list[float]:
    """Round numbers that span zero and every interval."""
    values = [0, *(value for point in _points(chart) for value in _extent(point))]
    low, high = min(values), max(values) if any(values) else 1
    power = 10.0 ** math.floor(math.log10((high - low) / 6))
    step = next(power * factor for factor in (1, 2, 5, 10, 20) if (high - low) / (power * factor) <= 6)
    return [step * count for count in range(math.floor(low / step), math.ceil(high / step - 1e-9) + 1)]


def _spelt(tick: float) -> str:
    return f"{tick:,.10g}".replace("-", "−")


def _whisker(low: complex, high: complex) -> str:
    if low == high:
        return ""
    cap = 22j * (high - low) / abs(high - low)
    return "".join(
        polygon(band(ends, _RULE)) for ends in ([low, high], *([p - cap, p + cap] for p in (low, high)))
    )


def _lines(lines: list[str], letters: Lettering, x: float, middle: float, align: float) -> list[Item]:
    top = letters.centred_on(middle) - _LEADING * (len(lines) - 1) / 2
    return [
        item for n, line in enumerate(lines) for item in letters.write(line, x, top + n * _LEADING, align)
    ]


def _bar(point: Point, text: str, y: float, scale: _Scale, ink: str) -> list[Item]:
    left, right = sorted((scale(0), scale(point.value)))
    box = left, y - _BAR / 2, right - left, _BAR
    items: list[Item] = [Shape(rectangle(*box), WHITE if point.published else ink)]
    if point.published and right - left > 2 * _RULE:
        items.append(Shape(frame(*box, _RULE), BLACK))
    low, high = (scale(value) for value in _extent(point))
    if whisker := _whisker(complex(low, y), complex(high, y)):
        items.append(Shape(whisker, BLACK))
    x = max(high, right) + 35
    items.append(Shape(rectangle(x - 15, y - _BAR / 2, _TEXT.width(text) + 30, _BAR), WHITE))
    return items + _lines([text], _TEXT, x, y, 0)


def _bar_chart(chart: Chart, theme: Theme, width: int) -> tuple[list[Item], float]:
    """With several series, each bar is named after its value."""
    names = [_TEXT.wrap(label, width * 0.33) for label in chart.labels]
    left = max((_TEXT.width(line) for lines in names for line in lines), default=0) + 70
    several = len(chart.series) > 1
    tints = [theme.tint, "#999999", "#e3e3e3", "#b0b0b0"]
    notes = [_TEXT.wrap(series.name, width * 0.27) if several else [] for series in chart.series]
    ticks = _ticks(chart)
    right = width - _TEXT.width(_spelt(ticks[-1])) / 2 - 10
    for series, note in zip(chart.series, notes, strict=True):
        for point in filter(None, series.points):
            after = 110 + _TEXT.width(point.text) + max(map(_TEXT.width, note), default=0)
            if share := _Scale(ticks, 0, 1)(max(_extent(point)[1], 0)):
                right = min(right, left + (width - left - after) / share)
    scale = _Scale(ticks, left, max(right, left + 300))
    items: list[Item] = []
    y = 0.0
    for row, lines in enumerate(names):
        bars = [(n, cell) for n, series in enumerate(chart.series) if (cell := series.points[row])]
        heights = [_BAR + 18 + _LEADING * max(0, len(notes[n]) - 1) for n, _ in bars]
        height = max(sum(heights), _LEADING * len(lines)) + 60
        items += _lines(lines, _TEXT, left - 60, y + height / 2, 1)
        top = y + (height - sum(heights)) / 2
        for (n, point), room in zip(bars, heights, strict=True):
            items += _bar(point, point.text, top + room / 2, scale, tints[n % len(tints)])
            x = scale(max(_extent(point)[1], 0)) + 85 + _TEXT.width(point.text)
            items += _lines(notes[n], Lettering(80, "#595959"), x, top + room / 2, 0)
            top += room
        y += height
    axes = rectangle(left, y, scale.end - left, _RULE) + rectangle(scale(0) - _RULE / 2, 0, _RULE, y)
    for tick in ticks:
        axes += rectangle(scale(tick) - _RULE / 2, y, _RULE, 35)
        items += _TEXT.write(_spelt(tick), scale(tick), y + 125, 0.5)
    title = _TEXT.wrap(chart.axis, width - left)
    middle = max((left + scale.end) / 2, left + max(map(_TEXT.width, title), default=0) / 2)
    items += _lines(title, _TEXT, middle, y + 170 + _LEADING * len(title) / 2, 0.5)
    return [*items, Shape(axes, BLACK)], y + 180 + _LEADING * len(title)


def _marker(centre: complex, series: int, ink: str, hollow: bool) -> list[Shape]:
    if corners := _CORNERS[series % len(_CORNERS)]:
        outline = [centre - 34j * 1j ** (4 * corner / corners) for corner in range(corners)]
        outer, inner = polygon(outline), polygon(grown(outline, -_RULE))
    else:
        outer, inner = circle(centre, 26), circle(centre, 26 - _RULE)
    return [Shape(outer, ink), Shape(inner, WHITE)] if hollow else [Shape(outer, ink)]


def _apart(wanted: Sequence[tuple[float, float]], foot: float) -> list[float]:
    """The middles of labels, given as (middle, height), moved to keep them apart and above `foot`."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    middles, edge = [0.0] * len(wanted), 0.0
    for index in order:
        middle, height = wanted[index]
        middles[index] = max(middle, edge + height / 2)
        edge = middles[index] + height / 2
    for index in reversed(order):
        middles[index] = min(middles[index], foot - wanted[index][1] / 2)
        foot = middles[index] - wanted[index][1] / 2
    return middles


def _line_chart(chart: Chart, theme: Theme, width: int) -> tuple[list[Item], float]:
    """Each line ends at its name and last value."""
    ticks, title = _ticks(chart), _TEXT.wrap(chart.axis, width)
    drawn = [(series, points) for series in chart.series if (points := list(filter(None, series.points)))]
    ends = (f"{series.name}: {points[-1].text}".removeprefix(": ") for series, points in drawn)
    names = [_STRONG.wrap(end, width * 0.26) for end in ends]
    left = max(_TEXT.width(_spelt(tick)) for tick in ticks) + 50
    right = width - max((_STRONG.width(line) for lines in names for line in lines), default=0) - 30
    top = _LEADING * len(title) + 90
    foot = top + max(1400, _LEADING * sum(map(len, names)))
    scale, step = _Scale(ticks, foot, top), (right - left) / max(len(chart.labels), 1)
    items = _lines(title, _TEXT, 0, _LEADING * len(title) / 2, 0)
    for tick in ticks:
        items.append(
            Shape(rectangle(left, scale(tick) - _RULE / 2, right - left, _RULE), _GRID if tick else BLACK)
        )
        items += _lines([_spelt(tick)], _TEXT, left - 40, scale(tick), 1)
    longest = max((_TEXT.width(word) for label in chart.labels for word in label.split()), default=0)
    every = math.ceil((min(longest, 500) + 30) / step)
    labels = {
        n: _TEXT.wrap(label, every * step - 29) for n, label in enumerate(chart.labels) if n % every == 0
    }
    for n, lines in labels.items():
        items += _lines(lines, _TEXT, left + (n + 0.5) * step, foot + 45 + _LEADING * len(lines) / 2, 0.5)
    wanted = [
        (scale(points[-1].value), _LEADING * len(n)) for (_, points), n in zip(drawn, names, strict=True)
    ]
    for index, ((series, _), middle) in enumerate(zip(drawn, _apart(wanted, foot), strict=True)):
        ink, pattern = BLACK if index else theme.accent, _PATTERNS[index % len(_PATTERNS)]
        places = [(left + (n + 0.5) * step, point) for n, point in enumerate(series.points) if point]
        line = [complex(x, scale(point.value)) for x, point in places]
        path = (
            dashes(line, 13, pattern)
            if pattern
            else "".join(polygon(band(leg, 13)) for leg in pairwise(line))
        )
        path += "".join(_whisker(*(complex(x, scale(end)) for end in _extent(point))) for x, point in places)
        items += [Shape(path, ink)] if path else []
        for centre, (_, point) in zip(line, places, strict=True):
            items += _marker(centre, index, ink, point.published)
        items += _lines(names[index], Lettering(85, ink, "bold"), right + 25, middle, 0)
    return items, foot + 60 + _LEADING * max(map(len, labels.values()), default=0)


def draw_chart(chart: Chart, theme: BoardTheme = "colour", points: int = 320) -> Drawing:
    """So many `points` wide, with 8.5 pt lettering. The value axis always includes zero."""
    if chart.kind == "board":
        return draw_shaded_board(chart, THEMES[theme])
    items, height = (_bar_chart if chart.kind == "bar" else _line_chart)(chart, THEMES[theme], 10 * points)
    return Drawing(10 * points, height, tuple(items), 0.1, chart.alt)
