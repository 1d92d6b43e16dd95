"""One section's moves, composed as a game is, so that it has a game's diagrams, brackets and labels."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from builder.compose.edition import EditionContext
from builder.compose.games.game import GameComposer
from builder.compose.games.plan import Commentary
from builder.compose.repertoire.remarks import Remarks, Where
from builder.compose.repertoire.sections import RepertoirePlan, Section
from builder.document import Inlines
from builder.notation.repertoire import Branch
from builder.notation.score import START, Bracket, Score
from builder.source.games import GameFileRecord, GameSource

_CLOSEST = 6
"""Half-moves between the diagram under a heading and the one at its fork."""
_WORTH_A_DIAGRAM = 10


class SectionComposer(GameComposer):
    """Its score starts at the root, so that a comment can refer to any move before the heading.

    Where the line ends at a fork, a stand-in move follows it, from which the notes there can hang.
    `pictured` is a branch whose position the chapter's opening shows.
    """

    def __init__(
        self,
        edition: EditionContext,
        section: Section,
        plan: RepertoirePlan,
        remarks: Mapping[tuple[Branch, Where], Remarks],
        nags: Mapping[Branch, list[int]],
        record: GameFileRecord,
        pictured: Branch | None,
    ) -> None:
        self._plan, self._remarks, self._nags = plan, remarks, nags
        self._said: dict[int, Commentary] = {}
        self._printed: dict[tuple[int, str], Inlines] = {}
        path = section.line[-1].path()
        root = path[0].parent if path else section.start
        assert root
        self._score = Score(root.board)
        indices = self._write_main_line(section, root, path)
        for branch in _pictured(section, pictured):
            near = (indices.get(each) for each in section.line if 0 <= _distance(branch, each) <= 2)
            if all(at not in self._said or self._said[at].diagram is None for at in near):
                self._said.setdefault(indices[branch], Commentary(indices[branch])).ask_for_diagram()
        if shown := pictured or (section.follows_fork and section.start.parent):
            # It is printed before this section, and counts when the other diagrams are spaced.
            self._said.setdefault(indices[shown], Commentary(indices[shown])).ask_for_diagram()
        source = GameSource(section.id, record, self._score, {})
        super().__init__(edition, source, section.label, commentary=self._said)

    def read(self, paragraphs: list[str], about: int) -> list[Inlines]:
        return [self._printed.get((about, text), ()) for text in paragraphs]

    def _write_main_line(self, section: Section, root: Branch, path: list[Branch]) -> dict[Branch, int]:
        indices, own = {root: START}, set(section.line)
        if root in own:
            self._say(root, "after", START, START)
        for branch in path:
            assert branch.parent
            indices[branch] = index = self._write_move(branch, indices[branch.parent], 0)
            if branch in own:
                self._say(branch, "after", index, index)
            if branch.parent in own:
                self._write_notes(self._plan.notes(branch.parent)[1:], indices[branch.parent], index, 1)
        last = section.line[-1]
        if notes := self._plan.notes(last):
            stand_in = self._write_move(last.children[0], indices[last], 0)
            self._write_notes(notes, indices[last], stand_in, 1)
        return indices

    def _write_notes(self, firsts: list[Branch], parent: int, rival: int, depth: int) -> None:
        items = self._score.items
        for first in firsts:
            items.append(Bracket(opens=True))
            self._say(first, "before", len(items) - 1, parent)
            following, before = [first], parent
            while following:
                index = self._write_move(following[0], before, depth)
                self._say(following[0], "after", index, index)
                self._write_notes(following[1:], before, index, depth + 1)
                following, before = self._plan.notes(following[0]), index
            items.append(Bracket(opens=False))
            self._say(first, "behind", len(items) - 1, rival)

    def _write_move(self, branch: Branch, parent: int, depth: int) -> int:
        assert branch.move
        self._score.items.append(replace(branch.move, parent=parent, depth=depth, nags=self._nags[branch]))
        return len(self._score.items) - 1

    def _say(self, branch: Branch, where: Where, place: int, about: int) -> None:
        if remarks := self._remarks.get((branch, where)):
            self._said[place] = replace(remarks.said, about=about)
            self._printed |= {(about, text): inlines for text, inlines in remarks.read.items()}


def _distance(first: Branch, second: Branch) -> int:
    return second.board.ply() - first.board.ply()


def _pictured(section: Section, opening: Branch | None) -> list[Branch]:
    """A reader comes to a heading from another line, and needs the board there and at its fork."""
    line, fork = section.line, [section.line[-1]] * bool(section.children)
    if opening:
        return [branch for branch in fork if _distance(opening, branch) >= _CLOSEST]
    if section.follows_fork:
        return fork * (len(line) > 2)
    if section.start.size < _WORTH_A_DIAGRAM or (fork and len(line) <= _CLOSEST):
        return fork
    return [next((a for a, b in pairwise(line) if not _retakes(a, b)), line[-1]), *fork]


def _retakes(first: Branch, second: Branch) -> bool:
    return bool(first.move and second.move and first.move.move.to_square == second.move.move.to_square)
