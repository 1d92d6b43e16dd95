"""Which chapters, positions, exercises and games an edition holds, and their numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from builder.compose.repertoire.outline import RepertoireOutline, RepertoirePart
from builder.compose.scoring.formula_set import FormulaSet
from builder.diagnostics import Fault, Span, suggest
from builder.source.located import Scalar, span_of
from builder.source.overrides import block_in_edition
from builder.source.records import BlockRecord, ChapterRecord, VariationsRecord
from builder.source.sources import Sources

_NUMBERED_AS = {"position": "position", "positions": "position", "exercises": "exercise", "game": "game"}
POSITION_BLOCKS = tuple(key for key, kind in _NUMBERED_AS.items() if kind != "game")
"""The kinds of block whose value in an outline is the ids of positions."""


@dataclass(frozen=True)
class BlockOutline:
    """`value` is what stands under the key `kind`; for positions, exercises and games, the ids placed."""

    kind: str
    value: object
    span: Span


@dataclass(frozen=True)
class ChapterOutline:
    """`untaught` are the ids of the formulas that a later chapter teaches."""

    id: str
    record: ChapterRecord
    blocks: tuple[BlockOutline, ...]
    untaught: frozenset[str]


@dataclass(frozen=True)
class Outline:
    """Made before any prose, so that prose can refer forward.

    `numbers` maps (kind, id) to a number, or to None for an unnumbered chapter. `titles` are the chapters'.
    """

    chapters: tuple[ChapterOutline, ...]
    numbers: Mapping[tuple[str, str], int | None]
    titles: Mapping[str, str]

    @property
    def early(self) -> list[tuple[object, list[str]]]:
        """The positions that come before a formula is taught, with those formulas."""
        blocks = ((block, chapter.untaught) for chapter in self.chapters for block in chapter.blocks)
        return [(block.value, sorted(ids)) for block, ids in blocks if ids and block.kind in _NUMBERED_AS]

    @property
    def parts(self) -> list[str]:
        return [chapter.id for chapter in self.chapters if chapter.record.kind == "part"]

    def part_of(self, name: str) -> str:
        """The id of the part that a chapter is in. An appendix or front matter ends a part."""
        part = ""
        for chapter in self.chapters:
            kind = chapter.record.kind
            part = part if kind in ("chapter", "card") else ""
            if chapter.id == name:
                break
            part = chapter.id if kind == "part" else part
        return part

    def number(self, kind: str, name: str) -> int:
        return self.numbers[kind, name] or 0


def make_outline(sources: Sources, lineage: Sequence[str], formula_set: FormulaSet) -> Outline:
    """`lineage` is the edition, then those that it is based on."""
    edition = lineage[0]
    numbering = _Numbering(sources, edition)
    records = numbering.chapters()

    def appears(block: BlockRecord) -> bool:
        with sources.report.catching():
            return block.only_with is None or formula_set.taught_as(block.only_with, sources) is not None
        return False

    def own(block: BlockRecord) -> BlockRecord | None:
        for name in block.editions:
            sources.check_reference(sources.editions, name)
        return block_in_edition(block, lineage, sources.report)

    bodies = {
        name: [block for block in map(own, record.body) if block and appears(block)]
        for name, record in records.items()
    }
    numbering.by_name = {name for body in bodies.values() for block in body for name in _named(block)}
    taught_at = _taught_at(sources, edition, formula_set, list(records))
    chapters = tuple(
        ChapterOutline(
            name,
            records[name],
            tuple(
                numbering.place(block, kind, name, records[name]) for block in body for kind in block.kinds
            ),
            frozenset(formula for formula, first in taught_at.items() if place < first),
        )
        for place, (name, body) in enumerate(bodies.items())
    )
    return Outline(chapters, numbering.numbers, {name: str(record.title) for name, record in records.items()})


def _taught_at(
    sources: Sources, edition: str, formula_set: FormulaSet, chapters: list[str]
) -> dict[str, int]:
    """For each formula under `taught_in`, its chapter's place in the edition."""
    places, shown = {}, [formula.id for formula in (*formula_set.taught, *formula_set.beside)]
    record = sources.editions.named(edition)
    for name, chapter in record.taught_in.items():
        with sources.report.catching(name.span):
            if (formula := sources.formula_id(name)) not in shown:
                hint = "list it under 'formulas' or 'beside'"
                raise Fault("wrong-formula", f"edition {edition} does not show {name}", hint)
            listed = sources.chapters.get(chapter) if chapter in record.chapters else None
            if (own := (listed and listed.replaces) or chapter) not in chapters:
                message = f"edition {edition} has no chapter '{chapter}'"
                raise Fault("unknown-id", message, suggest(chapter, chapters), chapter.span)
            places[formula] = chapters.index(own)
    return places


