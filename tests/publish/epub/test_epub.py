from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import PIL.Image
import pytest

from builder.commands.build import build
from builder.figures.themes import THEMES
from builder.inputs import Inputs
from builder.publish.dates import RELEASE_YEAR
from builder.publish.epub import render_epub
from builder.publish.job import Job
from builder.request import BuildRequest
from tests.publish.site import specimen

ODD = "Kings & <Queens>"


def unpacked(data):
    with ZipFile(BytesIO(data) if isinstance(data, bytes) else data) as archive:
        return {name.removeprefix("EPUB/"): archive.read(name) for name in archive.namelist()}


def spine(files):
    """Each page in reading order, parsed."""
    names = [
        item.get("idref") for item in ElementTree.fromstring(files["package.opf"]).iterfind(".//{*}itemref")
    ]
    return {name: ElementTree.fromstring(files[name]).find("{*}body") for name in names}


def text(element):
    return " ".join("".join(element.itertext()).split())


@pytest.fixture(scope="module")
def ebook(tmp_path_factory):
    changes = {
        "positions/passing.yaml": f"title: {ODD}\nfen: {specimen.PASSING}\ntext: See <https://example.org>.\n"
    }
    output = specimen.built(tmp_path_factory.mktemp("ebook"), changes, ["v3"], ["epub"])
    return output / "v3/specimen-v3.epub"


def test_epubcheck_finds_no_error_or_warning(ebook, epubcheck):
    epubcheck(ebook)


def test_diagrams_are_described_pngs_and_tables_are_tables(ebook):
    files = unpacked(ebook)
    pages = spine(files)
    boards = [
        figure.find("{*}img")
        for page in pages.values()
        for figure in page.iterfind(".//{*}figure[@class='board']")
    ]
    assert len(boards) >= 10
    for board in boards:
        picture = PIL.Image.open(BytesIO(files[board.get("src")]), formats=["PNG"]).convert("RGB")
        commonest = {f"#{bytes(colour).hex()}" for _, colour in sorted(picture.getcolors())[-3:]}
        assert commonest == {"#ffffff", THEMES["colour"].light, THEMES["colour"].dark}
        assert "to move" in board.get("alt")
    assert not [name for name in files if name.endswith(".svg")]
    rows = [[text(cell) for cell in row] for page in pages.values() for row in page.iterfind(".//{*}tr")]
    assert ["♕a4+", "Q1", "−1", "1", "0", "0.25", "5", "0.50"] in rows


def test_cover_and_contents(ebook):
    files = unpacked(ebook)
    cover = ElementTree.fromstring(files["package.opf"]).find(".//{*}item[@properties='cover-image']")
    assert PIL.Image.open(BytesIO(files[cover.get("href")])).width == 1600
    contents = [text(link) for link in spine(files)["nav.xhtml"].iterfind("{*}nav[@id='toc']//{*}a")]
    assert contents[:9] == [
        "1. The method",
        "Position 1: A check that wins back the pawn",
        "Position 2: Tension in the centre",
        f"Position 3: {ODD}",
        "Position 4: A new queen",
        "2. Practice",
        "Exercises",
        "Solutions",
        "Game 1: A night at the opera",
    ]


def test_the_bytes_do_not_depend_on_the_cache(ebook):
    project = specimen.Project.open(ebook.parents[2], specimen.Report())
    first, second, *_ = (
        each for each in (project.root / ".cache/store").iterdir() if b"PNG" in each.read_bytes()[:40]
    )
    first.unlink()
    second.write_bytes(second.read_bytes()[:-9])
    assert (
        render_epub(project.compose("v3"), Job(Inputs(project.root), project.report, project.store))
        == ebook.read_bytes()
    )


@pytest.mark.parametrize(
    ("solutions", "order"),
    [("overleaf", ["Finish", "corridor", "Afterword"]), ("back", ["Finish", "Afterword", "corridor"])],
)
def test_solutions_come_after_a_page_turn(project, solutions, order):
    opened = project(
        {
            "content/book.yaml": f"format: 1\ntitle: Tiny\nsolutions: {solutions}\n",
            "content/chapters/one.yaml": "title: One\nbody:\n  - exercises: back-rank\n  - text: Afterword\n",
            "positions/back-rank.yaml": specimen.FILES["positions/back-rank.yaml"],
        }
    )
    pages = spine(unpacked(render_epub(opened.compose("v1"), Job(Inputs(opened.root), opened.report))))
    where = {word: [name for name, page in pages.items() if word in text(page)] for word in order}
    assert sorted(order, key=where.get) == order and where["Finish"] != where["corridor"]
    link = pages[where["Finish"][0]].find(".//{*}p[@class='onward']/{*}a")
    assert link.get("href") == f"{where['corridor'][0]}#solution-back-rank"


