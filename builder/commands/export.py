"""`viveka export`: a book's chess, or its tables, for other programs."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from builder.diagnostics import Fault, Report, counted, suggest
from builder.document.pupils import pupils_copy
from builder.interchange.tables import write_tables
from builder.output.chess_files import chapter_chess
from builder.project import Project
from builder.request import BuildRequest

_LICHESS_CHAPTERS, _LICHESS_CHARACTERS = 64, 100_000


def export_text(project: Project, kind: str, request: BuildRequest, chapters: Sequence[str] = ()) -> str:
    """`kind` is pgn, epd or csv. A game or position in several editions is written once, as in the first.

    A chapter is named by its id or its number, and without any the whole book is written.
    """
    editions = project.compose_editions(request)
    if project.report.failed:
        return ""
    known = {name for each in editions for c in each.book.chapters for name in (c.id, str(c.number or c.id))}
    for name in chapters:
        if name not in known:
            raise Fault("unknown-id", f"there is no chapter '{name}'", suggest(name, known))
    chosen = [
        (edition, chapter)
        for edition in editions
        for chapter in edition.book.chapters
        if not chapters or chapter.id in chapters or str(chapter.number) in chapters
    ]
    if kind == "csv":
        return write_tables(
            [pupils_copy(replace(each.book, chapters=(chapter,))) for each, chapter in chosen]
        )
    texts: dict[str, str] = {}
    merged: set[str] = set()
    for edition, chapter in chosen:
        for name, text in chapter_chess(edition, chapter, kind, merged):
            texts.setdefault(name, text)
    if not texts:
        project.report.warning("nothing-to-export", f"nothing in this book can be written as {kind.upper()}")
    if kind == "pgn":
        _notice_lichess_limits(texts, project.report)
    return "".join(texts.values())


def _notice_lichess_limits(games: Mapping[str, str], report: Report) -> None:
    if len(games) > _LICHESS_CHAPTERS:
        message = f"a Lichess study takes {_LICHESS_CHAPTERS} chapters, and this has {len(games):,} games"
        report.notice("lichess-limit", message, "export a part at a time with --chapter")
    passing = [
        name
        for name, text in games.items()
        if re.search(r"\s--[\s)]", re.sub(r"\{[^}]*\}|(?m:^\[.*)", "", text))
    ]
    long = [name for name, text in games.items() if len(text) > _LICHESS_CHARACTERS]
    for names, what in ((passing, "null moves"), (long, f"over {_LICHESS_CHARACTERS:,} characters")):
        if names:
            message = f"Lichess takes no game with {what}, and this has {counted(len(names), 'such game')}"
            report.notice("lichess-limit", message, "see " + ", ".join(names[:5]) + ", …" * (len(names) > 5))
