"""The positions in which a costly move was played."""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import chess

from builder.analysis import COSTLY
from builder.diagnostics import Fault, Report, Span
from builder.engine.runner import Runner
from builder.evaluation.data_file import Row
from builder.interchange.reading import Selection
from builder.review.games import DEPTH, ReviewedGame, read_file, weigh_games
from builder.study.runs import Sample
from builder.study.sample import position_row


@dataclass(frozen=True)
class CostlyMove:
    game: ReviewedGame
    ply: int
    cost: float
    kinds: tuple[str, ...]

    @property
    def board(self) -> chess.Board:
        return self.game.before(self.ply)

    @property
    def move(self) -> chess.Move:
        return self.game.moves[self.ply]


def costly_moves(sides: Iterable[tuple[ReviewedGame, chess.Color]]) -> list[CostlyMove]:
    steps = ((game, ply, game.steps[ply]) for game, colour in sides for ply in game.plies(colour))
    return [
        CostlyMove(game, ply, step.cost, step.kinds)
        for game, ply, step in steps
        if step.cost is not None and step.cost >= COSTLY
    ]


def sample_mistakes(path: Path, name: str, count: int, seed: int, runner: Runner, report: Report) -> Sample:
    """Every costly move is as likely to be drawn as any other."""
    games = read_file(path, Selection(), report, runner.progress)
    weigh_games(games, runner, DEPTH, report)
    mistakes = costly_moves((game, colour) for game in games for colour in chess.COLORS)
    random.Random(seed).shuffle(mistakes)
    rows: dict[str, Row] = {}
    for mistake in mistakes:
        if len(rows) < count and mistake.ply and (board := mistake.board).legal_moves.count() > 1:
            rows[board.epd()] = position_row(board) | {
                "set": name,
                "group": f"game {mistake.game.number}",
                "played": mistake.move.uci(),
                "kinds": " ".join(mistake.kinds),
            }
    if not rows:
        raise Fault("no-games", "no move here is costly", "give more games", Span(str(path)))
    return Sample(name, path.name, seed, list(rows.values()))
