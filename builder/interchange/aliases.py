"""Finding names that are probably spellings of one player, and proposing them as the book's `aliases`."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from builder.diagnostics import Report, Span, counted
from builder.interchange.drafts import Draft
from builder.interchange.project_files import ProjectFiles
from builder.interchange.reading import words_of
from builder.interchange.yaml_editing import load, with_values
from builder.notation.players import is_label, is_unknown
from builder.source.sources import BOOK_FILE
from builder.yaml_writer import scalar

Reading = tuple[str, tuple[str, ...]]
"""A surname and the given names, in lower case and without accents."""

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_GAME = re.compile(r"(?m)^game:.*\n(?: +.*\n)*")
_MOST_NAMESAKES, _MOST_NAMED = 200, 5


def likely_aliases(games: Collection[tuple[str, str]]) -> dict[str, str]:
    """Each spelling with the fullest one, from the games' players. One that could be two people has none."""
    counts = Counter(name for game in games for name in game if not is_unknown(name) and not is_label(name))
    opponents = {*games, *((black, white) for white, black in games)}
    by_surname: dict[str, list[tuple[str, tuple[str, ...]]]] = defaultdict(list)
    for name in counts:
        for family, given in _readings(name):
            by_surname[family].append((name, given))

    def fullness(name: str) -> tuple[object, ...]:
        given = "".join(words_of(name.partition(",")[2]))
        return "," in name, len(given), not name.isascii(), counts[name], name

    fuller: dict[str, set[str]] = defaultdict(set)
    for names in (names for names in by_surname.values() if len(names) <= _MOST_NAMESAKES):
        for name, given in names:
            for other, longer in names:
                same = _shortens(given, longer) if "," in other else bool(given) and given == longer
                if same and fullness(other) > fullness(name):
                    fuller[name].add(other)
    aliases = {}
    for name in sorted(fuller):
        fullest = [other for other in fuller[name] if other not in fuller]
        if len(fullest) == 1 and not any((name, other) in opponents for other in fuller[name]):
            aliases[name] = fullest[0]
    return aliases


def _readings(name: str) -> set[Reading]:
    """Without a comma, the surname may stand first or last."""
    readings: set[Reading] = set()
    for spelling in (name, name.lower().translate(_UMLAUTS)):
        family, comma, given = spelling.partition(",")
        if (words := words_of(family)) and comma:
            readings.add((" ".join(words), tuple(words_of(given))))
        elif words:
            cuts = range(1, len(words) + 1)
            readings |= {(" ".join(words[:cut]), tuple(words[cut:])) for cut in cuts}
            readings |= {(" ".join(words[-cut:]), tuple(words[:-cut])) for cut in cuts}
    return readings


def _shortens(given: Sequence[str], longer: Sequence[str]) -> bool:
    """`R` may be `Richard`, and `Arkadi` `Arkadij`. But `Yu` is not `Yue`, nor `Daniel` `Daniela`."""
    return len(given) <= len(longer) and all(
        full in (short, f"{short}j", f"{short}y")
        or (len(short) == 1 and short.isalpha() and full[0] == short)
        for short, full in zip(given, longer, strict=False)
    )


def propose_aliases(project: ProjectFiles, added: Sequence[Draft], report: Report, *, write: bool) -> None:
    """For names that `added` brings to the book. What the author has listed, or has struck out, stays so."""
    arrived = [(d.details["white"], d.details["black"]) for d in added if "white" in d.details]
    if not arrived or not isinstance(book := load(text := project.read(BOOK_FILE)), dict):
        return
    listed = book.get("aliases") or {}
    if not isinstance(listed, dict) or not all(isinstance(name, str) for name in listed.values()):
        return
    earlier = list(_earlier_games(project))
    known = {name for game in earlier for name in game}
    games = [(listed.get(white, white), listed.get(black, black)) for white, black in (*earlier, *arrived)]
    found = {
        spelling: name
        for spelling, name in likely_aliases(games).items()
        if spelling not in listed and not known.issuperset((spelling, name))
    }
    if found:
        _tell(found, report, write)
    if found and write:
        project.write(BOOK_FILE, with_values(text, {"aliases": listed | found}))


def _earlier_games(project: ProjectFiles) -> Iterator[tuple[str, str]]:
    for file in project.listed("games"):
        fields = load(found[0]) if (found := _GAME.search(project.read(file))) else None
        if isinstance(fields, dict) and isinstance(game := fields.get("game"), dict):
            yield str(game.get("white", "")), str(game.get("black", ""))


def _tell(found: Mapping[str, str], report: Report, written: bool) -> None:
    pairs = [f"{scalar(spelling)}: {scalar(name)}" for spelling, name in found.items()]
    shown = "; ".join(pairs[:_MOST_NAMED] + ["…"] * (len(pairs) > _MOST_NAMED) if written else pairs)
    message = f"{counted(len(found), 'name')} may be another spelling of a player's ({shown})"
    hint = "they are listed under 'aliases'; take out any that is wrong"
    hint = hint if written else "to merge them, list them under 'aliases', one to a line"
    report.notice("player-aliases", message, hint, Span(BOOK_FILE))
