"""Editing chapters and editions: placing, moving and taking out what was imported, and nothing else."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby
from typing import TypeVar

from builder.diagnostics import Report, Span
from builder.interchange.drafts import FOLDERS, Kind
from builder.interchange.project_files import CHAPTERS, EDITIONS, ProjectFiles, id_of
from builder.interchange.yaml_editing import EditableList, ListItem, load, with_values
from builder.source.sources import slugify
from builder.yaml_writer import write_yaml

_SINGLE: tuple[Kind, ...] = ("game", "prose", "position")
_SEVERAL: dict[str, Kind] = {"exercises": "exercise", "positions": "position", "repertoire": "game"}
_NO_EXERCISES = EditableList("exercises:\n", (), "", "  ")
_NO_GAMES = EditableList("repertoire:\n", (), "", "  ")
Item = TypeVar("Item")


@dataclass(frozen=True)
class BodyItem:
    """An item of a chapter's body, or one id in the list of a `group` such as `exercises`.

    The author's own blocks have no `kind`. Anything else has a `key` such as `games/ID`.
    """

    item: ListItem
    kind: Kind | None = None
    key: str = ""
    group: tuple[ListItem | None, EditableList] | None = None

    @classmethod
    def of(cls, kind: Kind, name: str, beside: BodyItem | None = None) -> BodyItem:
        key = f"{FOLDERS[kind]}/{name}"
        if beside and beside.group and beside.kind == kind:
            return cls(ListItem.of(name), kind, key, beside.group)
        if kind == "exercise":
            return cls(ListItem.of(name), kind, key, (None, _NO_EXERCISES))
        return cls(ListItem.of({kind: name}), kind, key)


def key_of(file: str) -> str:
    return file.rpartition(".")[0]


class ChapterEditor:
    """`bodies` has each chapter that can be edited, by id. `save` writes those that have changed."""

    def __init__(self, project: ProjectFiles, report: Report) -> None:
        self.project, self.report = project, report
        self.files = {id_of(file): file for file in project.listed(CHAPTERS, (".yaml", ".yml", ".md"))}
        self._taken = {name.casefold() for name in self.files}
        self.new: list[str] = []
        self.bodies: dict[str, list[BodyItem]] = {}
        for name, file in self.files.items():
            if not file.endswith(".md") and (body := EditableList.find(project.read(file), "body")):
                self.bodies[name] = [placed for item in body.items for placed in _split(item)]
        self._saved = {name: list(body) for name, body in self.bodies.items()}

    def places(self) -> dict[str, str]:
        """The chapter of each key."""
        return {each.key: name for name, body in reversed(self.bodies.items()) for each in body if each.key}

    def title(self, name: str) -> str:
        fields = load(self.project.read(self.files[name]))
        return str(fields.get("title", "")) if isinstance(fields, dict) else ""

    def retitle(self, name: str, title: str) -> None:
        file = self.files[name]
        self.project.write(file, with_values(self.project.read(file), {"title": title}))

    def named_after(self, title: str, stem: str, *, fresh: bool = False) -> str:
        """The chapter that an earlier import made with this title, or else, or if `fresh`, a new one."""
        for name in self._names(title, stem):
            if name not in self._taken:
                break
            # A title in another script has no slug of its own, so the name alone does not show whose it is.
            if not fresh and name in self.bodies and (slugify(title) or title == self.title(name)):
                return name
        self._create(name, ".yaml", write_yaml({"title": title}) + "body:\n")
        self.bodies[name] = []
        return name

    def add_markdown(self, title: str, stem: str, text: str) -> str:
        """Returns its file."""
        name = next(name for name in self._names(title, stem) if name not in self._taken)
        self._create(name, ".md", text)
        return self.files[name]

    def _names(self, title: str, stem: str) -> Iterator[str]:
        base = slugify(title) or slugify(stem) or "imported"
        return (f"{base}-{number}" if number > 1 else base for number in count(1))

    def _create(self, name: str, suffix: str, text: str) -> None:
        self.files[name] = f"{CHAPTERS}/{name}{suffix}"
        self.project.write(self.files[name], text)
        self._taken.add(name)
        self.new.append(name)

    def append(self, chapter: str, kind: Kind, name: str) -> None:
        body = self.bodies[chapter]
        body.append(BodyItem.of(kind, name, body[-1] if body else None))

    def merge(self, chapter: str, name: str) -> bool:
        """Add a game to the chapter's repertoire. False if one had to be started."""
        body = self.bodies[chapter]
        last = next(
            (at for at in reversed(range(len(body))) if body[at].kind == "game" and body[at].group), None
        )
        if last is None:
            body.append(BodyItem(ListItem.of(name), "game", f"games/{name}", (None, _NO_GAMES)))
        else:
            body.insert(last + 1, BodyItem.of("game", name, body[last]))
        return last is not None

    def add_variation(self, title: str, stem: str, moves: str) -> str:
        """A chapter for one branch of a repertoire. Returns its file."""
        name = next(name for name in self._names(title, stem) if name not in self._taken)
        self._create(name, ".yaml", write_yaml({"title": title, "body": [{"variation": moves}]}))
        return self.files[name]

    def save(self) -> None:
        for name, body in self.bodies.items():
            if body != self._saved.get(name):
                found = EditableList.find(self.project.read(self.files[name]), "body")
                assert found
                self.project.write(self.files[name], found.with_items(list(_joined(body))))
                self._saved[name] = list(body)

    def edit_edition(self, file: str, change: Callable[[list[ListItem]], list[ListItem]], wish: str) -> None:
        """Change its list of chapters, or else ask the author to."""
        text = self.project.pending.get(file) or self.project.inputs.text(file, self.report)
        if listed := EditableList.find(text, "chapters"):
            if (items := change(list(listed.items))) != list(listed.items):
                self.project.write(file, listed.with_items(items))
        else:
            self.report.warning("not-in-edition", "its chapters could not be changed here", wish, Span(file))

    def editions_with(self, chapters: set[str]) -> list[str]:
        files = self.project.listed(EDITIONS)
        return [
            file
            for file in files
            if not chapters.isdisjoint(re.findall(r"[\w-]+", _chapters_text(self.project, file)))
        ]


