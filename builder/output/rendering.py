"""One composed edition to its files."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from builder.document import Book
from builder.document.pupils import answer_key, pupils_copy
from builder.editions.printings import SNAPSHOT
from builder.editions.snapshot import dumps
from builder.files import write_atomic
from builder.inputs import Reads
from builder.output.chess_files import chess_text
from builder.output.snapshots import stored_snapshot
from builder.project import ComposedEdition
from builder.publish.formats import FORMATS, SITE, OutputFormat, SiteLinks
from builder.publish.job import Job


def render_edition(
    edition: ComposedEdition, formats: Sequence[OutputFormat], job: Job, folder: Path, links: SiteLinks
) -> dict[str, Reads]:
    """Write into `folder`. Returns each name written there, with the files that it was made from.

    The site links to the files that are written with it, besides `links`.
    """
    book = pupils_copy(edition.book)
    made: dict[str, Reads] = {}

    def note(name: str, reads: Reads) -> None:
        made[name] = edition.reads | reads

    if SITE in formats:
        with job.inputs.watching() as reads:
            if pgn := chess_text(edition, "pgn"):
                write_atomic(folder / f"{book.slug}-{book.edition}.pgn", pgn.encode())
                note(f"{book.slug}-{book.edition}.pgn", reads)
    offered = [each for each in FORMATS.values() if each.public and each.suffix]
    downloads = [
        name
        for each in offered
        if (name := each.file_name(book.slug, book.edition)) in links.downloads or each in formats
    ]
    links = replace(links, downloads=(*downloads, *made))
    for each in formats:
        with job.inputs.watching() as reads:
            each.render(book, job, folder / (name := each.file_name(book.slug, book.edition)), links)
        note(name, reads)
    with job.inputs.watching() as reads:
        write_atomic(folder / SNAPSHOT, dumps(stored_snapshot(edition)))
    note(SNAPSHOT, reads)
    return made


def render_key(
    edition: ComposedEdition, formats: Sequence[OutputFormat], job: Job, folder: Path
) -> dict[str, Reads]:
    """The solutions by themselves in each format, if the edition asks for that. Nothing links to them."""
    made: dict[str, Reads] = {}
    if key := answer_key(edition.book):
        for each in formats:
            with job.inputs.watching() as reads:
                each.render(key, job, folder / (name := key_name(edition.book, each)), SiteLinks())
            made[name] = edition.reads | reads
    return made


def key_name(book: Book, kind: OutputFormat) -> str:
    return f"{book.slug}-{book.edition}-key{kind.suffix}"
