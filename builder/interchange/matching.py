"""Finding which entry of an earlier import each game of a file is a version of."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from builder.interchange.history import ImportedEntry, ImportHistory
from builder.source.sources import slugify


def _header(entry: ImportedEntry) -> str:
    return entry.header


_KEYS: tuple[Callable[[ImportedEntry], str], ...] = (
    lambda entry: entry.address,
    lambda entry: entry.fingerprint,
    lambda entry: entry.identity,
    _header,
    lambda entry: entry.line if " " in entry.line or not entry.line.startswith("rnbqkbnr/pppppppp/") else "",
)
"""From the surest sign to the least sure."""

_SHARED = 0.6
_RIVALS = 20


@dataclass
class HistoryMatch:
    """`entries` are by their version's place in the file. Only the `same_source` can show what is deleted."""

    history: ImportHistory
    entries: dict[int, ImportedEntry]
    same_source: bool


def histories_of_source(
    histories: Sequence[ImportHistory], path: Path, title: str, incoming: Sequence[ImportedEntry]
) -> list[HistoryMatch]:
    """The imports that share entries with a file, those that share most first.

    An import was of the same source if it has the file's name or title, or if half of it is clearly there.
    """
    matcher, matches = _Matcher(incoming), []
    their_addresses = {entry.address for entry in incoming} - {""}
    for history in histories:
        entries = matcher.match(history.entries)
        # Two studies may both have a "Chapter 1", so with other addresses only the same moves count.
        addresses = {entry.address for entry in history.entries} - {""}
        elsewhere = bool(addresses and their_addresses) and addresses.isdisjoint(their_addresses)
        keys = [key for key in _KEYS if not (elsewhere and key is _header)]
        clear = {
            place: entry
            for place, entry in entries.items()
            if any(key(entry) and key(entry) == key(incoming[place]) for key in keys)
        }
        half = bool(clear) and 2 * len(clear) >= len(history.entries)
        titled = bool(clear) and slugify(title) == slugify(history.title)
        one_chapter = len(incoming) == 1 and len(history.entries) > 3
        named = bool(entries) and history.is_of(path)
        same = half if elsewhere else named or ((half or titled) and not one_chapter)
        if same or clear:
            matches.append(HistoryMatch(history, entries if same else clear, same))
    by_name = (each for each in matches if each.history.is_of(path))
    if any(not entry.copy for each in by_name for entry in each.entries.values()):
        for each in matches:
            copies = any(entry.copy for entry in each.history.entries)
            each.same_source &= each.history.is_of(path) or not each.history.file or copies
    return sorted(matches, key=lambda each: -sum(not entry.copy for entry in each.entries.values()))


class _Matcher:
    """Indexes a file's entries once, so that each earlier import costs only its own size."""

    def __init__(self, incoming: Sequence[ImportedEntry]) -> None:
        self._incoming = incoming
        self._by_key: list[dict[str, list[int]]] = [defaultdict(list) for _ in _KEYS]
        for place, entry in enumerate(incoming):
            for index, key in zip(self._by_key, _KEYS, strict=True):
                index[key(entry)].append(place)

    def match(self, known: Sequence[ImportedEntry]) -> dict[int, ImportedEntry]:
        """Each known entry that has a version in the file, by that version's place."""
        matched: dict[int, ImportedEntry] = {}
        left = sorted(known, key=lambda entry: (entry.copy, entry.gone))
        addressed = False
        for index, key in zip(self._by_key, _KEYS, strict=True):
            rest, free = [], {}
            for entry in left:
                if (name := key(entry)) not in free:
                    free[name] = [place for place in reversed(index.get(name, ())) if place not in matched]
                # Where several share a key, only the moves can tell them apart.
                places = free[name] if name and (len(free[name]) == 1 or key in _KEYS[1:3]) else []
                if places and not (addressed and self._differ(entry, places[-1])):
                    matched[places.pop()] = entry
                else:
                    rest.append(entry)
            # A copy of a study has all new addresses. If any have stayed, a new one is a new chapter.
            addressed, left = addressed or (key is _KEYS[0] and bool(matched)), rest
        if left and len(matched) < len(self._incoming):
            self._match_by_moves(left, matched, addressed)
        return matched

    def _differ(self, entry: ImportedEntry, place: int) -> bool:
        other = self._incoming[place]
        return (
            bool(entry.address and other.address)
            and entry.address != other.address
            and entry.fingerprint != other.fingerprint
            and entry.line != other.line
        )

    def _match_by_moves(
        self, left: list[ImportedEntry], matched: dict[int, ImportedEntry], addressed: bool
    ) -> None:
        """The longest shared opening wins, if it is most of the shorter line or the names agree."""
        reaching: dict[int, list[int]] = defaultdict(list)
        for place, entry in enumerate(self._incoming):
            for _, opening in _openings(entry.line) if place not in matched else ():
                if len(reaching[opening]) < _RIVALS:
                    reaching[opening].append(place)
        pairs = []
        for number, entry in enumerate(left):
            depths = {
                place: depth
                for depth, opening in _openings(entry.line)
                for place in reaching.get(opening, ())
            }
            for place, depth in depths.items():
                other = self._incoming[place]
                shorter = min(entry.line.count(" "), other.line.count(" "))
                same_names = bool(entry.header) and entry.header.split("|")[:3] == other.header.split("|")[:3]
                telling = depth >= 2 or not entry.line.startswith("rnbqkbnr/pppppppp/")
                if (same_names or (telling and depth >= _SHARED * shorter)) and not (
                    addressed and self._differ(entry, place)
                ):
                    pairs.append((-depth, not same_names, number, place))
        used: set[int] = set()
        for _, _, number, place in sorted(pairs):
            if number not in used and place not in matched:
                used.add(number)
                matched[place] = left[number]


def _openings(line: str) -> Iterator[tuple[int, int]]:
    """Each beginning of a line, from the bare board on: its length, and a number that stands for it."""
    opening = 0
    for depth, word in enumerate(line.split()):
        opening = hash((opening, word))
        yield depth, opening
