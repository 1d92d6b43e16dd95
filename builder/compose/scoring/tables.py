"""A formula's table for one board."""

from __future__ import annotations

from typing import Literal

import chess

from builder.compose.scoring.scored_board import ScoredBoard, decimals
from builder.compose.scoring.verdicts import move_verdict, quadrant_verdict
from builder.compose.wording import Wording
from builder.document import Column, ScoreRow, ScoreTable, plain
from builder.formulas import Formula, MoveScore, Ranking, patterns, rank_moves, score_move

# A wide tie is named in the verdict; the table keeps to what fits a page.
_MOST_ROWS = 5


def score_table(scene: ScoredBoard, formula: Formula, say: Wording) -> ScoreTable:
    if formula.ranks_quadrants:
        return _quadrant_table(scene, formula, say)
    return move_table(scene, scene.ranking(formula), say, None if scene.candidates else _MOST_ROWS)


def _term_columns(formula: Formula, say: Wording) -> list[Column]:
    terms = [Column(s.letter, "term", say.term_title(s.term), s.term) for s in formula.summands]
    return [*terms, Column(formula.symbol, "total", formula.name)]


def _small_print(scene: ScoredBoard, formula: Formula, say: Wording) -> list[str]:
    few_men = scene.board.occupied.bit_count() < formula.min_men
    return [say.text("remark_few_men", number=formula.min_men)] * few_men + [formula.note] * bool(
        formula.note
    )


def _quadrant_table(scene: ScoredBoard, formula: Formula, say: Wording) -> ScoreTable:
    ranking = scene.quadrants(formula)
    digits = decimals(formula, (row.total for row in ranking.rows))
    lands = scene.analysis and scene.quadrant(scene.analysis.best.move)
    rows = tuple(
        ScoreRow(
            row.name,
            (*map(say.number, row.values), say.number(row.total, digits)),
            pick=row.name in ranking.top,
            engine=row.name == lands,
        )
        for row in ranking.rows
    )
    columns = (Column(say["head_quadrant"], "subject"), *_term_columns(formula, say))
    verdict, remarks = quadrant_verdict(scene, ranking, say), tuple(_small_print(scene, formula, say))
    return ScoreTable(formula, scene.anchor, columns, rows, verdict, ranking.order, remarks=remarks)


def move_table(
    scene: ScoredBoard, ranking: Ranking, say: Wording, most_rows: int | None = None
) -> ScoreTable:
    formula, best = ranking.formula, scene.analysis and scene.analysis.best.move
    scores = _with_engine_row(scene, ranking, most_rows)
    cells = _move_columns(scene, ranking, scores, say)
    rows = tuple(
        ScoreRow(
            scene.ply(score.move),
            tuple(column[place] for _, column in cells),
            pick=score.move in ranking.best,
            engine=score.move == best,
            bar=_bar(score, ranking),
        )
        for place, score in enumerate(scores)
    )
    region = plain(say.series(scene.region(formula)))
    bars = dict.fromkeys(row.bar for row in rows if row.bar)
    return ScoreTable(
        formula,
        scene.anchor,
        (Column(say["head_move"], "subject"), *(column for column, _ in cells)),
        rows,
        move_verdict(scene, ranking, say),
        tuple(scene.san(move) for move in ranking.picks),
        scene.loss(ranking.best) if scene.analysis and ranking.best else None,
        (*(say.text(f"remark_{bar}", quadrants=region) for bar in bars), *_small_print(scene, formula, say)),
        tuple(move.uci() for move in scene.candidates),
    )


def _with_engine_row(scene: ScoredBoard, ranking: Ranking, most_rows: int | None) -> list[MoveScore]:
    scores = list(ranking.rows[:most_rows])
    if scene.analysis and (best := scene.analysis.best.move) not in [score.move for score in scores]:
        formula = ranking.formula
        scores += rank_moves(formula, scene.survey, [best], scene.region(formula)).rows
        scores.sort(key=lambda score: -score.total)
    return scores


def _bar(score: MoveScore, ranking: Ranking) -> Literal["", "outside", "unscanned", "unsafe", "unlisted"]:
    """The engine's added row needs explaining only when it scores enough to have been picked."""
    if score.bar or score.move in ranking.best:
        return score.bar
    if all(score.total < row.total for row in ranking.rows if row.move in ranking.best) and ranking.best:
        return ""
    return "unlisted" if score not in ranking.rows else ""


def _move_columns(
    scene: ScoredBoard, ranking: Ranking, scores: list[MoveScore], say: Wording
) -> list[tuple[Column, list[str]]]:
    formula, moves = ranking.formula, [score.move for score in scores]

    def totals(of: Formula) -> list[str]:
        values = [score_move(of, scene.survey, move).total for move in moves]
        return [say.number(value, decimals(of, values)) for value in values]

    def scan(move: chess.Move) -> str:
        return ", ".join(say.term_title(name) for name in patterns(formula, scene.survey, move)) or "–"

    def safety(move: chess.Move) -> str:
        return say["cell_failed" if scene.survey.play(move).value(formula.safety) > 0 else "cell_passed"]

    columns: list[tuple[Column, list[str]]] = []
    if scene.method.confining(formula):
        lands = Column(say["head_lands"], "quadrant", say["head_lands_title"])
        columns.append((lands, [score.quadrant for score in scores]))
    if formula.scan:
        columns.append((Column(say["head_scan"], "scan"), [scan(move) for move in moves]))
    values = [[say.number(score.values[i]) for score in scores] for i in range(len(formula.summands))]
    columns += zip(_term_columns(formula, say), [*values, totals(formula)], strict=True)
    if formula.safety:
        check = Column(say["head_safety"], "safety", say["head_safety_title"], formula.safety)
        columns.append((check, [safety(move) for move in moves]))
    if formula == scene.method.chooser:
        columns += [
            (Column(other.symbol, "beside", other.name), totals(other)) for other in scene.method.beside
        ]
    if scene.analysis:
        loss = Column(say["head_loss"], "loss", say["head_loss_title"])
        columns.append((loss, [say.pawns(scene.analysis.loss(move)) for move in moves]))
    return columns
