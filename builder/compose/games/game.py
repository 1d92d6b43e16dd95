"""A game file to running text: a bold main line, comments, nested variations and diagrams."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import chess

from builder.compose.edition import EditionContext
from builder.compose.games.details import game_details
from builder.compose.games.plan import (
    Commentary,
    choose_diagrams,
    commentary_of,
    inline_variations,
    variation_labels,
)
from builder.compose.prose.context import ProseContext
from builder.compose.prose.prose_lint import plain_title
from builder.compose.prose.text import compose_phrase, compose_prose
from builder.compose.scoring.diagrams import plain_board, scored_diagram
from builder.compose.scoring.scored_board import ScoredBoard
from builder.diagnostics import Fault
from builder.document import (
    Arrow,
    Block,
    Blocks,
    Board,
    Colour,
    Diagram,
    Game,
    Inline,
    Line,
    Mark,
    Paragraph,
    Ply,
    Styled,
    Text,
    plain,
)
from builder.notation import SYMBOLS, move_number
from builder.notation.comments import Shape
from builder.notation.score import START, Bracket, Move
from builder.source.boards import read_setup
from builder.source.games import AnnotationRecord, GameSource


def compose_game(edition: EditionContext, source: GameSource, number: int) -> Game:
    record, words = source.record, edition.words
    details = game_details(record.game, words)
    details = details if details and (details.players or details.occasion) else None
    title = plain_title(edition, record.title)
    composer = _GameComposer(edition, source, title or (details.players if details else ""))
    return Game(
        id=source.id,
        anchor=composer.anchor,
        number=number,
        title=title,
        details=details,
        board=composer.start,
        body=composer.body(),
        span=record.span,
        themes=tuple(words.title(theme) for theme in record.themes),
    )


def annotation_prose(
    edition: EditionContext, source: GameSource, index: int, note: AnnotationRecord
) -> Blocks:
    """The author's words at one move, checked and with their values filled in."""
    return compose_prose(_context(edition, source, index, note, ""), note.text)


def _context(
    edition: EditionContext, source: GameSource, index: int, note: AnnotationRecord, anchor: str
) -> ProseContext:
    board, position = source.score.board_after(index), None
    if note.position:
        position = edition.sources.positions.named(note.position)
        if position.board.epd() != board.epd():
            hint = f"give it 'fen: {board.fen()}'"
            raise Fault(
                "other-position", f"'{position.id}' is not the position here", hint, note.position.span
            )
    candidates = read_setup(note.decorations, board, edition.report).candidates
    scored = ScoredBoard(
        edition.formula_set,
        board.copy(),
        anchor,
        analysis=position.analysis if position else None,
        candidates=candidates or (position.setup.candidates if position else ()),
        teaching=source.record.teaching,
    )
    context = ProseContext(edition, scored)
    while index != START:
        index = source.score.move_at(index).parent
        context.variations.recall([source.score.board_after(index)])
    return context


