"""The list of claims, and those about what a formula does."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from builder.compose.prose.context import MOVE, NAME, PatternList, ProseContext
from builder.compose.prose.values import VALUES, subject_score
from builder.compose.scoring.scored_board import decimals
from builder.diagnostics import Fault
from builder.document import Inlines, plain
from builder.formulas import Formula
from builder.formulas.ranking import scanned
from builder.formulas.weights import read_number
from builder.source.located import Scalar


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a claim holds; if not, `instead` says what is so and `figures` gives the evidence.

    `shown` has the nodes that print in place of a group of the pattern, where the claim has made them.
    """

    holds: bool
    instead: str
    figures: str = ""
    shown: Mapping[str, Inlines] = field(default_factory=dict)


# A group named `name` prints as a formula's symbol, `letter` as a term's, and `move` or `other` as a move.
CLAIMS: PatternList[Verdict] = PatternList()
entry = CLAIMS.entry
_RELATIONS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}


def _totals(context: ProseContext, formula: Formula, *subjects: Scalar) -> tuple[list[Decimal], str]:
    totals = [subject_score(context, formula, subject).total for subject in subjects]
    first, second = (context.words.number(total, decimals(formula, totals)) for total in totals)
    return totals, f"{subjects[0]} scores {first} and {subjects[1]} {second}"


@entry(rf"(?P<name>{NAME}) picks (?P<move>{MOVE})(?P<unaided> from all moves)?", "S picks Nf3")
def _picks(context: ProseContext, name: Scalar, move: Scalar, unaided: str = "") -> Verdict:
    scored, formula, claimed = context.scored, context.move_formula(name), context.move(move)
    ranking = scored.unaided(formula) if unaided else scored.ranking(formula)
    picks = [scored.san(pick) for pick in ranking.picks]
    if not picks or ranking.best == {claimed}:
        return Verdict(bool(picks), f"{name} has no candidate to pick")
    if len(picks) > 1:
        instead = f"{name} ties {plain(context.words.series(picks))}, so it does not pick {move}"
    else:
        instead = f"{name} picks {picks[0]}, not {move}"
    rival = next(scored.san(pick) for pick in ranking.picks if pick != claimed)
    figures = _totals(context, formula, Scalar(rival), move)[1]
    bar = next((row.bar for row in ranking.rows if row.move == claimed), "unlisted")
    why = {
        "outside": "is outside the top quadrants",
        "unscanned": "is missed by the scan",
        "unsafe": "fails the safety check",
        "unlisted": "is not among the candidates",
    }
    return Verdict(False, instead, figures + (f"; {move} {why[bar]}" if bar else ""))


@entry(rf"(?P<name>{NAME}) prefers (?P<move>{MOVE}) to (?P<other>{MOVE})", "S prefers Nf3 to e4")
def _prefers(context: ProseContext, name: Scalar, move: Scalar, other: Scalar) -> Verdict:
    (first, second), figures = _totals(context, context.edition.formula(name), move, other)
    instead = f"ties {move} with {other}" if first == second else f"prefers {other} to {move}"
    return Verdict(first > second, f"{name} {instead}", figures)


@entry(rf"(?P<name>{NAME}) ties (?P<move>{MOVE}) (?:with|and) (?P<other>{MOVE})", "S ties Nf3 with Nc3")
def _ties(context: ProseContext, name: Scalar, move: Scalar, other: Scalar) -> Verdict:
    (first, second), figures = _totals(context, context.edition.formula(name), move, other)
    return Verdict(first == second, f"{name} does not tie {move} with {other}", figures)


