import io

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name
from PIL import Image

from tests.preflight.papers import TEXT, document, findings, found, picture

SQUARE = " 100 100 72 72 re f"
PICTURE = "q 72 0 0 72 100 100 cm /Picture Do Q"


@pytest.mark.parametrize("printer", ["kdp", "ingram"])
def test_a_sound_file_has_no_findings(printer):
    assert found(document(TEXT + "0.75 w 100 100 m 200 100 l S 0.9 g" + SQUARE, ""), printer) == []


@pytest.mark.parametrize(
    ("printer", "operators", "rule", "measured"),
    [
        ("kdp", "BT /Loose 10 Tf 100 99 Td (a) Tj ET", "font-not-embedded", "not embedded"),
        ("kdp", "BT /Serif 6.5 Tf 100 99 Td (a) Tj ET", "type-size", "6.5 pt"),
        ("kdp", "BT /Serif 1 Tf 0 6 -6 0 100 99 Tm (a) Tj ET", "type-size", "6 pt"),
        ("kdp", ".5 0 0 .5 0 0 cm BT /Serif 12 Tf 200 200 Td [(a)] TJ ET", "type-size", "6 pt"),
        ("kdp", "0.5 w 100 100 m 200 100 l S", "rule-weight", "0.5 pt"),
        ("kdp", "0 w 100 100 m 200 100 l S", "rule-weight", "0 pt"),
        ("kdp", ".5 0 0 .5 0 0 cm 200 200 m 400 200 l S", "rule-weight", "0.5 pt"),
        ("kdp", "100 100 100 0.4 re f", "rule-weight", "0.4 pt"),
        ("kdp", "100 100 100 50 re 100 100.3 100 49.7 re f*", "rule-weight", "0.3 pt"),
        ("kdp", "0.95 g" + SQUARE, "tint", "5%"),
        ("kdp", "1 0 0 rg" + SQUARE, "colour", "RGB 100 0 0"),
        ("ingram", "0 0 0 rg" + SQUARE, "colour-space", "in use"),
        ("ingram", "/DeviceRGB cs 0 0 0 sc" + SQUARE, "colour-space", "in use"),
        ("ingram", "0.2 0 0 1 k " + TEXT, "colour", "CMYK 20 0 0 100"),
        ("ingram", "/Missing Do", "damaged", "operators or resources that cannot be read"),
    ],
)
def test_one_fault_is_one_finding_on_its_page(printer, operators, rule, measured):
    assert [each[:3] for each in found(document(TEXT, TEXT, TEXT + operators, ""), printer)] == [
        (rule, 3, measured)
    ]


def test_what_is_set_but_never_painted_is_no_fault():
    unused = "q 1 0 0 rg 0.1 w BT /Serif 2 Tf ET 100 100 100 0.1 re W n Q "
    assert found(document(unused + TEXT + "100 100 m 200 100 l S"), "kdp") == []


def test_ink_total():
    pdf = document("0.6 0.5 0.5 1 k" + SQUARE, "")
    assert ("ink-total", 1, "260%", "at most 240%") in found(pdf, "ingram")


def with_resources(operators, make):
    pdf = document(operators, "")
    for kind, entries in make(pdf).items():
        pdf.pages[0].Resources[f"/{kind}"] = Dictionary(**entries)
    return pdf


def form(pdf, operators, **keys):
    return pdf.make_stream(operators.encode(), Subtype=Name.Form, BBox=[0, 0, 999, 999], **keys)


@pytest.mark.parametrize(
    ("state", "measured"),
    [
        ({"ca": 0.5}, "50% opacity"),
        ({"CA": 0.2}, "20% opacity"),
        ({"BM": Name.Multiply}, "the blend mode Multiply"),
    ],
)
def test_transparency(state, measured):
    pdf = with_resources("/State gs" + SQUARE, lambda pdf: {"ExtGState": {"State": Dictionary(**state)}})
    assert found(pdf, "kdp") == [("transparency", 1, measured, "none")]


def test_a_form_is_measured_at_each_size_at_which_it_is_painted():
    pdf = document("/Rule Do", "q .5 0 0 .5 99 99 cm /Rule Do Q")
    rule = form(pdf, "100 100 m 200 100 l S")
    for page in pdf.pages:
        page.Resources.XObject = Dictionary(Rule=rule)
    assert found(pdf, "kdp") == [("rule-weight", 2, "0.5 pt", "at least 0.75 pt")]


def test_a_transparency_group_is_found():
    group = Dictionary(S=Name.Transparency)
    pdf = with_resources("/Form Do", lambda pdf: {"XObject": {"Form": form(pdf, SQUARE, Group=group)}})
    assert found(pdf, "kdp") == [("transparency", 1, "a transparency group", "none")]


