"""Playing the moves that an author marks, from a diagram or from an earlier line."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

import chess

from builder.diagnostics import Fault, Span
from builder.document import Line, Ply
from builder.notation import BEFORE_MOVE, NAG_OF, RESULTS, SYMBOLS, move_number, read_move
from builder.source.located import Scalar

_NUMBER = re.compile(r"(\d{1,4})?(\.\.\.|…|\.\.|\.…|\.)(?:\.)?")
_SYMBOLS = "|".join(re.escape(symbol) for symbol in sorted(NAG_OF, key=len, reverse=True))
_MOVE_AND_SYMBOLS = re.compile(
    rf"(.+?(?:[1-8](?:=?[QRBN♕-♘♛-♞](?<=[18=].)|(?!=[QRBN]))|-[O0o](?!-[O0o]))(?:[+#](?![-−–=/]))?)((?:{_SYMBOLS})*)"
)
_TOKEN = re.compile(r"\d{0,4}(?:\.…|\.{1,4}|…)|\S+")


class Variations:
    """The lines marked so far in one piece of prose.

    An unnumbered move is played from the diagram. A numbered line starts at that move number, in the
    diagram or else in the latest line that reaches it.
    """

    def __init__(self, board: chess.Board, anchor: str = "") -> None:
        self.board, self.anchor = board, anchor
        self._reached: dict[int, chess.Board] = {}

    def recall(self, boards: Iterable[chess.Board]) -> None:
        """Let a numbered line start from any of these, such as the positions of a game so far."""
        self._reached |= {board.ply(): board for board in boards}

    def play(self, text: Scalar, *, main: bool = False) -> Line:
        return self.play_out(text, main=main)[0]

    def play_out(self, text: Scalar, *, main: bool = False) -> tuple[Line, chess.Board]:
        """The checked line and the position at its end. A fault carries the place of its move."""
        writer = _LineWriter(self.board, self._reached)
        for token in _TOKEN.finditer(text):
            span = text.span_at(token.start(), len(token[0]))
            try:
                writer.take(token[0], span)
            except Fault as fault:
                raise fault.at(span) from None
        if not writer.plies:
            raise Fault(
                "bad-move", "there is no move here", "backticks hold moves, like `1. e4 e5`", text.span
            )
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

    def take(self, token: str, span: Span) -> None:
        nag = NAG_OF.get(token) or (int(token[1:]) if re.fullmatch(r"\$[0-9]{1,3}", token) else None)
        if self.result:
            raise Fault("bad-move", f"'{token}' comes after the result", "end the line with its result")
        if token[0] == "(":
            raise Fault("bad-move", "backticks hold one line", "give a variation backticks of its own")
        if number := _NUMBER.fullmatch(token):
            self._number(number[1], black=token.lstrip("0123456789") != ".")
        elif token in RESULTS:
            self.result = RESULTS[token]
        elif nag in BEFORE_MOVE:
            self.waiting += (nag,)
        elif nag in SYMBOLS and self.plies:
            last = self.plies.pop()
            self.plies.append(replace(last, nags=(*last.nags, nag)))
        else:
            self._move(token, span)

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
        found = _MOVE_AND_SYMBOLS.fullmatch(token)
        text, symbols = found.groups() if found else (token, "")
        before, move = self.board, read_move(self.board, text)
        self.board = before.copy(stack=False)
        san = self.board.san_and_push(move)
        if symbols.startswith("+=") and self.board.is_check() and not text.endswith("+"):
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
        nags = (*self.waiting, *(NAG_OF[symbol] for symbol in re.findall(_SYMBOLS, symbols)))
        self.plies.append(Ply(number, san, move.uci(), before.fen(), nags, span))
        self.waiting = ()
