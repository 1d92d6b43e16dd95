"""Arranging blocks across the page: in columns, and beside diagrams.

WeasyPrint balances CSS columns by laying them out again a pixel at a time, which can take seconds a page.
So short text is divided here, by estimate, and long text fills one column before the next.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise
from typing import Literal, TypeVar

from builder.document import Block, Diagram, Game, Paragraph, Position, plain
from builder.publish.pdf.plan.fitting import depth
from builder.publish.pdf.plan.geometry import PageDesign
from builder.publish.templating.book import is_wide

Item = TypeVar("Item")
BESIDE_A_DIAGRAM = 420
"""About as many characters as stand beside a small board."""


@dataclass(frozen=True, slots=True)
class BlockGroup:
    """Blocks set together: a `row` of bare diagrams, `games` that share columns, or ordinary `text`.

    An `unbroken` one is a board with text beside it, short enough to be kept on one page. A `pair` is
    up to two positions that have nothing to stand beside them.
    """

    kind: Literal["text", "unbroken", "row", "pair", "games"]
    blocks: tuple[Block, ...]


def is_short(page: PageDesign, block: Block) -> bool:
    return depth(page, [block]) < 0.6 * page.height


def runs(page: PageDesign, body: Iterable[Block]) -> list[BlockGroup]:
    """Running text in which no small diagram stands alone between two stretches of white.

    Two bare diagrams make a row, and a single one takes the next paragraphs beside it.
    """
    arranged: list[BlockGroup] = []
    room = 0
    for block in body:
        last = arranged[-1] if arranged else BlockGroup("text", ())
        if isinstance(block, Game) and _is_worked(block):
            arranged += [BlockGroup("text", (replace(block, body=()),)), *runs(page, block.body)]
            room = 0
        elif isinstance(block, Diagram) and not (block.text or block.tables):
            pairs = last.kind == "row" and len(last.blocks) == 1
            arranged.append(BlockGroup("row", (*arranged.pop().blocks, block) if pairs else (block,)))
            room = 0 if pairs else BESIDE_A_DIAGRAM
        elif isinstance(block, Position) and not (block.text or block.notes or block.tables):
            pairs = last.kind == "pair" and len(last.blocks) < page.abreast
            arranged.append(BlockGroup("pair", (*arranged.pop().blocks, block) if pairs else (block,)))
            room = 0
        elif isinstance(block, Paragraph) and room > 0 and isinstance(host := last.blocks[0], Diagram):
            arranged[-1] = BlockGroup("text", (replace(host, text=(*host.text, block)),))
            room -= len(plain(block.children))
        else:
            joins = isinstance(block, Game) and last.kind == "games"
            kind: Literal["text", "games"] = "games" if isinstance(block, Game) else "text"
            arranged.append(BlockGroup(kind, (*arranged.pop().blocks, block) if joins else (block,)))
            room = 0
    return [
        replace(run, kind="unbroken")
        if run.kind == "text" and _has_board(*run.blocks) and is_short(page, *run.blocks)
        else run
        for run in arranged
    ]


def _is_worked(game: Game) -> bool:
    """A board with text and narrow tables would fill a column, so such a game is set as running text."""
    diagrams = (block for block in game.body if isinstance(block, Diagram))
    return any(each.text and each.tables and not any(map(is_wide, each.tables)) for each in diagrams)


def _has_board(block: Block) -> bool:
    return isinstance(block, Diagram | Position)


def divide(items: Sequence[Item], depths: Sequence[float], count: int, room: float) -> list[Sequence[Item]]:
    """`count` columns of nearly equal depth, or one list of everything if a column would exceed `room`."""
    reached = [0, *accumulate(depths)]
    cuts = [0]
    for column in range(1, count):
        share = reached[-1] * column / count
        # Of two equally good cuts the later is taken, since a first column should not be the shorter.
        cuts.append(min(range(cuts[-1], len(reached)), key=lambda cut: (abs(reached[cut] - share), -cut)))
    spans = list(pairwise([*cuts, len(items)]))
    if max(reached[end] - reached[start] for start, end in spans) > room:
        return [items]
    return [items[start:end] for start, end in spans]


def game_columns(page: PageDesign, games: Iterable[Game]) -> list[list[Sequence[Block]] | Block]:
    """Stretches of `divide`d columns, and between them any diagram whose table needs the whole width.

    In a column, a game stands for its heading alone.
    """

    def needs_width(block: Block) -> bool:
        return isinstance(block, Diagram) and any(map(is_wide, block.tables))

    stretches: list[list[Sequence[Block]] | Block] = []
    flat = (block for game in games for block in (replace(game, body=()), *game.body))
    for wide, run in groupby(flat, needs_width):
        blocks = list(run)
        if wide:
            stretches += blocks
            continue
        # A heading's depth is counted with what follows, so that no cut falls between them.
        units: list[list[Block]] = []
        for block in blocks:
            if not (units and isinstance(units[-1][-1], Game)):
                units.append([])
            units[-1].append(block)
        columns = divide(units, [depth(page, unit, page.width / 2) for unit in units], 2, page.height / 2)
        stretches.append([[block for unit in column for block in unit] for column in columns])
    return stretches
