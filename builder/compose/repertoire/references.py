"""What a repertoire says of its own parts: the choices at a fork, transpositions, and the indexes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import chess

from builder.compose.edition import EditionContext
from builder.compose.prose.page_references import page_reference
from builder.compose.repertoire.sections import RepertoirePlan, Section
from builder.document import Inlines, Line, Link, PageReference, Paragraph, Ply, Styled, Text
from builder.notation import move_number
from builder.notation.repertoire import Branch

_MOVES_TO_FORK, _MOVES_TO_NAME = 8, 2
"""Half-moves in a line of an index, with and without others under it."""


class References:
    def __init__(
        self, edition: EditionContext, plan: RepertoirePlan, nags: Mapping[Branch, list[int]]
    ) -> None:
        self._edition, self._words, self._plan, self._nags = edition, edition.words, plan, nags

    def moves(self, branches: Sequence[Branch], board: str = "") -> Line:
        """With the anchor of a `board` they are in bold and can be played. Without, they are only named."""
        plies: list[Ply] = []
        for branch in branches:
            assert branch.move and branch.parent
            before = branch.parent.board
            number = move_number(before) if not plies or before.turn == chess.WHITE else ""
            played = (branch.move.move.uci(), before.fen()) if board else ("", "")
            nags = tuple(nag for nag in self._nags[branch] if board or nag < 7)
            plies.append(Ply(number, branch.move.san, *played, nags))
        return Line(tuple(plies), board, main=bool(board), branch=int(bool(board)))

    def pointers(self, branch: Branch) -> Inlines:
        """To the chapters that go on from this position."""
        sentences = [
            self._words.phrase(
                "repertoire_see", move=(self.moves([other.start]),), place=self._link(other, None)
            )
            for other in self._plan.elsewhere(branch)
        ]
        return tuple(inline for sentence in sentences for inline in (Text(" "), *sentence))[1:]

    def choices(self, section: Section) -> Inlines:
        """Such as `White has A) 5.d3 and B) 5.e5.`"""
        if len(section.children) < 2:
            return ()
        named: list[Inlines] = [
            (Link(f"#{child.anchor}", (Styled("strong", self._labelled(child, 1, "\u00a0")),)),)
            for child in section.children
        ]
        side = chess.COLOR_NAMES[section.line[-1].board.turn]
        return self._words.phrase(
            f"repertoire_{side}_has", choices=self._words.series(named, most=len(named))
        )

    def transposition(self, branch: Branch, *, runs_on: bool) -> Inlines:
        """Empty for a repetition, and while the line only goes on beside the other."""
        other = branch.same_as
        if other is None or branch.move is None or not branch.move.move or other in branch.path():
            return ()
        if branch.children:
            if (branch.parent and branch.parent.same_as) or all(child.same_as for child in branch.children):
                return ()
            key = "repertoire_also"
        else:
            key = "repertoire_transposes" if runs_on else "repertoire_transposes_sentence"
        (section, note), here = self._plan.places[other], self._plan.places[branch][0]
        place = self._link(section, here) if section is not here else ()
        if note:
            key_of_note = "repertoire_note_in" if place else "repertoire_note"
            place = self._words.phrase(key_of_note, move=(self.moves([note]),), place=place)
        return self._words.phrase(key, place=place or self._words.phrase("repertoire_main_line"))

    def index(self, tops: Sequence[Section], deepest: int | None = None) -> list[Paragraph]:
        """A line for each heading of a part, and for each chapter that it leads to."""
        return [line for top in tops for line in self._lines(top) if not deepest or line.depth < deepest]

    def _lines(self, top: Section) -> Iterator[Paragraph]:
        for section in top.walk():
            if section.level:
                most = _MOVES_TO_FORK if section.children else _MOVES_TO_NAME
                name = (Text(" "), Styled("emphasis", (Text(self._words.title(section.name)),)))
                yield _index_line(
                    section.anchor,
                    self._labelled(section, most) + name * bool(section.name),
                    section.level - 1,
                )
            for other in (each for branch in section.line for each in self._plan.elsewhere(branch)):
                words = (
                    self.moves([other.start]),
                    Text(" "),
                    Styled("emphasis", (Text(self._chapter(other)),)),
                )
                yield _index_line(f"chapter-{other.part.chapter}", words, section.level)

    def _labelled(self, section: Section, most: int, space: str = " ") -> Inlines:
        moves = [branch for branch in section.line if branch.move][:most]
        return (Text(f"{section.label}){space}"), self.moves(moves))

    def _chapter(self, section: Section) -> str:
        outline, name = self._edition.outline, section.part.chapter
        number = outline.numbers["chapter", name]
        title = self._words.title(outline.titles[name])
        return (
            self._words.text("repertoire_chapter", number=number).replace(" ", "\u00a0") if number else title
        )

    def _link(self, section: Section, seen_from: Section | None) -> Inlines:
        """Such as `B21, page 47`, with the chapter if it is another."""
        near = seen_from is not None and seen_from.part.chapter == section.part.chapter
        anchor, name = section.anchor, section.label
        if not section.level:
            anchor = anchor if near else f"chapter-{section.part.chapter}"
            name = self._words["repertoire_main_line"] if near else self._chapter(section)
        elif not near:
            name = self._words.text("repertoire_in_chapter", label=name, chapter=self._chapter(section))
        return Link(f"#{anchor}", (Text(name),)), page_reference(self._words, anchor, joined_by=", ")


def _index_line(anchor: str, words: Inlines, depth: int) -> Paragraph:
    return Paragraph((Link(f"#{anchor}", words), PageReference(anchor, " ")), depth, role="index")
