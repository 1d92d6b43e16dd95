"""A position file to a worked position or an exercise."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import chess

from builder.analysis import BLUNDER, winning_chances
from builder.compose.blocks.registry import ChapterContext, block
from builder.compose.edition import EditionContext, Node
from builder.compose.games.details import game_details
from builder.compose.games.game import solution_text
from builder.compose.prose.context import ProseContext
from builder.compose.prose.game_claims import marked_line
from builder.compose.prose.prose_lint import plain_title
from builder.compose.prose.text import compose_phrase, compose_prose
from builder.compose.scoring.diagrams import legend, marked_board, plain_board
from builder.compose.scoring.formula_set import last_move_formula
from builder.compose.scoring.questions import MethodExercise, general_task
from builder.compose.scoring.scored_board import ScoredBoard
from builder.compose.scoring.tables import score_table
from builder.diagnostics import Span
from builder.document import (
    Blocks,
    Board,
    Exercise,
    Exercises,
    Inlines,
    Line,
    Note,
    Paragraph,
    Position,
    Question,
    Text,
)
from builder.formulas import Formula
from builder.source.boards import read_last_move
from builder.source.located import Scalar
from builder.source.played import main_line
from builder.source.solutions import annotated_solution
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
        source = edition.sources.positions.named(name).in_edition(edition.lineage, edition.report)
        return compose(edition, source, edition.outline.number(kind, name))

    nodes = []
    for name in ids:
        with edition.report.catching():
            cache, make = edition.cache, partial(afresh, name)
            nodes.append(cache.recall(edition, name, [name], make) if cache else make())
    return tuple(nodes)


def compose_position(edition: EditionContext, source: PositionSource, number: int) -> Position:
    record, scored = source.record, edition.scored(source, source.id)
    position = _worked(edition, source, scored, number, "position", edition.shown)
    asks_first = edition.settings.ask_first if record.ask_first is None else record.ask_first
    if not (
        asks_first
        and scored.scorable
        and (record.text or record.solution or record.editions or (record.tables and edition.shown))
    ):
        return position
    board, task = _question(edition, source, scored, edition.words.text("position_alt", number=number))
    task = task or general_task(scored.under(board.id), edition.shown if record.tables else (), edition.words)
    return replace(position, question=Question(board, task))


def _worked(
    edition: EditionContext,
    source: PositionSource,
    scored: ScoredBoard,
    number: int,
    kind: str,
    shown: Sequence[Formula],
) -> Position:
    record, words = source.record, edition.words
    title, game = plain_title(edition, record.title), game_details(record.game, edition)
    name = ", ".join(filter(None, [title, game.players, game.occasion] if game else [title]))
    formulas = shown if record.tables and shown and scored.scorable else ()
    board = plain_board(
        source.board, source.id, name, words, edition.bottom(record.orientation, source.board)
    )
    board = marked_board(board, source.setup, scored, formulas, words)
    text, notes = _prose(edition, source, scored, shown) if edition.with_prose else ((), ())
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
        legend=legend(board, last_move_formula(formulas), words),
        analysis=source.analysis,
        last_move=read_last_move(source.board, record.last_move),
    )


def _question(
    edition: EditionContext, source: PositionSource, scored: ScoredBoard, name: str
) -> tuple[Board, Inlines]:
    """The clean board, and the author's task if there is one."""
    record, anchor = source.record, f"{source.id}--question"
    board = plain_board(
        source.board, anchor, name, edition.words, edition.bottom(record.orientation, source.board)
    )
    return board, compose_phrase(ProseContext(edition, scored.under(anchor)), record.task)


def compose_exercise(edition: EditionContext, source: PositionSource, number: int) -> Exercise:
    record, scored = source.record, edition.scored(source, source.id)
    board, task = _question(edition, source, scored, edition.words.text("exercise_alt", number=number))
    if kinds := record.ask:
        method = MethodExercise(kinds, scored, edition.shown, edition.words, edition.report, record.span)
        solution = method.answered(_worked(edition, source, scored, number, "solution", method.formulas))
        task = (*task, *[Text(" ")] * bool(task), *method.task(board.id))
        return Exercise(f"exercise-{source.id}", board, task, solution, record.stars, method.questions)
    solution = _worked(edition, source, scored, number, "solution", edition.shown)
    if edition.with_prose and not (solution.text or solution.tables):
        hint = "add 'solution: …' with the moves, or a 'text'"
        edition.report.warning(
            "no-solution", f"exercise '{source.id}' has no solution", hint, source.record.span
        )
    return Exercise(f"exercise-{source.id}", board, task, solution, record.stars)


def _prose(
    edition: EditionContext, source: PositionSource, scored: ScoredBoard, shown: Sequence[Formula]
) -> tuple[Blocks, tuple[Note, ...]]:
    record = source.record
    notes = _by_formula(edition, record.notes)
    for name in record.editions:
        edition.sources.check_reference(edition.sources.editions, name)
    for override in source.overrides(edition.lineage):
        notes |= _by_formula(edition, override.notes)
    context = ProseContext(edition, scored)
    solution: Blocks = ()
    with edition.report.catching():
        if annotated := annotated_solution(source.id, record, source.board, edition.report):
            solution = solution_text(edition, annotated, source.id)
            context.variations.recall(move.board for _, move in annotated.score.main_line())
            _question_solution(edition, scored, Line(main_line(annotated.score).plies), record.span)
        elif record.solution:
            line = replace(marked_line(context, record.solution), main=True)
            _question_solution(edition, scored, line, record.solution.span)
            solution = (Paragraph((line,)),)
    body = (*solution, *compose_prose(context, record.text))
    return body, tuple(
        Note(
            formula.id,
            formula.symbol,
            compose_prose(context.for_note(formula), notes[formula.id]),
        )
        for formula in shown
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
