"""The engine's scores by position, kept in content/scores/ with one file for each file that uses them.

`audit` and `analyse` copy a score to every file that reaches its position. So nothing is searched twice,
a build reads only the scores of its own sources, and edits to two games never touch the same file.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

import chess

from builder.analysis import LOSS_CAP, MATE, Variation
from builder.diagnostics import Fault, Report, Span
from builder.inputs import Inputs

FORMAT = 1
FOLDER = "content/scores"
_RELEVANT_CLOCK = 60
"""Half-moves without a capture or a pawn move, from which the fifty-move rule can change a score."""


class SearchKey(NamedTuple):
    """What the engine is asked: the best move in `position`, leaving out those in `without` (UCI)."""

    position: str
    without: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class StoredScore:
    """`limit` is the depth that was asked for. Only a `deep` score may support a finding or a claim."""

    variation: Variation
    limit: int
    deep: bool
    engine: str

    @property
    def quality(self) -> tuple[bool, int]:
        return self.deep, self.limit


class Unscored(Fault):
    """A search is missing. It has been added to the store's `wanted`."""


def position_key(fen: str) -> str:
    """A FEN without the counters, so that transpositions share it. A high halfmove clock stays."""
    fields = fen.split()
    return " ".join(fields[: 5 if len(fields) > 4 and int(fields[4]) >= _RELEVANT_CLOCK else 4])


def scores_file(source: str) -> str:
    """`games/a.yaml` has `content/scores/games/a.jsonl`."""
    return f"{FOLDER}/{PurePosixPath(source.removeprefix('content/')).with_suffix('.jsonl')}"


class ScoreStore:
    """Scores by source file. It notes which were `used`, and which are `wanted` (True: by a deep search).

    A score whose limit is below `least_depths` (for screening, and deep) counts as missing.
    """

    def __init__(self, inputs: Inputs, report: Report) -> None:
        self._inputs, self._report = inputs, report
        self._files: dict[str, dict[SearchKey, StoredScore]] = {}
        self.least_depths = (0, 0)
        self.wanted: dict[tuple[str, SearchKey], bool] = {}
        self.used: defaultdict[str, set[SearchKey]] = defaultdict(set)

    def at(self, fen: str, source: str, *, deep: bool = True) -> StoredAnalysis:
        """What is known of a position that the file `source` speaks of."""
        return StoredAnalysis(self, fen, scores_file(source), deep)

    def rows(self, file: str) -> dict[SearchKey, StoredScore]:
        """The scores in one file under content/scores/. Callers may add to them."""
        # Asked for each time, so that whatever watches the reads knows that it depends on this file.
        found = self._inputs.find(file)
        if file not in self._files:
            text = "" if found is None else self._inputs.text(file, self._report)
            self._files[file] = read_scores(text, file, self._report)
        return self._files[file]

    def suffices(self, score: StoredScore, deep: bool) -> bool:
        return score.deep >= deep and score.limit >= self.least_depths[deep]

    def look_up(self, file: str, key: SearchKey, deep: bool) -> Variation | None:
        self.used[file].add(key)
        score = self.rows(file).get(key)
        return score.variation if score and self.suffices(score, deep) else None

    def require(self, file: str, key: SearchKey, deep: bool) -> Variation:
        if found := self.look_up(file, key, deep):
            return found
        self.wanted[file, key] = deep or self.wanted.get((file, key), False)
        message = "this needs engine analysis, and the position has none"
        raise Unscored("needs-analysis", message, "run 'viveka analyse'")


