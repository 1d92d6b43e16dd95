import json
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"
BOOK = {
    "positions/gambit.yaml": """
        title: A <check>
        after: 1. d4 d5 2. c4 dxc4
        candidates: Nf3, e3, Qa4+
        notes:
          S: "{S picks Nf3}."
        """,
    "positions/berlin.yaml": "fen: r1bqk2r/ppp2ppp/2p2n2/2b1p3/4P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 6\n",
    "positions/analysis/berlin.json": (DATA / "berlin.json").read_bytes(),
    "content/chapters/one.yaml": "title: T\nbody:\n  - positions: gambit, berlin\n",
    "content/editions/v3.yaml": "title: Third\nisbn: 978-0-306-40615-7\nformulas: Phi, S\nchapters: one\n",
}


def test_a_weight_change_in_json(project, viveka):
    result = viveka("-C", project(BOOK).root, "diff", "v3", "--set", "S.beta=-0.25", "--json")
    diff = json.loads(result.stdout)
    assert result.exit_code == 0
    assert diff["weights"] == [{"name": "S.beta", "before": "0.25", "after": "-0.25"}]
    assert [(c["position"], c["formula"], c["before"], c["after"]) for c in diff["changed_picks"]] == [
        ("gambit", "S", ["Nf3"], ["Qa4+"]),
        ("berlin", "S", ["Nc3"], ["O-O"]),
    ]
    assert diff["changed_picks"][0]["fen"].startswith("rnbqkbnr/ppp1pppp/8/8/2pP4/")
    assert [(c["file"], c["line"], c["claim"]) for c in diff["false_claims"]] == [
        ("positions/gambit.yaml", 6, "S picks Nf3")
    ]
    assert diff["mean_loss"] == [{"formula": "S", "on": "book", "positions": 1, "before": 16, "after": 0}]


def test_quadrant_order_in_words_and_on_the_page(project, viveka):
    root = project(BOOK).root
    told = viveka("-C", root, "diff", "v3", "--set", "Phi.T=0.25", "--set", "S.beta=0").stdout
    assert "Phi.T goes from 1.5 to 0.25" in told
    assert "berlin: Phi orders Q4 Q1 Q2 Q3, not Q1 Q2 Q4 Q3" in told
    page = (root / "output/diff.html").read_text()
    assert (page.count("<img "), "A &lt;check&gt;" in page, "<check>" in page) == (4, True, False)


def test_no_change(project, viveka):
    assert "Nothing differs" in viveka("-C", project(BOOK).root, "diff", "v3", "--set", "S.beta=0.250").stdout


def test_two_editions_are_compared_by_the_formulas_that_choose(project, viveka):
    root = project(BOOK | {"content/editions/v1.yaml": "formulas: V\nchapters: one\n"}).root
    diff = json.loads(viveka("-C", root, "diff", "v1", "v3", "--json").stdout)
    assert (diff["added_formulas"], diff["removed_formulas"], diff["changed_prose"]) == (
        ["Phi", "S"],
        ["V"],
        [],
    )
    assert [(c["formula"], c["before"], c["after"]) for c in diff["changed_picks"]] == [
        ("V → S", ["Nxe5"], ["Nc3"])
    ]


def test_bad_arguments(project, viveka):
    root = project(BOOK).root
    for words, code in [
        (["v9"], "unknown-id"),
        (["v3/1"], "no-printing"),
        (["v3", "--set", "S.beta"], "bad-weight"),
    ]:
        result = viveka("-C", root, "diff", *words)
        assert (result.exit_code, f"error[{code}]" in result.stderr) == (1, True)


def test_a_new_edition_lists_its_false_notes_and_leaves_the_old_one(project, viveka):
    before = project(BOOK).compose("v3")
    root = project().root
    result = viveka("-C", root, "new-edition", "v4", "--from", "v3", "--set", "S.β=0", "--title", "No: 4")
    assert result.stdout == "positions/gambit.yaml:6:7: “S picks Nf3”, but S picks Qa4+, not Nf3\n"
    assert project().compose("v3") == before
    assert viveka("-C", root, "check", "-e", "v4").exit_code == 1
    with (root / "positions/gambit.yaml").open("a") as file:
        file.write('editions:\n  v4: {notes: {S: "{S picks Qa4+}."}}\n')
    assert viveka("-C", root, "new-edition", "v5", "--from", "v4", "--set", "S.alpha=2").stdout == ""
    assert viveka("-C", root, "check").exit_code == 0
    v4, v5 = (project().compose(name) for name in ("v4", "v5"))
    assert (v4.edition_title, v4.isbn, [str(s.weight) for s in v5.formulas[1].summands]) == (
        "No: 4",
        "",
        ["1", "2", "0"],
    )
    assert "duplicate-id" in viveka("-C", root, "new-edition", "v3", "--from", "v1").stderr


def test_a_rewritten_copy_of_a_chapter_stands_in_for_the_original(project, viveka):
    one = "title: Checks\nkind: front\nbody:\n  - text: A check is good.\n  - position: gambit\n"
    copy = one.replace("good", "overrated").replace("Checks", "Doubts") + "replaces: one\n"
    root = project(
        {
            "content/chapters/one.yaml": one,
            "content/chapters/one-v2.yaml": copy,
            "content/chapters/two.yaml": "title: More\nbody:\n  - text: See {chapter one}.\n",
            "content/editions/v1.yaml": "chapters: one, two\n",
            "content/editions/v2.yaml": "chapters: one-v2, two\n",
        }
    ).root
    checked = viveka("-C", root, "check")
    assert checked.exit_code == 0 and "unused-file" not in checked.stderr
    diff = json.loads(viveka("-C", root, "diff", "v1", "v2", "--json").stdout)
    assert diff["added_chapters"] == diff["removed_chapters"] == []
    assert "overrated" in str(diff["changed_prose"]) and "See Doubts." in str(diff["changed_prose"])
    project({"content/editions/v2.yaml": "chapters: one, one-v2\n"})
    assert "chapter 'one' is listed twice" in viveka("-C", root, "check").stderr
    project({"content/chapters/one-v2.yaml": copy.replace("replaces: one", "replaces: onw")})
    assert "one-v2.yaml:6:11: error[unknown-id]" in viveka("-C", root, "check").stderr
