"""The empty board and its pieces. The squares fill (0, 0) to (SIDE, SIDE); the rest lies around them."""

from __future__ import annotations

import json
from functools import cache

from builder.figures.drawing import BLACK, WHITE, Item, Placed, Shape, Symbol
from builder.figures.lettering import Lettering
from builder.figures.paths import frame, polygon, rectangle
from builder.figures.themes import THEMES
from builder.files import bundled_root

SQUARE = 450
SIDE = 8 * SQUARE
MARGIN = 290
"""Left of the squares, right of them, and below."""
BORDER = 62
"""How far the frame stands out."""
FILES, RANKS = "abcdefgh", "87654321"
_HATCH_LINES, _HATCH_WIDTH, _HALO = 7, 14, 30


def centre_of(square: str, orientation: str) -> complex:
    column, row = FILES.index(square[0]), RANKS.index(square[1])
    if orientation == "black":
        column, row = 7 - column, 7 - row
    return complex(column + 0.5, row + 0.5) * SQUARE


def pieces_of(fen: str, orientation: str) -> dict[complex, str]:
    """Each piece's letter, by the centre of its square."""
    pieces = {}
    for rank, row in zip(RANKS, fen.split()[0].split("/"), strict=True):
        squares = "".join(" " * int(letter) if letter.isdigit() else letter for letter in row)
        for file, letter in zip(FILES, squares, strict=True):
            if letter != " ":
                pieces[centre_of(file + rank, orientation)] = letter
    return pieces


@cache
def _outlines() -> dict[str, dict[str, str]]:
    return dict(json.loads((bundled_root() / "templates/pieces/pieces.json").read_bytes()))


@cache
def piece(letter: str, halo: bool = False) -> Symbol:
    """A piece, by FEN letter, in a square at the origin. The halo keeps hatching away from it."""
    outline = _outlines()[letter]
    name = ("w" if letter.isupper() else "b") + letter.upper() + "-halo" * halo
    items = Shape(outline["body"], WHITE, _HALO * halo), Shape(outline["ink"], BLACK)
    return Symbol(name, items, (0, 0, SQUARE, SQUARE))


def _hatching(ink: str) -> Symbol:
    def edge(distance: float) -> tuple[complex, complex]:
        """Where the line x + y = distance leaves the square, low end first."""
        near, far = max(0, distance - SQUARE), min(distance, SQUARE)
        return complex(near, far), complex(far, near)

    path = ""
    for line in range(2 * _HATCH_LINES):
        middle = (line + 0.5) * SQUARE / _HATCH_LINES
        path += polygon([*edge(middle - _HATCH_WIDTH / 2), *reversed(edge(middle + _HATCH_WIDTH / 2))])
    return Symbol("hatching", (Shape(path, ink),))


@cache
def empty_board(theme_name: str, orientation: str) -> Symbol:
    """Squares, a thick and thin frame, and coordinates."""
    theme = THEMES[theme_name]
    dark = [(x * SQUARE, y * SQUARE) for y in range(8) for x in range(8) if (x + y) % 2]
    outer = -BORDER, -BORDER, SIDE + 2 * BORDER, SIDE + 2 * BORDER
    items: list[Item] = [Shape(rectangle(*outer), theme.light)]
    if theme.hatched:
        hatching = _hatching(theme.dark)
        items += [Placed(hatching, x, y) for x, y in dark]
    else:
        items.append(Shape("".join(rectangle(x, y, SQUARE, SQUARE) for x, y in dark), theme.dark))
    items.append(Shape(frame(*outer, 28) + frame(-11, -11, SIDE + 22, SIDE + 22, 11), theme.line))
    letters = Lettering(218, theme.line)
    for file, rank in zip(FILES, RANKS, strict=True):
        centre = centre_of(file + rank, orientation)
        items += letters.write(file, centre.real, SIDE + 242, 0.5)
        items += letters.write(rank, -178, letters.centred_on(centre.imag), 0.5)
    box = -MARGIN, -BORDER, SIDE + BORDER, SIDE + MARGIN
    return Symbol(f"board-{theme_name}-{orientation}", tuple(items), box)
