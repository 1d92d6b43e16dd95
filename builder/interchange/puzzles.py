"""Reading tables of puzzles: the Lichess database, or any spreadsheet with a FEN column."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

import chess

from builder.diagnostics import Fault, Report, Span
from builder.interchange.lines import Row
from builder.interchange.positions import PLACEMENT, read_line, read_position
from builder.interchange.records import Dialect, FileEntry, ParsedPosition, read_rating
from builder.notation.comments import tidy

_SEPARATORS = ",;\t|"
_LICHESS = (
    "puzzleid", "fen", "moves", "rating", "ratingdeviation", "popularity", "nbplays", "themes", "gameurl",
    "openingtags",
)  # fmt: skip
_SYNONYMS = {"id": "puzzleid", "theme": "themes", "name": "title", "comment": "text"}
_READ = ("puzzleid", "fen", "moves", "solution", "rating", "themes", "title", "text", "gameurl")
_UCI_LINE = re.compile(r"[a-h][1-8][a-h][1-8][qrbn]?(\s+[a-h][1-8][a-h][1-8][qrbn]?)+", re.IGNORECASE)


def table_layout(text: str) -> tuple[str, tuple[str, ...], bool] | None:
    """The separator and columns, if `text` is a header or a Lichess row, and whether it is a header."""
    for separator in _SEPARATORS:
        try:
            cells = _cells(text, separator)
        except csv.Error:
            return None
        names = [re.sub(r"[\W_]", "", cell).lower() for cell in cells]
        if "fen" in names and len(names) > 1 and not PLACEMENT.search(text):
            synonyms = {name: meant for name, meant in _SYNONYMS.items() if meant not in names}
            return separator, tuple(synonyms.get(name, name) for name in names), True
        if len(cells) > 2 and PLACEMENT.match(cells[1]) and _UCI_LINE.fullmatch(cells[2]):
            return separator, _LICHESS, False
    return None


def puzzle_entries(rows: Iterable[Row], file: str, report: Report, dialect: Dialect) -> Iterator[FileEntry]:
    """A `Moves` column starts with the opponent's move, as on Lichess; `Solution` with the solver's."""
    rows = iter(rows)
    for first in rows:
        if layout := table_layout(first.text):
            break
    else:
        return
    separator, columns, is_header = layout
    if twice := [name for name in _READ if columns.count(name) > 1]:
        raise Fault("bad-table", f"two columns are called '{twice[0]}'", "remove one", first.span(file))
    number = 0
    for row, cells in _records(rows if is_header else chain([first], rows), separator, file):
        fields = dict(zip(columns, cells, strict=False))
        if not any(cells) or fields.get("fen", "").lower() == "fen":
            continue
        if not (fields.get("fen") or fields.get("moves") or fields.get("solution") or "/" in row.text):
            hint = "fill in its FEN, or delete the row"
            report.warning("no-position", "this row has no position, and was left out", hint, row.span(file))
            continue
        number += 1
        themes = fields.get("themes", "")
        yield FileEntry(
            number,
            row.span(file),
            len(row.text),
            partial(_read_puzzle, fields, row.span(file), dialect),
            themes=(*_themes(themes), *fields.get("openingtags", "").split()),
            ratings=(fields.get("rating", ""),),
        )


def _cells(text: str, separator: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])]


def _records(rows: Iterator[Row], separator: str, file: str) -> Iterator[tuple[Row, list[str]]]:
    """Each record with its first row: a quoted cell may run over several."""
    taken: list[Row] = []

    def lines() -> Iterator[str]:
        for row in rows:
            taken.append(row)
            yield row.text + "\n"

    broken = "the quotes in this row do not pair up"
    try:
        for cells in csv.reader(lines(), delimiter=separator, skipinitialspace=True):
            if any(PLACEMENT.search(cell.partition("\n")[2]) for cell in cells if "\n" in cell):
                raise csv.Error(broken)
            yield taken[0], [cell.strip() for cell in cells]
            taken.clear()
    except csv.Error:
        raise Fault("bad-table", broken, 'close the open " or remove it', taken[0].span(file)) from None


def _themes(text: str) -> list[str]:
    return [theme.strip() for theme in (re.split("[,;]", text) if re.search("[,;]", text) else text.split())]


def _read_puzzle(fields: dict[str, str], span: Span, dialect: Dialect, report: Report) -> ParsedPosition:
    board, teaching = read_position(fields.get("fen", ""), span, report, dialect)
    moves = fields.get("solution") or fields.get("moves", "")
    if _UCI_LINE.fullmatch(moves):
        moves = moves.lower()
    line = read_line(board, moves, span, report, dialect.notation)
    last_move = chess.Move.null()
    if "moves" in fields and not fields.get("solution"):
        # The opponent's move, then the solver's first and last: anything else is another convention.
        if len(line) % 2 or not line:
            hint = "Moves starts with the opponent's move; if it starts with the solver's, call it Solution"
            raise Fault("bad-puzzle", "this puzzle does not end with a move by the solver", hint, span)
        last_move = board.push_san(line[0])
        board, line = board.copy(stack=False), line[1:]
    if rating := read_rating(fields.get("rating", "")):
        fields = fields | {"rating": str(rating)}
    tags = {"PuzzleId": "puzzleid", "Rating": "rating", "GameUrl": "gameurl"}
    return ParsedPosition(
        board,
        name=tidy(fields.get("puzzleid", "")),
        title=tidy(fields.get("title", "")),
        solution=line,
        comments=tuple(filter(None, [tidy(fields.get("text", ""))])),
        themes=tuple(filter(None, map(tidy, _themes(fields.get("themes", ""))))),
        tags={tag: tidy(fields[column]) for tag, column in tags.items() if fields.get(column)},
        teaching=teaching,
        last_move=last_move.uci() if last_move else "",
    )
