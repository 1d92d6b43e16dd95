"""A game file to a tree of moves, comments, variations and diagrams."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

import chess

from builder.compose.edition import EditionContext
from builder.compose.games.comment_markup import marked_up
from builder.compose.games.comment_moves import CommentReader
from builder.compose.games.details import heading_details
from builder.compose.games.plan import (
    Commentary,
    choose_diagrams,
    commentary_of,
    inline_variations,
    variation_labels,
)
from builder.compose.games.running_text import running_text
from builder.compose.prose.addresses import with_links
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
    GameComment,
    GameLine,
    GameMove,
    GameNotes,
    Heading,
    Inline,
    Inlines,
    Line,
    Mark,
    Paragraph,
    Text,
    plain,
)
from builder.notation import RESULTS
from builder.notation.citations import CITED_RESULT
from builder.notation.comments import ArrowOrMark, FenDiagram, Subheading
from builder.notation.score import START, Bracket, Item, Move
from builder.source.boards import read_setup
from builder.source.games import AnnotationRecord, GameSource
from builder.source.played import ply_of


def compose_game(edition: EditionContext, source: GameSource, number: int) -> Game:
    record, words = source.record, edition.words
    details = heading_details(record, edition)
    title = plain_title(edition, record.title)
    composer = GameComposer(edition, source, title or (details.players if details else ""))
    tree = composer.tree()
    return Game(
        id=source.id,
        anchor=composer.anchor,
        number=number,
        title=title,
        details=details,
        board=composer.start,
        body=running_text(tree, composer.start.id, words) + _bare_result(tree),
        tree=tree,
        span=record.span,
        themes=tuple(words.title(theme) for theme in record.themes),
    )


def _bare_result(tree: GameLine) -> Blocks:
    """A game that was not played has no last move to carry its result."""
    return (Paragraph((Line((), main=True, result=tree.result),)),) if tree.result and not tree.moves else ()


def _with_results(inlines: Inlines) -> Inlines:
    """A cited game's result becomes a node, so that no line breaks at its dash."""
    marked: list[Inline] = []
    for inline in inlines:
        parts = CITED_RESULT.split(inline.text) if isinstance(inline, Text) else []
        pieces = [
            Line((), result=RESULTS[part]) if n % 2 else Text(part) for n, part in enumerate(parts) if part
        ]
        marked += pieces or [inline]
    return tuple(marked)


def solution_text(edition: EditionContext, solution: GameSource, board: str) -> Blocks:
    """The moves, comments and variations that follow from the board with this anchor."""
    return running_text(GameComposer(edition, solution, "", board).tree(), board, edition.words)


def game_as_prose(edition: EditionContext, source: GameSource, chapter_title: str) -> Blocks:
    """A game file as part of its chapter's text: with no number, and under its title unless that is said."""
    title = plain_title(edition, source.record.title)
    tree = GameComposer(edition, source, title).tree()
    said = title in ("", chapter_title) or title == edition.sources.book.title
    return (Heading(2, (Text(title),)),) * (not said) + running_text(tree, "", edition.words)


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
        edition.scoring,
        source.board_with_last_move(index),
        anchor,
        analysis=position.analysis if position else None,
        candidates=candidates or (position.setup.candidates if position else ()),
        teaching=source.record.teaching,
        game=source.played,
    )
    context = ProseContext(edition, scored)
    while index != START:
        index = source.score.move_at(index).parent
        context.variations.recall([source.score.board_after(index)])
    return context


