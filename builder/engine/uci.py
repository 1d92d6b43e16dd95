"""A UCI engine whose results repeat, and which is restarted when it dies or hangs."""

from __future__ import annotations

import os
import re
import shutil
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from pathlib import Path
from typing import Self, TypeVar, cast

import chess
import chess.engine

from builder.analysis import MATE, WON, Variation
from builder.diagnostics import Fault
from builder.system_packages import how_to_install

Answer = TypeVar("Answer")
_ATTEMPTS = 3
_WATCH_SECONDS = 0.2
_DEPTH = re.compile(r" depth (\d+)")
_RANK = re.compile(r" multipv (\d+)")
_SCORE = re.compile(r" score (cp|mate) ([+-]?\d+)")


def find_engine(command: str | None = None) -> str:
    """The path of `command`, or of Stockfish. Debian keeps it in /usr/games, often off the PATH."""
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"])
    if found := shutil.which(command or "stockfish", path=search):
        return found
    command = command or "stockfish"
    raise Fault("no-engine", f"cannot find the engine '{command}'", _hint(command))


def _hint(command: str) -> str:
    """For an engine that is not there, or does not start."""
    cure = how_to_install("Stockfish")
    if "stockfish" not in Path(command).name.lower():
        return f"check the path given to --engine, or leave that out to use Stockfish ({cure})"
    return f"{cure}; or name another UCI engine with --engine"


def centipawns(score: chess.engine.Score) -> int:
    """A mate scores ±(10,000 − plies), and nothing else comes near it."""
    mate = score.mate()
    if mate is None:
        return max(-WON, min(WON, score.score(mate_score=MATE)))
    return MATE - (2 * mate - 1) if mate > 0 else -(MATE + 2 * mate)


class _ReportingProtocol(chess.engine.UciProtocol):
    """Keeps the engine's lines as text. Most are superseded, and playing each out on a board is slow."""

    def __init__(self) -> None:
        super().__init__()
        self.heard = time.monotonic()
        self.reports: list[str] = []
        self.illegal_move = ""

    def _line_received(self, line: str) -> None:
        # python-chess logs a traceback for an illegal best move, and then waits for ever.
        if (words := line.split()) and words[0] == "bestmove":
            move = "".join(words[1:2])
            if move not in ("", "(none)", "NULL"):
                try:
                    self.board.parse_uci(move.lower())
                except ValueError:
                    self.illegal_move, move = move, "(none)"
            line = f"bestmove {move}"
        super()._line_received(line)

    def line_received(self, line: str) -> None:
        super().line_received(line)
        self.heard = time.monotonic()
        if line.startswith("info") and " pv " in line and " string " not in line and _SCORE.search(line):
            self.reports.append(line)


def _number(pattern: re.Pattern[str], report: str, default: int) -> int:
    return int(found[1]) if (found := pattern.search(report)) else default


def _variation(board: chess.Board, report: str, depth: int, plies: int) -> Variation | None:
    """The line in one of the engine's reports, as far as it is legal. `depth` is the one asked for."""
    board, moves = board.copy(stack=False), []
    for word in report.partition(" pv ")[2].split()[:plies]:
        try:
            move = board.push_uci(word)
        except ValueError:
            break
        if not move:
            break
        moves.append(move.uci())
    kind, amount = _SCORE.findall(report)[0]
    score = chess.engine.Cp(int(amount)) if kind == "cp" else chess.engine.Mate(int(amount))
    reached = min(depth, _number(_DEPTH, report, depth))
    return Variation(tuple(moves), centipawns(score), reached) if moves else None


def _best_first(found: Iterable[Variation | None], moves: list[chess.Move], lines: int) -> list[Variation]:
    wanted = {move.uci() for move in moves}
    by_move: dict[str, Variation] = {}
    for variation in found:
        if variation and variation.moves[0] in wanted:
            by_move.setdefault(variation.moves[0], variation)
    return sorted(by_move.values(), key=lambda variation: -variation.score)[:lines]


