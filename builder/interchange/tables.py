"""A book's tables as CSV in which no cell can run as a spreadsheet formula."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator

from builder.document import Book, Chart, ScoreTable, Table, find_all, plain

HEAD = ("edition", "chapter", "table", "formula", "row", "column", "value")
_NUMBER = re.compile(r"[-+−]?[0-9]+(\.[0-9]+)?%?")
# Some spreadsheets split at semicolons and tabs whatever the file's own separator is.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@＝＋－＠])")


def safe_cell(text: str) -> str:
    """A number that a spreadsheet can add up, or text with an apostrophe before what would be a formula."""
    if _NUMBER.fullmatch(text):
        return text.replace("−", "-").removeprefix("+")
    return _FORMULA.sub(r"\1'", text)


def write_tables(books: list[Book]) -> str:
    """One row for each cell, since the tables' columns differ. A pivot table reassembles any one."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(HEAD)
    for book in books:
        for chapter in book.chapters:
            for row in _cells(chapter.body):
                writer.writerow(map(safe_cell, (book.edition, chapter.id, *row)))
    return text.getvalue()


def _cells(body: object) -> Iterator[tuple[str, str, str, str, str]]:
    for scores in find_all(body, ScoreTable):
        for row in scores.rows:
            cells = [*zip((column.head for column in scores.columns[1:]), row.cells, strict=True)]
            cells += [("pick", str(int(row.pick))), ("engine's move", str(int(row.engine)))]
            yield from ((scores.board, scores.formula.id, row.name, head, cell) for head, cell in cells)
    for number, table in enumerate(find_all(body, Table), 1):
        name = plain(table.caption) or f"table {number}"
        for first, *rest in table.rows:
            for heading, inlines in zip(table.head[1:] or table.head, rest or [first], strict=False):
                yield name, "", plain(first), plain(heading), plain(inlines)
    for chart in find_all(body, Chart):
        for series in chart.series:
            for label, point in zip(chart.labels, series.points, strict=True):
                if point:
                    yield plain(chart.caption) or chart.id, "", label, series.name or chart.axis, point.text
