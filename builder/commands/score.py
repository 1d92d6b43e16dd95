"""`viveka score`: the tables for any position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

import chess

from builder.compose.scoring.formula_set import FormulaSet, edition_formulas
from builder.compose.scoring.scored_board import ScoredBoard
from builder.compose.scoring.tables import move_table, score_table
from builder.compose.wording import Wording
from builder.decoding import decode
from builder.diagnostics import Report, Span
from builder.document import ScoreTable
from builder.formulas import Formula, PositionFeatures, WeightOverride, rank_moves, rank_quadrants, score_move
from builder.formulas.geography import quadrant_of
from builder.notation import read_fen
from builder.project import Project


def chosen_method(
    project: Project, edition: str | None, weights: Sequence[str], added: Sequence[str]
) -> FormulaSet:
    """The edition's formulas, or else all but the slow ones and those marked `on_request`; then `added`."""
    sources = project.sources
    formula_set = edition_formulas(sources, edition, [*map(WeightOverride.parse, weights)])
    usual = [f for f in formula_set.formulas.values() if not f.slow and f.id not in sources.on_request]
    formulas = [*((*formula_set.taught, *formula_set.beside) if edition else usual)]
    formulas += [formula_set.formulas[sources.formula_id(name)] for name in added]
    return FormulaSet(formula_set.formulas, tuple(dict.fromkeys(formulas)))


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
    project: Project, formula_set: FormulaSet, board: chess.Board, rows: int | None
) -> list[ScoreTable]:
    """Each formula over all legal moves, with the top `rows` shown."""
    words, tables = Wording(project.sources.words), []
    for formula in sorted(formula_set.taught, key=lambda formula: not formula.ranks_quadrants):
        scored = ScoredBoard(replace(formula_set, taught=(formula,)), board)
        if not scored.scorable:
            break
        if formula.ranks_quadrants:
            tables.append(score_table(scored, formula, words))
        else:
            ranking = scored.unaided(formula)
            tables.append(move_table(scored, ranking, words, rows and max(rows, len(ranking.best))))
    return tables


def score_record(formula_set: FormulaSet, board: chess.Board) -> dict[str, Any]:
    """Every term of every quadrant and legal move, and each formula's picks."""
    features = PositionFeatures(board)
    locators = [formula for formula in formula_set.taught if formula.ranks_quadrants]
    choosers = [formula for formula in formula_set.taught if not formula.ranks_quadrants]
    quadrants = [
        [
            {"name": row.name} | _terms(f, row.values, row.total)
            for row in sorted(rank_quadrants(f, features).rows, key=lambda row: row.name)
        ]
        for f in locators
    ]
    moves = [
        {"uci": move.uci(), "san": board.san(move), "quadrant": quadrant_of(move.to_square, board.turn)}
        | {f.id: _terms(f, (score := score_move(f, features, move)).values, score.total) for f in choosers}
        for move in sorted(features.moves, key=chess.Move.uci)
    ]
    picks = {f.id: sorted(move.uci() for move in rank_moves(f, features).best) for f in choosers}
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
