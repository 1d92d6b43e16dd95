"""What a game's tags mean: its title, its players, its address at the source, and its place in a study."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import takewhile

from builder.interchange.records import FileEntry
from builder.notation.players import MATERIAL_CODE, is_label

_STUDY = re.compile(r"lichess\.org/study/(\w+)")
_ADDRESSES = {
    "ChapterURL": r".+",
    "Site": r"lichess\.org/(?:study/\w+/\w+|\w{8}\b)",
    "Link": r"chess\.com/.*\d{6,}",
    "Guid": r".+",
    "GUID": r".+",
    "GameId": r".*[1-9A-Za-z].*",
}
WORKBOOK = "ChessForgeWorkbook"
_WORKBOOK_SIDES = {"Model Game": "GameBoardOrientation", "Exercise": "ExerciseBoardOrientation"}


def address_of(tags: Mapping[str, str]) -> str:
    """What stays the same however the game is edited. A workbook's chapter and its intro share a GUID."""
    for name, pattern in _ADDRESSES.items():
        if found := re.search(pattern, tags.get(name, "")):
            return f"{found[0].removeprefix('https://')} {tags.get('ContentType', '')}".strip()
    return ""


def needs_context(tags: Mapping[str, str]) -> bool:
    """Whether a game can only be named after a look at the rest of its file."""
    return WORKBOOK in tags or "ContentType" in tags or bool(_old_study(tags))


def file_context(entries: Iterable[FileEntry]) -> dict[int, dict[str, str]]:
    """Tags that each entry, by number, gets from the others."""
    context: dict[int, dict[str, str]] = {}
    studies: dict[str, dict[int, str]] = defaultdict(dict)
    workbook: Mapping[str, str] = {}
    chapter = ""
    for entry in entries:
        tags = entry.tags
        workbook = tags if WORKBOOK in tags else workbook
        chapter = tags.get("ChapterTitle", chapter)
        if workbook:
            context[entry.number] = _in_workbook(tags, workbook, chapter)
        elif study := _old_study(tags):
            studies[study][entry.number] = tags["Event"]
    for events in studies.values():
        context |= _name_study(events)
    return context


def _old_study(tags: Mapping[str, str]) -> str:
    found = _STUDY.search(tags.get("Site", ""))
    return found[1] if found and "StudyName" not in tags and ": " in tags.get("Event", "") else ""


def _name_study(events: Mapping[int, str]) -> dict[int, dict[str, str]]:
    """Older exports have only `Study: Chapter` in the Event tag, and either part may hold a colon."""
    columns = zip(*(event.split(": ")[:-1] for event in events.values()), strict=False)
    alike = takewhile(lambda column: len(set(column)) == 1, columns)
    shared = ": ".join(column[0] for column in alike) if len(set(events.values())) > 1 else ""
    names = {}
    for number, event in events.items():
        study = shared or event.partition(": ")[0]
        names[number] = {"StudyName": study, "ChapterName": event.removeprefix(f"{study}: ")}
    return names


def _in_workbook(tags: Mapping[str, str], workbook: Mapping[str, str], chapter: str) -> dict[str, str]:
    content = tags.get("ContentType", "")
    side = workbook.get(_WORKBOOK_SIDES.get(content, "StudyBoardOrientation"), "")
    if side not in ("White", "Black"):
        to_move = "Black" if " b " in tags.get("FEN", "") else "White"
        side = to_move if content == "Exercise" else workbook.get("TrainingSide", "")
    context = {"StudyName": workbook[WORKBOOK], "ChapterTitle": chapter, "Orientation": side}
    if content not in _WORKBOOK_SIDES:
        # Its players are only labels, such as "CHAPTER", for programs that know no chapters.
        context |= {"White": "", "Black": "", "ChapterName": chapter or workbook[WORKBOOK]}
    return context


def split_header(tags: dict[str, str]) -> tuple[str, dict[str, str], str]:
    """Take what a book prints out of `tags`: a title, the details of the game, and a name for its file."""
    title = tags.pop("ChapterName", "")
    if title and tags.get("Event") in (title, f"{tags.get('StudyName')}: {title}"):
        del tags["Event"]
    names = [tags[s] for s in ("White", "Black") if tags.get(s) and not MATERIAL_CODE.fullmatch(tags[s])]
    details = {}
    if len(names) == 2 and not any(map(is_label, names)):
        details = {"white": tags.pop("White"), "black": tags.pop("Black"), "event": tags.pop("Event", "")}
        if "://" not in tags.get("Site", ""):
            details["site"] = tags.pop("Site", "")
        # Lichess dates a chapter that has no date by the day on which it was made.
        in_study = _STUDY.search(tags.get("ChapterURL", "") + tags.get("Site", ""))
        year = re.search(r"\d{4}", tags.get("Date", ""))
        if year and not (in_study and tags["Date"] == tags.get("UTCDate")):
            details["year"] = year[0]
            if tags["Date"] == f"{year[0]}.??.??":
                del tags["Date"]
    elif not title:
        title = ", ".join(names).replace(", (", " (") or tags.get("Event", "")
    surnames = [name.partition(",")[0] for name in names]
    return title, details, title or " ".join([*surnames, details.get("year", "")])
