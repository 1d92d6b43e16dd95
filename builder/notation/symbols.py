"""Annotation symbols and their numbers (NAGs) in PGN."""

from __future__ import annotations

SYMBOLS = {
    1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: "□", 8: "□", 10: "=", 11: "=", 12: "=", 13: "∞",
    14: "⩲", 15: "⩱", 16: "±", 17: "∓", 18: "+−", 19: "−+", 20: "+−", 21: "−+", 22: "⨀", 23: "⨀",
    32: "↑↑", 33: "↑↑", 36: "↑", 37: "↑", 40: "→", 41: "→", 44: "=∞", 45: "=∞", 132: "⇆", 133: "⇆",
    138: "⊕", 139: "⊕", 140: "∆", 141: "∇", 142: "⌓", 143: "≤", 144: "≈", 145: "RR", 146: "N",
    **dict.fromkeys((26, 27), "○"),
}  # fmt: skip
BEFORE_MOVE = frozenset(range(140, 146))
JOINED_TO_MOVE = frozenset(range(1, 10))

NAG_OF = {symbol: nag for nag, symbol in sorted(SYMBOLS.items(), reverse=True)} | {
    "+-": 18, "+–": 18, "-+": 19, "–+": 19, "+/-": 16, "-/+": 17, "+=": 14, "+/=": 14, "=+": 15, "=/+": 15,
    "=/∞": 44, "Δ": 140, "‼": 3, "⁇": 4, "⁉": 5, "⁈": 6,
}  # fmt: skip
"""Every spelling of a symbol that is read, with its lowest number."""

# Slighter and stronger degrees of a judgement, for White and for Black, print as the usual degree does.
_USUAL_DEGREE = {24: 26, 28: 26, 30: 32, 34: 32, 38: 36, 46: 44, 130: 132, 134: 132, 136: 138}
SYMBOLS |= {nag + side: SYMBOLS[usual] for nag, usual in _USUAL_DEGREE.items() for side in (0, 1)}
SYMBOLS[9] = SYMBOLS[4]

RESULTS = {
    "1-0": "1-0", "1–0": "1-0", "0-1": "0-1", "0–1": "0-1", "*": "*",
    "1/2-1/2": "1/2-1/2", "1/2–1/2": "1/2-1/2", "½-½": "1/2-1/2", "½–½": "1/2-1/2",
}  # fmt: skip
"""Every spelling of a result that is read, with PGN's."""


FORFEITS = {
    "0-0": "0-0", "0–0": "0-0", "0:0": "0-0", "-/-": "-/-", "-:-": "-/-", "--": "-/-",
    "+/-": "+/-", "+:-": "+/-", "+-": "+/-", "+--": "+/-",
    "-/+": "-/+", "-:+": "-/+", "-+": "-/+", "--+": "-/+",
}  # fmt: skip
"""Results of games that were not decided at the board. Among moves they would be castling or symbols."""


def spell_result(result: str) -> str:
    if result in ("+/-", "-/+", "-/-"):
        return result.replace("-", "−")
    return result.replace("1/2", "½").replace("-", "–")
