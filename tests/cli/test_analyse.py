import sys

import pytest

from builder.analysis import Analysis

STORED = "positions/analysis/gambit.json"
SECOND = {"positions/ending.yaml": "fen: 7k/8/8/8/8/8/7P/K7 w - - 0 1\n"}

# Dies on being shown the ending, and otherwise answers with the move that it is asked about.
FRAGILE_ENGINE = f"""#!{sys.executable}
import sys
for line in sys.stdin:
    words = line.split()
    if "7k/8/8/8/8/8/7P/K7" in words:
        break
    if words[0] == "go":
        move = words[-1] if "searchmoves" in words else "a7a6"
        print(f"info depth 1 score cp 0 pv {{move}}\\nbestmove {{move}}", flush=True)
    elif words[0] in ("uci", "isready"):
        print("id name Fragile\\nuciok" if words[0] == "uci" else "readyok", flush=True)
"""


@pytest.fixture
def analyse(viveka, program):
    program("stockfish")
    return lambda book, *words: viveka("-C", book.root, "analyse", "--depth", 2, "--deep-depth", 4, *words)


def depths(book):
    variations = Analysis.loads((book.root / STORED).read_text()).variations
    return variations[0].depth, variations[-1].depth


def stored(book):
    return sorted(path.stem for path in (book.root / "positions/analysis").glob("*"))


def test_a_claim_that_needs_the_engine_holds_after_analysis(project, viveka, analyse):
    mate = "fen: 6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1\ntext: |\n  Here {the engine prefers Ra8#}.\n"
    book = project({"positions/gambit.yaml": mate})
    assert viveka("-C", book.root, "check").exit_code == 1
    result = analyse(book)
    assert (result.exit_code, depths(book)) == (0, (4, 2))
    assert "Analysed 1 position; 0 already up to date." in result.stderr
    assert viveka("-C", book.root, "check").exit_code == 0


def test_a_run_resumes_and_needs_no_engine_when_nothing_is_due(project, analyse):
    book = project(SECOND)
    analyse(book, "ending")
    assert stored(book) == ["ending"]
    assert "Analysed 1 position; 1 already up to date." in analyse(book).stderr
    result = analyse(book, "--engine", "no-such-engine")
    assert result.exit_code == 0
    assert "Analysed 0 positions; 2 already up to date." in result.stderr


def test_force_replaces_good_analysis_and_jobs_do_not_change_it(project, analyse):
    book = project(SECOND)
    analyse(book, "-j", 1)
    first = (book.root / STORED).read_bytes()
    analyse(book, "--force", "--depth", 3, "gambit")
    assert depths(book) == (4, 3)
    analyse(book, "--force", "-j", 2)
    assert (book.root / STORED).read_bytes() == first


def test_stale_and_damaged_files_are_replaced_without_complaint(project, analyse):
    book = project(SECOND)
    analyse(book, "ending")
    other = (book.root / "positions/analysis/ending.json").read_bytes()
    spoilt = {"gambit": other, "ending": other[:90], "empty": b"", "binary": b"\x81\x00"}
    project({f"positions/{name}.yaml": "after: 1. e4\n" for name in ("empty", "binary")})
    project({f"positions/analysis/{name}.json": data for name, data in spoilt.items()})
    result = analyse(book)
    assert result.exit_code == 0
    assert "warning" not in result.stderr
    reopened = project()
    assert all(reopened.sources.positions[name].analysis for name in spoilt)


def test_analysis_from_a_newer_version_is_not_overwritten(project, analyse):
    book = project({STORED: '{"format": 2}'})
    result = analyse(book)
    assert result.exit_code == 1
    assert "newer-format" in result.stderr
    assert (book.root / STORED).read_text() == '{"format": 2}'


def test_a_broken_position_costs_only_itself_and_unscorable_ones_are_passed_over(project, analyse):
    book = project(
        {
            "positions/broken.yaml": "after: 1. e5\n",
            "positions/kingless.yaml": "fen: 8/8/8/3N4/8/8/8/8 w - - 0 1\nteaching: yes\n",
            "positions/mated.yaml": "after: 1. f3 e5 2. g4 Qh4#\n",
        }
    )
    result = analyse(book)
    assert (result.exit_code, stored(book)) == (1, ["gambit"])
    assert "positions/broken.yaml:1:" in result.stderr
    assert "1 error\n" in result.stderr
    named = analyse(book, "kingless", "mated").stderr
    assert "'kingless' is a teaching diagram" in named
    assert "'mated' has no legal move" in named


def test_an_engine_that_dies_on_one_position_still_gives_the_others(project, analyse, tmp_path):
    engine = tmp_path / "fragile"
    engine.write_text(FRAGILE_ENGINE)
    engine.chmod(0o755)
    book = project(SECOND)
    result = analyse(book, "--engine", engine)
    assert (result.exit_code, stored(book)) == (1, ["gambit"])
    assert "positions/ending.yaml: error[engine-failed]" in result.stderr
    assert project().sources.positions["gambit"].analysis.engine == "Fragile"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["gambet"], "did you mean 'gambit'?"),
        (["--engine", "no-such-engine"], "error[no-engine]"),
        (["--engine", "true"], "did not start as a UCI engine"),
    ],
)
def test_a_wrong_id_or_engine_is_one_clear_error(project, analyse, words, expected):
    book = project(SECOND)
    result = analyse(book, *words)
    assert (result.exit_code, stored(book)) == (1, [])
    assert expected in result.stderr
    assert "1 error\n" in result.stderr


def test_nothing_is_written_through_a_link_out_of_the_project(project, analyse, tmp_path):
    book, outside = project(), tmp_path / "outside"
    outside.mkdir()
    (book.root / "positions/analysis").symlink_to(outside)
    assert "outside-project" in analyse(book).stderr
    assert not any(outside.iterdir())
