"""The positions of many games, in an order that visits every game early."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import chess

from builder.analysis import MATE
from builder.diagnostics import Fault, Report
from builder.formulas import phase
from builder.interchange.game_positions import played_moves
from builder.interchange.records import FileEntry, ParsedGame
from builder.notation.score import Comment, Move

_PER_VISIT = 8
_EVAL = re.compile(r"\[%eval\s+(#)?([-+]?[0-9]{1,4}(?:\.[0-9]+)?)")


class SourceGame:
    """A game of a file, read when first wanted. One that cannot be read gets a warning and has no moves."""

    def __init__(self, path: Path, entry: FileEntry, report: Report) -> None:
        self.path, self.entry, self._report = path, entry, report
        self.players = {name.partition(",")[0].strip().casefold() for name in entry.players} - {"", "?", "nn"}

    @cached_property
    def parsed(self) -> ParsedGame | None:
        try:
            parsed = self.entry.read(Report())
        except Fault as fault:
            message = f"game {self.entry.number} is left out: {fault.message}"
            self._report.warning("game-left-out", message, fault.hint, fault.span or self.entry.span)
            return None
        return parsed if isinstance(parsed, ParsedGame) and not parsed.teaching else None

    @cached_property
    def moves(self) -> list[Move]:
        return played_moves(self.parsed.score) if self.parsed else []

    @cached_property
    def evaluations(self) -> dict[int, float]:
        """White's centipawns after a move, by ply, where the file has `[%eval]` comments."""
        found = {}
        score = self.parsed.score if self.parsed else None
        for item in score.items if score else ():
            if score and isinstance(item, Comment) and (stated := _EVAL.search(item.text)):
                main = item.about < 0 or score.move_at(item.about).depth == 0
                mate = -MATE if stated[2].startswith("-") else MATE
                if main:
                    found[score.board_after(item.about).ply()] = mate if stated[1] else 100 * float(stated[2])
        return found

    @cached_property
    def positions(self) -> list[GamePosition]:
        """Shuffled, the same way in every run."""
        positions = [GamePosition(self, place) for place in range(len(self.moves))]
        random.Random(self.entry.number).shuffle(positions)
        return positions


@dataclass(frozen=True)
class GamePosition:
    """The position before a game's move number `place`, counted from 0."""

    game: SourceGame
    place: int

    @property
    def board(self) -> chess.Board:
        """Not a copy."""
        assert self.game.parsed is not None
        return self.game.parsed.score.board_after(self.game.moves[self.place].parent)

    @property
    def played(self) -> chess.Move:
        return self.game.moves[self.place].move

    @property
    def phase(self) -> str:
        return phase(self.board)

    @property
    def last_capture(self) -> chess.Square | None:
        """The square on which the opponent has just captured."""
        last = self.game.moves[self.place - 1] if self.place else None
        return last.move.to_square if last and "x" in last.san else None


def visit_positions(games: Sequence[SourceGame]) -> Iterator[GamePosition]:
    """A few positions of every game, then a few more of every game, until all have been given."""
    waiting, start = list(games), 0
    random.Random(len(games)).shuffle(waiting)
    while waiting:
        for game in waiting:
            yield from game.positions[start : start + _PER_VISIT]
        start += _PER_VISIT
        waiting = [game for game in waiting if len(game.positions) > start]
