"""The moves that a book's files hold, each with its place and its part in the text."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Literal

import chess

from builder.diagnostics import Fault, Report, Span
from builder.document import Claim, Line, Ply, find_all
from builder.notation.fen import fen_of
from builder.source.games import GameSource
from builder.source.lines import Variations
from builder.source.played import read_played
from builder.source.records import PositionRecord
from builder.source.scores import position_key
from builder.source.solutions import annotated_solution
from builder.source.sources import PositionSource, Sources
from builder.source.yaml_folder import Content, YamlFolder

Role = Literal["analysis", "named", "solver"]
"""In a line; named alone, as in "`Qxb7` is tempting"; the solver's in a solution."""

_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
# Only at the start, since "Black threatens mate in one" promises nothing.
_MATE_IN = re.compile(
    r"(?i)\W*(?:(?:white|black)(?: to (?:play|move))?[,.:]? (?:and |to )?|find (?:the |a )?)?"
    rf"(?:checkmate|mates?|matt?) [ie]n ([0-9]{{1,2}}|{'|'.join(_NUMBER_WORDS)})\b"
)
_CONDEMNS = re.compile(r"(\S+) (?:loses|is a blunder|allows mate|leaves)\b|he engine prefers .+ to (.+)")


@dataclass(frozen=True, slots=True)
class BookMove:
    """`fen` is the board before it, and `san` is English."""

    fen: str
    uci: str
    san: str
    nags: tuple[int, ...]
    span: Span
    role: Role = "analysis"

    @property
    def move(self) -> chess.Move:
        return chess.Move.from_uci(self.uci)

    @property
    def white(self) -> bool:
        return " w " in self.fen

    @property
    def number(self) -> str:
        return self.fen.rpartition(" ")[2] + ("." if self.white else "...")

    @property
    def key(self) -> tuple[str, str]:
        """The same for every mention of this move in this position."""
        return position_key(self.fen), self.uci


@dataclass(frozen=True, slots=True)
class Solution:
    """The solver's moves. `mate_in` is what the task promises, or 0; `accepted` are other known keys."""

    moves: tuple[BookMove, ...]
    mate_in: int = 0
    accepted: tuple[chess.Move, ...] = ()


@dataclass(slots=True)
class FileMoves:
    """`played` holds the keys of a real game's moves, and `condemned` the moves that a true claim faults.

    A file `borrows` if some of its moves come from another.
    """

    file: str
    moves: list[BookMove] = field(default_factory=list)
    solutions: list[Solution] = field(default_factory=list)
    played: set[tuple[str, str]] = field(default_factory=set)
    condemned: set[str] = field(default_factory=set)
    borrows: bool = False


def bare_move(text: str) -> str:
    """`12...Nf6+!` as `Nf6`."""
    return re.sub(r"^\d*(?:[.…][.… ]*)|[+#!?]+$", "", text.strip()).replace("0", "O")


def marked_moves(composed: object, files: Iterable[str]) -> list[FileMoves]:
    """The lines that each file marks in `composed`, which is any tree of the document."""
    lines: dict[str, dict[tuple[Span, str], BookMove]] = defaultdict(dict)
    claims: dict[str, set[str]] = defaultdict(set)
    subjects: set[int] = set()
    for node in find_all(composed, (Line, Claim)):
        if isinstance(node, Claim):
            if node.holds and (found := _CONDEMNS.search(node.statement)):
                claims[node.span.file].add(bare_move(found[1] or found[2]))
            # The move that a claim is about is checked by the claim.
            if not node.own_words:
                subjects.update(id(line) for line in find_all(node, Line) if len(line.plies) == 1)
        elif isinstance(node, Line) and id(node) not in subjects:
            alone = len(node.plies) == 1 and not node.main and not node.plies[0].number.strip(".")
            for move in _book_moves(node.plies, "named" if alone else "analysis"):
                lines[move.span.file][move.span, move.fen] = move
    return [FileMoves(file, list(lines[file].values()), condemned=claims[file]) for file in files]


def all_moves(sources: Sources, marked: FileMoves) -> FileMoves:
    """With the file's games and solutions too, and without null moves."""
    held = FileMoves(marked.file, condemned=marked.condemned)
    for game in _entries_in(sources.games, marked.file):
        _add_game(held, game)
    for position in _entries_in(sources.positions, marked.file):
        _add_position(held, position)
    known = {move.span for move in held.moves}
    held.moves += (move for move in marked.moves if move.span not in known)
    held.moves = [move for move in held.moves if move.move]
    return held


def _entries_in(folder: YamlFolder[Content], file: str) -> list[Content]:
    """A Markdown chapter may hold any number, and a YAML file only the one that it is named after."""
    names = list(folder.files) if file.lower().endswith(".md") else [id_of(file)]
    return [entry for name in names if folder.files.get(name) == file and (entry := folder.get(name))]


def id_of(file: str) -> str:
    return unicodedata.normalize("NFC", PurePosixPath(file).stem)


def _book_moves(plies: Iterable[Ply], role: Role) -> list[BookMove]:
    return [BookMove(ply.fen, ply.uci, ply.san, ply.nags, ply.span, role) for ply in plies if ply.span]


def _add_game(held: FileMoves, game: GameSource) -> None:
    """A main line is history if the file names both players or a result. Otherwise it is analysis."""
    text, details, score = game.record.moves, game.record.game, game.score
    if text is None:
        return
    real = bool(details and details.white and details.black) or score.result not in ("", "*")
    for _, move in score.moves():
        fen, span = fen_of(score.board_after(move.parent)), text.span_at(move.offset, len(move.san))
        held.moves.append(BookMove(fen, move.move.uci(), move.san, tuple(move.nags), span))
        if real and move.depth == 0:
            held.played.add(held.moves[-1].key)


def _add_position(held: FileMoves, position: PositionSource) -> None:
    """Composing reports a move that cannot be played, so it is passed over here."""
    record, board = position.record, position.board
    held.borrows |= bool(record.from_game)
    if game := read_played(record, board, Report()):
        held.played |= {(position_key(ply.fen), ply.uci) for ply in game.plies}
    with suppress(Fault):
        if annotated := annotated_solution(position.id, record, board, Report()):
            first = len(held.moves)
            _add_game(held, annotated)
            main = [first + n for n, (_, move) in enumerate(annotated.score.moves()) if not move.depth]
            for place, index in enumerate(main):
                held.moves[index] = replace(held.moves[index], role="analysis" if place % 2 else "solver")
            solver = [held.moves[index] for index in main[::2]]
            held.solutions += [Solution(tuple(solver), _promised_mate(record), _other_keys(record, board))]
        elif record.solution:
            plies = Variations(board).play(record.solution).plies
            solver = _book_moves(plies[::2], "solver")
            held.moves += solver + _book_moves(plies[1::2], "analysis")
            held.solutions += [Solution(tuple(solver), _promised_mate(record), _other_keys(record, board))]


def _promised_mate(record: PositionRecord) -> int:
    stated = {str(name): text for name, text in record.tags.items()}.get("dm", "")
    for text in (f"mate in {stated}", record.task or "", *record.themes):
        if found := _MATE_IN.match(text):
            return _NUMBER_WORDS.get(found[1].lower()) or int(found[1])
    return 0


def _other_keys(record: PositionRecord, board: chess.Board) -> tuple[chess.Move, ...]:
    """An EPD record's `bm` lists every move that solves it."""
    listed = {str(name): text for name, text in record.tags.items()}.get("bm", "")
    names = set(map(bare_move, listed.split()))
    return tuple(move for move in board.legal_moves if names and bare_move(board.san(move)) in names)
