"""The positions in which a costly move was played."""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import chess

from builder.analysis import COSTLY
from builder.diagnostics import Fault, Report, Span
from builder.interchange.reading import Selection
from builder.study.mistakes.games import DEPTH, Game, read_file, weigh_games
from builder.study.runs import Bench, Sample
from builder.study.sample import Row, position_row


@dataclass(frozen=True)
class Moment:
    game: Game
    ply: int
    cost: float
    kinds: tuple[str, ...]

    @property
    def board(self) -> chess.Board:
        return self.game.before(self.ply)

    @property
    def move(self) -> chess.Move:
        return self.game.moves[self.ply]


def costly_moments(sides: Iterable[tuple[Game, chess.Color]]) -> list[Moment]:
    steps = ((game, ply, game.steps[ply]) for game, colour in sides for ply in game.plies(colour))
    return [
        Moment(game, ply, step.cost, step.kinds)
        for game, ply, step in steps
        if step.cost is not None and step.cost >= COSTLY
    ]


def sample_mistakes(path: Path, name: str, count: int, seed: int, bench: Bench, report: Report) -> Sample:
    """Every costly move is as likely to be drawn as any other."""
    games = read_file(path, Selection(), report, bench.progress)
    weigh_games(games, bench, DEPTH, report)
    moments = costly_moments((game, colour) for game in games for colour in chess.COLORS)
    random.Random(seed).shuffle(moments)
    rows: dict[str, Row] = {}
    for moment in moments:
        if len(rows) < count and moment.ply and (board := moment.board).legal_moves.count() > 1:
            rows[board.epd()] = position_row(board) | {
                "set": name,
                "group": f"game {moment.game.number}",
                "played": moment.move.uci(),
                "kinds": " ".join(moment.kinds),
            }
    if not rows:
        raise Fault("no-games", "no move here is costly", "give more games", Span(str(path)))
    return Sample(name, path.name, seed, list(rows.values()))
