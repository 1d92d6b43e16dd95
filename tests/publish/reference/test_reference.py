import pytest

from tests.publish.reference.pages import HERE, PAGES, TOLERANCE, ReferenceBook, difference


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return ReferenceBook(tmp_path_factory.mktemp("reference"))


@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_like_its_reference(book, name, tmp_path):
    picture = book.picture(name)
    if difference(picture, name) > TOLERANCE:
        picture.save(tmp_path / f"{name}.png")
        pytest.fail(f"the page is now {tmp_path / name}.png; if that is meant, run `make pictures`")


def test_every_picture_is_compared():
    assert {path.stem for path in (HERE / "pictures").iterdir()} == set(PAGES)


@pytest.mark.parametrize(
    ("file", "change"),
    [
        ("templates/print/custom.css", lambda css: ".score-table { position: relative; top: 1pt }"),
        ("positions/spielmann-kramer-1928.yaml", lambda text: text.replace("year: 1928", "year: 1927")),
    ],
    ids=["a table moved by a point", "one digit"],
)
def test_a_spoilt_page_is_noticed(tmp_path, file, change):
    spoilt = ReferenceBook(tmp_path, {file: change})
    assert difference(spoilt.picture("v2-position"), "v2-position") > TOLERANCE
