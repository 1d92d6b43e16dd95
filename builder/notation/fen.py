"""Reading a position, strictly."""

from __future__ import annotations

import re
from urllib.parse import unquote

import chess

from builder.diagnostics import Fault, Report, Span

_PLACEMENT_IN_ADDRESS = re.compile(r"(?<![a-zA-Z])(?:[1-8pnbrqkPNBRQK]{1,8}/){7}[^?&#]*")
_ADDRESS = re.compile(r"://|lichess\.org|^\s*/(analysis|editor)\b")
_TAG = re.compile(r'\[FEN\s+["“”]([^"“”]*)["“”]\s*\]', re.IGNORECASE)
_TEACHING = "for a picture that is never scored, set 'teaching: true'"
_IMPOSSIBLE = {
    chess.Status.EMPTY_BOARD: "the board is empty",
    chess.Status.MISSING_KING: "a king is missing",
    chess.Status.TOO_MANY_KINGS: "a side has more than one king",
    chess.Status.PAWNS_ON_BACKRANK: "a pawn stands on the first or last rank",
    chess.Status.OPPOSITE_CHECK: "the side that is not to move is in check",
    chess.Status.IMPOSSIBLE_CHECK: "no move could have given this check",
    chess.Status.TOO_MUCH_MATERIAL: "a side has more men than promotions could give it",
}


def fen_of(board: chess.Board) -> str:
    """What `board.fen()` gives, in a third of the time. A book needs one for every move."""
    squares, white = ["1"] * 64, board.occupied_co[chess.WHITE]
    kinds = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    for letter, mask in zip("pnbrqk", kinds, strict=True):
        while mask:
            square = mask.bit_length() - 1
            mask ^= 1 << square
            squares[square ^ 56] = letter.upper() if white >> square & 1 else letter
    text = "".join(squares)
    rows = "/".join([text[start : start + 8] for start in range(0, 64, 8)])
    for empty in range(8, 1, -1):
        rows = rows.replace("1" * empty, str(empty))
    castling = board.castling_xfen() if board.castling_rights else "-"
    passed = chess.SQUARE_NAMES[board.ep_square] if board.ep_square and board.has_legal_en_passant() else "-"
    turn = "w" if board.turn else "b"
    return f"{rows} {turn} {castling} {passed} {board.halfmove_clock} {board.fullmove_number}"


def read_fen(text: str, report: Report, span: Span | None = None, *, teaching: bool = False) -> chess.Board:
    """The position in a FEN, a PGN tag or an analysis-board address. It is legal unless `teaching`.

    Castling rights and en passant squares that the board contradicts are cleared, with a warning.
    """
    fields = _fields(text)
    if len(fields) == 1 and not teaching and fields[0].count("/") == 7:
        raise Fault("fen-no-side", "the FEN does not say whose move it is", "add ' w' or ' b' after it")
    try:
        board = chess.Board(" ".join(fields))
    except ValueError as error:
        cause = str(error).rsplit(": '", 1)[0].removesuffix(" in fen").removesuffix(" of fen")
        raise Fault(
            "bad-fen", f"this is not a FEN: {cause}", f"one looks like {chess.STARTING_FEN}"
        ) from None
    if board.promoted or board.fullmove_number > 9999 or board.halfmove_clock > 9999:
        raise Fault("bad-fen", "this FEN has a '~' or a move count over 9999", "only standard chess is read")
    status = board.status()
    for flag, cause in _IMPOSSIBLE.items():
        if status & flag and not teaching:
            raise Fault("impossible-position", cause, f"correct the FEN; {_TEACHING}")
    if status & chess.Status.INVALID_EP_SQUARE:
        message = f"no pawn has just passed {fields[3]}, so the en passant square was cleared"
        report.warning("fen-en-passant", message, "write '-' in its place", span)
        board.ep_square = None
    if status & chess.Status.INVALID_CASTLING_RIGHTS or _castling_letters_lost(fields, board):
        board.castling_rights = board.clean_castling_rights()
        message = "castling rights without their king and rook at home were cleared"
        report.warning("fen-castling", message, f"write '{board.castling_xfen()}' in their place", span)
    return board


def _fields(text: str) -> list[str]:
    text = tag[1] if (tag := _TAG.search(text)) else text
    if _ADDRESS.search(text):
        address = unquote(text).replace("+", " ")
        text = found[0] if (found := _PLACEMENT_IN_ADDRESS.search(address)) else text
    fields = re.sub("[–—−]", "-", text).replace("_", " ").split()
    if len(fields) > 1:
        fields[1] = fields[1].lower()
    return fields


def _castling_letters_lost(fields: list[str], board: chess.Board) -> bool:
    return len(fields) > 2 and len(fields[2].strip("-")) > len(board.castling_xfen().strip("-"))
