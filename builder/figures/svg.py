"""A drawing as standalone SVG."""

from __future__ import annotations

import re
from collections.abc import Iterable
from html import escape

from builder.figures.drawing import Drawing, Item, Shape, Symbol, number, symbols_in

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_DEFINITIONS: dict[str, str] = {}


def _element(item: Item) -> str:
    if isinstance(item, Shape):
        stroke = f' stroke="{item.ink}" stroke-width="{number(2 * item.spread)}"' if item.spread else ""
        return f'<path d="{item.path}" fill="{item.ink}"{stroke}/>'
    x, y = number(item.x), number(item.y)
    if item.scale == 1:
        return f'<use href="#{item.symbol.name}" x="{x}" y="{y}"/>'
    return f'<use href="#{item.symbol.name}" transform="translate({x} {y})scale({number(item.scale, 4)})"/>'


def fragment(items: Iterable[Item]) -> str:
    return "".join(map(_element, items))


def definition(symbol: Symbol) -> str:
    if symbol.name not in _DEFINITIONS:
        _DEFINITIONS[symbol.name] = f'<g id="{symbol.name}">{fragment(symbol.items)}</g>'
    return _DEFINITIONS[symbol.name]


def to_svg(drawing: Drawing) -> str:
    width, height = (number(length, 2) for length in drawing.size)
    view = " ".join(map(number, (drawing.left, drawing.top, drawing.width, drawing.height)))
    title = f"<title>{escape(NOT_XML.sub(' ', drawing.alt))}</title>" if drawing.alt else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="{view}"'
        f' role="img" stroke-linejoin="round">{title}'
        f"<defs>{''.join(map(definition, symbols_in(drawing.items)))}</defs>{fragment(drawing.items)}</svg>\n"
    )
