"""Chapters as parts: running text, a page for each worked position, exercises, and their solutions."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, TypeGuard

from builder.document import Block, Blocks, Chapter, Exercise, Exercises, Game, Heading, Position
from builder.publish.pdf.part import Fills, Part
from builder.publish.pdf.plan.asked import asked_settings
from builder.publish.pdf.plan.fitting import (
    Arrangement,
    depth,
    exercise_settings,
    position_settings,
    usual_setting,
)
from builder.publish.pdf.plan.renderer import PartRenderer
from builder.publish.pdf.plan.solutions import solution_parts

SOLUTIONS = "matter-solutions"
PAGES_IN_A_PART = 30
ANSWER_LINE, NAME_LINE = 1.2, 2.6
"""What each adds to a pupils' page, in multiples of the text size."""
TEXT_SETTINGS = ("", "close", "closer", "open")
CARD_SETTINGS = ("card-1", "card-2", "card-3", "card-4", "card-5")


def is_worked(block: Block) -> TypeGuard[Position]:
    """A position with tables or a question has a page to itself. Others run with the text."""
    return isinstance(block, Position) and bool(block.tables or block.question)


class Chapters:
    def __init__(self, renderer: PartRenderer) -> None:
        self.renderer, self.book, self.page = renderer, renderer.book, renderer.page
        self.in_book = self.book.design.layout == "book"
        self.for_pupils = self.book.design.for_pupils
        worked = [block for chapter in self.book.chapters for block in chapter.body if is_worked(block)]
        self.usual = usual_setting(self.page, [each for each in worked if not each.question])
        self.unsolved: list[Exercise] = []

    def parts(self, chapter: Chapter) -> list[Part]:
        if chapter.kind == "card" and not any(isinstance(block, Exercises) for block in chapter.body):
            card = self.renderer.part("card", chapter.span, chapter=chapter, body=chapter.body)
            parts = [replace(card, fit=1, settings=CARD_SETTINGS)]
        else:
            parts = list(self._body(chapter))
        parts[0] = replace(
            parts[0], opener=True, start="recto" if self.in_book and not self.for_pupils else "page"
        )
        heads = self.renderer.heads(chapter.title)
        return [replace(part, heads=heads, nested=bool(chapter.part)) for part in parts]

    def back_solutions(self) -> list[Part]:
        """Those of every chapter planned so far that did not print its own."""
        if not self.unsolved:
            return []
        heads = self.renderer.heads(self.renderer.templates.word("page_solutions"))
        first, *rest = (
            replace(part, heads=heads) for part in solution_parts(self.renderer, self.unsolved, SOLUTIONS)
        )
        # Only exercises on the page before need a leaf between them and their answers.
        last = self.book.chapters[-1].body[-1:]
        in_sight = any(isinstance(block, Exercises) for block in last)
        return [replace(first, opener=True, start=first.start if in_sight else "page"), *rest]

    def _body(self, chapter: Chapter) -> Iterator[Part]:
        opening: Chapter | None = chapter
        text: list[Block] = []
        for block in chapter.body:
            if not (is_worked(block) or isinstance(block, Exercises)):
                text.append(block)
                continue
            # A few lines go on the page that they introduce, if it can take them, not on one of their own.
            lead = self._lead(text, opening, block)
            whole = lead is not None and len(lead) == len(text)
            if not whole and (text or opening):
                yield from self._running(chapter, opening, text[: len(text) - len(lead or ())], "all")
                opening = None
            if isinstance(block, Exercises):
                yield from self._exercises(chapter, opening, lead or (), block)
            elif isinstance(block, Position):
                yield self._position(opening, lead or (), block)
            opening, text = None, []
        if text or opening:
            yield from self._running(chapter, opening, text, "inner")

    def _taken(self, opening: Chapter | None, lead: Sequence[Block]) -> float:
        head = (11 if self.in_book else 5.5) + 2 * bool(opening.subtitle) if opening else 0
        head += 12 * (self.in_book and opening is not None and opening.kind == "part")
        return (head + 1.5 * bool(lead)) * self.page.size + depth(self.page, lead)

    def _lead(self, text: list[Block], opening: Chapter | None, block: Block) -> Blocks | None:
        """All of `text` if it can share a page with `block`, else a heading that would be stranded."""
        if not (text or opening):
            return ()
        taken = self._taken(opening, text)
        if isinstance(block, Exercises):
            shares = taken < self.page.height / 3 and bool(self._sheet(block, 0, taken)[1])
        else:
            assert isinstance(block, Position)
            if block.question:
                alone, shared = (asked_settings(self.page, block, each)[0] for each in (0, taken))
                shares = taken < self.page.height * 0.45 and (shared == alone or taken > self.page.height / 8)
            else:
                shares = taken < self.page.height / 3 and len(self._settings(block, taken)) > 1
        if shares:
            return tuple(text)
        return (text[-1],) if len(text) > (1 if opening else 0) and isinstance(text[-1], Heading) else None

    def _running(
        self, chapter: Chapter, opening: Chapter | None, text: Sequence[Block], fills: Fills
    ) -> Iterator[Part]:
        """Cut before a game or position now and then, which keeps layout quick and memory small."""
        runs: list[list[Block]] = [[]]
        reached = 0.0
        for block in text:
            long = reached > PAGES_IN_A_PART * self.page.height
            if long and isinstance(block, Game | Position) and not isinstance(runs[-1][-1], Heading):
                runs.append([])
                reached = 0
            runs[-1].append(block)
            reached += depth(self.page, [block])
        for run in runs:
            part = self.renderer.part("text", chapter.span, opening=opening, body=tuple(run))
            # Where a few lines would be left on a last page, closer lines may save it.
            pages = math.ceil(0.9 * self._taken(opening, run) / self.page.height)
            if not any(isinstance(block, Game) for block in run):
                fit, settings = pages if 0 < pages <= 6 else None, TEXT_SETTINGS if pages <= 12 else ("",)
                part = replace(part, fit=fit, settings=settings, may_run_on=True, fills=fills)
            yield part
            opening = None

    def _settings(self, position: Position, taken: float) -> list[Arrangement]:
        return position_settings(self.page, position, self.usual, taken)

    def _position(self, opening: Chapter | None, lead: Blocks, position: Position) -> Part:
        span = opening.span if opening else position.span
        part = self.renderer.part("position", span, opening=opening, body=(*lead, position))
        if position.question:
            pages, tries = asked_settings(self.page, position, self._taken(opening, lead))
            return replace(part, fit=pages, settings=tuple(tries), may_run_on=True, fills="all")
        settings = self._settings(position, self._taken(opening, lead))
        if not settings:
            return replace(part, settings=(str(replace(self.usual, beside=False)),))
        return replace(part, fit=1, settings=tuple(map(str, settings)), may_run_on=True)

    def _sheet(self, block: Exercises, done: int, taken: float) -> tuple[Sequence[Exercise], list[str]]:
        """The exercises for the next page, six if they fit, and its settings."""
        # In a long set, a short last page keeps nearly to the size of board on the full ones.
        most = self.page.board(0.43 if len(block.items) > 8 else 0.5)
        left = len(block.items) - done
        # What needs two pages is shared between them, so that the second is not nearly empty.
        for count in (4, 3, 2) if left in (7, 8) else (6, 3, 2) if left in (5, 6) else (6, 4, 3, 2):
            items = block.items[done : done + count]
            lines = ANSWER_LINE * math.ceil(len(items) / self.page.abreast) + NAME_LINE * (not done)
            used = taken + (2 + lines * self.for_pupils) * self.page.size
            if items and (settings := exercise_settings(self.page, items, used, most)):
                return items, settings
        return (), []

    def _exercises(
        self, chapter: Chapter, opening: Chapter | None, lead: Blocks, block: Exercises
    ) -> Iterator[Part]:
        done = 0
        while done < len(block.items):
            items, settings = self._sheet(block, done, self._taken(opening, lead))
            # A chapter of exercises needs no second title saying so.
            repeated = opening is not None and (not lead or opening.title == block.title)
            title = "" if done or repeated else block.title
            part = self.renderer.part(
                "exercises", chapter.span, opening=opening, body=lead, title=title, exercises=items,
                first=not done,
            )  # fmt: skip
            sources = {**part.sources, **{each.anchor: each.solution.span for each in items}}
            # Any blank page that keeps the solutions out of sight should be a verso.
            alone = (
                len(items) == len(block.items) and self.in_book and self.book.design.solutions == "overleaf"
            )
            start: Literal["page", "recto"] = "recto" if alone else "page"
            part = replace(part, fills="all" if len(items) in (3, 4) else "")
            yield replace(
                part,
                sources=sources,
                start=start,
                fit=1,
                settings=tuple(settings),
                may_run_on=True,
            )
            done, opening, lead = done + len(items), None, ()
        if self.book.design.solutions == "back":
            self.unsolved += block.items
        elif not self.for_pupils:
            yield from solution_parts(self.renderer, block.items, "")
