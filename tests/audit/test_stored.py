"""The store of scores, waivers, and what other commands make of them."""

import json
import random
import subprocess
import zipfile

import pypdfium2
import pytest

from builder.diagnostics import Report
from builder.source.scores import read_scores, write_scores

SCORES = "content/scores/games/trap.jsonl"
WAIVERS = "content/waivers/trap.yaml"
NO_ENGINE = ("--engine", "no-such-engine")


def checked(viveka, book):
    result = viveka("-C", book.root, "check", "--json")
    return [(each["severity"], each["code"]) for each in json.loads(result.stdout)["diagnostics"]]


def test_check_repeats_findings_until_they_are_mended(game, audit, viveka):
    book = game("6. Qg4! Bxg4")
    assert checked(viveka, book) == []
    audit(book)
    assert checked(viveka, book) == [("warning", "wrong-sign")]
    assert viveka("-C", book.root, "build", "--strict", "-f", "html").exit_code == 1
    assert checked(viveka, game("6. Qg4?? Bxg4")) == []


def test_only_new_positions_are_searched_and_files_share_them(game, project, audit, viveka):
    book = game("6. Be2")
    audit(book)
    first = (book.root / SCORES).read_bytes()
    assert audit(book, *NO_ENGINE).exit_code == 0
    assert (book.root / SCORES).read_bytes() == first
    (book.root / "games/trap.yaml").rename(book.root / "games/snare.yaml")
    project({"content/chapters/one.yaml": "title: Traps\nbody:\n  - game: snare\n"})
    assert audit(book, *NO_ENGINE).exit_code == 0
    assert [path.read_bytes() for path in book.root.glob("content/scores/games/*")] == [first]
    assert audit(book, "--depth", 6, *NO_ENGINE).codes == ["no-engine"]


def test_a_transposition_is_one_position(project, audit):
    book = project({"games/trap.yaml": "moves: 1. Nf3 (1. d4 d5 2. Nf3 Nf6 3. c4) d5 2. d4 Nf6 3. c4"})
    audit(book)
    positions = [line.split()[1] for line in (book.root / SCORES).read_text().splitlines()[1:]]
    assert len(positions) == len(set(positions)) <= 8


def test_an_error_in_a_file_is_reported_and_its_scores_are_kept(game, audit):
    book = game("6. Be2")
    audit(book)
    first = (book.root / SCORES).read_bytes()
    assert audit(game("6. Be7")).codes == ["illegal-move"]
    assert (book.root / SCORES).read_bytes() == first


@pytest.mark.parametrize("subject", ["wrong-sign 6.Qg4", "wrong-sign 6. ♕g4!", "wrong-sign 6.♛g4"])
def test_a_waiver_holds_until_its_finding_goes(game, project, audit, viveka, subject):
    book = game("6. Qg4! Bxg4")
    assert "add 'wrong-sign 6.Qg4: your reason' to " + WAIVERS in audit(book).found[0]["hint"]
    project({WAIVERS: f"{subject}: The sign is <ironic>.\n"})
    assert (audit(book).exit_code, checked(viveka, book)) == (0, [])
    assert "Reason: The sign is &lt;ironic&gt;." in (book.root / "output/audit.html").read_text()
    game("6. Qg4?? Bxg4")
    assert [(each["code"], each["file"], each["line"]) for each in audit(book).found] == [
        ("unused-waiver", WAIVERS, 1)
    ]
    assert checked(viveka, book) == [("warning", "unused-waiver")]


def test_a_waiver_with_a_slip_is_pointed_to_its_finding(game, project, audit):
    game("6. Qg4! Bxg4")
    slips = {WAIVERS: "wrong-sign 6...Qg4: Why\n", "content/waivers/other.yaml": "wrong-sign 6.Qg4: Why\n"}
    hints = {each["file"]: each["hint"] for each in audit(project(slips)).found}
    assert "did you mean 'wrong-sign 6.Qg4'?" in hints[WAIVERS]
    assert hints["content/waivers/other.yaml"].endswith(f"move this line to {WAIVERS}")


@pytest.mark.parametrize("text", ["wrong-sign 6.Qg4:", "wrong-sing 6.Qg4: Why", "Qg4: Why", "- a list"])
def test_a_bad_waiver_waives_nothing(game, project, audit, text):
    game("6. Qg4! Bxg4")
    assert audit(project({WAIVERS: text})).codes == ["bad-waiver", "wrong-sign"]


