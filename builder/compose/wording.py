"""Generated phrases and numbers, in the book's language."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal

import chess

from builder.document import Inline, Inlines, Styled, Text, plain
from builder.document.numerals import roman
from builder.formulas import term_wording

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def variable(name: str) -> Inlines:
    return (Styled("variable", (Text(name),)),)


def computed(text: str) -> Inlines:
    return (Styled("value", (Text(text),)),)


def places(number: Decimal) -> int:
    """Decimal places needed to print it exactly."""
    return max(0, -int(number.normalize().as_tuple().exponent))


class Wording:
    def __init__(self, phrases: Mapping[str, str]) -> None:
        self.phrases = phrases
        self.quotes = phrases["quotes"] if len(phrases["quotes"]) == 4 else "“”‘’"

    def __getitem__(self, key: str) -> str:
        return self.phrases[key]

    def phrase(self, key: str, **fillings: Inlines | str | int) -> Inlines:
        parts: list[Inline] = []
        for index, piece in enumerate(_PLACEHOLDER.split(self.phrases[key])):
            filling = fillings[piece] if index % 2 else piece
            parts += filling if isinstance(filling, tuple) else [Text(str(filling))] * (filling != "")
        return tuple(parts)

    def text(self, key: str, **fillings: str | int) -> str:
        return plain(self.phrase(key, **fillings))

    def series(self, items: Sequence[Inlines | str], key: str = "list_and", most: int = 4) -> Inlines:
        """`a, b and c`, cut short after `most`."""
        parts = [item if isinstance(item, tuple) else (Text(item),) for item in items]
        if len(parts) > most:
            parts[most - 1 :] = [self.phrase("list_more", number=len(parts) - most + 1)]
        if len(parts) == 1:
            return parts[0]
        first = [inline for part in parts[:-1] for inline in (Text(", "), *part)][1:]
        return self.phrase(key, first=tuple(first), last=parts[-1])

    def number(
        self, value: Decimal | int | float, decimals: int | None = None, *, signed: bool = False
    ) -> str:
        """With a true minus sign, and exact unless `decimals` is given."""
        exact = Decimal(str(value))
        decimals = places(exact) if decimals is None else decimals
        rounded = exact.quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP)
        sign = "−" if rounded < 0 else "+" if signed and rounded > 0 else ""
        return sign + self.localise(f"{abs(rounded):f}")

    def localise(self, figure: str) -> str:
        return figure.translate(
            {ord("."): self.phrases["decimal_mark"], ord(","): self.phrases["thousands_mark"]}
        )

    def pawns(self, centipawns: float, *, signed: bool = False) -> str:
        return self.number(Decimal(str(centipawns)) / 100, 2, signed=signed)

    def part(self, key: str, number: int) -> str:
        return self.text(key, number=roman(number).upper())

    def turn(self, side: chess.Color) -> str:
        return self.phrases["white_to_move" if side == chess.WHITE else "black_to_move"]

    def term_title(self, name: str) -> str:
        return self.phrases.get(f"term_{name}") or term_wording(name)[0]

    def term_description(self, name: str) -> str:
        return self.phrases.get(f"about_{name}") or term_wording(name)[1]

    def title(self, text: str | None) -> str:
        """One line of plain text, with curly quotes."""
        line = " ".join((text or "").split())
        line = re.sub(r'"([^"]*)"', lambda found: self.quotes[0] + found[1] + self.quotes[1], line)
        line = re.sub(
            r"(?<!\w)'(\w.*?)'(?!\w)", lambda found: self.quotes[2] + found[1] + self.quotes[3], line
        )
        return line.replace("'", "’")
