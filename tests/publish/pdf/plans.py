"""Plans written by hand, to try the layout without the book's templates."""

import io
from dataclasses import replace

import pikepdf
import pypdfium2

from builder.diagnostics import Report, Span
from builder.document import Board, Book
from builder.files import bundled_root
from builder.inputs import Inputs
from builder.publish.fonts import FontFile
from builder.publish.job import Job
from builder.publish.pdf import typeset
from builder.publish.pdf.part import Geometry, LayoutPlan, Part
from builder.store import Store

FONTS = bundled_root() / "templates/fonts"
FACES = (
    FontFile("Text", FONTS / "garamond-regular.ttf"),
    FontFile("Text", FONTS / "garamond-bold.ttf", 700),
    FontFile("Text", FONTS / "garamond-italic.ttf", italic=True),
)
GEOMETRY = Geometry(width=300, height=400, top=40, bottom=50, inner=45, outer=25)
CSS = """
html { font: 11pt/14pt Text }
body, p { margin: 0 }
.small body { font-size: 6pt; line-height: 7pt }
.running-head, .folio, .watermark { position: absolute; width: 100% }
.running-head { top: 15pt }
.folio { bottom: 20pt }
.recto { text-align: right }
.watermark { top: 200pt; transform: rotate(-30deg); color: #ddd }
.break { break-before: page }
"""
BOOK = Book("Forks & <Pins>", "forks", "v1", (), {}, Span("content/book.yaml"), author="Zoë (ed.)")
START = Board("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "The starting position")
NEXT_PAGE = '<p class="break">More.</p>'


def part(html, file="content/chapters/one.yaml", **options):
    return Part(html, Span(file, 1), **options)


def plan_of(*parts, **options):
    return replace(LayoutPlan(GEOMETRY, FACES, CSS, parts), **options)


def finished(root, plan, book=BOOK, cache=None, processes=1, progress=lambda *step: None, **options):
    report = Report()
    result = typeset(book, plan, Job(Inputs(root), report, Store(cache), processes, progress), **options)
    assert not list(report), "\n".join(map(str, report))
    return result


def errors(root, plan, book=BOOK, cache=None):
    report = Report()
    assert typeset(book, plan, Job(Inputs(root), report, Store(cache))).pdf == b""
    return report.errors


def opened(pdf):
    return pikepdf.open(io.BytesIO(pdf))


def texts(pdf):
    """Each page's text, as a viewer copies it."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]
