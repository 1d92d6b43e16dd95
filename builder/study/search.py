"""Finding a formula's terms afresh, by the search that suits its kind."""

from __future__ import annotations

import string
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

import numpy as np

from builder.evaluation.picking import scan_hits
from builder.evaluation.term_pools import AREAS, GLANCE, plain_formula
from builder.evaluation.text_table import TextTable
from builder.files import Progress
from builder.formulas import MOVE_TERMS, Formula, Summand, term_wording
from builder.study.fit import Training, refit
from builder.study.selection import Validation, shortest_near_best

PATH_LENGTH = 10
FEW = 3
"""The v3 paper's limit on an equation's variables."""
PATTERNS = (
    "capture", "check", "threat", "rescue", "development", "centralisation", "activity", "passed_push",
    "promotion", "pawn_break", "centre_pawn", "open_file", "seventh_rank", "pin", "king_attack",
    "active_king", "double_attack", "castling",
)  # fmt: skip
SAFETY_CHECKS = ("refuted", "allows_mate", "allows_fork", "hangs")
_V2_OPENING = ("resolved_material", "safe_replies", "mobility")
"""What the v3 paper tells of v2's terms."""
_NOT_FOR_V2 = ("refuted", "recapture", "one_step_material", "doubles_pawns")
"""The safety check; a term that a diagram cannot show; a rougher copy of material; and a term that the fit
rewards only because pawn captures are good, which would teach that doubled pawns are."""


def search(
    training: Training,
    like: Formula,
    progress: Progress,
    *,
    round_off: bool = False,
    own_terms: Sequence[str] = (),
) -> tuple[Formula, list[TextTable]]:
    """A formula that keeps all of `like` but its terms, weights, patterns and safety check.

    The project's `own_terms` join the pool of any search among move terms.
    """
    if like.scan or like.safety:
        return _reconstruct(training, like, progress, own_terms)
    pool = plain_formula(AREAS if like.ranks_quadrants else (*GLANCE, *own_terms))
    if like.ranks_quadrants or like.shortlist == "engine":
        results = training.folds(pool, draws=1).exhaustive(FEW, progress)
        chosen, table = (
            results[-1],
            _results_table("The best sets of terms", pool, results, whole=True),
        )
    else:
        results = training.folds(pool).forward(PATH_LENGTH, progress)
        chosen, table = (
            shortest_near_best(results),
            _results_table("Forward selection", pool, results),
        )
    found, tables = refit(training, _formula_of(like, pool, chosen), round_off=round_off, new=True)
    return found, [table, *tables]


def _reconstruct(
    training: Training, like: Formula, progress: Progress, own_terms: Sequence[str]
) -> tuple[Formula, list[TextTable]]:
    names = [name for name in (*MOVE_TERMS, *own_terms) if name not in _NOT_FOR_V2]
    summands = (
        replace(each, transform="log") if each.term == "safe_replies" else each
        for each in plain_formula(names).summands
    )
    pool = replace(like, summands=tuple(summands))
    # So far down the path, steps in the loss are smaller than its noise. The fit's own objective is steadier.
    given = [names.index(name) for name in _V2_OPENING]
    path = training.folds(pool).forward(len(like.summands), progress, by="entropy", given=given)
    # Polishing so many weights would only chase the noise of the training positions.
    bare = replace(_formula_of(like, pool, path[-1]), scan=(), safety="")
    score, tables = refit(training, bare, polished=False, new=True)
    scan, scan_table = _choose_scan(training, len(like.scan))
    costs = {check: training.costs(replace(score, scan=scan, safety=check)) for check in ("", *SAFETY_CHECKS)}
    rows = [[check or "none", f"{chances:.2f}", f"{loss:.1f}"] for check, (chances, loss) in costs.items()]
    safety_table = TextTable("Safety checks", ["Check", "Chances lost", "Loss (cp)"], rows)
    found = replace(score, scan=scan, safety=min(costs, key=costs.__getitem__))
    return found, [_results_table("Forward selection", pool, path), *tables, scan_table, safety_table]


def _choose_scan(training: Training, count: int) -> tuple[tuple[str, ...], TextTable]:
    """Add the pattern that most raises the share of best moves kept over the share of all moves kept."""
    positions = training.positions

    def shares(patterns: Sequence[str]) -> tuple[float, float]:
        hits = scan_hits(positions, patterns)[training.where]
        return hits[:, 0].mean(), hits.sum() / positions.counts[training.where].sum()

    scan: list[str] = []
    rows = []
    for _ in range(min(count, len(PATTERNS))):
        scan.append(
            max(
                (each for each in PATTERNS if each not in scan),
                key=lambda each: np.subtract(*shares([*scan, each])),
            )
        )
        rows.append([scan[-1], *(f"{share:.0%}" for share in shares(scan))])
    return tuple(scan), TextTable("The scan", ["Pattern added", "Best moves kept", "All moves kept"], rows)


def _formula_of(like: Formula, pool: Formula, result: Validation) -> Formula:
    """Terms that `like` has keep their letters. A term that counts material comes first, to set the unit."""
    chosen = [
        (pool.summands[term], weight) for term, weight in zip(result.terms, result.weights, strict=True)
    ]
    chosen.sort(key=lambda each: each[1] <= 0 or "material" not in each[0].term)
    known = {summand.term: summand for summand in like.summands}
    taken = {known[summand.term].letter for summand, _ in chosen if summand.term in known}
    summands = []
    for summand, weight in chosen:
        if own := known.get(summand.term):
            letter, constant = own.letter, own.constant
        else:
            title = term_wording(summand.term)[0].upper()
            letter, constant = (
                next(c for c in title + string.ascii_uppercase if c.isalpha() and c not in taken),
                "",
            )
            taken.add(letter)
        unit = (abs(like.summands[0].weight) or Decimal(1)) * (1 if weight > 0 else -1)
        summands.append(Summand(letter, summand.term, unit, constant, summand.transform))
    return replace(like, summands=tuple(summands))


def _results_table(
    title: str, pool: Formula, results: Sequence[Validation], *, whole: bool = False
) -> TextTable:
    rows = [
        [
            ", ".join(pool.summands[term].term for term in (result.terms if whole else result.terms[-1:])),
            f"{result.chances_lost:.2f}",
            f"{result.loss:.1f}",
        ]
        for result in results
    ]
    note = f"Cross-validated by opening, from a pool of {len(pool.summands)} terms."
    return TextTable(title, ["Terms" if whole else "Term added", "Chances lost", "Loss (cp)"], rows, note)
