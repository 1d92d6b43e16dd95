"""Finding a frozen printing, and opening its sources and snapshot. `viveka thaw` keeps the sources."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from builder.commands.init import require_empty, write_project
from builder.diagnostics import Fault, Report, suggest
from builder.editions import printings as archive
from builder.editions.printings import Printing
from builder.editions.snapshot import Snapshot, loads
from builder.inputs import Inputs
from builder.project import Project


def find_printing(project: Project, name: str) -> Printing:
    """`v3/1`, or `v3/latest`, which a bare `v3` means too."""
    edition, written = archive.split_name(name)
    if written not in ("", "latest") and not (written.isascii() and written.isdigit()):
        hint = f"write {edition}/1 or {edition}/latest"
        raise Fault("no-printing", f"'{name}' does not name a printing", hint)
    number = int(written) if written.isdigit() else None
    frozen = archive.printings(project.archive)
    matching = [each for each in frozen if each.edition == edition and number in (None, each.number)]
    if not matching:
        name = f"{edition}/{written or 'latest'}"
        hint = suggest(name, [each.name for each in frozen]) if frozen else f"run 'viveka freeze {edition}'"
        raise Fault("no-printing", f"there is no frozen printing {name}", hint)
    return matching[-1]


@contextmanager
def open_printing(project: Project, printing: Printing) -> Iterator[Project]:
    """A printing's own sources as a project, with a report of its own."""
    with tempfile.TemporaryDirectory(prefix="viveka-") as folder:
        root = Path(folder).resolve() / "book"  # the folder itself is private, and a thaw copies the mode
        root.mkdir()
        archive.unpack_sources(printing, root)
        yield Project(Inputs(root), project.store, root / "output", Report())


def thaw(project: Project, name: str, target: Path) -> Printing:
    """A printing's sources as a project in `target`, which must be new or empty."""
    printing = find_printing(project, name)
    require_empty(target)
    with open_printing(project, printing) as archived:
        shutil.copytree(archived.root, target, dirs_exist_ok=True)
    write_project(target, {})
    return printing


def frozen_snapshot(printing: Printing) -> Snapshot:
    data = printing.read(archive.SNAPSHOT)
    try:
        return loads(data)
    except Fault as fault:
        raise fault.at(printing.span(archive.SNAPSHOT)) from None