@entry(
    rf"(?:(?P<name>{NAME})\.)?(?P<letter>\w+) decides (?:between|(?P<directed>for)) (?P<move>{MOVE})"
    rf" (?:and|over|against) (?P<other>{MOVE})",
    "S.K decides for Nf3 over e4",
)
def _decides(
    context: ProseContext, letter: Scalar, move: Scalar, other: Scalar, name: str = "", directed: str = ""
) -> Verdict:
    formula = context.edition.formula(name) if name else context.topic or context.move_formula(None)
    summand = formula.summand(letter)
    place = formula.summands.index(summand)
    totals, figures = _totals(context, formula, move, other)
    points = [summand.points(subject_score(context, formula, each).values[place]) for each in (move, other)]
    rest = [total - own for total, own in zip(totals, points, strict=True)]
    figures += f"; without {letter} they score " + " and ".join(
        context.words.number(total, decimals(formula, rest)) for total in rest
    )
    lead = totals[0] - totals[1]
    if lead == 0 or (directed and lead < 0):
        return Verdict(False, f"{formula.symbol} does not prefer {move} to {other}", figures)
    instead = f"{formula.symbol} prefers {move if lead > 0 else other} even without {letter}"
    return Verdict(lead * (rest[0] - rest[1]) <= 0, instead, figures)


@entry(rf"(?P<name>{NAME}) points to (?P<first>\w+)(?:(?: and|, then) (?P<second>\w+))?", "Φ points to Q1")
def _points_to(context: ProseContext, name: Scalar, first: Scalar, second: str = "") -> Verdict:
    ranking = context.scored.quadrants(context.quadrant_formula(name))
    claimed = tuple(context.quadrant(each) for each in (first, second) if each)
    actual = ranking.order[: len(claimed)]
    digits = decimals(ranking.formula, (row.total for row in ranking.rows))
    figures = ", ".join(f"{row.name} has {context.words.number(row.total, digits)}" for row in ranking.rows)
    return Verdict(
        actual == claimed, f"{name} points to {' and '.join(actual)}, not {' and '.join(claimed)}", figures
    )


def _formula_with(context: ProseContext, part: str) -> Formula:
    formula_set = context.edition.formula_set
    for formula in (context.topic, *formula_set.taught, *formula_set.formulas.values()):
        if formula and getattr(formula, part):
            return context.edition.formula(formula.id)
    raise Fault("wrong-formula", f"no formula has a '{part}'", f"add '{part}' to a formula's file")


@entry(rf"[Tt]he scan (?P<verb>keeps|misses) (?P<move>{MOVE})", "the scan keeps Nf3")
def _scan(context: ProseContext, verb: Scalar, move: Scalar) -> Verdict:
    kept = context.move(move) in scanned(_formula_with(context, "scan"), context.scored.features)
    return Verdict(kept == (verb == "keeps"), f"the scan {'keeps' if kept else 'misses'} {move}")


@entry(rf"[Tt]he safety check (?P<verb>passes|rejects) (?P<move>{MOVE})", "the safety check rejects Nf3")
def _safety(context: ProseContext, verb: Scalar, move: Scalar) -> Verdict:
    unsafe = (
        context.scored.features.play(context.move(move)).value(_formula_with(context, "safety").safety) > 0
    )
    return Verdict(
        unsafe == (verb == "rejects"), f"the safety check {'rejects' if unsafe else 'passes'} {move}"
    )


@entry(r"(?P<left>[^<=>]*[^<=>\s]) (?P<relation>[<>]=?|=) (?P<right>[^<=>]+)", "S.alpha > 1")
def _compares(context: ProseContext, left: Scalar, relation: Scalar, right: Scalar) -> Verdict:
    numbers = [number_in(context, side) for side in (left, right)]
    figures = " and ".join(
        f"{side} is {round(number, 4).normalize():f}"
        for side, number in zip((left, right), numbers, strict=True)
        if side[0].isalpha()
    )
    return Verdict(_RELATIONS[relation](*numbers), f"{left} {relation} {right} does not hold", figures)


def number_in(context: ProseContext, text: Scalar) -> Decimal:
    if not text[0].isalpha():
        return read_number(text)
    found = VALUES.look_up(context, text)
    if found is None or found.outcome.number is None:
        raise Fault("not-a-number", f"'{text}' is not a number to compare", "use a value such as S(Nf3)")
    return found.outcome.number
