"""Moves in a game's comments: found in plain text, played where they fit, and set in the book's notation."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import chain, islice

import chess

from builder.compose.prose.board_facts import after_pass
from builder.compose.prose.piece_mentions import warn_of_absent_pieces
from builder.diagnostics import Fault, Report, Span
from builder.document import Inline, Inlines, Line, Ply, Text
from builder.notation import NAG_OF, PIECE_LETTERS, move_number, read_move
from builder.notation.fen import fen_of
from builder.notation.score import START
from builder.source.games import GameSource
from builder.source.lines import ply_number

Token = re.Match[str]
_Played = tuple[list[Ply], list[chess.Board], Fault | None]
"""The moves that could be played, the positions that they pass through, and what stopped them."""

_FIGURINES = "♔♕♖♗♘♚♛♜♝♞"
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_BARE_SQUARE = re.compile(r"[a-h][0-9](?:-[a-h][1-8])*")
_INSTEAD = re.compile(r"(?i)\b(?:better|best|stronger|instead|have played)(?: was| is)?[,:]? \Z")
_WAS_BETTER = re.compile(r" (?:was|would have|instead)\b")
_THREAT = re.compile(r"(?i)\b(?:threat\w*|intending|planning)(?: is| of| to play)?:? \Z")
_MOST_BOARDS = 40
_RECENT = 200
"""Positions of a comment's own lines that a later line of it may start from."""
_PLAN_REACH = 8
"""Half-moves ahead at which a numbered move may be a plan, with the moves before it left out."""
_NEARBY = 12
"""Half-moves back and ahead in which a piece that a comment names may stand on its square."""


@cache
def _tokens(letters: str) -> re.Pattern[str]:
    """A numbered move may be off the board, as in `6.Nf9`, so that it can be reported."""
    piece, square = f"[{letters}{_FIGURINES}]", "(?(digits)[a-z][0-9]|[a-h][1-8])"
    return re.compile(
        rf"""(?P<number>(?<![\w.,])(?P<digits>[1-9][0-9]{{0,2}})(?:[ ]?[.…]){{1,4}}[ ]?
            | (?<![\w.])(?:\.\.\.|…)[ ]? | \.\.\.|… )?
        (?<![\w{_FIGURINES}])(?P<move>(?:
            [O0][-–][O0](?:[-–][O0])?
          | (?:{piece}[a-h]?[1-8]?[x×:]?{square} | (?:[a-h][1-8]?[x×])?[a-h](?(digits)[0-9]|[1-8]))
            (?:-[a-h][1-8])*(?:=?{piece}(?<=[18=].))?
        )(?:\+\+|\+(?![-−–=/])|\#)?)(?P<sign>[!?]{{0,2}})
        (?!\w|[- ](?:square|pawn|knight|bishop|rook|diagonal)|-{piece}[a-h])""",
        re.VERBOSE,
    )


