"""Passing positions through ever dearer tests until enough are left.

Engine-free tests come first, then a glance by the engine, a closer look, and at last the full analysis.
Every search is journalled and the order is fixed, so a run that is started again makes the same choice.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any

import chess

from builder.analysis import Analysis, Variation
from builder.diagnostics import Fault
from builder.engine.analyse import AnalysisSettings, analyse_fen
from builder.engine.runner import Runner
from builder.engine.workers import borrowed_engine
from builder.finder.conditions import Condition
from builder.finder.games import GamePosition, SourceGame, visit_positions
from builder.finder.spread import Spread, Strictness

GLANCE_DEPTH = 8
LOOK_DEPTH = 14
_GLANCE_SHARE = 0.8
"""Of each threshold. Shallow scores are rough, so a near miss gets the closer look."""
_GLANCE_BATCH, _LOOK_BATCH = 120, 8
_PLIES = 8


@dataclass(frozen=True)
class Choice:
    """After a dry run, `analysis` holds only the leading moves."""

    position: GamePosition
    analysis: Analysis


def _leading_lines(command: str | None, depth: int, task: tuple[str, str]) -> list[Any]:
    """The best two moves, and the move named in the task if it is another."""
    board, named = chess.Board(task[0]), task[1]
    with borrowed_engine(command, 16) as engine:
        lines = engine.search(board, depth, lines=2, plies=_PLIES)
        if named and all(line.moves[0] != named for line in lines):
            lines += engine.search(board, depth, moves=[chess.Move.from_uci(named)], plies=_PLIES)
    return [[line.moves, line.score, line.depth] for line in lines]


def _full_analysis(settings: AnalysisSettings, fen: str) -> list[str]:
    if isinstance(analysis := analyse_fen(settings, fen), Fault):
        raise analysis
    return [analysis.dumps()]


class Finder:
    """`removed_by` names, for each position turned down, the first condition that it failed."""

    def __init__(
        self, conditions: Sequence[Condition], spread: Spread, runner: Runner, settings: AnalysisSettings
    ) -> None:
        self._conditions, self._spread, self._settings = conditions, spread, settings
        self._progress, self._runner = runner.progress, replace(runner, progress=self._tell)
        self._engine = runner.engine_name()
        self._count = 0
        self._seen: set[GamePosition] = set()
        self.choices: list[Choice] = []
        self.removed_by: dict[GamePosition, str] = {}

    def find(self, games: Sequence[SourceGame], count: int, *, analyse: bool) -> list[Choice]:
        self._count = count
        for strictness in Strictness:
            self._spread.strictness = strictness
            glanced = self._searched(self._possible(games), GLANCE_DEPTH, _GLANCE_SHARE)
            promising = self._searched((choice.position for choice in glanced), LOOK_DEPTH, 1)
            while batch := list(islice(self._reserved(promising), count - len(self.choices))):
                self.choices += self._analysed(batch) if analyse else batch
        return self.choices

    def tally(self) -> Counter[str]:
        """How many positions each condition removed."""
        tally = Counter(self.removed_by.values())
        if crowded := len(self._seen) - len(self.removed_by) - len(self.choices):
            tally["being close to another position of the same game"] = crowded
        return tally

    def _tell(self, job: str = "", done: int = 0, total: int = 0) -> None:
        if job == "Analysing":
            self._progress(job, len(self.choices) + done, self._count)
        else:
            self._progress(
                f"Finding, {len(self._seen):,} positions seen", len(self._spread.chosen), self._count
            )

    def _possible(self, games: Sequence[SourceGame]) -> Iterator[GamePosition]:
        for position in visit_positions(games):
            self._seen.add(position)
            self._tell()
            if position not in self.removed_by and self._spread.admits(position):
                if failed := next((each for each in self._conditions if not each.possible(position)), None):
                    self.removed_by[position] = failed.name
                else:
                    yield position

    def _searched(self, positions: Iterable[GamePosition], depth: int, share: float) -> Iterator[Choice]:
        closely = depth == LOOK_DEPTH
        with_played = closely and any(each.needs_played for each in self._conditions)
        depth = min(depth, self._settings.depth)
        waiting = filter(self._spread.admits, positions)
        journal = self._runner.journal("lines", self._engine, depth)
        while True:
            missing = self._count - len(self._spread.chosen)
            size = max(_LOOK_BATCH, missing) if closely else max(_GLANCE_BATCH, 6 * missing)
            if not (batch := list(islice(waiting, size))):
                return
            tasks = [(each.board.fen(), each.played.uci() * with_played) for each in batch]
            work = partial(_leading_lines, self._settings.engine, depth)
            found = self._runner.work("Finding", journal, work, {" ".join(task): task for task in tasks})
            for position, task in zip(batch, tasks, strict=True):
                lines = (
                    Variation(tuple(moves), score, reached) for moves, score, reached in found[" ".join(task)]
                )
                choice = Choice(position, Analysis(task[0], self._engine, tuple(lines)))
                if self._holds(choice, share):
                    yield choice

    def _reserved(self, promising: Iterable[Choice]) -> Iterator[Choice]:
        for choice in promising:
            if self._spread.admits(choice.position):
                self._spread.add(choice.position)
                yield choice

    def _analysed(self, batch: Sequence[Choice]) -> list[Choice]:
        settings, fens = self._settings, {each.analysis.fen: each.analysis.fen for each in batch}
        journal = self._runner.journal("analysis", self._engine, settings.depth, settings.deep_depth)
        found = self._runner.work("Analysing", journal, partial(_full_analysis, settings), fens)
        kept = []
        for position, leading in ((each.position, each.analysis) for each in batch):
            if self._holds(choice := Choice(position, Analysis.loads(found[leading.fen][0])), 1):
                kept.append(choice)
            else:
                self._spread.remove(position)
        return kept

    def _holds(self, choice: Choice, share: float) -> bool:
        for condition in self._conditions:
            if not condition.holds(choice.position, choice.analysis, share):
                self.removed_by[choice.position] = condition.name
                return False
        return True
