"""A formula file to a `Formula`."""

from __future__ import annotations

import re

from builder.diagnostics import AlreadyReported, Report, suggest
from builder.formulas import MOVE_TERMS, QUADRANT_TERMS, Formula, Summand
from builder.source.records import FormulaRecord
from builder.source.term_files import TermFolder

_NAME = re.compile(r"[^\W\d_]\w{0,23}")
# These are keys beside the letters and formulas in the JSON of `viveka score`.
_RESERVED = ("total", "name", "uci", "san", "quadrant")


def make_formula(formula_id: str, record: FormulaRecord, own: TermFolder, report: Report) -> Formula | None:
    """The formula, or None with its faults in the report."""
    found = Report()
    names = [*record.terms, *(term.constant for term in record.terms.values() if term.constant)]
    for index, name in enumerate(names):
        if name in names[:index]:
            found.error("repeated-key", f"'{name}' names two things in this formula", "rename one", name.span)
    for name in [*names, *filter(None, [record.symbol])]:
        if not _NAME.fullmatch(name) or name in _RESERVED:
            hint = f"use letters and digits, starting with a letter, and none of {', '.join(_RESERVED)}"
            found.error("bad-name", f"'{name}' cannot be a name in a formula", hint, name.span)
    _check_terms(record, own, found)
    report.extend(found)
    if found.failed:
        return None

    def term_named(name: str) -> str:
        if name in MOVE_TERMS or name not in own.files:
            return str(name)
        if (term := own.get(name)) is None:
            raise AlreadyReported
        return term

    return Formula(
        id=formula_id,
        symbol=str(record.symbol or formula_id),
        summands=tuple(
            Summand(str(letter), term_named(term.term), term.weight, str(term.constant or ""), term.transform)
            for letter, term in record.terms.items()
        ),
        name=str(record.name or ""),
        note=" ".join((record.note or "").split()),
        shortlist=record.shortlist,
        within=str(record.within or ""),
        top_quadrants=record.top_quadrants,
        min_men=record.min_men,
        scan=tuple(map(term_named, record.scan)),
        safety=term_named(record.safety or ""),
    )


def _check_terms(record: FormulaRecord, own: TermFolder, report: Report) -> None:
    terms = [term.term for term in record.terms.values()]
    if not terms:
        report.error("missing-key", "a formula needs a term", "add 'M: {term: material}'", record.span)
        return
    of_moves = [*MOVE_TERMS, *own.files]
    others = of_moves if terms[0] in QUADRANT_TERMS else QUADRANT_TERMS if terms[0] in of_moves else ()
    for name in [*terms, *record.scan, *filter(None, [record.safety])]:
        if name not in of_moves and name not in QUADRANT_TERMS:
            hint = suggest(name, [*of_moves, *QUADRANT_TERMS])
            report.error("unknown-term", f"there is no term '{name}'", hint, name.span)
        elif name in others:
            message = f"'{name}' and '{terms[0]}' do not both count moves, or both quadrants"
            report.error("mixed-terms", message, "a formula ranks one or the other", name.span)
    if not 1 <= record.top_quadrants <= 4:
        report.error("bad-number", "top_quadrants must be from 1 to 4", "there are four", record.span)