class _GameComposer:
    def __init__(self, edition: EditionContext, source: GameSource, name: str) -> None:
        self.edition, self.source, self.score, self.name = edition, source, source.score, name
        self.anchor = f"game-{source.id}"
        self.diagrams = 0
        self.start = self._board(self.score.start, f"{self.anchor}--0", name)
        self.text = _RunningText(self.start.id)

    def body(self) -> Blocks:
        score, text = self.score, self.text
        commentary = commentary_of(self.source)
        choose_diagrams(self.source, commentary)
        inline = inline_variations(score, commentary)
        labels = variation_labels(score, inline)
        last = max((index for index, _ in score.main_line()), default=START)
        self._comment(commentary.get(START))
        for index, item in enumerate(score.items):
            if isinstance(item, Move):
                text.move(self._ply(item), score.board_after(item.parent).turn == chess.WHITE)
                if index == last:
                    text.end_line(score.result.strip("*"))
            elif isinstance(item, Bracket):
                text.bracket(item.opens, index in inline)
                text.label(labels.get(index))
            self._comment(commentary.get(index))
        text.end_paragraph()
        return tuple(text.blocks)

    def _comment(self, said: Commentary | None) -> None:
        if said is None:
            return
        # The author's first diagram here is the one that the moves call for, if they do.
        notes = list(said.annotations)
        first = next((note for note in notes if note.has_diagram), None)
        # Tables would part a move from its comment, so they wait for it.
        waits = said.diagram is None or (first and first.scores and not said.marked)
        before = len(said.paragraphs) if waits else said.diagram
        self.text.comment(said.paragraphs[:before])
        if said.diagram is not None:
            self._diagram(said, first)
        self.text.comment(said.paragraphs[before:])
        for note in notes:
            if note.has_diagram and note is not first:
                self._diagram(Commentary(said.about), note)
            if not note.scores:
                with self.edition.report.catching(note.span):
                    context = _context(self.edition, self.source, said.about, note, self.start.id)
                    self.text.add(compose_prose(context, note.text))

    def _diagram(self, said: Commentary, note: AnnotationRecord | None) -> None:
        self.diagrams += 1
        caption: tuple[Inline, ...] = ()
        if said.about != START:
            move = Line((replace(self._ply(self.score.move_at(said.about)), nags=()),), self.start.id)
            caption = self.edition.words.phrase("game_after", move=(move,))
        name = ", ".join(filter(None, [self.name, plain(caption)]))
        board = self._board(
            self.score.board_after(said.about), f"{self.anchor}--{self.diagrams}", name, said.shapes
        )
        diagram = Diagram(board, self.source.record.span, caption)
        if note:
            with self.edition.report.catching(note.span):
                diagram = self._annotated(diagram, said.about, note)
        self.text.add([diagram])

    def _annotated(self, diagram: Diagram, index: int, note: AnnotationRecord) -> Diagram:
        """With score tables, the author's words go between the board and them."""
        edition = self.edition
        context = _context(edition, self.source, index, note, diagram.board.id)
        setup = read_setup(note.decorations, context.scored.board, edition.report)
        everything = note.scores == ("all",)
        formulas = edition.formula_set.taught if everything else [edition.formula(n) for n in note.scores]
        caption = compose_phrase(context, note.caption) or diagram.caption
        text = compose_prose(context, note.text) if note.scores else ()
        diagram = Diagram(diagram.board, note.span, caption, text)
        return scored_diagram(diagram, setup, context.scored, formulas, edition.words)

    def _board(self, board: chess.Board, anchor: str, name: str, shapes: Sequence[Shape] = ()) -> Board:
        drawn = dict.fromkeys(shapes)
        return replace(
            plain_board(board, anchor, name, self.edition.words, self.source.record.orientation),
            arrows=tuple(Arrow(s.tail, s.head, cast(Colour, s.colour)) for s in drawn if s.tail != s.head),
            marks=tuple(Mark(s.tail, cast(Colour, s.colour)) for s in drawn if s.tail == s.head),
        )

    def _ply(self, move: Move) -> Ply:
        before = self.score.board_after(move.parent)
        nags = tuple(nag for nag in move.nags if nag in SYMBOLS)
        return Ply(move_number(before), move.san, move.move.uci(), before.fen(), nags)


class _RunningText:
    """Gathers moves into lines, and lines and comments into paragraphs."""

    def __init__(self, board: str) -> None:
        self.board, self.depth = board, 0
        self.blocks: list[Block] = []
        self.inlines: list[Inline] = []
        self.plies: list[Ply] = []

    def move(self, ply: Ply, white: bool) -> None:
        self.plies.append(ply if white or not self.plies else replace(ply, number=""))

    def comment(self, paragraphs: Sequence[str]) -> None:
        for place, paragraph in enumerate(paragraphs):
            if place or not self.depth:
                self.end_paragraph()
            self.end_line()
            self._append(Text(paragraph), joined=paragraph[0] in ",.;:" and paragraph[1:2] in ("", " "))
            if not self.depth:
                self.end_paragraph()

    def bracket(self, opens: bool, inline: bool) -> None:
        self.end_line()
        if not inline:
            self.end_paragraph()
            self.depth += 1 if opens else -1
        elif not opens:
            self._append(_CLOSE, joined=True)
        elif self.inlines and self.inlines[-1] is _CLOSE:
            self.inlines[-1] = Text(";")
        else:
            self._append(_OPEN)

    def label(self, label: str | None) -> None:
        if label:
            self._append(Styled("strong", (Text(f"{label})"),)))

    def add(self, blocks: Sequence[Block]) -> None:
        if blocks:
            self.end_paragraph()
            self.blocks += (replace(b, depth=self.depth) if isinstance(b, Paragraph) else b for b in blocks)

    def end_line(self, result: str = "") -> None:
        if self.plies:
            self._append(Line(tuple(self.plies), self.board, main=not self.depth, result=result))
            self.plies = []

    def end_paragraph(self) -> None:
        self.end_line()
        if self.inlines:
            self.blocks.append(Paragraph(tuple(self.inlines), self.depth))
            self.inlines = []

    def _append(self, inline: Inline, joined: bool = False) -> None:
        if self.inlines and not joined and self.inlines[-1] is not _OPEN:
            self.inlines.append(_SPACE)
        self.inlines.append(inline)


_OPEN, _CLOSE, _SPACE = Text("("), Text(")"), Text(" ")
