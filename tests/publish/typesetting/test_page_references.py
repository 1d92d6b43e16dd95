"""`{page ID}`, from the author's text to the printed number."""

from dataclasses import replace

import pypdfium2
import pytest

from builder.document import Paragraph, find_all, plain
from builder.files import no_progress
from builder.publish.pdf import typeset
from builder.store import Store

WORDS = "Some more words about the opening, to fill a line or two of the page. " * 12


def chapter(text, paragraphs=0):
    filler = f"  - text: {WORDS}\n" * paragraphs
    own = f"title: Checks\nbody:\n  - text: '{text}'\n{filler}  - position: gambit\n"
    return {"content/chapters/one.yaml": own}


@pytest.mark.parametrize(
    ("text", "without_pages"),
    [
        ("See {page gambit}.", "See position 1."),
        ("{Page chapter one} has it.", "Chapter 1 has it."),
        ("See {position gambit} on {page gambit}.", "See position 1."),
        ("See {position gambit} ({page gambit}) now.", "See position 1 now."),
        ("{Position gambit} ({page gambit}, top).", "Position 1 (position 1, top)."),
        ("{Position gambit} is on {page gambit}.", "Position 1 is on position 1."),
        ("See {chapter one}, {page gambit}.", "See chapter 1, position 1."),
    ],
)
def test_a_name_stands_for_the_page_where_there_is_none(project, text, without_pages):
    opened = project(chapter(text))
    paragraph = next(find_all(opened.compose("v1").chapters, Paragraph))
    assert (plain(paragraph.children).replace("\u00a0", " "), list(opened.report)) == (without_pages, [])


def test_an_id_must_name_one_thing(project):
    opened = project(
        {
            "content/editions/v1.yaml": "chapters: one, gambit\n",
            "content/chapters/gambit.yaml": "title: Two\nbody:\n  - text: See {page gambit} and {page on}.\n",
        }
    )
    opened.compose("v1")
    assert [(each.code, each.span.line) for each in opened.report] == [("duplicate-id", 3), ("unknown-id", 3)]
    assert "{page position gambit}" in next(iter(opened.report)).hint


def test_the_number_follows_its_page_and_a_cached_build_equals_a_cold_one(project):
    def built(files):
        opened = project(files)
        pages = typeset(opened.compose("v1"), None, opened.job(1, no_progress))
        assert list(opened.report) == []
        return opened, pages

    files = {
        "content/editions/v1.yaml": "formulas: V\nchapters: first, one\n",
        "content/chapters/first.md": "# First\n\nSee {position gambit} ({page gambit}).\n",
    }
    seen = set()
    for paragraphs in (0, 6):
        opened, pages = built(files | chapter("Words.", paragraphs))
        folio = pages.folios[pages.places["position-gambit"].page]
        text = pypdfium2.PdfDocument(pages.pdf)[pages.places["chapter-first"].page].get_textpage()
        assert f"See position 1 (page {folio})." in text.get_text_range().replace("\u00a0", " ")
        seen.add(folio)
    assert len(seen) == 2
    job = replace(opened.job(1, no_progress), store=Store(None))
    assert typeset(opened.compose("v1"), None, job).pdf == pages.pdf
