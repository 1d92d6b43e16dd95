"""The state of one piece of prose as it is read: its board, its lines so far and its formula."""

from __future__ import annotations

import re
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import chess

from builder.analysis import Analysis
from builder.compose.edition import EditionContext
from builder.compose.scoring.scored_board import ScoredBoard
from builder.diagnostics import AlreadyReported, Fault
from builder.formulas import QUADRANTS, Formula
from builder.notation.fen import fen_of
from builder.source.boards import single_move
from builder.source.lines import Variations
from builder.source.located import Scalar
from builder.source.played import PlayedGame
from builder.source.scores import StoredAnalysis

Outcome = TypeVar("Outcome")

MOVE = r"(?:\d*(?:\.+|…) ?)?[^\s().]+"
NAME = r"[^\W\d_][\w-]*"
SIDE = "(?P<side>White|Black)"
_COUNTS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
COUNT = "(?:[0-9]{1,3}|" + "|".join(_COUNTS[1:]) + ")"


def read_count(word: str) -> int:
    word = {"once": "one", "twice": "two"}.get(word, word)
    return _COUNTS.index(word) if word in _COUNTS else int(word)


class ProseContext:
    """`topic` is the formula that a note is about, and `latest` the end of the latest marked line.

    `file` is the source of the braces being read; the engine's scores are stored under its name.
    """

    def __init__(self, edition: EditionContext, scored: ScoredBoard, topic: Formula | None = None) -> None:
        self.edition, self.scored, self.topic, self.words = edition, scored, topic, edition.words
        self.variations = Variations(scored.board, scored.anchor)
        self.latest, self.file = scored.board, ""

    def for_note(self, formula: Formula) -> ProseContext:
        """A note starts again from the diagram, but may name a piece that the text's lines have moved."""
        note = ProseContext(self.edition, self.scored, formula)
        note.variations.seen += self.variations.seen
        return note

    def for_footnote(self) -> ProseContext:
        """It goes on from the lines before its mark, and the text after the mark does not go on from it."""
        note = copy(self)
        note.variations = self.variations.aside()
        return note

    def at(self, board: chess.Board) -> ProseContext:
        """For a claim about a position in one of the lines."""
        scored = self.scored
        if board is scored.board or fen_of(board) == scored.fen:
            return self
        moved = copy(self)
        moved.scored = ScoredBoard(
            scored.formula_set, board, scored.anchor, teaching=scored.teaching, game=scored.game
        )
        moved.variations = self.variations.branch(board)
        return moved

    @property
    def engine(self) -> Analysis | StoredAnalysis:
        """The engine's view of this board. The store of scores raises `Fault` for a search that it lacks."""
        return self.scored.analysis or self.edition.sources.scores.at(self.scored.fen, self.file)

    @property
    def game(self) -> PlayedGame:
        if self.scored.game is None:
            raise Fault("missing-key", "the game's move is not given", "add 'played: …' to the position")
        if not self.scored.game.plies:
            raise AlreadyReported
        return self.scored.game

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


@dataclass(frozen=True)
class PatternMatch(Generic[Outcome]):
    outcome: Outcome
    groups: dict[str, Scalar]
    match: re.Match[str]
    context: ProseContext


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

    def look_up(self, context: ProseContext, text: Scalar) -> PatternMatch[Outcome] | None:
        """A numbered move takes the question to the position in which a marked line has that number."""
        for pattern, _, function in self.entries:
            if found := pattern.fullmatch(text):
                groups = {
                    name: text.slice(*found.span(name)) for name, word in found.groupdict().items() if word
                }
                if move := groups.get("move") or groups.get("subject"):
                    context = context.at(context.variations.board_before(move))
                return PatternMatch(function(context, **groups), groups, found, context)
        return None

    @property
    def examples(self) -> list[str]:
        return [example for _, example, _ in self.entries]
