"""The sentence under a table. It is generated, so it cannot go stale."""

from __future__ import annotations

from builder.analysis import LOSS_CAP
from builder.compose.scoring.scored_board import ScoredBoard
from builder.compose.wording import Wording, variable
from builder.document import Inlines, Text
from builder.formulas import QuadrantRanking, Ranking

# Less than this is within the noise of the engine's scores.
_WORTH_SAYING = 10


def move_verdict(scored: ScoredBoard, ranking: Ranking, words: Wording) -> Inlines:
    formula, picks = variable(ranking.formula.symbol), ranking.picks
    if not picks:
        opening = words.phrase("verdict_none", formula=formula)
    elif len(picks) > 1:
        opening = words.phrase(
            "verdict_ties", formula=formula, moves=words.series([scored.show(m) for m in picks])
        )
    else:
        agreed = scored.analysis is not None and scored.analysis.best.move == picks[0]
        key = "verdict_agreed" if agreed else "verdict_picks"
        opening = words.phrase(key, formula=formula, move=scored.show(picks[0]))
    if scored.analysis is None:
        return opening
    return _sentences(opening, _engine_view(scored, ranking, words), _unaided(scored, ranking, words))


def quadrant_verdict(scored: ScoredBoard, ranking: QuadrantRanking, words: Wording) -> Inlines:
    formula, (first, *rest) = variable(ranking.formula.symbol), ranking.top
    if len(ranking.best) > 1:
        opening = words.phrase(
            "verdict_quadrant_tie", formula=formula, quadrants=words.series(sorted(ranking.best))
        )
    elif rest:
        opening = words.phrase("verdict_points", formula=formula, first=first, rest=words.series(rest))
    else:
        opening = words.phrase("verdict_points_only", formula=formula, first=first)
    # A tie for the last place in the top decides which moves can be picked, so it is named too.
    last = ranking.of(ranking.top[-1])
    level = [row.name for row in ranking.rows if row.moves and row.total == last.total]
    if len(level) > 1 and last.name not in ranking.best:
        opening = _sentences(
            opening, words.phrase("verdict_quadrant_tie", formula=formula, quadrants=words.series(level))
        )
    if scored.analysis is None:
        return opening
    lands = scored.quadrant(scored.analysis.best.move)
    key = "verdict_lands" if lands in ranking.top else "verdict_lands_outside"
    return _sentences(opening, words.phrase(key, quadrant=lands))


def _engine_view(scored: ScoredBoard, ranking: Ranking, words: Wording) -> Inlines:
    best = scored.engine.best
    if ranking.best == {best.move}:
        return ()
    move = scored.show(best.move)
    if not ranking.best:
        return words.phrase("verdict_engine", move=move)
    mates = [scored.engine.of(pick).mate or 0 for pick in ranking.best]
    if (best.mate or 0) > 0 and max(mates) <= 0:
        return words.phrase("verdict_misses_mate", move=move)
    if (best.mate or 0) >= 0 and max(mates) < 0:
        return words.phrase("verdict_allows_mate", move=move)
    loss = scored.loss(ranking.best)
    key = "verdict_equal" if loss == 0 else "verdict_cost" if len(mates) == 1 else "verdict_tie_cost"
    return words.phrase(key, move=move, loss=_cost(loss, words))


def _unaided(scored: ScoredBoard, ranking: Ranking, words: Wording) -> Inlines:
    alone = scored.unaided(ranking.formula)
    if not ranking.best or (loss := scored.loss(alone.best)) < scored.loss(ranking.best) + _WORTH_SAYING:
        return ()
    moves = words.series([scored.show(move) for move in alone.picks], "list_or", most=3)
    return words.phrase(
        "verdict_unaided", formula=variable(alone.formula.symbol), moves=moves, loss=_cost(loss, words)
    )


def _cost(centipawns: float, words: Wording) -> Inlines:
    if centipawns >= LOSS_CAP:
        return words.phrase("loss_capped", number=LOSS_CAP // 100)
    return words.phrase("loss_in_pawns", number=words.pawns(centipawns))


def _sentences(*sentences: Inlines) -> Inlines:
    return tuple(inline for sentence in sentences if sentence for inline in (Text(" "), *sentence))[1:]
