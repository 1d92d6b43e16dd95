"""From a file to drafts, as the options of an import ask."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from builder.diagnostics import Fault, Report, Span, counted
from builder.files import Progress, no_progress
from builder.interchange.drafts import Draft, digest, draft_game, draft_position
from builder.interchange.exercises import looks_like_puzzle, with_exercises
from builder.interchange.game_positions import draft_game_position
from builder.interchange.headers import WORKBOOK, file_context, needs_context
from builder.interchange.merging import Side
from builder.interchange.outline import chapters_of
from builder.interchange.puzzle_chapters import are_puzzles, puzzle_chapters
from builder.interchange.reading import MAX_ENTRIES, Selection, read_range, scan_entries
from builder.interchange.records import Dialect, FileEntry, ParsedGame
from builder.interchange.repertoire_chapters import looks_like_repertoire
from builder.interchange.tournaments import Tournament, tournament_chapters, tournaments_in
from builder.notation import NOTATIONS
from builder.notation.score import Comment
from builder.notation.unprinted import Unprinted

KINDS: dict[str, Callable[[Draft, ParsedGame, str], list[Draft]]] = {
    "": with_exercises,
    "games": lambda draft, game, language: [draft],
    "exercises": lambda draft, game, language: with_exercises(draft, game, language, asked=True),
    "tournament": lambda draft, game, language: [draft],
    "repertoire": lambda draft, game, language: [replace(draft, kind="game", chapter="")],
}
"""What each value of `--as` makes of a game's draft, given the game and the book's language."""

_WORKBOOK_GREETING = "This PGN Workbook is optimized for viewing in Chess Forge"


@dataclass(frozen=True)
class ImportOptions:
    """`kind` is a key of `KINDS`. `split` is how the file becomes chapters: `each`, `event`, `one` or empty.

    With `plies`, a game gives its positions before those moves. `anonymous` leaves out their players.
    """

    selection: Selection = field(default_factory=Selection)
    dialect: Dialect = field(default_factory=lambda: Dialect(bad_variations="report"))
    encoding: str | None = None
    kind: str = ""
    split: str = ""
    update: bool = False
    dry_run: bool = False
    prefer: Side | None = None
    plies: tuple[int, ...] = ()
    anonymous: bool = False

    def to_remember(self) -> dict[str, str]:
        """What an update needs in order to read the file in the same way."""
        dialect, chosen = self.dialect, self.selection
        values = {
            "notation": dialect.notation * (dialect.notation != "en"),
            "teaching": "yes" * dialect.teaching,
            "skip-bad-variations": "yes" * (dialect.bad_variations == "leave out"),
            "encoding": self.encoding or "",
            "as": self.kind,
            "split": self.split,
            "player": "\n".join(chosen.players),
            "theme": "\n".join(chosen.themes),
            "rating": f"{chosen.rating[0]}-{chosen.rating[-1]}" if chosen.rating else "",
            # Numbers shift as a file is edited, so they cannot choose among new games.
            "no-new-games": "yes" * bool(chosen.numbers or chosen.count is not None),
        }
        return {key: value for key, value in values.items() if value}

    def remembering(self, earlier: Mapping[str, str]) -> ImportOptions:
        """These options, with an earlier import's in place of those that were not given."""
        values, selection = {**earlier, **self.to_remember()}, self.selection
        if selection == Selection():
            players, themes = (tuple(earlier.get(key, "").splitlines()) for key in ("player", "theme"))
            rating = (
                read_range(earlier["rating"]) if re.fullmatch(r"\d+-\d*", earlier.get("rating", "")) else None
            )
            selection = Selection((), players, themes, rating, 0 if "no-new-games" in earlier else None)
        dialect = Dialect(
            values["notation"] if values.get("notation") in NOTATIONS else "en",
            "teaching" in values,
            "leave out" if "skip-bad-variations" in values else "report",
        )
        kind = values["as"] if values.get("as") in KINDS else ""
        return replace(
            self,
            selection=selection,
            dialect=dialect,
            encoding=values.get("encoding"),
            kind=kind,
            split=values.get("split", ""),
        )


