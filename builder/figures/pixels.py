"""A drawing as pixels. Cairo paints it, and each piece and empty board is painted only once at a size."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import PIL.Image

from builder.figures.drawing import Drawing, Item, Shape, Symbol
from builder.figures.pdf import path_operators
from builder.system_packages import loading

with loading("Cairo"):
    import cairocffi as cairo

_STEPS = {"m": "move_to", "l": "line_to", "c": "curve_to", "h": "close_path"}


def to_picture(drawing: Drawing, width: int) -> PIL.Image.Image:
    """On white, `width` pixels wide."""
    scale = width / drawing.width
    size = width, round(scale * drawing.height)
    surface = cairo.ImageSurface(cairo.FORMAT_RGB24, *size)
    context = cairo.Context(surface)
    context.set_source_rgb(1, 1, 1)
    context.paint()
    context.scale(scale)
    context.translate(-drawing.left, -drawing.top)
    _paint(context, drawing.items)
    surface.flush()
    return PIL.Image.frombytes("RGB", size, surface.get_data(), "raw", "BGRX", surface.get_stride())


def _paint(context: Any, items: Iterable[Item]) -> None:
    context.set_line_join(cairo.LINE_JOIN_ROUND)
    for item in items:
        if isinstance(item, Shape):
            for step, numbers in _steps(item.path):
                getattr(context, step)(*numbers)
            context.set_source_rgb(*(channel / 255 for channel in bytes.fromhex(item.ink[1:])))
            if item.spread:
                context.set_line_width(2 * item.spread)
                context.stroke_preserve()
            context.fill()
            continue
        with context:
            context.translate(item.x, item.y)
            context.scale(item.scale)
            if item.symbol.box:
                scale, _, _, _, x, y = (round(each, 6) for each in context.get_matrix().as_tuple())
                tile, left, top = _tile(item.symbol, scale, round(x % 1, 3), round(y % 1, 3))
                context.identity_matrix()
                context.set_source_surface(tile, math.floor(x) + left, math.floor(y) + top)
                context.paint()
            else:
                _paint(context, item.symbol.items)


@lru_cache(maxsize=256)
def _tile(symbol: Symbol, scale: float, x: float, y: float) -> tuple[Any, int, int]:
    """The symbol with its origin at `x`, `y` within a pixel; and the tile's corner from that pixel."""
    left, top, right, bottom = (scale * edge for edge in symbol.box or ())
    column, row = math.floor(left) - 1, math.floor(top) - 1
    tile = cairo.ImageSurface(cairo.FORMAT_ARGB32, math.ceil(right) - column + 2, math.ceil(bottom) - row + 2)
    context = cairo.Context(tile)
    context.translate(x - column, y - row)
    context.scale(scale)
    _paint(context, symbol.items)
    return tile, column, row


@lru_cache(maxsize=2048)
def _steps(path: str) -> list[tuple[str, list[float]]]:
    steps: list[tuple[str, list[float]]] = []
    numbers: list[float] = []
    for word in path_operators(path).split():
        if word in _STEPS:
            steps.append((_STEPS[word], numbers))
            numbers = []
        else:
            numbers.append(float(word))
    return steps
