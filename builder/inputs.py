"""The only reader of a project's files. Its record says what a run depended on."""

from __future__ import annotations

import hashlib
import os
import posixpath
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from builder.decoding import decode
from builder.diagnostics import Fault, Report, Span
from builder.files import bundled_root, inside

MAX_TEXT_BYTES = 20_000_000
MAX_BYTES = 200_000_000
ABSENT = ""
_UNSTEADY = "saved during the run"

Reads = dict[str, str]
"""A hash of each file that was read, or `ABSENT`; and under `FOLDER/`, a hash of the names in it."""


class Inputs:
    """A file is read once, so one run sees one version of it. Names are relative to `root`, with `/`.

    Every method but `digest` and `matches` raises a `Fault` for a name that leads out of the project.
    """

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.reads: Reads = {}
        self._files: dict[str, bytes | None] = {}
        self._folders: dict[str, list[str]] = {}
        self._listeners: list[Reads] = []

    def __reduce__(self) -> tuple[type[Inputs], tuple[Path]]:
        """Another process gets a reader of its own, and sends its reads back to `adopt`."""
        return Inputs, (self.root,)

    def find(self, name: str, limit: int = MAX_BYTES) -> bytes | None:
        """A file's bytes, or None if there is no such file."""
        name = self.normal(name)
        if name not in self._files:
            data = self._files[name] = self._load(name, limit)
            self.reads.setdefault(name, ABSENT if data is None else hashlib.sha256(data).hexdigest())
        self._note(name)
        return self._files[name]

    def read(self, name: str, limit: int = MAX_BYTES) -> bytes:
        if (data := self.find(name, limit)) is None:
            raise Fault("file-access", "No such file or directory", "check the file", Span(name))
        return data

    def text(self, name: str, report: Report) -> str:
        try:
            return decode(self.read(name, MAX_TEXT_BYTES), name, report)
        except Fault as fault:
            raise fault.at(Span(name)) from None

    def template(self, name: str) -> bytes | None:
        """The project's own copy of a file under templates/, else the bundled one."""
        own = self.override(name)
        return bundled_template(name) if own is None else own

    def override(self, name: str) -> bytes | None:
        """The project's own copy of a file under templates/. The program's own checkout has none."""
        return None if self.root == bundled_root() else self.find(f"templates/{name}")

    def names(self, folder: str, *suffixes: str) -> list[str]:
        """What a folder holds, sorted, without hidden files and editors' backups. A missing one is empty."""
        key = f"{folder}/"
        if key not in self._folders:
            try:
                listed = [entry.name for entry in inside(self.root, folder).iterdir()]
            except (FileNotFoundError, NotADirectoryError):
                listed = []
            except Fault as fault:
                raise fault.at(Span(folder)) from None
            self._folders[key] = sorted(name for name in listed if not name.startswith((".", "#", "~")))
            self.reads.setdefault(key, hashlib.sha256(ascii(self._folders[key]).encode()).hexdigest())
        self._note(key)
        return [name for name in self._folders[key] if not suffixes or name.lower().endswith(suffixes)]

    def normal(self, name: str) -> str:
        """The one spelling of a name that is recorded, and that output may repeat."""
        short = posixpath.normpath(name)
        leaves = short.startswith(("/", "../"))
        return inside(self.root, name).relative_to(self.root).as_posix() if leaves else str(short)

    def digest(self, name: str) -> str:
        """The entry that `name` has in `reads`, once it has been read."""
        with suppress(Fault):
            self.names(name[:-1]) if name.endswith("/") else self.find(name)
        return self.reads.get(name if name.endswith("/") else posixpath.normpath(name), _UNSTEADY)

    def matches(self, reads: Mapping[str, str]) -> bool:
        """Whether what was made from those files is still good. If so, this run depends on them too."""
        return all(self.digest(name) == digest != _UNSTEADY for name, digest in reads.items())

    def adopt(self, reads: Mapping[str, str]) -> None:
        """Record another process's reads. A file that it saw in another version will match nothing."""
        for name, digest in reads.items():
            if self.digest(name) != digest:
                self.reads[name] = _UNSTEADY

    @contextmanager
    def watching(self) -> Iterator[Reads]:
        """The reads of one piece of work, including files that were read before it."""
        reads: Reads = {}
        self._listeners.append(reads)
        try:
            yield reads
        finally:
            self._listeners.pop()

    def _note(self, name: str) -> None:
        for reads in self._listeners:
            reads[name] = self.reads[name]

    def _load(self, name: str, limit: int) -> bytes | None:
        path = inside(self.root, name)
        try:
            # Without O_NONBLOCK, opening a pipe would wait for a writer.
            with open(
                path, "rb", opener=lambda p, flags: os.open(p, flags | getattr(os, "O_NONBLOCK", 0))
            ) as file:
                status = os.fstat(file.fileno())
                if not stat.S_ISREG(status.st_mode):
                    message = f"'{name}' is a pipe or a device, not a file"
                    raise Fault("file-access", message, "put a plain file in its place", Span(name))
                if status.st_size > limit:
                    message = f"'{name}' is over {limit // 1_000_000} MB"
                    raise Fault("too-large", message, "split it, or make it smaller", Span(name))
                return file.read()
        except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
            return None
        except OSError as error:
            raise Fault("file-access", error.strerror or "unreadable", "check the file", Span(name)) from None


def bundled_template(name: str) -> bytes | None:
    """A file of the program's own templates/. The program's hash covers it, so it is not recorded."""
    path = inside(bundled_root() / "templates", name)
    return path.read_bytes() if path.is_file() else None
