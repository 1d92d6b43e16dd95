"""A player's worst moments as a project: exercises, solutions, and what each formula would have played."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import chess

from builder.analysis import COSTLY, LOSS_CAP, Analysis
from builder.diagnostics import Fault
from builder.engine.analyse import analyse_position
from builder.engine.runner import Runner
from builder.engine.workers import borrowed_engine
from builder.formulas import Formula, PositionFeatures, rank_moves
from builder.review.costly_moves import CostlyMove, costly_moves
from builder.review.kinds import KINDS, PUBLISHED, cost_of
from builder.review.preface import RECORD, opening_chapter
from builder.review.summary import Review
from builder.source.sources import BOOK_FILE, analysis_file
from builder.study.formula_file import formula_text
from builder.yaml_writer import BlockText, write_yaml

DEEPER = 4
"""The leading moves are searched so many plies beyond the review's depth."""
_LINE_PLIES = 6
_APART = 6
"""Plies. A chance that is missed on several moves running is one exercise."""


@dataclass(frozen=True)
class WorkbookExercise:
    mistake: CostlyMove
    board: chess.Board
    analysis: Analysis

    def is_costly(self, move: chess.Move) -> bool:
        return cost_of(self.analysis.best.score, self.analysis.of(move).score) >= COSTLY

    def picks(self, formula: Formula) -> tuple[chess.Move, ...]:
        """From all legal moves, the worst first."""
        picks = rank_moves(formula, PositionFeatures(self.board)).picks
        return tuple(sorted(picks, key=lambda move: self.analysis.of(move).score))

    def caught_by(self, formula: Formula) -> bool:
        return not self.is_costly(self.picks(formula)[0])

    def line(self, move: chess.Move) -> str:
        """It does not stop in the middle of an exchange."""
        board = self.board.copy()
        for each in map(chess.Move.from_uci, self.analysis.of(move).moves):
            if len(board.move_stack) >= _LINE_PLIES and not (board.is_capture(each) or board.is_check()):
                break
            board.push(each)
        return self.board.variation_san(board.move_stack)


def _analyse(task: tuple[str, int, str | None]) -> list[str]:
    fen, depth, command = task
    with borrowed_engine(command, 16) as engine:
        return [analyse_position(engine, chess.Board(fen), depth, depth + DEEPER).dumps()]


def _worst_first(review: Review) -> Iterator[CostlyMove]:
    taken: list[CostlyMove] = []
    boards: set[str] = set()
    for mistake in sorted(costly_moves(review.sides), key=lambda mistake: -mistake.cost):
        near = any(each.game is mistake.game and abs(each.ply - mistake.ply) <= _APART for each in taken)
        if not near and (board := mistake.board.epd()) not in boards:
            taken.append(mistake)
            boards.add(board)
            yield mistake


def choose_exercises(review: Review, count: int, runner: Runner, depth: int) -> list[WorkbookExercise]:
    """Only moves that this engine too finds costly, so that every exercise has an answer."""
    waiting, journal = _worst_first(review), runner.journal("analysis", runner.engine_name(), depth)
    exercises: list[WorkbookExercise] = []
    while batch := list(islice(waiting, count - len(exercises))):
        fens = [mistake.board.fen() for mistake in batch]
        found = runner.work(
            "Analysing", journal, _analyse, {fen: (fen, depth, runner.engine) for fen in fens}
        )
        tried = (
            WorkbookExercise(mistake, chess.Board(fen), Analysis.loads(found[fen][0]))
            for mistake, fen in zip(batch, fens, strict=True)
        )
        exercises += [each for each in tried if each.is_costly(each.mistake.move)]
    if not exercises:
        raise Fault("no-games", "no move here is costly enough for an exercise", "give more games")
    return exercises


def _verdict(exercise: WorkbookExercise, formula: Formula) -> str:
    """The pick is a claim, so a weight changed later cannot leave a false verdict."""
    worst, *others = exercise.picks(formula)
    move, name = exercise.board.san(worst), formula.id
    word = "Caught" if exercise.caught_by(formula) else "Missed"
    if worst == exercise.mistake.move:
        cost = "is the move that you played"
    elif worst == exercise.analysis.best.move:
        cost = "is the engine's move"
    else:
        cost = f"costs {{loss({move})}}" + " or more" * (exercise.analysis.loss(worst) == LOSS_CAP)
    if not others:
        return f"[{word}]{{{name} picks {move} from all moves}}. It plays `{move}`, which {cost}."
    other = exercise.board.san(others[-1])
    claim = f"[{word}]{{{name} ties {other} with {move}}}"
    return f"{claim}. It cannot choose between `{other}` and `{move}`, and the second {cost}."


def _position_file(exercise: WorkbookExercise, formulas: Sequence[Formula]) -> str:
    mistake, board, best = exercise.mistake, exercise.board, exercise.analysis.best.move
    played, kinds = board.san(mistake.move), [KINDS[kind] for kind in mistake.kinds]
    tags = {name.lower(): value for name, value in mistake.game.tags.items() if value.strip("?.-")}
    year = re.match(r"\d{4}", tags.get("date", ""))
    text = (
        f"The engine scores this {{eval({board.san(best)})}} for White. "
        f"[Your move is worse]{{the engine prefers {board.san(best)} to {played}}}, "
        f"at {{eval({played})}}: `{exercise.line(mistake.move)}`."
    )
    return write_yaml(
        {
            "title": ", ".join(kinds) or "A costly move",
            "fen": board.fen(),
            "game": {name: tags.get(name, "") for name in ("white", "black", "event")}
            | {"year": year[0] if year else ""},
            "orientation": "" if board.turn else "black",
            "played": played,
            "themes": ", ".join(kinds).lower(),
            "tables": False,
            "task": f"You played `{played}`. Find a better move.",
            "solution": exercise.line(best),
            "text": BlockText(text),
            "notes": {formula.id: _verdict(exercise, formula) for formula in formulas},
        }
    )


def workbook_files(
    player: str,
    review: Review,
    exercises: Sequence[WorkbookExercise],
    taught: Sequence[Formula],
    formulas: Mapping[str, Formula],
) -> dict[str, str]:
    """By path. The `taught` formulas are asked about each exercise, and may need others of `formulas`."""
    names = [f"game-{each.mistake.game.number}-ply-{each.mistake.ply + 1}" for each in exercises]
    book = {"format": "1", "title": "My worst moments", "subtitle": player, "slug": "workbook"}
    files = {
        BOOK_FILE: write_yaml(book | {"layout": "booklet", "trim": "A4", "solutions": "back"}),
        "content/editions/v1.yaml": write_yaml(
            {"formulas": [each.id for each in taught], "chapters": ["points", "exercises"]}
        ),
        "content/chapters/points.yaml": opening_chapter(player, review, taught),
        "content/chapters/exercises.yaml": write_yaml(
            {"title": "Play them again", "body": [{"exercises": names}]}
        ),
    }
    for name in {name for each in taught for name in (each.id, each.within) if name}:
        files[f"content/formulas/{name}.yaml"] = formula_text(formulas[name])
    for name, exercise in zip(names, exercises, strict=True):
        files[f"positions/{name}.yaml"] = _position_file(exercise, taught)
        files[analysis_file(name)] = exercise.analysis.dumps()
    if review.level:
        statistics = {f"{RECORD}.total": PUBLISHED[review.level]}
        files["content/data/published.yaml"] = write_yaml({"format": 1, "the mistakes paper": statistics})
    return files
