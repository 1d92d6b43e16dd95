"""Reading EPD and lists of FENs, which differ only in what follows the position, and writing EPD."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import partial

import chess

from builder.diagnostics import Fault, Report, Span
from builder.interchange.lines import Row
from builder.interchange.records import Dialect, FileEntry, ParsedPosition
from builder.notation import PIECE_LETTERS, read_fen
from builder.notation.comments import tidy
from builder.notation.movetext import read_movetext

PLACEMENT = re.compile(r"(?<![A-Za-z0-9])(?:[A-Za-z0-9]{1,9}/){4,}[A-Za-z0-9]{1,9}")
MAX_ROW = 10_000

_FIELDS = re.compile(
    r"(?P<four>\S+?(?:[\s_]+[wbWB](?:[\s_]+(?:[KQkqA-Ha-h]{1,4}|[-–—])(?:[\s_]+(?:[a-h][1-8]|[-–—]))?)?)?)"
    r"(?:(?:[\s_]+|(?<=-))(?P<clock>[0-9]+)(?:[\s_]+(?P<number>[0-9]+))?)?(?=[\s;,|\"”]|$)"
)
_ADDRESS = re.compile(r"(?:https?://|(?:www\.)?lichess\.org/)\S+")
_OPERATION = re.compile(r'(?:"(?:[^"\\]|\\.)*"|“[^”]*”|[^;])+')
_OPCODE = re.compile(r"(bm|am|pv|sm|pm|dm|id|c[0-9]|v[0-9]|hmvc|fmvn|ce|ac[dns]|eco|nic|rc)\s+(.*)", re.I)
_OTHER_OPCODE = re.compile(r"([A-Za-z]\w{0,14})\s+(.*)")


def position_entries(rows: Iterable[Row], file: str, report: Report, dialect: Dialect) -> Iterator[FileEntry]:
    number = 0
    for row in rows:
        text = row.text.strip()
        if not text.strip(',;"\t ') or text.startswith(("#", "//", "%", ";")):
            continue
        if text.count("/") < 4 and "%2F" not in text.upper():
            hint = "start a comment line with #"
            report.warning("no-position", "this line has no position, and was left out", hint, row.span(file))
            continue
        number += 1
        yield FileEntry(number, row.span(file), len(text), partial(_read_row, row, file, dialect))


def read_position(fen: str, span: Span, report: Report, dialect: Dialect) -> tuple[chess.Board, bool]:
    """The board, and whether it can only be a teaching diagram."""
    try:
        return read_fen(fen, report, span), False
    except Fault as fault:
        if fault.code != "impossible-position":
            raise fault.at(span) from None
        if not dialect.teaching:
            hint = "correct the FEN, or keep it as a picture that is never scored with --teaching"
            raise Fault(fault.code, fault.message, hint, span) from None
    return read_fen(fen, report, span, teaching=True), True


def read_line(board: chess.Board, text: str, span: Span, report: Report, notation: str) -> tuple[str, ...]:
    """Moves in sequence, as English SAN."""
    score = read_movetext(text, board, lambda offset, length: span, report, notation)
    return tuple(move.san for _, move in score.main_line())


def write_epd(position: ParsedPosition) -> str:
    board = position.board
    operations = {
        "bm": " ".join(position.solution[:1] + position.also),
        "am": " ".join(position.avoid),
        "pv": " ".join(position.solution) if len(position.solution) > 1 else "",
        "dm": str(position.mate_in or ""),
        "id": _quoted(position.name),
        **{f"c{place}": _quoted(text) for place, text in enumerate(position.comments[:10])},
        "hmvc": str(board.halfmove_clock or ""),
        "fmvn": str(board.fullmove_number) if board.fullmove_number > 1 else "",
    }
    return board.epd() + "".join(f" {code} {value};" for code, value in operations.items() if value) + "\n"


def _quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", " ".join(text.split())) + '"' if text else ""


def _unquoted(text: str) -> str:
    if len(text) > 1 and text[0] in "\"“„'" and text[-1] in "\"”“'":
        text = re.sub(r'\\(["\\])', r"\1", text[1:-1])
    return tidy(text)


def _read_row(row: Row, file: str, dialect: Dialect, report: Report) -> ParsedPosition:
    text = row.text
    if len(text) > MAX_ROW:
        raise Fault("too-large", f"this line has over {MAX_ROW:,} characters", "put one position on a line")
    found = PLACEMENT.search(text)
    address = _ADDRESS.search(text)
    if address and (not found or address.start() <= found.start() < address.end()):
        fen, (start, end) = address[0], address.span()
    elif found and (fields := _FIELDS.match(text, found.start())):
        fen, (start, end) = " ".join(filter(None, fields.groups())), fields.span()
        if len(fen.replace("_", " ").split()) in (2, 3) and re.match(
            r"\s+\S+\s+(-|[0-9]+)(\s|$)", text[end:]
        ):
            fen = text[start:].split(";")[0]  # A misspelt field must be refused, not taken for a title.
    else:
        fen, start, end = text, 0, len(text)
    board, teaching = read_position(fen, row.span(file, start, end - start), report, dialect)
    position = ParsedPosition(board, teaching=teaching)
    position.title = tidy(re.sub(r"(?i)^\W*(?:\d+[.)]|fen\b)", "", text[:start].strip()).strip(' \t,;:|"“['))
    end = len(text) - len(text[end:].removeprefix('"').lstrip(" \t,|”]"))
    is_epd = any(_OPCODE.fullmatch(part.strip()) for part in _OPERATION.findall(text, end))
    for operation in _OPERATION.finditer(text, end):
        if words := operation[0].strip():
            span = row.span(file, operation.end() - len(operation[0].lstrip()), len(words))
            try:
                _apply(position, words, is_epd, span, report, dialect.notation)
            except Fault as fault:
                raise fault.at(span) from None
    _settle(position)
    return position


def _apply(
    position: ParsedPosition, words: str, is_epd: bool, span: Span, report: Report, notation: str
) -> None:
    found = _OPCODE.fullmatch(words) or (is_epd and _OTHER_OPCODE.fullmatch(words))
    if not found:
        if words.lower() in ("bm", "am", "pv"):
            raise Fault("bad-operation", f"'{words}' names no move", "write it like 'bm Nf3;'")
        position.comments += (_unquoted(words),)
        return
    code, value, board = found[1].lower(), _unquoted(found[2].strip()), position.board
    if code == "bm":
        position.also += _moves(board, value, span, report, notation)
    elif code == "am":
        position.avoid += _moves(board, value, span, report, notation, avoided=True)
    elif code == "pv":
        position.solution = read_line(board, value, span, report, notation)
    elif code in ("dm", "hmvc", "fmvn"):
        if not re.fullmatch(r"-?[0-9]{1,4}" if code == "dm" else r"[0-9]{1,4}", value):
            raise Fault("bad-operation", f"'{code}' needs a whole number", f"write it like '{code} 3;'")
        if code == "dm":
            position.mate_in = int(value)
        elif code == "hmvc":
            board.halfmove_clock = int(value)
        else:
            board.fullmove_number = max(1, int(value))
    elif code == "id":
        position.name = value
    elif re.fullmatch("c[0-9]", code):
        position.comments += (value,)
    else:
        position.tags[code] = value


def _moves(
    board: chess.Board, text: str, span: Span, report: Report, notation: str, avoided: bool = False
) -> tuple[str, ...]:
    """Alternatives in one position."""
    found: list[str] = []
    for word in re.sub(r"\s+(?=[+#!?])", "", text).replace(",", " ").split():
        try:
            found += read_line(board, word, span, report, notation)
        except Fault:
            meant = _repaired(board, word, notation)
            if not meant or (len(meant) > 1 and not avoided):
                raise
            message = f"'{word}' was read as {' and '.join(meant)}"
            report.warning("misspelt-move", message, f"if that is right, write {' '.join(meant)}", span)
            found += meant
    return tuple(found)


def _repaired(board: chess.Board, word: str, notation: str) -> list[str]:
    """That piece's moves to that square. Published suites have Bcx3, false checks and ambiguities."""
    slip = re.fullmatch(r"([A-Z])x?([a-h])x?([1-8])\+?", word)
    if not slip or slip[1] not in PIECE_LETTERS.get(notation, ""):
        return []
    piece = "KQRBN"[PIECE_LETTERS[notation].index(slip[1])]
    sans = (board.san(move) for move in board.legal_moves)
    meant = (san for san in sans if san[0] == piece and san.rstrip("+#").endswith(slip[2] + slip[3]))
    return sorted(san for san in meant if "x" in san or "x" not in word)


def _settle(position: ParsedPosition) -> None:
    """The solution is the line given, if it starts with a best move; otherwise the first best move."""
    best = position.also
    if best and not (position.solution and position.solution[0] in best):
        if position.solution:
            position.tags["pv"] = " ".join(position.solution)
        position.solution = best[:1]
    position.also = tuple(dict.fromkeys(move for move in best if move != position.solution[0]))
    position.comments = tuple(filter(None, position.comments))
    if position.comments and not (position.title or position.name or position.is_exercise):
        position.title, position.comments = position.comments[0], position.comments[1:]