class Engine:
    """One single-threaded engine process. Close it, or Python cannot exit.

    An engine that says nothing for `silence_limit` seconds counts as hung. With `elo` it is told to play
    at that strength, and then its moves need not repeat. Setting `stop` ends a search from another thread.
    """

    def __init__(
        self,
        command: str | Sequence[str],
        *,
        hash_mb: int = 16,
        silence_limit: float = 180,
        elo: int | None = None,
    ) -> None:
        self._command = [command] if isinstance(command, str) else list(command)
        self._options = {"Threads": 1, "Hash": hash_mb}
        self._strength = {"UCI_LimitStrength": True, "UCI_Elo": elo} if elo else {}
        self._silence_limit = silence_limit
        self._process: chess.engine.SimpleEngine | None = None
        self._name, self._most_lines = "", 1
        self.stop = threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._process is not None:
            self._process.close()
            self._process = None

    @property
    def name(self) -> str:
        self._running()
        return self._name

    def search(
        self,
        board: chess.Board,
        depth: int,
        *,
        lines: int = 1,
        moves: Sequence[chess.Move] | None = None,
        plies: int = 1,
    ) -> list[Variation]:
        """The best `lines` of `moves` (default: all legal ones), best first, each cut to `plies`."""
        return self.deepen(board, (depth,), lines=lines, moves=moves, plies=plies)[0]

    def deepen(
        self,
        board: chess.Board,
        depths: Sequence[int],
        *,
        lines: int = 1,
        moves: Sequence[chess.Move] | None = None,
        plies: int = 1,
    ) -> list[list[Variation]]:
        """What `search` finds at each of the rising `depths`, for the price of the last.

        Only the deepest lines go beyond their first move.
        """
        wanted = list(moves or board.legal_moves)
        return self._retry(board, lambda: self._deepen(board, depths, lines, wanted, plies))

    def play(
        self, board: chess.Board, *, depth: int | None = None, nodes: int | None = None
    ) -> tuple[chess.Move, int]:
        """The engine's move, and its last score for it, or 0 if it gave none."""

        def ask() -> tuple[chess.Move, int]:
            with self._watched() as process:
                limit = chess.engine.Limit(depth=depth, nodes=nodes)
                played = process.play(board, limit, info=chess.engine.INFO_SCORE, game=object())
            if not played.move:
                raise chess.engine.EngineError("no move")
            return played.move, centipawns(played.info["score"].relative) if "score" in played.info else 0

        return self._retry(board, ask)

    def _retry(self, board: chess.Board, ask: Callable[[], Answer]) -> Answer:
        for _ in range(_ATTEMPTS):
            if self.stop.is_set():
                raise CancelledError
            try:
                return ask()
            except (chess.engine.EngineError, TimeoutError, CancelledError):
                self.close()
        message = f"the engine died, hung or gave no line {_ATTEMPTS} times on {board.fen()}"
        raise Fault("engine-failed", message, "try another engine with --engine")

    def _deepen(
        self, board: chess.Board, depths: Sequence[int], lines: int, moves: list[chess.Move], plies: int
    ) -> list[list[Variation]]:
        lines = min(lines, len(moves))
        if not lines:
            return [[] for _ in depths]
        self._running()
        if lines > self._most_lines:
            singly = [self._deepen(board, depths, 1, [move], plies) for move in moves]
            return [
                _best_first((one[0] for one in level), moves, lines) for level in zip(*singly, strict=True)
            ]
        reports = self._analyse(board, depths[-1], lines, moves)
        latest = {_number(_RANK, report, 1): report for report in reports}
        final = (_variation(board, latest[rank], depths[-1], plies) for rank in sorted(latest))
        deepest = _best_first(final, moves, lines)
        if len(deepest) < lines:
            raise chess.engine.EngineError("a move has no line")
        levels = []
        for depth in depths[:-1]:
            passing = (r for r in reports if _number(_DEPTH, r, 0) == depth and "bound" not in r)
            level = _best_first((_variation(board, r, depth, 1) for r in passing), moves, len(moves))
            # An engine need not report the depths that it passes through.
            levels.append(level if len(level) == lines else self._deepen(board, (depth,), lines, moves, 1)[0])
        return [*levels, deepest]

    def _analyse(self, board: chess.Board, depth: int, lines: int, moves: list[chess.Move]) -> list[str]:
        with self._watched() as process:
            process.analyse(
                board,
                chess.engine.Limit(depth=depth),
                multipv=lines if lines > 1 else None,
                root_moves=moves if len(moves) < board.legal_moves.count() else None,
                info=chess.engine.INFO_NONE,
                game=object(),  # a new game clears the hash, so results repeat
            )
            return cast(_ReportingProtocol, process.protocol).reports

    @contextmanager
    def _watched(self) -> Iterator[chess.engine.SimpleEngine]:
        process = self._running()
        protocol = cast(_ReportingProtocol, process.protocol)
        protocol.heard, protocol.reports, protocol.illegal_move = time.monotonic(), [], ""
        finished = threading.Event()

        # A depth limit has no time-out of its own.
        def watchdog() -> None:
            while not finished.wait(_WATCH_SECONDS):
                if self.stop.is_set() or time.monotonic() - protocol.heard > self._silence_limit:
                    process.close()
                    return

        threading.Thread(target=watchdog, daemon=True).start()
        try:
            yield process
        finally:
            finished.set()
        if move := protocol.illegal_move:
            message = f"the engine played {move[:20]!r}, which is not a legal move in {protocol.board.fen()}"
            raise Fault("engine-failed", message, "try another engine with --engine")

    def _running(self) -> chess.engine.SimpleEngine:
        if self._process is None:
            try:
                process = self._process = chess.engine.SimpleEngine.popen(
                    _ReportingProtocol, self._command, timeout=60
                )
                process.configure({k: v for k, v in self._options.items() if k in process.options})
                process.configure(self._strength)
                self._name, lines = process.id.get("name", "unnamed engine"), process.options.get("MultiPV")
                self._most_lines = (lines.max or 1) if lines else 1
            except (OSError, chess.engine.EngineError, TimeoutError, CancelledError) as error:
                self.close()
                message = f"'{self._command[0]}' did not start as a UCI engine: {str(error) or 'no answer'}"
                raise Fault("engine-failed", message, _hint(self._command[0])) from None
        return self._process
