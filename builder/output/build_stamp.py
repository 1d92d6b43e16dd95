"""Knowing, without reading the sources as a book, that a build has nothing to do."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from builder.diagnostics import Diagnostic, Span
from builder.fingerprints import files_under
from builder.inputs import Reads
from builder.output.contents import RECORD
from builder.project import Project


@dataclass(frozen=True)
class BuildStamp:
    """What one request read, made and reported. `state` has the size and time of each file that it made."""

    reads: Reads
    made: list[str]
    state: list[list[int]]
    diagnostics: list[Diagnostic]


def matching_stamp(project: Project, request: object) -> BuildStamp | None:
    """The stamp of the same request, if neither what it read nor the output has changed."""
    try:
        data = json.loads(project.store.get("stamp", request, project.output) or b"")
        found = [Diagnostic(**d | {"span": d["span"] and Span(**d["span"])}) for d in data["diagnostics"]]
        stamp = BuildStamp(**data | {"diagnostics": found})
        unchanged = stamp.state == _state(project, stamp.made) and project.inputs.matches(stamp.reads)
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return stamp if unchanged else None


def keep_stamp(project: Project, request: object, made: list[str]) -> None:
    stamp = BuildStamp(project.inputs.reads, made, _state(project, made), list(project.report))
    project.store.put(json.dumps(asdict(stamp)).encode(), "stamp", request, project.output)


def _state(project: Project, made: Sequence[str]) -> list[list[int]]:
    """With all that the library links to: other runs' files, and the printings."""
    folders = [project.output / name for name in made if (project.output / name).is_dir()]
    files = [file for folder in folders for file in files_under(folder)]
    files += [project.output / name for name in (*made, RECORD)]
    files += sorted(path for path in project.output.glob("*/*") if not path.parent.name.startswith("."))
    files += sorted(project.archive.glob("*/*"))
    return [[(stat := file.stat()).st_size, stat.st_mtime_ns] for file in files]
