"""The moves that were really played, as against analysis, and the result that they led to."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cached_property

import chess

from builder.diagnostics import Fault, Report, Span
from builder.document import Line, Ply
from builder.notation import RESULTS, SYMBOLS, move_number, spell_result
from builder.notation.fen import fen_of
from builder.notation.movetext import read_movetext
from builder.notation.score import Move, Score
from builder.source.boards import single_move
from builder.source.lines import ply_number
from builder.source.records import PositionRecord

_FINISHED = ("1-0", "0-1", "1/2-1/2")


@dataclass(frozen=True)
class PlayedGame:
    """The game from some position on. It is `complete` if the author says that these are all its moves."""

    plies: tuple[Ply, ...] = ()
    result: str = ""
    complete: bool = False

    @cached_property
    def _places(self) -> dict[str, int]:
        return {ply.fen: place for place, ply in enumerate(self.plies)}

    def from_position(self, fen: str) -> tuple[Ply, ...]:
        """Empty if the game made no move in that position."""
        return self.plies[self._places.get(fen, len(self.plies)) :]

    def departure(self, line: Line) -> tuple[Ply, str] | None:
        """The first move of `line` that is not the game's, and what happened instead."""
        remaining = self.from_position(line.plies[0].fen)
        if not remaining and line.plies[0].fen != self._last_fen:
            return line.plies[0], f"the game never reached the position before {_numbered(line.plies[0])}"
        for place, ply in enumerate(line.plies):
            if place == len(remaining):
                return ply, f"the game's moves end with {_numbered(self.plies[-1])}"
            if ply.uci != remaining[place].uci:
                return ply, f"the game went {_numbered(remaining[place])}, not {_numbered(ply)}"
        if line.result in _FINISHED and len(remaining) > len(line.plies):
            return line.plies[-1], f"the game went on with {_numbered(remaining[len(line.plies)])}"
        if line.result in _FINISHED and line.result != self.result:
            ending = f"ended {spell_result(self.result)}" if self.result else "has no result on record"
            return line.plies[-1], f"the game {ending}"
        return None

    @property
    def _last_fen(self) -> str:
        board = chess.Board(self.plies[-1].fen)
        board.push(chess.Move.from_uci(self.plies[-1].uci))
        return board.fen()


def _numbered(ply: Ply) -> str:
    return move_number(chess.Board(ply.fen)) + ply.san


def ply_of(score: Score, move: Move) -> Ply:
    before = score.board_after(move.parent)
    nags = tuple(nag for nag in move.nags if nag in SYMBOLS)
    return Ply(move_number(before), move.san, move.move.uci(), fen_of(before), nags)


def main_line(score: Score) -> PlayedGame:
    plies = tuple(ply_of(score, move) for _, move in score.main_line())
    return PlayedGame(plies, score.result if score.result in _FINISHED else "", complete=True)


def read_played(record: PositionRecord, board: chess.Board, report: Report) -> PlayedGame | None:
    """From `played` and `continued`. None without them, and a game with no moves if they are broken."""
    if not (record.played or record.continued):
        return None
    with report.catching():
        return _read_played(record, board, report)
    return PlayedGame()


def _read_played(record: PositionRecord, board: chess.Board, report: Report) -> PlayedGame:
    text, stated = record.continued, record.game and record.game.result
    moves = [(single_move(board, record.played), tuple[int, ...]())] if record.played else []
    result, read = "", {}
    if text:
        # Moves copied from a game's score often start with the one in `played`.
        number = re.match(r"[0-9]{1,6} ?[.…][. …]*", text.lstrip())
        start = board.copy(stack=False)
        if moves and not (number and ply_number(number[0]) == board.ply()):
            start.push(moves[0][0])
        rest = main_line(read_movetext(text, start, text.span_at, report))
        read = {ply.fen: ply for ply in rest.plies}
        more = [(chess.Move.from_uci(ply.uci), ply.nags) for ply in rest.plies]
        if moves and more and not start.move_stack and moves.pop()[0] != more[0][0]:
            message = f"this starts with {rest.plies[0].san}, and 'played' is {record.played}"
            raise Fault("other-position", message, "give the moves that follow the one played", text.span)
        moves, result = moves + more, rest.result
        if not moves:
            raise Fault("missing-key", "the game's move is not given", "add 'played: …'", text.span)
        if stated and result and RESULTS.get(stated, "*") not in ("*", result):
            raise Fault("two-results", f"'continued' ends with {result}", "keep one result", stated.span)
    # Played again from the diagram, whose move number counts even where the author's differs.
    end, plies = board.copy(stack=False), []
    for move, nags in moves:
        fen = fen_of(end)
        plies.append(read.get(fen) or Ply(move_number(end), end.san(move), move.uci(), fen, nags))
        end.push(move)
    game = PlayedGame(tuple(plies), result, complete=bool(text))
    if text:
        check_result(end, result, text.span_at(len(text.rstrip()) - 1), report)
    if stated and not game.result and RESULTS.get(stated) in _FINISHED:
        game = replace(game, result=RESULTS[stated])
        check_result(end, game.result, stated.span, report)
    return game


def check_result(board: chess.Board, result: str, span: Span, report: Report) -> None:
    """Warn of a result that mate or stalemate on `board` contradicts."""
    if result not in _FINISHED or any(board.legal_moves):
        return
    loser = chess.COLOR_NAMES[board.turn].title()
    true = "1/2-1/2" if not board.is_check() else "0-1" if board.turn == chess.WHITE else "1-0"
    if result != true:
        state = "mated" if board.is_check() else "stalemated"
        message = f"the result is given as {spell_result(result)}, but {loser} is {state}"
        report.warning("wrong-result", message, f"write {true}, or check the moves", span)
