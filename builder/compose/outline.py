"""Which chapters, positions, exercises and games an edition holds, and their numbers."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from builder.compose.edition import Edition
from builder.diagnostics import Fault, suggest
from builder.source.located import Scalar, span_of
from builder.source.records import BlockRecord, ChapterRecord


@dataclass(frozen=True)
class Item:
    """A block of a chapter, with the ids of the positions, exercises or game that it places."""

    block: BlockRecord
    ids: tuple[str, ...] = ()


@dataclass(frozen=True)
class ChapterOutline:
    id: str
    record: ChapterRecord
    items: tuple[Item, ...]


def outline(edition: Edition) -> list[ChapterOutline]:
    """Also fills `edition.numbers`, so that prose can refer forward."""
    chapters = _chapters(edition)
    by_name = {name for _, _, blocks in chapters for block in blocks for name in _named(block)}
    numbering = _Numbering(edition, by_name)
    return [
        ChapterOutline(str(name), record, tuple(Item(block, numbering.place(block)) for block in blocks))
        for name, record, blocks in chapters
    ]


def _chapters(edition: Edition) -> list[tuple[Scalar, ChapterRecord, list[BlockRecord]]]:
    chapters, number = [], 0
    for name in edition.sources.editions.named(edition.id).chapters:
        with edition.report.catching(name.span):
            shelf = edition.sources.chapters
            shelf.check_named(name)
            # A rewritten copy takes the original's id, so that links, addresses and diffs still find it.
            if original := getattr(shelf.get(name), "replaces", None):
                shelf.check_named(original)
            name, file = original or name, name
            if ("chapter", name) in edition.numbers:
                raise Fault("placed-twice", f"chapter '{name}' is listed twice", "list it or its copy, once")
            edition.numbers["chapter", str(name)] = None
            record = shelf.named(file)
            edition.titles[str(name)] = str(record.title)
            if record.kind == "chapter":
                edition.numbers["chapter", str(name)] = number = number + 1
            chapters.append((name, record, [block for block in record.body if _appears(edition, block)]))
    return chapters


def _appears(edition: Edition, block: BlockRecord) -> bool:
    with edition.report.catching():
        return block.only_with is None or edition.teaches(block.only_with)
    return False


def _named(block: BlockRecord) -> tuple[Scalar, ...]:
    selection = (block.position,) if block.position else block.positions or block.exercises
    return selection if isinstance(selection, tuple) else ()


class _Numbering:
    def __init__(self, edition: Edition, by_name: set[Scalar]) -> None:
        self.edition, self.by_name = edition, by_name
        self.counts: Counter[str] = Counter()

    def place(self, block: BlockRecord) -> tuple[str, ...]:
        sources = self.edition.sources
        kind = "game" if block.game else "exercise" if block.exercises else "position"
        names: tuple[str, ...] = (block.game,) if block.game else _named(block)
        if isinstance(selection := block.positions or block.exercises, dict):
            names = self._with_theme(selection["theme"])
        placed = []
        for name in names:
            with self.edition.report.catching(span_of(name) or block.span):
                (sources.games if block.game else sources.positions).check_named(name)
                if self._is_placed(name, kind):
                    hint = "remove one; to show its board again, use 'diagram: {position: …}'"
                    raise Fault("placed-twice", f"'{name}' is in edition {self.edition.id} twice", hint)
                self.counts[kind] += 1
                self.edition.numbers[kind, str(name)] = self.counts[kind]
                placed.append(str(name))
        return tuple(placed)

    def _is_placed(self, name: str, kind: str) -> bool:
        kinds = ("game",) if kind == "game" else ("position", "exercise")
        return any((each, name) in self.edition.numbers for each in kinds)

    def _with_theme(self, theme: Scalar) -> tuple[str, ...]:
        """Positions with the theme that are not placed by name or by an earlier theme."""
        shelf = self.edition.sources.positions
        themes = {name: {each.casefold() for each in source.record.themes} for name, source in shelf.items()}
        having = [name for name in themes if theme.casefold() in themes[name]]
        free = tuple(n for n in having if n not in self.by_name and not self._is_placed(n, "position"))
        if not free and len(themes) == len(shelf.files):
            hint = "all are placed elsewhere" if having else suggest(theme, set().union(*themes.values()))
            self.edition.report.error(
                "unknown-theme", f"no position is left with the theme '{theme}'", hint, theme.span
            )
        return free
