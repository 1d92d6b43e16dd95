"""`viveka freeze` and `viveka verify`."""

from __future__ import annotations

import platform
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from builder import __version__
from builder.diagnostics import Fault, Report, suggest
from builder.document import Book
from builder.editions import printings as store
from builder.editions.difference import compare
from builder.editions.printings import Printing
from builder.editions.snapshot import Snapshot, loads
from builder.files import Progress, bundled_root, inside, no_progress
from builder.fingerprints import files_under
from builder.pipeline.comparing import difference_page, snapshot_of
from builder.pipeline.library import write_library
from builder.pipeline.project import Project
from builder.pipeline.rendering import files_used, render_edition
from builder.pipeline.staging import staging
from builder.pipeline.starting import equip, require_empty

_TOOLS = ("chess", "fonttools", "jinja2", "markdown-it-py", "pikepdf", "weasyprint", "ziamath")


def find_printing(project: Project, name: str) -> Printing:
    """`v3/1`, or `v3/latest`, which a bare `v3` means too."""
    edition, written = store.split_name(name)
    if written not in ("", "latest") and not (written.isascii() and written.isdigit()):
        hint = f"write {edition}/1 or {edition}/latest"
        raise Fault("no-printing", f"'{name}' does not name a printing", hint)
    number = int(written) if written.isdigit() else None
    frozen = store.printings(project.output / "archive")
    matching = [each for each in frozen if each.edition == edition and number in (None, each.number)]
    if not matching:
        name = f"{edition}/{number or 'latest'}"
        hint = suggest(name, [each.name for each in frozen]) if frozen else f"run 'viveka freeze {edition}'"
        raise Fault("no-printing", f"there is no frozen printing {name}", hint)
    return matching[-1]


@contextmanager
def open_printing(project: Project, printing: Printing) -> Iterator[Project]:
    """A printing's own sources as a project, with a report of its own."""
    with tempfile.TemporaryDirectory(prefix="viveka-") as folder:
        root = Path(folder).resolve()
        store.unpack_sources(printing, root)
        yield Project(root, root / "output", project.cache, Report())


def thaw(project: Project, name: str, target: Path) -> Printing:
    """A printing's sources as a project in `target`, which must be new or empty."""
    printing = find_printing(project, name)
    require_empty(target)
    with open_printing(project, printing) as archived:
        shutil.copytree(archived.root, target, dirs_exist_ok=True)
    equip(target)
    return printing


def frozen_snapshot(printing: Printing) -> Snapshot:
    try:
        return loads((printing.folder / store.SNAPSHOT).read_bytes())
    except Fault as fault:
        raise fault.at(printing.span(store.SNAPSHOT)) from None


def freeze(
    project: Project,
    edition: str,
    *,
    compact: bool = False,
    processes: int | None = None,
    progress: Progress = no_progress,
) -> Printing | None:
    """Store the next printing, built afresh from the sources; None if the report has errors."""
    books = project.compose_all([edition])
    if any(found.code == "false-claim" for found in project.report):
        raise Fault("draft", "a draft cannot be frozen", "mend the false claims first")
    if project.report.failed:
        return None
    book, archive = books[0], project.output / "archive"
    job = replace(project.job(processes, progress), compact=compact)
    with staging(project.output) as stage:
        earlier = store.printings(archive, edition)
        render_edition(project, book, ("pdf", "html", "epub"), job, stage, beside=None)
        if project.report.failed:
            return None
        folder, number = stage / edition, earlier[-1].number + 1 if earlier else 1
        borrowed = _pack(project, book, folder, store.printings(archive) if compact else ())
        snapshot = loads((folder / store.SNAPSHOT).read_bytes())
        if earlier:
            _refuse_repeat(earlier[-1], folder)
            before = frozen_snapshot(earlier[-1])
            difference = compare(before, snapshot, (earlier[-1].name, f"{edition}/{number}"))
            page = difference_page(project, difference, before, snapshot, corrections=True)
            (folder / store.CORRECTIONS).write_bytes(page)
        store.write_manifest(
            folder, _facts(book, snapshot, number) | ({"borrowed": borrowed} if borrowed else {})
        )
        target = archive / edition / str(number)
        target.parent.mkdir(parents=True, exist_ok=True)
        folder.rename(target)  # fails rather than replace a folder with files in it
        write_library(project)
    return Printing(edition, number, target)


