"""Making columns end level, by moving lines and diagrams that are already laid out.

WeasyPrint ends a column wherever the next diagram does not fit. All the columns of an element marked
`data-level` have one width, so their lines can be dealt out again over the same pages, or fewer.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.background import layout_box_backgrounds

from builder.publish.pdf.layout.column_breaks import Column, Row, break_columns

# How far a gap may grow, in lines.
_ABOVE_A_GAME, _AROUND_A_DIAGRAM, _BETWEEN_PARAGRAPHS, _BETWEEN_LINES = 2.2, 0.8, 0.3, 0.04
_ROUNDING = 0.01


@dataclass(frozen=True, slots=True)
class _Frame:
    """The columns' `box` on one page, and the blocks that follow it there."""

    page: Any
    box: Any
    columns: list[Any]
    followers: list[Any]

    @property
    def room(self) -> float:
        fixed = self.followers or _footnotes(self.page)
        return float(self.box.height if fixed else self.page.height - self.box.content_box_y()) + _ROUNDING


@dataclass(frozen=True, slots=True)
class _Piece:
    """A whole `block`, or one `line` of it. `x` is the left edge of the column in which it was set."""

    block: Any
    line: Any
    x: float


def level_columns(pages: list[Any], load_image: object) -> list[Any]:
    """The pages that are still needed."""
    found, emptied = list(_frames(pages)), set()
    for element, run in groupby(found, lambda frame: frame.box.element):
        frames = list(run)
        notes = {note for frame in frames for note in _footnotes(frame.page)}
        # A footnote must stay on the page of its mark, so with one in the columns nothing changes pages.
        if not notes.isdisjoint(element.iter()) or (used := _level(frames, load_image)) is None:
            for frame in frames:
                _level([frame], load_image)
        else:
            emptied |= {id(frame.page) for frame in frames[used:] if not frame.followers}
    levelled, kept = {id(frame.page) for frame in found}, list[Any]()
    for page in (page for page in pages if id(page) not in emptied):
        if not (kept and id(kept[-1]) in levelled and _moved_up(page, kept[-1], load_image)):
            kept.append(page)
    return kept


def _moved_up(page: Any, earlier: Any, load_image: object) -> bool:
    """Level columns may leave room for all of the next page, such as a chapter's closing words."""
    body, above = _body(page), _body(earlier)
    if not (body and above and body.children and above.children) or _footnotes(page) or _footnotes(earlier):
        return False
    first, last = body.children[0], above.children[-1]
    if first.element is last.element and first.height:
        return False
    margins = _length(last.style["margin_bottom"]), _length(first.style["margin_top"])
    shift = _foot(above) + max(margins) - first.border_box_y()
    if _foot(body) + shift > earlier.height or first.style["break_before"] not in ("auto", "avoid"):
        return False
    for block in body.children:
        block.translate(dy=shift)
        layout_box_backgrounds(earlier, block, load_image)
    above.children = [*above.children, *body.children]
    return True


def _body(page: Any) -> Any:
    return next((box for box in page.children[0].children if box.element_tag == "body"), None)


def _foot(body: Any) -> float:
    return float(max(block.border_box_y() + block.border_height() for block in body.children))


def _footnotes(page: Any) -> list[Any]:
    areas = (child for child in page.children if isinstance(child, boxes.FootnoteAreaBox))
    return [note.element for area in areas for note in area.children]


def _frames(pages: list[Any]) -> Iterator[_Frame]:
    for page in pages:
        blocks = list(body.children) if (body := _body(page)) else []
        for place, block in enumerate(blocks):
            if block.element_tag != "body" and any(map(_is_marked, block.element.iter("div"))):
                box = next((box for box in block.descendants() if _is_marked(box.element)), None)
                if columns := box and _columns(box):
                    yield _Frame(page, box, columns, blocks[place + 1 :])


def _is_marked(element: Any) -> bool:
    return element.get("data-level") is not None


def _columns(box: Any) -> list[Any]:
    """None, if a project's own stylesheet has made something else of them."""
    if box.is_table_wrapper:
        rows = [row for group in box.get_wrapped_table().children for row in group.children]
        columns = [cell for row in rows for cell in row.children]
        usual = len(columns) == 2 and abs(columns[0].width - columns[1].width) < 1
    else:
        columns = list(box.children)
        usual = box.style["column_count"] == 2 and all(column.is_column for column in columns)
    return columns if usual and all(b.is_in_normal_flow() for c in columns for b in c.children) else []


