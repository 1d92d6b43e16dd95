"""A board with a number on each square, shaded by its size. The numbers make it legible in any inks."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Sequence

import chess

from builder.document import Chart
from builder.figures.drawing import BLACK, WHITE, Drawing, Item, Shape
from builder.figures.lettering import Lettering
from builder.figures.paths import frame, rectangle
from builder.figures.themes import Theme

# In tenths of a point, as wide as the other charts.
_WIDTH, _SQUARE, _RULE, _LEADING, _SWATCH = 3200, 290, 8.5, 100, 110
_LEFT, _SIZE = 150, 8 * _SQUARE
_TEXT = Lettering(85)
_SHADES = (0, 0.12, 0.25, 0.4, 0.68, 0.88)
"""Shares of full ink. They leave out the middle, on which neither black nor white numbers read well."""


def shade_limits(values: Sequence[float]) -> list[float]:
    """Round numbers that span the values in no more steps than there are shades."""
    low, high = min(values), max(values)
    power = 10.0 ** math.floor(math.log10((high - low or abs(high) or 1) / len(_SHADES)))
    for step in (power * factor for factor in (1, 2, 2.5, 5, 10, 20)):
        first = math.floor(low / step + 1e-9)
        last = max(first + 1, math.ceil(high / step - 1e-9))
        if last - first <= len(_SHADES):
            break
    return [round(step * count, 9) for count in range(first, last + 1)]


def _tint(ink: str, share: float) -> str:
    return "#" + bytes(round(255 - share * (255 - each)) for each in bytes.fromhex(ink[1:])).hex()


def _centred(text: str, letters: Lettering, x: float, y: float) -> list[Item]:
    return [*letters.write(text, x, letters.centred_on(y), 0.5)]


def _legend(limits: Sequence[float], inks: Sequence[str], unit: str, top: float) -> list[Item]:
    """A bar beside the board, with the largest values at the top."""
    items: list[Item] = []
    left, height = _LEFT + _SIZE + 130, (_SIZE - _SQUARE) / len(inks)
    foot = top + _SIZE - _SQUARE / 2
    for step, ink in enumerate(inks, 1):
        items.append(Shape(rectangle(left, foot - step * height, _SWATCH, height), ink))
    rules = frame(left, top + _SQUARE / 2, _SWATCH, _SIZE - _SQUARE, _RULE)
    for step, limit in enumerate(limits):
        y = foot - step * height - _RULE * (1 - step / len(inks))
        rules += rectangle(left + _SWATCH, y, 30, _RULE)
        text = f"{limit:z,.10g}{unit}".replace("-", "−")
        items += _TEXT.write(text, left + _SWATCH + 55, _TEXT.centred_on(y), 0)
    return [*items, Shape(rules, BLACK)]


def draw_shaded_board(chart: Chart, theme: Theme) -> Drawing:
    """The chart's labels are the names of squares. A square without a point stays empty."""
    points = {name: point for name, point in zip(chart.labels, chart.series[0].points, strict=True) if point}
    limits = shade_limits([point.value for point in points.values()])
    steps = len(limits) - 1
    shades = [_SHADES[round(step * (len(_SHADES) - 1) / max(1, steps - 1))] for step in range(steps)]
    title = _TEXT.wrap(chart.axis, _WIDTH - _LEFT) if chart.axis else []
    top = _LEADING * len(title) + 50
    items: list[Item] = []
    for line, text in enumerate(title):
        items += _TEXT.write(text, _LEFT, _TEXT.centred_on((line + 0.5) * _LEADING))
    size = min(100, 85 * (_SQUARE - 30) / max(_TEXT.width(point.text) for point in points.values()))
    for name, point in points.items():
        square, shade = chess.parse_square(name), shades[bisect_right(limits[1:-1], point.value)]
        x, y = _LEFT + square % 8 * _SQUARE, top + (7 - square // 8) * _SQUARE
        items.append(Shape(rectangle(x, y, _SQUARE, _SQUARE), _tint(theme.accent, shade)))
        letters = Lettering(size, WHITE, "bold") if shade > 0.5 else Lettering(size)
        items += _centred(point.text, letters, x + _SQUARE / 2, y + _SQUARE / 2)
    grid = ""
    for offset in range(0, _SIZE + 1, _SQUARE):
        grid += rectangle(_LEFT + offset - _RULE / 2, top - _RULE / 2, _RULE, _SIZE + _RULE)
        grid += rectangle(_LEFT - _RULE / 2, top + offset - _RULE / 2, _SIZE + _RULE, _RULE)
    for place, (file, rank) in enumerate(zip(chess.FILE_NAMES, reversed(chess.RANK_NAMES), strict=True)):
        items += _centred(file, _TEXT, _LEFT + (place + 0.5) * _SQUARE, top + _SIZE + 75)
        items += _centred(rank, _TEXT, _LEFT - 70, top + (place + 0.5) * _SQUARE)
    unit = "%" * any(point.text.endswith("%") for point in points.values())
    items += _legend(limits, [_tint(theme.accent, shade) for shade in shades], unit, top)
    return Drawing(_WIDTH, top + _SIZE + 150, (*items, Shape(grid, BLACK)), 0.1, chart.alt)
