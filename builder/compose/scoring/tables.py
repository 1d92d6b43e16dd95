"""A formula's table for one board."""

from __future__ import annotations

from itertools import pairwise
from typing import Literal

import chess

from builder.compose.scoring.scored_board import ScoredBoard, decimals
from builder.compose.scoring.verdicts import move_verdict, quadrant_verdict
from builder.compose.wording import Wording
from builder.document import Column, ScoreRow, ScoreTable, plain
from builder.formulas import Formula, MoveScore, Ranking, patterns, rank_moves, score_move

# A wide tie is named in the verdict; the table keeps to what fits a page.
_MOST_ROWS = 5


def score_table(scored: ScoredBoard, formula: Formula, words: Wording) -> ScoreTable:
    if formula.ranks_quadrants:
        return _quadrant_table(scored, formula, words)
    return move_table(scored, scored.ranking(formula), words, None if scored.candidates else _MOST_ROWS)


def _term_columns(formula: Formula, words: Wording) -> list[Column]:
    terms = [Column(s.letter, "term", words.term_title(s.term), s.term) for s in formula.summands]
    return [*terms, Column(formula.symbol, "total", formula.name)]


def _small_print(scored: ScoredBoard, formula: Formula, words: Wording) -> list[str]:
    few_men = scored.board.occupied.bit_count() < formula.min_men
    return [words.text("remark_few_men", number=formula.min_men)] * few_men + [formula.note] * bool(
        formula.note
    )


def _quadrant_table(scored: ScoredBoard, formula: Formula, words: Wording) -> ScoreTable:
    ranking = scored.quadrants(formula)
    digits = decimals(formula, (row.total for row in ranking.rows))
    lands = scored.analysis and scored.quadrant(scored.analysis.best.move)
    rows = tuple(
        ScoreRow(
            row.name,
            (*map(words.number, row.values), words.number(row.total, digits)),
            pick=row.name in ranking.top,
            engine=row.name == lands,
        )
        for row in ranking.rows
    )
    columns = (Column(words["head_quadrant"], "subject"), *_term_columns(formula, words))
    verdict, remarks = quadrant_verdict(scored, ranking, words), _small_print(scored, formula, words)
    if any(below.total > above.total for above, below in pairwise(ranking.rows)):
        remarks.insert(0, words["remark_no_moves"])
    return ScoreTable(formula, scored.anchor, columns, rows, verdict, ranking.order, remarks=tuple(remarks))


def move_table(
    scored: ScoredBoard, ranking: Ranking, words: Wording, most_rows: int | None = None
) -> ScoreTable:
    formula, best = ranking.formula, scored.analysis and scored.analysis.best.move
    scores = _with_engine_row(scored, ranking, most_rows)
    cells = _move_columns(scored, ranking, scores, words)
    rows = tuple(
        ScoreRow(
            scored.ply(score.move),
            tuple(column[place] for _, column in cells),
            pick=score.move in ranking.best,
            engine=score.move == best,
            bar=_bar(score, ranking),
        )
        for place, score in enumerate(scores)
    )
    region = plain(words.series(scored.region(formula)))
    bars = dict.fromkeys(row.bar for row in rows if row.bar)
    return ScoreTable(
        formula,
        scored.anchor,
        (Column(words["head_move"], "subject"), *(column for column, _ in cells)),
        rows,
        move_verdict(scored, ranking, words),
        tuple(scored.san(move) for move in ranking.picks),
        scored.loss(ranking.best) if scored.analysis and ranking.best else None,
        (
            *(words.text(f"remark_{bar}", quadrants=region) for bar in bars),
            *_small_print(scored, formula, words),
        ),
        tuple(move.uci() for move in scored.candidates),
    )


def _with_engine_row(scored: ScoredBoard, ranking: Ranking, most_rows: int | None) -> list[MoveScore]:
    scores = list(ranking.rows[:most_rows])
    if scored.analysis and (best := scored.analysis.best.move) not in [score.move for score in scores]:
        formula = ranking.formula
        scores += rank_moves(formula, scored.features, [best], scored.region(formula)).rows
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
    scored: ScoredBoard, ranking: Ranking, scores: list[MoveScore], words: Wording
) -> list[tuple[Column, list[str]]]:
    formula, moves = ranking.formula, [score.move for score in scores]

    def totals(of: Formula) -> list[str]:
        values = [score_move(of, scored.features, move).total for move in moves]
        return [words.number(value, decimals(of, values)) for value in values]

    def scan(move: chess.Move) -> str:
        return ", ".join(words.term_title(name) for name in patterns(formula, scored.features, move)) or "–"

    def safety(move: chess.Move) -> str:
        return words["cell_failed" if scored.features.play(move).value(formula.safety) > 0 else "cell_passed"]

    columns: list[tuple[Column, list[str]]] = []
    if scored.formula_set.confining(formula):
        lands = Column(words["head_lands"], "quadrant", words["head_lands_title"])
        columns.append((lands, [score.quadrant for score in scores]))
    if formula.scan:
        columns.append((Column(words["head_scan"], "scan"), [scan(move) for move in moves]))
    values = [[words.number(score.values[i]) for score in scores] for i in range(len(formula.summands))]
    columns += zip(_term_columns(formula, words), [*values, totals(formula)], strict=True)
    if formula.safety:
        check = Column(words["head_safety"], "safety", words["head_safety_title"], formula.safety)
        columns.append((check, [safety(move) for move in moves]))
    if formula == scored.formula_set.chooser:
        columns += [
            (Column(other.symbol, "beside", other.name), totals(other)) for other in scored.formula_set.beside
        ]
    if scored.analysis:
        loss = Column(words["head_loss"], "loss", words["head_loss_title"])
        columns.append((loss, [words.pawns(scored.analysis.loss(move)) for move in moves]))
    return columns