class StoredAnalysis:
    """Answers as an `Analysis` does, from one search for each answer. A missing search raises `Unscored`."""

    def __init__(self, store: ScoreStore, fen: str, file: str, deep: bool) -> None:
        self.fen, self._store, self._file, self._deep = fen, store, file, deep

    @cached_property
    def board(self) -> chess.Board:
        return chess.Board(self.fen)

    @property
    def best(self) -> Variation:
        return self._search(())

    @property
    def score(self) -> int:
        """For the side to move. Unlike `best`, it is also known when the game is over."""
        if found := self._store.look_up(self._file, SearchKey(position_key(self.fen)), self._deep):
            return found.score
        if not any(self.board.legal_moves):
            return -MATE if self.board.is_check() else 0
        return self.best.score

    def of(self, move: chess.Move) -> Variation:
        """The line that starts with `move`: the best one, or else the move and the best reply."""
        if (best := self.best).move == move:
            return best
        after = self.after(move)
        reply = after.best if any(after.board.legal_moves) else Variation((), after.score, best.depth)
        return Variation((move.uci(), *reply.moves), score_before(reply.score), reply.depth)

    def best_without(self, moves: Iterable[chess.Move]) -> Variation | None:
        """None if there is no other move."""
        left_out = set(moves)
        if self.best.move not in left_out:
            return self.best
        if left_out.issuperset(self.board.legal_moves):
            return None
        return self._search(tuple(sorted(move.uci() for move in left_out)))

    @property
    def threat(self) -> Variation | None:
        """The opponent's best line after a pass, scored for the opponent."""
        if self.board.is_check():
            return None
        passed = self.after(chess.Move.null())
        return passed.best if any(passed.board.legal_moves) else None

    def loss(self, move: chess.Move) -> int:
        return max(0, min(LOSS_CAP, self.best.score - self.of(move).score))

    def after(self, move: chess.Move) -> StoredAnalysis:
        board = self.board.copy(stack=False)
        board.push(move)
        after = StoredAnalysis(self._store, board.fen(), self._file, self._deep)
        after.board = board
        return after

    def _search(self, without: tuple[str, ...]) -> Variation:
        key = SearchKey(position_key(self.fen), without)
        if found := self._store.look_up(self._file, key, self._deep):
            return found
        if not self.board.is_valid():
            message = "this position cannot arise in a game, so no engine can judge it"
            raise Fault("teaching-diagram", message, "correct the position, or use plain words")
        if not any(self.board.legal_moves):
            raise Fault("no-moves", "the game is over, so there is no move to analyse", "go back one move")
        return self._store.require(self._file, key, self._deep)


def score_before(score: int) -> int:
    """A score seen from the move before: the other side's, and one ply further from a mate."""
    return -score + (0 if Variation((), score, 0).mate is None else 1 if score > 0 else -1)


def write_scores(scores: Mapping[SearchKey, StoredScore]) -> str:
    """One search a line, sorted, so that git can merge two versions line by line."""
    rows: list[dict[str, object]] = [{"format": FORMAT}]
    for key in sorted(scores):
        stored = scores[key]
        rows.append(
            {"position": key.position}
            | ({"without": " ".join(key.without)} if key.without else {})
            | {"score": stored.variation.score, "line": " ".join(stored.variation.moves)}
            | {"depth": stored.variation.depth, "limit": stored.limit, "deep": stored.deep}
            | {"engine": stored.engine}
        )
    return "".join(json.dumps(row) + "\n" for row in rows)


def read_scores(text: str, file: str, report: Report) -> dict[SearchKey, StoredScore]:
    """A damaged line costs only itself. Of two lines for one search, as a merge leaves, the deeper counts."""
    scores: dict[SearchKey, StoredScore] = {}
    damaged = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            if "format" in row and row["format"] > FORMAT:
                message = "these scores are in a newer format"
                raise Fault("newer-format", message, "upgrade viveka-press", Span(file))
            if "format" not in row:
                key, stored = _read_row(row)
                if key not in scores or stored.quality > scores[key].quality:
                    scores[key] = stored
        except (ValueError, KeyError, TypeError, IndexError, AttributeError, OverflowError, RecursionError):
            damaged.append(Span(file, number, 1, len(line), line))
    if damaged:
        hint = "run 'viveka audit' to write the file afresh"
        report.warning("bad-scores", "this line is not a stored score, and is not used", hint, damaged[0])
    return scores


def _read_row(row: dict[str, str]) -> tuple[SearchKey, StoredScore]:
    variation = Variation(tuple(row["line"].split()), int(row["score"]), int(row["depth"]))
    if not variation.move or abs(variation.score) > MATE:
        raise ValueError("no move, or no score")
    key = SearchKey(position_key(row["position"]), tuple(row.get("without", "").split()))
    return key, StoredScore(variation, int(row["limit"]), bool(row["deep"]), str(row["engine"]))
