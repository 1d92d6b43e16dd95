"""Writing a score as movetext: compactly for other programs, or laid out for a person to edit."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import accumulate

import chess

from builder.notation.comments import read_remark, without_braces
from builder.notation.moves import move_number
from builder.notation.score import Bracket, Comment, Item, Move, Score
from builder.notation.symbols import FORFEITS, NAG_OF, SYMBOLS

_DEEPEST_INDENT = 10
_LONGEST_LINE = 240
_QUIET_GAP = re.compile(r"(?<=[\w,;]) (?=[^\W\d])")
_UNBREAKABLE = re.compile(r"(\[%[^\[\]]*\]|[^ ])+")


def write_movetext(score: Score) -> str:
    """Export format, ending in the result. Other programs would read a forfeit there as a move."""
    lines = _LineFiller(79)
    for item, text in _spelt(score, for_people=False):
        if isinstance(item, Bracket):
            lines.bracket(item.opens)
        else:
            lines.add(_safe_comment(text) if isinstance(item, Comment) else text)
    lines.add("*" if score.result in FORFEITS else score.result or "*")
    return lines.text()


def lay_out_movetext(score: Score) -> str:
    """Each comment and variation on lines of its own, indented by depth, and without the result."""
    lines = _LineFiller(96)
    depth = 0
    for item, text in _spelt(score, for_people=True):
        if isinstance(item, Bracket):
            depth += 1 if item.opens else -1
            if not item.opens:
                lines.bracket(opens=False)
            lines.new_line(2 * min(depth, _DEEPEST_INDENT))
            if item.opens:
                lines.bracket(opens=True)
        elif isinstance(item, Comment):
            apart = depth == 0 and bool(read_remark(item.text).paragraphs)
            if apart:
                lines.new_line(2)
            lines.add_prose(text)
            if apart:
                lines.new_line(0)
        else:
            lines.add(text)
    return lines.text()


def _spelt(score: Score, for_people: bool) -> Iterator[tuple[Item, str]]:
    interrupted = True
    for item in score.items:
        text = ""
        if isinstance(item, Move):
            before = score.board_after(item.parent)
            number = f"{move_number(before)} " if interrupted or before.turn == chess.WHITE else ""
            text = number + item.san + _annotations(item.nags, for_people)
        elif isinstance(item, Comment):
            text = (
                "{" + (item.text if for_people and _balanced(item.text) else without_braces(item.text)) + "}"
            )
        interrupted = not isinstance(item, Move)
        yield item, text


def _safe_comment(text: str) -> str:
    """Broken only where a line would be too long for PGN, since Lichess shows the breaks.

    A line that starts with `[` would start a game for some programs, and one with `%` would be skipped.
    """
    lines: list[str] = []
    for rest in text.split("\n"):
        while len(head := rest[:_LONGEST_LINE].encode()[:_LONGEST_LINE].decode(errors="ignore")) < len(rest):
            # After punctuation, or before what looks like a list, a break would be read as a new paragraph.
            gaps = [*_QUIET_GAP.finditer(head)] or [*re.finditer(" |(?<=,)", head)]
            start, end = gaps[-1].span() if gaps else (len(head), len(head))
            lines.append(rest[:start])
            rest = rest[end:]
        lines.append(rest)
    return "\n".join(f" {line}" if line.startswith(("[", "%")) else line for line in lines)


def _annotations(nags: list[int], for_people: bool) -> str:
    """A symbol is used only where reading it gives the same number again."""
    pieces = []
    for place, nag in enumerate(nags):
        if for_people and place == 0 and 1 <= nag <= 6:
            pieces.append(SYMBOLS[nag])
        elif for_people and 10 <= nag <= 19 and NAG_OF[SYMBOLS[nag]] == nag:
            pieces.append(f" {SYMBOLS[nag]}")
        else:
            pieces.append(f" ${nag}")
    return "".join(pieces)


def _balanced(text: str) -> bool:
    depths = [0, *accumulate(1 if brace == "{" else -1 for brace in re.findall("[{}]", text))]
    return min(depths) == 0 == depths[-1]


class _LineFiller:
    """Words filled into lines."""

    def __init__(self, width: int) -> None:
        self.width, self.indent = width, 0
        self.lines: list[str] = []
        self.line = self.opening = ""

    def add(self, word: str) -> None:
        word, self.opening = self.opening + word, ""
        if self.line and len(self.line) + 1 + len(word) > self.width:
            self.new_line(self.indent)
        self.line += " " + word if self.line else " " * self.indent + word

    def add_prose(self, text: str) -> None:
        for place, paragraph in enumerate(text.split("\n\n")):
            if place:
                self.new_line(self.indent)
                self.lines.append("")
            for word in _UNBREAKABLE.finditer(paragraph):
                self.add(word[0])

    def bracket(self, opens: bool) -> None:
        if opens:
            self.opening += "("
        elif self.line:
            self.line += ")"
        else:
            self.lines[-1] += ")"

    def new_line(self, indent: int) -> None:
        if self.line:
            self.lines.append(self.line)
        self.line, self.indent = "", indent

    def text(self) -> str:
        self.new_line(0)
        return "\n".join(self.lines)
