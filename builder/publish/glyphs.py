"""Finding, before any layout, the characters that a book's fonts cannot print."""

from __future__ import annotations

from builder.diagnostics import Fault, Report, Span
from builder.document import Book, Chapter, Game, GameDetails, Position, Text, Tip, find_all
from builder.inputs import Inputs
from builder.publish.fonts import EMOJI, book_fonts

_TITLES = ("title", "subtitle", "players", "occasion", "round", "opening", "annotator", "themes")


def check_glyphs(book: Book, inputs: Inputs, report: Report) -> None:
    """Emoji are not among them: a PDF leaves them out with a warning, and a screen has its own."""
    texts = [book.title, book.subtitle, book.author]
    for node in find_all(book, (Text, Chapter, Position, Game, Tip, GameDetails)):
        fields = ("text",) if isinstance(node, Text) else _TITLES
        texts += ("".join(getattr(node, name, "")) for name in fields)
    letters = {letter for letter in set("".join(texts)) if not EMOJI.match(letter)}
    with report.catching():
        for letter in book_fonts(book, inputs).missing(letters):
            files = [name for name in inputs.reads if name.endswith((".yaml", ".yml", ".md"))]
            places = [place for name in files if (place := typed_at(inputs, name, letter))]
            for place in places or [book.span]:
                report.record(missing_glyph(letter), place)


def missing_glyph(letter: str) -> Fault:
    hint = "use another character, or list a font that has it under 'extra_fonts' in book.yaml"
    return Fault("missing-glyph", f"no font of this book has '{letter}' (U+{ord(letter):04X})", hint)


def typed_at(inputs: Inputs, file: str, letter: str) -> Span | None:
    """The first place in a file where `letter` stands."""
    try:
        lines = enumerate(inputs.text(file, Report()).split("\n"), 1)
    except Fault:
        return None
    return next((Span(file, n, line.index(letter) + 1, 1, line) for n, line in lines if letter in line), None)