def test_an_authors_svg_is_drawn_without_what_it_points_to(project, tmp_path):
    (tmp_path / "outside.png").write_bytes(specimen.picture())
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" width="240" height="90">
        <image href="{(tmp_path / "outside.png").as_uri()}" width="240" height="90"/>
        <rect width="120" height="90"/></svg>"""
    opened = project(
        {"a.svg": svg, "content/chapters/one.yaml": "title: One\nbody:\n  - text: '![A](a.svg)'\n"}
    )
    files = unpacked(render_epub(opened.compose("v1"), Job(Inputs(opened.root), opened.report)))
    source = spine(files)["leaf-0001.xhtml"].find(".//{*}img").get("src")
    picture = PIL.Image.open(BytesIO(files[source])).convert("RGB")
    assert (picture.getpixel((100, 100)), picture.getpixel((1300, 100))) == ((0, 0, 0), (255, 255, 255))


def test_a_template_that_is_not_xml_fails_the_build(project):
    opened = project({"templates/epub/nodes.html": "{% macro cover() %}<br>{% endmacro %}"})
    build(opened, BuildRequest.parse(formats=["epub"]))
    assert [error.code for error in opened.report.errors] == ["bad-xhtml"]


def package_values(files, name):
    package = ElementTree.fromstring(files["package.opf"])
    return [meta.text for meta in package.iterfind(f".//{{*}}meta[@property='{name}']")]


def test_no_solution_links_back_to_its_exercise(ebook):
    links = {}
    for name, page in spine(unpacked(ebook)).items():
        for parent in page.iter():
            place = None
            for child in parent:
                place = f"{name}#{child.get('id')}" if child.tag.endswith("section") else place
                if child.get("class") == "onward":
                    links[place or f"{name}#{parent.get('id')}"] = child.find("{*}a").get("href")
    assert len(links) >= 4
    assert [place for place, target in links.items() if links.get(target) == place] == []
    assert len([target for target in links.values() if target not in links]) == 1


def test_the_cover_is_no_page_and_accessibility_is_stated(ebook):
    files = unpacked(ebook)
    assert next(iter(spine(files))) == "title.xhtml" and b"cover" not in files["nav.xhtml"]
    assert "textual" in package_values(files, "schema:accessModeSufficient")
    assert "lists its pieces" in package_values(files, "schema:accessibilitySummary")[0]


def test_the_time_of_modification_follows_the_book(project, monkeypatch):
    monkeypatch.setattr("builder.publish.epub.contents.Ebook._cover", lambda self: b"")

    def modified(keys="", words="One", edition=""):
        opened = project(
            {
                "content/book.yaml": f"format: 1\ntitle: Tiny\n{keys}\n",
                "content/editions/v1.yaml": f"chapters: one\n{edition}\n",
                "content/chapters/one.yaml": f"title: One\nbody:\n  - text: {words}\n",
            }
        )
        files = unpacked(render_epub(opened.compose("v1"), Job(Inputs(opened.root), opened.report)))
        return package_values(files, "dcterms:modified")[0]

    assert modified(words="Two") != modified() == modified()
    assert modified().startswith(f"{RELEASE_YEAR}-01-01T")
    assert modified("year: 2031").startswith("2031-01-01T")
    assert modified("year: 2031\nrevised: 2031-03-09").startswith("2031-03-09T")
    assert modified("revised: 2031-03-09", edition="revised: 2032-05-01").startswith("2032-05-01T")


@pytest.mark.parametrize("day", ["2031-02-30", "9.3.2031", "20310309"])
def test_revised_must_be_a_day(project, viveka, day):
    root = project().root
    (root / "content/book.yaml").write_text(f"format: 1\ntitle: Tiny\nrevised: {day}\n")
    assert "book.yaml:3:10: error[bad-date]" in viveka("-C", root, "check").stderr
