"""The state of one piece of prose as it is read: its board, its lines so far and its formula."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import chess

from builder.compose.edition import EditionContext
from builder.compose.scoring.scored_board import ScoredBoard
from builder.diagnostics import Fault
from builder.formulas import QUADRANTS, Formula
from builder.source.boards import single_move
from builder.source.lines import Variations
from builder.source.located import Scalar

Outcome = TypeVar("Outcome")

MOVE = r"(?:\d*(?:\.+|…) ?)?[^\s().]+"
NAME = r"[^\W\d_][\w-]*"


class ProseContext:
    """`topic` is the formula that a note is about."""

    def __init__(self, edition: EditionContext, scored: ScoredBoard, topic: Formula | None = None) -> None:
        self.edition, self.scored, self.topic, self.words = edition, scored, topic, edition.words
        self.variations = Variations(scored.board, scored.anchor)

    def move(self, text: Scalar) -> chess.Move:
        return single_move(self.scored.board, text)

    def move_formula(self, name: str | None) -> Formula:
        """The formula named, else the note's own, else the edition's."""
        if name:
            formula: Formula | None = self.edition.formula(name)
        else:
            own = self.topic is not None and not self.topic.ranks_quadrants
            formula = self.topic if own else self.edition.formula_set.chooser
        if formula is None or formula.ranks_quadrants:
            raise Fault("wrong-formula", "this needs a formula that ranks moves", "name one, such as S")
        return formula

    def quadrant_formula(self, name: str) -> Formula:
        if not (formula := self.edition.formula(name)).ranks_quadrants:
            raise Fault("wrong-formula", f"{name} ranks moves, not quadrants", f"write '{name} picks …'")
        return formula

    def quadrant(self, text: str) -> str:
        if text not in QUADRANTS:
            raise Fault("bad-quadrant", f"'{text}' is not a quadrant", "write Q1, Q2, Q3 or Q4")
        return str(text)


def opening_context(edition: EditionContext) -> ProseContext:
    """For prose with no diagram before it: moves are played from the starting position."""
    return ProseContext(edition, ScoredBoard(edition.formula_set, chess.Board()))


@dataclass
class PatternList(Generic[Outcome]):
    """A closed list of patterns. A pattern's named groups become its function's arguments."""

    entries: list[tuple[re.Pattern[str], str, Callable[..., Outcome]]] = field(default_factory=list)

    def entry(self, pattern: str, example: str) -> Callable[[Callable[..., Outcome]], Callable[..., Outcome]]:
        def enter(function: Callable[..., Outcome]) -> Callable[..., Outcome]:
            self.entries.append(
                (re.compile(pattern.replace(" ?", r"\s*").replace(" ", r"\s+")), example, function)
            )
            return function

        return enter

    def look_up(
        self, context: ProseContext, text: Scalar
    ) -> tuple[Outcome, dict[str, Scalar], re.Match[str]] | None:
        for pattern, _, function in self.entries:
            if found := pattern.fullmatch(text):
                groups = {
                    name: text.slice(*found.span(name)) for name, word in found.groupdict().items() if word
                }
                return function(context, **groups), groups, found
        return None

    @property
    def examples(self) -> list[str]:
        return [example for _, example, _ in self.entries]
