"""A chapter's blocks to document nodes."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import cast

from builder.compose.blocks.registry import BLOCKS, ChapterContext
from builder.compose.edition import EditionContext
from builder.compose.footnotes import ChapterFootnotes
from builder.compose.outline import POSITION_BLOCKS, ChapterOutline
from builder.compose.prose.prose_lint import plain_title
from builder.document import (
    Block,
    Blocks,
    Chapter,
    Heading,
)
from builder.notation import spell
from builder.source.located import Scalar
from builder.source.sources import BOOK_FILE

_PIECE = re.compile(r"\b(?:[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|O-O(?:-O)?)\b")
_CACHED = {*POSITION_BLOCKS, "text", "tip", "table", "diagram", "chart", "shaded_board", "equation", "terms"}
"""A repertoire or a crosstable depends on other chapters, and a chapter of games can be very large."""


def compose_chapter(edition: EditionContext, chapter: ChapterOutline) -> Chapter:
    if not edition.cache or any(item.kind not in _CACHED for item in chapter.blocks):
        return _compose(edition, chapter)
    sources, file = edition.sources, chapter.record.span.file
    placed = [cast("tuple[str, ...]", item.value) for item in chapter.blocks if item.kind in POSITION_BLOCKS]

    def afresh() -> Chapter:
        # These were read for the outline, before anything was watching.
        for name in (file, BOOK_FILE, *map(sources.editions.files.__getitem__, edition.lineage)):
            sources.inputs.digest(name)
        return _compose(edition, chapter)

    name = repr((chapter.id, file, placed, sorted(chapter.untaught), edition.outline.part_of(chapter.id)))
    return edition.cache.recall(edition, name, [each for ids in placed for each in ids], afresh)


def _compose(edition: EditionContext, chapter: ChapterOutline) -> Chapter:
    texts = (item.value for item in chapter.blocks if item.kind == "text" and isinstance(item.value, Scalar))
    footnotes, record, parts = ChapterFootnotes(texts, edition.report), chapter.record, edition.outline.parts
    context = ChapterContext(replace(edition, untaught=chapter.untaught, footnotes=footnotes), chapter.id)
    body: list[Block] = []
    for item in chapter.blocks:
        with edition.report.catching(item.span):
            body += BLOCKS[item.kind](context, item.value)
    footnotes.warn_of_unused(tuple(body))
    title = plain_title(edition, record.title)
    if any(item.kind == "variation" for item in chapter.blocks):
        title = _PIECE.sub(lambda found: spell(found[0], edition.sources.book.notation), title)
    return Chapter(
        id=chapter.id,
        anchor=f"chapter-{chapter.id}",
        title=title,
        body=_sections_first(body),
        span=record.span,
        kind=record.kind,
        number=edition.outline.numbers["chapter", chapter.id],
        subtitle=plain_title(edition, record.subtitle),
        label=edition.words.part("page_part", parts.index(chapter.id) + 1) if chapter.id in parts else "",
        part=edition.outline.part_of(chapter.id) if parts else "",
    )


def _sections_first(body: list[Block]) -> Blocks:
    """A subsection before any section becomes one, since screen readers need heading levels in order."""
    first = next(
        (n for n, block in enumerate(body) if isinstance(block, Heading) and block.level == 2), len(body)
    )
    return tuple(
        replace(block, level=2) if isinstance(block, Heading) and n < first else block
        for n, block in enumerate(body)
    )
