"""Drawings and pictures as files beside the pages, and the artwork of the live board."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from posixpath import splitext

from markupsafe import Markup

from builder.diagnostics import Fault
from builder.document import Board, BoardTheme, Chart, Equation, Image
from builder.figures import Drawing, draw, draw_chart, draw_sample, to_svg
from builder.figures.drawing import Item, Placed, symbols_in
from builder.figures.squares import SQUARE, empty_board, piece
from builder.figures.svg import definition, fragment
from builder.inputs import Inputs
from builder.publish.pictures import inert_svg, picture_ending, read_picture

_ENDINGS = ("png", "jpg", "svg", "gif", "webp", "avif", "ico", "cur", "ttf", "otf", "woff", "woff2")
# A screen has colour, whatever the printed book's theme.
_THEME: BoardTheme = "colour"
# Drawings are sized for a page's 11 point text, and the screen's is larger.
_PIXELS_PER_POINT = 1.7
_PHONE_CHART_POINTS = 230


@dataclass(frozen=True, slots=True)
class _Written:
    svg: bytes
    size: tuple[float, float]
    view: str

    @classmethod
    def of(cls, drawing: Drawing) -> _Written:
        view = f"{drawing.left:g} {drawing.top:g} {drawing.width:g} {drawing.height:g}"
        return cls(to_svg(drawing).encode(), drawing.size, view)


# A preview meets the same boards at every save.
@lru_cache(maxsize=1024)
def _board(board: Board) -> _Written:
    return _Written.of(draw(board, _THEME))


@cache
def _sample(role: str) -> _Written:
    return _Written.of(draw_sample(role, _THEME))


class Figures:
    """`files` gathers what the elements that it gives refer to.

    `inline` boards stand in the page and share its `definitions`, so that no piece is stored once a board.
    """

    def __init__(self, inputs: Inputs, *, inline: bool = False) -> None:
        self._inputs, self._inline = inputs, inline
        self._wanted: list[Item] = []
        self.files: dict[str, bytes] = {}

    def element(self, node: Board | Chart | Equation | Image) -> Markup:
        if isinstance(node, Image):
            data, ending = read_picture(self._inputs, node)
            return Markup('<img src="{}" alt="{}"/>').format(self.authors(node.path, data, ending), node.alt)
        if isinstance(node, Chart) and node.kind != "board":
            return self._chart(node)
        if not isinstance(node, Board):
            return self._drawn(_Written.of(draw(node, _THEME)), node.alt)
        board = _board(node)
        live = Markup(' data-fen="{}" data-orientation="{}" data-view="{}"')
        live = live.format(node.fen, node.orientation, board.view)
        shapes = [f"{each.role}:{each.tail}{each.head}" for each in node.arrows]
        if shapes := shapes + [f"{each.colour}:{each.square}" for each in node.marks]:
            live += Markup(' data-shapes="{}"').format(" ".join(shapes))
        if not self._inline:
            return self._drawn(board, node.alt, Markup(' loading="lazy"') + live)
        self._wanted += (items := draw(node, _THEME).items)
        svg = Markup('<svg viewBox="{}" stroke-linejoin="round" aria-hidden="true">{}</svg>')
        svg = svg.format(board.view, Markup(fragment(items)))
        return Markup('<span role="img" aria-label="{}"{}>{}</span>').format(node.alt, live, svg)

    def authors(self, path: str, data: bytes, ending: str = "") -> str:
        """The address of a picture or font from the project."""
        ending = ending or picture_ending(data, path) or splitext(path)[1][1:].lower()
        if ending not in _ENDINGS or (ending == "svg" and not picture_ending(data, path)):
            raise Fault("bad-image", f"'{path}' is not a picture or a font", f"use {', '.join(_ENDINGS)}")
        return self._keep(inert_svg(data, path) if ending == "svg" else data, ending)

    def definitions(self) -> Markup:
        """For the inline boards since the last call."""
        shapes, self._wanted = "".join(map(definition, symbols_in(self._wanted))), []
        return Markup(shapes and f'<svg class="artwork" aria-hidden="true"><defs>{shapes}</defs></svg>')

    def arrow(self, role: str) -> Markup:
        """A sample for a legend."""
        return self._drawn(_sample(role), "", Markup(' class="sample"'))

    def icon(self) -> str:
        """The address of a knight for the browser's tab."""
        knight = Drawing(SQUARE, SQUARE, (Placed(piece("N")),), 0.1)
        return self._keep(to_svg(knight).encode(), "svg")

    def _chart(self, chart: Chart) -> Markup:
        """A phone gets it drawn narrower, since shrinking it would shrink the lettering."""
        narrow = _Written.of(draw_chart(chart, _THEME, _PHONE_CHART_POINTS))
        width, height = (round(length * _PIXELS_PER_POINT) for length in narrow.size)
        return Markup(
            '<picture><source media="(max-width: 30rem)" srcset="{}" width="{}" height="{}"/>{}</picture>'
        ).format(
            self._keep(narrow.svg, "svg"),
            width,
            height,
            self._drawn(_Written.of(draw(chart, _THEME)), chart.alt),
        )

    def _drawn(self, drawing: _Written, alt: str, more: str = "") -> Markup:
        width, height = (round(length * _PIXELS_PER_POINT) for length in drawing.size)
        address = self._keep(drawing.svg, "svg")
        return Markup('<img src="{}" alt="{}" width="{}" height="{}"{}/>').format(
            address, alt, width, height, more
        )

    def _keep(self, data: bytes, ending: str) -> str:
        # Named by its contents, so that no browser shows a stale one.
        name = f"figures/{sha256(data).hexdigest()[:16]}.{ending}"
        self.files[name] = data
        return name


def artwork() -> dict[str, object]:
    """The empty boards and the pieces, so that a board drawn by script is the diagram's twin."""
    boards = {side: empty_board(_THEME, side) for side in ("white", "black")}
    pieces = {letter: piece(letter) for letter in "KQRBNPkqrbnp"}
    symbols = symbols_in(Placed(symbol) for symbol in (*boards.values(), *pieces.values()))
    return {
        "definitions": "".join(map(definition, symbols)),
        "symbols": {key: symbol.name for key, symbol in (boards | pieces).items()},
        "square": SQUARE,
        "view": _board(Board("", "8/8/8/8/8/8/8/8 w", "")).view,
    }
