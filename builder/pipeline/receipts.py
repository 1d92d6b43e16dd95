"""Knowing, without reading the sources as a book, that a build has nothing to do."""

from __future__ import annotations

import hashlib
import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from builder.diagnostics import Diagnostic, Span
from builder.files import bundled_root, write_atomic
from builder.pipeline.project import Project

SOURCE_FOLDERS = ("content", "positions", "games", "templates")
_TEXT_LIBRARIES = ("libpango-1*", "libharfbuzz.*", "libcairo.*")


def files_under(folder: Path) -> Iterator[Path]:
    """In a fixed order, without hidden files and bytecode."""
    for parent, folders, names in os.walk(folder, followlinks=False):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__pycache__", "bundled")))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def digest(root: Path, paths: Iterable[Path]) -> str:
    """Of names and contents, wherever `root` is."""
    hashed, skip = hashlib.sha256(), len(str(root))
    for path in paths:
        try:
            data = path.read_bytes() if path.is_file() else b"missing"
        except OSError:
            data = b"unreadable"
        hashed.update(b"%s\0%d\0" % (os.fsencode(str(path)[skip:]), len(data)))
        hashed.update(data)
    return hashed.hexdigest()


@cache
def program_digest() -> str:
    """Of this program, and the versions of the libraries that are installed beside it."""
    package = Path(__file__).resolve().parent.parent
    folders = [Path(entry) for entry in sys.path if entry.endswith("-packages")]
    installed = sorted(found.name for folder in folders for found in folder.glob("*.dist-info"))
    system = [*Path("/usr/lib").glob("*-linux-*"), Path("/usr/lib64"), Path("/opt/homebrew/lib")]
    shaping = sorted(
        f.resolve().name for folder in system for name in _TEXT_LIBRARIES for f in folder.glob(name)
    )
    return hashlib.sha256(
        repr((sys.version, installed, shaping, digest(package, files_under(package)))).encode()
    ).hexdigest()


def source_digest(project: Project) -> str:
    own = (path for folder in SOURCE_FOLDERS for path in files_under(project.root / folder))
    bundled = bundled_root()
    templates = "" if project.root == bundled else digest(bundled, files_under(bundled / "templates"))
    return program_digest() + digest(project.root, own) + templates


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
