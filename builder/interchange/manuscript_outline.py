"""Which headings of a manuscript open its parts and chapters."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from builder.source.sources import slugify
from builder.yaml_writer import write_yaml

_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
_NUMBERS = {word: n for words in (_WORDS, _ROMAN) for n, word in enumerate(words.split(), 1)}
_NUMBERED = r"(?i)(?:{})\s+(\w{{1,12}})(?:\s*[:.–—]\s*|\s+-\s+|\s+|$)(.*)"
_PART = re.compile(_NUMBERED.format("part|teil|partie|parte"))
_CHAPTER = re.compile(_NUMBERED.format("chapter|kapitel|chapitre|capítulo"))


@dataclass
class ManuscriptChapter:
    """It starts as any heading, at `place` in the file. `anchor` is a heading's own `{#id}`."""

    title: str
    kind: str = ""
    level: int = 1
    place: int = -1
    anchor: str = ""
    numbered: bool = True
    linked: bool = False
    blocks: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.heading = self.title

    @property
    def id(self) -> str:
        """Unless the book has a chapter of that name already."""
        return slugify(self.title)

    def text(self) -> str:
        keys = {"kind": self.kind or None, "numbered": None if self.numbered else False}
        front = [f"---\n{write_yaml(keys)}---"] if self.kind or not self.numbered else []
        return "\n\n".join([*front, f"# {self.title}", *self.blocks]) + "\n"


def chapters_among(headings: Sequence[ManuscriptChapter]) -> list[ManuscriptChapter]:
    """The book prints "Part I" and "Chapter 1" itself, so those words leave the titles."""
    top = min((each.level for each in headings), default=1)
    below: list[tuple[ManuscriptChapter, list[ManuscriptChapter]]] = []
    for heading in headings:
        if heading.level == top:
            below.append((heading, []))
        elif below:
            below[-1][1].append(heading)
    parts = _counted([heading for heading, _ in below], _PART)
    following = [*(heading for heading, _ in below[1:]), None]
    # "Part 1" and "Part 2" with no chapter between them are themselves the chapters.
    for (heading, lower), after in zip(below, following, strict=False):
        if heading.place in parts and not lower and (after is None or after.place in parts):
            parts = {}
    chapters = []
    for heading, lower in below:
        chapters.append(heading)
        if heading.place in parts:
            heading.kind, heading.title = "part", parts[heading.place] or heading.title
            level = min((each.level for each in lower), default=0)
            chapters += [each for each in lower if each.level == level]
    ordinary = [each for each in chapters if not each.kind]
    if titles := _counted(ordinary, _CHAPTER):
        titled = all(titles.values())
        for chapter in ordinary:
            chapter.numbered = titled and chapter.place in titles
            chapter.title = titles[chapter.place] if chapter.numbered else chapter.title
    return chapters


def _counted(headings: Sequence[ManuscriptChapter], pattern: re.Pattern[str]) -> dict[int, str]:
    """By place, each matching heading's words after its number. Empty unless they count up from 1."""
    titles: dict[int, str] = {}
    for heading in headings:
        if found := pattern.fullmatch(heading.title):
            number = int(found[1]) if found[1].isdecimal() else _NUMBERS.get(found[1].lower())
            if number is None:
                continue
            if number != len(titles) + 1:
                return {}
            titles[heading.place] = found[2]
    return titles


def link_targets(chapters: Sequence[ManuscriptChapter]) -> dict[str, ManuscriptChapter]:
    """By the slug of each name that a link may use. A name that two chapters share leads to neither."""
    ids = Counter(each.id for each in chapters)
    named = [
        (name, each) for each in chapters for name in {each.id, slugify(each.heading), slugify(each.anchor)}
    ]
    uses = Counter(name for name, _ in named)
    return {name: each for name, each in named if name and each.id and uses[name] == ids[each.id] == 1}
