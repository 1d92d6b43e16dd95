"""Puzzles in the order of a book: by theme, then by level, with the easy ones first."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from builder.interchange.drafts import Draft, theme_name
from builder.interchange.puzzle_solutions import PHASES, THEMES, stars_for

_SHORTEST_BOOK = 25
"""Puzzles. Fewer are one worksheet."""
_SHORTEST_CHAPTER, _LONGEST_CHAPTER = 4, 30
_LEVELS = ("puzzle_easy", "puzzle_easy", "puzzle_easy", "puzzle_medium", "puzzle_hard", "puzzle_hard")
"""By the number of stars."""


def are_puzzles(drafts: Sequence[Draft]) -> bool:
    """Whether all are exercises, and most have a theme or a rating to be sorted by."""
    sortable = sum(bool(draft.fields.get("themes") or _rating(draft)) for draft in drafts)
    return all(d.kind == "exercise" and not d.chapter for d in drafts) and 2 * sortable > len(drafts)


def puzzle_chapters(
    title: str, drafts: Sequence[Draft], asked: Sequence[str], words: Mapping[str, str]
) -> list[tuple[str, list[Draft]]]:
    """A puzzle goes under its first theme that makes a chapter. Those that were `asked` for come first."""
    ordered = sorted(drafts, key=_rating)
    if len(drafts) < _SHORTEST_BOOK:
        return [(title, ordered)]
    chapters = []
    for theme, puzzles in _by_theme(ordered, asked, words):
        levels = _by_level(puzzles) if len(puzzles) > _LONGEST_CHAPTER else {"": puzzles}
        for level, run in levels.items():
            name = theme[:1].upper() + theme[1:]
            chapters.append((words[level].format(theme=name) if len(levels) > 1 else name, run))
    return chapters


def puzzle_book(drafts: Sequence[Draft]) -> dict[str, str]:
    """The keys of book.yaml."""
    bound = {"layout": "book", "trim": "7x10"} if len(drafts) >= _SHORTEST_BOOK else {}
    return bound | {"orientation": "to-move"}


def _rating(draft: Draft) -> int:
    rating = draft.tags.get("Rating", "")
    return int(rating) if rating.isdecimal() else 0


def _by_theme(
    drafts: list[Draft], asked: Sequence[str], words: Mapping[str, str]
) -> list[tuple[str, list[Draft]]]:
    themes = [[name.strip() for name in str(draft.fields.get("themes", "")).split(",")] for draft in drafts]
    having: dict[str, list[int]] = defaultdict(list)
    for place, names in enumerate(themes):
        for name in dict.fromkeys(name.casefold() for name in names):
            having[name].append(place)
    spelling = {name.casefold(): name for names in reversed(themes) for name in names}
    known = [theme_name(theme, words).casefold() for theme in (*asked, *THEMES)]
    phases = {theme_name(theme, words).casefold() for theme in PHASES} - set(known)
    chapters, placed = [], set[int]()
    for name in dict.fromkeys([*known, *(name for name in having if name and name not in phases)]):
        if len(places := [p for p in having.get(name, ()) if p not in placed]) >= _SHORTEST_CHAPTER:
            chapters.append((spelling[name], [drafts[place] for place in places]))
            placed.update(places)
    rest = [draft for place, draft in enumerate(drafts) if place not in placed]
    return chapters + [(words["puzzle_mixed" if chapters else "import_puzzles"], rest)] * bool(rest)


def _by_level(drafts: list[Draft]) -> dict[str, list[Draft]]:
    """A level with too few for a chapter joins the middle one."""
    levels = [_LEVELS[stars_for(draft.tags.get("Rating", ""))] for draft in drafts]
    counts = Counter(levels)
    runs: dict[str, list[Draft]] = defaultdict(list)
    for level, draft in zip(levels, drafts, strict=True):
        runs[level if counts[level] >= _SHORTEST_CHAPTER else "puzzle_medium"].append(draft)
    return runs
