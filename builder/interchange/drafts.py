"""Turning what was read into the files that an author would have written."""

from __future__ import annotations

import hashlib
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

import chess

from builder.diagnostics import Span
from builder.interchange.records import ParsedGame, ParsedPosition
from builder.notation.score import Comment, Item, Move
from builder.notation.transcript import lay_out_movetext
from builder.yaml_writer import BlockText, YamlValue

# These Lichess themes tell the length, the source or the size of the win, not the idea.
_NOT_MOTIFS = {
    "advantage", "crushing", "equality", "oneMove", "short", "long", "veryLong", "master", "masterVsMaster",
    "superGM",
}  # fmt: skip
_UNKNOWN = re.compile(r"[?.\s*-]*")
# ChessBase writes an endgame's material code, such as [+4844.88e1e8], where Black's name goes.
_MATERIAL_CODE = re.compile(r"\[[-+=]?\d{4}\.\d\d\w*\]")
_STUDY = re.compile(r"lichess\.org/study/(\w+)")


@dataclass(slots=True)
class Draft:
    """A file to be. `identity` is the same for every version of one game, and `content` differs."""

    kind: Literal["game", "exercise", "position"]
    span: Span
    number: int
    identity: str
    content: str
    fields: dict[str, YamlValue]
    name: str = ""
    tags: dict[str, str] = field(default_factory=dict)
    details: dict[str, str] = field(default_factory=dict)
    moves: int = 0

    @property
    def fingerprint(self) -> str:
        return f"{self.identity}-{self.content}"


def draft_game(game: ParsedGame, span: Span, number: int) -> Draft:
    """Its title waits for `title_games`, since a study's name shows only across its chapters."""
    score = game.score
    tags = {name: value for name, value in game.tags.items() if not _UNKNOWN.fullmatch(value)}
    moves, fen = lay_out_movetext(score), score.start.fen() if score.is_set_up else ""
    line = " ".join(move.san for _, move in score.main_line())
    known_by = [tags.get(name, "") for name in ("White", "Black", "Date", "Round", "Event")]
    for implied in ("Variant", "PlyCount", "CurrentPosition"):
        tags.pop(implied, None)
    details = {"result": score.result.strip("*")}
    fields: dict[str, YamlValue] = {
        "title": "",
        "game": details,
        "fen": fen,
        "teaching": game.teaching or None,
        "orientation": "black" if tags.pop("Orientation", "").lower() == "black" else "",
        "themes": tags.pop("Themes", ""),
        "moves": BlockText(moves),
        "tags": tags,
    }
    identity, content = _digest(*known_by, fen, line), _digest(*map(_essence, score.items), details["result"])
    count = sum(1 for _ in score.moves())
    return Draft("game", span, number, identity, content, fields, tags=tags, details=details, moves=count)


def title_games(drafts: Sequence[Draft]) -> None:
    """Move what a book prints out of each game's tags, to its title and details."""
    studies: dict[str, list[Draft]] = defaultdict(list)
    for draft in drafts:
        if (study := _STUDY.search(draft.tags.get("Site", ""))) and "StudyName" not in draft.tags:
            studies[study[1]].append(draft)
    for chapters in studies.values():
        _name_study([draft for draft in chapters if ": " in draft.tags.get("Event", "")])
    for draft in drafts:
        _title_game(draft)


def _name_study(chapters: list[Draft]) -> None:
    """Older exports have only `Study: Chapter` in the Event tag, and either part may hold a colon."""
    events = [draft.tags["Event"] for draft in chapters]
    columns = zip(*(event.split(": ")[:-1] for event in events), strict=False)
    alike = takewhile(lambda column: len(set(column)) == 1, columns)
    shared = ": ".join(column[0] for column in alike) if len(set(events)) > 1 else ""
    for draft, event in zip(chapters, events, strict=True):
        study = shared or event.partition(": ")[0]
        draft.tags |= {"StudyName": study, "ChapterName": event.removeprefix(f"{study}: ")}


