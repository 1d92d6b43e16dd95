"""A position file to a worked position or an exercise."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import chess

from builder.analysis import BLUNDER, winning_chances
from builder.compose.blocks.registry import ChapterContext, block
from builder.compose.edition import EditionContext, Node
from builder.compose.games.details import game_details
from builder.compose.prose.context import ProseContext
from builder.compose.prose.prose_lint import plain_title
from builder.compose.prose.text import compose_phrase, compose_prose
from builder.compose.scoring.diagrams import legend, marked_board, plain_board
from builder.compose.scoring.scored_board import ScoredBoard
from builder.compose.scoring.tables import score_table
from builder.diagnostics import Span
from builder.document import Blocks, Exercise, Exercises, Line, Note, Paragraph, Position
from builder.source.boards import single_move
from builder.source.located import Scalar
from builder.source.records import PositionRecord
from builder.source.sources import PositionSource


@block("position", "positions")
def _positions(chapter: ChapterContext, ids: tuple[str, ...]) -> Blocks:
    if ids:
        chapter.follow(ids[-1])
    return _each(chapter.edition, ids, "position", compose_position)


@block("exercises")
def _exercises(chapter: ChapterContext, ids: tuple[str, ...]) -> Blocks:
    items = _each(chapter.edition, ids, "exercise", compose_exercise)
    return (Exercises(items, chapter.edition.words["exercises_heading"]),) if items else ()


def _each(
    edition: EditionContext,
    ids: tuple[str, ...],
    kind: str,
    compose: Callable[[EditionContext, PositionSource, int], Node],
) -> tuple[Node, ...]:
    def afresh(name: str) -> Node:
        return compose(edition, edition.sources.positions.named(name), edition.outline.number(kind, name))

    nodes = []
    for name in ids:
        with edition.report.catching():
            cache = edition.cache
            nodes.append(cache.recall(edition, name, partial(afresh, name)) if cache else afresh(name))
    return tuple(nodes)


def compose_position(
    edition: EditionContext, source: PositionSource, number: int, kind: str = "position"
) -> Position:
    record, words, scored = source.record, edition.words, edition.scored(source, source.id)
    title, game = plain_title(edition, record.title), game_details(record.game, words)
    name = ", ".join(filter(None, [title, game.players, game.occasion] if game else [title]))
    taught = edition.formula_set.taught
    formulas = taught if record.tables and taught and scored.scorable else ()
    board = plain_board(source.board, source.id, name, words, record.orientation)
    board = marked_board(board, source.setup, scored, formulas, words)
    text, notes = _prose(edition, record, scored) if edition.with_prose else ((), ())
    return Position(
        id=source.id,
        anchor=f"{kind}-{source.id}",
        number=number,
        title=title,
        board=board,
        turn=words.turn(source.board.turn),
        span=record.span,
        game=game,
        themes=tuple(words.title(theme) for theme in record.themes),
        text=text,
        tables=tuple(score_table(scored, formula, words) for formula in formulas if edition.with_prose),
        notes=notes,
        legend=legend(board, edition.formula_set.chooser, words),
        analysis=source.analysis,
    )


def compose_exercise(edition: EditionContext, source: PositionSource, number: int) -> Exercise:
    anchor, name = f"{source.id}--question", edition.words.text("exercise_alt", number=number)
    board = plain_board(source.board, anchor, name, edition.words, source.record.orientation)
    task = compose_phrase(ProseContext(edition, edition.scored(source, anchor)), source.record.task)
    solution = compose_position(edition, source, number, "solution")
    if edition.with_prose and not (solution.text or solution.tables):
        hint = "add 'solution: …' with the moves, or a 'text'"
        edition.report.warning(
            "no-solution", f"exercise '{source.id}' has no solution", hint, source.record.span
        )
    return Exercise(f"exercise-{source.id}", board, task, solution)


def _prose(
    edition: EditionContext, record: PositionRecord, scored: ScoredBoard
) -> tuple[Blocks, tuple[Note, ...]]:
    text, notes = record.text, _by_formula(edition, record.notes)
    for name in record.editions:
        edition.sources.check_reference(edition.sources.editions, name)
    for ancestor in reversed(edition.lineage):
        if override := record.editions.get(Scalar(ancestor)):
            text, notes = override.text or text, notes | _by_formula(edition, override.notes)
    context = ProseContext(edition, scored)
    solution: list[Line] = []
    with edition.report.catching():
        if record.played:
            scored.played = single_move(scored.board, record.played)
    with edition.report.catching():
        if record.solution:
            solution.append(context.variations.play(record.solution, main=True))
            _question_solution(edition, scored, solution[0], record.solution.span)
    body = (*(Paragraph((line,)) for line in solution), *compose_prose(context, text))
    return body, tuple(
        Note(
            formula.id,
            formula.symbol,
            compose_prose(ProseContext(edition, scored, formula), notes[formula.id]),
        )
        for formula in edition.formula_set.taught
        if notes.get(formula.id, "").strip()
    )


def _question_solution(edition: EditionContext, scored: ScoredBoard, solution: Line, span: Span) -> None:
    first = solution.plies[0]
    if scored.analysis and first.fen == scored.fen:
        best, own = scored.analysis.best, scored.analysis.of(chess.Move.from_uci(first.uci))
        if winning_chances(best.score) - winning_chances(own.score) >= BLUNDER:
            hint = f"the engine plays {scored.san(best.move)}"
            edition.report.warning("doubtful-solution", f"the engine calls {first.san} a blunder", hint, span)


def _by_formula(edition: EditionContext, notes: dict[Scalar, Scalar]) -> dict[str, Scalar]:
    found = {}
    for name, note in notes.items():
        with edition.report.catching():
            if formula := edition.formula_set.taught_as(name, edition.sources):
                found[formula.id] = note
    return found
