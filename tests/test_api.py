import pytest

import builder


def test_the_public_names():
    assert sorted(builder.__all__) == ["Diagnostic", "Fault", "__version__", "build", "check", "score"]


def test_check_and_build(project):
    root = project().root
    assert builder.check(root) == builder.build(str(root), formats=["html"]) == []
    assert (root / "output/v1/html/index.html").is_file()
    assert [found.code for found in builder.check(root, weights=["V.Z=1"])] == ["unknown-weight"]
    assert [found.code for found in builder.build(root / "content")] == ["no-project"]


def test_score():
    assert builder.score("6k1/5ppp/8/8/8/8/5PPP/R5K1 w")["picks"] == {"S": ["a1a8"], "V": ["a1a8"]}
    with pytest.raises(builder.Fault, match="no formula 'X'"):
        builder.score("6k1/5ppp/8/8/8/8/5PPP/R5K1 w", formulas=["X"])
