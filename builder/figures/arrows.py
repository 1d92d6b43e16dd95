"""Arrows and square marks. Each role has its own form, so none is told apart by colour alone."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from builder.document import Arrow
from builder.figures.drawing import WHITE, Shape
from builder.figures.paths import band, dashes, frame, grown, heading, polygon, ring, sides
from builder.figures.squares import SIDE, SQUARE, centre_of
from builder.figures.themes import Theme

Route = list[complex]
_CASING, _LANE, _SHORTEST = 14, 150, 400
_BROKEN = {"red": (95, 45), "blue": (42, 42), "yellow": (130, 40, 42, 40)}


def _headed(route: Route, width: float, heads: int, length: float, spread: float) -> list[complex]:
    """The clockwise outline of a shaft with one head, or with two in a row."""
    tip, way = route[-1], heading(route[-2], route[-1])
    step = 0.62 * length
    # Distance back from the tip and out from the middle, from the shaft forwards.
    barbs = [(length, spread)]
    if heads == 2:
        barbs = [(length + step, spread), (length, spread * 0.38), *barbs]
    left, right = sides([*route[:-1], tip - way * barbs[0][0]], width)
    left += [tip - way * (back + 1j * out) for back, out in barbs]
    right += [tip - way * (back - 1j * out) for back, out in barbs]
    return [*left, tip, *reversed(right)]


def arrow_shapes(route: Route, role: str, theme: Theme) -> list[Shape]:
    """The pick is solid, the engine's move hollow, and both at once solid with two heads.

    An author's arrow is lighter, with an open head, and whole, dashed, dotted or both by its colour.
    """
    ink, casing = theme.roles[role], _CASING * (2 if theme.hatched else 1)
    # A short arrow has smaller heads, or it would be all head.
    size = 0.74 if sum(abs(end - start) for start, end in pairwise(route)) < 1.2 * SQUARE else 1
    if role in ("pick", "agreed"):
        outline = _headed(route, 52 * size, 1 + (role == "agreed"), 150 * size, 88 * size**0.5)
        return [Shape(polygon(outline), WHITE, casing), Shape(polygon(outline), ink)]
    if role == "engine":
        outline = _headed(route, 80 * size**0.5, 1, 170 * size, 108 * size**0.5)
        hollow = Shape(polygon(grown(outline, -19)), WHITE)
        return [Shape(polygon(outline), WHITE, casing), Shape(polygon(outline), ink), hollow]
    way = heading(route[-2], route[-1])
    point = route[-1] - way * 30
    head = polygon(band([point - way * (105 + 80j), point, point - way * (105 - 80j)], 40))
    shaft = [*route[:-1], point]
    whole = polygon(band(shaft, 40))
    drawn = dashes(shaft[::-1], 40, _BROKEN[role]) if role in _BROKEN else whole
    return [Shape(whole + head, WHITE, casing), Shape(drawn + head, ink)]


def _steps(route: Route) -> list[frozenset[complex]]:
    """The pairs of neighbouring squares that a route joins; a leap is one step."""
    steps = []
    for start, end in pairwise(route):
        across, down = abs((end - start).real), abs((end - start).imag)
        count = math.ceil(max(across, down) / SQUARE) if across == down or not across * down else 1
        stops = [start + (end - start) * index / count for index in range(count + 1)]
        steps += [frozenset(pair) for pair in pairwise(stops)]
    return steps


def _is_knights(tail: complex, head: complex) -> bool:
    return {abs((head - tail).real), abs((head - tail).imag)} == {SQUARE, 2 * SQUARE}


def _knights_route(
    tail: complex, head: complex, pieces: Collection[complex], taken: Sequence[Route]
) -> Route:
    """Bent over empty squares, long leg first. Where both bends are blocked, it runs between them."""
    used = {step for route in taken for step in _steps(route)}
    corners = complex(tail.real, head.imag), complex(head.real, tail.imag)
    far, near = sorted(corners, key=lambda corner: -abs(corner - tail))
    for corner in (far, near):
        steps = _steps([tail, corner, head])
        crossed = {square for step in steps for square in step} - {tail, head}
        if crossed.isdisjoint(pieces) and used.isdisjoint(steps):
            return [tail, corner, head]
    if head in pieces or any(route[-1] == head for route in taken):
        return [tail, head]
    aside = (near - tail) / 2
    return [tail, tail + aside + (far - tail) / 4, far + aside, head]


def _lanes(routes: Sequence[Route]) -> list[complex]:
    """How far to move each route aside, so that those along one line run side by side."""
    steps = [set(_steps(route)) for route in routes]
    groups: list[list[int]] = []
    for index in range(len(routes)):
        met = [group for group in groups if any(steps[index] & steps[other] for other in group)]
        groups = [group for group in groups if group not in met]
        groups.append([*(other for group in met for other in group), index])
    shifts = [0j] * len(routes)
    for group in groups:
        aside = 1j * heading(*routes[group[0]][:2]) * min(_LANE, 0.8 * SQUARE / len(group))
        for lane, index in enumerate(group):
            shifts[index] = aside * (lane - (len(group) - 1) / 2)
    return shifts


def _to_neighbour(tail: complex, way: complex, occupied: bool, shared: bool) -> Route:
    """One square leaves no room between two pieces, so a capture runs beside them."""
    if not occupied:
        start = 20 if shared else 170
        return [tail + way * start, tail + way * (start + _SHORTEST)]
    aside = (165 if tail.real < SIDE / 2 else -165) if way.imag else -175j if tail.imag > SQUARE else 175j
    return [tail + aside + way * 10, tail + aside + way * (SQUARE + 10)]


def _trimmed(route: Route, pieces: Collection[complex], shared: bool) -> Route:
    """Clear of the pieces at either end, and of other arrows to the same square."""
    start = 185 if route[0] in pieces else 0
    end = 165 if route[-1] in pieces else 95 if shared else -45
    if len(route) == 4:
        end = -45  # The last leg is half a square, which the head needs.
    if len(route) == 2 and start + end > 0:
        way = route[1] - route[0]
        end += 130 * (shared and _is_knights(*route))
        if abs(way) == SQUARE and route[0] in pieces:
            return _to_neighbour(route[0], way / SQUARE, route[1] in pieces, shared)
        squeeze = min(1, (abs(way) - _SHORTEST) / (start + end))
        return [route[0] + heading(*route) * start * squeeze, route[1] - heading(*route) * end * squeeze]
    return [route[0] + heading(*route[:2]) * start, *route[1:-1], route[-1] - heading(*route[-2:]) * end]


def draw_arrows(
    arrows: Sequence[Arrow], orientation: str, pieces: Collection[complex], theme: Theme
) -> list[Shape]:
    ends = {a: (centre_of(a.tail, orientation), centre_of(a.head, orientation)) for a in arrows}
    routes = {a: list(pair) for a, pair in ends.items() if a.tail != a.head and not _is_knights(*pair)}
    for arrow, (tail, head) in ends.items():
        if _is_knights(tail, head):
            routes[arrow] = _knights_route(tail, head, pieces, list(routes.values()))
    arrivals = Counter(arrow.head for arrow in routes)
    shapes = []
    for (arrow, route), shift in zip(routes.items(), _lanes(list(routes.values())), strict=True):
        trimmed = _trimmed(route, pieces, arrivals[arrow.head] > 1)
        shapes += arrow_shapes([point + shift for point in trimmed], arrow.role, theme)
    return shapes


def mark_shapes(centre: complex, colour: str, theme: Theme) -> list[Shape]:
    """A ring, a box, four corners or four brackets: all at the square's edge, where no piece reaches."""
    reach = SQUARE / 2 - 12
    quarters = (1, 1j, -1, -1j)
    corner = complex(reach, reach)
    if colour == "green":
        path = ring(centre, reach + 4, 28)
    elif colour == "red":
        path = frame(centre.real - reach, centre.imag - reach, 2 * reach, 2 * reach, 28)
    elif colour == "blue":
        path = "".join(
            polygon([centre + (corner - leg) * turn for leg in (0, 115, 115j)]) for turn in quarters
        )
    else:
        bracket = [corner - 14 - 14j - leg for leg in (115, 0, 115j)]
        path = "".join(polygon(band([centre + point * turn for point in bracket], 28)) for turn in quarters)
    return [Shape(path, WHITE, _CASING), Shape(path, theme.roles[colour])]
