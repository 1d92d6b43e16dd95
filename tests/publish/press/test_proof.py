from itertools import pairwise

import pypdfium2
from PIL import ImageChops

from builder.commands.press import print_books, proof_books
from builder.publish.press.proof import MarginNote, _stack
from builder.request import BuildRequest

GAMBIT = """\
title: A check
after: 1. d4 d5 2. c4 dxc4
candidates: Nf3, e3, Qa4+
text: |
  [The knight comes first]{V prefers Nf3 to e3}, and {V prefers Nf3 to e3}.
"""
FILES = {"positions/gambit.yaml": GAMBIT}


def texts(file):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file.read_bytes())]


def test_the_proof_shows_the_interiors_pages_with_sources_and_claims(project):
    trial = BuildRequest.parse(weights=["V.D=6"])
    [made] = proof_books(project(FILES), trial, "ingram", processes=1)
    [printed] = print_books(project(), trial, ["ingram"], processes=1)
    sheets = texts(made.proof)
    [index] = [n for n, text in enumerate(sheets) if "positions/gambit.yaml" in text]
    assert len(sheets) == printed.pages and len(texts(made.contact_sheet)) == 1
    for words in (f"sheet {index + 1} of {len(sheets)}", "a-tiny-book v1", "D 6", "line 5"):
        assert words in sheets[index]
    assert sheets[index].count("Checked: V prefers Nf3 to e3") == 1

    sheet = pypdfium2.PdfDocument(made.proof.read_bytes())[index]
    page = pypdfium2.PdfDocument((printed.folder / "interior.pdf").read_bytes())[index]
    left, low, right, high = sheet.get_trimbox()
    width, height = sheet.get_size()
    inside = sheet.render(crop=(left + 40, low + 40, width - right + 40, height - high + 40)).to_pil()
    assert (
        ImageChops.difference(inside, page.render(crop=(40,) * 4).to_pil()).convert("L").getextrema()[1] < 30
    )


def test_a_false_claim_stops_a_proof_unless_it_is_a_draft(project):
    false = {"positions/gambit.yaml": GAMBIT.replace("Nf3 to e3", "e3 to Nf3")}
    assert proof_books(project(false), processes=1) == []
    [made] = proof_books(project(), BuildRequest.parse(draft=True), processes=1)
    assert "False: V prefers e3 to Nf3" in " ".join(texts(made.proof))


def test_crowded_notes_shrink_and_never_overlap():
    notes = [MarginNote("claim", "S prefers Nf3 to Qa4+", "Some words", 600) for _ in range(40)]
    assert _stack(notes, 700) < 1
    assert notes[0].top >= 46 and notes[-1].top + notes[-1].height <= 700.001
    assert all(a.top + a.height <= b.top + 0.001 for a, b in pairwise(notes))


def test_since_marks_the_pages_that_changed(project, viveka):
    chapter = "title: Checks\nbody:\n  - positions: [gambit, other]\n"
    other = "title: Another\nafter: 1. e4 e5\n"
    root = project(FILES | {"content/chapters/one.yaml": chapter, "positions/other.yaml": other}).root
    assert viveka("-C", root, "freeze", "v1").exit_code == 0
    assert "Changed since printing 1: none" in viveka("-C", root, "proof", "--since", "1", "-j", "1").stderr

    [made] = proof_books(project({"positions/other.yaml": other.replace("e5", "c5")}), since=1, processes=1)
    marked = [text for text in texts(made.proof) if "changed since printing 1" in text]
    assert len(made.changed) == len(marked) == 1 and "positions/other.yaml" in marked[0]

    [made] = proof_books(
        project({"content/book.yaml": "format: 1\ntitle: A Tiny Book\n"}), since=1, processes=1
    )
    assert made.changed and viveka("-C", root, "proof", "--since", "2").exit_code == 1
