import shutil

import chess
import pytest

from builder.diagnostics import Report
from builder.files import bundled_root, no_progress
from builder.project import Project
from builder.study.label import LabelSettings
from builder.study.pack import pack
from builder.study.runs import Sample
from builder.study.sample import position_row

# Three moves each, with invented scores: few enough to work every figure out on paper.
INVENTED = {
    "7k/8/8/8/8/8/8/K7 b - - 0 1": {"a1b2": 0, "a1a2": -20, "a1b1": -40},
    "7k/8/8/8/8/8/1n6/K7 b - - 0 1": {"a1b2 g8g7": 0, "a1a2 b2d3": -300, "a1b1 b2d3": -9990},
}


@pytest.fixture(scope="session")
def formulas():
    return Project.open(bundled_root(), Report()).formulas()


@pytest.fixture(scope="session")
def _invented(tmp_path_factory):
    rows, labels = [], {}
    for number, (before, lines) in enumerate(INVENTED.items()):
        board = chess.Board(before)
        board.push_uci("h8g8")
        rows.append(position_row(board) | {"set": "heldout", "group": str(number), "played": "a1a2"})
        scores = list(lines.values())
        labels[board.fen()] = {
            "lines": list(lines),
            "scores": scores,
            "shallow": [scores[::-1], scores],
        }
    folder = tmp_path_factory.mktemp("invented")
    pack(folder / "toy.npz", Sample("toy", "paper", 5, rows), "Toy", LabelSettings(9), labels, 1, no_progress)
    return folder


@pytest.fixture
def data(_invented, tmp_path):
    """A data folder with the two invented positions."""
    return shutil.copytree(_invented, tmp_path / "content/data")
