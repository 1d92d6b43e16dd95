"""Reading PGN movetext strictly: every token is understood, or is an error at its place."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import chess

from builder.diagnostics import Fault, Report, counted
from builder.notation.comments import misspelt_shapes, read_remark, tidy
from builder.notation.moves import from_russian, move_number, read_move
from builder.notation.score import START, Bracket, Comment, Move, Score
from builder.notation.symbols import BEFORE_MOVE, NAG_OF
from builder.notation.tokens import Locate, Token, tokenise

MAX_MOVES = 100_000
MAX_DEPTH = 200
_WARNINGS_OF_A_KIND = 10

_NAGS = NAG_OF | {"+−": 18, "−+": 19, "+/−": 16, "−/+": 17, "+--": 20, "--+": 21, "TN": 146}
_SYMBOL = re.compile("|".join(map(re.escape, sorted(_NAGS, key=len, reverse=True))))
_WORD = re.compile(
    r"(?P<move>[Oo0](?:[-–—−‑‐]?[Oo0]){1,2}(?!0)|---(?![-+])|--|Z0|.{0,6}[a-h][1-8](?:[=/]?[A-Zqrbn]|\([QRBN]\))?)"
    r"(?:e\.?p\.?)?(?P<after>.*)"
)
_CHECK = re.compile(r"\+\+|[+#†]|")


BadVariations = Literal["raise", "report", "leave out"]


def read_movetext(
    text: str,
    start: chess.Board,
    locate: Locate,
    report: Report,
    notation: str = "en",
    bad_variations: BadVariations = "raise",
) -> Score:
    """The score in `text`, with every move legal. An error is raised, and doubts are warnings.

    A bad move spoils only its variation, so reading can go on after that: to `report` every such move
    and raise the last, or to `leave out` their variations with a warning.
    """
    if len(text) > 2 * MAX_MOVES:
        _refuse_too_many(text, locate)
    reader = _MovetextReader(Score(start.copy(stack=False)), locate, report, notation)
    tokens, faults = tokenise(text, locate), []
    for token in tokens:
        try:
            reader.take(token)
        except Fault as fault:
            fault = fault.at(fault.span or locate(token.offset, len(token.text)))
            if bad_variations == "raise" or token.kind != "word" or len(reader.lines) == 1:
                faults.append(fault)
                break
            lost = reader.drop_variation(tokens)
            if bad_variations == "leave out":
                message = f"{fault.message}, so its variation was left out: {lost}"
                report.warning("variation-left-out", message, fault.hint, fault.span)
            else:
                faults.append(fault)
    for earlier in faults[:-1]:
        report.record(earlier)
    if faults:
        raise faults[-1]
    return reader.finish()


def _refuse_too_many(text: str, locate: Locate) -> None:
    """Counting is far quicker than playing, so the refusal comes first."""
    moves = (
        token for token in tokenise(text, locate) if token.kind == "word" and not read_symbols(token.text)
    )
    if extra := next(islice(moves, MAX_MOVES, None), None):
        message, span = f"this game has over {MAX_MOVES:,} moves", locate(extra.offset, len(extra.text))
        raise Fault("too-many-moves", message, "split it into several", span)


def read_result(text: str) -> str:
    """PGN's spelling of a token that is a result."""
    return {"1": "1/2-1/2" if "/" in text else "1-0", "0": "0-1", "½": "1/2-1/2"}.get(text[0], "*")


@dataclass(slots=True)
class _OpenLine:
    """The move that a line has reached, whether that is its own, and its bracket's offset and item."""

    last: int
    begun: bool = False
    offset: int = 0
    first: int = 0


