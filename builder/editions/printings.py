"""A frozen printing on disk: its files, and the manifest that vouches for them."""

from __future__ import annotations

import hashlib
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from builder.diagnostics import Fault, Report, Span
from builder.files import inside, write_atomic

FORMAT = 1
MANIFEST, SOURCES, SITE, SNAPSHOT = "manifest.json", "sources.zip", "site.zip", "snapshot.json"
CORRECTIONS = "corrections.html"
MAX_UNPACKED = 2_000_000_000
WORTH_BORROWING = 100_000
"""Bytes. Smaller files stay in every printing, so that each can be read by itself."""
_RESTORE = "restore it from version control or a backup"


@dataclass(frozen=True)
class Printing:
    edition: str
    number: int
    folder: Path

    @property
    def name(self) -> str:
        return f"{self.edition}/{self.number}"

    def span(self, file: str = "") -> Span:
        return Span(f"output/archive/{self.name}/{file}".rstrip("/"))

    def manifest(self) -> dict[str, Any]:
        try:
            manifest: dict[str, Any] = json.loads((self.folder / MANIFEST).read_bytes())
            if manifest["format"] > FORMAT:
                message = "this printing is in a newer format"
                raise Fault("newer-format", message, "upgrade viveka-press", self.span(MANIFEST))
            if manifest.pop("seal") == _seal(manifest):
                return manifest
        except (OSError, ValueError, KeyError, TypeError):
            pass
        raise Fault(
            "archive-changed", "the manifest is missing or has been changed", _RESTORE, self.span(MANIFEST)
        )


def split_name(name: str) -> tuple[str, str]:
    """The edition, and what follows it, in `v3/1` or the same as a path under output/archive."""
    edition, _, number = re.sub("^(.*/)?archive/", "", name.rstrip("/")).partition("/")
    return edition, number


def printings(archive: Path, edition: str | None = None) -> list[Printing]:
    """Those of one edition, or of all, oldest first."""
    return sorted(
        (
            Printing(folder.parent.name, int(folder.name), folder)
            for folder in archive.glob("*/*")
            if folder.is_dir()
            and folder.name.isascii()
            and folder.name.isdigit()
            and edition in (None, folder.parent.name)
        ),
        key=lambda printing: (printing.edition, printing.number),
    )


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _seal(manifest: Mapping[str, Any]) -> str:
    return hashlib.sha256(json.dumps(manifest, sort_keys=True).encode()).hexdigest()


def write_manifest(folder: Path, facts: Mapping[str, Any]) -> None:
    """The seal shows an accidental edit of the manifest itself. It is not a signature."""
    files = {path.name: sha256(path) for path in sorted(folder.iterdir())}
    manifest = {"format": FORMAT, **facts, "files": files}
    text = json.dumps(manifest | {"seal": _seal(manifest)}, indent=1, ensure_ascii=False)
    (folder / MANIFEST).write_bytes(text.encode() + b"\n")


def check_files(printing: Printing, report: Report) -> bool:
    """Report every changed, missing or added file, and say whether there was none."""
    manifest, found = printing.manifest(), Report()
    if (manifest["edition"], manifest["printing"]) != (printing.edition, printing.number):
        message = f"this is printing {manifest['edition']}/{manifest['printing']}, in another's folder"
        found.error("archive-changed", message, "move it back", printing.span(MANIFEST))
    present = {path.name for path in printing.folder.iterdir()} - {MANIFEST}
    for name in sorted(present | manifest["files"].keys()):
        path, span = printing.folder / name, printing.span(name)
        if name not in present:
            found.error("archive-missing", "this frozen file is missing", _RESTORE, span)
        elif name not in manifest["files"]:
            found.error("archive-added", "this was added after freezing", "move it out of the archive", span)
        elif not path.is_file() or sha256(path) != manifest["files"][name]:
            found.error("archive-changed", "this frozen file has been changed", _RESTORE, span)
    report.extend(found)
    return not found.failed


def pack(files: Mapping[str, Path]) -> bytes:
    """A zip whose bytes depend only on the names and contents."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[name].read_bytes(), zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def lenders(earlier: Sequence[Printing], files: Mapping[str, Path]) -> dict[str, dict[str, str]]:
    """For the manifest: each large file that an earlier printing's sources hold, with that printing."""
    large = {name: sha256(path) for name, path in files.items() if path.stat().st_size >= WORTH_BORROWING}
    found: dict[str, dict[str, str]] = {}
    for printing in earlier:
        with suppress(Fault), _opened(printing, SOURCES) as archive:  # a damaged one lends nothing
            for name in sorted(large.keys() & {*archive.namelist()} - found.keys()):
                if hashlib.sha256(archive.read(name)).hexdigest() == large[name]:
                    found[name] = {"from": printing.name, "sha256": large[name]}
    return found


def unpack_sources(printing: Printing, target: Path) -> None:
    """With the files that it borrows."""
    with _opened(printing, SOURCES) as archive:
        for entry in archive.namelist():
            inside(target, entry)
        archive.extractall(target)
    others = {each.name: each for each in printings(printing.folder.parent.parent)}
    for name, loan in printing.manifest().get("borrowed", {}).items():
        message = f"{name} is borrowed from printing {loan['from']}, which no longer has it"
        lost = Fault("archive-missing", message, _RESTORE, printing.span(MANIFEST))
        try:
            with _opened(others[loan["from"]], SOURCES) as archive:
                data = archive.read(name)
        except (KeyError, Fault):
            raise lost from None
        if hashlib.sha256(data).hexdigest() != loan["sha256"]:
            raise lost
        write_atomic(inside(target, name), data)


@contextmanager
def _opened(printing: Printing, name: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(printing.folder / name) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
                raise Fault("too-large", "this unpacks to over 2 GB", _RESTORE, printing.span(name))
            yield archive
    except (zipfile.BadZipFile, zlib.error, FileNotFoundError):
        raise Fault(
            "archive-changed", "this is missing or is not a zip file", _RESTORE, printing.span(name)
        ) from None


def check_layout(archive: Path, report: Report) -> None:
    """Report what lies in the archive outside any printing, and gaps in the numbering."""
    frozen = printings(archive)
    known = {folder for printing in frozen for folder in (printing.folder, printing.folder.parent)}
    for path in sorted({*archive.glob("[!.]*"), *archive.glob("*/[!.]*")} - known):
        span = Span(f"output/archive/{path.relative_to(archive).as_posix()}")
        report.error("archive-added", "this is not a frozen printing", "move it out of the archive", span)
    numbers = {(printing.edition, printing.number) for printing in frozen}
    for edition, number in sorted(numbers):
        if number > 1 and (edition, number - 1) not in numbers:
            span = Span(f"output/archive/{edition}/{number - 1}")
            report.error("archive-missing", "this printing is missing", _RESTORE, span)
