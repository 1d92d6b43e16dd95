"""Dividing an imported repertoire into chapters, at its main forks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from builder.interchange.drafts import Draft
from builder.interchange.merging import read_score
from builder.notation.repertoire import Branch, merge, shared_name, spelt

_SHORTEST, _LONGEST = 100, 700
"""Half-moves in a chapter. About a hundred fill a page."""
_MOVES_IN_A_TITLE, _SHARED_MOVES = 3, 4


def looks_like_repertoire(games: Sequence[Draft]) -> bool:
    """Unfinished lines from the usual start, most of which open alike. Or one such, that calls itself so."""
    lines = [game for game in games if not (game.details.get("result") or game.fields["fen"])]
    openings = Counter(tuple(game.line.split()[1 : 1 + _SHARED_MOVES]) for game in lines)
    named = any(
        "repertoire" in f"{game.details.get('event')} {game.fields['title']}".lower() for game in lines
    )
    return 4 * len(lines) > 3 * len(games) and (named or max(openings.values()) > max(2, len(games) // 2))


def branch_chapters(drafts: Sequence[Draft]) -> list[tuple[str, str]]:
    """The title and the moves of each branch that is worth a chapter, in the order of the tree."""
    scores = [read_score(str(draft.fields["moves"]), str(draft.fields["fen"])) for draft in drafts]
    root = merge(scores)[0]
    taken, chosen = dict[Branch, int](), set[Branch]()
    for branch in reversed(order := list(root.walk())):
        large = [child for child in branch.children if child.size >= _SHORTEST]
        if branch.size > _LONGEST and len(large) > 1:
            # A branch that has gone nearly whole into chapters is left with too little for its own.
            chosen.update(child for child in large if child.size - taken[child] >= _SHORTEST)
        taken[branch] = sum(child.size if child in chosen else taken[child] for child in branch.children)
    starts = [branch for branch in order if branch in chosen]
    repeated = Counter(spelt([branch]) for branch in starts)
    chapters = []
    for branch in starts:
        games = [drafts[g] for g, index in branch.origins if index < 0 or not scores[g].move_at(index).depth]
        name = shared_name([(str(game.fields["title"]), game.tags.get("StudyName", "")) for game in games])
        path = branch.path()
        # A move alone says little, unless it is an early one.
        alone = repeated[spelt([branch])] == 1 and not any(step in chosen for step in path[:-1])
        last = path[-1 if alone and len(path) <= 10 else -_MOVES_IN_A_TITLE :]
        moves = spelt(path if len(path) <= 2 * _MOVES_IN_A_TITLE else last)
        chapters.append((f"{name}: {moves}" if name else moves, spelt(path)))
    return chapters


def repertoire_book(drafts: Sequence[Draft]) -> dict[str, str]:
    """The keys of book.yaml. A study has too many arrows to give each a diagram."""
    long = sum(draft.moves for draft in drafts) > 2 * _LONGEST
    return {"layout": "book" if long else "booklet", "arrow_diagrams": "false"}
