"""Which games make a repertoire, and which blocks print its branches."""

from __future__ import annotations

from dataclasses import dataclass, field

from builder.diagnostics import Span
from builder.document import Blocks
from builder.source.located import Scalar
from builder.source.records import VariationsRecord


@dataclass(eq=False)
class RepertoireOutline:
    """Its parts refer to one another, so all are composed at once, and are then kept in `composed`."""

    games: tuple[str, ...]
    parts: list[RepertoirePart] = field(default_factory=list)
    composed: ComposedRepertoire | None = None


@dataclass(frozen=True, eq=False)
class RepertoirePart:
    """One block. With `moves` it prints the branch after them, and without, all that no other prints."""

    repertoire: RepertoireOutline = field(repr=False)
    chapter: str
    moves: Scalar | None
    choices: VariationsRecord
    span: Span


@dataclass(frozen=True)
class ComposedRepertoire:
    """What each part prints, and its lines in the index of variations."""

    blocks: dict[RepertoirePart, Blocks] = field(default_factory=dict)
    index: dict[RepertoirePart, Blocks] = field(default_factory=dict)
