"""The papers' tables, for any formula. Every cell is a statistic that a chapter can cite."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from builder.diagnostics import Fault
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
_PIECES = ("knight", "bishop", "rook", "queen", "bishop_pair")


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
    yield KeyTable("Piece values", list(sets), [f"value_{piece}" for piece in _PIECES])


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


def published_statistics(results: Results) -> dict[str, Statistic]:
    """Each published statistic, and ours wherever this project has the formula and the positions for it."""
    statistics = {}
    for key, theirs in results.published.items():
        statistics[f"published.{key}"] = theirs
        try:
            statistics[key] = results.statistic(key)
        except Fault as fault:
            if fault.code not in ("unknown-figure", "unknown-weight", "no-positions"):
                raise
    return statistics


def published_page(statistics: Mapping[str, Statistic]) -> str:
    rows = []
    for key in (
        key.removeprefix("published.") for key, statistic in statistics.items() if statistic.published
    ):
        theirs, ours = statistics[f"published.{key}"], statistics.get(key)
        rows.append([f"`{key}`", with_interval(theirs), with_interval(ours), _verdict(theirs, ours)])
    compared = sum(statistic.low is not None for statistic in statistics.values())
    differ = sum(bool(row[-1]) for row in rows)
    table = TextTable("", ["Key", "Published", "Measured (95% interval)", "Ours is"], rows)
    return (
        "# Published and measured figures\n\n"
        "Written by `viveka study evaluate --published`. [The study](study.md) explains keys and data.\n"
        f"Of the {compared} figures measured with an interval, {differ} have the published one outside it,\n"
        f"and the last column says which way ours lies.\n\n{table}"
    ).rstrip()


def _verdict(theirs: Statistic, ours: Statistic | None) -> str:
    """Whether the published statistic, give or take its rounding, lies outside our interval."""
    if ours is None or ours.low is None or ours.high is None:
        return ""
    rounding = 0.5 * 10**-theirs.decimals
    if ours.low > theirs.value + rounding:
        return "higher"
    return "lower" if ours.high < theirs.value - rounding else ""
