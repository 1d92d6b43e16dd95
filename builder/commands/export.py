"""`viveka export`: a book's chess, or its tables, for other programs."""

from __future__ import annotations

from builder.interchange.tables import write_tables
from builder.output.chess_files import chess_text
from builder.project import Project
from builder.request import BuildRequest


def export_text(project: Project, kind: str, request: BuildRequest) -> str:
    """`kind` is pgn, epd or csv. A game or position in several editions is written once, as in the first."""
    editions = project.compose_editions(request)
    if project.report.failed:
        return ""
    if kind == "csv":
        return write_tables([edition.book for edition in editions])
    written: set[tuple[type, str]] = set()
    text = "".join(chess_text(edition, kind, written) for edition in editions)
    if not text:
        project.report.warning("nothing-to-export", f"nothing in this book can be written as {kind.upper()}")
    return text
