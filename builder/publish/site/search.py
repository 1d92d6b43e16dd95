"""The text that the search page looks through. Solutions are left out, lest a result give them away."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from builder.document import (
    Break,
    Chapter,
    Exercises,
    Footnote,
    Game,
    GameDetails,
    Heading,
    Inline,
    Line,
    Position,
    Text,
    find_all,
)
from builder.publish.hypertext import LinkedRenderer, listed_title


@dataclass(slots=True)
class SearchEntry:
    title: str
    where: str
    href: str
    texts: list[str] = field(default_factory=list)

    def as_json(self) -> list[str]:
        return [self.title, self.where, self.href, " ".join(" ".join(self.texts).split())]


def section_anchors(chapter: Chapter) -> dict[int, str]:
    """An anchor for each heading, by its place in the chapter's body."""
    headings = [index for index, block in enumerate(chapter.body) if isinstance(block, Heading)]
    return {index: f"{chapter.anchor}--{count}" for count, index in enumerate(headings, 1)}


def spelt(inlines: Iterable[Inline], renderer: LinkedRenderer) -> str:
    """As plain text, with moves in the book's notation."""

    def piece(node: Inline) -> str:
        if isinstance(node, Text | Break):
            return node.text if isinstance(node, Text) else " "
        if isinstance(node, Footnote):
            return ""
        if isinstance(node, Line):
            return " ".join(map(renderer.templates.move, node.plies))
        return spelt(node.children, renderer)

    return "".join(map(piece, inlines))


def passages(chapter: Chapter, renderer: LinkedRenderer) -> list[SearchEntry]:
    """One for each position, exercise and game, and for the prose under each heading."""

    def prose(*trees: object) -> Iterator[str]:
        skip: set[int] = set()
        for run in find_all(trees, tuple):
            if run and isinstance(run[0], Inline) and id(run) not in skip:
                yield spelt(run, renderer)
                yield from (spelt(note.body, renderer) for note in find_all(run, Footnote))
                skip |= {id(inner) for inner in find_all(run, tuple)}

    def passage(node: Position | Game, details: GameDetails | None, *trees: object) -> SearchEntry:
        about = [details.players, details.occasion] if details else []
        title = f"{renderer.label(node.anchor)}: {listed_title(node)}".removesuffix(": ")
        title = title.removeprefix(": ") or chapter.title
        texts = [f"{each}." for each in about if each] + [
            *[node.title] * (node.title != listed_title(node)),
            *prose(*trees),
            ", ".join(node.themes),
        ]
        return SearchEntry(title, chapter.title, renderer.href(node.anchor), texts)

    anchors = section_anchors(chapter)
    section = SearchEntry(chapter.title, "", renderer.href(chapter.anchor), [chapter.subtitle])
    found = [section]
    for index, block in enumerate(chapter.body):
        if isinstance(block, Heading):
            section = SearchEntry(
                spelt(block.children, renderer), chapter.title, renderer.href(anchors[index])
            )
            found.append(section)
        elif isinstance(block, Position):
            found.append(passage(block, block.game, block.text, block.notes))
        elif isinstance(block, Game):
            found.append(passage(block, block.details, block.body))
        elif isinstance(block, Exercises):
            for each in block.items:
                label, href = renderer.label(each.anchor), renderer.href(each.anchor)
                found.append(SearchEntry(label, chapter.title, href, [*prose(each.task)]))
        else:
            section.texts += prose(block)
    return found
