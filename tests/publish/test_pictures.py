import pytest

from builder.diagnostics import Fault
from builder.publish.pictures import picture_ending


def svg(outline):
    return f'<svg xmlns="http://www.w3.org/2000/svg"><g><path d="{outline}"/></g></svg>'.encode()


@pytest.mark.parametrize(
    "outline",
    ["", "none", " M 0,0 \nL 10,10 20,0 z ", "m.5.5-1e-3+2.H007v1E2", "M0 0a1 1 0 015 5t1 1s1 1 2 2Zm1 1"],
)
def test_every_way_to_write_a_path_is_accepted(outline):
    assert picture_ending(svg(outline), "a.svg") == "svg"


@pytest.mark.parametrize(
    "outline",
    ["M0 0 L10", "M0 0 L", "M0 0 C1 1 2 2", "M0 0 Lx y", "M0 0 A1 1 0 2 0 5 5", "M0 0z 1 1", "junk"],
)
def test_a_malformed_path_is_refused(outline):
    with pytest.raises(Fault, match="malformed path"):
        picture_ending(svg(outline), "a.svg")
