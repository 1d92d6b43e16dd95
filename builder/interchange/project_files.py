"""Adding drafts to a project: only what is new, under free names, and all of it or none."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from builder.diagnostics import Report, Span
from builder.files import inside
from builder.inputs import Inputs
from builder.interchange.drafts import Draft
from builder.interchange.outline import body_of
from builder.interchange.yaml_editing import with_items
from builder.source.sources import slugify
from builder.yaml_writer import scalar, write_item, write_yaml

GAMES, POSITIONS, CHAPTERS, EDITIONS = "games", "positions", "content/chapters", "content/editions"
_IMPORTED = re.compile(r"^imported: *[\"']?(\w+)-(\w+)", re.MULTILINE)
_FEN = re.compile(r"^fen: *[\"']?(\S+ [wb] [-\w]+ [-\w]+)", re.MULTILINE)
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class ProjectFiles:
    """The project's files are scanned and not parsed, so an import works while they have errors."""

    def __init__(self, root: Path, report: Report) -> None:
        self.root, self.report = root, report
        self.pending: dict[str, str] = {}
        self.new_chapters: list[str] = []
        self._versions: dict[str, dict[str, str]] = {}
        self._typed: dict[str, str] = {}
        self._chapters = {Path(file).stem.casefold(): file for file in self._files(CHAPTERS)}
        self._ids: dict[str, int] = {}
        for file in (*self._files(GAMES), *self._files(POSITIONS)):
            self._ids[Path(file).stem.casefold()] = 1
            text = self._read(file)
            if found := _IMPORTED.search(text):
                self._versions.setdefault(found[1], {})[found[2]] = file
            elif file.startswith(POSITIONS) and (fen := _FEN.search(text)) and "\nafter:" not in text:
                self._typed[fen[1]] = file

    def duplicate_of(self, draft: Draft) -> str | None:
        """The file that it was imported to before, or in which the author has typed its position."""
        if file := self._versions.get(draft.identity, {}).get(draft.content):
            return file
        return None if draft.kind == "game" else self._typed.get(str(draft.fields["fen"]).rsplit(" ", 2)[0])

    def add(self, draft: Draft, stem: str) -> str:
        """Returns its id. `stem` names it if it has no name of its own."""
        name = self._free_id(slugify(draft.name), f"{slugify(stem) or draft.kind}-{draft.number:03}")
        file = f"{GAMES if draft.kind == 'game' else POSITIONS}/{name}.yaml"
        versions = self._versions.setdefault(draft.identity, {})
        if versions and (earlier := next(iter(versions.values()))) not in self.pending:
            message = f"this is another version of {earlier}, which is unchanged; it is now {file}"
            self.report.warning("another-version", message, "keep the one that you want", draft.span)
        versions[draft.content] = file
        self.pending[file] = write_yaml(draft.fields | {"imported": draft.fingerprint})
        return name

    def place(self, title: str, stem: str, placed: Sequence[tuple[str, str]]) -> str:
        """Add files, by kind and id, to the chapter with this title or to a new one. Returns its file."""
        body = body_of(placed)
        items = [write_item(item)[2:].replace("\n  ", "\n").rstrip() for item in body]
        name = base = slugify(title) or slugify(stem) or "imported"
        number = 1
        while file := self._chapters.get(name):
            text = self._read(file)
            # A title in another script has no slug of its own, so the name alone does not show whose it is.
            if (slugify(title) or title in text) and (longer := with_items(text, "body", items)):
                self.pending[file] = longer
                return file
            number += 1
            name = f"{base}-{number}"
        self._chapters[name] = f"{CHAPTERS}/{name}.yaml"
        self.pending[self._chapters[name]] = write_yaml({"title": title, "body": body})
        self.new_chapters.append(name)
        return self._chapters[name]

    def enlist(self, edition_file: str) -> None:
        """Put the new chapters at the end of an edition."""
        names = [scalar(name) for name in self.new_chapters]
        text = self.pending.get(edition_file) or Inputs(self.root).text(edition_file, self.report)
        names = [name for name in names if not re.search(rf"(?m)^ *- {re.escape(name)} *$", text)]
        if names and (longer := with_items(text, "chapters", names)):
            self.pending[edition_file] = longer
        elif names:
            message, hint = (
                "the new chapters could not be added here",
                f"add {', '.join(names)} to 'chapters'",
            )
            self.report.warning("not-in-edition", message, hint, Span(edition_file))

    def changes(self) -> dict[str, bytes]:
        """The files to write. One that has Windows line ends keeps them."""
        changes = {}
        for file, text in self.pending.items():
            windows = b"\r\n" in (Inputs(self.root).find(file) or b"")
            changes[file] = (text.replace("\n", "\r\n") if windows else text).encode()
        return changes

    def _files(self, folder: str) -> Iterator[str]:
        path = inside(self.root, folder)
        names = sorted(file.name for file in path.iterdir()) if path.is_dir() else []
        return (f"{folder}/{name}" for name in names if name.lower().endswith((".yaml", ".yml")))

    def _read(self, file: str) -> str:
        if file in self.pending:
            return self.pending[file]
        with Report().catching():  # 'viveka check' is where a broken file is reported.
            return Inputs(self.root).text(file, Report())
        return ""

    def _free_id(self, wanted: str, fallback: str) -> str:
        name = base = wanted if re.search("[a-z]", wanted) and not _DEVICE.fullmatch(wanted) else fallback
        while name in self._ids:
            self._ids[base] += 1
            name = f"{base}-{self._ids[base]}"
        self._ids[name] = 1
        return name
