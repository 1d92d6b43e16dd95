"""Many games as one tree of moves, in which lines that transpose run on together."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import chess

from builder.notation.moves import move_number
from builder.notation.score import START, Move, Score

Origin = tuple[int, int]
"""A game's place among those that were merged, and the index of a move in its score, or `START`."""

_FROM_FIRST_MOVE = re.compile(
    r"(?:\bwith )?(?:\b\d{1,2}[. …]*|\.\.\.)(?:[KQRBN♔-♞]?[a-h]?x?[a-h][1-8]|[O0]-[O0]).*"
)


@dataclass(slots=True, eq=False)
class Branch:
    """A move and all that follows it. A root has no move. The children are in the order first written.

    `origins` say where the games have this move, and `main_lines` how many have it in their main line.
    `same_as` is the branch that has this position too. If it is reached there in as many moves, what the
    games play next is all there, and this branch has no children. `size` counts half-moves.
    """

    board: chess.Board
    move: Move | None = None
    parent: Branch | None = None
    origins: list[Origin] = field(default_factory=list)
    children: list[Branch] = field(default_factory=list)
    main_lines: int = 0
    same_as: Branch | None = None
    size: int = 0
    forks: bool = False

    def walk(self) -> Iterator[Branch]:
        waiting = [self]
        while waiting:
            yield (branch := waiting.pop())
            waiting += reversed(branch.children)

    def path(self) -> list[Branch]:
        """The moves that lead here, this one included."""
        path, branch = [], self
        while branch.parent:
            path.append(branch)
            branch = branch.parent
        return path[::-1]

    @property
    def continued(self) -> Branch:
        """Where the moves from this position are."""
        return self.same_as if self.same_as and self.same_as.board.ply() == self.board.ply() else self


def spelt(moves: Sequence[Branch], spell: Callable[[str], str] = str) -> str:
    """Such as `5...Bc5 6.Be2`."""
    words: list[str] = []
    for branch in moves:
        assert branch.parent and branch.move
        numbered = not words or branch.parent.board.turn == chess.WHITE
        words.append(move_number(branch.parent.board) * numbered + spell(branch.move.san))
    return " ".join(words)


def shared_name(titles: Sequence[tuple[str, str]]) -> str:
    """The name that all of some games' titles give, each with its study's name, before any moves."""
    names = set()
    for title, study in titles:
        parts = (part.strip(" -–—,.") for part in _FROM_FIRST_MOVE.sub("", title).split(":"))
        names.add(next((p for p in reversed([*parts]) if p and p.casefold() != study.casefold()), ""))
    name = names.pop() if len(names) == 1 else ""
    # Lichess calls a chapter by its number until its author names it.
    return "" if re.fullmatch(r"\w+ \d+", name) else name


def merge(scores: Sequence[Score]) -> list[Branch]:
    """The roots: the earliest starting position, and any other that no line reaches."""
    following: dict[Origin, list[int]] = defaultdict(list)
    starting: dict[int, list[int]] = defaultdict(list)
    for game, score in enumerate(scores):
        starting[score.start.ply()].append(game)
        for index, move in score.moves():
            following[game, move.parent].append(index)
    roots: list[Branch] = []
    level: list[Branch] = []
    first_seen: dict[object, Branch] = {}
    ply = 0
    # A half-move at a time, so that lines are joined before their next moves are compared.
    while level or starting:
        ply = ply + 1 if level else min(starting)
        alike: dict[object, list[Branch]] = defaultdict(list)
        for branch in level:
            alike[_position(branch.board)].append(branch)
        set_up: dict[object, list[Origin]] = defaultdict(list)
        for game in starting.pop(ply, ()):
            if (key := _position(scores[game].start)) not in alike:
                roots.append(Branch(scores[game].start))
                alike[key].append(roots[-1])
            set_up[key].append((game, START))
        level = []
        for key, branches in alike.items():
            home = max(branches, key=lambda b: (b.main_lines, sum(o in following for o in b.origins)))
            home.origins += set_up.get(key, ())
            for branch in branches:
                branch.same_as = None if branch is home else home
            if (earlier := first_seen.setdefault(key, home)) is not home:
                home.same_as = earlier
            origins = sorted(origin for branch in branches for origin in branch.origins)
            level += _grow(home, [(g, i) for g, at in origins for i in following.get((g, at), ())], scores)
    # A line that stops can point to a longer way of reaching its position, if that goes on.
    for later in [branch for root in roots for branch in root.walk() if branch.same_as and branch.children]:
        if later.same_as and not (later.same_as.children or later.same_as.same_as):
            later.same_as.same_as, later.same_as = later, None
    for root in roots:
        _measure(root)
    return roots


def _grow(parent: Branch, origins: Sequence[Origin], scores: Sequence[Score]) -> list[Branch]:
    children: dict[chess.Move, Branch] = {}
    for game, index in origins:
        move = scores[game].move_at(index)
        if move.move not in children:
            children[move.move] = Branch(move.board, move, parent)
        children[move.move].origins.append((game, index))
        children[move.move].main_lines += not move.depth
    parent.children = list(children.values())
    return parent.children


def _measure(root: Branch) -> None:
    for branch in reversed(list(root.walk())):
        branch.size = bool(branch.move) + sum(child.size for child in branch.children)
        branch.forks = len(branch.children) > 1 or any(child.forks for child in branch.children)


def _position(board: chess.Board) -> object:
    men = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    passing = board.ep_square if board.has_legal_en_passant() else None
    return men, board.occupied_co[chess.WHITE], board.turn, board.clean_castling_rights(), passing
