import io
from decimal import Decimal

import pytest
from PIL import Image, ImageOps

from builder.diagnostics import Fault
from builder.document import Chart, Equation, Point, Series
from builder.figures import Drawing, draw, to_png
from builder.figures.drawing import Shape
from builder.formulas.formula import Formula, Summand


def assert_nothing_is_cut_off(drawing):
    room = drawing.width / 10
    wider = Drawing(drawing.width + 2 * room, drawing.height + 2 * room, drawing.items, 1, "", -room, -room)
    picture = Image.open(io.BytesIO(to_png(wider, 360))).convert("L")
    left, top, right, bottom = ImageOps.invert(picture).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) >= 29


def equation(*terms, symbol="V"):
    summands = tuple(Summand(letter, "material", Decimal(weight), *rest) for letter, weight, *rest in terms)
    return draw(Equation(Formula("V", symbol, summands), "alt"))


def test_eleven_terms_break_into_lines():
    short, long = equation(("M", "10")), equation(*[(letter, "-10.25") for letter in "MCKDAWHTPFB"])
    assert long.size[0] <= 260 and long.height > 2 * short.height
    assert_nothing_is_cut_off(long)


def test_a_named_constant_is_shown_with_its_value():
    def parts(weight):
        return [item.symbol.name for item in equation(("N", weight, "alpha", "log")).items]

    assert parts("1.25")[:-1] == parts("1.5")[:-1] == parts("-1.5")[:-1]
    assert len({parts(weight)[-1] for weight in ("1.25", "1.5", "-1.5")}) == 3
    assert parts("1.50") == parts("1.5")


def test_symbols_stay_text():
    assert_nothing_is_cut_off(equation(("<&", "1"), symbol="Φ"))
    with pytest.raises(Fault, match="U\\+68CB"):
        equation(("棋", "1"))


def chart(
    kind, values, labels=("Opening", "A label that is much too long for one line of a chart"), names=1, **keys
):
    points = tuple(
        None if v is None else Point(v, f"{v}", v - abs(v) / 9, v + abs(v) / 9, **keys) for v in values
    )
    series = tuple(Series(f"Measured on unseen openings {n}", points) for n in range(names))
    return Chart("a", kind, labels, series, "Mean loss in centipawns", "alt")


@pytest.mark.parametrize("kind", ["bar", "line"])
@pytest.mark.parametrize(
    ("values", "names"),
    [((12, 300), 1), ((-5, 0.25), 5), ((0, 0), 1), ((None, 1e6), 2), ((None, None), 1), ((-3, -9), 2)],
)
def test_charts_fit_their_frame(kind, values, names):
    assert_nothing_is_cut_off(draw(chart(kind, values, names=names), "grey"))


def test_bars_are_in_proportion():
    shapes = [item for item in draw(chart("bar", (100, 250)), "grey").items if isinstance(item, Shape)]
    short, long = (float(s.path.split("h")[1].split("v")[0]) for s in shapes if s.ink == "#c7c7c7")
    assert long / short == pytest.approx(2.5, abs=0.01)


@pytest.mark.parametrize("kind", ["bar", "line"])
def test_published_figures_differ_by_form(kind):
    measured, published = (draw(chart(kind, (1, 2), published=flag), "grey") for flag in (False, True))
    assert to_png(measured, 300) != to_png(published, 300)


def test_a_letter_without_an_outline_is_an_error():
    with pytest.raises(Fault, match="U\\+68CB"):
        draw(chart("bar", (1, 2), labels=("Дебют", "棋")))


def test_a_line_without_a_name_is_labelled_by_its_value_alone():
    line = Series("", (Point(1, "1"), Point(294, "294")))
    drawing = draw(Chart("a", "line", ("a", "b"), (line,), "", "alt"), "grey")
    bold = [item.symbol.name for item in drawing.items if not isinstance(item, Shape)]
    assert [name.partition("-")[0] for name in bold if name[0] == "b"] == [f"b{ord(c)}" for c in "294"]
