import pytest

from builder.files import bundled_root

GAMES = """\
[Event "Paris"]
[White "Morphy"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8
17. Rd8# 1-0

[Event "Vienna"]
[White "Réti"]

1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nf6 5. Qd3 e5 6. dxe5 Qa5+ 7. Bd2 Qxe5 8. O-O-O Nxe4
9. Qd8+ Kxd8 10. Bg5+ Kc7 11. Bd8# 1-0
"""


@pytest.fixture
def book(project):
    """The root of a tiny book, with games.pgn in it."""
    return project({"games.pgn": GAMES}).root


@pytest.fixture
def studied(project):
    """The root of a tiny book with the shipped data."""
    data = bundled_root() / "content/data"
    files = {f"content/data/{path.relative_to(data)}": path.read_bytes() for path in data.rglob("*.*")}
    return project(files).root