def _chapters_text(project: ProjectFiles, edition: str) -> str:
    fields = load(project.read(edition))
    return str(fields.get("chapters", "")) if isinstance(fields, dict) else ""


def _split(item: ListItem) -> list[BodyItem]:
    fields = item.value if isinstance(item.value, dict) else {}
    for kind in _SINGLE:
        if isinstance(name := fields.get(kind), str):
            return [BodyItem(item, kind, f"{FOLDERS[kind]}/{name}")]
    for key, kind in _SEVERAL.items():
        mapping = re.sub(r"(?m)^(- |  )", "", item.text)
        listed = EditableList.find(mapping, key) if key in fields else None
        if listed and listed.items and all(isinstance(each.value, str) for each in listed.items):
            return [
                BodyItem(each, kind, f"{FOLDERS[kind]}/{each.value}", (item, listed)) for each in listed.items
            ]
    return [BodyItem(item)]


def _joined(body: Sequence[BodyItem]) -> Iterator[ListItem]:
    for _, run in groupby(body, lambda placed: id(placed.group[1]) if placed.group else None):
        members = list(run)
        if (group := members[0].group) is None:
            yield from (placed.item for placed in members)
            continue
        (original, listed), items = group, tuple(placed.item for placed in members)
        if original and items == listed.items:
            yield original
        else:
            indented = textwrap.indent(listed.with_items(items), "  ")
            yield ListItem(None, re.sub(r"(?m)^  (?=[^\s#])", "- ", indented, count=1))


def as_kind(placed: BodyItem, kind: Kind) -> BodyItem:
    text = re.sub(rf"(?m)^([- ] ){placed.kind}:", rf"\1{kind}:", placed.item.text, count=1)
    return replace(placed, kind=kind, item=ListItem(None, text))


def reordered(
    items: list[Item], key: Callable[[Item], str], old: Sequence[str], new: Sequence[str]
) -> list[Item] | None:
    """`items` in the `new` order if the source has changed it, or None if the author has too.

    The author's own items move with the one that follows them, unless they open the list.
    """
    here = [name for item in items if (name := key(item))]
    shared = set(here) & set(old) & set(new)
    was, mine, wanted = ([name for name in order if name in shared] for order in (old, here, new))
    if wanted in (was, mine):
        return items
    if mine != was:
        return None
    runs: dict[str, list[Item]] = defaultdict(list)
    first = next(place for place, item in enumerate(items) if key(item) in shared)
    waiting: list[Item] = []
    for item in items[first:]:
        waiting.append(item)
        if key(item) in shared:
            runs[key(item)], waiting = waiting, []
    return [*items[:first], *(item for name in wanted for item in runs[name]), *waiting]


def neighbours(
    order: Sequence[str], placed: Callable[[str], bool]
) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """What is not yet placed: by the placed one that it follows, or else by the one that it precedes.

    If none is placed, all precede the empty name.
    """
    before: dict[str, list[str]] = {}
    after: dict[str, list[str]] = {}
    waiting: list[str] = []
    last = ""
    for name in order:
        if placed(name):
            before |= {name: waiting} if waiting else {}
            last, waiting = name, []
        else:
            (after.setdefault(last, []) if last else waiting).append(name)
    return before | ({"": waiting} if waiting else {}), after
