"""Make a book up into pages: set its parts, settle the page numbers, and report what is wrong."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from builder.diagnostics import Fault, Report, Span
from builder.document import Book, Exercises
from builder.publish.job import Job
from builder.publish.pdf.cache import Cache
from builder.publish.pdf.furniture import batches, furniture_copy
from builder.publish.pdf.galley import Copy, Galley, Leaf, Style
from builder.publish.pdf.pagination import Page, anchored, paginate
from builder.publish.pdf.part import Face, Folios, Part, Plan
from builder.publish.pdf.shop import Shop
from builder.publish.pdf.syntax import digest
from builder.publish.pdf.workers import LayoutWorkers

_ROUNDS = 8


@dataclass(frozen=True, slots=True)
class Makeup:
    """`galleys` match the plan's parts. `stamps` has the key of each piece of furniture, by its HTML."""

    plan: Plan
    style: Style
    pages: list[Page]
    galleys: list[Galley]
    furniture: list[Galley]
    stamps: dict[str, str]


class _Folios(dict[str, str]):
    def __missing__(self, anchor: str) -> str:
        return "0"


def style_of(book: Book, plan: Plan, job: Job) -> Style:
    fonts = tuple((face, _fingerprint(face, book.span)) for face in plan.faces)
    return Style(job.root, plan.stylesheet, fonts, book.language, book.design.board)


def make_up(book: Book, plan: Plan, job: Job, cache: Cache, crew: LayoutWorkers) -> Makeup:
    style = style_of(book, plan, job)
    shop = Shop(style, job, cache, crew)
    pages, galleys = _settle(plan, shop, book.span)
    groups = batches(pages, plan)
    furniture = shop.galleys([furniture_copy(group, plan) for group in groups])

    stamps: dict[str, str] = {}
    for group, galley in zip(groups, furniture, strict=True):
        if len(galley.leaves) == len(group):
            stamps.update(zip(group, (leaf.content for leaf in galley.leaves), strict=True))
        elif not galley.problems:
            hint = "give heads, folios and the watermark `position: absolute` in the stylesheet"
            job.report.error("overflow", "a running head or folio does not fit its page", hint, book.span)
    _report_problems(book, plan.parts, galleys, furniture, job.report)
    if all(galley.leaves for galley in galleys):
        _check_anchors(pages, job.report)
        _check_solutions(book, dict(anchored(pages)), job.report)
    return Makeup(plan, style, pages, galleys, furniture, stamps)


def _fingerprint(face: Face, span: Span) -> str:
    if not face.path.is_file():
        raise Fault("missing-font", f"there is no font file '{face.path.name}'", "check its name", span)
    return digest(face.path.read_bytes())


def _settle(plan: Plan, shop: Shop, span: Span) -> tuple[list[Page], list[Galley]]:
    """Contents and indexes show page numbers, which their own length can change."""
    galleys = [Galley([Leaf("", {}, [], [], [])]) for _ in plan.parts]

    def lay_out(which: Sequence[int], folios: Folios, also: Sequence[Copy] = ()) -> list[Page]:
        copies = [_copy(plan.parts[at], plan, folios) for at in which]
        for at, galley in zip(which, shop.galleys([*copies, *also]), strict=False):
            galleys[at] = galley
        return paginate(plan.parts, galleys)

    late = [at for at, part in enumerate(plan.parts) if callable(part.html)]
    pages = lay_out([at for at in range(len(plan.parts)) if at not in late], {})
    shown = None
    for _ in range(_ROUNDS):
        folios = _Folios((anchor, page.folio) for anchor, page in anchored(pages))
        if folios == shown:
            return pages, galleys
        # The furniture will hardly change now, and gives the other processes something to do.
        furniture = [furniture_copy(group, plan) for group in batches(pages, plan)]
        pages, shown = lay_out(late, folios, furniture), folios
    hint = "shorten or lengthen a chapter's title, so that the contents do not end at a page break"
    raise Fault("unstable-pages", "the page numbers in the contents and indexes keep changing", hint, span)


def _copy(part: Part, plan: Plan, folios: Folios) -> Copy:
    return Copy(
        part.html(folios) if callable(part.html) else part.html,
        (plan.geometry.type_width, plan.geometry.type_height),
        tuple(part.figures.items()),
        tuple(part.sources),
        part.settings,
        part.fit,
        part.may_run_on,
    )


def _report_problems(
    book: Book, parts: Sequence[Part], galleys: Sequence[Galley], furniture: Sequence[Galley], report: Report
) -> None:
    told = set()
    for part, galley in zip(parts, galleys, strict=True):
        for code, message, hint, landmark in galley.problems:
            # Every part meets a fault in the stylesheet or the fonts.
            span = book.span if code in ("stylesheet", "bad-font") else part.sources.get(landmark, part.span)
            report.error(code, message, hint, span)
            told.add(message)
    for galley in furniture:
        for code, message, hint, _ in galley.problems:
            if message not in told:
                report.error(code, message, hint, book.span)


def _check_anchors(pages: Sequence[Page], report: Report) -> None:
    known = set()
    for anchor, page in anchored(pages):
        if anchor in known:
            span = page.part.sources.get(anchor, page.part.span)
            report.error("duplicate-anchor", f"two places are called '{anchor}'", "rename one of them", span)
        known.add(anchor)
    for page in pages:
        for link in page.leaf.links if page.leaf else ():
            if link.name.startswith("#") and link.name[1:] not in known:
                span = page.part.sources.get(link.landmark, page.part.span)
                hint = "link to something that this edition prints"
                report.error(
                    "missing-anchor", f"a link leads to '{link.name}', which is on no page", hint, span
                )


def _check_solutions(book: Book, pages: dict[str, Page], report: Report) -> None:
    sets = (block for chapter in book.chapters for block in chapter.body if isinstance(block, Exercises))
    for exercise in (item for block in sets for item in block.items):
        solution = exercise.solution
        asked, answered = pages.get(exercise.anchor), pages.get(solution.anchor)
        if asked and answered and asked.spread == answered.spread:
            message = f"exercise {solution.number} and its solution share the spread of page {asked.folio}"
            hint = "start the solutions on a later spread, or set `solutions: back` in book.yaml"
            report.error("solution-in-sight", message, hint, solution.span)
