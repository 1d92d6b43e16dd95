"""What the site and the EPUB share: a book spread over linked files, checked as it is rendered."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from html import unescape
from urllib.parse import quote

from markupsafe import Markup

from builder.diagnostics import Fault, Span
from builder.document import Block, Blocks, Book, Exercises, Footnote, Game, Position
from builder.publish.fonts import EMOJI, book_fonts
from builder.publish.glyphs import missing_glyph, typed_at
from builder.publish.job import Job
from builder.publish.templating.book import Medium, Templates

_TAG = re.compile(r"<[^>]*>")
_NESTED = ("body", "text", "items", "notes")


@dataclass(frozen=True, slots=True)
class LinkTarget:
    """Where an anchor is. `kind` and `number` name a position, exercise, solution or game in an index."""

    file: str
    kind: str = ""
    number: int | None = None


def numbered(blocks: Iterable[object]) -> Iterable[Position | Exercises | Game]:
    """Positions, sets of exercises and games, without the cost of walking through their contents."""
    for block in blocks:
        if isinstance(block, Position | Exercises | Game):
            yield block
        elif isinstance(block, tuple):
            yield from numbered(block)
        else:
            yield from numbered(getattr(block, name) for name in _NESTED if hasattr(block, name))


def listed_title(block: Position | Game) -> str:
    """For a list of contents, where a position's title could give away the answer to its question."""
    if isinstance(block, Position) and block.question:
        return block.game.players or block.game.occasion if block.game else ""
    if isinstance(block, Game) and block.details:
        return block.title or block.details.players
    return block.title


def places_in(blocks: Blocks, file: str) -> dict[str, LinkTarget]:
    places = {}
    for block in numbered(blocks):
        if isinstance(block, Exercises):
            for each in block.items:
                places[each.anchor] = LinkTarget(file, "exercise", each.solution.number)
                places[each.solution.anchor] = LinkTarget(file, "exercise", each.solution.number)
        elif isinstance(block, Game) and block.variation:
            places[block.anchor] = LinkTarget(file)
        else:
            places[block.anchor] = LinkTarget(file, type(block).__name__.lower(), block.number)
    return places


def back_matter(book: Book) -> dict[str, str]:
    """The pages after the chapters that this book has: each one's name, and its title's word."""
    pages = {
        "key": book.symbols or book.formulas,
        "glossary": book.glossary,
        "bibliography": book.bibliography,
        "players": book.players,
        "games": book.games,
        "openings": book.openings,
        "themes": book.themes,
        "colophon": book.colophon or book.copyright,
    }
    return {name: f"page_{name}" for name, wanted in pages.items() if wanted}


class LinkedRenderer:
    """Renders blocks in one medium, and reports a missing anchor, picture or glyph at its source."""

    def __init__(
        self,
        book: Book,
        job: Job,
        places: Mapping[str, LinkTarget],
        medium: Callable[[LinkedRenderer], Medium],
    ) -> None:
        self._job, self._places, self._span = job, places, book.span
        self._printable: set[str] = set()
        self._footnotes: dict[str, Footnote] = {}
        self.fonts = book_fonts(book, job.inputs)
        own = medium(self)
        tools = {"label": self.label, "first_mark": self._first_mark, "with_footnotes": self._with_footnotes}
        self.templates = Templates(job.inputs, book, replace(own, globals={**tools, **own.globals}))

    def href(self, anchor: str) -> str:
        if place := self._places.get(anchor):
            return f"{quote(place.file)}#{quote(anchor)}"
        hint = "link to a chapter, position, exercise or game that is in this edition"
        self._job.report.error(
            "missing-anchor", f"there is nothing called '{anchor}' to link to", hint, self._span
        )
        return ""

    def label(self, anchor: str) -> str:
        """Such as `Exercise 3`."""
        place = self._places.get(anchor, LinkTarget(""))
        return self.templates.word(f"site_{place.kind}", number=place.number) if place.kind else ""

    def footnotes(self) -> Markup:
        """The notes whose marks were rendered since the last call."""
        notes, self._footnotes = list(self._footnotes.values()), {}
        return self.macro("footnotes", notes[0].span, notes) if notes else Markup()

    def _first_mark(self, note: Footnote) -> bool:
        first = note.anchor not in self._footnotes
        self._footnotes[note.anchor] = note
        return first

    def _with_footnotes(self, caller: Callable[[], Markup]) -> Markup:
        """A call block followed by its own notes, which are then hidden whenever it is."""
        outer, self._footnotes = self._footnotes, {}
        markup, self._footnotes = caller() + self.footnotes(), outer
        return markup

    def block(self, block: Block, span: Span) -> Markup:
        """`span` is blamed for what is wrong in a block that has no place of its own."""
        own = getattr(block, "span", None)
        return self.macro(type(block).__name__.lower(), own or span, block)

    def macro(self, name: str, span: Span, *arguments: object) -> Markup:
        outer, self._span = self._span, span
        markup = Markup()
        try:
            markup = self.templates.macro(name, *arguments)
        except Fault as fault:
            # A figure that cannot be drawn is the author's fault, not the template's.
            own = fault.span and (
                fault.code != "missing-glyph" or not fault.span.file.startswith("templates/")
            )
            self._job.report.error(fault.code, fault.message, fault.hint, fault.span if own else span)
        self._check_glyphs(markup, span)
        self._span = outer
        return markup

    def _check_glyphs(self, markup: str, span: Span) -> None:
        # Browsers and e-readers bring their own emoji.
        unseen = {letter for letter in set(markup) - self._printable if not EMOJI.match(letter)}
        self._printable |= unseen
        if unseen and (missing := self.fonts.missing(unseen)):
            shown = unescape(_TAG.sub("", markup))
            self._printable -= {letter for letter in missing if letter not in shown}
            for letter in (letter for letter in missing if letter in shown):
                self._job.report.record(
                    missing_glyph(letter), typed_at(self._job.inputs, span.file, letter) or span
                )
