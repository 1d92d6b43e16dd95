"""Dividing a book into the files of an ebook. A reader turns the page between one file and the next."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from builder.document import Block, Book, Chapter, Exercise, Exercises, Game, Heading, Position
from builder.publish.hypertext import LinkTarget, places_in


@dataclass(slots=True)
class EpubDocument:
    """`opening` starts its chapter and `text` continues it. Solutions at the back have no chapter."""

    kind: Literal["opening", "text", "solutions"]
    chapter: Chapter | None
    blocks: list[Block] = field(default_factory=list)
    solved: tuple[Exercise, ...] = ()
    file: str = ""


def divide(book: Book) -> list[EpubDocument]:
    overleaf = book.design.solutions == "overleaf"
    documents = [document for chapter in book.chapters for document in _chapter(chapter, overleaf)]
    if book.design.solutions == "back":
        sets = [block for document in documents for block in document.blocks if isinstance(block, Exercises)]
        documents += [EpubDocument("solutions", None, solved=each.items) for each in sets]
    for number, document in enumerate(documents, 1):
        document.file = f"leaf-{number:04}.xhtml"
    return documents


def _chapter(chapter: Chapter, overleaf: bool) -> Iterator[EpubDocument]:
    document = EpubDocument("opening", chapter)
    for block in chapter.body:
        if isinstance(block, Position | Game | Exercises):
            # Headings go over the page with what they introduce.
            kept = len(document.blocks)
            while kept and isinstance(document.blocks[kept - 1], Heading):
                kept -= 1
            if kept:
                document.blocks, carried = document.blocks[:kept], document.blocks[kept:]
                yield document
                document = EpubDocument("text", chapter, carried)
        document.blocks.append(block)
        if isinstance(block, Exercises) and overleaf:
            yield document
            yield EpubDocument("solutions", chapter, solved=block.items)
            document = EpubDocument("text", chapter)
    if document.blocks or document.kind == "opening":
        yield document


def places(documents: list[EpubDocument]) -> dict[str, LinkTarget]:
    found = {}
    for document in documents:
        if document.chapter and document.kind == "opening":
            found[document.chapter.anchor] = LinkTarget(document.file)
        found |= places_in(tuple(document.blocks), document.file)
        found |= {
            each.solution.anchor: LinkTarget(document.file, "exercise", each.solution.number)
            for each in document.solved
        }
    return found
