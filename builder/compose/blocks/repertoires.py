"""A repertoire, or one branch of it, as a block. Their indexes make a chapter at the back."""

from __future__ import annotations

from collections.abc import Sequence

from builder.compose.blocks.registry import ChapterContext, block
from builder.compose.edition import EditionContext
from builder.compose.repertoire.outline import RepertoirePart
from builder.compose.repertoire.parts import composed
from builder.document import Block, Blocks, Chapter, Link, PageReference, Paragraph, Text

_INDEX = "variations--index"


@block("repertoire", "variation")
def _part(chapter: ChapterContext, part: RepertoirePart | None) -> Blocks:
    return composed(chapter.edition, part.repertoire).blocks.get(part, ()) if part else ()


def variation_index(edition: EditionContext, chapters: Sequence[Chapter]) -> tuple[Chapter, ...]:
    """One chapter, or none if no repertoire has a heading or a second chapter."""
    body: list[Block] = []
    for outline, chapter in zip(edition.outline.chapters, chapters, strict=True):
        parts = [each.value for each in outline.blocks if isinstance(each.value, RepertoirePart)]
        lines = [
            line
            for part in parts
            if part.repertoire.composed
            for line in part.repertoire.composed.index.get(part, ())
        ]
        if lines and len(chapters) > 1:
            number = edition.words.text("page_chapter", number=chapter.number or 0)
            title = f"{number}\u2002·\u2002{chapter.title}" if chapter.number else chapter.title
            link = Link(f"#{chapter.anchor}", (Text(title),))
            body.append(Paragraph((link, PageReference(chapter.anchor, " ")), role="index-head"))
        body += lines
    wanted = edition.settings.variation_index and edition.settings.layout != "worksheet"
    if not (wanted and any(isinstance(line, Paragraph) and line.role == "index" for line in body)):
        return ()
    title, span = edition.words["repertoire_index"], edition.sources.book.span
    return (Chapter(_INDEX, f"chapter-{_INDEX}", title, tuple(body), span, "appendix"),)
