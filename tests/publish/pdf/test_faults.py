from dataclasses import replace

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from PIL import Image

from builder.diagnostics import Span
from builder.document import Chapter, Chart, Exercise, Exercises, Point, Position, Series
from builder.files import no_progress
from builder.publish.fonts import FontFile
from builder.publish.pdf import render_pdf
from tests.publish.pdf.plans import (
    BOOK,
    CSS,
    FACES,
    FONTS,
    NEXT_PAGE,
    START,
    errors,
    finished,
    opened,
    part,
    plan_of,
    texts,
)  # fmt: skip

FORK = Span("positions/fork.yaml", 3)
LINES = "<p>A line.</p>" * 30


@pytest.mark.parametrize(
    ("html", "code", "words"),
    [
        ("<p>王</p>", "missing-glyph", "'王' (U+738B"),
        # The machine has this one, in DejaVu among others.
        ("<p>\u05d0</p>", "missing-glyph", "U+05D0"),
        ('<p style="font-family: DejaVu Sans">A</p>', "missing-font", "'DejaVu Sans'"),
        ('<p style="font-family: monospace">A</p>', "missing-font", "'monospace'"),
        ('<img src="project:gone.png" alt="A">', "missing-image", "'gone.png'"),
        ('<img src="project:notes.txt" alt="A">', "bad-image", "notes.txt"),
        ('<img src="project:torn.svg" alt="A">', "bad-image", "malformed path"),
        ('<img src="project:../outside.svg" alt="A">', "outside-project", "../outside.svg"),
        ('<img src="project:link.svg" alt="A">', "outside-project", "link.svg"),
        ('<img src="file://OUTSIDE" alt="A">', "outside-project", "outside.svg"),
        ('<img src="project:dot.svg">', "missing-alt", "description"),
        ('<a href="#nowhere">A</a>', "missing-anchor", "#nowhere"),
        ('<p style="colour: red">A</p>', "layout", "colour"),
        ('<p style="background: linear-gradient(red, blue)">A</p>', "layout", "no-repeat"),
        pytest.param("<div>" * 999 + "A" + "</div>" * 999, "layout", "RecursionError", id="nested"),
        (f'<p style="max-lines: 1">{"Long text. " * 20}</p>', "overflow", "cut short"),
        (f"<p>{'W' * 40}</p>", "overflow", "too wide for the page"),
        ('<img src="project:dot.svg" alt="A" style="width: 300pt; height: 9pt">', "overflow", "too wide"),
        ('<img src="project:dot.svg" alt="A" style="width: 9pt; height: 400pt">', "overflow", "off the page"),
        ('<table style="width: 300pt"><tr><td>A</td></tr></table>', "overflow", "a table is"),
        (
            '<table style="table-layout: fixed; width: 20pt"><td>Zugzwang</td></table>',
            "overflow",
            "its column",
        ),
    ],
)
def test_a_fault_names_its_source(tmp_path, html, code, words):
    root, outside = tmp_path / "book", tmp_path / "outside.svg"
    root.mkdir()
    for path in (outside, root / "dot.svg"):
        path.write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    (root / "link.svg").symlink_to(outside)
    (root / "torn.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0L9"/></svg>')
    (root / "notes.txt").write_text("Not a picture")
    page = f'<p id="pin">Sound.</p><div id="fork">{html.replace("OUTSIDE", str(outside))}</div>'
    plan = plan_of(part(page, sources={"pin": Span("positions/pin.yaml"), "fork": FORK}))
    [error] = errors(root, plan)
    assert (error.code, words in error.message) == (code, True), error
    assert error.span == (plan.parts[0].span if code == "layout" else FORK)


def test_a_picture_cannot_reach_outside_either(tmp_path):
    root = tmp_path / "book"
    root.mkdir()
    (tmp_path / "outside.png").write_bytes(b"")
    inner = f'<image href="{(tmp_path / "outside.png").as_uri()}" width="9" height="9"/>'
    (root / "a.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{inner}</svg>')
    assert "outside-project" in {
        e.code for e in errors(root, plan_of(part('<img src="project:a.svg" alt="A">')))
    }


def test_a_space_in_a_font_without_one_is_a_gap(tmp_path):
    faces = (*FACES, FontFile("Signs", signs_font(tmp_path)))
    pdf = finished(
        tmp_path, plan_of(part('<p style="font-family: Signs, Text">王 王</p>', bare=True), faces=faces)
    ).pdf
    assert texts(pdf) == ["王 王"]
    document = opened(pdf)
    assert b"ffff" not in document.pages[0].Contents[1].read_bytes()


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
def test_a_picture_that_is_cut_short_fails(tmp_path, name):
    Image.radial_gradient("L").save(path := tmp_path / name)
    path.write_bytes(path.read_bytes()[:1500])
    [error] = errors(tmp_path, plan_of(part(f'<img src="project:{name}" alt="A">')))
    assert (error.code, error.message) == ("bad-image", f"the picture '{name}' is damaged")


def test_a_line_whose_last_space_does_not_fit_beside_a_float_stays_on_the_page(tmp_path):
    words = "As it happens <i>5.Nxe5</i> achieves nothing after <i>5...Qd4</i>, and so on."
    words = words.replace("i>5", 'span style="white-space: nowrap">5').replace("/i>", "/span>")
    html = "".join(
        f'<div style="clear: both; float: left; width: {width}pt; height: 50pt"></div>'
        f'<p style="text-align: justify; height: 50pt">{words}</p>'
        for width in range(42, 48)
    )
    pages = texts(finished(tmp_path, plan_of(part(html, bare=True))).pdf)
    assert " ".join(pages).count("achieves nothing after 5...Qd4") == 6


def test_a_fault_is_found_again_with_a_cache(tmp_path):
    plan = plan_of(part("<p>王</p>"))
    first, second = (errors(tmp_path, plan, cache=tmp_path / "cache") for _ in range(2))
    assert first == second
    assert "extra_fonts" in first[0].hint


def test_a_figure_that_cannot_be_drawn_names_its_source(tmp_path):
    chart = Chart("c", "bar", ("王",), (Series("S", (Point(1, "1"),)),), "Loss", "A chart")
    html = '<img id="fork" src="figure:c" alt="A chart">'
    [error] = errors(tmp_path, plan_of(part(html, figures={"c": chart}, sources={"fork": FORK})))
    assert (error.code, error.span) == ("missing-glyph", FORK)


def test_a_glyph_missing_from_a_running_head_fails(tmp_path):
    assert [e.code for e in errors(tmp_path, plan_of(part("<p>A</p>", heads=("", "王"))))] == [
        "missing-glyph"
    ]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"stylesheet": CSS + "p { colour: red }"}, "stylesheet"),
        ({"stylesheet": CSS + "@font-face { font-family: X; src: local(Arial) }"}, "stylesheet"),
        ({"faces": (FontFile("Text", FONTS / "garamond-regular.woff2"),)}, "bad-font"),
        ({"faces": (FontFile("Text", FONTS / "garamond-LICENSE.txt"),)}, "bad-font"),
    ],
)
def test_a_fault_in_the_style_is_told_once(tmp_path, change, code):
    [error] = errors(tmp_path, plan_of(part("<p>A</p>"), part("<p>B</p>", FORK.file), **change))
    assert (error.code, error.span) == (code, BOOK.span)


