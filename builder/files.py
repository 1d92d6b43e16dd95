"""Finding, reading and writing files safely."""

from __future__ import annotations

import codecs
import os
from collections.abc import Callable
from pathlib import Path

from builder.diagnostics import Fault, Report, Span

Progress = Callable[[str, int, int], None]
"""Told the name of a job, how much of it is done, and its size."""


def no_progress(job: str, done: int, total: int) -> None:
    """For callers that show none."""


def bundled_root() -> Path:
    """The folder with the shipped content/, positions/ and templates/: in the wheel, or the checkout."""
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


def template_path(project: Path, name: str) -> Path:
    """The project's own copy of a file under templates/, else the bundled one."""
    own = inside(project, Path("templates", name))
    return own if own.is_file() else inside(bundled_root() / "templates", name)


def write_atomic(path: Path, data: bytes) -> None:
    """Replace `path` whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    aside = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        aside.write_bytes(data)
        aside.replace(path)
    finally:
        aside.unlink(missing_ok=True)


_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, name: str, report: Report) -> str:
    """Text with `\\n` line ends: by byte-order mark, then strict UTF-8, then Windows-1252 with a notice."""
    marked = next((encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    unreadable = Fault("encoding", "this is not text in a known encoding", "save it as UTF-8", Span(name))
    try:
        text = data.decode(marked or "utf-8")
    except UnicodeDecodeError:
        if marked:
            raise unreadable from None
        try:
            text = data.decode("cp1252")
        except UnicodeDecodeError:
            raise unreadable from None
        hint = "if accented letters look wrong, save the file as UTF-8"
        report.notice("windows-1252", "not UTF-8, so read as Windows-1252", hint, Span(name))
    if "\0" in text:
        raise unreadable
    return text.replace("\r\n", "\n").replace("\r", "\n")
