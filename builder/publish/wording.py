"""Generated words and moves as plain text, the same in every format."""

from __future__ import annotations

import re

from builder.diagnostics import Fault
from builder.document import Book, Ply
from builder.notation.moves import NULL_MOVES, spell
from builder.notation.symbols import BEFORE_MOVE, JOINED_TO_MOVE, SYMBOLS

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def generated_word(book: Book, key: str, /, **values: object) -> str:
    """A generated word in the book's language, as plain text, with its `{placeholders}` filled."""
    if key not in book.words:
        hint = f"add it to a file in templates/words/{book.language}/"
        raise Fault("missing-word", f"there is no word '{key}' in this book's language", hint)
    return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), book.words[key])


def printed_move(ply: Ply | str, notation: str) -> str:
    """A ply with its number and symbols, or bare English SAN, as plain text in a notation."""
    san = ply if isinstance(ply, str) else ply.san
    spelt = "–" if san in NULL_MOVES else spell(san, notation)
    if isinstance(ply, str):
        return spelt
    nags = [nag for nag in ply.nags if nag in SYMBOLS]
    before = "".join(SYMBOLS[nag] for nag in nags if nag in BEFORE_MOVE).replace("RR", "RR\u202f")
    joined = "".join(SYMBOLS[nag] for nag in nags if nag in JOINED_TO_MOVE)
    # A narrow space keeps `+` and `+−` apart, and the novelty sign from reading as a knight.
    apart = "".join("\u202f" + SYMBOLS[nag] for nag in nags if nag not in BEFORE_MOVE | JOINED_TO_MOVE)
    return before + ply.number + spelt + joined + apart
