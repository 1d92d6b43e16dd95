import pytest

from builder.source.schema import Wrong
from builder.source.sizes import read_size


@pytest.mark.parametrize(
    ("text", "inches"),
    [
        ("7x10", (7, 10)),
        ("6 × 9 in", (6, 9)),
        ("5,5x8,5", (5.5, 8.5)),
        ("Letter", (8.5, 11)),
        ("A4", (8.268, 11.693)),
        ("170x240mm", (6.693, 9.449)),
        ("17x24 cm", (6.693, 9.449)),
    ],
)
def test_a_size_is_read_in_inches(text, inches):
    assert read_size(text) == pytest.approx(inches, abs=0.001)


@pytest.mark.parametrize("text", ["", "7", "0x9", "7x10pt", "A3"])
def test_anything_else_is_refused(text):
    with pytest.raises(Wrong, match="is not a page size"):
        read_size(text)
