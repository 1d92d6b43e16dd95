"""Finding the text that a footnote's mark stands for, and numbering the notes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import TypeVar

from builder.diagnostics import Report, Span
from builder.document import Block, Blocks, Chapter, Exercises, Footnote, find_all, rewritten
from builder.source import markdown
from builder.source.footnotes import MARK, FootnoteText
from builder.source.located import Scalar

Node = TypeVar("Node")


class ChapterFootnotes:
    """A note's text stands in the same prose as its mark, or in any of the chapter's own `texts`."""

    def __init__(self, texts: Iterable[Scalar], report: Report) -> None:
        self._report = report
        self._shared: list[FootnoteText] = []
        self._taken_out: dict[Span, str] = {}
        for text in (text for text in texts if "[^" in text):
            # A fault is reported when the text is composed.
            with Report().catching():
                self._shared += markdown.footnote_texts(markdown.parse(text, "“”‘’", footnotes=True))

    def find(self, label: str, mark: Span, own: Sequence[FootnoteText]) -> FootnoteText | None:
        """The first after the mark, or else the last before it, so that a label can be used again."""
        for notes in (own, self._shared):
            if named := [each for each in notes if each.label == label and each.span.file == mark.file]:
                place = mark.line, mark.column
                return next((each for each in named if (each.span.line, each.span.column) > place), named[-1])
        return None

    def take_out(self, note: FootnoteText) -> None:
        """Its paragraph is left out of the running text."""
        self._taken_out[note.span] = note.label

    def warn_of_unused(self, body: Blocks) -> None:
        used = {note.span for note in find_all(body, Footnote)} if self._taken_out else set()
        for span, label in self._taken_out.items():
            if span not in used:
                message = f"no mark leads to this note [^{label}], so it is not printed"
                self._report.warning(
                    "unused-footnote", message, "give each note its own label and mark", span
                )


def warn_of_footnotes(report: Report, texts: Iterable[Scalar | None]) -> None:
    """For prose outside the chapters."""
    for text in filter(None, texts):
        if found := MARK.search(text):
            hint, span = (
                "it prints as typed; put the note in brackets",
                text.span_at(found.start(), len(found[0])),
            )
            report.warning("missing-footnote", "only chapters can have footnotes", hint, span)


def number_footnotes(chapters: Sequence[Chapter], solutions_apart: bool) -> tuple[Chapter, ...]:
    """From 1 in each chapter, in the order of print. Solutions that stand apart count as one more chapter."""
    anchors, apart = count(1), count(1)

    def numbered(tree: Node, numbers: Iterator[int]) -> Node:
        return rewritten(
            tree,
            Footnote,
            lambda note: replace(note, number=next(numbers), anchor=f"footnote-{next(anchors)}"),
        )

    def in_block(block: Block, numbers: Iterator[int]) -> Block:
        if not isinstance(block, Exercises):
            return numbered(block, numbers)
        tasks = [numbered(each.task, numbers) for each in block.items]
        solutions = [numbered(each.solution, apart if solutions_apart else numbers) for each in block.items]
        items = zip(block.items, tasks, solutions, strict=True)
        return replace(block, items=tuple(replace(each, task=t, solution=s) for each, t, s in items))

    def in_chapter(chapter: Chapter) -> Chapter:
        numbers = count(1)
        return replace(chapter, body=tuple(in_block(block, numbers) for block in chapter.body))

    return tuple(in_chapter(each) if any(find_all(each, Footnote)) else each for each in chapters)
