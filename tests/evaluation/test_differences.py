import pytest

from builder.evaluation.differences import difference
from builder.evaluation.statistics import Statistic, between, exact


def printed(value, source="a paper"):
    return Statistic(value, str(value), published=True, source=source)


@pytest.mark.parametrize("name", ["heldout", "deep"])
@pytest.mark.parametrize(
    ("sizes", "reach"),
    [
        ({}, 3),
        ({"heldout.positions": printed(225)}, 5),  # their error is 3 · √(400 / 225) = 4
        ({"heldout.positions": printed(1, "another paper"), "human.positions": printed(1)}, 3),
        ({"heldout.positions": printed(1), "heldout.calm.positions": printed(225)}, 5),
    ],
)
def test_a_published_figure_has_the_error_of_its_own_sample(name, sizes, reach):
    def ours(key):
        assert key.startswith(name)
        return exact(400) if key.endswith("positions") else between(80, 77, 83, "cp")

    found = difference(f"{name}.calm.loss", "published", ours, sizes | {"heldout.calm.loss": printed(74)})
    assert (found.value, found.unit) == (6, "cp")
    assert (found.low, found.high) == pytest.approx((6 - reach, 6 + reach), abs=0.05)
