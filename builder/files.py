"""Finding, reading and writing files safely."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from builder.diagnostics import Fault

Progress = Callable[[str, int, int], None]
"""Told the name of a job, how much of it is done, and its size."""


def no_progress(job: str, done: int, total: int) -> None:
    """For callers that show none."""


def bundled_root() -> Path:
    """The folder with the shipped book and templates/: in the wheel, or the checkout."""
    package = Path(__file__).resolve().parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def inside(root: Path, relative: str | Path) -> Path:
    """`root / relative`, refused if `..`, an absolute path or a link leads out of `root`."""
    try:
        path = (root / relative).resolve()
    except (OSError, ValueError, RuntimeError):
        raise Fault("bad-path", f"{str(relative)!r} is not a usable path", "rename the file") from None
    if not path.is_relative_to(root.resolve()):
        raise Fault("outside-project", f"'{relative}' is outside the project", "copy the file into it")
    return path


def write_atomic(path: Path, data: bytes) -> None:
    """Replace `path` whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    aside = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        aside.write_bytes(data)
        aside.replace(path)
    except OSError as error:  # a full disk names no file, and the temporary name would mislead
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        aside.unlink(missing_ok=True)
