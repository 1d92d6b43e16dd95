"""An exercise's solution when it is more than a line, and a position that is taken from a game."""

from __future__ import annotations

import re

import chess

from builder.diagnostics import Fault, Report
from builder.notation.movetext import read_movetext
from builder.notation.transcript import lay_out_movetext
from builder.notation.tree import excerpt, score_of, tree_of
from builder.notation.unprinted import Unprinted
from builder.source.games import GameFileRecord, GameSource, find_move, refuse_long_words
from builder.source.located import Scalar
from builder.source.records import PositionRecord

_ANNOTATED = re.compile(r"[{;$]|(?<![18])\(")


def annotated_solution(
    name: str, record: PositionRecord, board: chess.Board, report: Report
) -> GameSource | None:
    """A solution with comments or variations, as a game from the position. None for a plain line."""
    if not (moves := record.solution) or not _ANNOTATED.search(moves):
        return None
    score = read_movetext(moves, board, moves.span_at, report, bad_variations="report")
    if not score.main_line():
        raise Fault("bad-move", "there is no move here", "put words alone under 'text'", moves.span)
    refuse_long_words(score, moves)
    Unprinted().add(score, moves.span).tell(report)
    game = GameFileRecord.model_construct(
        span=record.span, moves=moves, orientation=record.orientation, teaching=record.teaching
    )
    return GameSource(name, game, score, {})


def taken_from_game(record: PositionRecord, game: GameSource) -> PositionRecord:
    """The record with the game's board after the move `after`, its players, and what followed as solution."""
    name = record.from_game or Scalar(game.id)
    if record.fen:
        raise Fault("mixed-block", "a position from a game needs no FEN", "remove 'fen'", record.fen.span)
    index = find_move(record.after, game.score)
    board = game.score.board_after(index)
    follows = lay_out_movetext(score_of(board, excerpt(tree_of(game.score)[index])))
    taken: dict[str, object] = {"fen": Scalar(board.fen(), name.file, name.start, name.end), "after": None}
    if follows and not (record.solution or record.played):
        taken["solution"] = Scalar(follows, name.file, name.start, name.end)
    inherited = {"game", "orientation", "teaching"} - record.model_fields_set
    return record.model_copy(update=taken | {key: getattr(game.record, key) for key in inherited})
