"""The web address of a position or game that an edition lacks leads to an edition that has it."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

from builder.compose.edition import open_edition
from builder.compose.wording import Wording
from builder.diagnostics import Report
from builder.document import Book
from builder.files import write_atomic
from builder.project import Project
from builder.publish.formats import SITE
from builder.publish.site.addresses import position_page
from builder.publish.templating.reports import render_report
from builder.source.sources import Sources
from builder.source.yaml_folder import ID


def write_redirects(project: Project, book: Book, editions: Sequence[str], site: Path) -> None:
    """Add to the book's `site`. `editions` have sites beside it, and the last that has an id gets it."""
    homes = {name: other for other in editions if other != book.edition for name in _ids(project, other)}
    for name, other in homes.items():
        if not (path := site / position_page(name)).exists():
            title = Wording(book.words).text("page_moved", edition=project.edition_title(other))
            target = f"../../../{other}/{SITE.name}/{position_page(name)}"
            page = render_report(
                project.inputs, "latest.html", target=target, title=title, language=book.language
            )
            write_atomic(path, page)


def _ids(project: Project, edition: str) -> list[str]:
    """Of its positions, exercises and games. Its faults are left for its own build to report."""
    if stored := project.store.get("edition's ids", edition):
        reads, ids = json.loads(stored)
        if project.inputs.matches(reads):
            return [name for name in ids if ID.fullmatch(name)]
    ids, report = [], Report()
    with project.inputs.watching() as reads, report.catching():
        outline = open_edition(Sources(project.inputs, report), edition).outline
        ids = [name for kind, name in outline.numbers if kind != "chapter"]
    project.store.put(json.dumps([reads, ids]).encode(), "edition's ids", edition)
    return ids
