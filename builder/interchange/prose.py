"""Other people's words as a book's Markdown, with the moves in them marked where they can be played."""

from __future__ import annotations

import re
from collections.abc import Callable

import chess

from builder.diagnostics import Fault
from builder.source.lines import Variations
from builder.source.located import Scalar

_SIGNS = r"[+#]?[!?]{0,2}(?![\w/-])"
_PLAINLY_A_MOVE = r"(?:[KQRBN♔-♞][a-h]?[1-8]?[x×]?[a-h][1-8]|[a-h][x×][a-h][1-8](?:=?[QRBN])?|[O0](?:-[O0])+)"
_PIECE_MOVE = _PLAINLY_A_MOVE + _SIGNS
_MOVE = rf"(?:{_PIECE_MOVE}|[a-h][1-8](?:=?[QRBN])?{_SIGNS})"
_NUMBER = r"[0-9]{1,3}\\?(?:\.\.\.|\. ?\.\.\.|\.?…|\.)\s?"
# A bare square is no move, and neither is a bare 0-0, which may be a score.
RUN = re.compile(
    rf"(?<![\w\\/-])(?:(?:{_NUMBER}|\.\.\.|…){_MOVE}|(?!0-0){_PIECE_MOVE})(?:\s(?:{_NUMBER})?{_MOVE})*"
)
_TYPED_MOVE = re.compile(rf"(?<![\w\\-])(?={_PLAINLY_A_MOVE}|[0-9]+\.(?:\.\. ?)?[a-h][1-8])")
_TYPED_SCORE = re.compile(
    r"((?:= ?[-+−]?|[+−]|scor(?:es|ing|ed) [-+−]?)(?=[0-9])"
    r"|(?<![\w.\\])(?=[0-9.]+\s(?:cp|centipawns|pawns|points)))"
)


def as_prose(text: str) -> str:
    """Markdown that prints `text` as it is, and that `check` does not search for moves and scores."""
    text = re.sub(r"[\\`{}\[\]*_<&|]", r"\\\g<0>", text)
    text = re.sub(r"(?m)^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)(?:[#>]|[-+](?= |$)))", r"\1\\\2", text)
    return _TYPED_SCORE.sub(r"\1\\", _TYPED_MOVE.sub(r"\\", text))


def with_moves_marked(text: str, board: chess.Board) -> str:
    """As `as_prose`, but moves that can be played from `board` are marked, and so print as moves."""
    return mark_runs(text, lambda run: plays(Variations(board), run), as_prose)


def mark_runs(text: str, legal: Callable[[str], bool], other: Callable[[str], str] = str) -> str:
    """Put backticks round each run of moves that is `legal`. All else goes through `other`."""
    pieces, done = [], 0
    for found in RUN.finditer(text):
        run = found[0].replace("\\", "")
        # In "Nf3 e5 is weak", the last word may be a square and no move.
        shorter = re.sub(r"(?<!\.)\s[a-h][1-8]\Z", "", found[0])
        typed = (
            found[0]
            if legal(run)
            else shorter
            if shorter != found[0] and legal(shorter.replace("\\", ""))
            else ""
        )
        if typed:
            pieces += [other(text[done : found.start()]), "`" + typed.replace("\\", "") + "`"]
            done = found.start() + len(typed)
    return "".join(pieces) + other(text[done:])


def plays(variations: Variations, run: str) -> bool:
    try:
        variations.play(Scalar(run))
    except Fault:
        return False
    return True


def count_marked(text: str) -> int:
    return sum(len(re.findall(_MOVE, run)) for run in re.findall(r"(?<!\\)`([^`]*)`", text))
