import io
import re
import subprocess
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageOps

from builder.commands.press import print_books
from builder.files import bundled_root
from builder.inputs import Inputs
from builder.publish.job import Job
from builder.publish.press import front_cover

BOOK = "format: 1\ntitle: A Tiny Book\nlayout: booklet\nauthor: The Club\n"
CHAPTER = "title: Checks\nbody:\n  - position: gambit\n"


def profile(name, **changes):
    """The printer's own rules, but for its least number of pages."""
    text = (bundled_root() / f"templates/printers/{name}.yaml").read_text()
    for key, value in ({"min_pages": 2} | changes).items():
        text = re.sub(rf"\b{key}: (\{{.*\}}|[\d.]+)", f"{key}: {value}", text)
    return {f"templates/printers/{name}.yaml": text}


def png(size, colour, mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, "PNG")
    return file.getvalue()


def printed(project, files, printer, **changes):
    opened = project(profile(printer, **changes) | files)
    made = print_books(opened, printers=[printer], processes=1)
    return made[0] if made else None, [
        found.code for found in opened.report if found.code != "spine-estimate"
    ]


def rendered(file, index=0, dpi=72):
    return pypdfium2.PdfDocument(Path(file).read_bytes())[index].render(dpi / 72).to_pil().convert("RGB")


def text_of(file):
    pages = pypdfium2.PdfDocument(file.read_bytes())
    return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


@pytest.fixture
def run(program):
    return lambda name, *words: (
        subprocess.run([program(name), *words], capture_output=True, text=True, check=True).stdout
    )


SHADED = """<svg xmlns="http://www.w3.org/2000/svg" width="99" height="40"><linearGradient id="g">
<stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
<rect width="99" height="40" fill="url(#g)" opacity="0.8"/></svg>"""
ILLUSTRATED = {
    "content/book.yaml": BOOK + "isbn: 0-306-40615-2\nsite: https://example.org/book\nqr_codes: true\n",
    "content/chapters/one.yaml": CHAPTER
    + "  - text: |\n      See [this](https://example.org).\n\n      ![A](a.png)\n\n      ![B](b.svg)\n",
    "a.png": png((1800, 200), (200, 0, 0, 128), "RGBA"),
    "b.svg": SHADED,
}


@pytest.mark.parametrize("printer", ["kdp", "ingram", "lulu"])
def test_other_programs_agree_that_the_files_are_sound(project, printer, run, tmp_path):
    made, codes = printed(project, ILLUSTRATED, printer)
    assert (made.passed, codes, made.pages % 2) == (True, [], 0)
    interior, cover = made.folder / "interior.pdf", made.folder / "cover.pdf"
    for file in (interior, cover):
        run("qpdf", "--check", file)
        fonts = run("pdffonts", file).splitlines()[2:]
        assert fonts and all(line.split()[-5] == "yes" for line in fonts)
    plates = [
        line.split()[:4]
        for line in run("gs", "-q", "-r36", "-o", "-", "-sDEVICE=inkcov", interior).splitlines()
    ]
    assert len(plates) == made.pages and {tuple(page[:3]) for page in plates} == {("0.00000",) * 3}
    assert any(float(page[3]) for page in plates)

    [position] = [
        n for n, text in enumerate(run("pdftotext", interior, "-").split("\f")) if "A check" in text
    ]
    pictures = [rendered(cover, dpi=150), rendered(interior, position, 150)]
    for number, picture in enumerate(pictures):
        picture.convert("L").save(tmp_path / f"{number}.pgm")
    read = run("zbarimg", "-q", "--nodbus", *sorted(tmp_path.glob("*.pgm"))).split()
    assert read == ["EAN-13:9780306406157", "QR-Code:https://example.org/book/v1/html/p/gambit.html"]


def test_the_same_sources_give_the_same_bytes(project):
    def files():
        folder = printed(project, {}, "ingram")[0].folder
        return [(folder / name).read_bytes() for name in ("interior.pdf", "cover.pdf")]

    first = files()
    assert first == files() and first[0].startswith(b"%PDF-1.3")


