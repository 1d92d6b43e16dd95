"""`viveka publish`: the folder to upload, with all that is public and nothing else."""

from __future__ import annotations

import hashlib
import json
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from builder.commands.build import build
from builder.diagnostics import Fault, Span
from builder.editions import printings as archive
from builder.files import Progress, inside, no_progress, write_atomic
from builder.output.contents import DIAGRAMS, Contents
from builder.output.library import library_pages
from builder.project import Project
from builder.publish.formats import PUBLIC
from builder.request import BuildRequest

_RECORD = ".published.json"
"""The hash of each file that was written, which tells it from the user's own."""

Files = dict[str, Callable[[], bytes]]


@dataclass(frozen=True)
class PublishedCounts:
    written: int
    kept: int
    removed: int


def publish(
    project: Project,
    target: Path,
    request: BuildRequest,
    *,
    processes: int | None = None,
    progress: Progress = no_progress,
) -> PublishedCounts | None:
    """Build the request's editions apart from output/, and bring `target` up to date. None after an error."""
    target = project.writing_to(target).output
    if target == project.output.resolve():
        hint = "name a folder of its own, such as ../public"
        raise Fault("folder-in-use", "output/ holds working files, which are not public", hint)
    frozen = archive.printings(project.archive)
    frozen = [each for each in frozen if not request.editions or each.edition in request.editions]
    if not all([archive.check_files(each, project.report) for each in frozen]):  # noqa: C419  (report all)
        return None
    with tempfile.TemporaryDirectory(prefix="viveka-") as folder:
        apart = replace(project, out=Path(folder).resolve())
        ordinary = BuildRequest(request.editions, PUBLIC, strict=request.strict)
        built = build(apart, ordinary, processes=processes, progress=progress)
        if project.report.failed:
            return None
        # Without .nojekyll, GitHub Pages drops every name that starts with an underscore.
        files: Files = {".nojekyll": bytes}
        for path in built.paths:
            if path.name not in (DIAGRAMS, archive.SNAPSHOT) and not _is_key(project, path):
                own = filter(Path.is_file, path.rglob("*")) if path.is_dir() else [path]
                files |= {file.relative_to(apart.output).as_posix(): file.read_bytes for file in own}
        for printing in frozen:
            place, names = f"archive/{printing.name}", printing.public_files()
            files |= {f"{place}/{name}": (printing.folder / name).read_bytes for name in names}
            site = archive.unpack(printing, archive.SITE)
            files |= {f"{place}/{name}": partial(bytes, data) for name, data in site.items()}
        pages = library_pages(apart, Contents(apart), frozen, unpacked=True)
        return _update(target, files | {name: partial(bytes, page) for name, page in pages.items()})


def _is_key(project: Project, path: Path) -> bool:
    return path.name.startswith(f"{project.sources.slug}-{path.parent.name}-key")


def _update(target: Path, files: Files) -> PublishedCounts:
    earlier = _read_record(target)
    paths = {name: inside(target, name) for name in {*files, *earlier}}
    present = {name: archive.sha256(path) for name, path in paths.items() if path.is_file()}
    wanted = {name: hashlib.sha256(read()).hexdigest() for name, read in files.items()}
    changed = [name for name in wanted if present.get(name) != wanted[name]]
    if foreign := sorted(name for name in changed if paths[name].exists() and name not in earlier):
        message = "this file is in the way, and 'viveka publish' did not write it"
        raise Fault("folder-in-use", message, "move it, or name a new folder", Span(str(paths[foreign[0]])))
    _write_record(target, wanted | earlier)  # first, so that a killed run can be finished by the next
    # The library goes last, so that it never links to a page that is still to come.
    for name in sorted(changed, key=lambda name: -name.count("/")):
        write_atomic(paths[name], files[name]())
    gone = [name for name in earlier.keys() - wanted.keys() if present.get(name) == earlier[name]]
    for name in gone:
        paths[name].unlink()
        with suppress(OSError):
            for folder in paths[name].relative_to(target).parents[:-1]:
                (target / folder).rmdir()
    _write_record(target, wanted)
    return PublishedCounts(len(changed), len(wanted) - len(changed), len(gone))


def _read_record(target: Path) -> dict[str, str]:
    try:
        return dict(json.loads((target / _RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _write_record(target: Path, hashes: Mapping[str, str]) -> None:
    write_atomic(target / _RECORD, json.dumps(hashes, indent=0, sort_keys=True).encode())
