"""A book as PDF: plan the parts, lay each out by itself, and bind them.

`plan` turns a book into parts. `shop` gets a galley for each, from the cache or the `compositor`, the only
package that uses WeasyPrint. `makeup` numbers and checks the pages, and `binding` joins them.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace

from builder.diagnostics import Report
from builder.document import Book
from builder.publish.job import Job
from builder.publish.pdf.binding import bind
from builder.publish.pdf.cache import Cache
from builder.publish.pdf.makeup import make_up, style_of
from builder.publish.pdf.navigation import left_margin
from builder.publish.pdf.part import Geometry, Plan
from builder.publish.pdf.workers import LayoutWorkers


@dataclass(frozen=True, slots=True)
class Place:
    """Where an anchor's first box is: the page's index, and points from the page's top left."""

    page: int
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Bound:
    """`folios` has each page's number, printed or not, and `blanks` the indexes of the empty pages.

    `fingerprints` has a hash of what each page shows, apart from its folio and side; a blank's is empty.
    `pdf` is empty if laying out the pages added an error to the report.
    """

    pdf: bytes
    geometry: Geometry
    folios: tuple[str, ...]
    blanks: frozenset[int]
    places: Mapping[str, Place]
    fingerprints: tuple[str, ...]


def render_pdf(book: Book, job: Job) -> bytes:
    """The tagged PDF for reading on a screen, or nothing if laying it out added an error to the report."""
    return bind_plan(book, None, job).pdf


def bind_plan(book: Book, plan: Plan | None, job: Job, *, screen: bool = True) -> Bound:
    """The pages of any plan, or else the book's. `book` gives the metadata, language, theme and exercises.

    Only a PDF for the `screen` has tags, links, bookmarks and metadata.
    """
    # Helpers import this package too, and have no use for the templates.
    from builder.publish.pdf.plan import plan_book

    # The caller's report may already hold errors, such as a draft's false claims.
    found, cache = Report(), Cache(job.cache)
    with nullcontext(job.crew) if job.crew else closing(LayoutWorkers(job.processes)) as crew:
        if plan is None:
            plan = plan_book(book, job, lambda bare: crew.rehearse(style_of(book, bare, job)))
        makeup = make_up(book, plan, replace(job, report=found), cache, crew)
    job.report.extend(found)
    pdf = b"" if found.failed else bind(book, makeup, cache, screen=screen)
    cache.prune()

    pages, geometry = makeup.pages, plan.geometry
    places = {
        at.name: Place(
            page.index, left_margin(page, geometry) + at.x, geometry.top + at.y, at.width, at.height
        )
        for page in pages
        if page.leaf
        for at in page.leaf.anchors
    }
    blanks = frozenset(page.index for page in pages if not page.leaf)
    folios, fingerprints = tuple(page.folio for page in pages), tuple(page.fingerprint for page in pages)
    return Bound(pdf, geometry, folios, blanks, places, fingerprints)
