"""Dividing a book into the files of an ebook. A reader turns the page between one file and the next."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from builder.document import Block, Book, Chapter, Exercise, Exercises, Game, Heading, Position
from builder.publish.hypertext import Place, places_in


@dataclass(slots=True)
class Leaf:
    """`opening` starts its chapter and `text` continues it. Solutions at the back have no chapter."""

    kind: Literal["opening", "text", "solutions"]
    chapter: Chapter | None
    blocks: list[Block] = field(default_factory=list)
    solved: tuple[Exercise, ...] = ()
    file: str = ""


def divide(book: Book) -> list[Leaf]:
    overleaf = book.design.solutions == "overleaf"
    leaves = [leaf for chapter in book.chapters for leaf in _chapter(chapter, overleaf)]
    if not overleaf:
        sets = [block for leaf in leaves for block in leaf.blocks if isinstance(block, Exercises)]
        leaves += [Leaf("solutions", None, solved=each.items) for each in sets]
    for number, leaf in enumerate(leaves, 1):
        leaf.file = f"leaf-{number:04}.xhtml"
    return leaves


def _chapter(chapter: Chapter, overleaf: bool) -> Iterator[Leaf]:
    leaf = Leaf("opening", chapter)
    for block in chapter.body:
        if isinstance(block, Position | Game | Exercises):
            # Headings go over the page with what they introduce.
            kept = len(leaf.blocks)
            while kept and isinstance(leaf.blocks[kept - 1], Heading):
                kept -= 1
            if kept:
                leaf.blocks, carried = leaf.blocks[:kept], leaf.blocks[kept:]
                yield leaf
                leaf = Leaf("text", chapter, carried)
        leaf.blocks.append(block)
        if isinstance(block, Exercises) and overleaf:
            yield leaf
            yield Leaf("solutions", chapter, solved=block.items)
            leaf = Leaf("text", chapter)
    if leaf.blocks or leaf.kind == "opening":
        yield leaf


def places(leaves: list[Leaf]) -> dict[str, Place]:
    found = {}
    for leaf in leaves:
        if leaf.chapter and leaf.kind == "opening":
            found[leaf.chapter.anchor] = Place(leaf.file)
        found |= places_in(tuple(leaf.blocks), leaf.file)
        found |= {
            each.solution.anchor: Place(leaf.file, "exercise", each.solution.number) for each in leaf.solved
        }
    return found
