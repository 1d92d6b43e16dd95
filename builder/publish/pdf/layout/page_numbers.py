"""Lay out a book's parts, settle the page numbers, and report what is wrong."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from builder.diagnostics import Fault, Report, Span
from builder.document import Book, Exercises
from builder.publish.job import Job
from builder.publish.pdf.layout.cached_layout import CachedLayout
from builder.publish.pdf.layout.pagination import NumberedPage, anchored, paginate
from builder.publish.pdf.layout.request import BookStyle, LaidOutPart, LayoutRequest, PageContent
from builder.publish.pdf.layout.running_heads import batches, stamps_request
from builder.publish.pdf.layout.workers import LayoutWorkers
from builder.publish.pdf.part import Folios, LayoutPlan, Part
from builder.publish.pdf.syntax import digest

_ROUNDS = 8


@dataclass(frozen=True, slots=True)
class BookPages:
    """`parts` match the plan's. `stamps` has the key of each head or folio in `stamp_pages`, by its HTML."""

    plan: LayoutPlan
    style: BookStyle
    pages: list[NumberedPage]
    parts: list[LaidOutPart]
    stamp_pages: list[LaidOutPart]
    stamps: dict[str, str]


class _Folios(dict[str, str]):
    def __missing__(self, anchor: str) -> str:
        return "0"


def style_of(book: Book, plan: LayoutPlan, job: Job) -> BookStyle:
    fonts = tuple((face, digest(face.read(job.inputs))) for face in plan.faces)
    return BookStyle(plan.stylesheet, fonts, book.language, book.design.board)


def number_pages(book: Book, plan: LayoutPlan, job: Job, workers: LayoutWorkers) -> BookPages:
    style = style_of(book, plan, job)
    layout = CachedLayout(style, job, workers)
    pages, parts = _settle(plan, layout, book.span)
    groups = batches(pages, plan)
    stamp_pages = layout.lay_out([stamps_request(group, plan) for group in groups])

    stamps: dict[str, str] = {}
    for group, part in zip(groups, stamp_pages, strict=True):
        if len(part.pages) == len(group):
            stamps.update(zip(group, (page.stream for page in part.pages), strict=True))
        elif not part.problems:
            hint = "give heads, folios and the watermark `position: absolute` in the stylesheet"
            job.report.error("overflow", "a running head or folio does not fit its page", hint, book.span)
    paged = BookPages(plan, style, pages, parts, stamp_pages, stamps)
    _report_problems(book, paged, job.report)
    if all(part.pages for part in parts):
        _check_anchors(pages, job.report)
        if not book.design.for_pupils:
            _check_solutions(book, dict(anchored(pages)), job.report)
    return paged


def _settle(
    plan: LayoutPlan, layout: CachedLayout, span: Span
) -> tuple[list[NumberedPage], list[LaidOutPart]]:
    """Contents, indexes and references show page numbers, which their own length can change."""
    parts = [LaidOutPart([PageContent("", {}, [], [], [])]) for _ in plan.parts]

    def lay_out(
        which: Sequence[int], folios: Folios, also: Sequence[LayoutRequest] = ()
    ) -> list[NumberedPage]:
        requests = [_request(plan.parts[at], plan, folios) for at in which]
        for at, part in zip(which, layout.lay_out([*requests, *also]), strict=False):
            parts[at] = part
        return paginate(plan.parts, parts)

    late = [at for at, part in enumerate(plan.parts) if part.shows_folios]
    pages = lay_out([at for at, part in enumerate(plan.parts) if not callable(part.html)], {})
    shown = None
    for _ in range(_ROUNDS):
        folios = _Folios((anchor, page.folio) for anchor, page in anchored(pages))
        if folios == shown:
            return pages, parts
        # Heads and folios will hardly change now, and give the other processes something to do.
        stamps = [stamps_request(group, plan) for group in batches(pages, plan)]
        pages, shown = lay_out(late, folios, stamps), folios
    hint = "shorten or lengthen a chapter's title, or the words around a reference to a page"
    raise Fault(
        "unstable-pages", "the page numbers in the contents, indexes or text keep changing", hint, span
    )


def _request(part: Part, plan: LayoutPlan, folios: Folios) -> LayoutRequest:
    return LayoutRequest(
        part.html_with(folios),
        (plan.geometry.type_width, plan.geometry.type_height),
        tuple(part.figures.items()),
        tuple(part.sources),
        part.settings,
        part.fit,
        part.may_run_on,
        part.fills,
    )


def _report_problems(book: Book, paged: BookPages, report: Report) -> None:
    told, overflowing = set(), set()
    for part, laid_out in zip(paged.plan.parts, paged.parts, strict=True):
        for code, message, hint, landmark in laid_out.problems:
            # Every part meets a fault in the stylesheet or the fonts.
            span = book.span if code in ("stylesheet", "bad-font") else part.sources.get(landmark, part.span)
            # A table that is too wide is so on each of its pages.
            if code != "overflow" or span not in overflowing:
                report.error(code, message, hint, span)
            if code == "overflow":
                overflowing.add(span)
            told.add(message)
    for laid_out in paged.stamp_pages:
        for code, message, hint, _ in laid_out.problems:
            if message not in told:
                report.error(code, message, hint, book.span)


def _check_anchors(pages: Sequence[NumberedPage], report: Report) -> None:
    known = set()
    for anchor, page in anchored(pages):
        if anchor in known:
            span = page.part.sources.get(anchor, page.part.span)
            report.error("duplicate-anchor", f"two places are called '{anchor}'", "rename one of them", span)
        known.add(anchor)
    for page in pages:
        for link in page.content.links if page.content else ():
            if link.name.startswith("#") and link.name[1:] not in known:
                span = page.part.sources.get(link.landmark, page.part.span)
                hint = "link to something that this edition prints"
                report.error(
                    "missing-anchor", f"a link leads to '{link.name}', which is on no page", hint, span
                )


def _check_solutions(book: Book, pages: dict[str, NumberedPage], report: Report) -> None:
    sets = (block for chapter in book.chapters for block in chapter.body if isinstance(block, Exercises))
    for exercise in (item for block in sets for item in block.items):
        solution = exercise.solution
        asked, answered = pages.get(exercise.anchor), pages.get(solution.anchor)
        if asked and answered and asked.spread == answered.spread:
            message = f"exercise {solution.number} and its solution share the spread of page {asked.folio}"
            hint = "start the solutions on a later spread, or set `solutions: back` in book.yaml"
            report.error("solution-in-sight", message, hint, solution.span)