class GameComposer:
    def __init__(
        self,
        edition: EditionContext,
        source: GameSource,
        name: str,
        shown: str = "",
        commentary: dict[int, Commentary] | None = None,
    ) -> None:
        """With `shown`, the anchor of a board that has the starting position, no diagrams are added.

        A `commentary` stands in for that of the score's own comments.
        """
        self.edition, self.source, self.score, self.name = edition, source, source.score, name
        self.anchor = f"{shown}--solution" if shown else f"game-{source.id}"
        self.diagrams = 0
        # A game is seen from one side throughout.
        self.bottom = edition.bottom(source.record.orientation, self.score.start)
        self.start = self.board(self.score.start, shown or f"{self.anchor}--0", name)
        language = edition.sources.language.partition("-")[0]
        self.comments = CommentReader(source, self.start.id, language, edition.report)
        record, settings = source.record, edition.settings
        self.markdown = (record.comments or settings.comments) == "markdown"
        arrows = settings.arrow_diagrams if record.arrow_diagrams is None else record.arrow_diagrams
        self.commentary = commentary or commentary_of(source, language, arrow_diagrams=arrows)
        if not shown:
            choose_diagrams(source, self.commentary)
        self.inline = inline_variations(self.score, self.commentary)
        self.labels = variation_labels(self.score, self.inline)

    def tree(self) -> GameLine:
        return replace(self._line(START, enumerate(self.score.items)), result=self.score.result.strip("*"))

    def _line(self, opening: int, items: Iterator[tuple[int, Item]]) -> GameLine:
        """Takes `items` up to the bracket that closes the one at `opening`."""
        before = self._notes(opening)
        after: GameNotes = ()
        moves: list[GameMove] = []
        for index, item in items:
            if isinstance(item, Move):
                shapes = self.commentary[index].shapes if index in self.commentary else ()
                drawn = tuple(f"{s.colour}:{s.tail}{s.head * (s.head != s.tail)}" for s in shapes)
                moves.append(GameMove(replace(ply_of(self.score, item), drawn=drawn), self._notes(index)))
            elif isinstance(item, Bracket) and item.opens:
                moves[-1] = replace(moves[-1], variations=(*moves[-1].variations, self._line(index, items)))
            elif isinstance(item, Bracket):
                after = self._notes(index)
                break
        return GameLine(tuple(moves), before, after, self.labels.get(opening, ""), opening in self.inline)

    def _notes(self, place: int) -> GameNotes:
        if (said := self.commentary.get(place)) is None:
            return ()
        words = ["" if isinstance(text, FenDiagram) else text for text in said.paragraphs]
        notes = [*map(self._paragraph, said.paragraphs, self.read(words, said.about))]
        # The author's first diagram here is the one that the moves call for, if they do.
        first = next((note for note in said.annotations if note.has_diagram), None)
        if said.diagram is not None:
            # Tables would part a move from its comment, so they wait for it.
            waits = first and first.scores and not said.marked
            notes.insert(len(notes) if waits else said.diagram, self._diagram(said, first))
        for note in said.annotations:
            if note.has_diagram and note is not first:
                notes.append(self._diagram(Commentary(said.about), note))
            if not note.scores:
                with self.edition.report.catching(note.span):
                    context = _context(self.edition, self.source, said.about, note, self.start.id)
                    notes += compose_prose(context, note.text)
        return tuple(notes)

    def read(self, paragraphs: list[str], about: int) -> list[Inlines]:
        read = partial(self.comments.read, about=about)
        if self.markdown:
            return marked_up(self.edition, paragraphs, read, partial(self.comments.locate, about))
        return [with_links(inlines) for inlines in read(paragraphs)]

    def _paragraph(self, text: str, inlines: Inlines) -> GameComment | Block:
        if isinstance(text, FenDiagram):
            self.diagrams += 1
            board = self.board(chess.Board(text), f"{self.anchor}--{self.diagrams}", self.name)
            return Diagram(board, self.source.record.span)
        return Heading(3, inlines) if isinstance(text, Subheading) else GameComment(_with_results(inlines))

    def _diagram(self, said: Commentary, note: AnnotationRecord | None) -> Diagram:
        self.diagrams += 1
        caption: tuple[Inline, ...] = ()
        if said.about != START and self.score.move_at(said.about).move:
            move = Line(
                (replace(ply_of(self.score, self.score.move_at(said.about)), nags=()),), self.start.id
            )
            caption = self.edition.words.phrase("game_after", move=(move,))
        name = ", ".join(filter(None, [self.name, plain(caption)]))
        board = self.board(
            self.score.board_after(said.about), f"{self.anchor}--{self.diagrams}", name, said.shapes
        )
        diagram = Diagram(board, self.source.record.span, caption)
        if note:
            with self.edition.report.catching(note.span):
                diagram = self._annotated(diagram, said.about, note)
        return diagram

    def _annotated(self, diagram: Diagram, index: int, note: AnnotationRecord) -> Diagram:
        """With score tables, the author's words go between the board and them."""
        edition = self.edition
        context = _context(edition, self.source, index, note, diagram.board.id)
        setup = read_setup(note.decorations, context.scored.board, edition.report)
        everything = note.scores == ("all",)
        formulas = edition.shown if everything else [edition.formula(n) for n in note.scores]
        caption = compose_phrase(context, note.caption) or diagram.caption
        text = compose_prose(context, note.text) if note.scores else ()
        diagram = Diagram(diagram.board, note.span, caption, text)
        if note.orientation:
            bottom = edition.bottom(note.orientation, context.scored.board)
            diagram = replace(diagram, board=replace(diagram.board, orientation=bottom))
        return scored_diagram(diagram, setup, context.scored, formulas, edition.words)

    def board(self, board: chess.Board, anchor: str, name: str, shapes: Sequence[ArrowOrMark] = ()) -> Board:
        drawn = dict.fromkeys(shapes)
        return replace(
            plain_board(board, anchor, name, self.edition.words, self.bottom),
            arrows=tuple(Arrow(s.tail, s.head, cast(Colour, s.colour)) for s in drawn if s.tail != s.head),
            marks=tuple(Mark(s.tail, cast(Colour, s.colour)) for s in drawn if s.tail == s.head),
        )
