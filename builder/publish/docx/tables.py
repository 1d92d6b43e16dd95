"""Word's own tables: an author's, a formula's, and the grid of a set of exercises."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from docx.shared import Pt

from builder.document import Inlines, Line, ScoreTable, Styled, Table, Text, plain
from builder.publish.docx.elements import Element, element
from builder.publish.docx.styles import TABLE_SIZE, TABLE_STYLE, ParagraphStyle
from builder.publish.docx.text import TextWriter

_TWIPS = 20
_SMALLEST, _PADDING = 6, 5
"""In points: the least size of type, and a cell's margins."""
_KEPT_WHOLE = 12
"""A table of no more rows stays on one page."""


def score_cells(table: ScoreTable) -> Table:
    """A formula's table as words, with the signs that the key to symbols explains."""
    rows = []
    for row in table.rows:
        subject = Text(row.subject) if isinstance(row.subject, str) else Line((row.subject,))
        signs = (sign for sign, shown in (("●", row.pick), ("☆", row.engine), ("†", row.bar)) if shown)
        cells: list[Inlines] = [(subject, Text("".join(f"\u00a0{sign}" for sign in signs)))]
        for column, cell in zip(table.columns[1:], row.cells, strict=True):
            cells.append((Styled("strong", (Text(cell),)),) if column.role == "total" else (Text(cell),))
        rows.append(tuple(cells))
    return Table(
        tuple((Text(column.head),) for column in table.columns),
        tuple(rows),
        tuple("left" if column.role in ("subject", "scan") else "right" for column in table.columns),
    )


def ruled_table(table: Table, text: TextWriter, room: float) -> Element:
    """Its head is repeated on each page. `room` is the most that it may measure, in points."""
    headed = any(table.head) or not table.rows
    rows = [table.head] * headed + list(table.rows)
    widths, size = _widths(rows, room)
    made = _table(widths, element("tblStyle", val=TABLE_STYLE.replace(" ", "")), headed)
    for place, row in enumerate(rows):
        is_head = headed and not place
        cells: list[list[Element]] = []
        for cell, align in zip(row, table.align, strict=True):
            paragraph = text.paragraph(
                ParagraphStyle.TABLE_TEXT, *((Styled("strong", cell),) if is_head else cell)
            )
            if place + 1 < len(rows) <= _KEPT_WHOLE:
                paragraph.pPr.keepNext_val = True
            if align == "left" and cells and table.align[len(cells) - 1] == "right":
                paragraph.pPr.append(element("ind", left=_PADDING * _TWIPS))
            paragraph.pPr.append(element("jc", val=align))
            for run in paragraph.xpath(".//w:r") if size < TABLE_SIZE else ():
                run.get_or_add_rPr().sz_val = Pt(int(2 * size) / 2)
            cells.append([paragraph])
        made.append(_row(cells, widths, is_head))
    return made


def grid(cells: Sequence[Sequence[Element]], abreast: int, room: float) -> Element:
    """Paragraphs side by side, without rules."""
    widths = [room / abreast] * abreast
    made = _table(widths, None, False)
    made.extend(
        _row(cells[first : first + abreast], widths, False) for first in range(0, len(cells), abreast)
    )
    return made


def _widths(rows: Sequence[Sequence[Inlines]], room: float) -> tuple[list[float], float]:
    """Each column has its longest word and a share of the rest. Failing that, the type is made smaller."""
    columns = [[plain(cell) for cell in column] for column in zip(*rows, strict=True)]
    words = [max(_ems(word) for cell in each for word in cell.split(" ")) for each in columns]
    size = (room - _PADDING * len(columns)) / (sum(words) or 1)
    if sum(words) and size < TABLE_SIZE:
        size = max(_SMALLEST, size)
        return [_PADDING + size * word for word in words], size
    least = [_PADDING + TABLE_SIZE * word for word in words]
    most = [3 * _PADDING + TABLE_SIZE * max(map(_ems, each)) for each in columns]
    share = (min(room, max(sum(most), 0.6 * room)) - sum(least)) / (sum(most) - sum(least))
    return [low + share * (high - low) for low, high in zip(least, most, strict=True)], TABLE_SIZE


def _ems(text: str) -> float:
    """Roughly how wide it is, in multiples of the type's size."""
    return sum(
        0.85 if letter in "½MWmw" or letter > "\u2190" else 0.3 if letter in " .,iljtfr-" else 0.6
        for letter in text
    )


def _table(widths: Sequence[float], style: Element | None, headed: bool) -> Element:
    properties = element(
        "tblPr",
        *([] if style is None else [style]),
        element("tblW", w=round(sum(widths) * _TWIPS), type="dxa"),
        element("jc", val="center"),
        element("tblLayout", type="fixed"),
        element("tblLook", val="0020" if headed else "0000", firstRow=int(headed)),
    )
    columns = (element("gridCol", w=round(width * _TWIPS)) for width in widths)
    return element("tbl", properties, element("tblGrid", *columns))


def _row(cells: Sequence[Sequence[Element]], widths: Sequence[float], is_head: bool) -> Element:
    row = element("tr", element("trPr", element("cantSplit"), *[element("tblHeader")] * is_head))
    for width, paragraphs in zip_longest(widths, cells):
        size = element("tcW", w=round(width * _TWIPS), type="dxa")
        row.append(element("tc", element("tcPr", size), *(paragraphs or [element("p")])))
    return row
