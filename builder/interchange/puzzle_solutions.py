"""A database's puzzle as a book gives it: with stars, a sign on the key move, and what the line wins."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence

import chess

from builder.formulas.exchange import VALUES, exchange

_STAR_RATINGS = (1200, 1450, 1700, 2000)
_MOST_NAMED = 2
_VERDICTS = ("crushing", "advantage", "equality")
PHASES = ("opening", "middlegame", "endgame")

# Lichess's names, in the order of teaching.
THEMES = (
    "mateIn1", "backRankMate", "smotheredMate", "mateIn2", "mateIn3", "mateIn4", "mateIn5", "hangingPiece",
    "fork", "pin", "skewer", "doubleCheck", "discoveredAttack", "trappedPiece", "capturingDefender",
    "deflection", "attraction", "clearance", "interference", "intermezzo", "xRayAttack", "promotion",
    "advancedPawn", "zugzwang", "quietMove", "defensiveMove", "sacrifice", "kingsideAttack",
    "queensideAttack", "exposedKing", "pawnEndgame", "rookEndgame", "bishopEndgame", "knightEndgame",
    "queenEndgame",
)  # fmt: skip


def stars_for(rating: str) -> int:
    """From 1 to 5, or 0 without a rating."""
    return 1 + bisect_right(_STAR_RATINGS, int(rating)) if rating.isdecimal() else 0


def main_themes(themes: Sequence[str]) -> list[str]:
    """One or two to head the solution with. Failing any, the phase of the game."""
    return [each for each in THEMES if each in themes][:2] or [each for each in PHASES if each in themes]


def with_key_sign(board: chess.Board, line: Sequence[chess.Move]) -> str:
    """A mate in one needs no praise."""
    text, key = board.variation_san(line), board.san(line[0])
    return text if key.endswith("#") else text.replace(key, f"{key}!", 1)


def outcome(
    start: chess.Board, line: Sequence[chess.Move], themes: Sequence[str], words: Mapping[str, str]
) -> str:
    """One sentence, counted on the board. Where nothing is won there, it is the database's verdict."""
    side, board = chess.COLOR_NAMES[start.turn], start.copy(stack=False)
    for move in line:
        board.push(move)
    if board.is_checkmate():
        return words[f"puzzle_{side}_mates"] if board.turn != start.turn else ""
    square = line[-1].to_square
    # The line stops at the solver's move, though the last piece may still be taken.
    while exchange(board, square) and (captures := [m for m in board.legal_moves if m.to_square == square]):
        board.push(min(captures, key=lambda move: (_worth(board, move), -(move.promotion or 0))))
    lead = Counter(
        {kind: _lead(board, kind, start.turn) - _lead(start, kind, start.turn) for kind in chess.PIECE_TYPES}
    )
    # Where the line wins outright, the pawns that it takes are not its point.
    if sum(VALUES[kind] * count for kind, count in lead.items()) < (2 if "crushing" in themes else 1):
        return next((words[f"puzzle_{side}_{theme}"] for theme in _VERDICTS if theme in themes), "")
    if any(move.promotion for move in board.move_stack):
        queened = board.pieces_mask(chess.QUEEN, start.turn).bit_count() > len(
            start.pieces(chess.QUEEN, start.turn)
        )
        return words[f"puzzle_{side}_queens"] if queened else _wins(side, words["puzzle_material"], words)
    return _wins(side, _men_won(lead, words), words)


def _worth(board: chess.Board, move: chess.Move) -> int:
    return board.piece_type_at(move.from_square) or 0


def _lead(board: chess.Board, kind: chess.PieceType, side: chess.Color) -> int:
    return board.pieces_mask(kind, side).bit_count() - board.pieces_mask(kind, not side).bit_count()


def _wins(side: str, what: str, words: Mapping[str, str]) -> str:
    return words[f"puzzle_{side}_wins"].format(what=what)


def _men_won(lead: Counter[chess.PieceType], words: Mapping[str, str]) -> str:
    """Such as `the queen for a rook`. A bishop for a knight is an even trade."""
    minors = lead[chess.KNIGHT] + lead[chess.BISHOP]
    counts = {"queen": lead[chess.QUEEN], "rook": lead[chess.ROOK], "piece": minors, "pawn": lead[chess.PAWN]}
    if counts["rook"] == 1 and minors == -1 and not counts["queen"]:
        counts = {"exchange": 1, "pawn": counts["pawn"]}
    keys = {name: f"puzzle_{name}_{abs(count)}" for name, count in counts.items() if count}
    won, lost = ([words.get(keys[n], "") for n in keys if sign * counts[n] > 0] for sign in (1, -1))
    if not all(won + lost) or max(len(won), len(lost)) > _MOST_NAMED:
        return words["puzzle_material"]
    won_text, lost_text = (
        words["list_and"].format(first=each[0], last=each[1]) if len(each) > 1 else "".join(each)
        for each in (won, lost)
    )
    return words["puzzle_for"].format(won=won_text, lost=lost_text) if lost else won_text
