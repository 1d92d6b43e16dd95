import io
import re
import subprocess
import sys
import xml.etree.ElementTree as ET
from dataclasses import replace
from itertools import combinations, product

import chess
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from builder.document import Arrow, Board, Mark, QuadrantLabel
from builder.figures import board_svg, draw_board, draw_sample, to_png
from builder.figures.arrows import draw_arrows
from builder.figures.pdf import to_form
from builder.figures.squares import centre_of
from builder.figures.themes import ROLES, THEMES
from builder.formulas.geography import quadrant_of
from tests.figures.sheet import to_pdf

BARE = Board("a", "r1bqk2r/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQK2R w KQkq - 0 7", "A position")
FULL = replace(
    BARE,
    arrows=(Arrow("d4", "c5", "pick"), Arrow("f3", "e5", "engine"), Arrow("e1", "g1", "agreed")),
    marks=(Mark("d8", "red"),),
    quadrants=tuple(QuadrantLabel(f"Q{n}", f"{n}.25", n > 2) for n in (1, 2, 3, 4)),
)
EMPTY = Board("a", "8/8/8/8/8/8/8/8 w", "")


def picture(drawing, width=418):
    return Image.open(io.BytesIO(to_png(drawing, width))).convert("L")


def changed(one, other):
    """The box, in the squares' own units, in which two drawings of one size differ."""
    box = ImageChops.difference(picture(one), picture(other)).getbbox()
    return box and [10 * edge + (one.top if n % 2 else one.left) for n, edge in enumerate(box)]


@pytest.mark.parametrize(("orientation", "king"), [("white", ("1800", "3150")), ("black", ("1350", "0"))])
def test_the_men_stand_on_their_squares(orientation, king):
    uses = ET.fromstring(board_svg(replace(BARE, orientation=orientation))).findall("{*}use")
    assert len(uses) == 1 + 32
    assert [(use.get("x"), use.get("y")) for use in uses if use.get("href") == "#wK"] == [king]


@pytest.mark.parametrize("orientation", ["white", "black"])
def test_a1_is_dark_and_h1_light(orientation):
    drawing = draw_board(replace(EMPTY, orientation=orientation), "grey")
    centres = [
        (centre_of(name, orientation) - complex(drawing.left, drawing.top)) / 10 for name in ("a1", "h1")
    ]
    assert [picture(drawing).getpixel((c.real, c.imag)) for c in centres] == [0xC7, 255]


@pytest.mark.parametrize(("turn", "orientation"), list(product("wb", ["white", "black"])))
def test_quadrants_and_the_marker_follow_the_side_to_move(turn, orientation):
    board = replace(EMPTY, fen=f"8/8/8/8/8/8/8/8 {turn}", orientation=orientation)
    marker = changed(draw_board(board), draw_board(replace(board, show_turn=False)))
    assert marker[0] > 3600 and (marker[1] > 1800) == (turn == orientation[0])
    for square in ("b2", "g7", "g2"):
        name = quadrant_of(chess.parse_square(square), turn == "w")
        plain, top = (
            draw_board(replace(board, quadrants=(QuadrantLabel(name, "1", t),))) for t in (False, True)
        )
        left, high, right, low = changed(plain, top)
        centre = centre_of(square, orientation)
        assert left < centre.real < right < left + 2000 and high < centre.imag < low < high + 2600


def test_every_role_and_mark_has_its_own_form_in_black_and_white():
    arrows = [picture(draw_sample(role, "grey"), 100).tobytes() for role in ROLES]
    assert len(set(arrows)) == len(ROLES)
    marked = [draw_board(replace(BARE, marks=(Mark("d8", colour),)), "hatched") for colour in ROLES[3:]]
    assert all(changed(one, other) for one, other in combinations([*marked, draw_board(BARE, "hatched")], 2))


def test_arrows_along_one_line_run_side_by_side():
    shapes = draw_arrows([Arrow("e2", "e3", "pick"), Arrow("e2", "e4", "pick")], "white", (), THEMES["grey"])
    first, second = (float(re.match(r"M([\d.]+)", shape.path)[1]) for shape in shapes[1::2])
    assert abs(first - second) > 100


def test_a_knights_arrow_passes_between_men():
    start = Board("a", chess.STARTING_FEN, "")
    plain, drawn = (
        picture(draw_board(b, "grey")) for b in (start, replace(start, arrows=(Arrow("g1", "f3", "pick"),)))
    )
    for pawn in ("f2", "g2"):
        at = (centre_of(pawn, "white") + complex(290, 62)) / 10
        body = at.real - 13, at.imag - 15, at.real + 13, at.imag + 18
        assert plain.crop(body).tobytes() == drawn.crop(body).tobytes()
    assert plain.tobytes() != drawn.tobytes()


@pytest.mark.parametrize("crowded", [False, True])
def test_any_arrow_can_be_drawn_on_the_board(crowded):
    men = [centre_of(name, "white") for name in chess.SQUARE_NAMES if crowded and name[1] != "6"]
    for head, role in product(chess.SQUARE_NAMES, ROLES[1:5]):
        for shape in draw_arrows(
            [Arrow("d4", head, role), Arrow(head, "d4", role)], "white", men, THEMES["grey"]
        ):
            assert all(0 <= float(value) <= 3600 for value in re.findall(r"-?[\d.]+", shape.path))


@pytest.mark.parametrize("theme", THEMES)
def test_svg_and_pdf_show_the_same_picture(theme):
    drawing = draw_board(FULL, theme)
    svg = picture(drawing, 836)
    pdf = pypdfium2.PdfDocument(to_pdf(drawing))[0].render(836 / drawing.size[0]).to_pil().convert("L")
    softened = [each.resize(svg.size).filter(ImageFilter.GaussianBlur(3)) for each in (svg, pdf)]
    assert ImageChops.difference(*softened).getextrema()[1] < 50


@pytest.mark.parametrize("theme", ["grey", "hatched"])
def test_a_small_board_keeps_printers_rules(theme):
    drawing = draw_board(FULL, theme)
    form = to_form(drawing)
    words = b" ".join(each.operators for each in (form, *form.symbols.values())).decode().split()
    assert all(f" {word} " in " q Q cm Do g G w j m l c h f B " for word in set(words) if word.isalpha())
    widths = [float(words[n - 1]) for n, word in enumerate(words) if word == "w"]
    assert min(widths) * (45 / 25.4 * 72) / drawing.width >= 0.75


def test_alt_text_stays_text():
    svg = board_svg(replace(BARE, alt='<script>"&\x01'))
    assert ET.fromstring(svg).find("{*}title").text == '<script>"& '
    assert "<text" not in svg and len(svg) < 30_000


def test_a_board_needs_no_heavy_library():
    script = (
        "import sys; from builder.figures import board_svg; from builder.document import Board;"
        "board_svg(Board('a', '8/8/8/8/8/8/8/K7 w', ''));"
        "print({'ziamath', 'cairosvg', 'pikepdf', 'fontTools', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
