"""An expression about a move, as a checked tree, and a term that a project defines by one.

A tree is a whole number, or a tuple of an operator and its operands. Pieces and files are numbers in it.
The browser gets the same tree as JSON, and templates/site/scripts/terms.js evaluates it alike.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

Expression: TypeAlias = "int | tuple[Any, ...]"
Leaf: TypeAlias = tuple[str, Any]
"""`("fact", name)`, `("term", name)`, or `defenders` or `attackers` with a piece type, 0 for any."""

LEAVES = ("fact", "term", "defenders", "attackers")
_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "==": operator.eq, "!=": operator.ne,
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "and": lambda left, right: (left != 0) & (right != 0),
    "or": lambda left, right: (left != 0) | (right != 0),
}  # fmt: skip


class ProjectTerm(str):
    """The name of a project's own term, which carries its definition.

    It stands wherever a library term's name does. Since no register holds it, it reaches worker processes
    and cache keys with the formula that uses it, and never another project.
    """

    heading: str
    description: str
    typed: str
    expression: Expression

    def __new__(
        cls, name: str, heading: str, description: str, typed: str, expression: Expression
    ) -> ProjectTerm:
        term = super().__new__(cls, name)
        term.heading, term.description, term.typed, term.expression = heading, description, typed, expression
        return term

    def __reduce__(self) -> tuple[type[ProjectTerm], tuple[Any, ...]]:
        return ProjectTerm, (str(self), self.heading, self.description, self.typed, self.expression)

    def __repr__(self) -> str:
        return f"ProjectTerm{self.__reduce__()[1]!r}"


def evaluate(expression: Expression, leaf: Callable[[Leaf], Any]) -> Any:
    """The value, given each leaf's: whole numbers for one move, or numpy arrays for many."""
    if isinstance(expression, int):
        return expression
    name = expression[0]
    if name in LEAVES:
        return leaf(expression)
    left = evaluate(expression[1], leaf)
    # For one move, a slow term on the right is counted only if it matters.
    if name in ("and", "or") and isinstance(left, int) and bool(left) == (name == "or"):
        return int(name == "or")
    return 1 * _OPERATORS[name](left, evaluate(expression[2], leaf))


def leaves(expression: Expression) -> Iterator[Leaf]:
    """With those of the project's terms that it names."""
    if isinstance(expression, int):
        return
    if expression[0] not in LEAVES:
        for operand in expression[1:]:
            yield from leaves(operand)
        return
    yield expression
    if isinstance(expression[1], ProjectTerm):
        yield from leaves(expression[1].expression)


def terms_in(expression: Expression) -> list[str]:
    return [name for kind, name in leaves(expression) if kind == "term"]
