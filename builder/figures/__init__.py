"""Boards, equations and charts. Each is drawn once, as paths, and written as SVG, PNG or PDF."""

from __future__ import annotations

from io import BytesIO

from builder.document import Board, BoardTheme, Chart, Equation
from builder.figures.boards import draw_board, draw_sample
from builder.figures.charts import draw_chart
from builder.figures.codes import draw_qr
from builder.figures.drawing import Drawing
from builder.figures.equations import draw_equation
from builder.figures.svg import to_svg

__all__ = [
    "Drawing",
    "board_svg",
    "draw",
    "draw_board",
    "draw_chart",
    "draw_equation",
    "draw_qr",
    "draw_sample",
    "to_png",
    "to_svg",
]


def draw(figure: Board | Equation | Chart, theme: BoardTheme = "colour") -> Drawing:
    if isinstance(figure, Equation):
        return draw_equation(figure)
    return draw_board(figure, theme) if isinstance(figure, Board) else draw_chart(figure, theme)


def to_png(drawing: Drawing, width: int = 1200) -> bytes:
    """On white, `width` pixels wide. Only this needs Cairo."""
    from builder.figures.pixels import to_picture

    to_picture(drawing, width).save(file := BytesIO(), "PNG")
    return file.getvalue()


def board_svg(board: Board, theme: BoardTheme = "colour") -> str:
    return to_svg(draw_board(board, theme))
