"""`viveka score`: the tables for any position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

import chess

from builder.compose.edition import edition_method
from builder.compose.scoring.scored_board import FormulaSet, ScoredBoard
from builder.compose.scoring.tables import move_table, score_table
from builder.compose.wording import Wording
from builder.diagnostics import Report, Span
from builder.document import ScoreTable
from builder.files import decode
from builder.formulas import Formula, PositionFeatures, rank_moves, rank_quadrants, score_move
from builder.formulas.geography import quadrant_of
from builder.notation import read_fen
from builder.project import Project


def chosen_method(
    project: Project, edition: str | None, weights: Sequence[str], added: Sequence[str]
) -> FormulaSet:
    """The edition's formulas, or else all but the slow ones and those marked `on_request`; then `added`."""
    sources = project.sources
    method = edition_method(sources, edition, weights)
    usual = [f for f in method.formulas.values() if not f.slow and f.id not in sources.on_request]
    formulas = [*((*method.taught, *method.beside) if edition else usual)]
    formulas += [method.formulas[sources.formula_id(name)] for name in added]
    return FormulaSet(method.formulas, tuple(dict.fromkeys(formulas)))


def read_fens(data: bytes, name: str, report: Report) -> Iterator[chess.Board]:
    """One FEN a line. A bad line is reported and costs only itself."""
    for number, line in enumerate(decode(data, name, report).split("\n"), 1):
        if (text := line.strip().strip('"')) and not text.startswith("#"):
            span = Span(name, number, 1, len(line), line)
            board = None
            with report.catching(span):
                board = read_fen(text, report, span)
            if board is not None:
                yield board


def score_tables(
    project: Project, method: FormulaSet, board: chess.Board, rows: int | None
) -> list[ScoreTable]:
    """Each formula over all legal moves, with the top `rows` shown."""
    say, tables = Wording(project.sources.words), []
    for formula in sorted(method.taught, key=lambda formula: not formula.ranks_quadrants):
        scene = ScoredBoard(replace(method, taught=(formula,)), board)
        if not scene.scorable:
            break
        if formula.ranks_quadrants:
            tables.append(score_table(scene, formula, say))
        else:
            ranking = scene.unaided(formula)
            tables.append(move_table(scene, ranking, say, rows and max(rows, len(ranking.best))))
    return tables


def score_record(method: FormulaSet, board: chess.Board) -> dict[str, Any]:
    """Every term of every quadrant and legal move, and each formula's picks."""
    survey = PositionFeatures(board)
    locators = [formula for formula in method.taught if formula.ranks_quadrants]
    choosers = [formula for formula in method.taught if not formula.ranks_quadrants]
    quadrants = [
        [
            {"name": row.name} | _terms(f, row.values, row.total)
            for row in sorted(rank_quadrants(f, survey).rows, key=lambda row: row.name)
        ]
        for f in locators
    ]
    moves = [
        {"uci": move.uci(), "san": board.san(move), "quadrant": quadrant_of(move.to_square, board.turn)}
        | {f.id: _terms(f, (score := score_move(f, survey, move)).values, score.total) for f in choosers}
        for move in sorted(survey.moves, key=chess.Move.uci)
    ]
    picks = {f.id: sorted(move.uci() for move in rank_moves(f, survey).best) for f in choosers}
    record = {
        "fen": board.fen(),
        "quadrants": quadrants[0] if quadrants else [],
        "moves": moves,
        "picks": picks,
    }
    return record | {f"quadrants_{f.id}": rows for f, rows in zip(locators[1:], quadrants[1:], strict=True)}


def _terms(formula: Formula, values: Sequence[int], total: Decimal) -> dict[str, int | float]:
    whole = all(s.transform == "linear" and s.weight == int(s.weight) for s in formula.summands)
    terms: dict[str, int | float] = {
        s.letter: value for s, value in zip(formula.summands, values, strict=True)
    }
    return terms | {"total": int(total) if whole else round(float(total), 6) + 0.0}
