"""A book goes in; its page, fonts, stylesheet and parts, in order, come out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from builder.document import Book, Game, find_all
from builder.publish.job import Job
from builder.publish.pdf.part import LayoutPlan, Part
from builder.publish.pdf.plan.chapters import SOLUTIONS, Chapters
from builder.publish.pdf.plan.fitting import GUTTER, SPACINGS, TABLE_MEASURE
from builder.publish.pdf.plan.front_and_back import ContentsLine, back_matter, contents, key, title_pages
from builder.publish.pdf.plan.renderer import PartRenderer
from builder.publish.stylesheets import print_css

STYLESHEETS = ("text", "chess", "matter", "custom")
COLOURS = {"accent": "#7a2430", "tint": "#ece4d2"}
GREYS = {"accent": "#000000", "tint": "#e5e5e5"}


def plan_book(
    book: Book, job: Job, announce: Callable[[LayoutPlan], None] | None = None, *, in_colour: bool = False
) -> LayoutPlan:
    """Raises `Fault` for an unusable font or template. `announce` gets the plan before its parts.

    With `in_colour`, type and rules have the `COLOURS` whatever the theme of the boards.
    """
    renderer = PartRenderer(book, job)
    watermark = renderer.templates.word("page_draft") if book.draft else ""
    stylesheet = _stylesheet(renderer, job, COLOURS if in_colour or book.design.board == "colour" else GREYS)
    plan = LayoutPlan(renderer.page.geometry, renderer.fonts.files, stylesheet, (), watermark)
    if announce:
        announce(plan)
    return replace(plan, parts=_parts(renderer))


def _parts(renderer: PartRenderer) -> tuple[Part, ...]:
    book, chapters = renderer.book, Chapters(renderer)
    layout = book.design.layout
    front = len(list(takewhile(lambda chapter: chapter.kind == "front", book.chapters)))
    body: list[Part] = []
    for index, chapter in enumerate(book.chapters):
        body += [replace(part, folios="roman") if index < front else part for part in chapters.parts(chapter)]
    after = []
    if solutions := chapters.back_solutions():
        body += solutions
        after.append(ContentsLine("matter", SOLUTIONS, renderer.templates.word("page_solutions")))
    for section in back_matter(renderer):
        body.append(section.part)
        after.append(section.entry)
    parts = list(title_pages(renderer))
    if layout == "book" and book.design.for_pupils:
        # Without the half title, the title page is still a recto and the copyright page its verso.
        parts = [*parts[1:], contents(renderer, [], after)]
    elif layout == "book":
        symbols = key(renderer)
        listed = [symbols] if symbols else []
        parts.append(replace(contents(renderer, [each.entry for each in listed], after), start="recto"))
        parts += [each.part for each in listed]
        return (*parts, *body)
    if layout == "booklet" and (len(book.chapters) > 1 or any(find_all(book.chapters, Game))):
        parts.append(contents(renderer, [], after))
    # One run of folios, because a change to arabic ones would cost a blank page.
    return tuple(replace(part, folios="arabic") for part in (*parts, *body))


def _stylesheet(renderer: PartRenderer, job: Job, inks: dict[str, str]) -> str:
    context = {
        **renderer.fonts.for_css(),
        "page": renderer.page,
        **inks,
        "spacings": SPACINGS,
        "table_measure": TABLE_MEASURE,
        "gutter": GUTTER,
    }
    names = (f"print/{name}.css" for name in STYLESHEETS)
    return "\n".join(print_css(renderer.templates.render(name, **context), name, job) for name in names)
