"""Reading and writing PGN."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate

import chess

from builder.diagnostics import Fault, Report, Span
from builder.interchange.lines import Row
from builder.interchange.pgn_split import RawGame, split_games
from builder.interchange.positions import read_position
from builder.interchange.records import Dialect, FileEntry, ParsedGame
from builder.notation.comments import tidy
from builder.notation.moves import NOTATIONS
from builder.notation.movetext import read_movetext, read_result
from builder.notation.score import Score
from builder.notation.symbols import FORFEITS
from builder.notation.tokens import RESULT, Locate
from builder.notation.transcript import write_movetext

ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}
_KNOWN = (
    *ROSTER, "Result", "FEN", "SetUp", "Variant", "Orientation", "WhiteElo", "BlackElo", "ECO", "Themes",
    "Annotator", "Opening", "StudyName", "ChapterName", "ChapterURL", "ChapterMode",
)  # fmt: skip
_SPELLING = {name.lower(): name for name in _KNOWN}
_STANDARD = ("", "?", "standard", "chess", "normal", "classical", "from position", "fromposition")
_LIST_ITEM = r"(?:\d{1,2}\)|[-•*]) "
_LONGEST_WRAPPED_LINE = 110


def pgn_entries(rows: Iterable[Row], file: str, report: Report, dialect: Dialect) -> Iterator[FileEntry]:
    number = 0
    stray: Span | None = None
    for game in split_games(rows, file):
        if isinstance(game, Span):
            stray = stray or game
            continue
        _report_stray(stray, report)
        number, stray = number + 1, None
        game.tags = {_SPELLING.get(name.lower(), name): tag for name, tag in game.tags.items()}
        yield FileEntry(
            number,
            game.span,
            game.size,
            partial(_read_game, game, dialect),
            players=_values(game, "White", "Black"),
            themes=tuple(re.split("[,;]", ",".join(_values(game, "Themes", "Opening", "ECO")))),
            ratings=_values(game, "WhiteElo", "BlackElo"),
            tags={name: tidy(tag[0]) for name, tag in game.tags.items()},
        )
    if number:
        _report_stray(stray, report)


def write_game(game: ParsedGame) -> str:
    """One game in export format, with the seven required tags first."""
    tags = ROSTER | {"Result": ""} | game.tags | {"Result": game.score.result or "*"}
    if game.score.is_set_up:
        tags |= {"SetUp": "1", "FEN": game.score.start.fen()}
    escaped = {name: re.sub(r'(["\\])', r"\\\1", " ".join(value.split())) for name, value in tags.items()}
    head = "".join(f'[{name} "{value}"]\n' for name, value in escaped.items())
    return f"{head}\n{write_movetext(game.score)}\n\n"


def _report_stray(span: Span | None, report: Report) -> None:
    if span:
        hint = "to keep it, put it in { } after a game's tags"
        report.warning("outside-game", "text that belongs to no game was left out", hint, span)


def _values(game: RawGame, *names: str) -> tuple[str, ...]:
    return tuple(game.tags[name][0] for name in names if name in game.tags)


def _read_game(game: RawGame, dialect: Dialect, report: Report) -> ParsedGame:
    if game.fault:
        raise game.fault
    _refuse_variants(game)
    start, teaching = chess.Board(), False
    fen, span = game.tags.get("FEN", ("", game.span))
    if fen.strip():
        start, teaching = read_position(fen, span, report, dialect)
    pieces = _pieces(game)
    offsets = [0, *accumulate(map(len, pieces))]

    def locate(offset: int, length: int) -> Span:
        place = min(bisect_right(offsets, offset), len(pieces)) - 1
        row, column, _ = game.stretches[place]
        return row.span(game.span.file, column + offset - offsets[place], length)

    stated, span = game.tags.get("Result", ("*", game.span))
    stated, text = stated.strip(), "".join(pieces)
    if stated in FORFEITS:
        stated = FORFEITS[stated]
        text = _without_forfeit(text, stated)
    else:
        stated = read_result(stated) if re.fullmatch(RESULT, stated) else _odd_result(stated, span, report)
    score = _read_moves(text, start, locate, report, dialect)
    last = re.search(r"[^.\s]\s+(0[-–]0)\s*\Z", text[-80:])
    if last and stated == "*" and len(score.main_line()) % 2 == start.turn:
        hint = 'for a double forfeit, write [Result "0-0"]'
        place = locate(len(text) - len(text[-80:]) + last.start(1), 3)
        report.warning("result-differs", "this last 0-0 has no number, but was read as castling", hint, place)
    if score.result in ("", "*"):
        score.result = stated
    elif stated not in ("*", score.result):
        message = f"the tag says {stated}, but the moves end with {score.result}, which is kept"
        report.warning("result-differs", message, "correct the one that is wrong", span)
    tags = {name: tidy(tag[0]) for name, tag in game.tags.items() if name not in ("FEN", "SetUp", "Result")}
    return ParsedGame(tags, score, teaching)


def _without_forfeit(text: str, forfeit: str) -> str:
    """After a move number, a last `0-0` is castling all the same."""
    words = text.rsplit(None, 2)[-2:]
    is_result = words and FORFEITS.get(words[-1]) == forfeit and not re.fullmatch(r"\d+\.+", words[0])
    return text.rstrip().removesuffix(words[-1]) if is_result else text


def _odd_result(stated: str, span: Span, report: Report) -> str:
    if stated.strip("?- "):
        hint = "write 1-0, 0-1, 1/2-1/2, or for a forfeit +/-, -/+ or 0-0"
        report.warning("result-differs", f"'{stated[:20]}' is not a result, and is left out", hint, span)
    return "*"


def _read_moves(text: str, start: chess.Board, locate: Locate, report: Report, dialect: Dialect) -> Score:
    """If a move cannot be read, the hint names the notations in which the whole game can."""
    try:
        return read_movetext(text, start, locate, report, dialect.notation, dialect.bad_variations)
    except Fault as fault:
        fitting = []
        for notation in NOTATIONS if fault.code in ("bad-move", "illegal-move") else ():
            with suppress(Fault):
                if notation != dialect.notation and read_movetext(text, start, locate, Report(), notation):
                    fitting.append(f"--notation {notation}")
        hint = f"every move of this game can be read with {' or '.join(fitting)}" if fitting else fault.hint
        raise Fault(fault.code, fault.message, hint, fault.span) from None


def _refuse_variants(game: RawGame) -> None:
    variant, span = game.tags.get("Variant", ("", game.span))
    if variant.strip().lower() in _STANDARD:
        fen, span = game.tags.get("FEN", ("", game.span))
        variant = "Chess960" if re.search(r" [wb] [KQkq]*[A-Ha-h][A-Ha-hKQkq]* ", fen) else ""
    if variant:
        name = "Chess960" if re.search("960|fischer", variant.lower()) else tidy(variant)[:40]
        raise Fault("variant", f"this game is {name}", "only standard chess can be imported", span)


def _pieces(game: RawGame) -> list[str]:
    """The movetext, a piece for each stretch. A line break that the writer meant becomes a paragraph's."""
    wrapped = all(len(row.text) <= _LONGEST_WRAPPED_LINE for row, _, _ in game.stretches)
    pieces = []
    for place, (row, start, end) in enumerate(game.stretches):
        text = row.text[start:end]
        following = game.stretches[min(place + 1, len(game.stretches) - 1)][0]
        if following is not row:
            ends_sentence = not wrapped and re.search(r"[^\w,;{]|\A\Z", text.rstrip()[-1:])
            text += "\n\n" if ends_sentence or re.match(_LIST_ITEM, following.text) else "\n"
        elif place + 1 < len(game.stretches) and game.stretches[place + 1][1] > end:
            text += " "
        pieces.append(text)
    return pieces
