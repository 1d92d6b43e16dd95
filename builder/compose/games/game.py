"""A game file to running text: a bold main line, comments, nested variations and diagrams."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import chess

from builder.compose.blocks.positions import game_details
from builder.compose.edition import Edition
from builder.compose.games.plan import Stop, choose_diagrams, inline_variations, stops_of, variation_labels
from builder.compose.prose.context import ProseContext
from builder.compose.prose.prose_lint import plain_title
from builder.compose.prose.text import compose_phrase, compose_prose
from builder.compose.scoring.diagrams import plain_board, scored_board
from builder.compose.scoring.scored_board import ScoredBoard
from builder.compose.scoring.tables import score_table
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


def compose_game(edition: Edition, source: GameSource, number: int) -> Game:
    record, say = source.record, edition.say
    details = game_details(record.game, say)
    details = details if details and (details.players or details.occasion) else None
    title = plain_title(edition, record.title)
    setter = _Setter(edition, source, title or (details.players if details else ""))
    return Game(
        id=source.id,
        anchor=setter.anchor,
        number=number,
        title=title,
        details=details,
        board=setter.start,
        body=setter.body(),
        span=record.span,
        themes=tuple(say.title(theme) for theme in record.themes),
    )


def annotation_prose(edition: Edition, source: GameSource, index: int, note: AnnotationRecord) -> Blocks:
    """The author's words at one move, checked and with their values filled in."""
    return compose_prose(_reading(edition, source, index, note, ""), note.text)


def _reading(
    edition: Edition, source: GameSource, index: int, note: AnnotationRecord, anchor: str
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
    scene = ScoredBoard(
        edition.method,
        board.copy(),
        anchor,
        analysis=position.analysis if position else None,
        candidates=candidates or (position.setup.candidates if position else ()),
        teaching=source.record.teaching,
    )
    reading = ProseContext(edition, scene)
    while index != START:
        index = source.score.move_at(index).parent
        reading.variations.recall([source.score.board_after(index)])
    return reading


class _Setter:
    def __init__(self, edition: Edition, source: GameSource, name: str) -> None:
        self.edition, self.source, self.score, self.name = edition, source, source.score, name
        self.anchor = f"game-{source.id}"
        self.diagrams = 0
        self.start = self._board(self.score.start, f"{self.anchor}--0", name)
        self.text = _RunningText(self.start.id)

    def body(self) -> Blocks:
        score, text = self.score, self.text
        stops = stops_of(self.source)
        choose_diagrams(self.source, stops)
        inline = inline_variations(score, stops)
        labels = variation_labels(score, inline)
        last = max((index for index, _ in score.main_line()), default=START)
        self._stop(stops.get(START))
        for index, item in enumerate(score.items):
            if isinstance(item, Move):
                text.move(self._ply(item), score.board_after(item.parent).turn == chess.WHITE)
                if index == last:
                    text.end_line(score.result.strip("*"))
            elif isinstance(item, Bracket):
                text.bracket(item.opens, index in inline)
                text.label(labels.get(index))
            self._stop(stops.get(index))
        text.end_paragraph()
        return tuple(text.blocks)

    def _stop(self, stop: Stop | None) -> None:
        if stop is None:
            return
        # The author's first diagram here is the one that the moves call for, if they do.
        notes = list(stop.annotations)
        first = next((note for note in notes if note.has_diagram), None)
        # Tables would part a move from its comment, so they wait for it.
        waits = stop.diagram is None or (first and first.scores and not stop.marked)
        before = len(stop.paragraphs) if waits else stop.diagram
        self.text.comment(stop.paragraphs[:before])
        if stop.diagram is not None:
            self._diagram(stop, first)
        self.text.comment(stop.paragraphs[before:])
        for note in notes:
            if note.has_diagram and note is not first:
                self._diagram(Stop(stop.about), note)
            if not note.scores:
                with self.edition.report.catching(note.span):
                    reading = _reading(self.edition, self.source, stop.about, note, self.start.id)
                    self.text.add(compose_prose(reading, note.text))

    def _diagram(self, stop: Stop, note: AnnotationRecord | None) -> None:
        self.diagrams += 1
        caption: tuple[Inline, ...] = ()
        if stop.about != START:
            move = Line((replace(self._ply(self.score.move_at(stop.about)), nags=()),), self.start.id)
            caption = self.edition.say.phrase("game_after", move=(move,))
        name = ", ".join(filter(None, [self.name, plain(caption)]))
        board = self._board(
            self.score.board_after(stop.about), f"{self.anchor}--{self.diagrams}", name, stop.shapes
        )
        diagram = Diagram(board, self.source.record.span, caption)
        if note:
            with self.edition.report.catching(note.span):
                diagram = self._annotated(diagram, stop.about, note)
        self.text.add([diagram])

    def _annotated(self, diagram: Diagram, index: int, note: AnnotationRecord) -> Diagram:
        """With score tables, the author's words go between the board and them."""
        edition, board = self.edition, diagram.board
        reading = _reading(edition, self.source, index, note, board.id)
        setup = read_setup(note.decorations, reading.scene.board, edition.report)
        board = replace(board, arrows=board.arrows + setup.arrows, marks=board.marks + setup.marks)
        formulas = (
            edition.method.taught if note.scores == ("all",) else [edition.formula(n) for n in note.scores]
        )
        if note.scores and not reading.scene.survey.moves:
            raise Fault("no-pick", "the game is over here, so there is nothing to score", "remove 'scores'")
        return Diagram(
            scored_board(board, reading.scene, formulas, edition.say),
            note.span,
            compose_phrase(reading, note.caption) or diagram.caption,
            compose_prose(reading, note.text) if note.scores else (),
            tuple(score_table(reading.scene, formula, edition.say) for formula in formulas),
        )

    def _board(self, board: chess.Board, anchor: str, name: str, shapes: Sequence[Shape] = ()) -> Board:
        drawn = dict.fromkeys(shapes)
        return replace(
            plain_board(board, anchor, name, self.edition.say),
            orientation=self.source.record.orientation,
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
        for place, words in enumerate(paragraphs):
            if place or not self.depth:
                self.end_paragraph()
            self.end_line()
            self._append(Text(words), joined=words[0] in ",.;:" and words[1:2] in ("", " "))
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
