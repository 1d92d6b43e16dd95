import gzip
import json
from pathlib import Path

import pytest
import typer.main

from builder.cli import application

VECTORS = [
    json.loads(line)
    for line in gzip.decompress(
        (Path(__file__).parent.parent / "data/vectors.jsonl.gz").read_bytes()
    ).splitlines()
]
GAMBIT = "rnbqkbnr/ppp1pppp/8/8/2pP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 3"


def test_score_writes_the_reference_vectors(viveka, tmp_path):
    (tmp_path / "fens.txt").write_text("\n".join(vector["fen"] for vector in VECTORS))
    result = viveka("-C", tmp_path, "score", "--fens", tmp_path / "fens.txt", "--json")
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert records[0].pop("picks") == {"S": ["b1c3", "d2d4", "e2e4", "g1f3"], "V": ["b1c3", "g1f3"]}
    assert [{key: record[key] for key in ("fen", "quadrants", "moves")} for record in records] == VECTORS


def test_score_prints_a_board_and_tables(viveka, tmp_path):
    lines = [" ".join(line.split()) for line in viveka("-C", tmp_path, "score", GAMBIT).stdout.splitlines()]
    assert {"4 │ . . p P . . . .", "* Q1 0 14 4.06", "Qa4+ −1 1 0 0.25", "V ties Nc3 and Nf3."} <= set(lines)


def test_score_uses_an_authors_own_formula(project, viveka):
    root = project({"content/formulas/Mine.yaml": "terms:\n  X: {term: check, weight: 2}\n"}).root
    record = json.loads(viveka("-C", root, "score", GAMBIT, "--json", "--set", "S.alpha=9").stdout)
    assert record["picks"]["Mine"] == record["picks"]["S"] == ["d1a4"]


def test_a_bad_line_of_fens_costs_only_itself(viveka, tmp_path):
    (tmp_path / "f.txt").write_text(f"{GAMBIT}\nnonsense w\n\n{GAMBIT}\n")
    result = viveka("-C", tmp_path, "score", "--fens", tmp_path / "f.txt", "--json")
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 2)
    assert "f.txt:2:1: error[bad-fen]" in result.stderr


def test_check_json(project, viveka):
    result = viveka("-C", project({"positions/gambit.yaml": "after: 1. e5\n"}).root, "check", "--json")
    (found,) = json.loads(result.stdout)["diagnostics"]
    assert (result.exit_code, result.stderr) == (1, "")
    assert (found["code"], found["file"], found["line"], found["column"]) == (
        "illegal-move",
        "positions/gambit.yaml",
        1,
        11,
    )


@pytest.mark.parametrize(
    ("words", "status"),
    [(["check"], 1), (["score"], 2), (["build", "-f", "doc"], 2), (["score", "--fens", "none.txt"], 1)],
)
def test_exit_status(viveka, tmp_path, words, status):
    assert viveka("-C", tmp_path, *words).exit_code == status


def test_init_never_overwrites(viveka, tmp_path):
    assert viveka("init", tmp_path / "a").exit_code == viveka("-C", tmp_path / "a", "check").exit_code == 0
    assert "folder-in-use" in viveka("init", tmp_path / "a").stderr


def test_every_command_has_an_example():
    def leaves(command):
        inner = getattr(command, "commands", None)
        return [leaf for each in inner.values() for leaf in leaves(each)] if inner else [command]

    commands = leaves(typer.main.get_command(application()))
    assert len(commands) > 10
    assert [command.name for command in commands if "viveka " not in command.help] == []
