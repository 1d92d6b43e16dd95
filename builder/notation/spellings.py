"""How each program writes things inside a PGN comment. To support another, add rows here."""

from __future__ import annotations

DIAGRAM = "[#]"

SILENT_COMMANDS = {
    "PGN's supplement": "clk egt emt mct eval",
    "ChessBase": "evp mdl wdl",
    "Lichess": "anno",
    "Chess.com": "timestamp c_effect",
    "ChessForge": "assm bkm chf-bkm ref thmb xaml",
}
"""`[%name …]` with clocks, evaluations, bookmarks or a copy of the text, which a book does not print."""

DIAGRAM_COMMANDS = {"ChessForge": "diag", "others": "dia diagram"}
WORDS_BEFORE_MOVE = {"ChessForge": "cbm"}
QUESTION_COMMANDS = {"ChessBase": "tqu"}

_SQUARE = "[a-h][1-8]"
_LETTERED = rf"(?P<colour>[A-Z])(?P<tail>{_SQUARE})(?P<head>{_SQUARE})?"
_CHESS_COM = rf"(?:^|,)\s*(?P<tail>{_SQUARE})(?P<head>{_SQUARE})?;(?P<colour>)"
_SCID = rf"\b(?P<tail>{_SQUARE})(?:[ ,]+(?P<head>{_SQUARE}))?(?:[ ,]+(?P<colour>[a-z]+))?"
SHAPE_COMMANDS = {
    "cal": _LETTERED, "csl": _LETTERED,  # ChessBase and Lichess
    "c_arrow": _CHESS_COM, "c_square": _CHESS_COM, "c_highlight": _CHESS_COM,
    "draw": _SCID, "arrow": _SCID, "mark": _SCID,
}  # fmt: skip
"""The pattern of one arrow or marked square in each command."""

COLOURS = {"G": "green", "R": "red", "B": "blue", "Y": "yellow"}
COLOUR_NAMES = {
    **{name: name for name in COLOURS.values()},
    **{letter.lower(): name for letter, name in COLOURS.items()},
    "orange": "yellow", "darkred": "red", "cyan": "blue", "darkblue": "blue", "purple": "blue",
}  # fmt: skip

HEADING, FEN = "\x01", "\x02"
"""Start a paragraph that is a heading or a board. A tidy comment has no control characters of its own."""

MARKUP = (
    # Older ChessBase writes a bare # first in the comment. "#3" and "# in two" are words.
    (r"\A(?:Diagram(?:me?|a)? ?(?:#|\[#\]|\Z)|#(?= ?[A-Z]|\Z))", DIAGRAM),
    (r"\[ ?# ?\]", DIAGRAM),
    # Web publishing tools
    (r"\[(?:pgndiagram|diagram|D)\]", DIAGRAM),
    # Chessable
    (r"@@HeaderStart@@ ?", f"\n\n{HEADING}"),
    (r"@@StartFEN@@ ?", f"\n\n{FEN}"),
    (r"@@(?:HeaderEnd|EndFEN)@@|(?i:<br ?/?>)", "\n\n"),
    (r"@@StartBracket@@ ?", "("),
    (r" ?@@EndBracket@@", ")"),
    (r"@@StartSquare@@ ?", "["),
    (r" ?@@EndSquare@@", "]"),
    (r"@@Link(?:Start|End)@@", " "),
    # ChessBase's signs, as its plain-text export spells them
    (r"(?<![^\s(])/\\", "∆"),
    (r"(?<![^\s(])><", "×"),
    (r"(?<!\S)<=>(?!\S)", "⇆"),
    (r"(?<!\S)\|\^(?!\S)", "↑"),
    (r"(?<!\S)_\|_(?!\S)", "⊥"),
    (r"(?<!\S)\(\.\)(?!\S)", "⨀"),
    (r"(?<!\S)\[\+\](?!\S)", "⊞"),
)
"""Patterns, and what each stands for."""

FONT_LETTERS = str.maketrans("\ue024\ue025\ue026\ue027\ue028\ue029", "♔♕♖♗♘♙")
"""ChessBase writes figurines in comments as private characters of its own fonts."""

TEXT_BOARD = r"(?:[♔-♟⨯]{8}\s+){7}[♔-♟⨯]{8}"
"""ChessForge draws a diagram in an introduction as eight rows of figurines."""

CHESSABLE_MARK = r"@@[A-Za-z]+@@"
CHESSABLE_STYLE = r"(?is)<(b|i|u|strong|em)>([^<]*)</\1>"
"""HTML is markup only in a game from Chessable. Anywhere else it is what the annotator typed."""
