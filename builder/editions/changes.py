"""Every visible difference between two composed books."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal

from builder.diagnostics import Span
from builder.document import Book, Chapter, Exercise, Exercises, Game, Image, Position
from builder.editions.passages import (
    Aspect,
    BookPassage,
    Numbered,
    appearance,
    field_passages,
    numbered_nodes,
    own_fields,
    own_passages,
    span_of,
)

Event = Literal["added", "removed", "moved", "renumbered", "layout", "entries"]
_GENERATED_LISTS = ("symbols", "players", "themes", "games", "openings")
"""The key and the indexes. Their entries follow from changes that are listed elsewhere, so each is one."""


@dataclass(frozen=True, slots=True)
class Change:
    """A passage that differs, or an event in the life of a whole chapter, position, exercise or game.

    `old` and `new` are that node on each side: the book itself for what belongs to no chapter.
    """

    what: Aspect | Event
    old: Book | Numbered | None
    new: Book | Numbered | None
    field: str = ""
    before: BookPassage | None = None
    after: BookPassage | None = None

    @property
    def owner(self) -> Book | Numbered:
        owner = self.new or self.old
        assert owner is not None
        return owner

    @property
    def anchor(self) -> str:
        return anchor_of(self.owner)

    @property
    def span(self) -> Span:
        passage = self.after or self.before
        return passage.span if passage else span_of(self.owner)


def anchor_of(node: Book | Numbered) -> str:
    """Its kind and its id, joined by a hyphen."""
    return f"book-{node.slug}" if isinstance(node, Book) else node.anchor


def number_of(node: Book | Numbered | None) -> int | None:
    return getattr(node.solution if isinstance(node, Exercise) else node, "number", None)


def title_of(node: Book | Numbered) -> str:
    """An exercise has none, since it would give the answer away."""
    if isinstance(node, Exercise):
        return ""
    details = node.game if isinstance(node, Position) else node.details if isinstance(node, Game) else None
    return node.title or (details.players if details else "")


def book_changes(old: Book, new: Book, files: Collection[str] = ()) -> list[Change]:
    """The book's own first, then in the new book's order, then what it has lost.

    `files` are those that have kept their names and changed their contents.
    """
    earlier, later = numbered_nodes(old), numbered_nodes(new)
    moved = _moved(earlier, later)
    found = list(_field_changes(*_comparable(old, new)))
    for anchor, node in later.items():
        if (was := earlier.get(anchor)) is None:
            found.append(Change("added", None, node))
            continue
        if anchor in moved:
            found.append(Change("moved", was, node))
        if number_of(was) != number_of(node):
            found.append(Change("renumbered", was, node))
        found += _field_changes(was, node)
        for passage in own_passages(node) if files else ():
            if isinstance(passage.node, Image) and passage.node.path in files:
                found.append(Change("picture", was, node, passage.path, passage, passage))
    found += [Change("removed", node, None) for anchor, node in earlier.items() if anchor not in later]
    # A solution comes, goes and moves with its exercise.
    return [each for each in found if each.field or not each.anchor.startswith("solution-")]


def _comparable(old: Book, new: Book) -> tuple[Book, Book]:
    """Without changes that follow from another: a formula taught or dropped, and a new language's words."""
    shared = {each.id for each in old.formulas} & {each.id for each in new.formulas}
    old, new = (replace(b, formulas=tuple(f for f in b.formulas if f.id in shared)) for b in (old, new))
    return replace(old, words=old.words if old.language == new.language else new.words), new


def _field_changes(old: Book | Numbered, new: Book | Numbered) -> Iterator[Change]:
    before = own_fields(old)
    for name, value in own_fields(new).items():
        if before[name] == value:
            continue
        if isinstance(new, Book) and name in _GENERATED_LISTS:
            yield Change("entries", old, new, name)
            continue
        was, now = field_passages(old, name), field_passages(new, name)
        if was == now and appearance(before[name]) != appearance(value):
            yield Change("layout", old, new, name)
        for first, second in _differing(was, now):
            passage = second or first
            assert passage is not None
            yield Change(passage.aspect, old, new, name, first, second)


def _differing(
    old: Sequence[BookPassage], new: Sequence[BookPassage]
) -> Iterator[tuple[BookPassage | None, ...]]:
    """Each passage that has gone, with the one of its kind that stands in its place, if any."""
    for verb, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if verb != "equal":
            gone, come = old[a:b], new[c:d]
            for kind in dict.fromkeys((each.path, each.aspect) for each in (*come, *gone)):
                sides = ([each for each in side if (each.path, each.aspect) == kind] for side in (gone, come))
                # The settings of a heading or a list come and go with its words.
                whole = kind[1] == "setting" and any(each.aspect != "setting" for each in (*gone, *come))
                yield from zip(*sides, strict=False) if whole else zip_longest(*sides)


def _moved(earlier: dict[str, Numbered], later: dict[str, Numbered]) -> set[str]:
    """Anchors that stand in another order or chapter, or on the other side of a chapter's own text."""

    def chapters(nodes: dict[str, Numbered]) -> dict[str, list[str]]:
        return {anchor: list(contents(node)) for anchor, node in nodes.items() if isinstance(node, Chapter)}

    def contents(chapter: Chapter) -> Iterator[str]:
        for block in chapter.body:
            if isinstance(block, Exercises):
                yield from (item.anchor for item in block.items)
                yield "end of the exercises"
            else:
                yield block.anchor if isinstance(block, Numbered) else appearance(block)

    def out_of_order(old: list[str], new: list[str]) -> set[str]:
        shared = {*old} & {*new}
        old, new = ([each for each in side if each in shared] for side in (old, new))
        opcodes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        return {each for verb, a, b, c, d in opcodes if verb != "equal" for each in old[a:b] + new[c:d]}

    before, after = chapters(earlier), chapters(later)
    moved = out_of_order(list(before), list(after))
    for anchor, listed in after.items():
        former = before.get(anchor, [])
        shifted = out_of_order(former, listed)
        moved |= shifted | ({*listed} - {*former})
        if shifted and not shifted & later.keys():
            moved.add(anchor)
    return moved & earlier.keys() & later.keys()
