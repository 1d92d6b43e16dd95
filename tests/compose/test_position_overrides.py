from builder.document import Position, find_all

POSITION = """\
title: First
after: 1. d4 d5 2. c4 dxc4
candidates: Nf3, e3
editions:
  v2: {title: Second, candidates: "Qa4+, e4"}
  v3: {title: Third}
"""


def test_an_edition_replaces_a_title_and_candidates_and_passes_them_on(project):
    edition = "formulas: S\nchapters: one\n"
    editions = {"v1": edition, "v2": edition, "v3": edition + "based_on: v2\n"}
    opened = project(
        {"positions/gambit.yaml": POSITION}
        | {f"content/editions/{n}.yaml": text for n, text in editions.items()}
    )
    positions = [next(find_all(book, Position)) for book in opened.compose_all()]
    assert [each.title for each in positions] == ["First", "Second", "Third"]
    assert ["Qa4+" in repr(each.tables) for each in positions] == [False, True, True]
    assert list(opened.report) == []
