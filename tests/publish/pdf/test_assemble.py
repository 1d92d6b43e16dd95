import subprocess
from dataclasses import replace

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops

from builder.document import QuadrantLabel
from builder.figures import draw
from builder.publish.pdf.layout.pagination import spell
from builder.publish.pdf.part import Geometry
from builder.publish.pdf.write.navigation import Depths
from tests.figures.sheet import to_pdf
from tests.publish.pdf.plans import CSS, NEXT_PAGE, START, finished, opened, part, plan_of, texts

ROWS = "".join(f"<tr><th>Move {n}</th><td>{n}.25</td><td></td></tr>" for n in range(30))
SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><linearGradient id="g">
<stop stop-color="#f00"/><stop offset="1" stop-color="#00f"/></linearGradient>
<rect width="80" height="40" fill="url(#g)"/></svg>"""


def board(name):
    return f'<img id="{name}" src="figure:b" alt="{START.alt}" style="display: block; width: 100pt">'


PLAN = plan_of(
    part("<h1>Forks</h1><div>A loose line</div>", folios="roman", bare=True),
    part(
        lambda folios: (
            f'<p><a href="#one">One {folios["one"]}</a>, <a href="#two">Two {folios["two"]}</a></p>'
        ),
        folios="roman",
        start="recto",
    ),
    part(
        f"""<h1 id="one">One</h1><h3>Too deep</h3><p>An office <b>fork</b> {{0}} (a) \\ <i>é</i>
        <span aria-hidden="true">***</span> <a href="https://example.org/é?a=(1)">elsewhere</a></p>{board("first")}
        <ul><li>Check<ol><li>Take</li></ol></li></ul><p style="opacity: .5">Faint</p>
        <table><caption>Scores</caption>
        <thead><tr><th>Move</th><th colspan="2">S</th></tr></thead>{ROWS}</table>""",
        figures={"b": START},
        heads=("Left & <b>", "Right"),
        opener=True,
    ),
    part(
        f"""<h1 id="two">Two</h1>{board("second")}<img id="photo" src="project:a%20photo.png" alt="Green">
        <img id="ramp" src="project:ramp.svg" alt="Red to blue">{NEXT_PAGE}""",
        figures={"b": replace(START, orientation="black")},
        heads=("Left", "Right"),
        start="recto",
    ),
)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    Image.new("RGBA", (40, 40), (0, 200, 0, 255)).save(folder / "a photo.png")
    (folder / "ramp.svg").write_text(SVG)
    return folder


@pytest.fixture(scope="module")
def book(root):
    return finished(root, PLAN, cache=root / "cache")


def elements(node):
    kids = node.get("/K", [])
    for kid in kids if isinstance(kids, pikepdf.Array) else [kids]:
        if isinstance(kid, pikepdf.Dictionary) and "/S" in kid:
            yield kid
            yield from elements(kid)


def test_pages_have_folios_heads_and_blanks(book):
    assert book.folios == ("i", "ii", "iii", "iv", "1", "2", "3", "4", "5", "6")
    assert book.blanks == {1, 3, 7}
    assert [page.label for page in opened(book.pdf).pages] == list(book.folios)
    pages = texts(book.pdf)
    assert pages[:4] == ["Forks A loose line", "", "iii One 1, Two 5", ""]
    assert pages[4].startswith("1 One")
    assert pages[5].startswith("Left & <b> 2 ")
    assert pages[6].startswith("Right 3 ")


def test_text_copies_as_it_was_typed(book):
    assert "An office fork {0} (a) \\ é" in texts(book.pdf)[4]


def test_a_glyph_copies_as_itself_wherever_it_was_first_seen(tmp_path):
    [page] = texts(
        finished(tmp_path, plan_of(part("<p>x\u0301\u00a0and\u2010so x y 0-0</p>", bare=True))).pdf
    )
    assert page.endswith("so x y 0-0")


def test_links_lead_to_their_pages_from_their_words(book):
    pdf = opened(book.pdf)
    first, second = pdf.pages[2].Annots
    assert [pikepdf.Page(link.Dest[0]).index for link in (first, second)] == [4, 8]
    words = pypdfium2.PdfDocument(book.pdf)[2].get_textpage().get_text_bounded(*map(float, second.Rect))
    assert words.strip() == "Two 5"
    assert str(pdf.pages[4].Annots[0].A.URI) == "https://example.org/%C3%A9?a=(1)"


def test_bookmarks_nest_across_parts(book):
    toc = pypdfium2.PdfDocument(book.pdf).get_toc()
    found = [(mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in toc]
    assert found == [(0, "Forks", 0), (0, "One", 4), (1, "Too deep", 4), (0, "Two", 8)]


def test_metadata_keeps_the_authors_text(book):
    pdf = opened(book.pdf)
    assert (str(pdf.docinfo.Title), str(pdf.docinfo.Author)) == ("Forks & <Pins>", "Zoë (ed.)")
    assert pdf.open_metadata()["dc:title"] == "Forks & <Pins>"


def test_each_font_and_piece_is_stored_once(book):
    pdf = opened(book.pdf)
    objects = [each for each in pdf.objects if isinstance(each, pikepdf.Object)]
    fonts = [each for each in objects if isinstance(each, pikepdf.Dictionary) and "/FontFile2" in each]
    assert len(fonts) == len({str(font.FontName)[8:] for font in fonts}) == 3
    forms = [each.read_bytes() for each in objects if isinstance(each, pikepdf.Stream) and "/BBox" in each]
    assert len(forms) == len(set(forms)) > 12


def test_one_tree_holds_every_part_in_reading_order(book):
    pdf = opened(book.pdf)
    found = list(elements(pdf.Root.StructTreeRoot))
    roles = [str(each.S)[1:] for each in found]
    assert " ".join(roles).startswith(
        "Document H1 P P Link Link H1 H2 P Link Figure L LI Lbl LBody L LI Lbl LBody P Table Caption THead"
    )
    assert (roles.count("Table"), roles.count("TR"), roles.count("TD")) == (1, 31, 60)
    assert [str(each.Alt) for each in found if "/Alt" in each] == [START.alt] * 2 + ["Green", "Red to blue"]


def test_marked_content_and_tags_point_at_each_other(book):
    pdf = opened(book.pdf)
    owners = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
    owned = {}
    for element in elements(pdf.Root.StructTreeRoot):
        for kid in element.K:
            if isinstance(kid, int):
                owned[element.Pg.objgen, kid] = element.objgen
            elif "/MCID" in kid:
                owned[kid.Pg.objgen, kid.MCID] = element.objgen
    marked = {
        (page.objgen, operands[1].MCID): owners[page.StructParents][operands[1].MCID].objgen
        for page in pdf.pages
        for operands, _ in pikepdf.parse_content_stream(page, "BDC")
        if "/MCID" in operands[1]
    }
    assert marked == owned
    assert len(marked) > 70


def test_checkers_accept_the_file(book, root, program):
    (root / "book.pdf").write_bytes(book.pdf)
    subprocess.run([program("qpdf"), "--check", root / "book.pdf"], check=True, capture_output=True)
    command = [program("verapdf"), "--flavour", "ua1", "--format", "text", "--verbose", root / "book.pdf"]
    verdict = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert verdict.startswith("PASS"), verdict


@pytest.mark.parametrize("inner", [45, 60])
def test_pictures_are_where_their_places_say(root, inner):
    plan = replace(PLAN, geometry=replace(PLAN.geometry, inner=inner, outer=70 - inner))
    pages = finished(root, plan, cache=root / "cache", screen=False)
    photo, ramp = pages.places["photo"], pages.places["ramp"]
    assert (photo.page, photo.x, photo.width) == (8, inner, 30)
    image = pypdfium2.PdfDocument(pages.pdf)[8].render().to_pil().convert("RGB")
    assert image.getpixel((photo.x + 2, photo.y + 2)) == (0, 200, 0)
    assert image.getpixel((ramp.x + 3, ramp.y + 15))[0] > 220
    assert image.getpixel((ramp.x + ramp.width - 3, ramp.y + 15))[2] > 220


def test_a_board_with_shared_letters_looks_as_it_does_alone(tmp_path):
    figure = replace(
        START, quadrants=tuple(QuadrantLabel(f"Q{n}", f"{n}.{n + 4}0", n == 1) for n in range(1, 5))
    )
    drawing = draw(figure)
    html = '<img src="figure:b" alt="A board" style="display: block">'
    plan = plan_of(part(html, figures={"b": figure}, bare=True), geometry=Geometry(*drawing.size, 0, 0, 0, 0))
    ours, alone = (
        pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil().convert("L")
        for pdf in (finished(tmp_path, plan).pdf, to_pdf(drawing))
    )
    assert ImageChops.difference(ours, alone).getextrema()[1] < 128


def test_a_printer_gets_the_same_pages_with_nothing_else(book, root):
    pages = finished(root, PLAN, cache=root / "cache", screen=False)
    pdf = opened(pages.pdf)
    assert texts(pages.pdf) == texts(book.pdf)
    assert set(pdf.Root.keys()) == {"/Type", "/Pages"}
    assert not any(
        "/Annots" in page or pikepdf.parse_content_stream(page, "BDC BMC EMC") for page in pdf.pages
    )
    assert pikepdf.parse_content_stream(pdf.pages[0], "g")
    assert not pikepdf.parse_content_stream(pdf.pages[0], "rg gs")


@pytest.mark.parametrize(("before", "page"), [(1, 1), (2, 3), (3, 3)])
def test_a_part_can_wait_for_the_next_spread(tmp_path, before, page):
    plan = plan_of(part("<p>A</p>" + NEXT_PAGE * (before - 1)), part('<p id="b">B</p>', start="spread"))
    assert finished(tmp_path, plan, screen=False).places["b"].page == page


def test_contents_that_grow_move_the_numbers_they_show(tmp_path):
    contents = part(lambda folios: f"<p>See {folios['end']}</p>{NEXT_PAGE * 2}", bare=True)
    assert texts(finished(tmp_path, plan_of(contents, part('<p id="end">End</p>'))).pdf)[0] == "See 4"


def test_a_fingerprint_follows_the_page_and_not_its_place(tmp_path):
    before = finished(tmp_path, plan_of(part("<p>A</p>"), part("<p>B</p>")), screen=False).fingerprints
    after = finished(tmp_path, plan_of(part("<p>C</p>"), part("<p>B</p>", start="recto")), screen=False)
    assert after.fingerprints[1:] == ("", before[1])
    assert after.fingerprints[0] != before[0]


def test_a_watermark_is_on_every_page(tmp_path):
    plan = plan_of(part("<p>A</p>"), part("<p>B</p>", start="recto"), watermark="Draft")
    assert ["Draft" in page for page in texts(finished(tmp_path, plan).pdf)] == [True] * 3


def test_folios_in_the_flow_of_the_sheet_still_match_their_pages(tmp_path):
    plan = plan_of(part("<p>A</p>" + NEXT_PAGE), stylesheet=CSS + ".folio { position: static }")
    assert texts(finished(tmp_path, plan).pdf) == ["1 A", "2 More."]


def test_roman_numerals_and_heading_depths():
    assert [spell(n, "roman") for n in (4, 9, 14, 48, 1999)] == ["iv", "ix", "xiv", "xlviii", "mcmxcix"]
    assert list(map(Depths().of, [2, 4, 3, 1, 3, 3, 2])) == [1, 2, 2, 1, 2, 2, 2]


def test_blocks_move_apart_with_their_backgrounds_to_fill_a_page(tmp_path):
    html = '<p style="height: 200pt">A</p><p id="b" style="margin-top: 20pt; background: #0f0">B</p>'
    loose, filled = (finished(tmp_path, plan_of(part(html, fills=fills))) for fills in ("inner", "all"))
    at = filled.places["b"]
    assert at.y == pytest.approx(loose.places["b"].y + 22)
    picture = pypdfium2.PdfDocument(filled.pdf)[0].render().to_pil().convert("RGB")
    assert [picture.getpixel((at.x + 99, at.y + down)) for down in (-15, 7)] == [(255, 255, 255), (0, 255, 0)]


def test_a_setting_that_leaves_a_large_blank_is_passed_over(tmp_path):
    html = '<p style="height: 200pt">A</p><p style="break-inside: avoid">' + "B<br/>" * 9 + "</p>"
    plans = (plan_of(part(html, settings=("", "small"), fills=fills)) for fills in ("", "inner"))
    assert [len(finished(tmp_path, plan).folios) for plan in plans] == [2, 1]
