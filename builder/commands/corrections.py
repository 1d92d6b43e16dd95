"""The list of corrections that a later printing carries for the readers of the one before."""

from __future__ import annotations

from builder import __version__
from builder.commands.diff import frozen_version
from builder.compose.wording import Wording
from builder.document import Book
from builder.editions.comparison import Version, compare_versions
from builder.editions.corrections import Correction, CorrectionWriter
from builder.editions.diff_text import DiffSection
from builder.editions.page_finder import PageFinder
from builder.editions.printings import Printing
from builder.editions.snapshot import Snapshot
from builder.project import Project
from builder.publish.templating.reports import render_report


def corrections_page(
    project: Project, earlier: Printing, book: Book, snapshot: Snapshot, pdf: bytes
) -> bytes:
    """`book`, its `snapshot` and its `pdf` are those of the printing that follows `earlier`."""
    number, word, manifest = earlier.number + 1, Wording(book.words).text, earlier.manifest()
    with frozen_version(project, earlier, earlier.name) as old:
        comparison = compare_versions(
            old, Version(f"{book.edition}/{number}", snapshot, book, project.inputs)
        )
    earlier_pdf = next(earlier.read(name) for name in manifest["files"] if name.endswith(".pdf"))
    pages = PageFinder(earlier_pdf), PageFinder(pdf)
    entries = CorrectionWriter(book, word, pages).corrections(comparison)
    # A printing is only frozen if its files differ. With nothing else to list, the program has changed.
    if not entries or manifest["tools"]["viveka-press"] != __version__:
        entries.append(Correction(word("corrections_whole_book"), word("corrections_typeset_again")))
    lines = tuple(f"{entry.place}{f' ({entry.page})' * bool(entry.page)}: {entry.text}" for entry in entries)
    return render_report(
        project.inputs,
        "difference.html",
        title=book.title,
        language=book.language,
        difference=comparison.difference,
        sections=[DiffSection("corrections", word("library_corrections"), lines)],
        pairs=[],
        corrections=True,
        entries=entries,
        edition=book.edition_title,
        number=number,
        word=lambda key, **values: word(key, **values),
    )
