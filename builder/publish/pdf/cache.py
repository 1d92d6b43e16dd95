"""Galleys and font subsets on disk, under the hash of all that made them."""

from __future__ import annotations

import ctypes
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from builder.files import bundled_root, write_atomic
from builder.fingerprints import installed
from builder.publish.pdf.syntax import digest

SPARE_BYTES = 100_000_000
"""How much is kept besides what the latest build used: other editions, themes and earlier wordings."""

_PANGO = ("libpangoft2-1.0.so.0", "libpangoft2-1.0.dylib", "/opt/homebrew/lib/libpangoft2-1.0.dylib",
          "libpangoft2-1.0-0.dll")  # fmt: skip


class Cache:
    """Entries are written whole and carry a checksum, so builds may share it and damage is only a miss."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder and folder / "pdf"
        self._used: set[str] = set()
        self._grown = False

    def get(self, key: str) -> bytes | None:
        if self._folder is None:
            return None
        path = self._path(self._folder, key)
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)
        checksum, _, data = stored.partition(b"\n")
        return data if checksum == _checksum(path, data) else None

    def put(self, key: str, data: bytes) -> None:
        if self._folder is not None:
            path = self._path(self._folder, key)
            # A cache that cannot be written only makes the next build slower.
            with suppress(OSError):
                write_atomic(path, _checksum(path, data) + b"\n" + data)
                self._grown = True

    def prune(self) -> None:
        """Remove the entries that have been out of use longest."""
        if self._folder is None or not self._grown or self._folder.is_symlink():
            return
        spare = []
        with suppress(OSError), os.scandir(self._folder) as entries:
            for entry in entries:
                if entry.name not in self._used:
                    with suppress(OSError):
                        spare.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.path))
        kept = 0
        for _, size, path in sorted(spare, reverse=True):
            kept += size
            if kept > SPARE_BYTES:
                with suppress(OSError):
                    Path(path).unlink()

    def _path(self, folder: Path, key: str) -> Path:
        name = digest(f"{toolchain()} {key}".encode())
        self._used.add(name)
        return folder / name


def _checksum(path: Path, data: bytes) -> bytes:
    return digest(path.name.encode() + data).encode()


@cache
def toolchain() -> str:
    """A hash of all that sets and draws: our code and artwork, each package's version, and Pango's."""
    package = Path(__file__).parents[2]
    folders = ("publish/pdf", "figures", "document", "formulas", "notation")
    files = [path for name in folders for path in sorted((package / name).rglob("*.py"))]
    files += sorted((bundled_root() / "templates/pieces").glob("*.json"))
    code = [digest(path.read_bytes()) for path in files]
    return digest(repr((code, installed(), _native())).encode())


def _native() -> list[object]:
    """The versions of Pango, Fontconfig and HarfBuzz, found without importing WeasyPrint."""
    versions: list[object] = []
    for name in _PANGO:
        with suppress(OSError, AttributeError):
            library = ctypes.CDLL(name)
            versions += [library.pango_version(), library.FcGetVersion()]
            library.hb_version_string.restype = ctypes.c_char_p
            versions.append(library.hb_version_string())
            break
    return versions
