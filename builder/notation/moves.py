"""Reading one move as people write it, and spelling it for print."""

from __future__ import annotations

import re

import chess

from builder.diagnostics import Fault

PIECE_LETTERS = {
    "en": "KQRBN", "de": "KDTLS", "fr": "RDTFC", "es": "RDTAC", "it": "RDTAC", "nl": "KDTLP", "pl": "KHWGS",
    "pt": "RDTBC",
}  # fmt: skip
NOTATIONS = (*PIECE_LETTERS, "ru")
"""Those that are read. Russian is not printed, since its king has two letters."""
FIGURINES = dict(zip("KQRBN", "♔♕♖♗♘", strict=True))
NULL_MOVES = frozenset({"--", "---", "Z0", "0000", "@@@@", "–", "—"})

_PLAIN = str.maketrans("♔♕♖♗♘♚♛♜♝♞×:–—−‑‐†", "KQRBNKQRBNxx-----+", "♙♟\ufe0e\ufe0f")
# Russian typists mix Cyrillic and Latin letters that look alike.
_RUSSIAN_KING = re.compile("^[КK][рp]")
_RUSSIAN = str.maketrans("ФЛСCКKасехО", "QRBBNNacexO")
_CASTLING = re.compile(r"[Oo0](-[Oo0]){1,2}")
_MOVE = re.compile(r"([KQRBN])?([a-h])?([1-8])?([-x])?([a-h][1-8])(?:[=/]?([QRBNqrbn]))?")
_SIGN = re.compile(r"(\+\+|[+#])?$")


def read_move(board: chess.Board, text: str, notation: str = "en") -> chess.Move:
    """The one legal move that `text` means, or a null move.

    A missing `x`, `+` or `#` is forgiven. A false one is not, since it shows that another move was meant.
    """
    if text in NULL_MOVES:
        if board.is_check():
            raise Fault("null-in-check", "a side in check cannot pass", "answer the check instead")
        return chess.Move.null()
    letters = PIECE_LETTERS[notation]
    if notation != "en" and text[:1] in set("KQRBN") - set(letters):
        raise _unreadable(board, text, notation)
    plain = text.translate(str.maketrans(letters, "KQRBN")).translate(_PLAIN).removesuffix("e.p.")
    body, sign = _SIGN.split(plain, maxsplit=1)[:2]
    if _CASTLING.fullmatch(body):
        body = body.upper().replace("0", "O")
    elif not _MOVE.fullmatch(body):
        raise _unreadable(board, text, notation)
    move = _legal(board, body.replace("/", "="), text)
    untrue = (
        ("x" in body and not board.is_capture(move) and "captures nothing")
        or (sign and not board.gives_check(move) and "is not check")
        or (sign == "#" and not board.gives_checkmate(move) and "is not mate")
    )
    if untrue:
        hint = f"write {board.san(move)}, or check the position"
        raise Fault("false-sign", f"{move_number(board)}{text} {untrue}", hint)
    return move


def _legal(board: chess.Board, san: str, text: str) -> chess.Move:
    try:
        return board.parse_san(san)
    except ValueError as error:
        ambiguous = isinstance(error, chess.AmbiguousMoveError)
    side = chess.COLOR_NAMES[board.turn].title()
    legal = sorted(board.san(move) for move in board.legal_moves)
    same_piece = [other for other in legal if other[0] in (san[0], san[0].upper())]
    if ambiguous:
        target = re.findall(r"[a-h][1-8]", san)[-1]
        hint = "write " + " or ".join(other for other in same_piece if target in other)
        raise Fault("ambiguous-move", f"{move_number(board)}{text} could be more than one move", hint)
    hint = f"{side} can play " + ", ".join((same_piece or legal)[:14]) if legal else "the game is over here"
    raise Fault("illegal-move", f"{move_number(board)}{text} is not a legal move", hint)


def _unreadable(board: chess.Board, text: str, notation: str) -> Fault:
    others = [code for code, letters in PIECE_LETTERS.items() if code != notation and text[:1] in letters]
    hint = "write moves like e4, Nf3, exd5, O-O or e8=Q"
    if others and text[:1] not in PIECE_LETTERS[notation] and _MOVE.match("K" + text[1:]):
        hint = f"piece letters here are {PIECE_LETTERS[notation]}; a file in other letters is imported with "
        hint += " or ".join(f"--notation {code}" for code in others)
    return Fault("bad-move", f"'{text}' at move {board.fullmove_number} is not a move", hint)


def from_russian(word: str) -> str:
    """A move, with any symbols after it, in English letters."""
    king = _RUSSIAN_KING.match(word)
    return "K" + word[2:].translate(_RUSSIAN) if king else word.translate(_RUSSIAN)


def move_number(board: chess.Board) -> str:
    """`12.` or `12...`, for the side to move."""
    return f"{board.fullmove_number}{'.' if board.turn == chess.WHITE else '...'}"


def spell(san: str, notation: str = "figurines") -> str:
    """English SAN as a book prints it: with figurines or national letters, and castling with noughts."""
    if san.startswith("O-O"):
        return san.replace("O", "0")
    pieces = "".join(FIGURINES.values()) if notation == "figurines" else PIECE_LETTERS[notation]
    return san.translate(str.maketrans("KQRBN", pieces))
