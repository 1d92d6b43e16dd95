"""A diagram: the board, its marks, pieces, arrows and quadrants, and whose move it is."""

from __future__ import annotations

from builder.document import Board, BoardTheme, QuadrantLabel
from builder.figures.arrows import arrow_shapes, draw_arrows, mark_shapes
from builder.figures.drawing import WHITE, Drawing, Item, Placed, Shape
from builder.figures.lettering import Lettering
from builder.figures.paths import dashes, frame, grown, polygon, rectangle
from builder.figures.squares import BORDER, MARGIN, SIDE, SQUARE, centre_of, empty_board, piece, pieces_of
from builder.figures.themes import THEMES, Theme

WIDTH = SIDE + 2 * MARGIN
UNIT = 70 / 25.4 * 72 / WIDTH
_HALF = SIDE // 2
_TAB, _TAB_GAP = 270, 50


def _turn_marker(white: bool, at_foot: bool, theme: Theme) -> list[Shape]:
    """A triangle in the mover's colour, at the mover's end, pointing up the board."""
    centre = complex(SIDE + 195, SIDE - SQUARE / 2 if at_foot else SQUARE / 2)
    outline = [centre + corner * (1 if at_foot else -1) for corner in (-85j, 93 + 85j, -93 + 85j)]
    hollow = [Shape(polygon(grown(outline, -19)), WHITE)] if white else []
    return [Shape(polygon(outline), theme.line), *hollow]


def _corner_of(quadrant: str, white: bool, orientation: str) -> tuple[float, float]:
    index = int(quadrant[1]) - 1
    centre = centre_of("ah"[index % 2] + "18"[(index >= 2) == white], orientation)
    return centre.real // _HALF * _HALF, centre.imag // _HALF * _HALF


def _quadrant_frames(corners: list[tuple[float, float]], theme: Theme) -> list[Shape]:
    """A broken cross parts the four, and those at `corners` are framed."""
    lines = [complex(_HALF, 0), complex(_HALF, SIDE)], [complex(0, _HALF), complex(SIDE, _HALF)]
    cross = rectangle(_HALF - 22, 0, 44, SIDE) + rectangle(0, _HALF - 22, SIDE, 44)
    shapes = [
        Shape(cross, theme.light),
        Shape("".join(dashes(line, 20, (90, 60)) for line in lines), theme.line),
    ]
    if frames := "".join(frame(x - 22, y - 22, _HALF + 44, _HALF + 44, 44) for x, y in corners):
        shapes.append(Shape(frames, theme.quadrant))
    return shapes


def _quadrant_tab(label: QuadrantLabel, corner: tuple[float, float], theme: Theme) -> list[Item]:
    """The name and value, outside the board. A top quadrant's are reversed out."""
    ink = WHITE if label.top else theme.line
    name, value = Lettering(218, ink, "bold"), Lettering(218, ink, "bold" if label.top else "regular")
    start = name.width(label.name) + (130 if label.value else 0)
    width = start + value.width(label.value)
    x = corner[0] + (_HALF - width) / 2
    y = SIDE + MARGIN + _TAB_GAP if corner[1] else -BORDER - _TAB_GAP - _TAB
    box = x - 110, y, width + 220, _TAB
    tab = Shape(rectangle(*box), theme.quadrant) if label.top else Shape(frame(*box, 11), theme.line)
    baseline = name.centred_on(y + _TAB / 2) - 8
    return [tab, *name.write(label.name, x, baseline), *value.write(label.value, x + start, baseline)]


def draw_board(board: Board, theme: BoardTheme = "colour") -> Drawing:
    """70 mm wide by nature, and fit to print from 45 mm. Quadrant labels make it taller, never wider."""
    inks, orientation = THEMES[theme], board.orientation
    white = board.fen.split()[1:2] != ["b"]
    pieces = pieces_of(board.fen, orientation)
    items: list[Item] = [Placed(empty_board(theme, orientation))]
    corners = {label: _corner_of(label.name, white, orientation) for label in board.quadrants}
    if corners:
        items += _quadrant_frames([at for label, at in corners.items() if label.top], inks)
    marked: list[tuple[str, str]] = [(mark.square, mark.colour) for mark in board.marks]
    marked += [(arrow.tail, arrow.role) for arrow in board.arrows if arrow.tail == arrow.head]
    marks = [mark_shapes(centre_of(square, orientation), colour, inks) for square, colour in marked]
    items += [casing for casing, _ in marks]
    for centre, letter in pieces.items():
        items.append(Placed(piece(letter, inks.hatched), centre.real - SQUARE / 2, centre.imag - SQUARE / 2))
    items += [mark for _, mark in marks]
    items += draw_arrows(board.arrows, orientation, pieces, inks)
    if board.show_turn:
        items += _turn_marker(white, white == (orientation == "white"), inks)
    for label, corner in corners.items():
        items += _quadrant_tab(label, corner, inks)
    tabs = _TAB + _TAB_GAP if corners else 0
    height = BORDER + SIDE + MARGIN + 2 * tabs
    return Drawing(WIDTH, height, tuple(items), UNIT, board.alt, -MARGIN, -BORDER - tabs)


def draw_sample(role: str, theme: BoardTheme = "colour") -> Drawing:
    """An arrow for a legend, 20 by 8 points by nature."""
    _casing, *arrow = arrow_shapes([20 + 125j, 605 + 125j], role, THEMES[theme])
    return Drawing(625, 250, tuple(arrow), 0.032)
