"""The board that a position or a diagram sets up, with its arrows, marks and candidates."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import cast

import chess

from builder.diagnostics import Fault, Report
from builder.document import Arrow, Colour, Mark
from builder.notation import read_fen
from builder.notation.comments import COLOURS
from builder.source.lines import Variations
from builder.source.located import Scalar
from builder.source.records import BoardRecord

_DECORATION = re.compile(
    r"(?:(?i:(green|red|blue|yellow)) +|([GRBY]))?([a-h][1-8])(?: ?[-–>]* ?([a-h][1-8]))?"
)


@dataclass(frozen=True)
class Setup:
    board: chess.Board
    arrows: tuple[Arrow, ...] = ()
    marks: tuple[Mark, ...] = ()
    candidates: tuple[chess.Move, ...] = ()


def read_start(fen: Scalar | None, report: Report, *, teaching: bool) -> chess.Board:
    """Without a FEN, the starting position."""
    if fen is None:
        return chess.Board()
    try:
        return read_fen(fen, report, fen.span, teaching=teaching)
    except Fault as fault:
        raise fault.at(fen.span) from None


def read_board(record: BoardRecord, report: Report) -> chess.Board:
    """From `fen`, from the moves in `after`, or from both in turn. It remembers its last move."""
    if record.fen is None and record.after is None:
        hint = "add 'fen: …', or the moves that lead to it as 'after: 1. e4 e5'"
        raise Fault("missing-key", "there is no position here", hint, record.span)
    board = read_start(record.fen, report, teaching=record.teaching and not record.after)
    if record.after is not None:
        board = Variations(board).play_out(record.after)[1]
    return board


def read_setup(record: BoardRecord, board: chess.Board, report: Report) -> Setup:
    arrows, marks, candidates = [], [], []
    for text in record.arrows:
        with report.catching(text.span):
            arrows.append(read_arrow(text))
    for text in record.marks:
        with report.catching(text.span):
            marks.append(read_mark(text))
    for text in record.candidates:
        with report.catching(text.span):
            candidates.append(single_move(board, text))
    return Setup(board, tuple(arrows), tuple(marks), tuple(dict.fromkeys(candidates)))


def single_move(board: chess.Board, text: Scalar) -> chess.Move:
    """One legal move from the diagram, numbered or not."""
    several = Fault("bad-move", f"'{text}' is not a single move", "put commas between moves", text.span)
    if len(re.findall(r"\S*(?:[a-h][1-8]|-[O0])\S*", text)) > 1:
        raise several
    line, after = Variations(board).play_out(text)
    if after.ply() != board.ply() + 1:
        raise several
    return chess.Move.from_uci(line.plies[0].uci)


def read_last_move(board: chess.Board, text: Scalar | None) -> str:
    """In UCI. `text` gives its squares, for a board that was not reached by moves."""
    if board.move_stack or not text:
        return board.peek().uci() if board.move_stack else ""
    found = re.fullmatch(r"([a-h][1-8])[-–x]?([a-h][1-8])[qrbn]?", text)
    sides = [board.color_at(chess.parse_square(name)) for name in found.groups()] if found else []
    if not found or sides != [None, not board.turn]:
        hint = "write its squares, like e2e4: one now empty, then one with a piece of the opponent's"
        raise Fault("bad-move", f"'{text}' cannot have been the last move", hint, text.span)
    return found[1] + found[2]


def read_arrow(text: str) -> Arrow:
    found = _DECORATION.fullmatch(text)
    if not found or found[4] in (None, found[3]):
        raise Fault("bad-arrow", f"'{text}' is not an arrow", "write one like e2e4 or red g1f3")
    return Arrow(found[3], found[4], _colour(found))


def read_mark(text: str) -> Mark:
    found = _DECORATION.fullmatch(text)
    if not found or found[4]:
        raise Fault("bad-mark", f"'{text}' is not a square to mark", "write one like e4 or red d5")
    return Mark(found[3], _colour(found))


def _colour(found: re.Match[str]) -> Colour:
    return cast(Colour, (found[1] or COLOURS[found[2] or "G"]).lower())
