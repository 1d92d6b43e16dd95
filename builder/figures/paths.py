"""Paths for plain shapes. A point is a complex number: x + y·i."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from builder.figures.drawing import number

_KAPPA = 0.5523  # The handle that makes a cubic curve a quarter circle.


def _spelt(points: Sequence[complex]) -> str:
    return " ".join(f"{number(point.real)} {number(point.imag)}" for point in points)


def polygon(points: Sequence[complex]) -> str:
    return f"M{_spelt(points[:1])}L{_spelt(points[1:])}Z"


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"M{number(x)} {number(y)}h{number(width)}v{number(height)}h{number(-width)}z"


def frame(x: float, y: float, width: float, height: float, thickness: float) -> str:
    """A rectangle's border, drawn inwards. The hole runs the other way round."""
    hole = rectangle(x + width - thickness, y + thickness, 2 * thickness - width, height - 2 * thickness)
    return rectangle(x, y, width, height) + hole


def circle(centre: complex, radius: float, turn: complex = 1j) -> str:
    spokes = [radius * turn**quarter for quarter in range(5)]
    handles = [centre + p for a, b in pairwise(spokes) for p in (a + _KAPPA * b, b + _KAPPA * a, b)]
    return f"M{_spelt([centre + radius])}C{_spelt(handles)}Z"


def ring(centre: complex, radius: float, thickness: float) -> str:
    return circle(centre, radius) + circle(centre, radius - thickness, -1j)


def heading(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start)


def _mitre(before: complex, after: complex) -> complex:
    """From a corner to the corner of the line one unit to its left."""
    return -1j * (before + after) / max(1 + (before * after.conjugate()).real, 0.12)


def sides(line: Sequence[complex], width: float) -> tuple[list[complex], list[complex]]:
    """The left and the right edge of a line of that width."""
    ways = [heading(a, b) for a, b in pairwise(line)]
    offsets = [_mitre(a, b) * width / 2 for a, b in pairwise([ways[0], *ways, ways[-1]])]
    pairs = list(zip(line, offsets, strict=True))
    return [point + offset for point, offset in pairs], [point - offset for point, offset in pairs]


def band(line: Sequence[complex], width: float) -> list[complex]:
    """The clockwise outline of a line of that width."""
    left, right = sides(line, width)
    return left + right[::-1]


def grown(outline: Sequence[complex], distance: float) -> list[complex]:
    """A clockwise outline moved outwards, or inwards if `distance` is negative."""
    ways = [heading(a, b) for a, b in pairwise([outline[-1], *outline, outline[0]])]
    return [p + _mitre(a, b) * distance for p, (a, b) in zip(outline, pairwise(ways), strict=True)]


def dashes(line: Sequence[complex], width: float, pattern: Sequence[float]) -> str:
    """A broken line; `pattern` is dash, gap, dash, gap and so on. Each leg starts afresh."""
    path = ""
    for start, end in pairwise(line):
        way, length, done, step = heading(start, end), abs(end - start), 0.0, 0
        while done < length - 1:
            stop = min(length, done + pattern[step % len(pattern)])
            if step % 2 == 0:
                path += polygon(band([start + way * done, start + way * stop], width))
            done, step = stop, step + 1
    return path
