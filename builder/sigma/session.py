"""The engine's side of UCI."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from math import inf

import chess

from builder.analysis import Variation
from builder.diagnostics import Fault, Report
from builder.notation.fen import read_fen
from builder.sigma.axioms import time_share
from builder.sigma.search import MOST_PLIES, AlphaBeta, Key, Limits, SearchResult, TableEntry

NAME = "Viveka Sigma"
_NUMBERED = ("depth", "nodes", "movetime", "mate", "wtime", "btime", "winc", "binc", "movestogo")


def read_position(words: Sequence[str]) -> chess.Board:
    """Raises `Fault` or `ValueError`."""
    start = list(takewhile(lambda word: word != "moves", words))
    if start != ["startpos"] and start[:1] != ["fen"]:
        raise ValueError("expected 'startpos' or 'fen'")
    board = read_fen(" ".join(start[1:]), Report()) if start[0] == "fen" else chess.Board()
    for move in words[len(start) + 1 :]:
        if not board.parse_uci(move) and board.is_check():
            raise ValueError("a side in check cannot pass")
        board.push_uci(move)
    return board


def read_limits(words: Sequence[str], board: chess.Board) -> Limits:
    given = {
        word: int([*words, ""][place + 1].partition(".")[0])
        for place, word in enumerate(words)
        if word in _NUMBERED
    }
    seconds = given.get("movetime", inf) / 1000
    side = "w" if board.turn else "b"
    if f"{side}time" in given:
        clock = given[f"{side}time"] / 1000, given.get(f"{side}inc", 0) / 1000
        seconds = min(seconds, time_share(*clock, max(0, given.get("movestogo", 0))))
    listed = words[words.index("searchmoves") + 1 :] if "searchmoves" in words else ()
    moves = [move for move in board.legal_moves if move.uci() in listed]
    if listed and not moves:
        raise ValueError("none of its searchmoves is legal")
    depth = given.get("depth", 2 * given["mate"] if "mate" in given else MOST_PLIES)
    return Limits(max(1, depth), given.get("nodes", inf), seconds, moves)


def _info(line: SearchResult, seconds: float) -> str:
    mate = Variation((), line.score, line.depth).mate
    score = f"cp {line.score}" if mate is None else f"mate {mate}"
    effort = f"nodes {line.nodes} time {int(1000 * seconds)} nps {int(line.nodes / max(seconds, 1e-3))}"
    return f"info depth {line.depth} score {score} {effort} pv {' '.join(map(str, line.moves))}"


class Session:
    """The search has its own thread, so that `stop` and `isready` are heard."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._write, self._turn_to_speak = say, threading.Lock()
        self._board: chess.Board | None = chess.Board()
        self._table: dict[Key, TableEntry] = {}
        self._limits, self._thinking, self._until_stopped = Limits(), threading.Thread(), False

    def run(self, commands: Iterable[str]) -> None:
        """At the end of its input it lets a search with a limit finish, as a shell pipe expects."""
        try:
            for command, *words in filter(None, map(str.split, commands)):
                if command == "quit":
                    return
                try:
                    self._obey(command, words)
                except (Fault, ValueError) as error:
                    self._say(f"info string cannot read '{command}': {error}")
                    if command == "go":
                        self._say("bestmove (none)")
            self._wait()
        finally:
            self._limits.stop.set()
            self._wait()

    def _say(self, text: str) -> None:
        with self._turn_to_speak:
            try:
                self._write(text)
            except BrokenPipeError:
                self._limits.stop.set()

    def _obey(self, command: str, words: Sequence[str]) -> None:
        if command == "uci":
            self._say(f"id name {NAME}\nid author Viveka Press\nuciok")
        elif command == "isready":
            self._say("readyok")
        elif command in ("stop", "ponderhit"):
            self._limits.stop.set()
        elif command == "ucinewgame":
            self._wait()
            self._table.clear()
        elif command == "position":
            self._board = None  # a position that cannot be read must not leave the last one to be searched
            self._board = read_position(words)
        elif command == "go":
            self._wait()
            if self._board is None:
                raise ValueError("there is no position")
            self._limits = read_limits(words, self._board)
            self._until_stopped = "infinite" in words or "ponder" in words
            self._thinking = threading.Thread(target=self._think, args=(self._board,))
            self._thinking.start()
        elif command not in ("setoption", "debug", "register"):
            self._say(f"info string there is no command '{command}'")

    def _wait(self) -> None:
        if self._thinking.is_alive():
            limits = self._limits
            if self._until_stopped or (limits.depth >= MOST_PLIES and limits.nodes == limits.seconds == inf):
                limits.stop.set()
            self._thinking.join()

    def _think(self, board: chess.Board) -> None:
        began, best = time.monotonic(), "(none)"
        if any(board.legal_moves):
            for line in AlphaBeta(board, self._limits, self._table).deepen():
                self._say(_info(line, time.monotonic() - began))
                best = line.moves[0].uci()
        else:
            self._say(f"info depth 0 score {'mate' if board.is_check() else 'cp'} 0")
        if self._until_stopped:
            self._limits.stop.wait()
        self._say(f"bestmove {best}")
