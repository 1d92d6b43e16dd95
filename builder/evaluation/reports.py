"""The papers' tables, for any formula. Every cell is a statistic that a chapter can cite."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import chess

from builder.diagnostics import Fault
from builder.evaluation.boards import FEATURES
from builder.evaluation.facts import PER_SQUARE, PIECES
from builder.evaluation.measuring import Measurer
from builder.evaluation.picking import INTUITIONS
from builder.evaluation.positions import MISTAKES, PHASES
from builder.evaluation.results import Results
from builder.evaluation.statistics import Statistic
from builder.evaluation.term_pools import TEMPERATURES
from builder.evaluation.text_table import TextTable, with_interval
from builder.formulas import QUADRANTS, Formula

_MEASURES = ("mean_loss", "median_loss", "chances_lost", "within_50", "blunders", "best_move", "best_in_top3")
_FAILURES = ("over_100", "missed_win", "walked_into", "missed_and_walked", "quiet_error")


@dataclass(frozen=True)
class KeyTable:
    """A cell's key is its row's, a dot, and its column's."""

    title: str
    rows: Sequence[str]
    columns: Sequence[str]

    def statistics(self, results: Results) -> dict[str, Statistic]:
        """Those for which the data has positions."""
        found = {}
        for key in (f"{row}.{column}" for row in self.rows for column in self.columns):
            try:
                found[key] = results.statistic(key)
            except Fault as fault:
                if fault.code != "no-positions":
                    raise
        return found

    def table(self, statistics: Mapping[str, Statistic]) -> TextTable:
        rows = [
            [row, *(with_interval(statistics.get(f"{row}.{column}")) for column in self.columns)]
            for row in self.rows
        ]
        return TextTable(self.title, ["", *self.columns], [row for row in rows if any(row[1:])])


def key_tables(formulas: Sequence[Formula], engines: Sequence[str], measurer: Measurer) -> Iterator[KeyTable]:
    """The tables by quadrant need a formula of quadrants in the project."""
    data, quadrants = measurer.data, any(each.ranks_quadrants for each in measurer.formulas.values())
    mistakes = [name for name in data.own_sets if "kinds" in data[name].rows[0]]
    sets = [name for name in data.own_sets if name not in mistakes]
    movers = [formula.id for formula in formulas if not formula.ranks_quadrants]
    if sets:
        yield from _picker_tables(formulas, engines, [*measurer.rated], sets, quadrants)
    for name in mistakes if movers or engines else ():
        rows = [name, *(f"{name}.{part}" for part in (*MISTAKES, "endgame"))]
        yield KeyTable("Mistakes caught", rows, [f"{each}.catches" for each in ("random", *movers, *engines)])


def _picker_tables(
    formulas: Sequence[Formula],
    engines: Sequence[str],
    rated: Sequence[str],
    sets: Sequence[str],
    quadrants: bool,
) -> Iterator[KeyTable]:
    tests = [name for name in sets if name != "training"] or list(sets)
    main, pooled = ("heldout" if "heldout" in tests else tests[0]), ("test" if len(tests) > 1 else tests[0])
    movers = [formula for formula in formulas if not formula.ranks_quadrants]
    names = [*(formula.id for formula in movers), *engines]
    fitted = ["ceiling", *(f"{formula.id}.refit" for formula in movers)] if "training" in sets else []
    pickers = ["captures_first", "random", "one_step", *names, *fitted, *rated, "depth1", "depth4", "played"]
    for name in tests if names else ():
        yield KeyTable(f"Pickers on {name}", [f"{name}.{picker}" for picker in pickers], _MEASURES)
    for name in names:
        slices = [f"{main}.{part}.{name}" for part in (*PHASES, "calm", "critical")]
        yield KeyTable(
            f"{name} by phase, and by how much the choice matters",
            slices,
            ("mean_loss", "blunders", "best_move"),
        )
        lists = [
            f"{each}.{name}.{kind}{size}"
            for each in tests
            for kind in ("random", "plausible")
            for size in range(2, 6)
        ]
        yield KeyTable(f"{name} among candidates that hold the best move", lists, ("best_move", "mean_loss"))
        yield KeyTable(f"Where {name} fails", [f"{pooled}.{name}"], _FAILURES)
    for formula in movers:
        parts = [f"without_{summand.letter}" for summand in formula.summands]
        parts += ["no_scan"] * bool(formula.scan) + ["no_safety"] * bool(formula.safety)
        rows = [f"{pooled}.{formula.id}.{part}" for part in parts]
        yield KeyTable(
            f"{formula.id} with a part removed", rows, ("added_loss", "added_chances", "changed_picks")
        )
        if formula.scan:
            yield KeyTable(
                f"{formula.id}'s scan", [f"{main}.{formula.id}"], ("keeps_best", "kept_moves", "kept_share")
            )
        if formula.within:
            rows = [f"{main}.{formula.id}{level}" for level in (*(f".{each}" for each in INTUITIONS), "")]
            yield KeyTable(
                f"{formula.id} by intuition and quadrants",
                rows,
                [f"top{count}.mean_loss" for count in range(1, 5)],
            )
    if quadrants and names:
        rows = [f"{main}.{picker}.strong.top2" for picker in ("random", *names, "depth1", "best")]
        yield KeyTable(
            "Pickers with strong candidates in two quadrants", rows, ("mean_loss", "within_30", "over_100")
        )
    for formula in formulas:
        if formula.ranks_quadrants:
            yield from _quadrant_tables(formula, main, sets)
    rows = [row for name in sets for row in (name, *(f"{name}.{phase}" for phase in PHASES))]
    yield KeyTable("Piece values", rows, [f"value_{piece}" for piece in PIECES])
    rows = [f"{name}.{phase}.equal_material.correlation" for name in sets for phase in PHASES]
    yield KeyTable("What goes with the engine's score when material is equal", rows, list(FEATURES))


def _quadrant_tables(formula: Formula, main: str, sets: Sequence[str]) -> Iterator[KeyTable]:
    lands = [*(f"lands_{name}" for name in QUADRANTS), "nothing_at_stake"]
    yield KeyTable("Where the best move lands", [f"{name}.eight_men" for name in sets], lands)
    rows = [f"{main}.{formula.id}.top{count}" for count in range(1, 4)]
    yield KeyTable(
        f"{formula.id}'s top quadrants", rows, ("keeps_best", "mean_loss", "kept_moves", "kept_share")
    )
    last = formula.summands[-1]
    if "training" in sets and last.constant:
        rows = [f"training.{formula.id}.{last.constant}={weight}" for weight in TEMPERATURES]
        yield KeyTable(f"Scan of {last.constant}", rows, ("keeps_best", "mean_loss"))


def key_report(results: Results, key: str) -> tuple[dict[str, Statistic], str]:
    """The statistics that a key names, and their text: one line, or a board for a per-square key."""
    if key.rpartition(".")[2] not in PER_SQUARE:
        found = results.statistic(key)
        return {key: found}, f"{key}: {with_interval(found)}"
    squares = KeyTable(key, [key], chess.SQUARE_NAMES).statistics(results)
    if not squares:
        raise Fault(
            "no-positions", f"no position in the data counts towards '{key}'", "ask about a wider set"
        )
    rows = [
        [
            rank,
            *(each.text if (each := squares.get(f"{key}.{file}{rank}")) else "" for file in chess.FILE_NAMES),
        ]
        for rank in reversed(chess.RANK_NAMES)
    ]
    return squares, str(TextTable(key, ["", *chess.FILE_NAMES], rows, "The side to move is at the bottom."))
