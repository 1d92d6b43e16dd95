"""A formula written out in a line of text."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal

from builder.compose.scoring.scored_board import decimals
from builder.compose.wording import Wording, variable
from builder.document import Equation, Inline, Inlines, Table, Text, plain
from builder.formulas import GREEK, Formula, Summand


def _constant(summand: Summand) -> str:
    return GREEK.get(summand.constant, summand.constant)


def _sign(negative: bool, first: bool) -> str:
    return ("−" if negative else "") if first else (" −\u00a0" if negative else " +\u00a0")


def inline_equation(formula: Formula, words: Wording) -> Inlines:
    parts: list[Inline] = [*variable(formula.symbol), Text("\u00a0= ")]
    for place, summand in enumerate(formula.summands):
        parts.append(Text(_sign(summand.weight < 0 and not summand.constant, not place)))
        if summand.constant:
            parts += [*variable(_constant(summand)), Text("·")]
        elif abs(summand.weight) != 1:
            parts.append(Text(f"{words.number(abs(summand.weight))}·"))
        letter = variable(summand.letter)
        parts += [Text("ln(1\u00a0+\u00a0"), *letter, Text(")")] if summand.transform == "log" else letter
    return tuple(part for part in parts if part != Text(""))


def equation(formula: Formula, words: Wording) -> Equation:
    alt = plain(inline_equation(formula, words)).replace("\u00a0", " ")
    constants = ", ".join(
        f"{_constant(s)} = {words.number(s.weight)}" for s in formula.summands if s.constant
    )
    return Equation(
        formula, words.text("equation_where", equation=alt, constants=constants) if constants else alt
    )


def working(formula: Formula, values: Sequence[int], total: Decimal, words: Wording) -> str:
    """The points of each term that counts, and their sum: `10 + 2 − 3 = 9`."""
    digits = decimals(formula)
    points = [s.points(value) for s, value in zip(formula.summands, values, strict=True) if s.points(value)]
    terms = "".join(_sign(p < 0, not place) + words.number(abs(p), digits) for place, p in enumerate(points))
    return (f"{terms} =\u00a0" if len(points) > 1 else "") + words.number(total, digits)


def term_table(formula: Formula, words: Wording) -> Table:
    head = tuple((Text(words[f"head_{key}"]),) for key in ("letter", "term", "weight", "meaning"))
    rows = tuple(
        (
            variable(summand.letter),
            (Text(words.term_title(summand.term)),),
            (Text(words.number(summand.weight)),),
            (Text(words.title(words.term_description(summand.term))),),
        )
        for summand in formula.summands
    )
    return Table(head, rows, ("left", "left", "right", "left"))
