"""From a key to its statistic."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache

import chess
import numpy as np

from builder.diagnostics import Fault
from builder.evaluation.data_file import Array, encode_move
from builder.evaluation.facts import FACTS, PER_SQUARE, TERM_FACTS
from builder.evaluation.keys import ParsedKey, Picker, read_key, unknown
from builder.evaluation.logit import RIDGE, fit_logit
from builder.evaluation.measures import COMPARISONS, MEASURES
from builder.evaluation.picking import MoveFilter, Picks, choices, offers, pick, pick_by_formula
from builder.evaluation.positions import SLICES, Positions, StudyData
from builder.evaluation.resampling import estimate, ratio, totals
from builder.evaluation.statistics import Statistic
from builder.formulas import Formula, counts_moves


def applicable(positions: Positions, *formulas: Formula | str | None) -> Array:
    """The positions with as many men as each of the formulas asks for."""
    return np.asarray(
        positions.men >= max((each.min_men for each in formulas if isinstance(each, Formula)), default=0)
    )


class Measurer:
    """Further pickers, by name: `engines` score every move, and `rated` engines have a move by FEN."""

    def __init__(
        self,
        data: StudyData,
        formulas: Mapping[str, Formula],
        rated: Mapping[str, Mapping[str, str]],
        own_terms: Sequence[str] = (),
    ) -> None:
        self.data, self.formulas, self.rated, self.own_terms = data, formulas, rated, own_terms
        self.engines: dict[str, Callable[[Positions], Array]] = {}
        self._picks = lru_cache(32)(self._pick)
        self._fitted = lru_cache(32)(self._fit)

    def statistic(self, key: str) -> Statistic:
        parsed = read_key(key, self.formulas, [*self.engines, *self.rated], self.own_terms)
        positions, measure = self.data[parsed.set], parsed.measure
        rules = [picker.rule for picker in (parsed.picker, parsed.rival) if picker]
        where = applicable(positions, *rules, parsed.move_filter.within)
        for name in parsed.slices:
            where = where & SLICES[name](positions)
        if {*rules} & self.rated.keys() and (parsed.move_filter != MoveFilter() or measure == "best_in_top3"):
            message = "a rated engine has only its choice among all legal moves on record"
            raise Fault("no-positions", message, "ask for a measure of that move, such as mean_loss")
        if "played" in rules or measure == "as_played":
            where = where & positions.of_move("played").any(axis=1)
        if parsed.picker is None or parsed.rival is None:
            if measure in PER_SQUARE:
                message = f"'{key}' has a figure for each square"
                raise Fault("unknown-figure", message, f"add a square, as in {key}.e4")
            if measure not in FACTS:
                raise unknown("fact about a set", measure, FACTS)
            return FACTS[measure](positions, where)
        if counts_moves(parsed.term) and measure in TERM_FACTS:
            return estimate(TERM_FACTS[measure](positions, positions.term(parsed.term) > 0, where), "%", 1)
        if measure.startswith("fitted_") and isinstance(parsed.picker.rule, Formula):
            return self._fitted_weight(parsed, parsed.picker.rule, where)
        picks = self._picks(positions, parsed.picker, parsed.move_filter)
        if found := MEASURES.get(measure):
            return estimate(found.estimator(positions, picks, where), found.unit, found.decimals)
        if comparison := COMPARISONS.get(measure):
            rival = self._picks(positions, parsed.rival, parsed.move_filter)
            return estimate(
                comparison.estimator(positions, picks, rival, where), comparison.unit, comparison.decimals
            )
        raise unknown("measure", measure, [*MEASURES, *COMPARISONS, *(TERM_FACTS if parsed.term else ())])

    def _pick(self, positions: Positions, picker: Picker, move_filter: MoveFilter) -> Picks:
        rule = picker.rule
        if isinstance(rule, str):
            return pick(offers(positions, move_filter), self._baseline(positions, rule))
        if picker.refit:
            training = self.data["training"]
            weights = self._fitted(
                training, rule, move_filter, applicable(training, rule, move_filter.within).tobytes()
            )[0]
            summands = (
                replace(each, weight=Decimal(weight))
                for each, weight in zip(rule.summands, weights, strict=True)
            )
            rule = replace(rule, summands=tuple(summands))
        if rule.ranks_quadrants:
            return self._pick(positions, Picker("best"), replace(move_filter, within=rule))
        return pick_by_formula(positions, rule, move_filter)

    def _baseline(self, positions: Positions, name: str) -> Array:
        if name in self.engines:
            return self.engines[name](positions)
        if name in self.rated:
            return self._recorded_moves(positions, name)
        if name == "random":
            return np.zeros(positions.legal.shape)
        if name == "best":
            return np.broadcast_to(-np.arange(positions.legal.shape[1]), positions.legal.shape)
        return positions.of_move(name)

    def _recorded_moves(self, positions: Positions, name: str) -> Array:
        try:
            moves = [chess.Move.from_uci(self.rated[name][row["fen"]]) for row in positions.rows]
        except (KeyError, ValueError):
            hint = "'viveka study rate' records its moves in the test positions"
            raise Fault("no-positions", f"'{name}' has not moved in all of these positions", hint) from None
        return positions.of_move("moves") == np.array([*map(encode_move, moves)])[:, None]

    def _fit(self, positions: Positions, formula: Formula, move_filter: MoveFilter, where: bytes) -> Array:
        """The weights for the data, then for each resample: those are one Newton step from the first."""
        if not any(where):
            raise Fault(
                "no-positions", "no position in the data counts towards this fit", "ask about a wider set"
            )
        offered = choices(positions, formula, move_filter, np.frombuffer(where, bool))
        weights = fit_logit(offered)
        chances = offered.chances(weights)
        slopes = np.zeros((len(positions), len(weights)))
        np.add.at(slopes, offered.position, offered.slopes(chances).T + 2 * RIDGE * weights)
        return np.asarray(
            weights - np.linalg.solve(offered.curvature(chances), totals(positions, slopes).T).T
        )

    def _fitted_weight(self, parsed: ParsedKey, formula: Formula, where: Array) -> Statistic:
        """Scaled so that the first term keeps the weight it has."""
        column = formula.summands.index(formula.summand(parsed.measure.removeprefix("fitted_")))
        weights = self._fitted(self.data[parsed.set], formula, parsed.move_filter, where.tobytes())
        unit = float(formula.summands[0].weight)
        return estimate(ratio(unit * weights[:, column], weights[:, 0]), "", 2 if abs(unit) < 5 else 1)
