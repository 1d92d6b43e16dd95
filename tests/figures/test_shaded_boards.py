import io
import random
from itertools import pairwise

import chess
import pytest
from PIL import Image

from builder.document import Chart, Point, Series
from builder.figures import draw, to_png
from builder.figures.shaded_boards import shade_limits
from tests.figures.test_charts_and_equations import assert_nothing_is_cut_off


def test_the_shades_span_any_values_in_six_steps_at_most():
    chance = random.Random(1)
    for _ in range(500):
        size = 10 ** chance.randint(-3, 4)
        values = [round(chance.uniform(-1, 1), 2) * size for _ in range(chance.randint(1, 4))]
        limits = shade_limits(values)
        assert 2 <= len(limits) <= 7 and limits[0] - 1e-6 <= min(values) <= max(values) <= limits[-1] + 1e-6
    assert (shade_limits([0.2, 4.2]), shade_limits([0, 0])) == ([0, 1, 2, 3, 4, 5], [0, 0.1])


@pytest.mark.parametrize("theme", ["colour", "grey", "hatched"])
def test_a_larger_value_is_darker_in_black_and_white(theme):
    values = {
        name: 1000 * (int(name[1]) - 2.5) for name in chess.SQUARE_NAMES if name[0] == "c" and name < "c7"
    }
    points = tuple(Point(value, f"{value:,}") for value in values.values())
    drawing = draw(Chart("id", "board", tuple(values), (Series("", points),), "", "alt"), theme)
    picture = Image.open(io.BytesIO(to_png(drawing, 320))).convert("L")
    scale = picture.width / 3200
    greys = [picture.getpixel((780 * scale, (100 + 290 * (7 - rank)) * scale)) for rank in range(6)]
    assert all(lighter - darker >= 20 for lighter, darker in pairwise(greys))
    assert_nothing_is_cut_off(drawing)
