"""A game's tree as running text: a bold main line, comments, and variations indented or in brackets."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from builder.document import (
    Block,
    Blocks,
    GameComment,
    GameLine,
    GameNotes,
    Inline,
    Line,
    Paragraph,
    Ply,
    Styled,
    Text,
)

_OPEN, _CLOSE, _SPACE = Text("("), Text(")"), Text(" ")


def running_text(tree: GameLine, board: str) -> Blocks:
    """`board` is the anchor of the starting position, to which the lines refer."""
    text = _RunningText(board)
    text.line(tree)
    text.end_paragraph()
    return tuple(text.blocks)


class _RunningText:
    def __init__(self, board: str) -> None:
        self.board, self.depth = board, 0
        self.branch, self.branches = 1, count(2)
        self.blocks: list[Block] = []
        self.inlines: list[Inline] = []
        self.plies: list[Ply] = []

    def line(self, line: GameLine) -> None:
        if line.label:
            self._append(Styled("strong", (Text(f"{line.label})"),)))
        self._notes(line.before)
        for move in line.moves:
            follows_white = self.plies and move.ply.number.endswith("...")
            self.plies.append(replace(move.ply, number="") if follows_white else move.ply)
            if line.result and move is line.moves[-1]:
                self._end_line(line.result)
            self._notes(move.notes)
            for variation in move.variations:
                self._bracket(variation, opens=True)
                outer, self.branch = self.branch, next(self.branches)
                self.line(variation)
                self._bracket(variation, opens=False)
                self.branch = outer
                self._notes(variation.after)

    def end_paragraph(self) -> None:
        self._end_line()
        if self.inlines:
            self.blocks.append(Paragraph(tuple(self.inlines), self.depth))
            self.inlines = []

    def _notes(self, notes: GameNotes) -> None:
        for place, note in enumerate(notes):
            # Only the first comment on a move of a variation runs on in its paragraph.
            if place or not self.depth or not isinstance(note, GameComment):
                self.end_paragraph()
            if not isinstance(note, GameComment):
                self.blocks.append(replace(note, depth=self.depth) if isinstance(note, Paragraph) else note)
                continue
            self._end_line()
            first, *rest = note.children
            punctuation = isinstance(first, Text) and first.text[0] in ",.;:" and first.text[1:2] in ("", " ")
            self._append(first, joined=punctuation)
            self.inlines += rest
            if not self.depth:
                self.end_paragraph()

    def _bracket(self, variation: GameLine, *, opens: bool) -> None:
        self._end_line()
        if not variation.inline:
            self.end_paragraph()
            self.depth += 1 if opens else -1
        elif not opens:
            self._append(_CLOSE, joined=True)
        elif self.inlines and self.inlines[-1] is _CLOSE:
            self.inlines[-1] = Text(";")
        else:
            self._append(_OPEN)

    def _end_line(self, result: str = "") -> None:
        if self.plies:
            self._append(Line(tuple(self.plies), self.board, not self.depth, result, branch=self.branch))
            self.plies = []

    def _append(self, inline: Inline, joined: bool = False) -> None:
        if self.inlines and not joined and self.inlines[-1] is not _OPEN:
            self.inlines.append(_SPACE)
        self.inlines.append(inline)
