"""A chapter's blocks to document nodes."""

from __future__ import annotations

from dataclasses import replace

from builder.compose.blocks.registry import BLOCKS, ChapterContext
from builder.compose.edition import EditionContext
from builder.compose.outline import ChapterOutline
from builder.compose.prose.prose_lint import plain_title
from builder.document import (
    Block,
    Blocks,
    Chapter,
    Heading,
)


def compose_chapter(edition: EditionContext, chapter: ChapterOutline) -> Chapter:
    context, record = ChapterContext(replace(edition, untaught=chapter.untaught), chapter.id), chapter.record
    body: list[Block] = []
    for item in chapter.blocks:
        with edition.report.catching(item.span):
            body += BLOCKS[item.kind](context, item.value)
    return Chapter(
        id=chapter.id,
        anchor=f"chapter-{chapter.id}",
        title=plain_title(edition, record.title),
        body=_sections_first(body),
        span=record.span,
        kind=record.kind,
        number=edition.outline.numbers["chapter", chapter.id],
        subtitle=plain_title(edition, record.subtitle),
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
