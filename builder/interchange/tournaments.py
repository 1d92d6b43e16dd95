"""`--as tournament`: telling a file's tournaments apart, and giving each its table and its rounds."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from builder.diagnostics import Span
from builder.interchange.chapters import BodyItem, ChapterEditor, key_of
from builder.interchange.drafts import Draft
from builder.interchange.yaml_editing import ListItem, with_values

_CHOSEN_BY = ("event", "site", "year")
_GAMES_IN_A_ROUND = 2
"""With fewer on average, as in a match, all the games make one chapter."""


@dataclass
class Tournament:
    """`shared` is what all its games agree on, and what its crosstable chooses them by."""

    shared: dict[str, str]
    drafts: list[Draft]
    name: str = ""

    @property
    def rounds(self) -> dict[int | None, list[Draft]]:
        """In order, with the games that have no round last. Empty if the rounds would make poor chapters."""
        rounds: dict[int | None, list[Draft]] = defaultdict(list)
        for draft in sorted(self.drafts, key=lambda draft: (not _round(draft), _round(draft))):
            rounds[next(iter(_round(draft)), None)].append(draft)
        numbered = [len(games) for number, games in rounds.items() if number is not None]
        return rounds if numbered and sum(numbered) >= _GAMES_IN_A_ROUND * len(numbered) else {}


def tournaments_in(title: str, drafts: Sequence[Draft]) -> list[Tournament]:
    events: dict[str, dict[tuple[str, ...], list[Draft]]] = defaultdict(lambda: defaultdict(list))
    for draft in drafts:
        key = tuple(draft.details.get(name, "") for name in _CHOSEN_BY)
        events[key[0]][key].append(draft)
    found = []
    for places in events.values():
        groups = list(places.values())
        for games in [[game for group in groups for game in group]] if _are_one(groups) else groups:
            first = games[0].details
            agreed = (k for k in _CHOSEN_BY if all(game.details.get(k) == first.get(k) for game in games))
            found.append(Tournament({key: first[key] for key in agreed if first.get(key)}, games))
    names = Counter(_name(each, ("event", "year")) for each in found)
    for each in found:
        short = _name(each, ("event", "year"))
        each.name = (short if names[short] == 1 else _name(each, _CHOSEN_BY)) or title
    return found


def tournament_chapters(
    found: Sequence[Tournament], words: Mapping[str, str]
) -> list[tuple[str, list[Draft]]]:
    chapters = []
    for tournament in found:
        if not (rounds := tournament.rounds):
            chapters.append((tournament.name, sorted(tournament.drafts, key=_round)))
        for number, games in rounds.items():
            key = "tournament_other_games" if number is None else "tournament_round"
            name = words[key].format(round=number)
            chapters.append((f"{tournament.name}: {name}" if len(found) > 1 else name, games))
    return chapters


def tournament_book(found: Sequence[Tournament]) -> dict[str, str]:
    """The keys of book.yaml."""
    title = {"title": found[0].name} if len(found) == 1 else {}
    return title | {"layout": "book", "indexes": "opponents, games, openings, themes"}


def add_tables(
    editor: ChapterEditor, found: Sequence[Tournament], older: Collection[str], words: Mapping[str, str]
) -> None:
    """Results for each new round, and a crosstable for each new tournament. `older` chapters are not new."""
    places = editor.places() if found else {}
    for tournament in found:
        by_round = bool(rounds := tournament.rounds)
        ordered = [draft for games in rounds.values() for draft in games] or tournament.drafts
        keys = (key_of(editor.project.with_fingerprint(draft.fingerprint)) for draft in ordered)
        chapters = list(dict.fromkeys(places[key] for key in keys if key in places))
        fresh = [name for name in chapters if name not in older]
        for name in fresh if by_round else ():
            editor.bodies[name].insert(0, BodyItem(ListItem.of({"results": True})))
            _unnumber(editor, name)
        played = [draft for draft in ordered if draft.kind == "game" and "white" in draft.details]
        # A table that the author has taken out does not come back with each further round.
        if not _has_table(editor, played) and len(played) > 1 and 2 * len(fresh) > len(chapters):
            host = first = chapters[0]
            if by_round:
                title = tournament.name if len(found) > 1 else words["tournament_table"]
                host = editor.named_after(title, "table", fresh=True)
                _unnumber(editor, host)
                _list_before(editor, host, first)
            table = {"crosstable": tournament.shared}
            item = ListItem.of(table) if tournament.shared else ListItem(table, "- crosstable: {}\n")
            editor.bodies[host].insert(0, BodyItem(item))
    editor.save()


def _round(draft: Draft) -> list[int]:
    """`4.2` is round 4, board 2."""
    stated = re.match(r"\d{1,4}(?:\.\d{1,4})*", draft.tags.get("Round", ""), re.ASCII)
    return [int(part) for part in stated[0].split(".")] if stated else []


def _players(drafts: Sequence[Draft]) -> Iterator[tuple[str, Draft]]:
    return ((d.details[side], d) for d in drafts for side in ("white", "black") if side in d.details)


def _are_one(groups: list[list[Draft]]) -> bool:
    """One event may change its site, or run into the new year. Then nobody plays twice in one round."""
    games = [draft for group in groups for draft in group]
    years = [int(draft.details["year"]) for draft in games if draft.details.get("year")] or [0]
    if max(years) - min(years) > 1 or not all(map(_round, games)):
        return False
    seats = Counter((name, _round(draft)[0]) for name, draft in _players(games))
    fields = [{name for name, _ in _players(group)} for group in groups]
    seen = Counter(name for names in fields for name in names)
    return max(seats.values(), default=2) == 1 and all(any(seen[n] > 1 for n in names) for names in fields)


def _name(tournament: Tournament, keys: Sequence[str]) -> str:
    name = ""
    for key in keys if "event" in tournament.shared else ():
        if (part := tournament.shared.get(key, "")) not in name:
            name += (" " if key == "year" else ", ") * bool(name) + part
    return name


def _unnumber(editor: ChapterEditor, name: str) -> None:
    """So that no page is headed "Chapter 2, Round 1"."""
    head, key, body = editor.project.read(file := editor.files[name]).partition("\nbody:")
    editor.project.write(file, with_values(head, {"numbered": False}) + key.lstrip() + body)


def _has_table(editor: ChapterEditor, played: Sequence[Draft]) -> bool:
    """Whether a crosstable counts any of these games. One that leaves some out gets a warning."""
    for name, body in editor.bodies.items():
        for value in (each.item.value for each in body):
            if isinstance(value, dict) and isinstance(table := value.get("crosstable"), dict):
                given = [key for key in _CHOSEN_BY if table.get(key)]
                differing = [[key for key in given if table[key] != d.details.get(key)] for d in played]
                if not all(differing):
                    if missed := [keys for keys in differing if keys]:
                        message = f"the crosstable here leaves out {len(missed)} of this tournament's games"
                        hint = f"their {missed[0][0]} differs; take that key out of it"
                        editor.report.warning("update-kept", message, hint, Span(editor.files[name]))
                    return True
    return False


def _list_before(editor: ChapterEditor, name: str, other: str) -> None:
    editor.new.remove(name)
    if other in editor.new:
        editor.new.insert(editor.new.index(other), name)

    def change(items: list[ListItem]) -> list[ListItem]:
        return [each for item in items for each in (*[ListItem.of(name)] * (item.value == other), item)]

    for file in () if other in editor.new else editor.editions_with({other}):
        editor.edit_edition(file, change, f"list {name} before {other}")
