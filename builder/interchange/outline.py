"""Choosing a title, chapters and a page for what was imported."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path

from builder.interchange.drafts import FOLDERS, Draft, theme_name
from builder.yaml_writer import YamlValue

_GAMES_IN_A_BOOK = 40
_GAMES_IN_A_CHAPTER = 4


def title_of(path: Path, drafts: Sequence[Draft], themes: Sequence[str], words: Mapping[str, str]) -> str:
    """The study's or the event's name, the puzzles' themes, or else the file's own name."""
    for names in (
        [d.tags.get("StudyName", "") for d in drafts],
        [d.details.get("event", "") for d in drafts],
    ):
        if name := _prevailing(names):
            return name
    if len(drafts) == 1 and FOLDERS[drafts[0].kind] == "games" and drafts[0].fields["title"]:
        return str(drafts[0].fields["title"])
    if any("PuzzleId" in draft.tags for draft in drafts):
        about = ", ".join(theme_name(theme, words) for theme in themes)
        return f"{words['import_puzzles']}: {about}" if about else words["import_puzzles"]
    return name_of(path) or words["import_puzzles"]


def name_of(path: Path) -> str:
    stem = " ".join(re.findall(r"[^\W_]+", path.stem))
    return stem.title() if stem.islower() else stem


def chapters_of(title: str, drafts: Sequence[Draft], split: str = "") -> list[tuple[str, list[Draft]]]:
    """The file's own chapters if it has any, or one for `each` entry, or one for each study or `event`.

    Without `split`, a file is split by event only if it runs through several in turn.
    """
    if any(draft.chapter for draft in drafts):
        first = next(draft.chapter for draft in drafts if draft.chapter)
        # A workbook stores a chapter's introduction after its moves.
        return [
            (name, sorted(run, key=lambda draft: draft.kind != "prose"))
            for name, run in groupby(drafts, lambda draft: draft.chapter or first)
        ]
    if split == "each":
        entries = (list(run) for _, run in groupby(drafts, lambda draft: draft.number))
        return [(_heading(run[-1]) or f"{title} {run[0].number}", run) for run in entries]

    def occasion(draft: Draft) -> str:
        event = draft.details.get("event", "")
        year = draft.details.get("year", "") if event and not re.search(r"\d{4}", event) else ""
        return draft.tags.get("StudyName") or f"{event} {year}".strip()

    runs = [(name, list(run)) for name, run in groupby(drafts, occasion)]
    names = {name for name, _ in runs}
    in_turn = 1 < len(runs) == len(names - {""}) and len(drafts) >= _GAMES_IN_A_CHAPTER * len(runs)
    if split == "event" or (in_turn and not split):
        return [(name or title, _gathered(run)) for name, run in runs]
    return [(title, _gathered(drafts))]


def _gathered(drafts: Sequence[Draft]) -> list[Draft]:
    """Exercises among games would each take a page, so they come first. A study keeps its author's order."""
    mixed = any(d.kind == "game" for d in drafts) and not any("StudyName" in d.tags for d in drafts)
    return sorted(drafts, key=lambda draft: mixed and draft.kind != "exercise")


def _heading(draft: Draft) -> str:
    players = (draft.details.get(side, "").partition(",")[0] for side in ("white", "black"))
    return str(draft.fields["title"]) or " – ".join(filter(None, players))


def book_of(title: str, drafts: Sequence[Draft], language: str) -> dict[str, YamlValue]:
    """The keys of book.yaml: an A4 worksheet for exercises, a booklet for a few games, a book for many."""
    sheet = (
        bool(drafts)
        and all(draft.kind != "game" for draft in drafts)
        and any(d.kind != "prose" for d in drafts)
    )
    annotator = _prevailing([draft.tags.get("Annotator", "") for draft in drafts])
    return {
        "format": "1",
        "title": title,
        "author": "" if annotator == "lichess.org" else annotator.rpartition("/@/")[2],
        "language": language,
        "layout": "worksheet" if sheet else "booklet" if 0 < len(drafts) < _GAMES_IN_A_BOOK else "book",
        "trim": "A4" if sheet else "7x10",
        "solutions": "back" if any(draft.kind == "exercise" for draft in drafts) else "",
    }


def _prevailing(names: Sequence[str]) -> str:
    """The name that at least three in four have, if there is one."""
    name, count = Counter(names or [""]).most_common(1)[0]
    return name if 4 * count >= 3 * len(names) else ""
