"""A book as PDF. `plan` divides it into parts, `layout` makes pages of each, and `write` joins them."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace

from builder.diagnostics import Report
from builder.document import Book
from builder.publish.job import Job
from builder.publish.pdf.layout.page_numbers import number_pages, style_of
from builder.publish.pdf.layout.workers import LayoutWorkers
from builder.publish.pdf.part import Geometry, LayoutPlan
from builder.publish.pdf.write.assemble import assemble
from builder.publish.pdf.write.navigation import left_margin

_LONG_BOOK = 500
"""Pages. Joining so many needs the workers' memory, and starting them again is quick by comparison."""


@dataclass(frozen=True, slots=True)
class AnchorBox:
    """Where an anchor's first box is: the page's index, and points from the page's top left."""

    page: int
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class FinishedPdf:
    """`folios` has each page's number, printed or not, and `blanks` the indexes of the empty pages.

    `fingerprints` has a hash of what each page shows, apart from its folio and side; a blank's is empty.
    `pdf` is empty if laying out the pages added an error to the report.
    """

    pdf: bytes
    geometry: Geometry
    folios: tuple[str, ...]
    blanks: frozenset[int]
    places: Mapping[str, AnchorBox]
    fingerprints: tuple[str, ...]


def render_pdf(book: Book, job: Job) -> bytes:
    """The tagged PDF for reading on a screen, or nothing if laying it out added an error to the report."""
    return typeset(book, None, job).pdf


def typeset(book: Book, plan: LayoutPlan | None, job: Job, *, screen: bool = True) -> FinishedPdf:
    """The pages of any plan, or else the book's. `book` gives the metadata, language, theme and exercises.

    Only a PDF for the `screen` has tags, links, bookmarks and metadata.
    """
    # Workers import this package too, and have no use for the templates.
    from builder.publish.pdf.plan import plan_book

    # The caller's report may already hold errors, such as a draft's false claims.
    found = Report()
    with nullcontext(job.workers) if job.workers else closing(LayoutWorkers(job.processes)) as workers:
        if plan is None:
            plan = plan_book(book, job, lambda bare: workers.warm_up(job.inputs, style_of(book, bare, job)))
        paged = number_pages(book, plan, replace(job, report=found), workers)
        if len(paged.pages) > _LONG_BOOK:
            workers.close()
    job.report.extend(found)
    pdf = b"" if found.failed else assemble(book, paged, job, screen=screen)

    pages, geometry = paged.pages, plan.geometry
    places = {
        at.name: AnchorBox(
            page.index, left_margin(page, geometry) + at.x, geometry.top + at.y, at.width, at.height
        )
        for page in pages
        if page.content
        for at in page.content.anchors
    }
    blanks = frozenset(page.index for page in pages if not page.content)
    folios, fingerprints = tuple(page.folio for page in pages), tuple(page.fingerprint for page in pages)
    return FinishedPdf(pdf, geometry, folios, blanks, places, fingerprints)
