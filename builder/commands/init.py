"""`viveka init`: a new project's files."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

from builder.diagnostics import Fault, Span
from builder.files import bundled_root

_IGNORED = ".cache/\n/output/*\n!/output/archive/\n"
_UNCONVERTED = "# Frozen bytes are hashed, so their line ends must stay.\noutput/archive/** -text\n"
_SCHEMA_FOLDERS = {
    "book": "content/book.yaml",
    "edition": "content/editions/*.yaml",
    "formula": "content/formulas/*.yaml",
    "chapter": "content/chapters/*.yaml",
    "position": "positions/*.yaml",
    "game": "games/*.yaml",
}


def require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(not p.name.startswith(".") for p in folder.iterdir())):
        raise Fault("folder-in-use", "this is not an empty folder", "name a new one", Span(str(folder)))


def start_project(folder: Path, *, viveka: bool = False) -> None:
    """The small starter book, or a copy of the Viveka book."""
    model = bundled_root() if viveka else bundled_root() / "templates" / "starter"
    for name in ("content", "positions"):
        # Plain copies: an installed package's files may be read-only.
        for source in (model / name).rglob("[!.]*.*"):
            target = folder / source.relative_to(model)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)


def equip(folder: Path) -> None:
    """Add the JSON Schemas, and settings for git and editors where there are none."""
    shutil.copytree(
        bundled_root() / "templates" / "schemas",
        folder / ".schemas",
        copy_function=shutil.copyfile,
        dirs_exist_ok=True,
    )
    schemas = {f".schemas/{kind}.json": files for kind, files in _SCHEMA_FOLDERS.items()}
    settings = json.dumps({"yaml.schemas": schemas}, indent=2) + "\n"
    files = {".gitignore": _IGNORED, ".gitattributes": _UNCONVERTED, ".vscode/settings.json": settings}
    for name, text in files.items():
        if not (folder / name).exists():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
