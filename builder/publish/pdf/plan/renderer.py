"""Turning a print template into a part, with the figures that it shows."""

from __future__ import annotations

import re
from collections.abc import Iterator

from markupsafe import Markup

from builder.diagnostics import Span
from builder.document import (
    Blocks,
    Board,
    Book,
    Chart,
    Diagram,
    Equation,
    Game,
    Image,
    Position,
)
from builder.publish.fonts import EMOJI, book_fonts
from builder.publish.job import Job
from builder.publish.pdf.part import ArrowSample, Figure, Part, QrCode, project_url
from builder.publish.pdf.plan.columns import game_columns, is_short, runs
from builder.publish.pdf.plan.fitting import column_shares
from builder.publish.pdf.plan.geometry import page_for
from builder.publish.templating.book import Medium, Templates

_IMAGE = Markup('<img class="{}" src="{}" alt="{}"{}/>')
_EMOJI_JOINERS = re.compile("[\ufe0e\ufe0f\u20e3\U000e0020-\U000e007f]|\u200d(?![^\\W\\d])")


class PartRenderer:
    def __init__(self, book: Book, job: Job) -> None:
        self.book, self.page, self.fonts = book, page_for(book.design), book_fonts(book, job.inputs)
        self._report = job.report
        self._figures: dict[str, Figure] = {}
        self._marked: dict[str, Span] = {}
        self._seen: set[Span] = set()
        helpers = {
            "abreast": self.page.abreast,
            "arrow": lambda role: self._drawing(ArrowSample(role), "", "arrow"),
            "first_time": self._first_time,
            "source": self._source,
            "qr_code": self._qr_code,
            "column_shares": column_shares,
            "game_columns": lambda games: game_columns(self.page, games),
            "is_short": lambda block: is_short(self.page, block),
            "runs": lambda body: runs(self.page, body),
        }
        medium = Medium("print", self._figure, lambda anchor: f"#{anchor}", ("print/nodes.html",), helpers)
        self.templates = Templates(job.inputs, book, medium)

    def part(self, template: str, span: Span, /, **context: object) -> Part:
        """templates/print/`template`.html. Faults in the `body` of the context are blamed on its nodes."""
        self._figures, self._marked = {}, {}
        html = self.templates.render(f"print/{template}.html", **context)
        body = context.get("body")
        sources = dict(_sources(body)) if isinstance(body, tuple) else {}
        return Part(self.printable(html, span), span, self._figures, sources | self._marked)

    def heads(self, title: str) -> tuple[str, str]:
        """The book on the verso and `title` on the recto, cut to leave room for the folio."""
        most = int(self.page.width / self.page.size * 1.6)
        texts = (self.printable(text, None) for text in (self.book.title, title))
        verso, recto = (text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "…" for text in texts)
        return verso, recto

    def printable(self, text: str, span: Span | None) -> str:
        """Without the emoji that no font has: online studies are full of them."""
        found = set(EMOJI.findall(text))
        if lost := found and self.fonts.missing(found):
            text = text.translate(dict.fromkeys(map(ord, lost)))
            if span:
                hint = "to print them, list a font that has them under extra_fonts"
                self._report.warning("emoji-left-out", f"the PDF leaves out {' '.join(lost)}", hint, span)
        return _EMOJI_JOINERS.sub("", text)

    def _first_time(self, span: Span) -> bool:
        """Text may be printed twice, but an anchor only once."""
        first = span not in self._seen
        self._seen.add(span)
        return first

    def _source(self, span: Span | None) -> Markup:
        """An attribute that has faults in its element reported at `span`."""
        if span is None:
            return Markup()
        key = f"source {len(self._marked)}"
        self._marked[key] = span
        return Markup(' data-source="{}"').format(key)

    def _figure(self, node: Board | Chart | Equation | Image) -> Markup:
        if isinstance(node, Image):
            return _IMAGE.format("picture", project_url(node.path), node.alt, self._source(node.span))
        return self._drawing(node, node.alt, "squares" if isinstance(node, Board) else "drawing")

    def _drawing(self, figure: Figure, alt: str, kind: str) -> Markup:
        key = str(len(self._figures))
        self._figures[key] = figure
        return _IMAGE.format(kind, f"figure:{key}", alt, "")

    def _qr_code(self, position: Position) -> Markup:
        if not (self.book.qr_codes and self.book.site):
            return Markup()
        from builder.publish.site.addresses import position_address

        address = position_address(self.book, position.id)
        return self._drawing(QrCode(address), address, "qr-code")


def _sources(body: Blocks) -> Iterator[tuple[str, Span]]:
    for block in body:
        if isinstance(block, Position | Game):
            yield block.anchor, block.span
        elif isinstance(block, Diagram):
            yield block.board.id, block.span
