"""A UCI engine whose results repeat, and which is restarted when it dies or hangs."""

from __future__ import annotations

import os
import shutil
import sys
import threading
import time
from collections.abc import Sequence
from typing import Self

import chess
import chess.engine

from builder.analysis import MATE, Variation
from builder.diagnostics import Fault

_ATTEMPTS = 3


def find_engine(command: str | None = None) -> str:
    """The path of `command`, or of Stockfish. Debian keeps it in /usr/games, often off the PATH."""
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"])
    if found := shutil.which(command or "stockfish", path=search):
        return found
    install = "brew install stockfish" if sys.platform == "darwin" else "sudo apt-get install stockfish"
    hint = f"install Stockfish with '{install}', or name another UCI engine with --engine"
    raise Fault("no-engine", f"cannot find the engine '{command or 'stockfish'}'", hint)


def centipawns(score: chess.engine.Score) -> int:
    """A mate scores ±(10,000 − plies)."""
    mate = score.mate()
    if mate is None:
        return score.score(mate_score=MATE)
    return MATE - (2 * mate - 1) if mate > 0 else -(MATE + 2 * mate)


class Engine:
    """One single-threaded engine process. Close it, or Python cannot exit.

    An engine that says nothing for `patience` seconds counts as hung.
    """

    def __init__(self, command: str | Sequence[str], *, hash_mb: int = 16, patience: float = 180) -> None:
        self._command = [command] if isinstance(command, str) else list(command)
        self._options = {"Threads": 1, "Hash": hash_mb}
        self._patience = patience
        self._process: chess.engine.SimpleEngine | None = None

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
        return self._running().id.get("name", "unnamed engine")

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
        for _ in range(_ATTEMPTS):
            try:
                return self._search(board, depth, lines, list(moves or board.legal_moves), plies)
            except (chess.engine.EngineError, TimeoutError):
                self.close()
        message = f"the engine died, hung or gave no line {_ATTEMPTS} times on {board.fen()}"
        raise Fault("engine-failed", message, "try another engine with --engine")

    def _search(
        self, board: chess.Board, depth: int, lines: int, moves: list[chess.Move], plies: int
    ) -> list[Variation]:
        lines = min(lines, len(moves))
        if lines > 1 and "MultiPV" not in self._running().options:
            singly = [self._search(board, depth, 1, [move], plies)[0] for move in moves]
            return sorted(singly, key=lambda variation: -variation.score)[:lines]
        found = [
            Variation(
                tuple(move.uci() for move in info["pv"][:plies]), centipawns(info["score"].relative), depth
            )
            for info in (self._analyse(board, depth, lines, moves) if lines else [])
            if info.get("pv") and "score" in info and info["pv"][0] in moves
        ]
        if len({variation.moves[0] for variation in found}) < lines:
            raise chess.engine.EngineError("a move has no line")
        return sorted(found, key=lambda variation: -variation.score)

    def _analyse(
        self, board: chess.Board, depth: int, lines: int, moves: list[chess.Move]
    ) -> list[chess.engine.InfoDict]:
        process = self._running()
        heard, finished = time.monotonic(), threading.Event()

        # A depth limit has no time-out of its own.
        def watchdog() -> None:
            while not finished.wait(self._patience / 4):
                if time.monotonic() - heard > self._patience:
                    process.close()
                    return

        threading.Thread(target=watchdog, daemon=True).start()
        try:
            search = process.analysis(
                board,
                chess.engine.Limit(depth=depth),
                multipv=lines if lines > 1 else None,
                root_moves=moves if len(moves) < board.legal_moves.count() else None,
                info=chess.engine.INFO_SCORE | chess.engine.INFO_PV,
                game=object(),  # a new game clears the hash, so results repeat
            )
            for _ in search:
                heard = time.monotonic()
            return search.multipv
        finally:
            finished.set()

    def _running(self) -> chess.engine.SimpleEngine:
        if self._process is None:
            try:
                process = self._process = chess.engine.SimpleEngine.popen_uci(self._command, timeout=60)
                process.configure({k: v for k, v in self._options.items() if k in process.options})
            except (OSError, chess.engine.EngineError, TimeoutError) as error:
                self.close()
                message = f"'{self._command[0]}' did not start as a UCI engine: {error or 'no answer'}"
                raise Fault("engine-failed", message, "check the path given to --engine") from None
        return self._process
