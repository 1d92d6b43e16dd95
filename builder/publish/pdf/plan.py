"""A book goes in; its page, fonts, stylesheet and parts, in order, come out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from builder.document import Book, Game, find_all
from builder.publish.job import Job
from builder.publish.pdf.part import Face, Part, Plan
from builder.publish.pdf.plan_chapters import SOLUTIONS, Chapters
from builder.publish.pdf.plan_copyist import Copyist
from builder.publish.pdf.plan_fitting import GUTTER, SPACINGS, TABLE_MEASURE
from builder.publish.pdf.plan_matter import Entry, back_matter, contents, key, title_pages

STYLESHEETS = ("text", "chess", "matter", "custom")


def plan_book(book: Book, job: Job, announce: Callable[[Plan], None] | None = None) -> Plan:
    """Raises `Fault` for an unusable font or template. `announce` gets the plan before its parts."""
    copyist = Copyist(book, job)
    faces = tuple(Face(file.family, file.path, file.weight, file.italic) for file in copyist.fonts.files)
    watermark = copyist.templates.word("page_draft") if book.draft else ""
    plan = Plan(copyist.page.geometry, faces, _stylesheet(copyist), (), watermark)
    if announce:
        announce(plan)
    return replace(plan, parts=_parts(copyist))


def _parts(copyist: Copyist) -> tuple[Part, ...]:
    book, chapters = copyist.book, Chapters(copyist)
    layout = book.design.layout
    front = len(list(takewhile(lambda chapter: chapter.kind == "front", book.chapters)))
    body: list[Part] = []
    for index, chapter in enumerate(book.chapters):
        body += [replace(part, folios="roman") if index < front else part for part in chapters.parts(chapter)]
    after = []
    if solutions := chapters.back_solutions():
        body += solutions
        after.append(Entry("matter", SOLUTIONS, copyist.templates.word("page_solutions")))
    for section in back_matter(copyist):
        body.append(section.part)
        after.append(section.entry)
    parts = list(title_pages(copyist))
    if layout == "book":
        symbols = key(copyist)
        parts += [replace(contents(copyist, [symbols.entry], after), start="recto"), symbols.part]
        return (*parts, *body)
    if layout == "booklet" and (len(book.chapters) > 1 or any(find_all(book.chapters, Game))):
        parts.append(contents(copyist, [], after))
    # One run of folios, because a change to arabic ones would cost a blank page.
    return tuple(replace(part, folios="arabic") for part in (*parts, *body))


def _stylesheet(copyist: Copyist) -> str:
    context = {
        **copyist.fonts.for_css(),
        "page": copyist.page,
        "accent": "#7a2430" if copyist.book.design.board == "colour" else "#000",
        "tint": "#ece4d2" if copyist.book.design.board == "colour" else "#e5e5e5",
        "spacings": SPACINGS,
        "table_measure": TABLE_MEASURE,
        "gutter": GUTTER,
    }
    return "\n".join(copyist.templates.render(f"print/{name}.css", **context) for name in STYLESHEETS)
