"""The engine's constants as statistics, so that a chapter need not type them."""

from __future__ import annotations

import ast
import hashlib
from pathlib import Path

import chess

from builder.evaluation.statistics import Statistic, exact
from builder.sigma import axioms, evaluation


def constants() -> dict[str, Statistic]:
    whole = {
        "pawn": axioms.PAWN,
        "branching": axioms.BRANCHING,
        "tempo": axioms.TEMPO,
        "noise": axioms.NOISE,
        "window": axioms.WINDOW,
        "razor": axioms.RAZOR,
        "delta": axioms.DELTA,
        "initiative": evaluation.INITIATIVE,
        "weakness": evaluation.WEAKNESS,
        "bishop_pair": evaluation.BISHOP_PAIR,
        "king_step": evaluation.KING_STEP,
        **{f"passed.rank{rank + 1}": evaluation.PASSED[rank] for rank in range(1, 7)},
        **{f"worth.{chess.piece_name(kind)}": axioms.WORTH[kind] for kind in evaluation.MOBILITY},
    }
    statistics = {name: exact(value) for name, value in whole.items()}
    return statistics | {"effective_branching": exact(axioms.EFFECTIVE_BRANCHING, 1)}


_SAME_MOVES = {"de109cb1e924890f": "7859475a73903b058b2373ef08129e5b999ed49b6e1e69189373b7ff97e2d59a"}
"""Code that differs only in its names keeps the digest under which its results were stored."""


def source_digest() -> str:
    """Of the code that chooses moves, without its comments and layout."""
    trees = [
        ast.parse(Path(__file__).with_name(f"{name}.py").read_bytes())
        for name in ("axioms", "evaluation", "search")
    ]
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    found = hashlib.sha256("".join(map(ast.unparse, trees)).encode()).hexdigest()
    return _SAME_MOVES.get(found[:16], found)
