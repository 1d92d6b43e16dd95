from weasyprint import HTML
from weasyprint.formatting_structure.boxes import LineBox

from builder.publish.pdf.layout.weasy.bug_patches import lines_beside_floats


def test_a_line_beside_a_float_keeps_to_its_room_at_every_width():
    # At one of these widths "after" fits and the space that follows it does not.
    html = "<body style='margin: 0; font-size: 16px; text-align: justify'>" + "".join(
        f"<div style='float: left; clear: left; width: {width}px; height: 80px'></div>"
        f"<p style='margin: 0; height: 80px'><i>and</i> then after "
        "<b style='white-space: nowrap'>1...Nxe5</b></p>"
        for width in range(170, 220, 2)
    )
    html += "<style>@page { size: 300px 2100px; margin: 0 }</style>"

    def faults():
        boxes = HTML(string=html).render().pages[0]._page_box.descendants()
        return [box for box in boxes if isinstance(box, LineBox) and box.position_x + box.width > 301]

    assert faults(), "WeasyPrint no longer has the fault: remove the patch"
    with lines_beside_floats():
        assert faults() == []


def test_a_line_is_not_ended_after_its_first_word():
    html = "<body style='font-size: 16px'>" + "".join(
        f"<p style='margin: 0; width: {width}px'>and then after <b>Nxe5</b></p>"
        for width in range(90, 140, 2)
    )

    def lone_words():
        boxes = HTML(string=html).render().pages[0]._page_box.descendants()
        return [box for box in boxes if getattr(box, "text", "") == "and"]

    assert lone_words(), "WeasyPrint no longer has the fault: remove the patch"
    with lines_beside_floats():
        assert lone_words() == []


def test_a_line_is_not_ended_in_its_first_long_word():
    html = "<html lang='en'><body style='font-size: 16px; hyphens: auto'>" + "".join(
        f"<p style='margin: 0; width: {width}px'><i>C</i> is the number of steps to the <b>Nxe5</b></p>"
        for width in range(190, 290, 2)
    )

    def early_hyphens():
        boxes = (box for page in HTML(string=html).render().pages for box in page._page_box.descendants())
        return [box for box in boxes if getattr(box, "text", "").startswith(" is the num‐")]

    assert early_hyphens(), "WeasyPrint no longer has the fault: remove the patch"
    with lines_beside_floats():
        assert early_hyphens() == []