def _title_game(draft: Draft) -> None:
    tags = draft.tags
    title = tags.pop("ChapterName", "")
    if title and tags.get("Event") in (title, f"{tags.get('StudyName')}: {title}"):
        del tags["Event"]
    names = [
        tags[side] for side in ("White", "Black") if not _MATERIAL_CODE.fullmatch(tags.get(side, "[0000.00]"))
    ]
    details = {}
    if len(names) == 2:
        details = {"white": tags.pop("White"), "black": tags.pop("Black"), "event": tags.pop("Event", "")}
        if "://" not in tags.get("Site", ""):
            details["site"] = tags.pop("Site", "")
        if year := re.search(r"\d{4}", tags.get("Date", "")):
            details["year"] = year[0]
        if year and tags["Date"] == f"{year[0]}.??.??":
            del tags["Date"]
    elif not title:
        title = names[0] if names else tags.get("Event", "")
    draft.details = details | draft.details
    draft.fields |= {"title": title, "game": draft.details}
    surnames = [name.partition(",")[0] for name in names]
    draft.name = title or " ".join([*surnames, details.get("year", "")])


def draft_position(position: ParsedPosition, span: Span, number: int, words: Mapping[str, str]) -> Draft:
    board, tags = position.board, dict(position.tags)
    title, name = position.title or position.name, position.name or position.title
    if "PuzzleId" in tags:
        title, name = position.title or words["import_puzzle"].format(id=position.name), f"puzzle {name}"
    if title and tags.get("Rating") and not position.title:
        title = words["import_rated"].format(title=title, rating=tags["Rating"])
    if position.name and "PuzzleId" not in tags:
        tags["id"] = position.name
    if position.also:
        tags["bm"] = " ".join(position.solution[:1] + position.also)
    tags |= {"am": " ".join(position.avoid), "dm": str(position.mate_in or "")}
    mate = words["import_mate_in" if position.mate_in > 0 else "import_mated_in"].format(
        number=abs(position.mate_in)
    )
    task = mate if position.mate_in and position.solution else ""
    sentences = [
        words[key].format(moves=", ".join(f"`{move}`" for move in moves))
        for key, moves in (("import_also", position.also), ("import_avoid", position.avoid))
        if moves
    ] + [mate] * bool(position.mate_in and not task)
    paragraphs = [" ".join(sentences), *map(as_prose, position.comments)]
    line = board.variation_san(_played(position))
    fields: dict[str, YamlValue] = {
        "title": title,
        "fen": board.fen(),
        "teaching": position.teaching or None,
        "themes": ", ".join(_motifs(position.themes, words)),
        "task": task or (words["import_find_mistake"] if position.avoid and not position.solution else ""),
        "solution": line,
        "text": BlockText("\n\n".join(filter(None, paragraphs))),
        "tags": tags,
    }
    content = _digest(line, *position.also, "", *position.avoid, position.title, *position.comments)
    kind: Literal["exercise", "position"] = "exercise" if position.is_exercise else "position"
    return Draft(kind, span, number, _digest(board.epd(), position.name), content, fields, name, tags)


def _played(position: ParsedPosition) -> list[chess.Move]:
    board = position.board.copy(stack=False)
    return [board.push_san(san) for san in position.solution]


def as_prose(text: str) -> str:
    """Markdown that prints `text` as it is."""
    text = re.sub(r"[\\`{}\[\]*_<&|]", r"\\\g<0>", text)
    return re.sub(r"(?m)^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)(?:[#>]|[-+](?= |$)))", r"\1\\\2", text)


def theme_name(theme: str, words: Mapping[str, str]) -> str:
    """A Lichess theme such as `backRankMate`, in the book's words. Any other stays as it is."""
    if mate := re.fullmatch(r"mateIn(\d)", theme):
        return words["theme_mate_in"].format(number=mate[1])
    if not re.fullmatch("[a-z][A-Za-z0-9]*", theme):
        return theme
    parts = re.sub("(?=[A-Z])", " ", theme).lower()
    return words.get("theme_" + parts.replace(" ", "_"), parts)


def _motifs(themes: Sequence[str], words: Mapping[str, str]) -> list[str]:
    implied = {"mate"} if any(theme.startswith("mateIn") for theme in themes) else set()
    return [theme_name(theme, words) for theme in themes if theme not in _NOT_MOTIFS | implied]


def _essence(item: Item) -> str:
    if isinstance(item, Move):
        return f"{item.move.uci()} {item.nags}"
    return "{" + " ".join(item.text.split()) if isinstance(item, Comment) else "()"[not item.opens]


def _digest(*parts: str) -> str:
    """Files keep these for ever, so what goes into one must never change."""
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:10]
