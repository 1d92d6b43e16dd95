"""Words as outlines, so that a figure needs no font wherever it is shown."""

from __future__ import annotations

import json
import unicodedata
from dataclasses import dataclass
from functools import cache

from builder.diagnostics import Fault
from builder.figures.drawing import BLACK, Placed, Shape, Symbol
from builder.files import bundled_root

EM = 500
CAP_HEIGHT = 0.66


@cache
def _letters(weight: str) -> dict[str, tuple[int, str]]:
    text = (bundled_root() / f"templates/pieces/letters-{weight}.json").read_text(encoding="utf-8")
    return {letter: (advance, path) for letter, (advance, path) in json.loads(text).items()}


def _letter(letter: str, weight: str) -> tuple[int, str]:
    if found := _letters(weight).get(letter):
        return found
    message = f"the lettering of figures has no {letter!r} (U+{ord(letter):04X})"
    raise Fault(
        "missing-glyph", message, "use Latin, Greek or Cyrillic letters, and put the rest in the caption"
    )


@cache
def _symbol(letter: str, weight: str, ink: str) -> Symbol:
    return Symbol(f"{weight[0]}{ord(letter)}-{ink[1:]}", (Shape(_letter(letter, weight)[1], ink),))


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def letterable(text: str) -> str:
    """`text` with a question mark for each letter that there is no outline for."""
    return "".join(letter if letter in _letters("regular") else "?" for letter in _tidy(text))


@dataclass(frozen=True, slots=True)
class Lettering:
    """`size` is the em, in the drawing's units."""

    size: float
    ink: str = BLACK
    weight: str = "regular"

    def width(self, text: str) -> float:
        return sum(_letter(letter, self.weight)[0] for letter in _tidy(text)) * self.size / EM

    def write(self, text: str, x: float, baseline: float, align: float = 0) -> list[Placed]:
        """`align` is how much of the text stands left of `x`: 0.5 centres it."""
        x -= align * self.width(text)
        placed = []
        for letter in _tidy(text):
            advance, path = _letter(letter, self.weight)
            if path:
                placed.append(Placed(_symbol(letter, self.weight, self.ink), x, baseline, self.size / EM))
            x += advance * self.size / EM
        return placed

    def centred_on(self, y: float) -> float:
        """The baseline that puts the middle of a capital at `y`."""
        return y + self.size * CAP_HEIGHT / 2

    def wrap(self, text: str, width: float) -> list[str]:
        """Lines no wider than `width`. Only a word too long for a line is broken."""
        lines = [""]
        for word in _tidy(text).split():
            if lines[-1] and self.width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
                continue
            lines.append("")
            for letter in word:
                if self.width(lines[-1] + letter) > width:
                    lines.append("")
                lines[-1] += letter
        return [line for line in lines if line]
