import json
import shutil
import subprocess
import sys

import chess
import pytest

from builder.diagnostics import Fault
from builder.engine.journal import open_journal
from builder.engine.workers import close_engines
from builder.evaluation.data_file import DataFile
from builder.study.label import LabelSettings, label_position


@pytest.fixture
def study(viveka, book, program):
    """Runs a study command in a book that has a sample of three positions."""
    program("stockfish")
    assert viveka("-C", book, "study", "sample", "--pgn", book / "games.pgn").exit_code == 0
    return lambda *words: viveka("-C", book, "study", *words)


def test_every_legal_move_is_labelled_and_the_file_says_how(study, book):
    assert "3 of 3 positions" in study("label", "--depth", 4).stderr
    data_file = DataFile(book / "content/data/human.npz")
    assert data_file.header["engine"].startswith("Stockfish")
    assert (data_file.header["depth"], data_file.header["seed"], data_file.header["source"]) == (
        4,
        2026,
        "games.pgn",
    )
    for place, row in enumerate(data_file.rows):
        assert set(data_file.moves(place)) == set(chess.Board(row["fen"]).legal_moves)
    assert study("evaluate", "--key", "human.best.mean_loss").stdout == "human.best.mean_loss: 0 cp (0–0)\n"


def test_a_run_cut_off_in_mid_line_resumes_to_the_same_bytes(study, book):
    study("label", "--depth", 4, "--jobs", 2)
    data, (journal,) = book / "content/data/human.npz", (book / "output/study").glob("labels-*.jsonl")
    whole, cut = data.read_bytes(), journal.read_bytes()[:-40]
    journal.write_bytes(cut)
    data.unlink()
    assert "2 of 3 positions" in study("label", "--depth", 4, "--so-far").stderr
    study("label", "--depth", 4, "--jobs", 1)
    assert data.read_bytes() == whole
    assert journal.read_bytes().removeprefix(cut).count(b"\n") == 1


def test_a_killed_run_keeps_what_it_had_finished(tmp_path):
    path = tmp_path / "work.jsonl"
    script = (
        "import sys, time, pathlib; from builder.engine.journal import open_journal\n"
        "with open_journal(pathlib.Path(sys.argv[1])) as journal:\n"
        "    journal.add('first', [1]); print(flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script, path], stdout=subprocess.PIPE) as run:
        try:
            run.stdout.readline()
            with pytest.raises(Fault, match="another run"), open_journal(path):
                pass
        finally:
            run.kill()
    with open_journal(path) as journal:
        assert journal.results == {"first": [1]}


def test_a_partial_data_file_alone_is_enough_to_go_on_from(study, book):
    study("label", "--depth", 2, "--jobs", 1)
    data, (journal,) = book / "content/data/human.npz", (book / "output/study").glob("labels-*.jsonl")
    whole = data.read_bytes()
    journal.write_bytes(b"\n".join(journal.read_bytes().splitlines()[-2:]))
    data.unlink()
    study("label", "--depth", 2, "--so-far")
    assert study("evaluate", "--key", "human.unlabelled").stdout == "human.unlabelled: 1\n"
    shutil.rmtree(book / "output")
    assert "3 of 3 positions" in study("label", "--depth", 2).stderr
    assert (data.read_bytes(), journal.read_bytes().count(b"\n")) == (whole, 1)


def test_labels_of_another_depth_are_neither_mixed_in_nor_replaced_unasked(study, book):
    study("label", "--depth", 2)
    assert "error[other-labels]" in study("label", "--depth", 3).stderr
    assert "error[no-labels]" in study("label", "--depth", 3, "--replace", "--so-far").stderr
    assert DataFile(book / "content/data/human.npz").header["depth"] == 2


def test_the_best_three_are_searched_deeper(program):
    fen, engine = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3", program("stockfish")
    plain, hybrid = (label_position(engine, each, fen) for each in (LabelSettings(3), LabelSettings(3, 9)))
    close_engines()
    assert {line[:4] for line in hybrid["lines"][:3]} == {line[:4] for line in plain["lines"][:3]}
    assert hybrid["scores"][:3] != plain["scores"][:3]
    assert hybrid["scores"][3:] == plain["scores"][3:]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["label", "--engine", "no-such-engine"], "install stockfish"),
        (["label", "humna"], "did you mean 'human'?"),
        (["label", "--scheduler", "nonsense://127.0.0.1"], "error[no-scheduler]"),
        (["evaluate"], "error[no-data]"),
    ],
)
def test_mistakes_get_a_hint(study, words, expected):
    result = study(*words)
    assert (result.exit_code, expected in result.stderr) == (1, True), result.stderr


def test_any_engine_can_be_a_picker(study, program):
    study("label", "--depth", 5)
    keys = ["--key", "human.guest.vs_depth4.changed_picks", "--key", "human.guest.vs_random.changed_picks"]
    result = study("evaluate", "--picker", program("stockfish"), "--depth", 4, "--json", *keys)
    same, different = (statistic["value"] for statistic in json.loads(result.stdout).values())
    assert same == 0 and different > 50
