"""Output is written aside and moved in, so a failed or killed run leaves the last good one."""

from __future__ import annotations

import ctypes
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from builder.project import Project

_AT_FDCWD, _RENAME_EXCHANGE, _RENAME_SWAP = -100, 2, 2


@contextmanager
def staging(project: Project) -> Iterator[Path]:
    """An empty folder in the output folder. Other runs wait until it is given up."""
    from filelock import FileLock

    lock, stage = project.output_folder(".lock"), project.output_folder(".staging")
    project.output.mkdir(parents=True, exist_ok=True)
    with FileLock(lock):
        shutil.rmtree(stage, ignore_errors=True)  # left by a killed run
        stage.mkdir()
        try:
            yield stage
        finally:
            shutil.rmtree(stage, ignore_errors=True)


def move_in(staged: Path, target: Path) -> None:
    """Put a staged file or folder in the place of `target`."""
    target.parent.mkdir(parents=True, exist_ok=True)
    if not target.is_dir() or target.is_symlink():
        if staged.is_dir():
            target.unlink(missing_ok=True)
        staged.replace(target)
    elif not _exchange(staged, target):
        target.rename(staged.with_name(staged.name + ".old"))
        staged.rename(target)


def _exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step where the system can: Python has no call for it."""
    if os.name != "posix":
        return False
    libc, one, other = ctypes.CDLL(None), os.fsencode(first), os.fsencode(second)
    if hasattr(libc, "renameat2"):
        return bool(libc.renameat2(_AT_FDCWD, one, _AT_FDCWD, other, _RENAME_EXCHANGE) == 0)
    return hasattr(libc, "renamex_np") and libc.renamex_np(one, other, _RENAME_SWAP) == 0
