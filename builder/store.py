"""Every disk cache. An entry that is damaged, or that another version of the program made, is only a miss."""

from __future__ import annotations

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path

from builder.files import write_atomic
from builder.fingerprints import program_digest

SPARE_BYTES = 150_000_000
"""How much is kept besides what the latest run used: other editions, themes and earlier wordings."""

_ENTRY = re.compile(r"[0-9a-f]{64}")


class Store:
    """Bytes by key, in `cache`/store. With None for `cache`, nothing is kept.

    A key must hold all that decides the value, apart from the program and its bundled templates.
    Entries are written whole, so runs and processes may share a store.
    """

    def __init__(self, cache: Path | None) -> None:
        folder = cache and cache / "store"
        # A link may have come with someone else's project, and pruning would delete files where it leads.
        self._folder = folder if folder and not (folder.is_symlink() or folder.parent.is_symlink()) else None
        self._used: set[str] = set()
        self._grown = False

    def __reduce__(self) -> tuple[type[Store], tuple[Path | None]]:
        """Another process shares the folder, and leaves the pruning to this one."""
        return Store, (self._folder and self._folder.parent,)

    def get(self, *key: object) -> bytes | None:
        """The parts of a key are told apart by their `repr`."""
        if (path := self._path(key)) is None or path.is_symlink() or not path.is_file():
            return None
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)
        return stored[32:] if stored[:32] == _checksum(path, stored[32:]) else None

    def put(self, data: bytes, *key: object) -> None:
        if path := self._path(key):
            with suppress(OSError):  # a cache that cannot be written only makes the next run slower
                write_atomic(path, _checksum(path, data) + data)
                self._grown = True

    def prune(self) -> None:
        """Remove the entries that have been out of use longest, and no other file."""
        if self._folder is None or not self._grown:
            return
        spare = []
        with suppress(OSError), os.scandir(self._folder) as entries:
            for entry in entries:
                if _ENTRY.fullmatch(entry.name) and entry.name not in self._used:
                    with suppress(OSError):
                        status = entry.stat(follow_symlinks=False)
                        spare.append((status.st_mtime_ns, status.st_size, entry.path))
        kept = 0
        for _, size, path in sorted(spare, reverse=True):
            kept += size
            if kept > SPARE_BYTES:
                with suppress(OSError):
                    Path(path).unlink()

    def _path(self, key: tuple[object, ...]) -> Path | None:
        if self._folder is None:
            return None
        name = hashlib.sha256(ascii((program_digest(), *key)).encode()).hexdigest()
        self._used.add(name)
        return self._folder / name


def _checksum(path: Path, data: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + data).digest()
