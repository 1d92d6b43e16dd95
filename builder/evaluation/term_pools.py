"""What a search may choose from, and formulas made of bare terms."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal

from builder.formulas import MOVE_TERMS, QUADRANT_TERMS, Formula, Summand
from builder.formulas.terms import calculated

GLANCE = tuple(name for name, term in MOVE_TERMS.items() if term.count.__module__ != calculated.__name__)
"""The v1 paper's pool: no term needs a variation or a survey of the whole board."""
AREAS = tuple(name for name in QUADRANT_TERMS if name != "at_stake")
"""The v3 paper's pool. What is at stake is the sum of two of them."""
TEMPERATURES = tuple(map(Decimal, ("0.25", "0.5", "0.75", "1", "1.5", "2", "3", "4")))
"""The grid from which a quadrant formula's last weight is chosen."""


def plain_formula(terms: Iterable[str]) -> Formula:
    """The sum of the terms, each under its own name."""
    return Formula("", "", tuple(Summand(name, name, Decimal(1)) for name in terms))
