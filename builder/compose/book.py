"""Sources and an edition's name in, one checked and numbered `Book` out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache as remembered
from pathlib import Path
from typing import TYPE_CHECKING

from builder.compose.blocks.chapter import compose_chapter, opening_reading
from builder.compose.edition import Edition, edition_method, lineage
from builder.compose.indexes import player_index, symbol_key, theme_index
from builder.compose.outline import outline
from builder.compose.prose.text import compose_phrase, compose_prose
from builder.compose.scoring.diagrams import plain_board
from builder.compose.wording import Wording
from builder.diagnostics import Fault
from builder.document import Book, Cover, Design, Game, Paragraph, Ply, Position, find_all
from builder.source.located import Scalar
from builder.source.records import CoverRecord
from builder.source.sources import Sources

if TYPE_CHECKING:
    from builder.evaluation.results import Results
    from builder.evaluation.statistics import Statistic


def open_edition(
    sources: Sources,
    name: str,
    weights: Sequence[str] = (),
    *,
    cache: Path | None = None,
    draft: bool = False,
) -> Edition:
    method = edition_method(sources, name, weights)

    @remembered
    def results() -> Results:
        from builder.evaluation.results import Results

        return Results(sources.inputs.root / "content" / "data", method.formulas, cache)

    def figure(key: str) -> Statistic:
        return results().statistic(key)

    say = Wording(sources.words)
    return Edition(
        str(name),
        sources,
        method,
        say,
        sources.report,
        figure,
        draft,
        tuple(weights),
        lineage=lineage(sources, name),
    )


def compose_book(edition: Edition) -> Book:
    """Faults go to the report. The book comes back regardless, without whatever was broken."""
    sources, say, reading = edition.sources, edition.say, opening_reading(edition)
    book, record = sources.book, sources.editions.named(edition.id)
    chapters = tuple(compose_chapter(edition, chapter) for chapter in outline(edition))
    with edition.report.catching():
        if record.supersedes:
            sources.editions.check_named(record.supersedes)
    nodes = list(find_all(chapters, (Position, Game, Ply)))
    entries = [node for node in nodes if isinstance(node, Position | Game)]
    return Book(
        title=say.title(book.title),
        slug=sources.slug,
        edition=edition.id,
        chapters=chapters,
        words=say.words,
        span=book.span,
        subtitle=say.title(record.subtitle or book.subtitle),
        edition_title=say.title(record.title),
        author=say.title(book.author),
        publisher=say.title(book.publisher),
        isbn=_isbn(edition, record.isbn or book.isbn),
        year=say.title(book.year),
        language=sources.language,
        site=_site(edition, book.site),
        qr_codes=book.qr_codes,
        design=_design(edition),
        cover=_cover(edition, book.cover, record.cover),
        formulas=(
            *edition.method.taught,
            *(f for f in edition.method.beside if f not in edition.method.taught),
        ),
        copyright=compose_prose(reading, book.copyright),
        colophon=compose_prose(reading, book.colophon),
        bibliography=tuple(Paragraph(compose_phrase(reading, entry)) for entry in book.bibliography),
        symbols=symbol_key((node for node in nodes if isinstance(node, Ply)), book.notation, say),
        players=player_index(entries),
        themes=theme_index(entries),
        draft=edition.draft,
        trial_weights=edition.trial_weights,
    )


def _design(edition: Edition) -> Design:
    book = edition.sources.book
    return Design(
        trim=book.trim,
        board=book.board,
        notation=book.notation,
        solutions=book.solutions,
        layout=book.layout,
        text_font=str((book.fonts and book.fonts.text) or ""),
        heading_font=str((book.fonts and book.fonts.headings) or ""),
        extra_fonts=tuple(filter(None, (_project_file(edition, name) for name in book.extra_fonts))),
    )


def _project_file(edition: Edition, name: Scalar | None) -> str:
    inputs = edition.sources.inputs
    if name:
        with edition.report.catching(name.span):
            if inputs.find(name) is None:
                raise Fault(
                    "missing-file", f"there is no file '{name}'", "give its path from the project's folder"
                )
            return inputs.normal(name)
    return ""


def _cover(edition: Edition, *records: CoverRecord | None) -> Cover:
    """An edition's own keys replace the book's, one by one."""
    keys = {key: getattr(record, key) for record in records if record for key in record.model_fields_set}
    record, board = CoverRecord.model_construct(**keys), None
    if record.position:
        with edition.report.catching():
            source = edition.sources.positions.named(record.position)
            board = plain_board(
                source.board, "cover--board", edition.say.title(source.record.title), edition.say
            )
            board = replace(board, orientation=source.record.orientation)
    return Cover(
        board,
        compose_prose(opening_reading(edition), record.back),
        _project_file(edition, record.artwork),
        str(record.colour or ""),
        record.paper,
        None if record.spine is None else float(record.spine),
    )


def _isbn(edition: Edition, isbn: Scalar | None) -> str:
    if not isbn:
        return ""
    from stdnum import isbn as standard

    if not standard.is_valid(isbn):
        hint = "copy it again: its last digit must agree with the others"
        edition.report.error("bad-isbn", f"'{isbn}' is not a valid ISBN", hint, isbn.span)
    return str(isbn)


def _site(edition: Edition, address: Scalar | None) -> str:
    if address and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address):
        hint = "write one like https://example.org/book"
        edition.report.error("bad-link", f"'{address}' is not a web address", hint, address.span)
    return str(address or "").rstrip("/")