def _pack(project: Project, book: Book, folder: Path, earlier: Sequence[Printing]) -> dict[str, Any]:
    """Returns the sources that are left out, because an `earlier` printing has them."""
    site = {path.relative_to(folder).as_posix(): path for path in files_under(folder / "html")}
    (folder / store.SITE).write_bytes(store.pack(site))
    (folder / "html").rename(folder.with_name(".html"))
    names = [path.relative_to(project.root).as_posix() for path in project.source_files()]
    if project.root == bundled_root():  # there, templates/ is the program's and not an author's override
        names = [name for name in names if not name.startswith("templates/")]
    sources = {name: inside(project.root, name) for name in [*names, *files_used(book)]}
    borrowed = store.lenders(earlier, sources)
    own = {name: path for name, path in sources.items() if name not in borrowed}
    (folder / store.SOURCES).write_bytes(store.pack(own))
    return borrowed


def _refuse_repeat(latest: Printing, folder: Path) -> None:
    frozen = latest.manifest()["files"]
    if all(
        frozen.get(path.name) == store.sha256(path) for path in folder.iterdir() if path.name != store.SOURCES
    ):
        raise Fault(
            "nothing-to-freeze", f"printing {latest.name} is this very book", "change something first"
        )


def _facts(book: Book, snapshot: Snapshot, number: int) -> dict[str, Any]:
    weights = {
        f"{name}.{term['constant'] or letter}": term["weight"]
        for name, formula in snapshot["formulas"].items()
        for letter, term in formula["terms"].items()
    }
    tools = {"viveka-press": __version__, "python": platform.python_version()} | {
        n: version(n) for n in _TOOLS
    }
    names = {"title": book.title, "edition_title": book.edition_title}
    return {"edition": book.edition, "printing": number, **names, "weights": weights, "tools": tools}


def verify(project: Project, progress: Progress = no_progress) -> list[Printing]:
    """The printings that are whole and whose numbers come out the same today. Faults go to the report."""
    archive, report = project.output / "archive", project.report
    frozen, sound = store.printings(archive), []
    store.check_layout(archive, report)
    for done, printing in enumerate(frozen):
        with report.catching(printing.span()):
            if store.check_files(printing, report) and _numbers_hold(project, printing):
                sound.append(printing)
        progress("Verifying", done + 1, len(frozen))
    return sound


def _numbers_hold(project: Project, printing: Printing) -> bool:
    with open_printing(project, printing) as archived:
        archived.cache = archived.root / ".cache"  # an empty one, so that everything is computed again
        books = archived.compose_all([printing.edition])
        faults = [f"{error.span or 'the sources'}: {error.message}" for error in archived.report.errors]
        if not faults:
            before, after = (
                _numbers(s) for s in (frozen_snapshot(printing), snapshot_of(archived, books[0]))
            )
            faults = [
                f"{name} comes out differently"
                for name in before | after
                if before.get(name) != after.get(name)
            ]
    for fault in faults[:10]:
        hint = "the manifest names the tool versions that made it"
        project.report.error("archive-numbers", fault, hint, printing.span(store.SOURCES))
    return not faults


def _numbers(snapshot: Snapshot) -> dict[str, object]:
    """Without generated words, which a later release may phrase differently."""
    numbers: dict[str, object] = {
        f"formula {name}": formula for name, formula in snapshot["formulas"].items()
    }
    for name, position in snapshot["positions"].items():
        numbers[f"position {name}"] = position["fen"]
        for formula, table in position["tables"].items():
            figures = [n for n, role in enumerate(table["roles"]) if role not in ("scan", "safety")]
            rows = [[row[n] for n in figures] for row in table["rows"]]
            numbers[f"{formula} in {name}"] = (table["picks"], table["loss"], rows)
    return numbers | {"a figure in the prose": snapshot["values"]}
