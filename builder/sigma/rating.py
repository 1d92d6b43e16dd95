"""How strong an engine is: its picks on the test positions, a suite of problems, and matches."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import chess

from builder.diagnostics import Fault, Report, Span
from builder.engine.runner import Runner
from builder.engine.workers import SIGMA, borrowed_engine
from builder.evaluation.data_file import DataFile
from builder.evaluation.positions import is_test
from builder.evaluation.recorded import RunRecord
from builder.evaluation.statistics import Statistic, exact, match_statistics, results_text, share
from builder.interchange.reading import Selection, choose_entries
from builder.interchange.records import Dialect, PositionRecord
from builder.sigma.constants import constants, source_digest
from builder.study.openings import opening_board, split_openings
from builder.study.sample import MOST_PLIES, is_over

DECIDED, DECIDED_PLIES = 600, 4
"""A game ends when both engines have seen so many centipawns for the same side for so long."""
_HASH_MB = 16


@dataclass(frozen=True)
class RatingTest:
    """The engine has `nodes` a move, and plays `games` against `opponent` at each of `depths`."""

    nodes: int
    suites: Sequence[Path]
    depths: Sequence[int]
    games: int
    opponent: str | None


@dataclass(frozen=True)
class _Side:
    engine: str | None
    depth: int | None = None
    nodes: int | None = None
    elo: int | None = None

    def play(self, board: chess.Board) -> tuple[chess.Move, int]:
        with borrowed_engine(self.engine, _HASH_MB, self.elo) as engine:
            return engine.play(board, depth=self.depth, nodes=self.nodes)


def _pick(task: tuple[_Side, str]) -> list[str]:
    side, fen = task
    return [side.play(chess.Board(fen))[0].uci()]


def _play_game(task: tuple[_Side, _Side, str, chess.Color]) -> list[float]:
    """The first side's points."""
    ours, theirs, opening, colour = task
    board, scores = opening_board(opening), [0] * DECIDED_PLIES
    while not is_over(board):
        latest = scores[-DECIDED_PLIES:]
        if min(latest) >= DECIDED or max(latest) <= -DECIDED:
            return [float(latest[0] > 0)]
        if board.ply() >= MOST_PLIES:
            break
        move, score = (ours if board.turn == colour else theirs).play(board)
        scores.append(score if board.turn == colour else -score)
        board.push(move)
    return [float(board.turn != colour) if board.is_checkmate() else 0.5]


def _problems(path: Path, report: Report) -> list[PositionRecord]:
    entries = choose_entries(path, report, Selection(), Dialect())
    records = []
    for entry in entries:
        try:
            records.append(entry.read(report))
        except Fault as fault:
            report.warning("game-left-out", f"problem {entry.number} is left out: {fault}", span=fault.span)
    problems = [record for record in records if isinstance(record, PositionRecord) and record.is_exercise]
    if len(problems) < len(records) or not problems:
        message = (
            f"{len(entries) - len(problems):,} of {len(entries):,} entries have no move to find or avoid"
        )
        if not problems:
            raise Fault("no-problems", message, "give an EPD file with 'bm' or 'am'", Span(str(path)))
        report.warning("no-problems", message, "they are left out", Span(str(path)))
    return problems


def _solves(problem: PositionRecord, pick: str) -> bool:
    wanted, avoided = (
        {problem.board.parse_san(move).uci() for move in moves}
        for moves in ((*problem.solution[:1], *problem.also), problem.avoid)
    )
    return pick not in avoided and (pick in wanted or not wanted)


def _pairings(games: int) -> list[tuple[str, chess.Color]]:
    """Each opening once with either colour: a second time would only be the same game again."""
    return [(opening, colour) for opening in split_openings(0) for colour in chess.COLORS][:games]


def play_levels(
    test: RatingTest, levels: Sequence[int], method: Mapping[str, object], runner: Runner
) -> dict[int, list[float]]:
    """The points of each game against the opponent at each `UCI_Elo`, in other openings as far as they go."""
    side, pairings = _Side(runner.engine, nodes=test.nodes), _pairings(126)
    # A weakened Stockfish settles on its move at a depth that rises with its level. This is never less.
    rivals = {level: _Side(test.opponent, depth=max(1, (level - 1200) // 80), elo=level) for level in levels}
    games = [
        (level, *pairings[(place * test.games + game) % len(pairings)])
        for game in range(test.games)
        for place, level in enumerate(levels)
    ]
    tasks = {
        f"elo {level} {name} {white}": (side, rivals[level], name, white) for level, name, white in games
    }
    run = method["engine"], str(method.get("source", ""))[:8], test.nodes, method["opponent"]
    played = runner.work("Playing", runner.journal("matches", *run), _play_game, tasks)
    return {level: [played[key][0] for key in tasks if key.startswith(f"elo {level} ")] for level in levels}


def describe(test: RatingTest, runner: Runner) -> dict[str, object]:
    """All that the results depend on."""
    method = {
        "engine": runner.engine_name(),
        "nodes": test.nodes,
        "suites": {path.stem: hashlib.sha256(path.read_bytes()).hexdigest() for path in test.suites},
    }
    if runner.engine == SIGMA:
        method["source"] = source_digest()
    opponent = runner.name_of(test.opponent) if test.games else ""
    return method | {"opponent": opponent, "depths": [*test.depths], "games": test.games}


def rate(
    test: RatingTest, method: Mapping[str, object], data: Path, runner: Runner, report: Report
) -> RunRecord:
    """Positions that are not labelled yet get a pick too."""
    side, suites = (
        _Side(runner.engine, nodes=test.nodes),
        {path.stem: _problems(path, report) for path in test.suites},
    )
    tests = [
        row["fen"] for path in sorted(data.glob("*.npz")) for row in DataFile(path).sample if is_test(row)
    ]
    fens = [*(problem.board.fen() for suite in suites.values() for problem in suite), *tests]
    run = method["engine"], str(method.get("source", ""))[:8], test.nodes
    picks = runner.work("Picking", runner.journal("moves", *run), _pick, {fen: (side, fen) for fen in fens})
    statistics = {"engine": Statistic(0, str(method["engine"])), "nodes": exact(test.nodes)}
    results: dict[str, object] = {}
    for name, suite in suites.items():
        solved = [float(_solves(problem, picks[problem.board.fen()][0])) for problem in suite]
        statistics |= {
            f"{name}.positions": exact(len(suite)),
            f"{name}.solved": share(sum(solved), len(suite)),
        }
        results[name] = results_text(solved)
    for depth in test.depths if test.games else ():
        rival = _Side(test.opponent, depth=depth)
        tasks = {
            f"{depth} {name} {white}": (side, rival, name, white) for name, white in _pairings(test.games)
        }
        journal = runner.journal("matches", *run, method["opponent"])
        played = runner.work(f"Playing depth {depth}", journal, _play_game, tasks)
        points = [played[key][0] for key in tasks]
        statistics |= {"opponent": Statistic(0, str(method["opponent"]))} | match_statistics(
            f"depth{depth}", points
        )
        results[f"depth{depth}"] = results_text(points)
    if runner.engine == SIGMA:
        statistics |= constants()
    return RunRecord(method, statistics, results, {fen: picks[fen][0] for fen in tests})
