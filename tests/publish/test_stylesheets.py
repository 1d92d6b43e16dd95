"""Files that only a stylesheet names are applied, and recorded as read, in every medium."""

import re
from io import BytesIO
from zipfile import ZipFile

import pypdfium2
import pytest
from PIL import Image

from builder.files import no_progress
from builder.publish.epub import render_epub
from builder.publish.pdf import render_pdf
from builder.publish.site import write_site
from builder.publish.stylesheets import screen_css

GREEN = (0, 200, 0)
ACTIVE = """<?xml-stylesheet href="evil().xsl"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" width="9" height="9"
 onload="evil()"><script>evil()</script><h:script xmlns:h="http://www.w3.org/1999/xhtml">evil()</h:script>
<foreignObject><p>evil()</p></foreignObject><a x:href=" java&#10;script:evil()" href="javascript:evil()">
<set attributeName="x:href" to="javascript:evil()"/><rect id="r" width="9" height="9" ONclick="evil()"/></a>
<use href="data:image/svg+xml,evil()"/><use x:href="#r"/></svg>"""


def png(colour=GREEN):
    Image.new("RGB", (20, 20), colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


HOUSE = {
    "house/look.css": '@import "more.css"; @import "look.css"; .unused { background: url(unused.png) }',
    "house/more.css": "@charset 'utf-16';\r\nh1 { background: url('a dot.png') no-repeat }".encode("utf-16"),
    "house/a dot.png": png(),
    "house/unused.png": png("red"),
}
IMPORT = '@import url("project:house/look.css");\nh1 { font-style: italic }'


def site(opened):
    write_site(opened.compose("v1"), opened.job(1, no_progress), folder := opened.root / "site", [], {})
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


def epub(opened):
    with ZipFile(BytesIO(render_epub(opened.compose("v1"), opened.job(1, no_progress)))) as archive:
        return {name.removeprefix("EPUB/"): archive.read(name) for name in archive.namelist()}


def test_print_applies_them_and_records_the_same_cached_or_cold(project):
    def build(files=None):
        opened = project(files)
        book = opened.compose("v1")
        with opened.inputs.watching() as reads:
            pdf = render_pdf(book, opened.job(1, no_progress))
        assert not list(opened.report)
        colours = pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("RGB").getcolors(10**6)
        return {colour for count, colour in colours if count > 100}, reads

    colours, reads = build(HOUSE | {"templates/print/custom.css": IMPORT})
    assert GREEN in colours and HOUSE.keys() <= reads.keys()
    assert build() == (colours, reads)
    assert build({"house/a dot.png": png((0, 0, 200))})[0] - colours == {(0, 0, 200)}


@pytest.mark.parametrize(
    ("render", "template", "name"),
    [(site, "site/styles/custom.css", "styles/custom.css"), (epub, "epub/book.css", "book.css")],
)
def test_the_site_and_the_ebook_carry_them(project, render, template, name):
    opened = project(HOUSE | {f"templates/{template}": IMPORT})
    files = render(opened)
    css = files[name].decode()
    addresses = re.findall(r'url\("(?:\.\./)?(.*?)"\)', css)
    assert [files[address] for address in addresses] == [png(), png("red")]
    assert "@import" not in css and css.endswith("h1 { font-style: italic }")
    assert HOUSE.keys() <= opened.inputs.reads.keys() and not list(opened.report)


def test_other_addresses_stay_and_a_missing_file_is_a_warning(project):
    opened = project({"a.css": "b { top: 0 }"})
    rest = "a { cursor: url(../fonts/x.cur), url(#a), url(data:,), url(project:gone.png) }"
    css = '@import "project:a.css" print;@import "https://example.org/a.css";\n' + rest
    assert screen_css(css, "site/styles/custom.css", opened.job(1, no_progress), None) == (
        '@import "https://example.org/a.css";@media print {b { top: 0 }}\n' + rest
    )
    assert [(found.severity, str(found.span)) for found in opened.report] == [
        ("warning", "templates/site/styles/custom.css:2:1")
    ]


@pytest.mark.parametrize(
    ("address", "code"), [("project:gone.css", "stylesheet"), ("project:../a.css", "outside-project")]
)
def test_an_import_that_print_cannot_read_is_located(project, address, code):
    opened = project({"templates/print/custom.css": f'\n@import "{address}";'})
    with opened.report.catching():
        render_pdf(opened.compose("v1"), opened.job(1, no_progress))
    assert [(found.code, found.span.line) for found in opened.report] == [(code, 2)]


@pytest.mark.parametrize("render", [site, epub])
def test_an_authors_svg_is_inert(project, render):
    opened = project(
        {
            "a.svg": ACTIVE,
            "b.svg": ACTIVE.replace('id="r"', 'id="r" fill="red"'),
            "content/chapters/one.yaml": "title: One\nbody:\n  - text: '![A](a.svg)'\n",
            "templates/site/styles/custom.css": "h1 { background: url(project:b.svg) }",
            "templates/epub/book.css": "h1 { background: url(project:b.svg) }",
        }
    )
    files = render(opened)
    assert not opened.report.failed and not [name for name, data in files.items() if b"evil(" in data]
    if render is site:
        assert sum(b'<rect id="r"' in data and b'href="#r"' in data for data in files.values()) == 2