class CommentReader:
    """Reads one game's comments in order. `language` says which piece letters are tried before English."""

    def __init__(self, source: GameSource, anchor: str, language: str, report: Report) -> None:
        self.score, self.moves, self.anchor, self.report = source.score, source.record.moves, anchor, report
        self.notations = list(dict.fromkeys([language if language in PIECE_LETTERS else "en", "en"]))
        self.pattern = _tokens("".join(PIECE_LETTERS[code] for code in self.notations))
        self.earlier: dict[int, list[chess.Board]] = defaultdict(list)

    def read(self, paragraphs: Sequence[str], about: int) -> list[Inlines]:
        """The paragraphs of a comment on the position after the move with index `about`."""
        comment = _Comment(self, about)
        read = [comment.paragraph(text) for text in paragraphs]
        for text in paragraphs:
            warn_of_absent_pieces(
                text,
                lambda: chain(comment.reached[-_RECENT:], self._nearby(about)),
                partial(self.locate, about, text),
                self.report,
            )
        for board in comment.reached:
            self.earlier[board.ply()].append(board)
        return read

    def locate(self, about: int, text: str, start: int, length: int) -> Span:
        """The place in the file of a stretch of a comment, whose spacing may differ there."""
        assert self.moves is not None
        offset = 0 if about == START else self.score.move_at(about).offset
        for word in text[: start + length].split():
            offset = max(offset, self.moves.find(word, offset))
        last = text[: start + length].split()[-1]
        if len(last) < length:
            first = text[start:].split()[0]
            return self.moves.span_at(max(0, self.moves.rfind(first, 0, offset + len(last))), length)
        return self.moves.span_at(offset + len(last) - length, length)

    def path(self, index: int) -> Iterator[chess.Board]:
        """The positions from this one back to the start."""
        while index != START:
            yield self.score.board_after(index)
            index = self.score.move_at(index).parent
        yield self.score.start

    def elsewhere(self, ply: int, about: int) -> list[chess.Board]:
        """The game's other positions at a move number, nearest first, and then those of earlier comments."""
        indices = sorted(self._by_ply.get(ply, ()), key=lambda index: abs(index - about))[:_MOST_BOARDS]
        boards = [*map(self.score.board_after, indices), *self.earlier[ply][:-_MOST_BOARDS:-1]]
        return boards + [chess.Board()] * (ply == 0)

    @cached_property
    def _by_ply(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for index, move in self.score.moves():
            found[move.board.ply()].append(index)
        return found

    @cached_property
    def _children(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for index, move in self.score.moves():
            found[move.parent].append(index)
        return found

    def _nearby(self, about: int) -> Iterator[chess.Board]:
        yield from islice(self.path(about), _NEARBY + 1)
        level = [about if about == START else self.score.move_at(about).parent]
        for _ in range(_NEARBY + 1):
            level = [child for index in level for child in self._children.get(index, ())]
            yield from map(self.score.board_after, level)


class _Comment:
    """`reached` holds the positions of the comment's own lines so far. It gets one warning at most."""

    def __init__(self, reader: CommentReader, about: int) -> None:
        self.reader, self.about, self.board = reader, about, reader.score.board_after(about)
        self.reached: list[chess.Board] = []
        self.warned = False

    def paragraph(self, text: str) -> Inlines:
        tokens = list(self.reader.pattern.finditer(_LINK.sub(lambda link: "_" * len(link[0]), text)))
        parts: list[Inline] = []
        cursor = 0
        for run in _runs(tokens):
            while run:
                plies = self._numbered(run) if run[0]["digits"] else self._unnumbered(run)
                if plies:
                    anchor = self.reader.anchor if plies[0].uci else ""
                    parts += [Text(text[cursor : run[0].start()]), Line(tuple(plies), anchor)]
                    cursor = run[len(plies) - 1].end()
                run = run[len(plies) or 1 :]
        return tuple(part for part in (*parts, Text(text[cursor:])) if part != Text(""))

    def _numbered(self, run: list[Token]) -> list[Ply]:
        ply = ply_number(run[0]["number"])
        latest, text, start = [*self.reached[-1:], self.board], run[0].string, run[0].start()
        own = [*islice((board for board in self.reader.path(self.about) if board.ply() <= ply), 2)]
        starts = [board for board in (*self.reached[:-_RECENT:-1], *own) if board.ply() == ply]
        if _THREAT.search(text, max(0, start - 30), start):
            latest += own  # a threat may lie in the past
        starts += [after_pass(board) for board in latest if board.ply() == ply - 1 and not board.is_check()]
        starts += self.reader.elsewhere(ply, self.about)
        plies, boards, fault = self._longest(starts, run)
        if not plies and (plan := self._plan(latest, ply, run)):
            return plan
        rest = run[len(plies) :]
        is_square = plies and len(rest) == 1 and _is_bare_square(rest[0])
        prevented = not plies and "prevent" in text[max(0, start - 15) : run[0].end() + 20].lower()
        if (fault or not plies) and not (is_square or prevented or self.warned):
            self.warned = True
            message = fault.message if fault else f"no line of this game reaches {run[0][0]}"
            hint = fault.hint if fault else "correct the number, or give the moves before it"
            span = self.reader.locate(self.about, rest[0].string, rest[0].start(), len(rest[0][0]))
            self.reader.report.warning("illegal-in-comment", message, hint, span)
        self.reached += boards
        return plies or self._unplayed(run[0])

    def _longest(self, starts: list[chess.Board], run: list[Token]) -> _Played:
        """From the first of the boards that takes the run furthest."""
        best: _Played = [], [], None
        for place, board in enumerate(starts):
            played = self._play(board, run)
            best = played if not place or len(played[0]) > len(best[0]) else best
            if best[2] is None:
                break
        return best

    def _plan(self, latest: list[chess.Board], ply: int, run: list[Token]) -> list[Ply]:
        """A move that is some way off, as in "and later 16.Rad1". No board can show it."""
        for board in latest:
            if 1 < ply - board.ply() <= _PLAN_REACH:
                while board.ply() < ply:
                    board = after_pass(board)
                plies, boards, _ = self._play(board, run)
                if plies:
                    self.reached += boards
                    return [Ply(each.number, each.san, "", "", each.nags) for each in plies]
        return []

    def _unnumbered(self, run: list[Token]) -> list[Ply]:
        """Played only if it is clear where: from this position, in place of its last move, or as a threat."""
        first, score = run[0], self.reader.score
        if _is_bare_square(first):
            return []
        now = [self.board, *self.reached[-1:]]
        threats = [after_pass(board) for board in now if not board.is_check()]
        instead = [] if self.about == START else [score.board_after(score.move_at(self.about).parent)]
        lead = first.string[max(0, first.start() - 30) : first.start()]
        if _THREAT.search(lead):
            starts = threats[-1:]
        elif not self.reached and (_INSTEAD.search(lead) or _WAS_BETTER.match(first.string, first.end())):
            starts = instead + now
        else:
            starts = now + instead + threats
        played = [self._play(b, run) for b in starts if not (first["number"] and b.turn == chess.WHITE)]
        longest = max((len(plies) for plies, _, _ in played), default=0)
        best = [line for line in played if len(line[0]) == longest]
        if longest > 1 or (longest and len(best) == 1):
            self.reached += best[0][1]
            return best[0][0]
        return self._unplayed(first)

    def _play(self, board: chess.Board, run: list[Token]) -> _Played:
        """As far as the run goes on from `board`. There is no fault if it stops at a jump in the numbers."""
        plies, boards = list[Ply](), [board]
        for token in run:
            if token["digits"] and ply_number(token["number"]) != board.ply():
                break
            try:
                move = self._read(board, token["move"])
            except Fault as fault:
                return plies, boards if plies else [], fault
            number = move_number(board) if token["digits"] else "..." if token["number"] else ""
            before, board = board, board.copy(stack=False)
            plies.append(Ply(number, board.san_and_push(move), move.uci(), fen_of(before), _nags(token)))
            boards.append(board)
        return plies, boards, None

    def _read(self, board: chess.Board, text: str) -> chess.Move:
        for notation in self.reader.notations[:-1]:
            with suppress(Fault):
                return read_move(board, text, notation)
        return read_move(board, text)

    def _unplayed(self, token: Token) -> list[Ply]:
        """A move that prints in the book's notation, and cannot be replayed."""
        move = token["move"]
        alphabets = [PIECE_LETTERS[code] for code in self.reader.notations] + [_FIGURINES[:5], _FIGURINES[5:]]
        # In French, R is the king, so it stays as typed unless a board settles it.
        pieces = {"KQRBN"[letters.index(move[0])] for letters in alphabets if move[0] in letters}
        if len(pieces) > 1 or not (pieces or move[0] in "O0") or re.search("[i-wyz9]|[a-h]0", move):
            return []
        san = pieces.pop() + move[1:] if pieces else move.replace("0", "O").replace("–", "-")
        number = (token["digits"] or "") + ("..." if re.search(r"\. ?\.|…", token["number"] or "") else ".")
        return [Ply(number if token["number"] else "", san, "", "", _nags(token))]


def _runs(tokens: list[Token]) -> Iterator[list[Token]]:
    """Moves with nothing but a space between them."""
    run: list[Token] = []
    for token in tokens:
        if run and token.string[run[-1].end() : token.start()].strip():
            yield run
            run = []
        run.append(token)
    yield run


def _is_bare_square(token: Token) -> bool:
    return not token["number"] and bool(_BARE_SQUARE.fullmatch(token["move"]))


def _nags(token: Token) -> tuple[int, ...]:
    return (NAG_OF[token["sign"]],) if token["sign"] else ()
