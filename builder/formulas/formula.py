"""A formula as data: letters, named terms and exact weights."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from builder.diagnostics import Fault, suggest
from builder.formulas.expression import ProjectTerm, terms_in
from builder.formulas.library import MOVE_TERMS, QUADRANT_TERMS

Transform = Literal["linear", "log"]
GREEK = {
    "alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "kappa": "κ", "lambda": "λ",
    "mu": "μ", "rho": "ρ", "sigma": "σ", "tau": "τ", "omega": "ω",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Summand:
    """`weight · term`, or `weight · ln(1 + term)`. The weight may have a name, such as alpha."""

    letter: str
    term: str
    weight: Decimal
    constant: str = ""
    transform: Transform = "linear"

    def points(self, value: int) -> Decimal:
        if self.transform == "linear":
            return self.weight * value
        # The sign is kept so that the logarithm is defined for terms that can be negative.
        return self.weight * Decimal(f"{math.copysign(math.log1p(abs(value)), value):.12f}")


@dataclass(frozen=True, slots=True)
class Formula:
    """Ranks moves, or quadrants, by the sum of its terms.

    `shortlist` says who proposes candidates when an author names none. `within` is the quadrant formula
    whose best `top_quadrants` confine this one, in editions that teach both. Only moves that show one of
    the `scan` patterns are scored, and a move whose `safety` term is above 0 is struck out.
    """

    id: str
    symbol: str
    summands: tuple[Summand, ...]
    name: str = ""
    note: str = ""
    shortlist: Literal["own", "engine"] = "own"
    within: str = ""
    top_quadrants: int = 2
    min_men: int = 0
    scan: tuple[str, ...] = ()
    safety: str = ""

    @property
    def ranks_quadrants(self) -> bool:
        return self.summands[0].term in QUADRANT_TERMS

    @property
    def all_terms(self) -> tuple[str, ...]:
        """Those of its sum, scan and safety check, and those that a project's own terms are built on."""
        names = (*(summand.term for summand in self.summands), *self.scan, self.safety)
        return tuple(dict.fromkeys(each for name in names if name for each in terms_in(("term", name))))

    @property
    def project_terms(self) -> tuple[ProjectTerm, ...]:
        return tuple(name for name in self.all_terms if isinstance(name, ProjectTerm))

    @property
    def slow(self) -> bool:
        return any(MOVE_TERMS[name].slow for name in self.all_terms if name in MOVE_TERMS)

    def summand(self, name: str) -> Summand:
        """Found by its letter, or by its constant's name or Greek letter."""
        for summand in self.summands:
            if name and name in (summand.letter, summand.constant, GREEK.get(summand.constant)):
                return summand
        known = [each for summand in self.summands for each in (summand.letter, summand.constant) if each]
        raise Fault("unknown-weight", f"{self.symbol} has no term or constant '{name}'", suggest(name, known))

    def defined_as(self, other: Formula) -> Formula:
        """`other` under this one's id and symbol, so that what is written about this one applies to it."""
        if other.ranks_quadrants != self.ranks_quadrants:
            message = f"{self.id} and {other.id} do not both rank moves, or both quadrants"
            raise Fault("mixed-terms", message, "use a formula of the same kind")
        return replace(other, id=self.id, symbol=self.symbol, name=other.name or self.name)

    def reweighted(self, name: str, weight: Decimal) -> Formula:
        old = self.summand(name)
        return replace(
            self, summands=tuple(replace(s, weight=weight) if s is old else s for s in self.summands)
        )


def find_formula(formulas: Mapping[str, Formula], name: str) -> Formula:
    """Found by its file's name or by its symbol: Phi or Φ."""
    found = formulas.get(name) or next((each for each in formulas.values() if each.symbol == name), None)
    if found is None:
        raise Fault("unknown-formula", f"there is no formula '{name}'", suggest(name, formulas))
    return found
