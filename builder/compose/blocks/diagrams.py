"""A small board in a chapter's text."""

from __future__ import annotations

from dataclasses import replace

from builder.compose.blocks.registry import ChapterContext, block
from builder.compose.prose.context import ProseContext
from builder.compose.prose.text import compose_phrase, compose_prose
from builder.compose.scoring.diagrams import plain_board, scored_diagram
from builder.compose.scoring.scored_board import ScoredBoard
from builder.diagnostics import Fault
from builder.document import Blocks, Diagram, QuadrantLabel, plain
from builder.formulas import QUADRANTS
from builder.source.boards import read_board, read_setup
from builder.source.records import DiagramRecord


@block("diagram")
def _diagram(chapter: ChapterContext, record: DiagramRecord) -> Blocks:
    edition, report, anchor = chapter.edition, chapter.edition.report, chapter.next_anchor()
    if record.position and (record.fen or record.after):
        raise Fault("mixed-block", "this diagram has both a position's id and its own board", "keep one")
    source = edition.sources.positions.named(record.position) if record.position else None
    setup = read_setup(record, source.board if source else read_board(record, report), report)
    scored = ScoredBoard(
        edition.scoring,
        setup.board,
        anchor,
        analysis=source.analysis if source else None,
        candidates=setup.candidates or (source.setup.candidates if source else ()),
        teaching=record.teaching or bool(source and source.teaching),
        game=edition.scored(source, anchor).game if source and source.record.continued else None,
    )
    caption = compose_phrase(ProseContext(edition, scored), record.caption)
    board = replace(
        plain_board(
            setup.board,
            anchor,
            plain(caption),
            edition.words,
            edition.bottom(record.orientation, setup.board),
        ),
        quadrants=tuple(QuadrantLabel(name) for name in QUADRANTS if record.quadrants),
        show_turn=not scored.teaching,
    )
    chapter.follow(ProseContext(edition, scored))
    diagram = Diagram(board, record.span, caption, compose_prose(chapter.prose, record.text))
    formulas = [edition.formula(name) for name in record.scores]
    return (scored_diagram(diagram, setup, scored, formulas, edition.words),)
