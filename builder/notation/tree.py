"""A score as a tree, which is easier to cut and to merge than the flat form."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import chess

from builder.notation.score import START, Bracket, Comment, Move, Score

LONGEST_EXCERPT = 9
"""In plies. An exercise from the middle of a game is not solved by the rest of the game."""


@dataclass(slots=True, eq=False)
class MoveNode:
    """The root has no move. The first child continues the line, and the others are its variations.

    Comments stand `before` the move, `after` it, or `behind` the bracket of the variation that it starts.
    """

    move: Move | None = None
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    behind: list[str] = field(default_factory=list)
    children: list[MoveNode] = field(default_factory=list)

    def walk(self) -> Iterator[MoveNode]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)


def tree_of(score: Score) -> dict[int, MoveNode]:
    """Every node by the index of its move in the score. The root is at `START`."""
    nodes = {START: MoveNode()}
    comments = nodes[START].after
    # For each open variation: its first node once it has one, and where comments went before it.
    opened: list[tuple[list[MoveNode], list[str]]] = []
    for index, item in enumerate(score.items):
        if isinstance(item, Comment):
            comments.append(item.text)
        elif isinstance(item, Move):
            node = nodes[index] = MoveNode(item)
            nodes[item.parent].children.append(node)
            if opened and not opened[-1][0]:
                opened[-1][0].append(node)
                node.before = comments
            comments = node.after
        elif item.opens:
            opened.append(([], comments))
            comments = []
        else:
            first, outer = opened.pop()
            outer += [] if first else comments
            comments = first[0].behind if first else outer
    return nodes


def score_of(start: chess.Board, root: MoveNode, result: str = "") -> Score:
    score = Score(start, [Comment(text, START) for text in root.after], result)
    if root.children:
        _write_line(score, root.children[0], root.children[1:], START, 0)
    return score


def _write_line(score: Score, node: MoveNode, rivals: list[MoveNode], parent: int, depth: int) -> None:
    items, opening = score.items, node
    while True:
        assert node.move
        items += (Comment(text, parent) for text in node.before)
        index = len(items)
        items.append(replace(node.move, parent=parent, depth=depth))
        # A variation that has become part of the line has no bracket left to stand behind.
        behind = [] if depth and node is opening else node.behind
        items += (Comment(text, index) for text in (*node.after, *behind))
        for rival in rivals:
            items.append(Bracket(opens=True))
            _write_line(score, rival, [], parent, depth + 1)
            items += (Bracket(opens=False), *(Comment(text, index) for text in rival.behind))
        if not node.children:
            return
        parent, node, rivals = index, node.children[0], node.children[1:]


def excerpt(node: MoveNode) -> MoveNode:
    """A root for what follows `node`, with its variations and comments, cut after `LONGEST_EXCERPT` plies."""
    root = last = MoveNode(children=node.children)
    for _ in range(LONGEST_EXCERPT):
        if not last.children:
            break
        last.children = [replace(last.children[0]), *last.children[1:]]
        last = last.children[0]
    last.children = []
    return root
