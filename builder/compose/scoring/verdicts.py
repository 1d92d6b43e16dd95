"""The sentence under a table. It is generated, so it cannot go stale."""

from __future__ import annotations

from builder.analysis import LOSS_CAP
from builder.compose.scoring.scored_board import ScoredBoard
from builder.compose.wording import Wording, variable
from builder.document import Inlines, Text
from builder.formulas import QuadrantRanking, Ranking

# Less than this is within the noise of the engine's scores.
_WORTH_SAYING = 10


def move_verdict(scene: ScoredBoard, ranking: Ranking, say: Wording) -> Inlines:
    formula, picks = variable(ranking.formula.symbol), ranking.picks
    if not picks:
        opening = say.phrase("verdict_none", formula=formula)
    elif len(picks) > 1:
        opening = say.phrase(
            "verdict_ties", formula=formula, moves=say.series([scene.show(m) for m in picks])
        )
    else:
        agreed = scene.analysis is not None and scene.analysis.best.move == picks[0]
        key = "verdict_agreed" if agreed else "verdict_picks"
        opening = say.phrase(key, formula=formula, move=scene.show(picks[0]))
    if scene.analysis is None:
        return opening
    return _sentences(opening, _engine_view(scene, ranking, say), _unaided(scene, ranking, say))


def quadrant_verdict(scene: ScoredBoard, ranking: QuadrantRanking, say: Wording) -> Inlines:
    formula, (first, *rest) = variable(ranking.formula.symbol), ranking.top
    if len(ranking.best) > 1:
        opening = say.phrase(
            "verdict_quadrant_tie", formula=formula, quadrants=say.series(sorted(ranking.best))
        )
    elif rest:
        opening = say.phrase("verdict_points", formula=formula, first=first, rest=say.series(rest))
    else:
        opening = say.phrase("verdict_points_only", formula=formula, first=first)
    # A tie for the last place in the top decides which moves can be picked, so it is named too.
    last = ranking.of(ranking.top[-1])
    level = [row.name for row in ranking.rows if row.moves and row.total == last.total]
    if len(level) > 1 and last.name not in ranking.best:
        opening = _sentences(
            opening, say.phrase("verdict_quadrant_tie", formula=formula, quadrants=say.series(level))
        )
    if scene.analysis is None:
        return opening
    lands = scene.quadrant(scene.analysis.best.move)
    key = "verdict_lands" if lands in ranking.top else "verdict_lands_outside"
    return _sentences(opening, say.phrase(key, quadrant=lands))


def _engine_view(scene: ScoredBoard, ranking: Ranking, say: Wording) -> Inlines:
    best = scene.engine.best
    if ranking.best == {best.move}:
        return ()
    move = scene.show(best.move)
    if not ranking.best:
        return say.phrase("verdict_engine", move=move)
    mates = [scene.engine.of(pick).mate or 0 for pick in ranking.best]
    if (best.mate or 0) > 0 and max(mates) <= 0:
        return say.phrase("verdict_misses_mate", move=move)
    if (best.mate or 0) >= 0 and max(mates) < 0:
        return say.phrase("verdict_allows_mate", move=move)
    loss = scene.loss(ranking.best)
    key = "verdict_equal" if loss == 0 else "verdict_cost" if len(mates) == 1 else "verdict_tie_cost"
    return say.phrase(key, move=move, loss=_cost(loss, say))


def _unaided(scene: ScoredBoard, ranking: Ranking, say: Wording) -> Inlines:
    alone = scene.unaided(ranking.formula)
    if not ranking.best or (loss := scene.loss(alone.best)) < scene.loss(ranking.best) + _WORTH_SAYING:
        return ()
    moves = say.series([scene.show(move) for move in alone.picks], "list_or", most=3)
    return say.phrase(
        "verdict_unaided", formula=variable(alone.formula.symbol), moves=moves, loss=_cost(loss, say)
    )


def _cost(centipawns: float, say: Wording) -> Inlines:
    if centipawns >= LOSS_CAP:
        return say.phrase("loss_capped", number=LOSS_CAP // 100)
    return say.phrase("loss_in_pawns", number=say.pawns(centipawns))


def _sentences(*sentences: Inlines) -> Inlines:
    return tuple(inline for sentence in sentences if sentence for inline in (Text(" "), *sentence))[1:]