def _level(frames: list[_Frame], load_image: object) -> int | None:
    """How many of the frames are used, or None if they stay as they are."""
    pieces = [
        _Piece(block, line, column.content_box_x())
        for frame in frames
        for column in frame.columns
        for block in column.children
        for line in (block.children if _is_divisible(block) else [None])
    ]
    line = next((piece.line.height for piece in pieces if piece.line), 0)
    rows = list(_rows(pieces, line))
    if not line or (pairs := break_columns(rows, [frame.room for frame in frames], line)) is None:
        return None
    for number, frame in enumerate(frames):
        box, blocks, depth = frame.box, list[Any](), 0.0
        if number < len(pairs):
            left, right, depth = pairs[number]
            sides = box.content_box_x(), box.content_box_x() + box.width - frame.columns[0].width
            for column, x in zip((left, right), sides, strict=True):
                blocks += _placed(pieces, rows, column, depth, x, box.content_box_y())
        for block in frame.followers:
            block.translate(dy=depth - box.height)
        box.children, box.height, box.is_table_wrapper = blocks, depth, False
        for block in (*blocks, *frame.followers):
            # Backgrounds keep their own coordinates.
            layout_box_backgrounds(frame.page, block, load_image)
    return len(pairs)


def _is_divisible(block: Any) -> bool:
    plain = block.height == block.border_height() and block.style["break_inside"] == "auto"
    return plain and bool(block.children) and all(isinstance(line, boxes.LineBox) for line in block.children)


def _rows(pieces: list[_Piece], line: float) -> Iterator[Row]:
    above, in_analysis = None, False
    for _, run in groupby(pieces, lambda piece: piece.block.element):
        own = list(run)
        block, style = own[0].block, own[0].block.style
        kinds = _classes(block)
        ends_game = block.element.find(".//*[@class='result']") is not None
        # A diagram stays in its game and before the result, and one of analysis stays in its note.
        passable = block.element_tag == "p" and ("variation" in kinds or not in_analysis)
        in_analysis = "analysis" in kinds or (in_analysis and "variation" in kinds)
        for place, piece in enumerate(own):
            height = piece.line.height if piece.line else piece.block.border_height()
            row = Row(
                height, 0, _BETWEEN_LINES * line, style["orphans"] <= place <= len(own) - style["widows"]
            )
            if not place and above is not None:
                gap = max(_length(above.style["margin_bottom"]), _length(style["margin_top"]))
                held = "avoid" in (above.style["break_after"], style["break_before"])
                row = Row(height, gap, _stretch(_classes(above), kinds) * line, not held)
            slips = "data-slips" in block.element.attrib and above is not None
            row = replace(row, sideline=in_analysis or "variation" in kinds)
            yield replace(row, slips=slips, passable=passable and not (ends_game and piece is own[-1]))
        above = block


def _stretch(above: list[str], below: list[str]) -> float:
    if "game-head" in below:
        return _ABOVE_A_GAME
    if "answer-head" in below:
        return _AROUND_A_DIAGRAM
    return (
        _AROUND_A_DIAGRAM if "diagram" in above + below and "game-head" not in above else _BETWEEN_PARAGRAPHS
    )


def _classes(block: Any) -> list[str]:
    return str(block.element.get("class", "")).split()


def _length(margin: Any) -> float:
    return float(margin.value) if getattr(margin, "unit", "") == "px" else 0


def _placed(
    pieces: list[_Piece], rows: list[Row], column: Column, depth: float, x: float, y: float
) -> Iterator[Any]:
    share = min(1, (depth - column.depth) / column.stretch) if column.stretch > _ROUNDING else 0
    tops = []
    for place, index in enumerate(column.rows):
        if place:
            # The gap under a diagram that has slipped is the one that it had.
            slipped = column.start.slipped if place == 1 else None
            row = rows[index if slipped is None else slipped + 1]
            y += row.gap + share * row.stretch
        tops.append((pieces[index], y))
        y += rows[index].height
    for _, run in groupby(tops, lambda top: top[0].block.element if top[0].line else top[0].block):
        own = list(run)
        (first, top), (last, foot) = own[0], own[-1]
        if first.line is None:
            first.block.translate(x - first.x, top - first.block.border_box_y())
            yield first.block
            continue
        for piece, at in own:
            piece.line.translate(x - piece.x, at - piece.line.position_y)
        block = first.block.copy_with_children([piece.line for piece, _ in own])
        block.position_x, block.position_y = block.position_x + x - first.x, top
        block.margin_top, block.height = 0, foot + last.line.height - top
        yield block
