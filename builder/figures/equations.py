"""A formula set as mathematics: its terms, broken into lines, and then its named constants."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from hashlib import sha256
from html import escape

from builder.diagnostics import Fault
from builder.document import Equation
from builder.figures.drawing import BLACK, Drawing, Item, Placed, Shape, Symbol
from builder.formulas.formula import GREEK, Summand

# In units of a hundredth of the em.
_EM, _MEASURE, _LEADING, _THICK, _SMALL = 100, 2150, 150, 26, 0.8
_POINTS = 12
_ITALIC_CAPITALS = {0x391 + n: 0x1D6E2 + n for n in range(25)}


@dataclass(frozen=True, slots=True)
class _Fragment:
    symbol: Symbol
    width: float


@cache
def _typeset(mathml: str) -> _Fragment:
    """With its ink starting at x = 0, on the baseline y = 0."""
    from ziamath.config import config
    from ziamath.zmath import Math

    config.svg2 = False
    math = Math(f"<math><mrow>{mathml}</mrow></math>", size=_EM)
    for letter in "".join(ET.fromstring(f"<a>{mathml}</a>").itertext()):
        if not math.font.glyphindex(letter):
            message = f"an equation cannot show {letter!r} (U+{ord(letter):04X})"
            raise Fault(
                "missing-glyph", message, "use Latin, Greek or Cyrillic letters in a formula's symbols"
            )
    paths = [node.attrib["d"] for node in math.svgxml().iter() if node.tag.endswith("path")]
    name = "m" + sha256(mathml.encode()).hexdigest()[:10]
    ink = Symbol(name + "-ink", (Shape("".join(paths), BLACK),))
    box = math.node.bbox
    return _Fragment(Symbol(name, (Placed(ink, -box.xmin),)), box.xmax - box.xmin)


def _name(text: str) -> str:
    """Letter by letter, so that a name such as V2 is in italics as a single letter is."""
    # MathML leaves Greek capitals upright, but the prose sets every symbol in italics.
    return "".join(f"<mi>{escape(c.translate(_ITALIC_CAPITALS))}</mi>" for c in GREEK.get(text, text))


def _figure(weight: Decimal) -> str:
    return f"<mn>{abs(weight).normalize():f}</mn>"


def _term(summand: Summand) -> str:
    thin = '<mspace width="0.1em"/>'
    body = _name(summand.letter)
    if summand.transform == "log":
        body = f'<mi>ln</mi><mo stretchy="false">(</mo><mn>1</mn><mo>+</mo>{body}<mo stretchy="false">)</mo>'
    if summand.constant:
        return _name(summand.constant) + thin + body
    return body if abs(summand.weight) == 1 else _figure(summand.weight) + thin + body


def _sign(sign: str) -> _Fragment:
    return _typeset(f"<mtext>{sign}</mtext>")


def _length(pieces: list[_Fragment]) -> float:
    return sum(piece.width + _THICK for piece in pieces)


def _broken(groups: list[list[_Fragment]], measure: float, gap: float = 0) -> list[list[list[_Fragment]]]:
    """As few lines as fit the measure, of about equal length."""

    def fill(limit: float) -> list[list[list[_Fragment]]]:
        lines: list[list[list[_Fragment]]] = []
        for group in groups:
            if not lines or sum(_length(each) + gap for each in lines[-1]) + _length(group) > limit:
                lines.append([])
            lines[-1].append(group)
        return lines

    count = len(fill(measure))
    while measure > _EM and len(fill(measure - _EM / 2)) == count:
        measure -= _EM / 2
    return fill(measure)


def _row(line: list[list[_Fragment]], x: float, y: float, scale: float = 1, gap: float = 0) -> list[Item]:
    items: list[Item] = []
    for group in line:
        for piece in group:
            items.append(Placed(piece.symbol, x, y, scale))
            x += (piece.width + _THICK) * scale
        x += gap * scale
    return items


def draw_equation(equation: Equation) -> Drawing:
    """12 pt by nature, and then at most 260 pt wide unless one term is wider."""
    summands = equation.formula.summands
    left = [_typeset(_name(equation.formula.symbol)), _sign("=")]
    terms = []
    for index, summand in enumerate(summands):
        minus = summand.weight < 0 and not summand.constant
        signs = [_sign("−" if minus else "+")] if index or minus else []
        terms.append([*signs, _typeset(_term(summand))])
    constants = [
        [
            _typeset(_name(s.constant)),
            _sign("="),
            _typeset("<mtext>−</mtext>" * (s.weight < 0) + _figure(s.weight)),
        ]
        for s in summands
        if s.constant
    ]
    indent = _length(left)
    lines, notes = _broken(terms, _MEASURE - indent), _broken(constants, _MEASURE / _SMALL, _EM)
    main = indent + max(sum(map(_length, line)) for line in lines) - _THICK
    small = [(sum(_length(group) + _EM for group in line) - _EM - _THICK) * _SMALL for line in notes]
    width = max([main, *small]) + 10
    y = 0.9 * _EM - _LEADING
    items = _row([left], (width - main) / 2, y + _LEADING)
    for line in lines:
        y += _LEADING
        items += _row(line, (width - main) / 2 + indent, y)
    for line, length in zip(notes, small, strict=True):
        y += _LEADING
        items += _row(line, (width - length) / 2, y, _SMALL, _EM)
    return Drawing(width, y + 0.35 * _EM, tuple(items), _POINTS / _EM, equation.alt)
