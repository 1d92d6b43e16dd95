"""A book goes in; its page, fonts, stylesheet and parts, in order, come out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from builder.document import Book, Game, find_all
from builder.publish.job import Job
from builder.publish.pdf.part import Face, Part, Plan
from builder.publish.pdf.plan_chapters import SOLUTIONS, Chapters
from builder.publish.pdf.plan_compositor import Compositor
from builder.publish.pdf.plan_fitting import GUTTER, SPACINGS, TABLE_MEASURE
from builder.publish.pdf.plan_matter import Entry, back_matter, contents, key, title_pages

STYLESHEETS = ("text", "chess", "matter", "custom")


def plan_book(book: Book, job: Job, announce: Callable[[Plan], None] | None = None) -> Plan:
    """Raises `Fault` for an unusable font or template. `announce` gets the plan before its parts."""
    compositor = Compositor(book, job)
    faces = tuple(Face(file.family, file.path, file.weight, file.italic) for file in compositor.fonts.files)
    watermark = compositor.templates.word("page_draft") if book.draft else ""
    plan = Plan(compositor.page.geometry, faces, _stylesheet(compositor), (), watermark)
    if announce:
        announce(plan)
    return replace(plan, parts=_parts(compositor))


def _parts(compositor: Compositor) -> tuple[Part, ...]:
    book, chapters = compositor.book, Chapters(compositor)
    layout = book.design.layout
    front = len(list(takewhile(lambda chapter: chapter.kind == "front", book.chapters)))
    body: list[Part] = []
    for index, chapter in enumerate(book.chapters):
        body += [replace(part, folios="roman") if index < front else part for part in chapters.parts(chapter)]
    after = []
    if solutions := chapters.back_solutions():
        body += solutions
        after.append(Entry("matter", SOLUTIONS, compositor.templates.word("page_solutions")))
    for section in back_matter(compositor):
        body.append(section.part)
        after.append(section.entry)
    parts = list(title_pages(compositor))
    if layout == "book":
        symbols = key(compositor)
        parts += [replace(contents(compositor, [symbols.entry], after), start="recto"), symbols.part]
        return (*parts, *body)
    if layout == "booklet" and (len(book.chapters) > 1 or any(find_all(book.chapters, Game))):
        parts.append(contents(compositor, [], after))
    # One run of folios, because a change to arabic ones would cost a blank page.
    return tuple(replace(part, folios="arabic") for part in (*parts, *body))


def _stylesheet(compositor: Compositor) -> str:
    context = {
        **compositor.fonts.for_css(),
        "page": compositor.page,
        "accent": "#7a2430" if compositor.book.design.board == "colour" else "#000",
        "tint": "#ece4d2" if compositor.book.design.board == "colour" else "#e5e5e5",
        "spacings": SPACINGS,
        "table_measure": TABLE_MEASURE,
        "gutter": GUTTER,
    }
    return "\n".join(compositor.templates.render(f"print/{name}.css", **context) for name in STYLESHEETS)
