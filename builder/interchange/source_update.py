"""One update from one source: its files, then its chapters, then the history that the next will need."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from builder.diagnostics import Span, counted
from builder.interchange.chapters import ChapterEditor, neighbours
from builder.interchange.drafts import FOLDERS, Draft
from builder.interchange.following import ChapterFollower, SourceChapter
from builder.interchange.history import ImportedEntry, ImportHistory, write_history
from builder.interchange.imported_file import ImportedFile
from builder.interchange.matching import HistoryMatch
from builder.interchange.project_files import ProjectFiles
from builder.interchange.updating import FileUpdater


class SourceUpdate:
    """A place is an index among the source's drafts. `held` counts the files that had to stay as they are."""

    def __init__(
        self,
        chapters: ChapterEditor,
        source: ImportedFile,
        matches: Sequence[HistoryMatch],
        changes: list[str],
    ) -> None:
        self.chapters, self.source, self.changes = chapters, source, changes
        self.history = _joined([match.history for match in matches], chapters.project)
        self.held = 0
        self._files = FileUpdater(chapters.project, chapters.report, source.options.prefer, changes)
        self._known: dict[int, ImportedEntry] = {}
        for match in matches:
            for place, entry in match.entries.items():
                if place not in self._known or (self._known[place].copy and not entry.copy):
                    self._known[place] = entry
        self._replaced: set[int] = set()
        self._current: dict[int, ImportedEntry] = {}
        self._arriving: set[str] = set()

    def change_known(
        self, drafts: Sequence[Draft], incoming: Sequence[ImportedEntry], *, keep_games: bool
    ) -> None:
        """A game that has become an exercise is replaced, unless it was always that and came in as a game."""
        for place, known in sorted(self._known.items()):
            draft, new = drafts[place], incoming[place]
            if known.file and not known.file.startswith(FOLDERS[draft.kind]):
                if not (draft.game and keep_games and (known.values is None or known.in_games)):
                    self._replaced.add(place)
                    continue
                new = replace(ImportedEntry.of(draft.game), in_games=True)
            if known.file and not self._files.update(known, new):
                self.held += 1
                new = known
            self._current[place] = replace(new, file=known.file, chapter=known.chapter, gone=False)
            if known.gone and known.file:
                self._arriving.add(known.file)
                self.changes.append(f"put {known.file} back")

    def lacks(self, place: int, chosen: bool) -> bool:
        """Whether a draft needs a new file."""
        return place in self._replaced or (chosen and place not in self._known)

    def note_added(self, place: int, entry: ImportedEntry) -> None:
        self._current[place] = entry
        self._arriving.add(entry.file)
        self.changes.append(f"added {entry.file}")

    def finish(self, title: str, drafts: Sequence[Draft], whole: bool) -> None:
        """`whole` says that all of the file was read."""
        history, options, project = self.history, self.source.options, self.chapters.project
        present = {id(entry) for place, entry in self._known.items() if place not in self._replaced}
        missing = [entry for entry in history.entries if id(entry) not in present and entry.file]
        leaving = self._deleted([entry for entry in missing if not entry.gone], whole)
        split = options.split or ("event" if len(history.chapters) > 1 else "one")
        entries = {id(drafts[place]): entry for place, entry in self._current.items()}
        runs = [
            SourceChapter(name, [entries[id(draft)] for draft in run])
            for name, run in self.source.chapters(
                title, [draft for draft in drafts if id(draft) in entries], split
            )
        ]
        titles = dict(history.chapters)
        history.source, history.title = self.source.path.name, title
        follower = ChapterFollower(self.chapters, history, self.changes)
        follower.follow(runs, self._arriving, {entry.file for entry in leaving})
        self._files.retire(leaving)
        for entry in leaving:
            entry.gone = True
        kept = [entry for entry in missing if project.read(entry.file)]
        for entry in kept:
            if not entry.gone and entry.chapter in titles:
                history.chapters.setdefault(entry.chapter, titles[entry.chapter])
        history.entries = _in_order([entry for run in runs for entry in run.entries], kept, history.entries)
        history.options = replace(options, split=split).to_remember()
        write_history(project, history)

    def _deleted(self, missing: list[ImportedEntry], whole: bool) -> list[ImportedEntry]:
        """None of them, if one may be a game that has an error or was not read."""
        if missing and not (whole and set(self.source.refused) <= set(self.history.refused)):
            message = f"{counted(len(missing), 'file')} with no match in the source stayed in the book"
            hint = "they may be among those that could not be read; mend these, and update again"
            self.chapters.report.warning("update-kept", message, hint * whole, Span(str(self.source.path)))
            return []
        self.history.refused = self.source.refused
        return missing


def _joined(histories: list[ImportHistory], project: ProjectFiles) -> ImportHistory:
    """A source that was imported in several goes gets one history, the oldest."""
    first, *others = sorted(histories, key=lambda each: (len(each.file), each.file))
    for other in others:
        first.entries += other.entries
        first.chapters = first.chapters | other.chapters | first.chapters
        first.refused += other.refused
        if first.file and other.file:
            project.delete(other.file)
        first.file = first.file or other.file
    return first


def _in_order(
    current: list[ImportedEntry], kept: list[ImportedEntry], old: list[ImportedEntry]
) -> list[ImportedEntry]:
    """`current`, with each of `kept` after the entry that it followed in `old`."""
    extra, files = {entry.file: entry for entry in kept}, {entry.file for entry in current}
    before, after = neighbours(
        [e.file for e in old if e.file and (e.file in extra or e.file in files)], files.__contains__
    )
    ordered = [extra[file] for names in before.values() for file in names]
    for entry in current:
        ordered += [entry, *(extra[file] for file in after.pop(entry.file, ()))]
    return ordered
