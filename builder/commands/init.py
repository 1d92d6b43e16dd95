"""`viveka init`: a new project's files."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from builder.diagnostics import Fault, Span
from builder.files import bundled_root
from builder.transaction import UNDO_FILE, locked, write_all

_IGNORED = ".cache/\n/output/*\n!/output/archive/\n"
_UNCONVERTED = "# Frozen bytes are hashed, so their line ends must stay.\noutput/archive/** -text\n"
_SCHEMA_FOLDERS = {
    "book": "content/book.yaml",
    "edition": "content/editions/*.yaml",
    "formula": "content/formulas/*.yaml",
    "term": "content/terms/*.yaml",
    "chapter": "content/chapters/*.yaml",
    "position": "positions/*.yaml",
    "game": "games/*.yaml",
}


def require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(not p.name.startswith(".") for p in folder.iterdir())):
        raise Fault("folder-in-use", "this is not an empty folder", "name a new one", Span(str(folder)))


@contextmanager
def new_project(folder: Path) -> Iterator[None]:
    """Hold an empty folder. Unless a book is written to it meanwhile, the disk is left as it was."""
    if not (folder / UNDO_FILE).exists():
        require_empty(folder)
    made = [path for path in (folder / ".cache", folder, *folder.parents) if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            require_empty(folder)
            yield
    finally:
        if made and not (folder / "content").exists():
            shutil.rmtree(folder / ".cache", ignore_errors=True)
            for path in made:
                with suppress(OSError):
                    path.rmdir()


def model_files(*, viveka: bool = False) -> dict[str, bytes]:
    """The small starter book, or the Viveka book."""
    model = bundled_root() if viveka else bundled_root() / "templates" / "starter"
    folders = "content", "positions", "games"
    paths = (path for name in folders for path in (model / name).rglob("[!.]*.*"))
    return {path.relative_to(model).as_posix(): path.read_bytes() for path in paths}


def write_project(folder: Path, files: Mapping[str, bytes | None]) -> None:
    """Write a book with the JSON Schemas, and with settings for git and editors where there are none."""
    schemas = (bundled_root() / "templates" / "schemas").iterdir()
    mapping = {f".schemas/{kind}.json": pattern for kind, pattern in _SCHEMA_FOLDERS.items()}
    editor = json.dumps({"yaml.schemas": mapping}, indent=2) + "\n"
    settings = {".gitignore": _IGNORED, ".gitattributes": _UNCONVERTED, ".vscode/settings.json": editor}
    extras = {f".schemas/{path.name}": path.read_bytes() for path in schemas}
    extras |= {name: text.encode() for name, text in settings.items() if not (folder / name).exists()}
    write_all(folder, {**extras, **files})
