"""Making the book's chapters follow a source: its new order, its new entries and its own chapters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from builder.diagnostics import Span
from builder.interchange.chapters import BodyItem, ChapterEditor, Item, as_kind, key_of, neighbours, reordered
from builder.interchange.history import ImportedEntry, ImportHistory
from builder.interchange.project_files import id_of
from builder.interchange.yaml_editing import ListItem
from builder.yaml_writer import write_yaml

_RESULTS = {"results": "true"}


@dataclass
class SourceChapter:
    """A run of the source's entries. Each still has the `chapter` that it had before, if any."""

    title: str
    entries: list[ImportedEntry]
    id: str = ""


class ChapterFollower:
    """What the author has moved or taken out stays so. `changes` says what was done."""

    def __init__(self, chapters: ChapterEditor, history: ImportHistory, changes: list[str]) -> None:
        self.chapters, self.history, self.changes = chapters, history, changes

    def follow(self, runs: Sequence[SourceChapter], arriving: set[str], leaving: set[str]) -> None:
        """`arriving` and `leaving` are files. The history has the old order, and gets the new chapters."""
        bodies, old_chapters = self.chapters.bodies, dict(self.history.chapters)
        old_order = [key_of(entry.file) for entry in self.history.entries if entry.file]
        self._name_chapters(runs, arriving)
        places, entries = (
            self.chapters.places(),
            {key_of(e.file): e for run in runs for e in run.entries if e.file},
        )
        unplaced, taken_out = set(map(key_of, arriving)) - places.keys(), set(map(key_of, leaving))
        # Prose that has gained moves becomes a game.
        switched = {
            key
            for entry in self.history.entries
            if (key := key_of(entry.file)) in entries and (entry.kind, entries[key].kind) == ("prose", "game")
        }
        moving = {
            key
            for run in runs
            for entry in run.entries
            if run.id != entry.chapter == places.get(key := key_of(entry.file)) and run.id
        }
        moved = {each.key: each for body in bodies.values() for each in body if each.key in moving}
        for name, body in bodies.items():
            for own, each in pairwise(body):
                if not own.key and (each.key in taken_out or each.key in moving):
                    message = f"{each.key} has left this chapter, and your own block before it is kept"
                    hint = "move or delete the block if it was written for that"
                    self.chapters.report.warning(
                        "update-kept", message, hint, Span(self.chapters.files[name])
                    )
            kept = [each for each in body if each.key not in taken_out and each.key not in moving]
            kept = [as_kind(each, entries[each.key].kind) if each.key in switched else each for each in kept]
            ordered = reordered(kept, lambda each: each.key, old_order, [*entries])
            bodies[name] = self._told(kept, ordered, self.chapters.files[name])
        self._insert(runs, entries, unplaced | moving, moved)
        for run in runs:
            for entry in run.entries:
                if key_of(entry.file) in moving:
                    self.changes.append(f"moved {entry.file} to {self.chapters.files[run.id]}")
                entry.chapter = run.id or entry.chapter
        self.history.chapters = {run.id: run.title for run in runs if run.id}
        self.chapters.save()
        self._follow_in_editions(old_chapters)

    def _name_chapters(self, runs: Sequence[SourceChapter], arriving: set[str]) -> None:
        """A run keeps the chapter that most of it was in, or else that had its title."""
        titles, bodies = self.history.chapters, self.chapters.bodies
        places = self.chapters.places()
        for old in [name for name in titles if name not in self.chapters.files]:  # The author has renamed it.
            members = [entry for run in runs for entry in run.entries if entry.chapter == old]
            now = Counter(places[key] for entry in members if (key := key_of(entry.file)) in places)
            if now and (name := now.most_common(1)[0][0]) not in titles:
                titles[name] = titles.pop(old)
                for entry in members:
                    entry.chapter = name
        votes = Counter(
            (n, entry.chapter)
            for n, run in enumerate(runs)
            for entry in run.entries
            if entry.chapter in titles
        )
        by_title = {title: name for name, title in titles.items()}
        free = set(titles)
        for number, name in [
            *(pair for pair, _ in votes.most_common()),
            *((n, by_title.get(run.title, "")) for n, run in enumerate(runs)),
        ]:
            if name in free and not runs[number].id:
                runs[number].id = name
                free.remove(name)
        for run in runs:
            if (
                run.id in bodies
                and titles[run.id] != run.title
                and self.chapters.title(run.id) == titles[run.id]
            ):
                self.chapters.retitle(run.id, run.title)
                self.changes.append(f"renamed {self.chapters.files[run.id]} to '{run.title}'")
            elif run.id not in bodies:
                beside = any(key_of(e.file) in places for e in run.entries) and (run.id or len(runs) == 1)
                needed = any(
                    e.file in arriving or (not run.id and key_of(e.file) in places) for e in run.entries
                )
                if needed and not beside:
                    run.id = self.chapters.named_after(run.title, self.history.source, fresh=True)
                    self.changes.append(f"added {self.chapters.files[run.id]}")

    def _insert(
        self,
        runs: Sequence[SourceChapter],
        entries: dict[str, ImportedEntry],
        wanted: set[str],
        moved: dict[str, BodyItem],
    ) -> None:
        """Each goes beside its neighbour in the source, wherever the author has put that."""
        bodies, places = self.chapters.bodies, self.chapters.places()
        before: dict[str, list[str]] = {}
        after: dict[str, list[str]] = {}

        def made(keys: Sequence[str], beside: BodyItem | None) -> list[BodyItem]:
            return [
                moved.get(key) or BodyItem.of(entries[key].kind, id_of(entries[key].file), beside)
                for key in keys
            ]

        for run in runs:
            keys = [key for entry in run.entries if (key := key_of(entry.file)) in places or key in wanted]
            ahead, behind = neighbours(keys, places.__contains__)
            if alone := ahead.pop("", None):
                bodies[run.id] += made(alone, None)
            before |= ahead
            after |= behind
        for name, body in bodies.items():
            bodies[name] = [
                placed
                for each in body
                for placed in (
                    *made(before.pop(each.key, ()), each),
                    each,
                    *made(after.pop(each.key, ()), each),
                )
            ]

    def _follow_in_editions(self, old: dict[str, str]) -> None:
        chapters, new = self.chapters, [*self.history.chapters]
        gone = (name for name in old if name not in new and name in chapters.bodies)
        # A round's list of results is empty without its games.
        emptied = {n for n in gone if all(each.item.value == _RESULTS for each in chapters.bodies[n])}
        if [*old] == new:
            return
        added = set(chapters.new)
        for file in chapters.editions_with({*old, *new}):

            def change(items: list[ListItem], file: str = file) -> list[ListItem]:
                items = self._told(items, reordered(items, lambda item: str(item.value), [*old], new), file)
                listed = {str(item.value) for item in items}
                before, after = neighbours([n for n in new if n in listed or n in added], listed.__contains__)
                result: list[ListItem] = []
                for item in items:
                    result += map(ListItem.of, before.get(str(item.value), ()))
                    result += [item] * (str(item.value) not in emptied)
                    result += map(ListItem.of, after.get(str(item.value), ()))
                return [*result, *map(ListItem.of, before.get("", ()))]

            chapters.edit_edition(file, change, f"list these, in this order: {', '.join(new)}")
            chapters.new = [name for name in chapters.new if name not in new]
        for name in sorted(emptied):
            file = chapters.files[name]
            untouched = chapters.project.read(file) == write_yaml({"title": old[name]}) + "body:\n"
            if untouched and not chapters.editions_with({name}):
                chapters.project.delete(file)
                del chapters.bodies[name]
            self.changes.append(f"removed {file}" if untouched else f"took {file} out of the book")

    def _told(self, items: list[Item], ordered: list[Item] | None, file: str) -> list[Item]:
        if ordered is None:
            message = "both the book and the source have changed the order here, so the book's is kept"
            self.chapters.report.warning("update-kept", message, "put the items in order by hand", Span(file))
        elif ordered != items:
            self.changes.append(f"reordered {file}")
        return items if ordered is None else ordered
