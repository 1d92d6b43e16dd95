"""Annotation symbols and their numbers (NAGs) in PGN."""

from __future__ import annotations

SYMBOLS = {
    1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: "□", 8: "□", 10: "=", 11: "=", 12: "=", 13: "∞",
    14: "⩲", 15: "⩱", 16: "±", 17: "∓", 18: "+−", 19: "−+", 20: "+−", 21: "−+", 22: "⨀", 23: "⨀",
    32: "↑↑", 33: "↑↑", 36: "↑", 37: "↑", 40: "→", 41: "→", 44: "=∞", 45: "=∞", 132: "⇆", 133: "⇆",
    138: "⊕", 139: "⊕", 140: "∆", 142: "⌓", 146: "N",
}  # fmt: skip
BEFORE_MOVE = frozenset({140, 142})
JOINED_TO_MOVE = frozenset(range(1, 9))

NAG_OF = {symbol: nag for nag, symbol in sorted(SYMBOLS.items(), reverse=True)} | {
    "+-": 18, "+–": 18, "-+": 19, "–+": 19, "+/-": 16, "-/+": 17, "+=": 14, "+/=": 14, "=+": 15, "=/+": 15,
    "=/∞": 44, "Δ": 140, "‼": 3, "⁇": 4, "⁉": 5, "⁈": 6,
}  # fmt: skip
"""Every spelling of a symbol that is read, with its lowest number."""

RESULTS = {
    "1-0": "1-0", "1–0": "1-0", "0-1": "0-1", "0–1": "0-1", "*": "*",
    "1/2-1/2": "1/2-1/2", "1/2–1/2": "1/2-1/2", "½-½": "1/2-1/2", "½–½": "1/2-1/2",
}  # fmt: skip
"""Every spelling of a result that is read, with PGN's."""


def spell_result(result: str) -> str:
    return result.replace("1/2", "½").replace("-", "–")
