"""Choosing positions: from an engine's games against itself, or from a PGN file."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

import chess

from builder.engine.uci import Engine
from builder.engine.workers import borrowed_engine
from builder.evaluation.data_file import Row
from builder.evaluation.positions import PHASES
from builder.formulas import phase
from builder.study.openings import opening_board

PLAY_DEPTH = 6
VARIED_PLIES = 8
"""After the opening's moves, this many are drawn from the engine's near-equal choices, so games differ."""
NEAR_EQUAL = 35
DECIDED = 600
ENDGAME_PLIES = 50
MOST_PLIES = 200
PER_GAME = {"opening": 4, "middlegame": 4, "endgame": 6}
EXTRA_DEPTHS = 3
"""Games of best moves differ because their first moves are searched to one of so many depths."""
SPARE = 2
"""Extra positions of each phase, to replace any that two openings share."""


def position_row(board: chess.Board) -> Row:
    """The position with the move that led to it, which terms such as recapture look at."""
    before = board.copy(stack=1)
    last = before.pop()
    return {"fen": board.fen(), "before": before.fen(), "last": last.uci()}


def is_over(board: chess.Board) -> bool:
    """With every draw claimed as soon as it stands on the board."""
    return board.is_game_over() or board.is_fifty_moves() or board.is_repetition()


def _identity(row: Row) -> str:
    return row["fen"].rsplit(" ", 2)[0]


def _has_choice(board: chess.Board) -> bool:
    return board.legal_moves.count() > 1


@dataclass(frozen=True)
class SelfPlayTask:
    """With a `depth`, every move after the opening is the engine's best at that depth or more."""

    opening: str
    each_phase: int
    seed: int
    engine: str | None
    depth: int | None = None


def play_opening(task: SelfPlayTask) -> list[list[Row]]:
    """Positions of each phase, from as many games as it takes to find enough."""
    chance = random.Random(f"{task.seed} {task.opening}")
    wanted = task.each_phase + SPARE
    found: dict[str, dict[str, Row]] = {name: {} for name in PHASES}
    # A deep game takes far longer to play, so it gives twice as many positions.
    times = 2 if task.depth else 1
    with borrowed_engine(task.engine, 1) as engine:
        for _ in range(10 * wanted):
            if all(len(rows) >= wanted for rows in found.values()):
                break
            for name, rows in _play_game(engine, opening_board(task.opening), task.depth, chance).items():
                fresh = [row for row in rows if _identity(row) not in found[name]]
                for row in chance.sample(fresh, min(len(fresh), times * PER_GAME[name])):
                    found[name][_identity(row)] = row
    return [chance.sample(list(rows.values()), len(rows)) for rows in found.values()]


def _play_game(
    engine: Engine, board: chess.Board, depth: int | None, chance: random.Random
) -> dict[str, list[Row]]:
    seen: dict[str, list[Row]] = defaultdict(list)
    varied_until = board.ply() + VARIED_PLIES
    while board.ply() < MOST_PLIES and len(seen["endgame"]) < ENDGAME_PLIES:
        if board.is_game_over() or board.is_repetition(2):
            break
        recent, varied = board.copy(stack=8), board.ply() < varied_until
        if depth:
            lines = engine.search(recent, depth + (chance.randrange(EXTRA_DEPTHS) if varied else 0))
        else:
            lines = engine.search(recent, PLAY_DEPTH, lines=4 if varied else 1)
        if abs(lines[0].score) > DECIDED:
            break
        if _has_choice(board):
            seen[phase(board)].append(position_row(board))
        board.push(chance.choice([line for line in lines if lines[0].score - line.score <= NEAR_EQUAL]).move)
    return seen


def interleave(
    played: Mapping[str, Sequence[Sequence[Row]]], sets: Mapping[str, str], count: int
) -> list[Row]:
    """`count` different positions, from each opening and phase in turn, so any prefix is balanced."""
    seen: set[str] = set()

    def fresh(opening: str, rows: Sequence[Row]) -> Iterator[Row]:
        for row in rows:
            if _identity(row) not in seen:
                seen.add(_identity(row))
                yield {**row, "set": sets[opening], "group": opening}

    queues = [fresh(opening, rows) for opening in sets for rows in played[opening]]
    return [row for batch in zip_longest(*queues) for row in batch if row][:count]


def sample_games(games: Iterable[tuple[str, chess.Board]], name: str, count: int, seed: int) -> list[Row]:
    """As in the v1 paper: after move 4, at most two positions of a game, and those of different phases.

    Each game is given as its name and its final board.
    """
    chance = random.Random(seed)
    offers = [offer for title, end in games if (offer := _offer(title, end, name, chance))]
    chance.shuffle(offers)
    rows: dict[str, Row] = {}
    taken = dict.fromkeys(PHASES, 0)
    for offer in offers * 2:
        fresh = [each for each in PHASES if each in offer and _identity(offer[each]) not in rows]
        if fresh and len(rows) < count:
            scarcest = min(reversed(fresh), key=taken.__getitem__)
            taken[scarcest] += 1
            rows[_identity(offer[scarcest])] = offer[scarcest]
    return list(rows.values())


def _offer(title: str, end: chess.Board, name: str, chance: random.Random) -> dict[str, Row]:
    """One position from each phase that the game reached."""
    board = end.root()
    plies: dict[str, list[int]] = defaultdict(list)
    for ply, move in enumerate(end.move_stack):
        if ply and board.fullmove_number > 4 and _has_choice(board):
            plies[phase(board)].append(ply)
        board.push(move)
    offer = {}
    for each, choices in reversed(plies.items()):
        ply = chance.choice(choices)
        while len(board.move_stack) > ply:
            board.pop()
        offer[each] = {
            **position_row(board),
            "set": name,
            "group": title,
            "played": end.move_stack[ply].uci(),
        }
    return offer
