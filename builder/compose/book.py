"""Sources and an edition's name in, one checked and numbered `Book` out."""

from __future__ import annotations

import re

from builder.compose.blocks import compose_chapter
from builder.compose.blocks.repertoires import variation_index
from builder.compose.edition import EditionContext
from builder.compose.footnotes import number_footnotes, warn_of_footnotes
from builder.compose.indexes import game_index, glossary, opening_index, player_index, symbol_key, theme_index
from builder.compose.printed_answers import warn_of_printed_answers
from builder.compose.prose.context import opening_context
from builder.compose.prose.text import compose_phrase, compose_prose
from builder.compose.scoring.diagrams import plain_board
from builder.diagnostics import Fault
from builder.document import (
    MOST_GAMES_IN_CONTENTS,
    Book,
    Cover,
    Design,
    Exercise,
    Footnote,
    Game,
    Paragraph,
    Ply,
    Position,
    find_all,
)
from builder.source.located import Scalar
from builder.source.records import CoverRecord


def compose_book(edition: EditionContext) -> Book:
    """Faults go to the report. The book comes back regardless, without whatever was broken."""
    sources, words, context = edition.sources, edition.words, opening_context(edition)
    book, record, settings = sources.book, sources.editions.named(edition.id), edition.settings
    chapters = tuple(compose_chapter(edition, chapter) for chapter in edition.outline.chapters)
    chapters += variation_index(edition, chapters)
    if record.supersedes:
        sources.check_reference(sources.editions, record.supersedes)
    nodes = list(find_all(chapters, (Position, Game, Ply, Footnote)))
    if any(isinstance(node, Footnote) for node in nodes):
        chapters = number_footnotes(chapters, solutions_apart=_design(edition).solutions != "overleaf")
    outside = book.copyright, book.colophon, *book.bibliography, *settings.glossary.values()
    warn_of_footnotes(edition.report, outside)
    entries = [node for node in nodes if isinstance(node, Position | Game)]
    indexes = _indexes(edition)
    # On a worksheet, an index of themes would stand beside the exercises whose ideas it names.
    gives_away = settings.layout == "worksheet" and any(find_all(chapters, Exercise))
    if settings.solutions in ("separate", "none"):
        warn_of_printed_answers(chapters, edition.report)
    return Book(
        title=words.title(book.title),
        slug=sources.slug,
        edition=edition.id,
        chapters=chapters,
        words=words.phrases,
        span=book.span,
        subtitle=words.title(record.subtitle or book.subtitle),
        edition_title=words.title(record.title),
        author=words.title(book.author),
        publisher=words.title(book.publisher),
        isbn=_isbn(edition, record.isbn or book.isbn),
        year=words.title(book.year),
        revised=record.revised or book.revised or "",
        language=sources.language,
        site=_site(edition, book.site),
        qr_codes=book.qr_codes,
        design=_design(edition),
        cover=_cover(edition, book.cover, record.cover),
        formulas=(
            *edition.formula_set.taught,
            *(f for f in edition.formula_set.beside if f not in edition.formula_set.taught),
        ),
        copyright=compose_prose(context, book.copyright),
        colophon=compose_prose(context, book.colophon),
        bibliography=tuple(Paragraph(compose_phrase(context, entry)) for entry in book.bibliography),
        symbols=symbol_key((node for node in nodes if isinstance(node, Ply)), book.notation, words),
        players=player_index(entries, opponents="opponents" in indexes)
        if indexes & {"players", "opponents"}
        else (),
        openings=opening_index(entries) if "openings" in indexes else (),
        games=game_index(entries) if "games" in indexes else (),
        glossary=glossary(context, settings.glossary),
        themes=theme_index(entries) if "themes" in settings.indexes and not gives_away else (),
        draft=edition.draft,
        trial_weights=tuple(map(str, edition.trial_weights)),
    )


def _indexes(edition: EditionContext) -> set[str]:
    """Unless the author has chosen, games that are too many for the contents get an index."""
    records = edition.sources.book, edition.sources.editions.named(edition.id)
    chosen = any("indexes" in record.model_fields_set for record in records)
    many = sum(kind == "game" for kind, _ in edition.outline.numbers) > MOST_GAMES_IN_CONTENTS
    return {*edition.settings.indexes, *["games"] * (many and not chosen)}


def _design(edition: EditionContext) -> Design:
    book = edition.sources.book
    return Design(
        trim=edition.settings.trim,
        board=book.board,
        notation=book.notation,
        solutions=edition.settings.solutions,
        layout=edition.settings.layout,
        compact_solutions=edition.settings.compact_solutions,
        text_font=str((book.fonts and book.fonts.text) or ""),
        heading_font=str((book.fonts and book.fonts.headings) or ""),
        extra_fonts=tuple(filter(None, (_project_file(edition, name) for name in book.extra_fonts))),
    )


def _project_file(edition: EditionContext, name: Scalar | None) -> str:
    inputs = edition.sources.inputs
    if name:
        with edition.report.catching(name.span):
            if inputs.find(name) is None:
                raise Fault(
                    "missing-file", f"there is no file '{name}'", "give its path from the project's folder"
                )
            return inputs.normal(name)
    return ""


def _cover(edition: EditionContext, *records: CoverRecord | None) -> Cover:
    """An edition's own keys replace the book's, one by one."""
    keys = {key: getattr(record, key) for record in records if record for key in record.model_fields_set}
    record, board = CoverRecord.model_construct(**keys), None
    if record.position:
        with edition.report.catching():
            source = edition.sources.positions.named(record.position)
            title = edition.words.title(source.record.title)
            board = plain_board(
                source.board,
                "cover--board",
                title,
                edition.words,
                edition.bottom(source.record.orientation, source.board),
            )
    return Cover(
        board,
        compose_prose(opening_context(edition), record.back),
        _project_file(edition, record.artwork),
        str(record.colour or ""),
        record.paper,
        None if record.spine is None else float(record.spine),
    )


def _isbn(edition: EditionContext, isbn: Scalar | None) -> str:
    if not isbn:
        return ""
    from stdnum import isbn as standard

    if not standard.is_valid(isbn):
        hint = "copy it again: its last digit must agree with the others"
        edition.report.error("bad-isbn", f"'{isbn}' is not a valid ISBN", hint, isbn.span)
    return str(isbn)


def _site(edition: EditionContext, address: Scalar | None) -> str:
    if address and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address):
        hint = "write one like https://example.org/book"
        edition.report.error("bad-link", f"'{address}' is not a web address", hint, address.span)
    return str(address or "").rstrip("/")
