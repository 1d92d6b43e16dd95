"""Reading and writing moves, symbols and positions."""

from builder.notation.fen import read_fen
from builder.notation.moves import FIGURINES, NOTATIONS, PIECE_LETTERS, move_number, read_move, spell
from builder.notation.symbols import BEFORE_MOVE, JOINED_TO_MOVE, NAG_OF, RESULTS, SYMBOLS, spell_result

__all__ = [
    "BEFORE_MOVE",
    "FIGURINES",
    "JOINED_TO_MOVE",
    "NAG_OF",
    "NOTATIONS",
    "PIECE_LETTERS",
    "RESULTS",
    "SYMBOLS",
    "move_number",
    "read_fen",
    "read_move",
    "spell",
    "spell_result",
]
