"""A chapter's blocks to document nodes. Moves in its text are played from the latest board."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import chess

from builder.compose.blocks.positions import compose_exercise, compose_position, position_scene
from builder.compose.edition import Edition, Node
from builder.compose.games.game import compose_game
from builder.compose.outline import ChapterOutline, Item
from builder.compose.prose.context import ProseContext
from builder.compose.prose.prose_lint import plain_title
from builder.compose.prose.text import compose_phrase, compose_prose
from builder.compose.scoring.diagrams import plain_board, scored_board
from builder.compose.scoring.equations import equation, term_table
from builder.compose.scoring.scored_board import ScoredBoard
from builder.compose.scoring.tables import score_table
from builder.diagnostics import Fault
from builder.document import (
    Block,
    Blocks,
    Chapter,
    Chart,
    Diagram,
    Exercises,
    Heading,
    Point,
    QuadrantLabel,
    Series,
    Table,
    Tip,
    plain,
)
from builder.formulas import QUADRANTS
from builder.source.boards import read_board, read_setup
from builder.source.located import Scalar
from builder.source.records import ChartRecord, DiagramRecord, TableRecord
from builder.source.sources import PositionSource


def opening_reading(edition: Edition) -> ProseContext:
    """For prose with no diagram before it: moves are played from the starting position."""
    return ProseContext(edition, ScoredBoard(edition.method, chess.Board()))


def compose_chapter(edition: Edition, chapter: ChapterOutline) -> Chapter:
    body, composer, record = [], _Composer(edition, chapter.id), chapter.record
    for item in chapter.items:
        with edition.report.catching(item.block.span):
            body += composer.blocks(item)
    return Chapter(
        id=chapter.id,
        anchor=f"chapter-{chapter.id}",
        title=plain_title(edition, record.title),
        body=_sections_first(body),
        span=record.span,
        kind=record.kind,
        number=edition.numbers["chapter", chapter.id],
        subtitle=plain_title(edition, record.subtitle),
    )


def _sections_first(body: list[Block]) -> Blocks:
    """A subsection before any section becomes one, since screen readers need heading levels in order."""
    first = next(
        (n for n, block in enumerate(body) if isinstance(block, Heading) and block.level == 2), len(body)
    )
    return tuple(
        replace(block, level=2) if isinstance(block, Heading) and n < first else block
        for n, block in enumerate(body)
    )


class _Composer:
    def __init__(self, edition: Edition, chapter: str) -> None:
        self.edition, self.chapter, self.say = edition, chapter, edition.say
        self._reading: ProseContext | None = opening_reading(edition)
        self._latest_position = ""
        self.diagrams = self.charts = 0

    @property
    def reading(self) -> ProseContext:
        if self._reading is None:
            source = self.edition.sources.positions.named(self._latest_position)
            self._reading = ProseContext(self.edition, position_scene(self.edition, source, source.id))
        return self._reading

    def blocks(self, item: Item) -> list[Block]:
        block, edition = item.block, self.edition
        if block.text:
            return list(compose_prose(self.reading, block.text))
        if block.tip:
            return [Tip(plain_title(edition, block.tip.title), compose_prose(self.reading, block.tip.text))]
        if block.equation:
            return [equation(edition.formula(block.equation), self.say)]
        if block.terms:
            return [replace(term_table(edition.formula(block.terms), self.say), span=block.span)]
        if block.diagram:
            return [self.diagram(block.diagram)]
        if block.table:
            return list(self.table(block.table))
        if block.chart:
            return [self.chart(block.chart)] if edition.with_prose else []
        if block.game:
            games = edition.sources.games
            return [compose_game(edition, games.named(n), edition.numbers["game", n] or 0) for n in item.ids]
        if block.exercises:
            items = self.placed(item.ids, "exercise", compose_exercise)
            return [Exercises(tuple(items), self.say["exercises_heading"])] if items else []
        if item.ids:
            self._reading, self._latest_position = None, item.ids[-1]
        return list(self.placed(item.ids, "position", compose_position))

    def placed(
        self, ids: tuple[str, ...], kind: str, compose: Callable[[Edition, PositionSource, int], Node]
    ) -> list[Node]:
        edition, nodes = self.edition, []

        def afresh(name: str) -> Node:
            return compose(edition, edition.sources.positions.named(name), edition.numbers[kind, name] or 0)

        for name in ids:
            with edition.report.catching():
                nodes.append(
                    edition.memory.recall(name, partial(afresh, name)) if edition.memory else afresh(name)
                )
        return nodes

    def diagram(self, record: DiagramRecord) -> Diagram:
        edition, self.diagrams = self.edition, self.diagrams + 1
        anchor = f"{self.chapter}--{self.diagrams}"
        if record.position and (record.fen or record.after):
            raise Fault("mixed-block", "this diagram has both a position's id and its own board", "keep one")
        source = edition.sources.positions.named(record.position) if record.position else None
        setup = read_setup(
            record, source.board if source else read_board(record, edition.report), edition.report
        )
        scene = ScoredBoard(
            edition.method,
            setup.board,
            anchor,
            analysis=source.analysis if source else None,
            candidates=setup.candidates or (source.setup.candidates if source else ()),
            teaching=record.teaching or bool(source and source.teaching),
        )
        caption = compose_phrase(ProseContext(edition, scene), record.caption)
        board = replace(
            plain_board(setup.board, anchor, plain(caption), self.say),
            orientation=record.orientation,
            arrows=setup.arrows,
            marks=setup.marks,
            quadrants=tuple(QuadrantLabel(name) for name in QUADRANTS if record.quadrants),
            show_turn=not scene.teaching,
        )
        self._reading = ProseContext(edition, scene)
        formulas = [edition.formula(name) for name in record.scores]
        if formulas and not scene.survey.moves:
            raise Fault("no-pick", "the game is over here, so there is nothing to score", "remove 'scores'")
        return Diagram(
            scored_board(board, scene, formulas, self.say),
            record.span,
            caption,
            compose_prose(self._reading, record.text),
            tuple(score_table(scene, formula, self.say) for formula in formulas),
        )

    def table(self, record: TableRecord) -> Blocks:
        blocks = compose_prose(self.reading, record.text)
        if len(blocks) == 1 and isinstance(blocks[0], Table):
            return (replace(blocks[0], caption=compose_phrase(self.reading, record.caption)),)
        if not self.edition.with_prose:
            return ()
        hint = "write a row of heads between bars, a row like |---|---|, then the rows"
        raise Fault("bad-table", "this text is not one Markdown table", hint, record.text.span)

    def chart(self, record: ChartRecord) -> Chart:
        self.charts += 1
        names = [self.say.title(name) for name in record.series] or [""]
        for label, keys in record.rows.items():
            if len(keys) != len(names):
                message = f"this row has {len(keys)} figures for {len(names)} series"
                raise Fault(
                    "ragged-table", message, "give one data key for each series, or - for none", label.span
                )
        if not record.rows:
            raise Fault("missing-key", "this chart has no rows", "add 'label: data.key' under 'rows'")
        labels = tuple(self.say.title(label) for label in record.rows)
        columns = zip(*([self.point(key) for key in keys] for keys in record.rows.values()), strict=True)
        series = tuple(Series(name, points) for name, points in zip(names, columns, strict=True))
        axis = self.say.title(record.axis)
        told = [
            f"{label}: " + ", ".join(f"{s.name} {p.text}".strip() for s in series if (p := s.points[row]))
            for row, label in enumerate(labels)
        ]
        alt = ". ".join(filter(None, [axis, "; ".join(told)])) + "."
        caption = compose_phrase(self.reading, record.caption)
        return Chart(f"{self.chapter}--chart-{self.charts}", record.kind, labels, series, axis, alt, caption)

    def point(self, key: Scalar) -> Point | None:
        if key != "-":
            with self.edition.report.catching(key.span):
                figure = self.edition.figure(str(key))
                return Point(
                    figure.value, self.say.localise(figure.text), figure.low, figure.high, figure.published
                )
        return None
