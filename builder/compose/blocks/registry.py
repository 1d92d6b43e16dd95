"""The function that composes each kind of block, by its key in a chapter's body."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

from builder.compose.edition import EditionContext
from builder.compose.prose.context import ProseContext, opening_context
from builder.document import Blocks


class ChapterContext:
    """What one block of a chapter leaves for the next."""

    def __init__(self, edition: EditionContext, chapter: str) -> None:
        self.edition, self.id = edition, chapter
        self._latest: ProseContext | str = opening_context(edition)
        self._counts: Counter[str] = Counter()

    @property
    def prose(self) -> ProseContext:
        """Moves in a chapter's text are played from the latest board."""
        if isinstance(self._latest, str):
            source = self.edition.sources.positions.named(self._latest)
            self._latest = ProseContext(self.edition, self.edition.scored(source, source.id))
        return self._latest

    def follow(self, latest: ProseContext | str) -> None:
        """Go on from a diagram's prose, or from a position's id. Its file is read only if text follows."""
        self._latest = latest

    def next_anchor(self, prefix: str = "") -> str:
        self._counts[prefix] += 1
        return f"{self.id}--{prefix}{self._counts[prefix]}"


Composer = TypeVar("Composer", bound=Callable[[ChapterContext, Any], Blocks])
BLOCKS: dict[str, Callable[[ChapterContext, Any], Blocks]] = {}


def block(*keys: str) -> Callable[[Composer], Composer]:
    """Register a function of the chapter and of the value under one of `BlockRecord`'s keys."""

    def register(composer: Composer) -> Composer:
        BLOCKS.update(dict.fromkeys(keys, composer))
        return composer

    return register
