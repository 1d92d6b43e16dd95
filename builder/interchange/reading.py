"""From a file of any known kind to the games and positions chosen from it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from builder.diagnostics import Fault, Report, Span
from builder.interchange.lines import Row, read_rows
from builder.interchange.pgn import pgn_entries
from builder.interchange.pgn_split import TAG_START
from builder.interchange.positions import MAX_ROW, PLACEMENT, position_entries
from builder.interchange.puzzles import puzzle_entries, table_layout
from builder.interchange.records import Dialect, FileEntry, read_rating

MAX_ENTRIES = 10_000
MAX_CHOSEN_TEXT = 50_000_000
_ROWS_TO_TELL_BY = 200

Reader = Callable[[Iterable[Row], str, Report, Dialect], Iterator[FileEntry]]


@dataclass(frozen=True, slots=True)
class Selection:
    """Which entries of a file to take: the first `count` that pass every test.

    Each test passes if any of its values does. `rating` must hold for every player who has one.
    """

    numbers: tuple[range, ...] = ()
    players: tuple[str, ...] = ()
    themes: tuple[str, ...] = ()
    rating: range | None = None
    count: int | None = None

    def admits(self, entry: FileEntry) -> bool:
        if self.numbers and not any(entry.number in span for span in self.numbers):
            return False
        if self.rating is not None:
            ratings = [rating for text in entry.ratings if (rating := read_rating(text)) is not None]
            if not ratings or not all(rating in self.rating for rating in ratings):
                return False
        if self.themes and not {*map(_key, self.themes)} & {*map(_key, entry.themes)}:
            return False
        return not self.players or any(
            set(words_of(wanted)) <= set(words_of(name)) for wanted in self.players for name in entry.players
        )


def read_range(text: str) -> range:
    """`7`, `3-9`, `1500-` or `-1200`, ends included."""
    found = re.fullmatch(r"([0-9]{0,9})\s*([-–]?)\s*([0-9]{0,9})", text.strip())
    if found and (found[1] or found[3]) and (found[2] or not found[3]):
        low, dash, high = found.groups()
        if numbers := range(int(low or 0), int(high or (10**12 if dash else low)) + 1):
            return numbers
    raise ValueError(f"'{text}' is not a number or a range such as 3-9, 1500- or -1200")


def words_of(text: str) -> list[str]:
    """Lower case and without accents, so that Réti is found as reti."""
    letters = (c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", "".join(letters))


def _key(theme: str) -> str:
    return theme.lower() if theme.isascii() and theme.isalnum() else "".join(words_of(theme))


def choose_entries(
    path: Path, report: Report, selection: Selection, dialect: Dialect, encoding: str | None = None
) -> list[FileEntry]:
    """Scan `path` no further than the selection needs."""
    return list(islice(scan_entries(path, report, selection, dialect, encoding), selection.count))


def scan_entries(
    path: Path, report: Report, selection: Selection, dialect: Dialect, encoding: str | None = None
) -> Iterator[FileEntry]:
    """The entries that pass the selection's tests. Its `count` is the caller's to keep."""
    file = str(path)
    rows = read_rows(path, file, report, encoding)
    reader, head = _recognise(rows, path)
    last = max((numbers[-1] for numbers in selection.numbers), default=None)
    found = chosen = size = 0
    for entry in reader(chain(head, rows), file, report, dialect):
        found = entry.number
        if selection.admits(entry):
            chosen, size = chosen + 1, size + entry.size
            if chosen > MAX_ENTRIES or size > MAX_CHOSEN_TEXT:
                message = f"one import takes at most {MAX_ENTRIES:,} games or positions, and 50 MB of text"
                hint = "choose with --count, --games, --player, --theme or --rating"
                raise Fault("too-many-entries", message, hint, Span(file))
            yield entry
        if found == last:
            break
    if not found:
        hint = "give a PGN or EPD file, a list of FENs, or a CSV file with a FEN column"
        raise Fault("no-games", "No games found", hint, Span(file))
    if not chosen:
        hint = "loosen --games, --player, --theme or --rating; a player is matched by whole words"
        raise Fault("nothing-selected", f"none of the {found:,} read matches the selection", hint, Span(file))
    if beyond := [numbers[0] for numbers in selection.numbers if numbers[0] > found]:
        report.warning(
            "no-such-game", f"there is no number {beyond[0]}: the file has {found}", "", Span(file)
        )


def _recognise(rows: Iterator[Row], path: Path) -> tuple[Reader, list[Row]]:
    """The reader for a file, and the rows that it took to tell. The name only settles a doubt."""
    head: list[Row] = []
    first: Reader | None = None
    suffix = path.suffix.lower()
    for row in islice(rows, _ROWS_TO_TELL_BY):
        head.append(row)
        if not first and re.match(r"(?i)\s*<(html|!doctype)", row.text):
            raise Fault("no-games", "No games found", "this is a web page; download the PGN", Span(str(path)))
        reader = _reader_for(row.text[:MAX_ROW].strip())
        if reader and (reader is pgn_entries or suffix != ".pgn"):
            return reader, head
        first = first or reader
    return first or (position_entries if suffix in (".epd", ".fen") else pgn_entries), head


def _reader_for(text: str) -> Reader | None:
    if text.startswith(("#", "%", "//")):
        return None
    if TAG_START.match(text) or text.startswith(("{", "[Ev", "[FEN")):
        return pgn_entries
    if table_layout(text):
        return puzzle_entries
    if any(found[0].count("/") > 6 for found in PLACEMENT.finditer(re.sub("(?i)%2F", "/", text))):
        return position_entries
    return pgn_entries if re.match(r"1\. ?[A-Z♘]?[a-h][1-8]", text) else None
