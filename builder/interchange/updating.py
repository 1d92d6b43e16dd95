"""Bringing the files of an earlier import up to date with their source, and keeping the author's work."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cached_property

from builder.diagnostics import AlreadyReported, Fault, Report, Span
from builder.interchange.history import ImportedEntry, flat
from builder.interchange.merging import MOVE_KEYS, Merger, Side
from builder.interchange.project_files import CHAPTERS, ProjectFiles, id_of
from builder.interchange.without_history import guessed_values
from builder.interchange.yaml_editing import load, with_values
from builder.notation.comments import tidy
from builder.source.games import find_move, read_game
from builder.source.located import Scalar
from builder.source.sources import analysis_file
from builder.source.yaml_reader import parse_yaml
from builder.yaml_writer import BlockText, YamlValue

_CONFLICTS_NAMED = 3
_ABOUT_THE_BOARD = ("text", "notes.", "editions.", "candidates", "played", "arrows", "marks")
_REFERENCE = re.compile(r"(?m)(?:#|[:,\[] *|^ *-? *)([\w-]+)(?= *(?:[,\])}#]|$))|\{\w+ ([\w-]+)\}")


class FileUpdater:
    """`changes` says what was done, for the author to read."""

    def __init__(
        self, project: ProjectFiles, report: Report, prefer: Side | None, changes: list[str]
    ) -> None:
        self.project, self.report, self.prefer, self.changes = project, report, prefer, changes

    def update(self, known: ImportedEntry, new: ImportedEntry) -> bool:
        """False if the file has to be left as it is, and the report says why."""
        if known.values == new.values:
            self._stamp(known.file, self.project.read(known.file), new.fingerprint)
            return True
        with self.report.catching(Span(known.file)):
            self._merge(known, new)
            return True
        return False

    def _merge(self, known: ImportedEntry, new: ImportedEntry) -> None:
        file, text = known.file, self.project.read(known.file)
        if not isinstance(fields := load(text), dict):
            raise Fault(
                "update-conflict", "this file has errors, so it was not updated", "run 'viveka check'"
            )
        book, merger = flat(fields), Merger(self.prefer)
        base, unsure = (known.values, []) if known.values is not None else guessed_values(known, book, new)
        changes = merger.fields(base, book, new.values or {})
        own = [
            key for key, value in book.items() if key.startswith(_ABOUT_THE_BOARD) and base.get(key) != value
        ]
        if "fen" in changes and own and not self.prefer:
            merger.conflicts.append(f"the position, which your '{own[0]}' is about")
        if merger.conflicts and not self.prefer:
            what = list(dict.fromkeys(merger.conflicts))
            more = f" and {len(what) - _CONFLICTS_NAMED} more" if len(what) > _CONFLICTS_NAMED else ""
            message = f"both the book and the source have changed {', '.join(what[:_CONFLICTS_NAMED])}{more}"
            hint = "the file is left as it is; make the two agree, or add --prefer source or --prefer book"
            raise Fault("update-conflict", message, hint, self._place(file, text, what[0]))
        updated = with_values(text, {key: _as_yaml(key, value) for key, value in changes.items()})
        if not isinstance(result := load(updated), dict) or any(
            tidy(flat_value) != tidy(changes.get(key, flat_value)) for key, flat_value in flat(result).items()
        ):
            raise Fault(
                "update-conflict",
                "this file is laid out in a way that cannot be edited",
                "write one key a line",
            )
        if file.startswith("games") and not changes.keys().isdisjoint(("moves", "fen")):
            self._require_annotated_moves(file, text, updated, "annotations" in book)
        for key in unsure:
            message = f"'{key}' is '{(new.values or {})[key]}' in the source, and was kept as it is here"
            self.report.warning("update-kept", message, "change it here if the source is right", Span(file))
        self._stamp(file, updated, new.fingerprint)
        if changes:
            named = dict.fromkeys(
                "tags" if key.startswith("tags.") else key.removeprefix("game.") for key in changes
            )
            renamed = f" (now '{changes['title']}')" if changes.get("title") else ""
            self.changes.append(
                f"updated {file}: {', '.join(key + renamed * (key == 'title') for key in named)}"
            )

    def _stamp(self, file: str, text: str, fingerprint: str) -> None:
        if self.project.imported[file] != fingerprint:
            text = with_values(text, {"imported": fingerprint})
            self.project.mark_imported(file, fingerprint)
        self.project.write(file, text)

    def _place(self, file: str, text: str, conflict: str) -> Span:
        key = found[1].rpartition(".")[2] if (found := re.match("'(.*?)'", conflict)) else "(moves|solution)"
        lines = enumerate(text.split("\n"), 1)
        return next(
            (Span(file, n, 1, len(line), line) for n, line in lines if re.match(rf" *(?:{key}):", line)),
            Span(file),
        )

    def _require_annotated_moves(self, file: str, old: str, new: str, annotated: bool) -> None:
        """Every annotation, and every position taken from the game, must still be at its own position."""
        taken = self._positions_from.get(id_of(file), [])
        if not annotated and not taken:
            return
        try:
            before, after = (read_game("", parse_yaml(text, file, Report()), Report()) for text in (old, new))
        except (Fault, AlreadyReported):
            before = after = None
        if not (before and after):
            raise Fault(
                "update-conflict", "this file has errors, so it was not updated", "run 'viveka check'"
            )
        notes = [
            (note.after, note.after.span if note.after else note.span) for note in before.record.annotations
        ]
        lost = []
        for move, span in (*notes, *taken):
            boards = []
            for game in (before, after):
                try:
                    boards.append(game.score.board_after(find_move(move, game.score)).epd())
                except Fault:
                    boards.append("")
            if boards[0] and boards[0] != boards[1]:
                message = f"the source no longer has {move or 'this starting position'}, which this refers to"
                hint = f"{file} is left as it is; move or delete this, and update again"
                lost.append(Fault("annotation-lost", message, hint, span))
        for fault in lost[1:]:
            self.report.record(fault)
        if lost:
            raise lost[0]

    @cached_property
    def _positions_from(self) -> Mapping[str, list[tuple[Scalar | None, Span]]]:
        taken: dict[str, list[tuple[Scalar | None, Span]]] = {}
        for file in self.project.listed("positions"):
            if "from_game" in (text := self.project.read(file)) and isinstance(fields := load(text), dict):
                after = Scalar(str(fields["after"])) if fields.get("after") else None
                taken.setdefault(str(fields.get("from_game")), []).append((after, Span(file)))
        return taken

    def retire(self, entries: list[ImportedEntry]) -> None:
        """Delete the files of entries that have left the book, unless anything in them is the author's."""
        used = self._references() if entries else {}
        for entry in entries:
            file, name = entry.file, id_of(entry.file)
            if user := next((each for each in used.get(name, ()) if each != file), None):
                message = f"'{name}' is gone from the source, but is still named here"
                self.report.warning("still-used", message, "remove or change what names it", Span(user))
            if user or self._has_authors_work(entry):
                self.changes.append(f"took {file} out of the book, and kept the file with your work")
            else:
                self.project.delete(file)
                self.changes.append(f"removed {file}")

    def _has_authors_work(self, entry: ImportedEntry) -> bool:
        text = self.project.read(entry.file)
        if not isinstance(fields := load(text), dict) or self.project.inputs.find(
            analysis_file(id_of(entry.file))
        ):
            return True
        book = flat(fields)
        base = entry.values if entry.values is not None else guessed_values(entry, book, None)[0]
        # Any # that is in no value starts a comment.
        commented = text.count("#") > sum(value.count("#") for value in book.values())
        return commented or any(tidy(value) != tidy(base.get(key, "")) for key, value in book.items())

    def _references(self) -> dict[str, list[str]]:
        """The files in which each word may stand as an id. Outside chapters, few places can hold one."""
        used: dict[str, list[str]] = {}
        for file in self.project.listed(CHAPTERS, (".yaml", ".yml", ".md")):
            for found in _REFERENCE.findall(self.project.read(file)):
                used.setdefault("".join(found), []).append(file)
        for file in (*self.project.listed("games"), *self.project.listed("positions"), "content/book.yaml"):
            for name in re.findall(r"(?:\]\(#|\b(?:from_game|position): *)([\w-]+)", self.project.read(file)):
                used.setdefault(name, []).append(file)
        return used


def _as_yaml(key: str, value: str) -> YamlValue:
    if key in ("moves", "text") or (key in MOVE_KEYS and "{" in value):
        return BlockText(value)
    return True if (key, value) == ("teaching", "true") else value