class _MovetextReader:
    def __init__(self, score: Score, locate: Locate, report: Report, notation: str) -> None:
        self.score, self.locate, self.report, self.notation = score, locate, report, notation
        self.lines = [_OpenLine(START)]
        self.count = 0
        self.number: Token | None = None
        self.previous = Token("", "", 0)
        self.early_nags: list[tuple[int, Token]] = []
        self.misnumbered = False
        self.warnings: Counter[str] = Counter()

    def take(self, token: Token) -> None:
        if self.score.result and token.kind not in ("comment", "rest_of_line", "result"):
            raise Fault("after-result", "the moves go on after the result", "move the result to the end")
        getattr(self, f"_{token.kind}")(token)
        self.previous = token

    def finish(self) -> Score:
        self._need_main_line()
        self._end_line()
        return self.score

    def drop_variation(self, tokens: Iterator[Token]) -> str:
        """Take back the open variation, skip the rest of it, and say how much that was."""
        first, items = self.lines[-1].first, self.score.items
        moves = 1 + sum(isinstance(item, Move) for item in items[first:])
        comments = [item.text for item in items[first:] if isinstance(item, Comment)]
        depth = 1
        for token in tokens:
            depth += {"open": 1, "close": -1}.get(token.kind, 0)
            if not depth:
                break
            moves += token.kind == "word" and not read_symbols(token.text)
            comments += [tidy(token.text)] * (token.kind in ("comment", "rest_of_line"))
        else:
            self._need_main_line()
        del items[first:], self.lines[-1]
        self.number, self.early_nags = None, []
        words = sum(len(part.split()) for text in comments for part in read_remark(text).paragraphs)
        return f"{counted(moves, 'move')} and {counted(words, 'word')}"

    def _comment(self, token: Token) -> None:
        text = tidy(token.text)
        if token.kind == "comment" and token.text.count("{") > token.text.count("}"):
            hint = "if moves were swallowed, add '}' where the comment ends"
            self._warn("brace-in-comment", "this comment has another '{' in it", hint, token)
        for entry in misspelt_shapes(text):
            hint = "write an arrow like [%cal Ge2e4] and a mark like [%csl Rd5]"
            self._warn(
                "bad-shape", f"'{entry[:20]}' is not an arrow or a mark, and is not drawn", hint, token
            )
        if text:
            self.score.items.append(Comment(text, self.lines[-1].last))

    def _rest_of_line(self, token: Token) -> None:
        self._comment(token)

    def _open(self, token: Token) -> None:
        line = self.lines[-1]
        if not line.begun:
            hint = "put it after the move that it replaces; words go in { }"
            raise Fault("misplaced-variation", "this variation follows no move", hint)
        if len(self.lines) > MAX_DEPTH:
            hint = "move the deepest lines to a game of their own"
            raise Fault("too-deep", f"variations are nested more than {MAX_DEPTH} deep", hint)
        self.number = None
        self.lines.append(
            _OpenLine(self.score.move_at(line.last).parent, False, token.offset, len(self.score.items))
        )
        self.score.items.append(Bracket(opens=True))

    def _close(self, token: Token) -> None:
        if len(self.lines) == 1:
            raise Fault("stray-bracket", "this ')' closes no variation", "remove it, or add its '('")
        self._end_line()
        self.lines.pop()
        if self.score.items[-1] == Bracket(opens=True):
            self.score.items.pop()
        else:
            self.score.items.append(Bracket(opens=False))

    def _result(self, token: Token) -> None:
        result = read_result(token.text)
        if len(self.lines) > 1:
            # Some annotators end a quoted game with its result. It is not this game's.
            if result != "*":
                self.score.items.append(Comment(token.text, self.lines[-1].last))
        elif self.score.result not in ("", result):
            raise Fault("two-results", f"the game has already ended {self.score.result}", "keep one result")
        else:
            self.score.result = result

    def _number(self, token: Token) -> None:
        self.number = token if token.text[0].isdigit() else self.number

    def _nag(self, token: Token) -> None:
        if len(token.text) > 3 or int(token.text) > 255:
            raise Fault("bad-nag", f"${token.text[:12]} is not an annotation", "they run from $0 to $255")
        self._annotate([int(token.text)], token, early=False)

    def _word(self, token: Token) -> None:
        line, text = self.lines[-1], token.text
        if text == "}":
            raise Fault("stray-bracket", "this '}' closes no comment", "remove it, or add its '{'")
        if text == "D" and line.begun and not self.number:  # Scid's call for a diagram
            self._annotate([201], token, early=False)
            return
        if line.begun and not self.number and self._describes(self.score.move_at(line.last), text):
            return
        if nags := read_symbols(text):
            early = nags[0] in BEFORE_MOVE
            if early or not self.number:
                self._annotate(nags, token, early)
                return
        if self.previous[:2] == ("word", "N") and text[0] in "abcdefghx":
            hint = f"write N{text} for a knight's move, or $146 for a novelty"
            raise Fault("ambiguous-move", f"'N {text}' could be read in two ways", hint)
        self._play(token)

    def _describes(self, last: Move, text: str) -> bool:
        """Whether `text` is a true `+`, `#` or `e.p.` that a space has cut off from its move."""
        if text in ("e.p.", "ep", "e.p"):
            return self.score.board_after(last.parent).is_en_passant(last.move)
        return text in ("+", "#") and last.san.endswith((text, "#"))

    def _play(self, token: Token) -> None:
        self.count += 1
        line = self.lines[-1]
        self._renumber_start()
        before = self.score.board_after(line.last)
        move, nags = read_word(before, token.text, self.notation)
        self._check_number(before)
        board = before.copy(stack=False)
        san = board.san_and_push(move)
        board.clear_stack()
        nags = list(dict.fromkeys([*(nag for nag, _ in self.early_nags), *nags]))
        self.score.items.append(Move(move, san, board, line.last, len(self.lines) - 1, nags, token.offset))
        line.last, line.begun = len(self.score.items) - 1, True
        self.number, self.early_nags = None, []

    def _renumber_start(self) -> None:
        """Many programs write move 1 in every FEN, and the true number in the moves."""
        start = self.score.start
        if self.count == 1 and self.number and start.fullmove_number == 1 and self.score.is_set_up:
            start.fullmove_number = min(max(1, _value(self.number)), 9999)

    def _check_number(self, board: chess.Board) -> None:
        if not self.number or self.misnumbered:
            return
        says_black = self.number.text.count(".") > 2 or "…" in self.number.text
        if _value(self.number) != board.fullmove_number or (says_black and board.turn == chess.WHITE):
            self.misnumbered = True
            message = f"this move is numbered {self.number.text} but is {move_number(board)}"
            self._warn("move-number", message, "check that no move is missing before it", self.number)

    def _annotate(self, nags: list[int], token: Token, early: bool) -> None:
        line = self.lines[-1]
        if early or not line.begun:
            self.early_nags += [(nag, token) for nag in nags]
        else:
            move = self.score.move_at(line.last)
            move.nags = list(dict.fromkeys(move.nags + nags))

    def _end_line(self) -> None:
        if self.early_nags:
            hint = "put it beside a move"
            self._warn(
                "stray-symbol", "this symbol has no move, and is left out", hint, self.early_nags[0][1]
            )
        if self.number:
            hint = "add the move, or remove the number"
            self._warn("move-number", f"no move follows {self.number.text}", hint, self.number)
        self.number, self.early_nags = None, []

    def _need_main_line(self) -> None:
        if len(self.lines) > 1:
            span = self.locate(self.lines[-1].offset, 1)
            raise Fault("unclosed-variation", "this variation is never closed", "add ')' where it ends", span)

    def _warn(self, code: str, message: str, hint: str, token: Token) -> None:
        self.warnings[code] += 1
        if self.warnings[code] <= _WARNINGS_OF_A_KIND:
            self.report.warning(code, message, hint, self.locate(token.offset, 1))