class ImportedFile:
    """A bad game costs only itself: it goes to the report, and a digest of its headers to `refused`."""

    def __init__(
        self, path: Path, options: ImportOptions, language: str, words: Mapping[str, str], report: Report
    ) -> None:
        self.path, self.options, self.language, self.words, self.report = (
            path,
            options,
            language,
            words,
            report,
        )
        self.refused: list[str] = []
        self.errors = 0
        self._unprinted = Unprinted(language)
        self.tournaments: list[Tournament] = []
        self._whole: list[FileEntry] | None = None

    def entries(self, selection: Selection, progress: Progress) -> Iterator[FileEntry]:
        """With a `count` they are found one by one, since the caller may need more to reach it."""
        found = self._scan(selection, self.report)
        entries = found if selection.count else list(found)
        if isinstance(entries, list) and selection == Selection():
            self._whole = entries
        total = len(entries) if isinstance(entries, list) else selection.count or 0
        for done, entry in enumerate(entries):
            progress(f"Reading {self.path.name}", min(done, total), total)
            yield entry

    def drafts(self, entry: FileEntry, *, quietly: bool = False) -> list[Draft]:
        report = Report() if quietly else self.report
        try:
            parsed = entry.read(report)
        except Fault as fault:
            self.refused.append(digest(json.dumps(dict(entry.tags))))
            self.errors += not quietly
            report.record(fault, entry.span)
            return []
        if self.options.plies:
            positions = []
            for ply in self.options.plies:
                with report.catching(entry.span):
                    positions.append(
                        draft_game_position(parsed, ply, entry, self.words, anonymous=self.options.anonymous)
                    )
            return positions
        if not isinstance(parsed, ParsedGame):
            if self.options.kind == "repertoire":
                hint = "import this file without --as repertoire"
                raise Fault(
                    "no-repertoire", "a repertoire is made of games, and this is a position", hint, entry.span
                )
            return [draft_position(parsed, entry.span, entry.number, self.words)]
        if not quietly:
            self._unprinted.add(parsed.score, entry.span)
        if WORKBOOK in entry.tags:
            _drop_greeting(parsed, entry.span, report)
        context = self._context.get(entry.number, {}) if needs_context(entry.tags) else {}
        draft = draft_game(parsed, entry.span, entry.number, context)
        if draft.kind == "prose" and not draft.fields["moves"] and "ChapterTitle" in context:
            return []  # A workbook has entries for its cover and its chapters even if they are empty.
        return KINDS[self.options.kind](draft, parsed, self.language)

    def all_drafts(self, progress: Progress) -> tuple[list[Draft], set[int], bool]:
        """For an update: every draft, the numbers that the selection takes, and whether all was read.

        What is left unread of a file that is too long cannot be told from what has been deleted.
        """
        selection, whole = self.options.selection, True
        try:
            entries = list(self.entries(Selection(), no_progress))
        except Fault as fault:
            if fault.code != "too-many-entries" or selection == Selection():
                raise
            found = self._scan(selection, self.report)
            entries, whole = (
                list(islice(found, MAX_ENTRIES if selection.count == 0 else selection.count)),
                False,
            )
        admitted = [entry.number for entry in entries if selection.admits(entry)]
        chosen, drafts = set(admitted[: selection.count]), []
        loud = set(admitted) if selection.count == 0 else chosen
        for done, entry in enumerate(entries):
            progress(f"Reading {self.path.name}", done, len(entries))
            drafts += self.drafts(entry, quietly=entry.number not in loud)
        return drafts, chosen, whole

    def chapters(self, title: str, drafts: list[Draft], split: str) -> list[tuple[str, list[Draft]]]:
        """Each chapter's title and drafts, for an import and for an update alike."""
        if self.options.kind == "tournament":
            self.tournaments = tournaments_in(title, drafts)
            return tournament_chapters(self.tournaments, self.words)
        if self.options.kind == "repertoire":
            return [(title, drafts)]
        if self.options.kind == "exercises" and split != "each" and are_puzzles(drafts):
            return puzzle_chapters(title, drafts, self.options.selection.themes, self.words)
        return chapters_of(title, drafts, split)

    def finish(self, drafts: list[Draft]) -> None:
        """Report what can only be said of the whole file."""
        self._unprinted.tell(self.report)
        puzzles, games = sum(map(looks_like_puzzle, drafts)), [d for d in drafts if d.kind == "game"]
        if not self.options.kind and not self.options.update and puzzles >= 2 and 2 * puzzles > len(games):
            message = f"{counted(puzzles, 'game')} here are short lines from a set position"
            hint = "if they are puzzles, import the file with --as exercises"
            self.report.notice("maybe-exercises", message, hint, Span(str(self.path)))
        if not self.options.kind and not self.options.update and looks_like_repertoire(games):
            message = "these games look like the lines of a repertoire"
            hint = "to merge them, with headings and cross-references, import the file with --as repertoire"
            self.report.notice("maybe-repertoire", message, hint, Span(str(self.path)))
        asking = {draft.number for draft in drafts if draft.kind == "exercise"}
        others = [draft for draft in games if draft.number not in asking]
        if self.options.kind == "exercises" and others:
            message = f"no exercise was made of {counted(len(others), 'game')}"
            hint = "an exercise needs moves, and a FEN tag or a diagram marked with [#]"
            self.report.notice("not-an-exercise", message, hint, others[0].span)

    def _scan(self, selection: Selection, report: Report) -> Iterator[FileEntry]:
        try:
            yield from scan_entries(self.path, report, selection, self.options.dialect, self.options.encoding)
        except OSError as error:
            raise Fault("file-access", error.strerror or "unreadable", "check the path") from None

    @cached_property
    def _context(self) -> dict[int, dict[str, str]]:
        """From the whole file, so that a chosen game is named as in a full import."""
        entries = self._whole or []
        with Report().catching():
            for entry in () if self._whole or not self.path.is_file() else self._scan(Selection(), Report()):
                entries.append(entry)
        return file_context(entries)


def _drop_greeting(cover: ParsedGame, span: Span, report: Report) -> None:
    for item in list(cover.score.items):
        if isinstance(item, Comment) and item.text.startswith(_WORKBOOK_GREETING):
            greeting, end, rest = item.text.partition("Windows application.")
            if end:
                item.text, words = rest.strip(), counted(len(re.findall(r"\w+", greeting + end)), "word")
                cover.score.items = [each for each in cover.score.items if each is not item or item.text]
                message = f"Chess Forge's note about itself is left out ({words})"
                report.notice("program-note", message, "", span)
