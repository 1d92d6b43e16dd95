"""Noticing that an author has saved something."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from threading import Event

import watchfiles

_NOT_SOURCES = frozenset({"output", "node_modules", "__pycache__", "venv"})
_SCRATCH_ENDINGS = ("~", "#", ".swp", ".swx", ".tmp", ".bak", ".log", ".pyc")
# Only these count at the top of a project, where a redirected log would otherwise rebuild for ever.
_LOOSE_SOURCES = frozenset(
    {".yaml", ".md", ".css", ".pgn", ".png", ".jpg", ".jpeg", ".svg", ".ttf", ".otf", ".woff2"}
)


def is_source(name: str) -> bool:
    return not name.startswith(".") and not name.endswith(_SCRATCH_ENDINGS)


def saves(root: Path, stop: Event) -> Iterator[None]:
    """Yield once the project is being watched, then after every save, until `stop` is set.

    A save made while the caller is busy is not lost.
    """
    while not stop.is_set():
        # Folders are watched one by one, to spare the system a watch on each of a .venv's thousands.
        listing = _listing(root)
        folders = [root / name for name, modified in listing.items() if modified is None]
        watching = False
        for changes in watchfiles.watch(
            *(folders or [root]),
            watch_filter=lambda _, path: is_source(Path(path).name),
            recursive=bool(folders),
            step=30,
            debounce=400,
            rust_timeout=200,
            yield_on_timeout=True,
            stop_event=stop,
            ignore_permission_denied=True,
        ):
            if _listing(root) != listing:
                break
            if (changes and folders) or not watching:
                watching = True
                yield


def _listing(root: Path) -> dict[str, int | None]:
    """The top level's source folders, and its source files with the times of their last change."""
    listing: dict[str, int | None] = {}
    for path in root.iterdir():
        if path.name.startswith(".") or path.name in _NOT_SOURCES:
            continue
        if path.is_dir():
            listing[path.name] = None
        elif path.suffix.lower() in _LOOSE_SOURCES and path.is_file():
            listing[path.name] = path.stat().st_mtime_ns
    return listing
