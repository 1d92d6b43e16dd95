"""Figures and totals are put in after layout."""

from dataclasses import replace

import pypdfium2
import pytest

from builder.document import Arrow, Design
from builder.publish.fonts import FontFile
from builder.publish.pdf.layout import weasy
from tests.publish.pdf.plans import BOOK, CSS, FACES, FONTS, START, finished, part, plan_of, texts

TABULAR = "td { font-family: Sans; font-variant-numeric: lining-nums tabular-nums; text-align: right }"
PROPORTIONAL = "td { font-variant-numeric: proportional-nums; text-align: right }"
SANS = FontFile("Sans", FONTS / "sans-regular.ttf")


@pytest.fixture
def layouts(monkeypatch):
    """The HTML of each part that WeasyPrint is given."""
    given, lay_out = [], weasy.lay_out

    def counted(inputs, style, request):
        given.extend([] if request.stamps else [request.html])
        return lay_out(inputs, style, request)

    monkeypatch.setattr(weasy, "lay_out", counted)
    return given


def totals(css, *numbers, mark=' data-digits=""'):
    rows = "".join(f"<tr><td>x</td><td{mark}>{each}</td></tr>" for each in numbers)
    return plan_of(part(f"<table><tbody>{rows}</tbody></table>"), stylesheet=CSS + css, faces=(*FACES, SANS))


def pixels(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render(3).to_pil().tobytes()


def test_new_totals_need_no_layout_and_equal_a_cold_build(tmp_path, layouts):
    finished(tmp_path, totals(TABULAR, "1.25", "−0.50"), cache=tmp_path)
    changed = totals(TABULAR, "9.87", "−6.43")
    cached = finished(tmp_path, changed, cache=tmp_path).pdf
    assert len(layouts) == 1
    assert "x 9.87 x −6.43" in texts(cached)[0]
    assert cached == finished(tmp_path, changed).pdf


@pytest.mark.parametrize("css", [TABULAR, PROPORTIONAL, TABULAR + "td { opacity: 0.5 }"])
def test_totals_look_as_if_they_had_been_laid_out(tmp_path, css):
    numbers = "11.17", "−40.25", "3689"
    marked, plain = totals(css, *numbers), totals(css, *numbers, mark="")
    assert pixels(finished(tmp_path, marked).pdf) == pixels(finished(tmp_path, plain).pdf)


@pytest.mark.parametrize("style", ["", "opacity: 0.5"])
def test_arrows_and_themes_need_no_layout(tmp_path, layouts, style):
    def plan(board):
        return plan_of(part(f'<img src="figure:b" alt="A" style="{style}"/>', figures={"b": board}))

    arrowed = plan(replace(START, arrows=(Arrow("e2", "e4", "pick"),)))
    grey = replace(BOOK, design=Design(board="grey"))
    made = [
        finished(tmp_path, *each, cache=tmp_path).pdf
        for each in ((plan(START),), (arrowed,), (arrowed, grey))
    ]
    assert len(layouts) == 1
    assert len(set(map(pixels, made))) == 3
    assert made[2] == finished(tmp_path, arrowed, grey).pdf