def _named(block: BlockRecord) -> tuple[Scalar, ...]:
    selection = (block.position,) if block.position else block.positions or block.exercises
    return selection if isinstance(selection, tuple) else ()


class _Numbering:
    def __init__(self, sources: Sources, edition: str) -> None:
        self.sources, self.edition = sources, edition
        self.numbers: dict[tuple[str, str], int | None] = {}
        self.counts: Counter[str] = Counter()
        self.by_name: set[Scalar] = set()
        self.repertoire: RepertoireOutline | None = None

    def chapters(self) -> dict[str, ChapterRecord]:
        records, folder = {}, self.sources.chapters
        for file in self.sources.editions.named(self.edition).chapters:
            with self.sources.report.catching(file.span):
                folder.check_named(file)
                # A rewritten copy takes the original's id, so that links, addresses and diffs still find it.
                name = getattr(folder.get(file), "replaces", None) or file
                self.sources.check_reference(folder, name)
                if ("chapter", name) in self.numbers:
                    hint = "list it or its copy, once"
                    raise Fault("placed-twice", f"chapter '{name}' is listed twice", hint)
                self.numbers["chapter", str(name)] = None
                records[str(name)] = record = folder.named(file)
                if record.kind == "chapter" and record.numbered:
                    self._count("chapter", name)
        return records

    def place(self, block: BlockRecord, key: str, chapter: str, record: ChapterRecord) -> BlockOutline:
        value = getattr(block, key)
        if key in ("repertoire", "variation"):
            return BlockOutline(key, self._part(block, chapter, record), block.span)
        if (kind := _NUMBERED_AS.get(key)) is None:
            return BlockOutline(key, value, block.span)
        names = self._with_theme(value["theme"]) if isinstance(value, dict) else value
        placed = []
        for name in (names,) if isinstance(names, str) else names:
            with self.sources.report.catching(span_of(name) or block.span):
                (self.sources.games if block.game else self.sources.positions).use(name)
                if self._is_placed(name, kind):
                    hint = "remove one; to show its board again, use 'diagram: {position: …}'"
                    raise Fault("placed-twice", f"'{name}' is in edition {self.edition} twice", hint)
                self._count(kind, name)
                placed.append(str(name))
        return BlockOutline(key, tuple(placed), block.span)

    def _part(self, block: BlockRecord, chapter: str, record: ChapterRecord) -> RepertoirePart | None:
        """A `variation` belongs to the latest `repertoire`."""
        if not block.variation:
            games: dict[str, None] = {}
            for name in block.repertoire:
                with self.sources.report.catching(name.span):
                    self.sources.games.use(name)
                    games[str(name)] = None
            self.repertoire = RepertoireOutline(tuple(games))
        elif not self.repertoire:
            message = f"no repertoire comes before this in edition {self.edition}"
            hint = "list the chapter with 'repertoire:' first"
            self.sources.report.error("no-repertoire", message, hint, block.span)
            return None
        choices = record.variations or VariationsRecord.model_construct()
        part = RepertoirePart(self.repertoire, chapter, block.variation, choices, block.span)
        self.repertoire.parts.append(part)
        return part

    def _count(self, kind: str, name: str) -> None:
        self.counts[kind] += 1
        self.numbers[kind, str(name)] = self.counts[kind]

    def _is_placed(self, name: str, kind: str) -> bool:
        kinds = ("game",) if kind == "game" else ("position", "exercise")
        return any((each, name) in self.numbers for each in kinds)

    def _with_theme(self, theme: Scalar) -> tuple[str, ...]:
        """Positions with the theme that are not placed by name or by an earlier theme."""
        folder = self.sources.positions
        themes = {name: {each.casefold() for each in source.record.themes} for name, source in folder.items()}
        having = [name for name in themes if theme.casefold() in themes[name]]
        free = tuple(n for n in having if n not in self.by_name and not self._is_placed(n, "position"))
        if not free and len(themes) == len(folder.files):
            hint = "all are placed elsewhere" if having else suggest(theme, set().union(*themes.values()))
            message = f"no position is left with the theme '{theme}'"
            self.sources.report.error("unknown-theme", message, hint, theme.span)
        return free
