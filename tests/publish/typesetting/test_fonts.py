import pytest
from fontTools.ttLib import TTFont

from builder.diagnostics import Fault
from builder.files import bundled_root
from builder.inputs import Inputs
from builder.notation.symbols import SYMBOLS
from builder.publish.fonts import FAMILIES, book_fonts
from builder.publish.web_fonts import letters_in
from tests.publish.typesetting import specimen as s

NAMES = "Đurić Ståhlberg Nguyễn Ngọc Trường Sơn Məmmədyarov Şişman Țurcan Μπανίκας Ἀθῆναι Іванчук Әбдімәлік"


@pytest.mark.parametrize("family", FAMILIES)
def test_names_pieces_and_symbols_print_in_every_family(tmp_path, family):
    fonts = book_fonts(s.book(text_font=family), Inputs(tmp_path))
    assert fonts.missing(NAMES + "".join(SYMBOLS.values()) + "♔♕♖♗♘♙♚♛♜♝♞♟½Φαβ≥−丁") == ["丁"]
    assert all(file.licence.is_file() and file.woff2.is_file() for file in fonts.files)


def test_faces_are_static_and_use_no_reserved_name():
    paths = sorted((bundled_root() / "templates/fonts").glob("*.ttf"))
    assert len(paths) == 14
    for font in (TTFont(path, lazy=True) for path in paths):
        assert "fvar" not in font
        assert all(font["name"].getDebugName(number).startswith("Viveka") for number in (1, 4, 6))


def test_an_authors_font_supplies_what_the_others_lack(tmp_path):
    font = TTFont(bundled_root() / "templates/fonts/figurines-regular.ttf")
    for table in font["cmap"].tables:
        table.cmap[ord("丁")] = "uni2654"
    font.save(tmp_path / "own.ttf")
    fonts = book_fonts(s.book(extra_fonts=("own.ttf",)), Inputs(tmp_path))
    assert fonts.missing("丁立") == ["立"]
    assert fonts.stack(fonts.text).endswith(f'"{fonts.files[-1].family}"')


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"text_font": "garamont"}, "unknown-font"),
        ({"extra_fonts": ("absent.ttf",)}, "missing-font"),
        ({"extra_fonts": ("cut.ttf",)}, "bad-font"),
        ({"extra_fonts": ("../own.ttf",)}, "outside-project"),
    ],
)
def test_a_bad_setting_is_blamed_on_the_book(tmp_path, settings, code):
    whole = (bundled_root() / "templates/fonts/figurines-regular.ttf").read_bytes()
    (tmp_path / "cut.ttf").write_bytes(whole[:5000])
    with pytest.raises(Fault) as caught:
        book_fonts(s.book(**settings), Inputs(tmp_path))
    assert (caught.value.code, caught.value.span) == (code, s.SPAN)


def test_a_trimmed_font_keeps_letters_however_they_are_escaped():
    letters = letters_in([b"&#x3a6;", b'"\\u0159"', b'content: "\\2606"', b"\xff"])
    assert {*"Φφř☆Ř"} <= {*letters} and "Ж" not in letters
