"""An annotated game: its moves as PGN movetext, and the author's prose and diagrams at chosen moves."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

import chess
from pydantic import Field

from builder.diagnostics import Fault, Report
from builder.notation import move_number
from builder.notation.comments import read_remark
from builder.notation.movetext import read_movetext, read_result
from builder.notation.score import START, Comment, Score
from builder.notation.symbols import FORFEITS
from builder.notation.tokens import RESULT, tokenise
from builder.notation.unprinted import Unprinted
from builder.source.boards import read_start
from builder.source.lines import ply_number
from builder.source.located import Scalar, Value
from builder.source.played import PlayedGame, check_result, main_line
from builder.source.records import BoardRecord, GameRecord, Orientation
from builder.source.schema import (
    Flag,
    Key,
    LongText,
    Record,
    Text,
    Texts,
    choice,
    convert,
    long_word,
    word_too_long,
)

TAG_NAME = re.compile(r"[A-Za-z][\w+#=:-]*", re.ASCII)


class AnnotationRecord(Record):
    """What the author adds after one move, or without `after` at the start."""

    after: Text | None = None
    text: Text | None = None
    diagram: Flag = False
    caption: Text | None = None
    arrows: Texts = ()
    marks: Texts = ()
    orientation: Orientation | None = None
    candidates: Texts = ()
    scores: Texts = ()
    position: Text | None = None

    @property
    def decorations(self) -> BoardRecord:
        return BoardRecord.model_construct(arrows=self.arrows, marks=self.marks, candidates=self.candidates)

    @property
    def has_diagram(self) -> bool:
        return bool(
            self.diagram or self.caption or self.arrows or self.marks or self.scores or self.orientation
        )


class GameFileRecord(Record):
    """games/ID.yaml"""

    title: Text | None = None
    game: GameRecord | None = None
    fen: Text | None = None
    teaching: Flag = False
    orientation: Orientation | None = None
    themes: Texts = ()
    diagrams: Annotated[Literal["auto", "marked"], choice("auto", "marked")] = "auto"
    arrow_diagrams: Flag | None = None
    comments: Annotated[Literal["plain", "markdown"], choice("plain", "markdown")] | None = None
    moves: LongText | None = None
    annotations: tuple[AnnotationRecord, ...] = ()
    tags: dict[Key, LongText] = Field(default_factory=dict)
    imported: Text | None = None


@dataclass(frozen=True)
class GameSource:
    """`annotations` are keyed by the index in the score of the move that they follow."""

    id: str
    record: GameFileRecord
    score: Score
    annotations: dict[int, list[AnnotationRecord]]

    @cached_property
    def played(self) -> PlayedGame | None:
        game = main_line(self.score)
        return game if game.plies else None

    def board_with_last_move(self, index: int) -> chess.Board:
        """A copy of the position after a move, which remembers that move for terms such as `recapture`."""
        if index == START:
            return self.score.start.copy()
        move = self.score.move_at(index)
        board = self.score.board_after(move.parent).copy(stack=False)
        board.push(move.move)
        return board


def read_game(name: str, value: Value, report: Report) -> GameSource | None:
    if (record := convert(value, GameFileRecord, report)) is None:
        return None
    start = read_start(record.fen, report, teaching=record.teaching)
    if not (record.fen or record.moves or record.title or record.game):
        raise Fault("missing-key", "there is no game here", "add 'moves: 1. e4 e5'", record.span)
    moves = record.moves or Scalar("")
    if moves.lstrip().startswith("["):
        hint = "keep only the moves here, or bring the whole PGN in with 'viveka import'"
        raise Fault("tags-in-moves", "PGN tags do not belong under 'moves'", hint, moves.span)
    score = read_movetext(moves, start, moves.span_at, report, bad_variations="report")
    Unprinted().add(score, moves.span).tell(report)
    refuse_long_words(score, moves)
    if record.game and record.game.result:
        _take_result(score, record.game.result)
    last = max((index for index, _ in score.main_line()), default=START)
    place = (
        record.game.result.span
        if record.game and record.game.result
        else moves.span_at(max(0, len(moves.rstrip()) - 1))
    )
    check_result(score.board_after(last), score.result, place, report)
    for tag in record.tags:
        if not TAG_NAME.fullmatch(tag):
            report.error("bad-tag", f"'{tag}' cannot name a PGN tag", "use letters and digits only", tag.span)
    return GameSource(name, record, score, _attach(record.annotations, score, report))


def refuse_long_words(score: Score, moves: Scalar) -> None:
    for comment in (item for item in score.items if isinstance(item, Comment) and long_word(item.text)):
        if found := long_word(" ".join(read_remark(comment.text).paragraphs)):
            raise word_too_long(len(found[0]), moves.span_at(max(0, moves.find(found[0])), len(found[0])))


def _take_result(score: Score, stated: Scalar) -> None:
    if stated in FORFEITS and score.result in ("", "*"):
        score.result = FORFEITS[stated]
        return
    if not re.fullmatch(RESULT, stated):
        raise Fault(
            "bad-result",
            f"'{stated}' is not a result",
            "write 1-0, 0-1, 1/2-1/2, +/-, -/+ or 0-0",
            stated.span,
        )
    if score.result not in ("", "*", read_result(stated)):
        raise Fault("two-results", f"the moves end with {score.result}", "keep one result", stated.span)
    score.result = read_result(stated)


def _attach(
    annotations: tuple[AnnotationRecord, ...], score: Score, report: Report
) -> dict[int, list[AnnotationRecord]]:
    by_ply = _by_ply(score) if annotations else {}
    attached: dict[int, list[AnnotationRecord]] = {}
    for annotation in annotations:
        after = annotation.after
        with report.catching(after.span if after else None):
            attached.setdefault(_find(after, score, by_ply) if after else START, []).append(annotation)
    return attached


def find_move(after: Scalar | None, score: Score) -> int:
    """The index of the move that an author names, or without one `START`."""
    try:
        return _find(after, score, _by_ply(score)) if after else START
    except Fault as fault:
        raise fault.at(after.span if after else None) from None


def _by_ply(score: Score) -> dict[int, list[int]]:
    by_ply = defaultdict(list)
    for index, move in score.moves():
        by_ply[move.board.ply() - 1].append(index)
    return by_ply


def _find(after: Scalar, score: Score, by_ply: dict[int, list[int]]) -> int:
    """The last of the moves that `after` names: in the main line, or else in the one variation with them."""
    number = re.match(r"[0-9]{1,6} ?[.…][. …]*", after)
    if not number:
        raise Fault("no-such-move", f"'{after}' has no move number", "write it like 12. Nf3 or 12...Nf6")
    first = ply_number(number[0])
    length = sum(
        bool(re.search("[1-8O0o]|--", t.text)) for t in tokenise(after, after.span_at) if t.kind == "word"
    )
    found = [
        index for index in by_ply.get(first + length - 1, ()) if length and _ends(index, length, after, score)
    ]
    if main := [index for index in found if score.move_at(index).depth == 0]:
        return main[0]
    if len(found) > 1:
        hint = "start from an earlier move, such as " + " or ".join(
            _with_parent(i, length, score) for i in found[:3]
        )
        raise Fault("ambiguous-move", f"{len(found)} variations have {after}", hint)
    if not found:
        moves = [score.move_at(index) for index in by_ply.get(first, ())]
        there = dict.fromkeys(move_number(score.board_after(move.parent)) + move.san for move in moves)
        hint = "it has " + ", ".join(list(there)[:8]) if there else "no line reaches that move"
        raise Fault("no-such-move", f"this game has no {after}", hint)
    return found[0]


def _path(index: int, length: int, score: Score) -> list[int]:
    path: list[int] = []
    while index != START and len(path) < length:
        path.append(index)
        index = score.move_at(index).parent
    return path[::-1]


def _ends(index: int, length: int, after: Scalar, score: Score) -> bool:
    moves = [score.move_at(step) for step in _path(index, length, score)]
    try:
        named = read_movetext(after, score.board_after(moves[0].parent), after.span_at, Report())
    except Fault:
        return False
    return [move.move for _, move in named.moves()] == [move.move for move in moves]


def _with_parent(index: int, length: int, score: Score) -> str:
    moves = [score.move_at(step) for step in _path(index, length + 1, score)]
    return "'" + move_number(score.board_after(moves[0].parent)) + " ".join(move.san for move in moves) + "'"
