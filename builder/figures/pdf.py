"""A drawing as PDF operators. Greys are DeviceGray, and nothing is transparent."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from builder.figures.drawing import Drawing, Item, Shape, Symbol, number, symbols_in

if TYPE_CHECKING:
    import pikepdf

Separation = Callable[[str], tuple[float, ...]]
"""Turns `#rrggbb` into one grey, three RGB or four CMYK values."""

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?[\d.]+")
_POINTS = {"m": 1, "l": 1, "q": 2, "c": 3}
_FILL = {1: "g", 3: "rg", 4: "k"}


def screen_inks(ink: str) -> tuple[float, ...]:
    channels = tuple(channel / 255 for channel in bytes.fromhex(ink[1:]))
    return channels[:1] if len(set(channels)) == 1 else channels


@lru_cache(maxsize=2048)
def path_operators(path: str) -> str:
    operators, at, start = [], 0j, 0j
    for letter, text in _COMMAND.findall(path):
        command, values = letter.lower(), [float(value) for value in _NUMBER.findall(text)]
        if command == "z":
            operators.append("h")
            at = start
            continue
        if command in "hv":
            level = 0j if letter.islower() else at
            values = [values[0], level.imag] if command == "h" else [level.real, values[0]]
            command = "l"
        given = list(map(complex, values[::2], values[1::2]))
        for index in range(0, len(given), _POINTS[command]):
            points = [p + at * letter.islower() for p in given[index : index + _POINTS[command]]]
            if command == "q":
                points = [(at + 2 * points[0]) / 3, (points[1] + 2 * points[0]) / 3, points[1]]
            at = points[-1]
            start = at if command == "m" else start
            operators += [f"{number(p.real)} {number(p.imag)}" for p in points]
            operators.append("c" if command == "q" else command)
    return " ".join(operators)


def operators(items: Iterable[Item], inks: Separation = screen_inks) -> str:
    """In the drawing's own units. A symbol with a box is called by its name, and the others are spelt out."""
    lines = []
    for item in items:
        if isinstance(item, Shape):
            values = inks(item.ink)
            colour, fill = " ".join(number(value, 3) for value in values), _FILL[len(values)]
            stroke = f"{colour} {fill.upper()} {number(2 * item.spread)} w 1 j " if item.spread else ""
            lines.append(f"{colour} {fill} {stroke}{path_operators(item.path)} {'B' if stroke else 'f'}")
        else:
            symbol, scale = item.symbol, number(item.scale, 4)
            body = f"/{symbol.name} Do" if symbol.box else operators(symbol.items, inks)
            lines.append(f"q {scale} 0 0 {scale} {number(item.x)} {number(item.y)} cm {body} Q")
    return "\n".join(lines)


@dataclass(frozen=True, slots=True)
class Form:
    """A form XObject: its /BBox, its content stream, and the forms that this calls with `/name Do`.

    Among `symbols`, which call none themselves, equal names mean equal contents: a file needs one copy.
    """

    box: tuple[float, float, float, float]
    operators: bytes
    symbols: Mapping[str, Form]

    @property
    def width(self) -> float:
        return self.box[2] - self.box[0]

    @property
    def height(self) -> float:
        return self.box[3] - self.box[1]


@lru_cache(maxsize=64)
def _shared(symbol: Symbol, inks: Separation) -> Form:
    return Form(symbol.box or (0, 0, 0, 0), operators(symbol.items, inks).encode(), {})


def to_form(drawing: Drawing, inks: Separation = screen_inks) -> Form:
    """At its natural size in points, with the origin at its lower left."""
    unit, foot = drawing.unit, drawing.top + drawing.height
    matrix = " ".join(number(value, 6) for value in (unit, 0, 0, -unit, -drawing.left * unit, foot * unit))
    symbols = {symbol.name: _shared(symbol, inks) for symbol in symbols_in(drawing.items) if symbol.box}
    return Form(
        (0, 0, *drawing.size), f"q {matrix} cm\n{operators(drawing.items, inks)}\nQ".encode(), symbols
    )


def add_form(pdf: pikepdf.Pdf, form: Form) -> pikepdf.Object:
    """The form as an object of `pdf`, with its own copy of each symbol."""
    from pikepdf import Dictionary, Name

    symbols = Dictionary({f"/{name}": add_form(pdf, symbol) for name, symbol in form.symbols.items()})
    resources = Dictionary(XObject=symbols)
    return pdf.make_stream(
        form.operators, Type=Name.XObject, Subtype=Name.Form, BBox=form.box, Resources=resources
    )
