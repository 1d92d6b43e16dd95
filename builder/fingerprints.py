"""Hashes of files, of this program and of what is installed: the keys of the caches."""

from __future__ import annotations

import hashlib
import os
import sys
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from builder.files import bundled_root

_TEXT_LIBRARIES = ("libpango-1*", "libharfbuzz.*", "libcairo.*", "libfontconfig.*")


def files_under(folder: Path) -> Iterator[Path]:
    """In a fixed order, without hidden files and bytecode."""
    for parent, folders, names in os.walk(folder, followlinks=False):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__pycache__")))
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
def code_digest(package: str) -> str:
    """Of the code in one of this program's packages."""
    root = Path(__file__).resolve().parent / package
    return digest(root, sorted(root.rglob("*.py")))


def installed() -> list[str]:
    """The versions of Python, zlib and every package."""
    # Folder names give the versions in a hundredth of the time that importlib.metadata takes.
    packages = {found.name for folder in sys.path for found in Path(folder).glob("*.*-info")}
    return [sys.version, zlib.ZLIB_RUNTIME_VERSION, *sorted(packages)]


@cache
def program_digest() -> str:
    """Of this program's code and templates, and the versions of the libraries that are installed."""
    package = Path(__file__).resolve().parent
    # By file name, since a run that lays out nothing need not load them.
    system = [*Path("/usr/lib").glob("*-linux-*"), Path("/usr/lib64"), Path("/opt/homebrew/lib")]
    shaping = sorted(
        f.resolve().name for folder in system for name in _TEXT_LIBRARIES for f in folder.glob(name)
    )
    templates = bundled_root() / "templates"
    code = digest(package, sorted(package.rglob("*.py"))), digest(templates, files_under(templates))
    return hashlib.sha256(repr((installed(), shaping, code)).encode()).hexdigest()
