"""Weights as people type them: a number, and an override such as `S.beta=0.5`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from builder.diagnostics import Fault, Span
from builder.formulas.formula import Formula, find_formula

_NUMBER = re.compile(r"[+-]?(\d{1,9}(\.\d{0,9})?|\.\d{1,9})", re.ASCII)


def read_number(text: str) -> Decimal:
    """An exact decimal, written with a point or a comma and any kind of minus sign."""
    spelt = re.sub("[−–]", "-", text.strip())
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", spelt):
        hint = f"write {spelt.replace(',', '.')} or {spelt.replace(',', '')}"
        raise Fault("bad-number", f"the comma in '{text}' could mark decimals or thousands", hint)
    if not _NUMBER.fullmatch(spelt := spelt.replace(",", ".")):
        raise Fault("bad-number", f"'{text}' is not a number", "write one like 2, 0.75 or -5")
    return Decimal(spelt)


@dataclass(frozen=True, slots=True)
class WeightOverride:
    """A new weight for one `term` (its letter or its constant) of a `formula` (its id or its symbol)."""

    formula: str
    term: str
    weight: Decimal
    typed: str
    span: Span | None = field(default=None, compare=False, repr=False)

    @classmethod
    def parse(cls, text: str, span: Span | None = None) -> WeightOverride:
        """Raises `Fault`. Whether the formula and the term exist is known only in `apply`."""
        name, _, weight = text.partition("=")
        formula, dot, term = name.strip().partition(".")
        if not dot or not weight:
            raise Fault("bad-weight", f"'{name}' does not set a weight", "write one like S.beta=0.5", span)
        try:
            return cls(formula, term, read_number(weight), text, span)
        except Fault as fault:
            raise fault.at(span) from None

    def __str__(self) -> str:
        return self.typed

    def apply(self, formulas: Mapping[str, Formula]) -> dict[str, Formula]:
        """The formulas with this one weight changed."""
        formula = find_formula(formulas, self.formula)
        return {**formulas, formula.id: formula.reweighted(self.term, self.weight)}
