"""A project's files as an import sees them: read leniently, with changes held back until all are known."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from builder.diagnostics import Report
from builder.inputs import Inputs
from builder.interchange.drafts import FOLDERS, Draft
from builder.source.sources import slugify
from builder.yaml_writer import write_yaml

CHAPTERS, EDITIONS = "content/chapters", "content/editions"
_IMPORTED = re.compile(r"^imported: *[\"']?(\w+-\w+)", re.MULTILINE)
_FEN = re.compile(r"^fen: *[\"']?(\S+ [wb] [-\w]+ [-\w]+)", re.MULTILINE)
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def id_of(file: str) -> str:
    return PurePosixPath(file).stem


class ProjectFiles:
    """An import works while the project has errors: `viveka check` is where those are reported.

    `imported` has the fingerprint of each file that came from an import.
    """

    def __init__(self, root: Path) -> None:
        self.inputs = Inputs(root)
        self.pending: dict[str, str | None] = {}
        self.pictures: dict[str, bytes] = {}
        self.imported: dict[str, str] = {}
        self._by_fingerprint: dict[str, str] = {}
        self._typed: dict[str, str] = {}
        self._ids: dict[str, int] = {}
        for file in (*self.listed("games"), *self.listed("positions")):
            self._ids[id_of(file).casefold()] = 1
            text = self.read(file)
            if found := _IMPORTED.search(text):
                self.mark_imported(file, found[1])
            elif file.startswith("positions") and (fen := _FEN.search(text)) and "\nafter:" not in text:
                self._typed[fen[1]] = file

    def listed(self, folder: str, suffixes: tuple[str, ...] = (".yaml", ".yml")) -> Iterator[str]:
        """The files that were there before this run, by id."""
        return (f"{folder}/{name}" for name in sorted(self.inputs.names(folder, *suffixes), key=id_of))

    def read(self, file: str) -> str:
        if file in self.pending:
            return self.pending[file] or ""
        with Report().catching():
            return self.inputs.text(file, Report())
        return ""

    def write(self, file: str, text: str) -> None:
        if text != self.read(file):
            self.pending[file] = text

    def delete(self, file: str) -> None:
        self.pending[file] = None
        self.mark_imported(file, "")

    def mark_imported(self, file: str, fingerprint: str) -> None:
        if self._by_fingerprint.get(old := self.imported.get(file, "")) == file:
            del self._by_fingerprint[old]
        self.imported[file] = fingerprint
        if fingerprint:
            self._by_fingerprint.setdefault(fingerprint, file)

    def with_fingerprint(self, fingerprint: str) -> str:
        return self._by_fingerprint.get(fingerprint, "")

    def duplicate_of(self, draft: Draft) -> str:
        """The file that it was imported to before, or in which the author has typed its position."""
        fen = str(draft.fields["fen"]).rsplit(" ", 2)[0]
        typed = self._typed.get(fen, "") if FOLDERS[draft.kind] == "positions" else ""
        return self.with_fingerprint(draft.fingerprint) or typed

    def add(self, draft: Draft, stem: str) -> str:
        """Returns its file. `stem` names it if it has no name of its own."""
        name = self._free_id(slugify(draft.name), f"{slugify(stem) or draft.kind}-{draft.number:03}")
        file = f"{FOLDERS[draft.kind]}/{name}.yaml"
        self.mark_imported(file, draft.fingerprint)
        self.pending[file] = write_yaml(draft.fields | {"imported": draft.fingerprint})
        return file

    def changes(self) -> dict[str, bytes | None]:
        """What to write, or for None to delete. A file that has Windows line ends keeps them."""
        changes: dict[str, bytes | None] = {**self.pictures}
        for file, text in self.pending.items():
            line_end = "\r\n" if b"\r\n" in (self.inputs.find(file) or b"") else "\n"
            changes[file] = None if text is None else text.replace("\n", line_end).encode()
        return changes

    def _free_id(self, wanted: str, fallback: str) -> str:
        name = base = wanted if re.search("[a-z]", wanted) and not _DEVICE.fullmatch(wanted) else fallback
        while name in self._ids:
            self._ids[base] += 1
            name = f"{base}-{self._ids[base]}"
        self._ids[name] = 1
        return name
