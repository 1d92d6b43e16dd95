"""How strong an engine is: its picks on the test positions, a suite of problems, and matches."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import chess

from builder.diagnostics import Fault, Report, Span
from builder.engine import SIGMA
from builder.engine.runner import Runner
from builder.engine.workers import borrowed_engine
from builder.evaluation.data_file import DataFile
from builder.evaluation.positions import is_test
from builder.evaluation.recorded import RunRecord
from builder.evaluation.statistics import (
    Statistic,
    exact,
    match_statistics,
    rating,
    read_results,
    results_text,
    share,
)
from builder.interchange.reading import Selection, choose_entries
from builder.interchange.records import Dialect, ParsedPosition
from builder.sigma.constants import constants, source_digest
from builder.study.openings import opening_board, split_openings
from builder.study.sample import MOST_PLIES, is_over

DECIDED, DECIDED_PLIES = 600, 4
"""A game ends when both engines have seen so many centipawns for the same side for so long."""
_HASH_MB = 16


@dataclass(frozen=True)
class RatingTest:
    """The engine has `nodes` a move, and plays `games` at each of the opponent's `depths` and `levels`."""

    nodes: int
    suites: Sequence[Path]
    depths: Sequence[int]
    games: int
    opponent: str | None
    levels: Sequence[int] = ()
    """Values of the option `UCI_Elo`."""

    @property
    def result_keys(self) -> list[str]:
        return [*(path.stem for path in self.suites), *_matches(self)]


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


def _play_game(ours: _Side, game: tuple[_Side, str, chess.Color]) -> list[float]:
    """Our points, against an opponent, from an opening and with a colour."""
    theirs, opening, colour = game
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


def _problems(path: Path, report: Report) -> list[ParsedPosition]:
    entries = choose_entries(path, report, Selection(), Dialect())
    records = []
    for entry in entries:
        try:
            records.append(entry.read(report))
        except Fault as fault:
            report.warning("game-left-out", f"problem {entry.number} is left out: {fault}", span=fault.span)
    problems = [record for record in records if isinstance(record, ParsedPosition) and record.is_exercise]
    if len(problems) < len(records) or not problems:
        message = (
            f"{len(entries) - len(problems):,} of {len(entries):,} entries have no move to find or avoid"
        )
        if not problems:
            raise Fault("no-problems", message, "give an EPD file with 'bm' or 'am'", Span(str(path)))
        report.warning("no-problems", message, "they are left out", Span(str(path)))
    return problems


def _solves(problem: ParsedPosition, pick: str) -> bool:
    wanted, avoided = (
        {problem.board.parse_san(move).uci() for move in moves}
        for moves in ((*problem.solution[:1], *problem.also), problem.avoid)
    )
    return pick not in avoided and (pick in wanted or not wanted)


def describe(test: RatingTest, runner: Runner) -> dict[str, object]:
    """All that the results depend on."""
    method = {
        "engine": runner.engine_name(),
        "nodes": test.nodes,
        "suites": {path.stem: hashlib.sha256(path.read_bytes()).hexdigest() for path in test.suites},
    }
    if runner.engine == SIGMA:
        method["source"] = source_digest()
    if test.levels:
        method["levels"] = [*test.levels]
    opponent = runner.name_of(test.opponent) if test.games else ""
    return method | {"opponent": opponent, "depths": [*test.depths], "games": test.games}


def _matches(test: RatingTest) -> dict[str, dict[str, tuple[_Side, str, chess.Color]]]:
    """Each match's games by their keys in the journal. An opening is played once with either colour."""
    pairings = [(opening, colour) for opening in split_openings(0) for colour in chess.COLORS]

    def games(key: str, rival: _Side, first: int) -> dict[str, tuple[_Side, str, chess.Color]]:
        chosen = islice(cycle(pairings), first, first + test.games)
        return {f"{key} {opening} {colour}": (rival, opening, colour) for opening, colour in chosen}

    matches = {f"depth{each}": games(str(each), _Side(test.opponent, depth=each), 0) for each in test.depths}
    for place, level in enumerate(test.levels):
        # A weakened Stockfish settles on its move at a depth that rises with its level. This is never less.
        rival = _Side(test.opponent, depth=max(1, (level - 1200) // 80), elo=level)
        matches[f"elo{level}"] = games(f"elo {level}", rival, place * test.games)
    return matches


def rate(
    test: RatingTest,
    method: Mapping[str, object],
    data: Path,
    runner: Runner,
    report: Report,
    earlier: RunRecord | None,
) -> RunRecord:
    """Positions that are not labelled yet get a pick too, unless the `earlier` record has one."""
    side, picks = _Side(runner.engine, nodes=test.nodes), dict(earlier.picks if earlier else {})
    suites = {path.stem: _problems(path, report) for path in test.suites}
    for level in test.levels:  # An opponent that refuses a level does so before any long work.
        dict(runner.workers.run(_pick, {"": (_Side(test.opponent, 1, elo=level), chess.STARTING_FEN)}))
    tests = [
        row["fen"] for path in sorted(data.glob("*.npz")) for row in DataFile(path).sample if is_test(row)
    ]
    fens = [*(problem.board.fen() for suite in suites.values() for problem in suite), *tests]
    run = method["engine"], str(method.get("source", ""))[:8], test.nodes
    tasks = {fen: (side, fen) for fen in fens if fen not in picks}
    picks |= {
        fen: move
        for fen, (move,) in runner.work("Picking", runner.journal("moves", *run), _pick, tasks).items()
    }
    statistics = {"engine": Statistic(0, str(method["engine"])), "nodes": exact(test.nodes)}
    results: dict[str, object] = {}
    for name, suite in suites.items():
        solved = [float(_solves(problem, picks[problem.board.fen()])) for problem in suite]
        statistics[f"{name}.positions"] = exact(len(suite))
        statistics[f"{name}.solved"] = share(sum(solved), len(suite))
        results[name] = results_text(solved)
    for name, games in _matches(test).items():
        journal = runner.journal("matches", *run, method["opponent"])
        played = runner.work(f"Playing {name}", journal, partial(_play_game, side), games)
        points = [played[key][0] for key in games]
        statistics |= {"opponent": Statistic(0, str(method["opponent"]))} | match_statistics(name, points)
        results[name] = results_text(points)
    if runner.engine == SIGMA:
        statistics |= constants()
    record = RunRecord(method, statistics, results, {fen: picks[fen] for fen in tests})
    return _with_rating(earlier.extended(record) if earlier else record)


def _with_rating(record: RunRecord) -> RunRecord:
    """One rating from the games at every level in the record, and one from each level alone."""
    levels = [level for method in record.methods for level in method.get("levels", ())]
    points = {level: read_results(record.results[f"elo{level}"]) for level in levels}
    if not points:
        return record
    ratings = {f"elo{level}.rating": rating({level: points[level]}) for level in points}
    ratings |= {"elo": rating(points), "elo_games": exact(sum(map(len, points.values())))}
    return replace(record, statistics={**record.statistics, **ratings})
