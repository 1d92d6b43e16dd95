"""Knowing, without reading the sources as a book, that a build has nothing to do."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from builder.diagnostics import Diagnostic, Span
from builder.files import bundled_root, write_atomic
from builder.fingerprints import digest, files_under, program_digest
from builder.project import Project


def source_digest(project: Project) -> str:
    bundled = bundled_root()
    templates = "" if project.root == bundled else digest(bundled, files_under(bundled / "templates"))
    return program_digest() + digest(project.root, project.source_files()) + templates


@dataclass(frozen=True)
class Receipt:
    """What one request made from which sources. `extras` are files used from outside the source folders."""

    sources: str
    extras: list[str]
    extras_digest: str
    made: list[str]
    made_state: list[list[int]]
    diagnostics: list[Diagnostic]


def _state(project: Project, made: Sequence[str]) -> list[list[int]]:
    paths = [project.output / name for name in made]
    files = [file for path in paths for file in (files_under(path) if path.is_dir() else [path])]
    return [[(stat := file.stat()).st_size, stat.st_mtime_ns] for file in files]


def _path(project: Project, request: object) -> Path:
    return project.cache / "receipts" / f"{hashlib.sha256(repr(request).encode()).hexdigest()[:2]}.json"


def still_good(project: Project, request: object, sources: str) -> Receipt | None:
    """The receipt for the same request, if neither its sources nor what it made have changed."""
    try:
        data = json.loads(_path(project, request).read_bytes())
        found = [Diagnostic(**d | {"span": d["span"] and Span(**d["span"])}) for d in data["diagnostics"]]
        receipt = Receipt(**data | {"diagnostics": found})
        fresh = (
            receipt.sources == sources + repr(request)
            and receipt.extras_digest
            == digest(project.root, (project.root / name for name in receipt.extras))
            and receipt.made_state == _state(project, receipt.made)
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return receipt if fresh else None


def keep_receipt(project: Project, request: object, sources: str, extras: list[str], made: list[str]) -> None:
    extras_digest = digest(project.root, (project.root / name for name in extras))
    state, found = _state(project, made), list(project.report)
    receipt = Receipt(sources + repr(request), extras, extras_digest, made, state, found)
    write_atomic(_path(project, request), json.dumps(asdict(receipt)).encode())