def signs_font(folder):
    """An OpenType font with cubic outlines, one character, and no space."""
    pen = T2CharStringPen(900, None)
    pen.moveTo((100, 0))
    pen.curveTo((100, 700), (800, 700), (800, 0))
    pen.closePath()
    font = FontBuilder(1000, isTTF=False)
    font.setupGlyphOrder([".notdef", "king"])
    font.setupCharacterMap({ord("王"): "king"})
    font.setupCFF(
        "Extra", {}, {".notdef": T2CharStringPen(900, None).getCharString(), "king": pen.getCharString()}, {}
    )
    font.setupHorizontalMetrics({".notdef": (900, 0), "king": (900, 100)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Extra", "styleName": "Regular", "psName": "Extra"})
    font.setupOS2()
    font.setupPost()
    font.save(path := folder / "a & b.otf")
    return path


def test_an_extra_font_supplies_a_glyph(tmp_path):
    path = signs_font(tmp_path)
    plan = plan_of(
        part('<p style="font-family: Text, Own">A 王</p>', bare=True), faces=(*FACES, FontFile("Own", path))
    )
    pdf = finished(tmp_path, plan).pdf
    assert texts(pdf) == ["A 王"]
    drawn = pypdfium2.PdfDocument(pdf)[0].render(4, crop=(57, 0, 0, 0), grayscale=True).to_pil()
    assert sum(drawn.histogram()[:64]) > 200
    document = opened(pdf)
    assert any(str(font.BaseFont).endswith("+Extra") for font in document.pages[0].Resources.Font.values())


@pytest.mark.parametrize(
    ("html", "options", "pages"),
    [
        (LINES, {"settings": ("", "small")}, 2),
        (LINES, {"settings": ("", "small"), "fit": 1}, 1),
        (LINES * 2, {"settings": ("", "small"), "fit": 1, "may_run_on": True}, 3),
        (f"<p>{'W' * 30}</p>", {"settings": ("", "small")}, 1),
    ],
    ids=["free", "tightened", "run on", "narrowed"],
)
def test_the_first_setting_that_fits_is_used(tmp_path, html, options, pages):
    assert len(finished(tmp_path, plan_of(part(html, **options))).folios) == pages


def test_a_part_that_cannot_fit_is_an_error(tmp_path):
    [error] = errors(tmp_path, plan_of(part(LINES * 2, FORK.file, settings=("", "small"), fit=1)))
    assert (error.code, error.message) == ("too-long", "this takes 2 pages, and must fit on 1")
    assert error.span.file == FORK.file


def test_an_anchor_may_not_be_used_twice(tmp_path):
    [error] = errors(tmp_path, plan_of(part('<p id="a">A</p>'), part('<p id="a">B</p>', FORK.file)))
    assert (error.code, error.span.file) == ("duplicate-anchor", FORK.file)


def test_a_solution_may_not_face_its_exercise(tmp_path):
    exercise = Exercise("asked", START, (), Position("fork", "answered", 7, "Fork", START, "", FORK))
    book = replace(BOOK, chapters=(Chapter("one", "one", "One", (Exercises((exercise,), ""),), BOOK.span),))
    on_verso = part(f'<p>A</p>{NEXT_PAGE}<p id="asked">Find it.</p>')
    facing = part('<p id="answered">There.</p>')
    [error] = errors(tmp_path, plan_of(on_verso, facing), book)
    assert (error.code, error.span) == ("solution-in-sight", FORK)
    assert (
        finished(tmp_path, plan_of(on_verso, replace(facing, start="spread")), book).places["answered"].page
        == 3
    )


@pytest.mark.parametrize("key", ["table:\n      text", "text"])
def test_a_table_that_is_too_wide_is_reported_once_at_its_line(project, key):
    rows = ["| Zugzwang " * 30 + "|", "|---" * 30 + "|", *["| 1 " * 30 + "|"] * 60]
    table = "".join(f"\n        {row}" for row in rows)
    chapter = f"title: One\nbody:\n  - position: gambit\n  - text: Before.\n  - {key}: |{table}\n"
    opened = project({"content/chapters/one.yaml": chapter})
    render_pdf(opened.compose("v1"), opened.job(1, no_progress))
    [error] = opened.report.errors
    assert error.code == "overflow" and "| Zugzwang" in error.span.source_line
