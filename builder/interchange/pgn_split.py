"""Finding where each game of a PGN file begins and ends, without reading its moves."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from builder.diagnostics import Fault, Span
from builder.interchange.lines import MAX_TEXT, Row
from builder.notation.tokens import RESULT, unclosed_comment

TAG_START = re.compile(r"\[\s*[A-Za-z][\w+#=:-]*\s*[\"“”„]")
MOVES_START = re.compile(r"[0-9]+ ?[.…]|[{;]|(?:1 )?[A-Z♔-♟]?[a-h][1-8](?:-?[a-h][1-8])?(?:\s|$)")
_TAG = re.compile(r'\[\s*([A-Za-z][A-Za-z0-9_+#=:-]*)\s*"((?:[^"\\]|\\.)*+)"\s*\]')
# ChessBase escapes neither quotes nor backslashes, and word processors curl the quotes.
_LOOSE_TAG = re.compile(r"\[\s*([A-Za-z][A-Za-z0-9_+#=:-]*)\s*[\"“”„](.*?)[\"“”]\s{0,9}\]")
_BROKEN_TAG = re.compile(r"\[[A-Za-z]")
_LANDMARK = re.compile(rf"\{{[^{{}}]*\}}|[{{();]|{TAG_START.pattern}|(?<![\w/$-]){RESULT}")
_SPACE = re.compile(r"[\s\ufeff]*")
_BRACE = re.compile(r"[{}]")
# Seeking the partner of a brace that has none costs the rest of the game, so it is not done without end.
_MOST_ODD_COMMENTS = 10


@dataclass(slots=True)
class RawGame:
    """Tags with their places, and the movetext as stretches of rows: the row, a start and an end."""

    span: Span
    tags: dict[str, tuple[str, Span]] = field(default_factory=dict)
    stretches: list[tuple[Row, int, int]] = field(default_factory=list)
    size: int = 0
    has_moves: bool = False
    ended: bool = False
    odd_comments: int = 0
    fault: Fault | None = None

    def keep(self, row: Row, start: int, end: int) -> None:
        if self.grow(end - start + 1):
            self.stretches.append((row, start, end))

    def grow(self, size: int) -> bool:
        """Count `size` more characters, and say whether there is room for them."""
        self.size += size
        if self.size > MAX_TEXT and not self.fault:
            message = f"this game has over {MAX_TEXT:,} characters"
            self.fault = Fault("too-large", message, "split it into several", self.span)
        return self.size <= MAX_TEXT


def split_games(rows: Iterable[Row], file: str) -> Iterator[RawGame | Span]:
    """Each game, and the place of any text that belongs to none.

    A game ends where tags follow its moves, or moves follow its result. Empty lines end nothing.
    """
    for game in _Splitter(iter(rows), file).games():
        yield game.span if isinstance(game, RawGame) and not (game.tags or game.has_moves) else game


class _Splitter:
    def __init__(self, rows: Iterator[Row], file: str) -> None:
        self.rows, self.file = rows, file
        self.ahead: deque[Row] = deque()
        self.row, self.column = Row(0, ""), 0
        self.depth = self.last_tag_row = 0

    def games(self) -> Iterator[RawGame | Span]:
        game: RawGame | None = None
        while self._skip_space():
            text, column = self.row.text, self.column
            # A bracket amid the moves that is no tag is an error in this game, not the start of the next.
            amid_moves = game and game.stretches and not game.ended
            if TAG_START.match(text, column) or (not amid_moves and _BROKEN_TAG.match(text, column)):
                tag = _TAG.match(text, column) or _LOOSE_TAG.match(text, column)
                if game and self._starts_another(game, tag[1] if tag else ""):
                    yield game
                    game = None
                game = game or self._new_game()
                self._take_tag(game, tag)
            elif game and self._goes_on(game):
                self._take_moves(game)
            else:
                if game:
                    yield game
                game = self._new_game() if MOVES_START.match(text, column) else None
                if not game:
                    yield self.row.span(self.file, column)
                    self.column = len(text)
        if game:
            yield game

    def _starts_another(self, game: RawGame, tag: str) -> bool:
        """After moves any tag does. A game without moves ends where its tags begin again."""
        apart = self.row.number > self.last_tag_row + 1
        again = tag in game.tags and (apart or tag == "Event")
        return bool(game.stretches or again or (apart and game.fault))

    def _goes_on(self, game: RawGame) -> bool:
        """Whether what comes next is still this game's. A comment alone does not make words into moves."""
        ahead = self.row.text[self.column : self.column + 12]
        if game.ended:
            return ahead[0] in "{;)" or bool(re.match(RESULT, ahead))
        return bool(game.tags or game.has_moves or MOVES_START.match(ahead))

    def _new_game(self) -> RawGame:
        self.depth = 0
        return RawGame(self.row.span(self.file, self.column))

    def _next_row(self) -> Row | None:
        return self.ahead.popleft() if self.ahead else next(self.rows, None)

    def _skip_space(self) -> bool:
        """Move to the next thing to read, past PGN's `%` lines. False at the end of the file."""
        while True:
            space = _SPACE.match(self.row.text, self.column)
            self.column = space.end() if space else self.column
            if self.column < len(self.row.text):
                return True
            if (row := self._next_row()) is None:
                return False
            self.row, self.column = row, len(row.text) if row.text.startswith("%") else 0

    def _take_tag(self, game: RawGame, tag: re.Match[str] | None) -> None:
        self.last_tag_row = self.row.number
        if not tag:
            span = self.row.span(self.file, self.column)
            game.fault = game.fault or Fault("bad-tag", "this is not a tag", 'write [Name "value"]', span)
            game.has_moves, self.column = True, len(self.row.text)
            return
        value = re.sub(r'\\(["\\])', r"\1", tag[2]) if "\\" in tag[2] else tag[2]
        span = self.row.span(self.file, tag.start(2), len(tag[2]))
        if game.grow(len(tag[0])) and game.tags.setdefault(tag[1], (value, span))[0] != value:
            fault = Fault("bad-tag", f"the game has two different {tag[1]} tags", "keep one", span)
            game.fault = game.fault or fault
        self.column = tag.end()
        if self.row.text[self.column : self.column + 9].lstrip().startswith(";"):
            self.column = len(self.row.text)

    def _take_moves(self, game: RawGame) -> None:
        """Keep movetext up to the end of the row, a tag or the result, and any comment that starts in it."""
        text, start = self.row.text, self.column
        game.has_moves = game.has_moves or text[start] not in "{;"
        end = len(text)
        for landmark in _LANDMARK.finditer(text, start):
            sign = landmark[0]
            if sign == ";":
                break
            if sign == "{":
                game.keep(self.row, start, landmark.start())
                self.column = landmark.start()
                self._take_comment(game)
                return
            if sign[0] == "[":
                end = landmark.start()
                break
            if sign in "()":
                self.depth += 1 if sign == "(" else -1
            elif sign[0] == "{":
                if game.ended or not game.has_moves:
                    end = landmark.end()
                    break
            elif self.depth <= 0:
                game.ended, end = True, landmark.end()
                break
        game.keep(self.row, start, end)
        self.column = end

    def _take_comment(self, game: RawGame) -> None:
        """Keep a comment that spans rows or holds braces. One never closed must not swallow later games."""
        rows, start = [self.row], self.column
        depth = size = 0
        next_game: int | None = None
        first_close: tuple[int, int] | None = None
        while size <= MAX_TEXT:
            for brace in _BRACE.finditer(rows[-1].text, start if len(rows) == 1 else 0):
                depth += 1 if brace[0] == "{" else -1
                if depth == 0 or (
                    brace[0] == "}" and not next_game and game.odd_comments > _MOST_ODD_COMMENTS
                ):
                    return self._keep_comment(game, rows, len(rows) - 1, brace.end())
                if brace[0] == "}":
                    first_close = first_close or (len(rows) - 1, brace.end())
                elif next_game:
                    break
            if (next_game and depth > 1) or (row := self._next_row()) is None:
                break
            rows.append(row)
            size += len(row.text) + 1
            if not next_game and TAG_START.match(row.text.lstrip()):
                next_game = len(rows) - 1
        if first_close and first_close[0] < (next_game or len(rows)):
            game.odd_comments += 1
            return self._keep_comment(game, rows, *first_close)
        game.fault = game.fault or unclosed_comment(self.row.span(self.file, start, 1))
        last = (next_game or len(rows)) - 1
        return self._keep_comment(game, rows, last, len(rows[last].text))

    def _keep_comment(self, game: RawGame, rows: list[Row], last: int, end: int) -> None:
        for place, row in enumerate(rows[: last + 1]):
            game.keep(row, 0 if place else self.column, end if place == last else len(row.text))
        self.ahead.extendleft(reversed(rows[last + 1 :]))
        self.row, self.column = rows[last], end
