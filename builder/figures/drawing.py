"""The one geometry behind SVG, PNG and PDF: opaque paths, and symbols that repeat."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

WHITE, BLACK = "#ffffff", "#000000"


@dataclass(frozen=True, slots=True)
class Shape:
    """An SVG path of M, L, H, V, Q, C and Z, filled by the non-zero rule with `ink`, which is `#rrggbb`.

    `spread` grows it by that much on every side, with a round stroke of the same ink.
    """

    path: str
    ink: str
    spread: float = 0


@dataclass(frozen=True, slots=True)
class Symbol:
    """Equal names mean equal contents. One with a `box` (left, top, right, bottom) becomes a PDF form."""

    name: str
    items: tuple[Item, ...]
    box: tuple[float, float, float, float] | None = None


@dataclass(frozen=True, slots=True)
class Placed:
    symbol: Symbol
    x: float = 0
    y: float = 0
    scale: float = 1


Item = Shape | Placed


@dataclass(frozen=True, slots=True)
class Drawing:
    """y runs down the page from (`left`, `top`). `unit` is the points in one unit at the natural size."""

    width: float
    height: float
    items: tuple[Item, ...]
    unit: float
    alt: str = ""
    left: float = 0
    top: float = 0

    @property
    def size(self) -> tuple[float, float]:
        """The natural width and height, in points."""
        return self.width * self.unit, self.height * self.unit


def symbols_in(items: Iterable[Item]) -> Iterator[Symbol]:
    """Every symbol used, once, with a symbol's own symbols before it."""
    seen: set[str] = set()

    def walk(level: Iterable[Item]) -> Iterator[Symbol]:
        for item in level:
            if isinstance(item, Placed) and item.symbol.name not in seen:
                seen.add(item.symbol.name)
                yield from walk(item.symbol.items)
                yield item.symbol

    return walk(items)


def number(value: float, places: int = 1) -> str:
    return f"{value:.{places}f}".rstrip("0").rstrip(".")