def test_a_form_that_paints_itself_is_damage():
    pdf = with_resources("/Form Do", lambda pdf: {"XObject": {"Form": form(pdf, "/Form Do")}})
    assert [each[0] for each in found(pdf, "kdp")] == ["damaged"]


def test_colour_inside_a_gradient_and_a_pattern_is_found():
    ramp = Dictionary(FunctionType=2, Domain=[0, 1], N=1, C0=[0, 0, 0, 0], C1=[1, 1, 1, 0])
    shading = Dictionary(ShadingType=2, ColorSpace=Name.DeviceCMYK, Coords=[0, 0, 300, 0], Function=ramp)
    pdf = with_resources("100 100 72 72 re W n /Ramp sh", lambda pdf: {"Shading": {"Ramp": shading}})
    assert ("ink-total", 1, "300%", "at most 240%") in found(pdf, "ingram")

    keys = {"PatternType": 1, "PaintType": 1, "TilingType": 1, "XStep": 9, "YStep": 9, "BBox": [0, 0, 9, 9]}
    pdf = with_resources(
        "/Pattern cs /Tile scn" + SQUARE,
        lambda pdf: {"Pattern": {"Tile": pdf.make_stream(b"0 0 0 rg 0 0 5 5 re f", **keys)}},
    )
    assert [each[0] for each in found(pdf, "ingram")] == ["colour-space"]


@pytest.mark.parametrize(
    ("plate", "rules"), [("Black", []), ("Gold", ["colour-space", "colour"]), ("All", ["printers-marks"])]
)
def test_separations(plate, rules):
    tint = Dictionary(FunctionType=2, Domain=[0, 1], N=1, C0=[1], C1=[0])
    space = Array([Name.Separation, Name(f"/{plate}"), Name.DeviceGray, tint])
    pdf = with_resources("/Ink cs 1 scn" + SQUARE, lambda pdf: {"ColorSpace": {"Ink": space}})
    assert [each[0] for each in found(pdf, "ingram")] == rules


def pictured(*arguments, **keys):
    return with_resources(PICTURE, lambda pdf: {"XObject": {"Picture": picture(pdf, *arguments, **keys)}})


def test_pictures():
    assert found(pictured([0], 300, Name.DeviceGray), "ingram") == []
    assert found(pictured([0, 0, 0, 255], 300, Name.DeviceCMYK), "ingram") == []
    assert found(pictured([0], 150, Name.DeviceGray), "ingram") == [
        ("image-resolution", 1, "150 ppi", "at least 300 ppi")
    ]
    assert ("ink-total", 1, "400%", "at most 240%") in found(
        pictured([255] * 4, 300, Name.DeviceCMYK), "ingram"
    )
    assert found(pictured([200, 0, 0], 300, Name.DeviceRGB), "kdp") == [
        ("colour", 1, "a colour picture", "none")
    ]


def test_a_picture_with_a_profile_or_a_mask():
    pdf = pictured([0], 300, Name.DeviceGray)
    image = pdf.pages[0].Resources.XObject.Picture
    image.ColorSpace, image.SMask = (
        [Name.ICCBased, pdf.make_stream(b"", N=1)],
        picture(pdf, [255], 2, Name.DeviceGray),
    )
    assert [(f.rule, f.subject) for f in findings(pdf, "ingram")] == [
        ("transparency", "transparency"),
        ("colour-space", "ICC or calibrated colour"),
    ]


def test_a_cmyk_jpeg_is_read_the_right_way_up():
    file = io.BytesIO()
    Image.new("CMYK", (300, 300), (0, 0, 0, 255)).save(file, "JPEG", quality=95)
    pdf = pictured([0] * 4, 300, Name.DeviceCMYK, Decode=[1, 0] * 4)
    pdf.pages[0].Resources.XObject.Picture.write(file.getvalue(), filter=Name.DCTDecode)
    assert found(pdf, "ingram") == []


def test_a_picture_that_cannot_be_decoded_is_not_passed_in_silence():
    pdf = pictured([0] * 4, 300, Name.DeviceCMYK)
    pdf.pages[0].Resources.XObject.Picture.write(b"not a JPEG", filter=pikepdf.Name.DCTDecode)
    assert "image-unread" in [each[0] for each in found(pdf, "ingram")]


def test_an_inline_picture():
    inline = "q 72 0 0 72 100 100 cm BI /W 3 /H 3 /BPC 8 /CS /RGB ID " + "z!!" * 9 + " EI Q"
    assert [each[:3] for each in found(document(inline), "kdp")] == [
        ("image-resolution", 1, "3 ppi"),
        ("colour", 1, "a colour picture"),
    ]
