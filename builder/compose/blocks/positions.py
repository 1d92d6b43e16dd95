"""A position file to a worked position or an exercise."""

from __future__ import annotations

from dataclasses import replace

import chess

from builder.analysis import BLUNDER, winning_chances
from builder.compose.edition import Edition
from builder.compose.prose.context import ProseContext
from builder.compose.prose.prose_lint import plain_title
from builder.compose.prose.text import compose_phrase, compose_prose
from builder.compose.scoring.diagrams import legend, plain_board, scored_board
from builder.compose.scoring.scored_board import ScoredBoard
from builder.compose.scoring.tables import score_table
from builder.compose.wording import Wording
from builder.diagnostics import Span
from builder.document import Blocks, Exercise, GameDetails, Line, Note, Paragraph, Position
from builder.notation import RESULTS, spell_result
from builder.source.boards import single_move
from builder.source.located import Scalar
from builder.source.records import GameRecord, PositionRecord
from builder.source.sources import PositionSource


def game_details(game: GameRecord | None, say: Wording) -> GameDetails | None:
    if game is None:
        return None
    white, black, event, site, year = map(
        say.title, (game.white, game.black, game.event, game.site, game.year)
    )
    players = " – ".join(" ".join(reversed(name.split(", ", 1))) for name in (white, black) if name)
    place = ", ".join(filter(None, [event, site if site not in event else ""]))
    occasion = " ".join(filter(None, [place, year if year not in place else ""]))
    result = say.title(game.result)
    return GameDetails(white, black, players, occasion, spell_result(RESULTS.get(result, result)).strip("*"))


def position_scene(edition: Edition, source: PositionSource, anchor: str) -> ScoredBoard:
    return ScoredBoard(
        edition.method,
        source.board,
        anchor,
        analysis=source.analysis,
        candidates=source.setup.candidates,
        teaching=source.teaching,
    )


def compose_position(
    edition: Edition, source: PositionSource, number: int, kind: str = "position"
) -> Position:
    record, say, scene = source.record, edition.say, position_scene(edition, source, source.id)
    title, game = plain_title(edition, record.title), game_details(record.game, say)
    name = ", ".join(filter(None, [title, game.players, game.occasion] if game else [title]))
    board = replace(
        plain_board(source.board, source.id, name, say),
        orientation=record.orientation,
        arrows=source.setup.arrows,
        marks=source.setup.marks,
    )
    formulas = edition.method.taught if record.tables and edition.method.taught and scene.scorable else ()
    board = scored_board(board, scene, formulas, say)
    text, notes = _prose(edition, record, scene) if edition.with_prose else ((), ())
    return Position(
        id=source.id,
        anchor=f"{kind}-{source.id}",
        number=number,
        title=title,
        board=board,
        turn=say.turn(source.board.turn),
        span=record.span,
        game=game,
        themes=tuple(say.title(theme) for theme in record.themes),
        text=text,
        tables=tuple(score_table(scene, formula, say) for formula in formulas if edition.with_prose),
        notes=notes,
        legend=legend(board, edition.method.chooser, say),
        analysis=source.analysis,
    )


def compose_exercise(edition: Edition, source: PositionSource, number: int) -> Exercise:
    anchor, name = f"{source.id}--question", edition.say.text("exercise_alt", number=number)
    board = replace(
        plain_board(source.board, anchor, name, edition.say), orientation=source.record.orientation
    )
    task = compose_phrase(ProseContext(edition, position_scene(edition, source, anchor)), source.record.task)
    solution = compose_position(edition, source, number, "solution")
    if edition.with_prose and not (solution.text or solution.tables):
        hint = "add 'solution: …' with the moves, or a 'text'"
        edition.report.warning(
            "no-solution", f"exercise '{source.id}' has no solution", hint, source.record.span
        )
    return Exercise(f"exercise-{source.id}", board, task, solution)


def _prose(edition: Edition, record: PositionRecord, scene: ScoredBoard) -> tuple[Blocks, tuple[Note, ...]]:
    text, notes = record.text, _by_formula(edition, record.notes)
    for name in record.editions:
        with edition.report.catching():
            edition.sources.editions.check_named(name)
    for ancestor in reversed(edition.lineage):
        if override := record.editions.get(Scalar(ancestor)):
            text, notes = override.text or text, notes | _by_formula(edition, override.notes)
    reading = ProseContext(edition, scene)
    solution: list[Line] = []
    with edition.report.catching():
        if record.played:
            scene.played = single_move(scene.board, record.played)
    with edition.report.catching():
        if record.solution:
            solution.append(reading.variations.play(record.solution, main=True))
            _question_solution(edition, scene, solution[0], record.solution.span)
    body = (*(Paragraph((line,)) for line in solution), *compose_prose(reading, text))
    return body, tuple(
        Note(
            formula.id,
            formula.symbol,
            compose_prose(ProseContext(edition, scene, formula), notes[formula.id]),
        )
        for formula in edition.method.taught
        if notes.get(formula.id, "").strip()
    )


def _question_solution(edition: Edition, scene: ScoredBoard, solution: Line, span: Span) -> None:
    first = solution.plies[0]
    if scene.analysis and first.fen == scene.fen:
        best, own = scene.analysis.best, scene.analysis.of(chess.Move.from_uci(first.uci))
        if winning_chances(best.score) - winning_chances(own.score) >= BLUNDER:
            hint = f"the engine plays {scene.san(best.move)}"
            edition.report.warning("doubtful-solution", f"the engine calls {first.san} a blunder", hint, span)


def _by_formula(edition: Edition, notes: dict[Scalar, Scalar]) -> dict[str, Scalar]:
    found = {}
    for name, note in notes.items():
        with edition.report.catching():
            found[edition.sources.formula_id(name)] = note
    return found