def test_git_merges_two_authors_scores(game, audit, program):
    book = game("6. Be2")

    def git(*words):
        identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
        subprocess.run([program("git"), *identity, *words], cwd=book.root, check=True, capture_output=True)

    def commit(moves):
        audit(game(moves))
        git("add", "content/scores")
        git("commit", "-m", moves)

    git("init", "-b", "main")
    commit("6. Be2")
    git("switch", "-c", "other")
    commit("6. Be2 h5 7. c3")
    git("switch", "main")
    commit("6. Be2 Ng4 7. Bxg4")
    git("merge", "other")
    assert "no-engine" not in audit(game("6. Be2 h5 (6... Ng4 7. Bxg4) 7. c3"), *NO_ENGINE).codes


def test_damaged_scores_are_reported_and_searched_again(game, audit, viveka):
    book = game("6. Be2")
    audit(book)
    whole = (book.root / SCORES).read_text()
    (book.root / SCORES).write_text(whole[:-30] + "\n<<<<<<< HEAD\n")
    assert checked(viveka, book) == [("warning", "bad-scores")]
    assert audit(book).exit_code == 0
    assert checked(viveka, book) == []

    chance = random.Random(1)
    assert write_scores(read_scores(whole.replace("\n", "\r\n"), SCORES, Report())) == whole
    for _ in range(300):
        at = chance.randrange(14, len(whole))
        spoilt = whole[:at] + chance.choice(['"', "{", "null", "[]", "1e999", "", " "]) + whole[at + 3 :]
        assert len(read_scores(spoilt, SCORES, Report())) >= whole.count("\n") - 3


def test_scores_in_a_newer_format_are_left_alone(game, project, audit):
    game("6. Be2")
    book = project({SCORES: '{"format": 2}\n'})
    assert audit(book).codes == ["newer-format"]
    assert (book.root / SCORES).read_text() == '{"format": 2}\n'


def test_nothing_is_written_or_removed_through_a_link(game, audit, tmp_path):
    book, outside = game("6. Be2"), tmp_path / "outside"
    outside.mkdir()
    (outside / "other.jsonl").write_text("mine")
    (book.root / "content/scores").symlink_to(outside)
    assert "outside-project" in audit(book).codes
    assert [path.name for path in outside.iterdir()] == ["other.jsonl"]


def test_a_wrong_id_gets_the_nearest(game, audit):
    assert audit(game("6. Be2"), "trapp").found[0]["hint"] == "did you mean 'trap'?"


def test_a_finding_stands_in_the_proofs_margin_on_the_page_of_its_move(game, project, audit, viveka):
    book = game("{" + "Words to fill a page. " * 400 + "} 6. Qg4! Bxg4")
    audit(book)
    assert viveka("-C", book.root, "proof", "-j", 1).exit_code == 0
    proof = pypdfium2.PdfDocument(book.root / "output/v1/a-tiny-book-v1-proof.pdf")
    sheets = [page.get_textpage().get_text_range() for page in proof]
    (sheet,) = (text for text in sheets if "wrong-sign, line 3" in text)
    assert "is a bad move" in sheet and "g4!" in sheet.replace("g4! is", "")


@pytest.mark.parametrize("command", ["analyse", "audit"])
def test_a_claim_in_an_annotation_is_searched_and_then_needs_no_engine(game, viveka, program, command):
    program("stockfish")
    notes = "annotations:\n  - after: 5... Bc5\n    text: Here {%s is a blunder}.\n"
    book = game("6. Be2", notes % "Qg4")
    assert checked(viveka, book) == [("error", "needs-analysis")]
    assert viveka("-C", book.root, command, "--depth", 4, "--deep-depth", 6, "-j", 1).exit_code == 0
    assert checked(viveka, book) == []
    viveka("-C", game("6. Be2", notes % "Be2").root, command, "--depth", 4, "--deep-depth", 6, "-j", 1)
    assert checked(viveka, book) == [("error", "false-claim")]


def test_a_printing_holds_the_scores_of_its_own_claims_alone(game, project, audit, viveka):
    game("6. Be2", "annotations:\n  - after: 5... Bc5\n    text: Here {Qg4 is a blunder}.\n")
    book = project({"games/unreleased.yaml": "moves: 1. d4 d5"})
    audit(book)
    assert viveka("-C", book.root, "freeze", "v1", "-j", 1).exit_code == 0
    names = zipfile.ZipFile(book.root / "output/archive/v1/1/sources.zip").namelist()
    assert [name for name in names if "scores" in name] == [SCORES]
