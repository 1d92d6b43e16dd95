"""Lay out a cover or a proof's margins with the same fonts and checks as the book."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import pikepdf
from markupsafe import Markup

from builder.document import Board, Book, Chart, Equation, Image
from builder.publish.fonts import book_fonts
from builder.publish.job import Job
from builder.publish.pdf import FinishedPdf, typeset
from builder.publish.pdf.part import Figure, Geometry, LayoutPlan, Part, project_url
from builder.publish.stylesheets import print_css
from builder.publish.templating.book import Medium, Templates

_IMAGE = Markup('<img src="{}" alt="{}"/>')


class SheetRenderer:
    """Sheets of one size, in points, with no margins, heads or folios."""

    def __init__(self, book: Book, job: Job, width: float, height: float) -> None:
        self._book, self._job, self._figures = book, job, dict[str, Figure]()
        self._geometry = Geometry(width, height, 0, 0, 0, 0)
        self.fonts = book_fonts(book, job.inputs)
        self.templates = Templates(job.inputs, book, Medium("print", self._figure, lambda anchor: ""))

    def _figure(self, node: Board | Chart | Equation | Image) -> Markup:
        if isinstance(node, Image):
            return _IMAGE.format(project_url(node.path), node.alt)
        key = str(len(self._figures))
        self._figures[key] = node
        return _IMAGE.format(f"figure:{key}", node.alt)

    def typeset(self, bodies: Iterable[str], stylesheet: str, **context: object) -> FinishedPdf:
        """`stylesheet` is a template, which is given the font stacks besides `context`."""
        css = self.templates.render(stylesheet, **self.fonts.for_css(), **context)
        css, faces = print_css(css, stylesheet, self._job), self.fonts.files
        parts = tuple(Part(body, self._book.span, self._figures, bare=True) for body in bodies)
        return typeset(self._book, LayoutPlan(self._geometry, faces, css, parts), self._job, screen=False)


def paint(
    pdf: pikepdf.Pdf, page: pikepdf.Page, form: pikepdf.Object, x: float, y: float, scale: float = 1
) -> None:
    """Put a form over what the page has, with its origin at (`x`, `y`) from the lower left."""
    resources: Any = page.obj.Resources
    # Named by count, where pikepdf would name it at random.
    name = page.add_resource(
        form, pikepdf.Name.XObject, pikepdf.Name(f"/Over{len(resources.get('/XObject', {}))}")
    )
    page.contents_add(
        pdf.make_stream(f"\nq {scale:f} 0 0 {scale:f} {x:.3f} {y:.3f} cm {name} Do Q\n".encode())
    )


def as_form(page: pikepdf.Page, pdf: pikepdf.Pdf) -> pikepdf.Object:
    """Another document's page as a form in `pdf`. That document must stay open until `pdf` is saved."""
    form = page.as_form_xobject()
    # The form reads the page lazily, which a copy cannot do.
    form.write(form.read_bytes())
    return pdf.copy_foreign(form)