def _value(number: Token) -> int:
    return int(number.text.strip(" .…"))


def read_symbols(text: str) -> list[int] | None:
    """The annotations that `text` consists of, or None if it is anything else."""
    found = _SYMBOL.findall(text)
    return [_NAGS[symbol] for symbol in found] if "".join(found) == text else None


def read_word(board: chess.Board, word: str, notation: str = "en") -> tuple[chess.Move, list[int]]:
    """A move and the symbols joined to it. In `Qh5+=` the + is a check if the move gives one."""
    if notation == "ru":
        word, notation = from_russian(word), "en"
    if not (parts := _WORD.fullmatch(word)):
        return read_move(board, word[:40], notation), []
    text, after = re.sub(r"\((.)\)", r"=\1", parts["move"]), parts["after"]
    if text[0] in "Oo0" and text[-1] in "Oo0":
        text = "-".join("O" * len(re.findall("[Oo0]", text)))
    elif text[-1] == "N" and text[-2] not in "18=/":
        text, after = text[:-1], "N" + after
    rest = _CHECK.sub("", after, count=1)
    sign = after.removesuffix(rest)
    as_check, as_symbol = read_symbols(rest), read_symbols(after)
    if as_symbol is not None and sign:
        move = read_move(board, text, notation)
        nags = as_check if as_check is not None and board.gives_check(move) else as_symbol
    elif as_check is not None:
        move, nags = read_move(board, text + sign, notation), as_check
    else:
        return read_move(board, word[:40], notation), []
    return move, nags
