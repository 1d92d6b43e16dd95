"""Playing the moves that an author marks, from a diagram or from an earlier line."""

from __future__ import annotations

import re
from collections.abc import Iterable
from copy import copy
from dataclasses import replace

import chess

from builder.diagnostics import Fault, Span
from builder.document import Line, Ply
from builder.notation import BEFORE_MOVE, SYMBOLS, move_number
from builder.notation.fen import fen_of
from builder.notation.movetext import read_result, read_symbols, read_word
from builder.notation.tokens import Token, tokenise
from builder.source.located import Scalar


def ply_number(number: str) -> int:
    """The half-moves before the move that a number such as `12.` or `12...` stands for."""
    digits = number.strip(" .…")
    return 2 * (int(digits) - 1) + (number[len(digits) :].strip() not in ("", "."))


class Variations:
    """The lines marked so far in one piece of prose.

    An unnumbered move is played from the diagram. A numbered line starts at that move number, in the
    diagram or else in the latest line that reaches it. `seen` has every board that they have passed through.
    """

    def __init__(self, board: chess.Board, anchor: str = "") -> None:
        self.board, self.anchor = board, anchor
        self._reached: dict[int, chess.Board] = {}
        self.seen = [board]

    def branch(self, board: chess.Board) -> Variations:
        """The same lines, with `board` in the diagram's place."""
        branch = copy(self)
        branch.board = board
        return branch

    def aside(self) -> Variations:
        """The same lines, where no further one can change what follows."""
        aside = copy(self)
        aside._reached = dict(self._reached)
        return aside

    def board_before(self, move: str) -> chess.Board:
        """Where a move would be played: by its number in an earlier line, or else in the diagram."""
        number = re.match(r"[0-9]{1,6} ?[.…]+", move)
        ply = ply_number(number[0]) if number else self.board.ply()
        return self.board if ply == self.board.ply() else self._reached.get(ply, self.board)

    def recall(self, boards: Iterable[chess.Board]) -> None:
        """Let a numbered line start from any of these, such as the positions of a game so far."""
        self._reached |= {board.ply(): board for board in boards}

    def play(self, text: Scalar, *, main: bool = False) -> Line:
        return self.play_out(text, main=main)[0]

    def play_out(self, text: Scalar, *, main: bool = False) -> tuple[Line, chess.Board]:
        """The checked line and the position at its end. A fault carries the place of its move."""
        writer = _LineWriter(self.board, self._reached)
        for token in tokenise(text, text.span_at):
            span = text.span_at(token.offset, len(token.text))
            try:
                writer.take(token, span)
            except Fault as fault:
                raise fault.at(span) from None
        if not writer.plies:
            raise Fault(
                "bad-move", "there is no move here", "backticks hold moves, like `1. e4 e5`", text.span
            )
        self.seen += writer.reached.values()
        # An unnumbered threat is an aside: the next numbered line does not continue from it.
        if writer.numbered or not writer.passed:
            self._reached |= writer.reached
        return Line(tuple(writer.plies), self.anchor, main, writer.result), writer.board


class _LineWriter:
    def __init__(self, diagram: chess.Board, earlier: dict[int, chess.Board]) -> None:
        self.board, self.earlier = diagram, earlier
        self.plies: list[Ply] = []
        self.reached: dict[int, chess.Board] = {}
        self.numbered = self.passed = self.dotted = False
        self.waiting: tuple[int, ...] = ()
        self.result = ""

    def take(self, token: Token, span: Span) -> None:
        kind, text = token.kind, token.text
        nags = [int(text[:4])] if kind == "nag" else read_symbols(text) if kind == "word" else None
        if self.result:
            raise Fault("bad-move", f"'{text}' comes after the result", "end the line with its result")
        if kind == "number":
            digits = text.strip(" .…")
            self._number(digits or None, black=text[len(digits) :].strip() not in ("", "."))
        elif kind == "result":
            self.result = read_result(text)
        elif nags and nags[0] in BEFORE_MOVE:
            self.waiting += tuple(nags)
        elif nags and self.plies and SYMBOLS.keys() >= set(nags):
            self.plies[-1] = replace(self.plies[-1], nags=(*self.plies[-1].nags, *nags))
        elif kind in ("word", "nag"):
            self._move("$" * (kind == "nag") + text, span)
        else:
            hint = "give a variation backticks of its own, and put words outside them"
            raise Fault("bad-move", "backticks hold one line", hint)

    def _number(self, digits: str | None, black: bool) -> None:
        if digits is None:
            if self.board.turn == chess.WHITE and not (self.numbered and not self.reached):
                hint = "number the move, or write a threat after a null move: `-- Qh4`"
                raise Fault("wrong-move-number", "dots mark a move by Black, but White is to move", hint)
            if self.board.turn == chess.WHITE:
                self._number(str(self.board.fullmove_number), black=True)
            self.dotted = True
            return
        ply, label = 2 * (int(digits) - 1) + black, digits + ("..." if black else ".")
        if ply != self.board.ply():
            if self.reached or ply not in self.earlier:
                where = (
                    "the line is at" if self.reached else "no earlier line reaches it, and the diagram is at"
                )
                message = f"move {label} does not follow: {where} {move_number(self.board)}"
                raise Fault("wrong-move-number", message, "correct the number, or give the moves before it")
            self.board = self.earlier[ply]
        self.numbered = True

    def _move(self, token: str, span: Span) -> None:
        before = self.board
        move, symbols = read_word(before, token)
        self.board = before.copy(stack=False)
        san = self.board.san_and_push(move)
        if "+=" in token and "++=" not in token and self.board.is_check():
            hint = f"write '{san} =' for equality, or '{san} ⩲' for a slight edge"
            raise Fault("ambiguous-move", f"the '+=' in {token} could be a check and '='", hint)
        self.reached |= {before.ply(): before, self.board.ply(): self.board}
        self.passed |= not move
        if not move and not self.plies:
            return
        white, first = before.turn == chess.WHITE, not self.plies
        number = move_number(before) if self.numbered and (white or first) else ""
        if first and not white and not number and (self.dotted or self.passed):
            number = "..."
        nags = (*self.waiting, *symbols)
        self.plies.append(Ply(number, san, move.uci(), fen_of(before), nags, span))
        self.waiting = ()
