"""Changing several files of a project so that all change or none does, even if the process is killed.

The old contents go into one undo file first, and deleting that file completes the change. An undo file that
is found later belongs to a run that died, and is played back.
"""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from builder.diagnostics import Fault, Span
from builder.files import inside

UNDO_FILE = ".unfinished-import"
_ASIDE = f"{UNDO_FILE}.tmp"
# An undo file may have come with someone else's project, so it can bring back nothing but a book's sources.
_RESTORABLE = re.compile(r"[^.].*\.(ya?ml|md|json)", re.IGNORECASE)


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """Wait for any other run that is changing the project, and undo what a killed one left half done."""
    from filelock import FileLock

    cache = root / ".cache"
    lock = root / ".import.lock" if cache.is_symlink() else cache / "import.lock"
    if lock.is_symlink():
        lock.unlink()
    with FileLock(lock):
        _undo(root)
        yield


def write_all(root: Path, files: Mapping[str, bytes | None]) -> None:
    """Write or, for None, delete each file. The caller holds the lock."""
    paths = {name: inside(root, name) for name in files}
    folders = {folder for name in files for folder in Path(name).parents if not (root / folder).exists()}
    undo = {
        "files": {name: [_digest(files[name]), _text(_bytes(path))] for name, path in paths.items()},
        "folders": sorted((folder.as_posix() for folder in folders), reverse=True),
    }
    name = UNDO_FILE
    try:
        (root / UNDO_FILE).touch(exist_ok=False)  # From here on, the next run knows to clear up.
        _put(root, root / UNDO_FILE, json.dumps(undo).encode())
        for name, data in files.items():
            _put(root, paths[name], data)
        (root / UNDO_FILE).unlink()
    except BaseException as error:
        with suppress(OSError):  # The undo file then stays, and the next run tries again.
            _undo(root)
        if isinstance(error, OSError):
            message = f"{error.strerror or error}, so nothing was written"
            hint = "check the free space and the folder's rights, then try again"
            raise Fault("file-access", message, hint, Span(str(root / name))) from None
        raise


def _undo(root: Path) -> None:
    """A file that has been edited since is left as it is."""
    (root / _ASIDE).unlink(missing_ok=True)
    if not (root / UNDO_FILE).is_file():
        return
    try:
        undo = json.loads((root / UNDO_FILE).read_bytes() or '{"files": {}, "folders": []}')
        # New files go first, which makes room on a full disk.
        for name, (written, old) in sorted(undo["files"].items(), key=lambda pair: pair[1][1] is not None):
            path = inside(root, name)
            allowed = old is None or _RESTORABLE.fullmatch(path.relative_to(root.resolve()).as_posix())
            if allowed and _digest(_bytes(path)) == written:
                _put(root, path, None if old is None else old.encode("latin-1"))
        for name in undo["folders"]:
            with suppress(OSError):
                inside(root, name).rmdir()
    except (ValueError, LookupError, TypeError, AttributeError, Fault):
        message = "this record of an unfinished import is damaged"
        raise Fault("file-access", message, "delete it, and run 'viveka check'", Span(UNDO_FILE)) from None
    (root / UNDO_FILE).unlink()


def _put(root: Path, path: Path, data: bytes | None) -> None:
    if data is None:
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with (root / _ASIDE).open("xb") as file:
        file.write(data)
    (root / _ASIDE).replace(path)


def _bytes(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _text(data: bytes | None) -> str | None:
    """Latin-1 maps every byte to a character, so JSON can hold any file."""
    return None if data is None else data.decode("latin-1")


def _digest(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()
