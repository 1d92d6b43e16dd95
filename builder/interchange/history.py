"""What each import brought, kept in content/imports so that a later one can tell who has changed what."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from builder.diagnostics import Report, Span
from builder.interchange.drafts import Draft, Kind
from builder.interchange.project_files import ProjectFiles
from builder.source.sources import slugify

HISTORY = "content/imports"


@dataclass
class ImportedEntry:
    """One game or position as it was last taken from its source. `values` are that version's, as text.

    `file` is empty once the author has deleted it. `values` is None if its import kept no history.
    A `copy` was added beside an older version. One that is `gone` from the source has left the book.
    """

    file: str
    fingerprint: str
    kind: Kind
    values: dict[str, str] | None
    address: str = ""
    identity: str = ""
    header: str = ""
    line: str = ""
    chapter: str = ""
    copy: bool = False
    gone: bool = False
    in_games: bool = False

    @classmethod
    def of(cls, draft: Draft, file: str = "", chapter: str = "") -> ImportedEntry:
        values = flat(draft.fields)
        identity = (draft.game or draft).fingerprint.partition("-")[0]
        header = header_of(values, draft.line)
        return cls(
            file, draft.fingerprint, draft.kind, values, draft.address, identity, header, draft.line, chapter
        )


@dataclass
class ImportHistory:
    """`source` is the imported file's name, `chapters` the title that each chapter got, by id, and `refused`
    the headers of the games that had errors. `options` say how the file was read.
    """

    source: str
    title: str = ""
    options: dict[str, str] = field(default_factory=dict)
    chapters: dict[str, str] = field(default_factory=dict)
    refused: list[str] = field(default_factory=list)
    entries: list[ImportedEntry] = field(default_factory=list)
    file: str = ""
    format: int = 1

    def is_of(self, path: Path) -> bool:
        """Browsers add a number such as ` (2)` to the name of a file that is downloaded again."""
        names = {re.sub(r" ?\(\d+\)$", "", Path(name).stem).casefold() for name in (self.source, path.name)}
        return len(names) == 1


_STORED = TypeAdapter(ImportHistory)


def flat(fields: Mapping[str, object]) -> dict[str, str]:
    """Keys such as `title` and `game.white`, with every value as text, and without the empty ones."""
    values: dict[str, str] = {}
    for key, value in fields.items():
        if isinstance(value, Mapping):
            values |= {f"{key}.{inner}": text for inner, text in flat(value).items()}
        elif value and key != "imported":
            values[key] = value.strip() if isinstance(value, str) else json.dumps(value)
    return values


def header_of(values: Mapping[str, str], line: str) -> str:
    """Empty if nothing names the game. Exercises from one game share its names, so their boards count."""
    names = [values.get(key, "") for key in ("title", "game.white", "game.black")]
    occasion = [values.get(key, "") for key in ("game.event", "tags.Round", "tags.Date")]
    board = line.partition(" ")[0] * ("solution" in values and not names[0])
    return "|".join([*names, *occasion, board]) if any(names) else ""


def read_histories(project: ProjectFiles, report: Report) -> list[ImportHistory]:
    """Each entry is joined to its file by its fingerprint, so the author may rename files."""
    histories = []
    for file in project.listed(HISTORY, (".json",)):
        try:
            history = _STORED.validate_json(project.read(file))
        except ValidationError:
            hint = "restore it or delete it; without it, fewer changes can be merged"
            report.warning(
                "bad-history", "this record of an import is damaged, and is not used", hint, Span(file)
            )
            continue
        history.file = file
        for entry in history.entries:
            if project.imported.get(entry.file) != entry.fingerprint:
                entry.file = project.with_fingerprint(entry.fingerprint)
        histories.append(history)
    return histories


def write_history(project: ProjectFiles, history: ImportHistory) -> None:
    if not history.file:
        taken = {file.casefold() for file in (*project.listed(HISTORY, (".json",)), *project.pending)}
        stem = f"{HISTORY}/{slugify(Path(history.source).stem) or 'source'}"
        files = (
            f"{stem}-{number}.json" if number > 1 else f"{stem}.json" for number in range(1, len(taken) + 2)
        )
        history.file = next(file for file in files if file not in taken)
    stored = _STORED.dump_python(history, exclude={"file"}, exclude_defaults=True)
    project.write(history.file, json.dumps({"format": 1, **stored}, ensure_ascii=False, indent=1) + "\n")
