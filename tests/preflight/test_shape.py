import pytest

from tests.preflight.papers import PRINTERS, TEXT, document, findings, found


def bar(x, y=300):
    return f"{x} {y} 18 18 re f "


@pytest.mark.parametrize(
    ("page", "operators", "edge"),
    [
        (1, bar(18), "inside"), (2, bar(18), "outside"), (1, bar(396), "outside"), (2, bar(396), "inside"),
        (1, bar(100, 612), "top"), (1, bar(100, 18), "bottom"),
    ],
)  # fmt: skip
def test_each_margin_on_each_side(page, operators, edge):
    pages = [operators if number == page else TEXT for number in (1, 2, 3)]
    [finding] = findings(document(*pages, ""), "ingram")
    assert (finding.subject, finding.page, finding.measured) == (f"{edge} margin", page, "0.25 in")


def test_ink_exactly_on_the_margin_and_white_beyond_it_pass():
    assert found(document("1 g 0 0 432 648 re f 0 g 36 36 360 576 re f", ""), "ingram") == []


def test_the_gutter_follows_the_page_count():
    assert found(document(bar(29), *[bar(99)] * 149), "kdp") == []
    assert found(document(bar(29), *[bar(99)] * 150), "kdp") == [
        ("margin", 1, "0.4 in", "at least 0.5 in for 151 pages")
    ]


def test_a_rotated_page_is_measured_as_it_is_shown():
    pdf = document(bar(300, 9), size=(648, 432))
    pdf.pages[0].Rotate = 90
    assert [(f.subject, f.measured[:4]) for f in findings(pdf, "kdp")] == [("inside margin", "0.12")]


def test_trims():
    assert [(f.rule, f.severity) for f in findings(document(TEXT, size=(450, 700)), "kdp")] == [
        ("trim-size", "warning")
    ]
    assert [(f.rule, f.severity) for f in findings(document(TEXT, size=(842, 1191)), "kdp")] == [
        ("trim-size", "error")
    ]
    assert found(document(TEXT), "kdp", trim=(7, 10)) == [
        ("page-size", 1, "6 × 9 in", "7 × 10 in for a trim of 7 × 10 in")
    ]


def test_one_page_of_another_size():
    pdf = document(TEXT, TEXT, TEXT)
    pdf.pages[1].MediaBox = pdf.pages[1].TrimBox = [0, 0, 504, 720]
    assert [each[:3] for each in found(pdf, "kdp")] == [("page-size", 2, "7 × 10 in")]


def test_lulu_needs_bleed_all_round():
    assert found(document(TEXT), "lulu") == [
        ("page-size", 1, "6 × 9 in", "6.25 × 9.25 in for a trim of 6 × 9 in with bleed")
    ]
    assert found(document(TEXT, size=(450, 666)), "lulu") == []


def test_artwork_may_bleed_but_type_may_not():
    ground = "0.8 g 0 0 441 666 re f 0 g "
    assert found(document(ground + TEXT, size=(441, 666)), "kdp") == []
    [finding] = findings(document(ground + "BT /Serif 10 Tf 100 27 Td (E) Tj ET", size=(441, 666)), "kdp")
    assert (finding.subject, finding.measured, finding.required) == (
        "bottom margin",
        "0.25 in",
        "at least 0.375 in",
    )


def test_a_sheet_with_room_for_crop_marks():
    pdf = document(TEXT + "0 36 m 20 36 l S", size=(504, 720))
    pdf.pages[0].TrimBox = [36, 36, 468, 684]
    assert "page-size" in [each[0] for each in found(pdf, "kdp")]


@pytest.mark.parametrize(
    ("box", "edges", "subject"),
    [("/CropBox", [20, 20, 400, 600], "crop box"), ("/BleedBox", [-9, -9, 441, 657], "bleed box"),
     ("/BleedBox", [9, 9, 400, 600], "trim box"), ("/TrimBox", [9, 0, 432, 648], "trim box")],
)  # fmt: skip
def test_boxes(box, edges, subject):
    pdf = document(TEXT, TEXT, TEXT)
    pdf.pages[2].obj[box] = edges
    assert [(f.rule, f.page, f.subject) for f in findings(pdf, "kdp")] == [("page-boxes", 3, subject)]


def test_page_counts():
    assert found(document(*[TEXT] * 23), "kdp", any_length=False) == [
        ("page-count", None, "23", "24 to 828 on white paper")
    ]
    assert found(document(TEXT, TEXT, ""), "ingram") == [("odd-pages", None, "3", "an even number")]
    assert found(document(TEXT, TEXT), "ingram") == [("last-page", 2, "printed", "it blank")]
    kdp = PRINTERS["kdp"]
    assert [kdp.max_pages("cream", (7, 10)), kdp.max_pages("white", (8.5, 11))] == [776, 590]


def test_blank_runs():
    white = "1 g 0 0 432 648 re f"
    assert found(document(TEXT, "", "", TEXT, "", white, "", TEXT), "kdp") == [
        ("blank-pages", 5, "3", "at most 2")
    ]


def cover(operators, pages=200):
    return document(operators, size=(72 * (12.25 + pages * 0.002252), 72 * 9.25))


def spine(size, middle):
    return f"BT /Serif {size} Tf 0 -1 1 0 {middle - size / 3} 400 Tm (TITLE) Tj ET"


def test_covers():
    assert found(cover("1 0 0 rg 0 0 999 999 re f " + TEXT + spine(14, 457)), "kdp", cover_for=200) == []
    assert found(cover(TEXT), "kdp", cover_for=300) == [
        ("cover-size", 1, "12.7 × 9.25 in", "12.926 × 9.25 in for 300 pages and a spine of 0.676 in")
    ]
    assert [f.subject for f in findings(cover(spine(40, 457)), "kdp", cover_for=200)] == ["type to a fold"]
    assert [f.rule for f in findings(cover(spine(7, 446), 70), "kdp", cover_for=70)] == ["spine-text"]
    low = "BT /Serif 10 Tf 100 12 Td (E) Tj ET"
    assert [f.subject for f in findings(cover(low), "kdp", cover_for=200)] == ["type to the trim"]


@pytest.mark.parametrize(
    ("trim", "white", "cream"),
    [((210 / 25.4, 297 / 25.4), 780, 730), ((8.25, 8.25), 800, 750), ((8.25, 6), 800, 750),
     ((8.5, 8.5), 590, 550), ((8, 10), 828, 776)],
)  # fmt: skip
def test_kdps_most_pages_go_by_trim(trim, white, cream):
    assert [PRINTERS["kdp"].max_pages(paper, trim) for paper in ("white", "cream")] == [white, cream]


def test_what_the_printer_mends_is_a_warning():
    assert [(f.rule, f.severity) for f in findings(document(TEXT, TEXT), "ingram")] == [
        ("last-page", "warning")
    ]
    cmyk = findings(document("0 0 0 1 k " + bar(200), size=(450, 666)), "lulu")
    assert [f.severity for f in cmyk if f.rule == "colour-space"] == ["warning"]
    rgb = findings(document("0 0 0 rg " + bar(200), ""), "ingram")
    assert [f.severity for f in rgb if f.rule == "colour-space"] == ["error"]
