import json

import pytest

STAFFORD = "1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nc6 4. Nxc6 dxc6 5. d3 Bc5"


@pytest.fixture
def audit(viveka, program):
    """Audits at small depths, and gives the result with its diagnostics as `found`."""
    program("stockfish")

    def run(book, *words):
        result = viveka("-C", book.root, "audit", "--depth", 5, "--deep-depth", 10, "--json", "-j", 1, *words)
        result.found = json.loads(result.stdout)["diagnostics"]
        result.codes = [each["code"] for each in result.found]
        return result

    return run


@pytest.fixture
def game(project):
    """A book of one game, which goes on from move 6 of the Stafford Gambit on the file's third line."""

    def write(moves, rest=""):
        return project(
            {
                "content/chapters/one.yaml": "title: Traps\nbody:\n  - game: trap\n",
                "positions/gambit.yaml": None,
                "games/trap.yaml": f"moves: |\n  {STAFFORD}\n  {moves}\n{rest}",
            }
        )

    return write


@pytest.fixture
def puzzle(project):
    def write(fen, solution, rest=""):
        return project(
            {
                "content/chapters/one.yaml": "title: Puzzles\nbody:\n  - exercises: [gambit]\n",
                "positions/gambit.yaml": f"fen: {fen}\nsolution: {solution}\n{rest}",
            }
        )

    return write
