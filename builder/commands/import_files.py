"""`viveka import` and `init --from`: adding files to a project, following them, or starting from them."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from builder.commands.init import write_project
from builder.diagnostics import Fault, Report, Span
from builder.files import Progress, bundled_root, no_progress
from builder.inputs import Inputs
from builder.interchange.aliases import propose_aliases
from builder.interchange.imported_file import ImportOptions
from builder.interchange.importer import Importer, ImportResult
from builder.interchange.outline import book_of
from builder.interchange.project_files import EDITIONS
from builder.interchange.yaml_editing import ListItem
from builder.project import Project
from builder.source.sources import BOOK_FILE
from builder.source.words import read_words
from builder.transaction import locked, write_all
from builder.yaml_writer import write_yaml

__all__ = ["ImportOptions", "ImportResult", "import_files", "make_project"]


def import_files(
    project: Project,
    files: Sequence[Path],
    options: ImportOptions,
    editions: Sequence[str] = (),
    progress: Progress = no_progress,
) -> ImportResult:
    """Add what is new in `files`, or follow them. New chapters join `editions`, or the project's only one."""
    with nullcontext() if options.dry_run else locked(project.root):
        sources = project.sources
        known = sources.editions.files
        chosen = project.editions(editions) if editions or len(known) == 1 else []
        importer = Importer(project.root, project.report, sources.language, sources.words, progress)
        for path in files:
            importer.take(path, options)
        # A crosstable is wrong until the spellings are merged. Elsewhere that is the author's to decide.
        propose_aliases(importer.project, importer.added, project.report, write=importer.has_tournament)
        new = importer.chapters.new
        wish = f"add {', '.join(new)} to an edition's 'chapters', as -e does"

        def extended(items: list[ListItem]) -> list[ListItem]:
            listed = [item.value for item in items]
            return [*items, *(ListItem.of(name) for name in new if name not in listed)]

        for edition in chosen if new else ():
            importer.chapters.edit_edition(known[edition], extended, wish)
        if new and not chosen:
            project.report.warning("not-in-edition", "no edition prints the new chapters yet", wish)
        if not options.dry_run and (changes := importer.project.changes()):
            write_all(project.root, changes)
    return importer.result


def make_project(
    target: Path,
    files: Sequence[Path],
    report: Report,
    options: ImportOptions,
    language: str = "en",
    progress: Progress = no_progress,
) -> ImportResult:
    """A book of just what is in `files`, in an empty folder. If none can be read, nothing is written."""
    doubts = Report()
    words = read_words(Inputs(bundled_root()), language, Span("--language"), doubts)
    if doubts.failed:
        hint = "start in en, de, fr or es; docs/authoring.md tells how to add another"
        raise Fault("unknown-language", f"there are no words for the language '{language}'", hint)
    importer = Importer(target, report, language, words, progress)
    for path in files:
        importer.take(path, options)
    if importer.result.added:
        book = book_of(importer.titles[0], importer.added, language) | importer.book
        importer.project.write(f"{EDITIONS}/v1.yaml", write_yaml({"chapters": importer.chapters.new}))
        importer.project.write(BOOK_FILE, write_yaml(book))
        propose_aliases(importer.project, importer.added, report, write=True)
        write_project(target, importer.project.changes())
    return importer.result
