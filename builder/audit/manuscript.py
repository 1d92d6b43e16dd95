"""Composing the files to audit, in every edition that prints them, so that all their lines are played."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from builder.audit.searches import ScoreFiller
from builder.compose.blocks import compose_chapter
from builder.compose.blocks.positions import compose_exercise, compose_position
from builder.compose.book import compose_book
from builder.compose.edition import EditionContext, open_edition
from builder.compose.games.game import compose_game
from builder.compose.node_cache import StoredNodes
from builder.compose.outline import POSITION_BLOCKS
from builder.diagnostics import Diagnostic, Fault, suggest
from builder.document import Book, Chapter, Game, Position, find_all
from builder.source.scores import scores_file
from builder.source.sources import BOOK_FILE, Sources
from builder.store import Store


@dataclass
class Manuscript:
    """`composed` holds document nodes for the source `files`. `unprinted` are those in no edition."""

    sources: Sources
    files: set[str] = field(default_factory=set)
    composed: list[object] = field(default_factory=list)
    unprinted: set[str] = field(default_factory=set)
    passed_over: set[Diagnostic] = field(default_factory=set)

    @property
    def score_files(self) -> set[str]:
        return set(map(scores_file, self.files))

    def complete_files(self) -> set[str]:
        """Those whose every line was played. The others may need scores and waivers that now look unused."""
        broken = {found.span.file if found.span else "" for found in self.sources.report.errors}
        if not broken <= source_files(self.sources).keys():
            return set()  # an edition, a formula or book.yaml: prose may be missing anywhere
        chapters = set(self.sources.chapters.files.values())
        return self.files - broken - (self.unprinted & chapters)

    def diagnostics(self) -> Iterator[Diagnostic]:
        """What reading and composing found, apart from other chapters, positions and games."""
        others = source_files(self.sources).keys() - self.files
        found = (each for each in self.sources.report if each not in self.passed_over)
        return (each for each in found if not (each.span and each.span.file in others))


def source_files(sources: Sources) -> dict[str, str]:
    """The id of each chapter, position and game, by its file."""
    folders = sources.chapters, sources.positions, sources.games
    return {file: name for folder in folders for name, file in folder.files.items()}


def printed_files(composed: object) -> set[str]:
    nodes: Iterator[Book | Chapter | Position | Game] = find_all(composed, (Book, Chapter, Position, Game))
    # A book whose book.yaml has an error is composed with defaults, which come from no file.
    return {node.span.file for node in nodes if node.span.file}


def read_manuscript(
    reopen: Callable[[], Sources],
    store: Store,
    ids: Sequence[str],
    filler: ScoreFiller,
    *,
    cached: bool = False,
) -> Manuscript:
    """Search what the claims ask for, and compose again until they ask for nothing more.

    No `ids` means the whole book. A chapter's id includes the positions and games in it.
    With `cached`, what is unchanged comes from the cache, and the scores that its claims use go unnoted.
    """
    while True:
        sources = reopen()
        filler.demand_depths(sources)
        manuscript = _compose(sources, store, ids, cached)
        if not filler.fill(sources, manuscript.score_files):
            return manuscript


def _compose(sources: Sources, store: Store, ids: Sequence[str], cached: bool) -> Manuscript:
    names = source_files(sources)
    if unknown := next((name for name in ids if name not in names.values()), None):
        message = f"there is no chapter, position or game '{unknown}'"
        raise Fault("unknown-id", message, suggest(unknown, names.values()))
    chosen = {file: name for file, name in names.items() if not ids or name in ids}
    manuscript, editions = Manuscript(sources), []
    for name in sources.editions.files:
        with sources.report.catching():
            cache = StoredNodes(store) if cached else None
            editions.append(edition := open_edition(sources, name, store=store, cache=cache))
            manuscript.composed += _printed(edition, chosen) if ids else [compose_book(edition)]
    manuscript.files = printed_files(tuple(manuscript.composed))
    # Another edition may print a chosen chapter's positions elsewhere, with lines of its own.
    if ids and (inside := {file: names[file] for file in manuscript.files - chosen.keys()}):
        manuscript.composed += [nodes for edition in editions for nodes in _printed(edition, inside)]
    merged = (name for game in find_all(tuple(manuscript.composed), Game) for name in game.sources)
    manuscript.files |= {sources.games.files[name] for name in merged}
    manuscript.unprinted = chosen.keys() - manuscript.files
    if not ids:
        sources.read_all()
    earlier = set(sources.report)
    for edition in editions:
        for file in sorted(manuscript.unprinted):
            manuscript.composed += _unprinted(edition, file, chosen[file])
    if not ids:  # as in `check`, the prose of a file that no edition prints cannot fail the book
        manuscript.passed_over = set(sources.report) - earlier
    manuscript.files |= chosen.keys() | (set() if ids else {BOOK_FILE, *sources.editions.files.values()})
    return manuscript


def _printed(edition: EditionContext, chosen: dict[str, str]) -> Iterator[object]:
    """The chosen files, composed as their chapters compose them."""
    sources = edition.sources
    folders = dict.fromkeys(POSITION_BLOCKS, sources.positions.files)
    folders["game"] = sources.games.files
    for chapter in edition.outline.chapters:
        if chapter.record.span.file in chosen:
            yield compose_chapter(edition, chapter)
            continue
        blocks = [
            replace(block, value=ids)
            for block in chapter.blocks
            if block.kind in folders and isinstance(block.value, tuple)
            if (ids := tuple(name for name in block.value if folders[block.kind].get(name) in chosen))
        ]
        if blocks:
            yield compose_chapter(edition, replace(chapter, blocks=tuple(blocks))).body


def _unprinted(edition: EditionContext, file: str, name: str) -> list[object]:
    games, positions = edition.sources.games, edition.sources.positions
    with edition.report.catching():
        if file == games.files.get(name):
            return [compose_game(edition, games.named(name), 0)]
        if file == positions.files.get(name):
            position = positions.named(name).in_edition(edition.lineage, edition.report)
            return [(compose_exercise if position.record.task else compose_position)(edition, position, 0)]
    return []
