"""`viveka study records`."""

import json
import random
from pathlib import Path

import pytest

DATA = Path(__file__).parent.parent / "data"
RELEASED, SHEET = DATA / "drills-format-1.json", DATA / "drills-format-1.csv"


def figures(viveka, *files):
    result = viveka("study", "records", "--json", *files)
    assert result.exit_code == 0, result.stderr
    return {key: each["value"] for key, each in json.loads(result.stdout)["S"].items()}


def test_one_readers_downloads_count_once_and_another_reader_adds_to_them(viveka, tmp_path):
    alone = figures(viveka, RELEASED)
    # The third attempt has too few men to count.
    assert (alone["all.moves"], alone["all.readers.mean_loss"], alone["all.strong.mean_loss"]) == (
        2,
        45,
        21.25,
    )
    assert figures(viveka, SHEET, RELEASED, RELEASED) == alone
    assert figures(viveka, SHEET) == {key: value for key, value in alone.items() if "best_in" not in key}

    record = json.loads(RELEASED.read_text())
    first = record["attempts"][0] | {"rating": 1650, "candidates": ["exd4", "d6"], "loss": 0}
    record["attempts"] = [
        first | {"time": "2027-01-02T10:00:00Z", "loss": 900},
        first | {"time": "2027-01-01T10:00:00Z"},
    ]
    (other := tmp_path / "other.json").write_text(json.dumps(record), "utf-16")
    both = figures(viveka, RELEASED, other)
    assert (both["readers"], both["all.moves"], both["all.readers.mean_loss"]) == (2, 3, 30)
    assert (both["rated_1600_1999.readers.mean_loss"], both["best_in.readers_candidates"]) == (0, 100)
    assert "| Rated 1600–1999 " in viveka("study", "records", RELEASED, other).stdout


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"format": 1', '"format": 2', "newer-format"),
        ('"loss": 80', '"loss": "a lot"', "attempt 1 has no usable 'loss'"),
        ("rnbqkbnr/ppp1pppp", "rnbq", "attempt 2 has no usable 'fen'"),
        ('"strong"', '"Strong"', "attempt 1 has no usable 'methods.shortlist'"),
        ('"attempts"', '"moves"', "not a whole record"),
        ('"counted": true', '"counted": false', "no-positions"),
    ],
)
def test_a_bad_record_is_named(viveka, tmp_path, old, new, complaint):
    (file := tmp_path / "record.json").write_text(RELEASED.read_text().replace(old, new))
    result = viveka("study", "records", file)
    assert (result.exit_code, result.stdout) == (1, "") and complaint in result.stderr


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (",", "\t"),
        (",", ", "),
        ("\n", "\n,,,\n  \n"),
        ('"time"', '" Time "'),
        ("S_strong_loss", "S Strong Loss"),
    ],
)
def test_a_table_that_was_saved_again_gives_the_same_figures(viveka, tmp_path, old, new):
    (file := tmp_path / "record.csv").write_text(SHEET.read_text("utf-8-sig").replace(old, new))
    assert figures(viveka, file) == figures(viveka, SHEET)


def test_a_move_without_its_loss_is_refused(viveka, tmp_path):
    (file := tmp_path / "record.csv").write_text(SHEET.read_text("utf-8-sig").replace('"d6",40', '"d6",'))
    assert "attempt 1 has no usable 'methods.loss'" in viveka("study", "records", file).stderr


def test_a_damaged_record_never_gives_a_traceback(viveka, tmp_path):
    chance, file = random.Random(21), tmp_path / "record"
    for whole in [RELEASED.read_bytes(), SHEET.read_bytes()] * 15:
        cut = chance.randrange(len(whole))
        file.write_bytes(whole[:cut] + whole[cut + chance.randint(1, 60) :])
        result = viveka("study", "records", file)
        assert "error[" in result.stderr if result.exit_code else "Mean loss" in result.stdout
