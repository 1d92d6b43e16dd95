"""A frozen printing on disk: its files, and the manifest that vouches for them."""

from __future__ import annotations

import hashlib
import io
import json
import re
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from builder.diagnostics import Fault, Report, Span
from builder.files import inside, write_atomic

FORMAT = 1
MANIFEST, SOURCES, SITE, SNAPSHOT = "manifest.json", "sources.zip", "site.zip", "snapshot.json"
CORRECTIONS = "corrections.html"
FOR_PUPILS = "for_pupils"
MAX_UNPACKED = 2_000_000_000
WORTH_BORROWING = 100_000
"""Bytes. Smaller files stay in every printing, so that each can be read by itself."""
_LEFT_BY_SYSTEMS = re.compile(r"\.DS_Store|\._.*|\.directory|__MACOSX|Thumbs\.db|desktop\.ini", re.IGNORECASE)
_UNPACKED_SITE = ("html", "site")
"""The folders that unpacking site.zip makes."""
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

    def public_files(self) -> list[str]:
        """The sources and the corrections of a pupils' copy hold its answers."""
        manifest = self.manifest()
        private = (SOURCES, CORRECTIONS) if manifest.get(FOR_PUPILS) else ()
        return [name for name in (*manifest["files"], MANIFEST) if name not in private]

    def read(self, name: str) -> bytes:
        """A frozen file, if it is as the manifest says."""
        frozen, path = self.manifest()["files"], self.folder / name
        if not path.is_file():
            raise Fault("archive-missing", "this frozen file is missing", _RESTORE, self.span(name))
        if hashlib.sha256(data := path.read_bytes()).hexdigest() != frozen.get(name):
            raise Fault("archive-changed", "this frozen file has been changed", _RESTORE, self.span(name))
        return data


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
    write_atomic(folder / MANIFEST, text.encode() + b"\n")


def check_files(printing: Printing, report: Report) -> bool:
    """Report every changed, missing or added file, and say whether there was none."""
    manifest, found = printing.manifest(), Report()
    if (manifest["edition"], manifest["printing"]) != (printing.edition, printing.number):
        message = f"this is printing {manifest['edition']}/{manifest['printing']}, in another's folder"
        found.error("archive-changed", message, "move it back", printing.span(MANIFEST))
    present = {
        path.name
        for path in printing.folder.iterdir()
        if not _LEFT_BY_SYSTEMS.fullmatch(path.name) and not (path.name in _UNPACKED_SITE and path.is_dir())
    } - {MANIFEST}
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


def pack(files: Mapping[str, bytes]) -> bytes:
    """A zip whose bytes depend only on the names and contents."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def lenders(earlier: Sequence[Printing], files: Mapping[str, bytes]) -> dict[str, dict[str, str]]:
    """For the manifest: each large file that an earlier printing's sources hold, with that printing."""
    large = {
        name: hashlib.sha256(data).hexdigest() for name, data in files.items() if len(data) >= WORTH_BORROWING
    }
    found: dict[str, dict[str, str]] = {}
    for printing in earlier:
        with suppress(Fault):  # a damaged one lends nothing
            held = unpack(printing, SOURCES)
            for name in sorted(large.keys() & held.keys() - found.keys()):
                if hashlib.sha256(held[name]).hexdigest() == large[name]:
                    found[name] = {"from": printing.name, "sha256": large[name]}
    return found


def unzip(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
                raise Fault("too-large", "this unpacks to over 2 GB", _RESTORE)
            return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}
    except (zipfile.BadZipFile, zlib.error):
        raise Fault("archive-changed", "this is not a zip file", _RESTORE) from None


def unpack(printing: Printing, name: str) -> dict[str, bytes]:
    """The files in one of a printing's zips, whose hash is checked first."""
    try:
        files = unzip(printing.read(name))
        if leaving := [file for file in files if file.startswith("/") or ".." in file.split("/")]:
            raise Fault("outside-project", f"'{leaving[0]}' is outside the printing", _RESTORE)
    except Fault as fault:
        raise fault.at(fault.span or printing.span(name)) from None
    return files


def unpack_sources(printing: Printing, target: Path) -> None:
    """With the files that it borrows."""
    files = unpack(printing, SOURCES)
    others = {each.name: each for each in printings(printing.folder.parent.parent)}
    lent = cache(lambda lender: unpack(others[lender], SOURCES))
    for name, loan in printing.manifest().get("borrowed", {}).items():
        with suppress(KeyError, Fault):
            files[name] = lent(loan["from"])[name]
        if hashlib.sha256(files.get(name, b"")).hexdigest() != loan["sha256"]:
            message = f"{name} is borrowed from printing {loan['from']}, which no longer has it"
            raise Fault("archive-missing", message, _RESTORE, printing.span(MANIFEST))
    for name, data in files.items():
        write_atomic(inside(target, name), data)


def check_layout(archive: Path, report: Report) -> None:
    """Report what lies in the archive outside any printing, and gaps in the numbering."""
    frozen = printings(archive)
    known = {folder for printing in frozen for folder in (printing.folder, printing.folder.parent)}
    for path in sorted({*archive.glob("[!.]*"), *archive.glob("*/[!.]*")} - known):
        if not _LEFT_BY_SYSTEMS.fullmatch(path.name):
            span = Span(f"output/archive/{path.relative_to(archive).as_posix()}")
            report.error("archive-added", "this is not a frozen printing", "move it out of the archive", span)
    numbers = {(printing.edition, printing.number) for printing in frozen}
    for edition, number in sorted(numbers):
        if number > 1 and (edition, number - 1) not in numbers:
            span = Span(f"output/archive/{edition}/{number - 1}")
            report.error("archive-missing", "this printing is missing", _RESTORE, span)
