"""docs/next-edition.md as it is written, on a small book in the Viveka book's shape."""

import shlex

import pypdfium2

from tests.manual.pages import ROOT, blocks, commands, save

# The engine takes on d5 with the knight. Without a term for the outpost, S would not.
GAME = """[White "First"]
[Black "Second"]
[SetUp "1"]
[FEN "rn1q1rk1/p2p1ppp/bp3n2/2ppb3/Q1P5/2N3P1/PP1NPPBP/R1B1K2R w KQ - 2 10"]

10. Nxd5 *
"""
QUICK_SEARCH = ["--depth", "6", "--deep-depth", "8", "-j", "1"]


def test_the_road_from_an_idea_to_a_printed_edition(project, viveka, program, monkeypatch):
    program("stockfish")
    names = [f"part-{number}" for number in range(9)]
    files = {f"content/chapters/{name}.yaml": "title: More\nbody:\n  - text: Words.\n" for name in names} | {
        "content/book.yaml": "format: 1\ntitle: A Tiny Book\n",
        "content/editions/v1.yaml": None,
        "content/editions/v3.yaml": f"formulas: Phi, S\nchapters: one, s-centre, {', '.join(names)}",
        "content/chapters/s-centre.yaml": "title: Centre\nbody:\n  - text: A check earns {S.alpha}.\n",
        "content/data/engine.npz": (ROOT / "content/data/engine.npz").read_bytes(),
        "games.pgn": GAME,
    }
    third = (opened := project(files)).compose("v3")
    monkeypatch.chdir(opened.root)
    said = {}
    for language, text in blocks("docs/next-edition.md"):
        if language == "yaml":
            save(text, opened.root)
        for command, status in commands(text) if language == "sh" else ():
            _, name, *words = shlex.split(command)
            result = viveka(name, *words, *(QUICK_SEARCH if name == "find" else ()))
            assert result.exit_code == status, f"{command}: {result.stderr}"
            said[name] = result.stdout + result.stderr
    assert "1 passage to reread" in said["new-edition"] and "to reread" not in said["diff"]
    pages = pypdfium2.PdfDocument(opened.root / "output/v4/kdp/interior.pdf")
    printed = " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())
    assert all(words in printed for words in ("Outposts", "First – Second", "d5, and the engine agrees"))
    assert project().compose("v3") == third
