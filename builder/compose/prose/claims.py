"""The phrasebook of claims, and those about what a formula does."""

from __future__ import annotations

import operator
from dataclasses import dataclass
from decimal import Decimal

from builder.compose.prose.context import MOVE, NAME, Phrasebook, ProseContext
from builder.compose.prose.values import VALUE_BOOK
from builder.compose.scoring.scored_board import decimals
from builder.diagnostics import Fault
from builder.document import plain
from builder.formulas import Formula, score_move
from builder.formulas.ranking import scanned
from builder.source.located import Scalar
from builder.source.schema import read_number


@dataclass(frozen=True, slots=True)
class Finding:
    """Whether a claim holds; if not, `instead` says what is so and `figures` gives the evidence."""

    holds: bool
    instead: str
    figures: str = ""


# A group named `name` prints as a formula's symbol, and `move` or `other` as a move.
CLAIM_BOOK: Phrasebook[Finding] = Phrasebook()
entry = CLAIM_BOOK.entry
_RELATIONS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}


def _totals(reading: ProseContext, formula: Formula, *subjects: Scalar) -> tuple[list[Decimal], str]:
    scene = reading.scene
    if formula.ranks_quadrants:
        totals = [scene.quadrants(formula).of(reading.quadrant(subject)).total for subject in subjects]
    else:
        totals = [score_move(formula, scene.survey, reading.move(subject)).total for subject in subjects]
    first, second = (reading.say.number(total, decimals(formula, totals)) for total in totals)
    return totals, f"{subjects[0]} scores {first} and {subjects[1]} {second}"


@entry(rf"(?P<name>{NAME}) picks (?P<move>{MOVE})(?P<unaided> from all moves)?", "S picks Nf3")
def _picks(reading: ProseContext, name: Scalar, move: Scalar, unaided: str = "") -> Finding:
    scene, formula, claimed = reading.scene, reading.move_formula(name), reading.move(move)
    ranking = scene.unaided(formula) if unaided else scene.ranking(formula)
    picks = [scene.san(pick) for pick in ranking.picks]
    if not picks or ranking.best == {claimed}:
        return Finding(bool(picks), f"{name} has no candidate to pick")
    if len(picks) > 1:
        instead = f"{name} ties {plain(reading.say.series(picks))}, so it does not pick {move}"
    else:
        instead = f"{name} picks {picks[0]}, not {move}"
    rival = next(scene.san(pick) for pick in ranking.picks if pick != claimed)
    figures = _totals(reading, formula, Scalar(rival), move)[1]
    bar = next((row.bar for row in ranking.rows if row.move == claimed), "unlisted")
    why = {
        "outside": "is outside the top quadrants",
        "unscanned": "is missed by the scan",
        "unsafe": "fails the safety check",
        "unlisted": "is not among the candidates",
    }
    return Finding(False, instead, figures + (f"; {move} {why[bar]}" if bar else ""))


@entry(rf"(?P<name>{NAME}) prefers (?P<move>{MOVE}) to (?P<other>{MOVE})", "S prefers Nf3 to e4")
def _prefers(reading: ProseContext, name: Scalar, move: Scalar, other: Scalar) -> Finding:
    (first, second), figures = _totals(reading, reading.edition.formula(name), move, other)
    instead = f"ties {move} with {other}" if first == second else f"prefers {other} to {move}"
    return Finding(first > second, f"{name} {instead}", figures)


@entry(rf"(?P<name>{NAME}) ties (?P<move>{MOVE}) (?:with|and) (?P<other>{MOVE})", "S ties Nf3 with Nc3")
def _ties(reading: ProseContext, name: Scalar, move: Scalar, other: Scalar) -> Finding:
    (first, second), figures = _totals(reading, reading.edition.formula(name), move, other)
    return Finding(first == second, f"{name} does not tie {move} with {other}", figures)


@entry(rf"(?P<name>{NAME}) points to (?P<first>\w+)(?:(?: and|, then) (?P<second>\w+))?", "Φ points to Q1")
def _points_to(reading: ProseContext, name: Scalar, first: Scalar, second: str = "") -> Finding:
    ranking = reading.scene.quadrants(reading.quadrant_formula(name))
    claimed = tuple(reading.quadrant(each) for each in (first, second) if each)
    actual = ranking.order[: len(claimed)]
    digits = decimals(ranking.formula, (row.total for row in ranking.rows))
    figures = ", ".join(f"{row.name} has {reading.say.number(row.total, digits)}" for row in ranking.rows)
    return Finding(
        actual == claimed, f"{name} points to {' and '.join(actual)}, not {' and '.join(claimed)}", figures
    )


def _formula_with(reading: ProseContext, part: str) -> Formula:
    method = reading.edition.method
    for formula in (reading.topic, *method.taught, *method.formulas.values()):
        if formula and getattr(formula, part):
            return formula
    raise Fault("wrong-formula", f"no formula has a '{part}'", f"add '{part}' to a formula's file")


@entry(rf"[Tt]he scan (?P<verb>keeps|misses) (?P<move>{MOVE})", "the scan keeps Nf3")
def _scan(reading: ProseContext, verb: Scalar, move: Scalar) -> Finding:
    kept = reading.move(move) in scanned(_formula_with(reading, "scan"), reading.scene.survey)
    return Finding(kept == (verb == "keeps"), f"the scan {'keeps' if kept else 'misses'} {move}")


@entry(rf"[Tt]he safety check (?P<verb>passes|rejects) (?P<move>{MOVE})", "the safety check rejects Nf3")
def _safety(reading: ProseContext, verb: Scalar, move: Scalar) -> Finding:
    unsafe = reading.scene.survey.play(reading.move(move)).value(_formula_with(reading, "safety").safety) > 0
    return Finding(
        unsafe == (verb == "rejects"), f"the safety check {'rejects' if unsafe else 'passes'} {move}"
    )


@entry(r"(?P<left>[^<=>]*[^<=>\s]) (?P<relation>[<>]=?|=) (?P<right>[^<=>]+)", "S.alpha > 1")
def _compares(reading: ProseContext, left: Scalar, relation: Scalar, right: Scalar) -> Finding:
    numbers = [_number(reading, side) for side in (left, right)]
    figures = " and ".join(
        f"{side} is {round(number, 4).normalize():f}"
        for side, number in zip((left, right), numbers, strict=True)
        if side[0].isalpha()
    )
    return Finding(_RELATIONS[relation](*numbers), f"{left} {relation} {right} does not hold", figures)


def _number(reading: ProseContext, text: Scalar) -> Decimal:
    if not text[0].isalpha():
        return read_number(text)
    found = VALUE_BOOK.look_up(reading, text)
    if found is None or found[0].number is None:
        raise Fault("not-a-number", f"'{text}' is not a number to compare", "use a value such as S(Nf3)")
    return found[0].number
