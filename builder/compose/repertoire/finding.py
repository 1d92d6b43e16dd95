"""The branch that an author names by its moves."""

from __future__ import annotations

import re
from collections.abc import Sequence

from builder.diagnostics import Fault
from builder.notation import FIGURINES
from builder.notation.repertoire import Branch, spelt
from builder.source.lines import ply_number
from builder.source.located import Scalar

_NUMBER = re.compile(r"[0-9]{1,4} ?[.…][. …]*")
_LETTERS = str.maketrans({figurine: letter for letter, figurine in FIGURINES.items()} | {"0": "O"})
_NAMED = 6


def find_branch(moves: Scalar, within: Sequence[Branch]) -> Branch:
    """The last of the moves, which is in or under one of `within`. They may start at any numbered move."""
    if not (number := _NUMBER.match(moves)):
        hint = "write it like 5. d3 Bc5 or 5...Bc5"
        raise Fault("no-such-move", f"'{moves}' has no move number", hint, moves.span)
    ply, inside = ply_number(number[0]), {branch for top in within for branch in top.walk()}
    above = dict.fromkeys(step.parent for top in within for step in top.path() if step.parent)
    below = (branch for top in within for branch in top.walk())
    reached = [branch for branch in (*above, *below) if branch.board.ply() == ply]
    for word in _NUMBER.sub(" ", moves).split():
        played = [child for branch in reached for child in branch.continued.children]
        reached = list(dict.fromkeys(c for c in played if c.move and _bare(c.move.san) == _bare(word)))
        if not reached:
            there = ", ".join(list(dict.fromkeys(spelt([child]) for child in played))[:_NAMED])
            hint = f"there it has {there}" if there else "no line reaches that move"
            raise Fault("no-such-move", f"the repertoire has no {word} in {moves}", hint, moves.span)
    found = list(dict.fromkeys(b.continued for b in reached if b.continued in inside and b.board.ply() > ply))
    if not found:
        hint = "name it in the chapter that prints it"
        raise Fault("no-such-move", f"this chapter does not have {moves}", hint, moves.span)
    if len(found) > 1:
        first, second = (branch.path() for branch in found[:2])
        shared = sum(a is b for a, b in zip(first, second, strict=False))
        hint = f"start from an earlier move, such as '{spelt(first[shared:])}' or '{spelt(second[shared:])}'"
        raise Fault("ambiguous-move", f"{len(found)} variations have {moves}", hint, moves.span)
    return found[0]


def _bare(move: str) -> str:
    return re.sub("[+#!?=]", "", move).translate(_LETTERS)
