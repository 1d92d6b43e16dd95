"""A game's tree as running text: a bold main line, comments, and variations indented or in brackets."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from builder.compose.wording import Wording
from builder.document import (
    Block,
    Blocks,
    Diagram,
    GameComment,
    GameLine,
    GameNotes,
    Inline,
    Inlines,
    Line,
    Paragraph,
    Ply,
    Styled,
    Text,
    find_all,
)
from builder.notation.moves import NULL_MOVES

_OPEN, _CLOSE, _SPACE = Text("("), Text(")"), Text(" ")


def running_text(tree: GameLine, board: str, words: Wording) -> Blocks:
    """`board` is the anchor of the starting position, to which the lines refer."""
    text = _RunningText(board, words)
    text.line(tree)
    text.end_paragraph()
    return tuple(text.blocks)


class _RunningText:
    def __init__(self, board: str, words: Wording) -> None:
        self.board, self.words, self.depth = board, words, 0
        self.branch, self.branches = 1, count(2)
        self.blocks: list[Block] = []
        self.inlines: list[Inline] = []
        self.plies: list[Ply] = []

    def line(self, line: GameLine) -> None:
        if line.label:
            self._append(Styled("strong", (Text(f"{line.label})"),)))
        self._notes(line.before)
        # No diagram follows the result, so the result waits for any that the last move has.
        waits = bool(line.result) and any(find_all(line.moves[-1:], Diagram))
        for move in line.moves:
            follows_white = self.plies and move.ply.number.endswith("...")
            self.plies.append(replace(move.ply, number="") if follows_white else move.ply)
            if line.result and not waits and move is line.moves[-1]:
                self._end_line(line.result)
            self._notes(move.notes)
            for variation in move.variations:
                self._bracket(variation, opens=True)
                outer, self.branch = self.branch, next(self.branches)
                self.line(variation)
                self._bracket(variation, opens=False)
                self.branch = outer
                resumes = variation is move.variations[-1] and move is not line.moves[-1]
                if resumes and self.depth and not variation.inline:
                    self.inlines += self._resumption(line)
                self._notes(variation.after)
        if waits:
            self.end_paragraph()
            self.inlines.append(Line((), self.board, True, line.result, branch=self.branch))

    def _resumption(self, line: GameLine) -> Inlines:
        """Names a variation by its label and first move, which is only mentioned here, and not played."""
        plies = [move.ply for move in line.moves]
        first = next((ply for ply in plies if ply.san not in NULL_MOVES), plies[0])
        name = (Text(f"{line.label}) "),) * bool(line.label) + (
            Line((Ply(first.number, first.san, "", ""),)),
        )
        return (Styled("emphasis", self.words.phrase("game_back_to", line=name)),)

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
                self.blocks.append(self._at_depth(note))
                continue
            self._end_line()
            first, *rest = note.children
            punctuation = isinstance(first, Text) and first.text[0] in ",.;:" and first.text[1:2] in ("", " ")
            self._append(first, joined=punctuation)
            self.inlines += rest
            if not self.depth:
                self.end_paragraph()

    def _at_depth(self, block: Block) -> Block:
        if isinstance(block, Diagram) and self.depth:
            caption = block.caption and self.words.phrase("game_analysis", caption=block.caption)
            return replace(block, caption=caption, depth=self.depth)
        return replace(block, depth=self.depth) if isinstance(block, Paragraph) else block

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