def test_a_book_that_passes_150_pages_gets_a_wider_gutter_and_spine(project):
    def measures(count):
        # One chapter, many times over, is laid out once.
        names = [f"c{n}" for n in range(count)]
        files = {
            f"content/chapters/{name}.yaml": "title: A\nkind: card\nbody:\n  - text: A page.\n"
            for name in names
        }
        files |= {"content/editions/v1.yaml": f"chapters: {', '.join(names)}\n", "content/book.yaml": BOOK}
        made, codes = printed(project, files, "kdp")
        assert made.passed, codes
        cover = made.folder / "cover.pdf"
        width = pypdfium2.PdfDocument(cover.read_bytes())[0].get_width() / 72
        assert width == pytest.approx(14.25 + 0.002252 * made.pages, abs=0.001)
        left = ImageOps.invert(rendered(made.folder / "interior.pdf", made.pages // 4 * 2)).getbbox()[0]
        return made.pages > 150, left, text_of(cover).count("A Tiny Book")

    thin, thick = measures(4), measures(150)
    assert (thin[0], thick[0], thick[1] - thin[1]) == (False, True, 9)
    assert (thin[2], thick[2]) == (2, 3), "only the thick book has its title on the spine"


def test_a_gutter_that_the_margins_cannot_give_narrows_the_type_area(project):
    made, codes = printed(project, {}, "lulu", gutters="{800: 1.3}")
    assert (made.passed, codes) == (True, []) and made.gutter >= 1.3


def test_files_that_fail_replace_nothing(project, viveka):
    good = printed(project, {}, "kdp")[0].folder / "interior.pdf"
    before = good.read_bytes()
    root = project(
        {"content/book.yaml": BOOK + "subtitle: Changed\n", "templates/printers/kdp.yaml": None}
    ).root
    result = viveka("-C", root, "print", "--printer", "kdp", "-j", "1")
    assert result.exit_code == 1 and "kdp-failed/interior.pdf: error[page-count]" in result.stderr
    assert good.read_bytes() == before and (root / "output/v1/kdp-failed/interior.pdf").is_file()
    assert printed(project, {}, "kdp")[0].passed and not (root / "output/v1/kdp-failed").exists()


def with_cover(keys, book=BOOK):
    return {"content/book.yaml": book + f"cover: {{{keys}}}\n"}


def test_without_an_isbn_the_barcodes_box_is_clear(project):
    made, _ = printed(project, with_cover("colour: navy"), "kdp")
    cover = rendered(made.folder / "cover.pdf")
    assert cover.crop((352, 626, 494, 710)).getextrema() == ((255, 255),) * 3
    red, _, blue = cover.getpixel((2, 2))
    assert blue > 2 * red


def test_the_authors_spine_is_for_the_printer_without_a_formula(project):
    assert printed(project, with_cover("spine: 0.03"), "ingram")[0].spine == 0.03
    assert printed(project, with_cover("spine: 0.03"), "kdp")[0].spine < 0.02
    assert printed(project, with_cover("spine: 0.9"), "ingram")[1] == ["doubtful-spine"]


def green_pdf(width, height):
    pdf, file = pikepdf.new(), io.BytesIO()
    pdf.add_blank_page(page_size=(width, height)).Contents = pdf.make_stream(b"1 0 1 0 k 0 0 9999 9999 re f")
    pdf.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "back_too", "codes"),
    [
        ("art.png", png((1430, 1025), "lime"), True, ["image-resolution"]),
        ("art.png", png((713, 1025), "lime"), False, ["image-resolution"]),
        ("art.pdf", green_pdf(1040, 738), True, []),
        ("art.pdf", green_pdf(513, 738), False, []),
    ],
    ids=["coarse wrap", "coarse front", "PDF wrap", "PDF front"],
)
def test_artwork(project, name, data, back_too, codes):
    made, found = printed(project, with_cover(f"artwork: {name}") | {name: data}, "ingram")
    cover = rendered(made.folder / "cover.pdf", dpi=20)
    greens = [
        pixel[1] > pixel[0] for pixel in (cover.getpixel((1, 1)), cover.getpixel((cover.width - 2, 100)))
    ]
    assert (found, greens) == (codes, [back_too, True])


def test_the_ebooks_cover_is_the_front_of_the_wrap(project):
    art, file = Image.new("RGB", (300, 205), "red"), io.BytesIO()
    art.paste("lime", (155, 0, 300, 205))
    art.save(file, "PNG")
    opened = project(with_cover("artwork: art.png") | {"art.png": file.getvalue()})
    front = front_cover(opened.compose("v1"), Job(Inputs(opened.root), opened.report), 70)
    assert (front.size, front.getcolors()) == ((70, 100), [(7000, (0, 255, 0))])


@pytest.mark.parametrize(
    ("files", "code"),
    [
        (with_cover("colour: sunrise"), "bad-colour"),
        (with_cover("spine: 12"), "bad-spine"),
        (with_cover("artwork: a.png") | {"a.png": b"not a picture"}, "bad-artwork"),
        (with_cover("artwork: a.png") | {"a.png": png((100, 100), "red")}, "artwork-shape"),
        (with_cover("back: " + "Far too many words. " * 500), "cover-overfull"),
    ],
)
def test_a_cover_that_cannot_be_made_is_an_error(project, files, code):
    assert printed(project, files, "ingram") == (None, [code])


def test_long_words_on_a_small_cover_shrink_and_stay_text(project):
    title = "Schacheröffnungsfallen <b>& " + "Other Stories " * 4
    book = f"format: 1\ntitle: {title}\nsubtitle: {'and more ' * 14}\ntrim: 5x8\nlayout: booklet\n"
    for times, warnings in ((70, []), (110, ["cover-overfull"])):
        made, codes = printed(project, with_cover("back: " + "Many words. " * times, book), "lulu")
        assert (made.passed, codes) == (True, warnings) and "<b>&" in text_of(made.folder / "cover.pdf")


@pytest.mark.parametrize("trim", ["5x8", "7x10"])
def test_lulus_area_for_the_barcode_has_no_type(project, trim):
    book = BOOK + f"trim: {trim}\npublisher: The Press of the Chess Club of the Old Town\n"
    made, codes = printed(project, with_cover(f"back: {'Many words. ' * 60}", book), "lulu")
    assert codes == [] and "The Press of the Chess Club" in text_of(made.folder / "cover.pdf")
    right, bottom = 72 * (int(trim[0]) + 0.125 - 0.5), 72 * (0.125 + 0.5)
    letters = pypdfium2.PdfDocument(made.folder / "cover.pdf")[0].get_textpage()
    assert letters.get_text_bounded(right - 72 * 3.625, bottom, right, bottom + 72 * 1.25) == ""
