"""One run of an import: each file's drafts are added to the project, or update what came from it before."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from builder.diagnostics import Fault, Report, Span
from builder.files import Progress
from builder.interchange import manuscript
from builder.interchange.chapters import ChapterEditor
from builder.interchange.drafts import Draft
from builder.interchange.history import ImportedEntry, ImportHistory, read_histories, write_history
from builder.interchange.imported_file import ImportedFile, ImportOptions
from builder.interchange.matching import HistoryMatch, histories_of_source
from builder.interchange.outline import name_of, title_of
from builder.interchange.project_files import ProjectFiles, id_of
from builder.interchange.puzzle_chapters import are_puzzles, puzzle_book
from builder.interchange.repertoire_chapters import branch_chapters, repertoire_book
from builder.interchange.source_update import SourceUpdate
from builder.interchange.tournaments import add_tables, tournament_book
from builder.interchange.updating import FileUpdater
from builder.interchange.without_history import guessed_histories


@dataclass
class ImportResult:
    """`added` counts by kind. A duplicate is its place in the imported file and the project's file.

    `changes` tell what an update did, and `held` counts the files that it had to leave as they are.
    """

    added: Counter[str] = field(default_factory=Counter)
    moves: int = 0
    refused: int = 0
    duplicates: list[tuple[Span, str]] = field(default_factory=list)
    chapters: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    held: int = 0


class Importer:
    """Nothing reaches the disk: the caller writes `project.changes()`."""

    def __init__(
        self, root: Path, report: Report, language: str, words: Mapping[str, str], progress: Progress
    ) -> None:
        self.report, self.language, self.words, self.progress = report, language, words, progress
        self.project = ProjectFiles(root)
        self.chapters = ChapterEditor(self.project, report)
        self.histories = read_histories(self.project, report)
        self.histories += guessed_histories(self.project, self.chapters, self.histories)
        self.result = ImportResult()
        self.added: list[Draft] = []
        self.titles: list[str] = []
        self.book: dict[str, str] = {}
        self.has_tournament = False

    def take(self, path: Path, options: ImportOptions) -> None:
        """A bad file, like a bad game, costs only itself."""
        with self.report.catching(Span(str(path))):
            if path.suffix.lower() in manuscript.SUFFIXES:
                self._add_manuscript(path, options)
            elif options.update:
                self._update(path, options)
            else:
                self._add_new(path, options)

    def _add_manuscript(self, path: Path, options: ImportOptions) -> None:
        if options.update:
            hint = "its chapters are Markdown files in content/chapters: edit them there"
            raise Fault("update-conflict", "a manuscript is imported once, and is not followed", hint)
        read = manuscript.read_manuscript(path, name_of(path), self.report, options.encoding)
        self.book = self.book or read.book
        self.titles.append(read.book["title"])
        self.project.pictures |= read.pictures
        texts = {self.project.read(file): file for file in self.chapters.files.values()}
        added = 0
        for chapter in read.chapters:
            if file := texts.get(chapter.text()):
                self.result.duplicates.append((Span(str(path)), file))
            else:
                added += 1
                file = self.chapters.add_markdown(chapter.title, path.stem, chapter.text())
                self.result.chapters.append(file)
                if chapter.linked and id_of(file) != chapter.id:
                    message = (
                        f"the manuscript's links to '{chapter.id}' lead to an older chapter of that name"
                    )
                    self.report.warning("bad-link", message, f"change them to '{id_of(file)}'", Span(file))
        if added:
            self.result.added += Counter(chapter=added) + read.counts
            self.result.moves += read.moves

    def _add_new(self, path: Path, options: ImportOptions, skipped: Collection[str] = ()) -> None:
        source = ImportedFile(path, options, self.language, self.words, self.report)
        drafts: list[Draft] = []
        seen: set[str] = set()
        count = 0
        for entry in source.entries(options.selection, self.progress):
            drafts += (made := source.drafts(entry))
            count += any(d.fingerprint not in seen and not self._duplicate_of(d, options) for d in made)
            seen.update(draft.fingerprint for draft in made)
            if count == options.selection.count:
                break
        self.result.refused += source.errors
        source.finish(drafts)
        if not (drafts := [draft for draft in drafts if draft.address not in skipped]):
            return
        self.titles.append(title := title_of(path, drafts, options.selection.themes, self.words))
        incoming = [ImportedEntry.of(draft) for draft in drafts]
        older = {} if options.plies else self._older_versions(path, title, incoming)
        runs = source.chapters(title, drafts, options.split)
        split = options.split or ("event" if len(runs) > 1 else "one")
        history = ImportHistory(
            path.name, title, replace(options, split=split).to_remember(), refused=source.refused
        )
        if options.kind == "exercises" and are_puzzles(drafts) and len(self.titles) == 1:
            self.book = puzzle_book(drafts)
        if source.tournaments and len(self.titles) == 1:
            self.book = tournament_book(source.tournaments)
        chapters, fresh = set(self.chapters.files), split == "each" or bool(source.tournaments)
        merged: list[Draft] = []
        places = {id(draft): place for place, draft in enumerate(drafts)}
        for name, run in runs:
            chapter = ""
            for draft in run:
                if file := self._duplicate_of(draft, options):
                    self.result.duplicates.append((draft.span, file))
                    continue
                if not chapter:
                    chapter = self.chapters.named_after(name, path.stem, fresh=fresh)
                    history.chapters[chapter] = name
                    self.result.chapters.append(self.chapters.files[chapter])
                kept = incoming[places[id(draft)]]
                kept.file, kept.chapter = self._add(draft, path), chapter
                if options.kind != "repertoire":
                    self.chapters.append(chapter, draft.kind, id_of(kept.file))
                elif not self.chapters.merge(chapter, id_of(kept.file)) or merged:
                    merged.append(draft)
                history.entries.append(kept)
                if earlier := older.get(places[id(draft)]):
                    kept.copy = True
                    message = (
                        f"this is another version of {earlier}, which is unchanged; it is now {kept.file}"
                    )
                    hint = (
                        "import the file with --update to change the first in place, and to remove this copy"
                    )
                    self.report.warning("another-version", message, hint, draft.span)
        self._add_tables(source, chapters)
        self.chapters.save()
        # Only a new repertoire is divided. From then on its chapters are the author's.
        for name, moves in branch_chapters(merged) if merged else ():
            self.result.chapters.append(self.chapters.add_variation(name, path.stem, moves))
        if merged and len(self.titles) == 1:
            self.book = repertoire_book(merged)
        # Positions from games are the author's own choice, and have no source to follow.
        if history.entries and not options.plies:
            self.histories.append(history)
            write_history(self.project, history)

    def _add_tables(self, source: ImportedFile, older: Collection[str]) -> None:
        self.has_tournament |= bool(source.tournaments)
        add_tables(self.chapters, source.tournaments, older, self.words)

    def _duplicate_of(self, draft: Draft, options: ImportOptions) -> str:
        """A game that became an exercise without being asked may be in the book as a game already."""
        as_game = draft.game and not options.kind and self.project.duplicate_of(draft.game)
        return self.project.duplicate_of(draft) or as_game or ""

    def _older_versions(self, path: Path, title: str, incoming: list[ImportedEntry]) -> dict[int, str]:
        older: dict[int, str] = {}
        for match in histories_of_source(self.histories, path, title, incoming):
            for place, entry in match.entries.items():
                if entry.file and (
                    match.same_source or entry.identity == incoming[place].identity or entry.address
                ):
                    older.setdefault(place, entry.file)
        return older

    def _add(self, draft: Draft, path: Path) -> str:
        self.added.append(draft)
        self.result.added["text" if draft.kind == "prose" else draft.kind] += 1
        self.result.moves += draft.moves
        return self.project.add(draft, path.stem)

    def _update(self, path: Path, given: ImportOptions, earlier: Mapping[str, str] | None = None) -> None:
        """`earlier` are the options of the import that is followed, once it is known which that is."""
        named = [history.options for history in self.histories if history.is_of(path) and history.file]
        options = given.remembering(earlier if earlier is not None else named[0] if named else {})
        source = ImportedFile(path, options, self.language, self.words, Report())
        drafts, chosen, whole = source.all_drafts(self.progress)
        title = title_of(path, drafts, options.selection.themes, self.words) if drafts else ""
        incoming = [ImportedEntry.of(draft) for draft in drafts]
        matches = histories_of_source(self.histories, path, title, incoming)
        own = [match for match in matches if match.same_source]
        stored = next((match.history.options for match in own or matches if match.history.file), {})
        if own and (stored.get("as") == "repertoire") != (options.kind == "repertoire") and given.kind:
            hint = "leave out --as; to merge games or to part them, edit the chapter's 'repertoire' list"
            raise Fault("update-conflict", "an update cannot change whether games are a repertoire", hint)
        if earlier is None and matches and given.remembering(stored) != options:
            self._update(path, given, stored)
        elif own:
            source.finish(drafts)
            self.report.extend(source.report)
            self.result.refused += source.errors
            update = SourceUpdate(self.chapters, source, own, self.result.changes)
            update.change_known(drafts, incoming, keep_games=not given.kind)
            for place, draft in enumerate(drafts):
                if update.lacks(place, draft.number in chosen) and not self._duplicate_of(draft, options):
                    update.note_added(place, replace(incoming[place], file=self._add(draft, path)))
            chapters = set(self.chapters.files)
            update.finish(title, drafts, whole)
            self._add_tables(source, chapters)
            self.result.held += update.held
            joined = {id(match.history) for match in own} - {id(update.history)}
            self.histories = [history for history in self.histories if id(history) not in joined]
        else:
            self._update_some(path, given if drafts and not matches else options, incoming, matches)

    def _update_some(
        self, path: Path, options: ImportOptions, incoming: list[ImportedEntry], matches: list[HistoryMatch]
    ) -> None:
        """A file that is no earlier import's source may still hold some of its chapters, known by address."""
        updater, found = FileUpdater(self.project, self.report, options.prefer, self.result.changes), set()
        for match in matches:
            for place, known in match.entries.items():
                new = incoming[place]
                if known.file and known.address and (known.address, known.kind) == (new.address, new.kind):
                    found.add(new.address)
                    if updater.update(known, new):
                        vars(known).update(vars(replace(new, file=known.file, chapter=known.chapter)))
                    else:
                        self.result.held += 1
                    if match.history.file:
                        write_history(self.project, match.history)
        if incoming and not found:
            message = "nothing in the book came from this file, so it is imported as a new one"
            self.report.notice("new-source", message, "", Span(str(path)))
        selection = replace(options.selection, count=options.selection.count or None)
        self._add_new(path, replace(options, selection=selection, update=False), found)
