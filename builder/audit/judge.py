"""One file's moves and stored scores in, its findings out. No engine runs here."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import chess

from builder.analysis import Variation
from builder.audit import rules
from builder.audit.findings import AuditFinding, Kind
from builder.audit.moves import BookMove, FileMoves, Solution, bare_move
from builder.diagnostics import Fault
from builder.source.scores import ScoreStore, StoredAnalysis, Unscored, position_key, score_before

_FOLLOWED_PLIES = 12

Rule = Callable[[int, int, rules.Margin], bool]
"""Whether something is wrong, given the best move's score and the move's own."""


@dataclass(slots=True)
class Judgement:
    """`unscored` counts the moves that wait for a search. The store's `wanted` says which searches."""

    file: str
    moves: int
    findings: list[AuditFinding] = field(default_factory=list)
    unscored: int = 0


def judge_file(held: FileMoves, scores: ScoreStore) -> Judgement:
    return _Judge(held, scores).run()


class _Judge:
    def __init__(self, held: FileMoves, scores: ScoreStore) -> None:
        self.held, self.scores = held, scores
        self.result = Judgement(held.file, len(held.moves))
        self.book_moves: dict[str, set[str]] = defaultdict(set)
        # A move is called an unmarked blunder once at most, and not if a mention of it has a verdict.
        self.settled: set[tuple[str, str]] = set()
        for move in held.moves:
            self.book_moves[move.key[0]].add(move.uci)
            signed = not (rules.PRAISE | rules.BLAME | rules.DOUBT).isdisjoint(move.nags)
            if signed or move.role == "solver" or bare_move(move.san) in held.condemned:
                self.settled.add(move.key)
        self._followed: dict[tuple[str, int], int] = {}

    def run(self) -> Judgement:
        for solution in self.held.solutions:
            self._solution(solution)
        for move in sorted(self.held.moves, key=lambda move: move.role == "named"):
            with self._scored():
                self._move(move)
        self.result.findings.sort(key=lambda found: (found.move.span.line, found.move.span.column))
        return self.result

    @contextmanager
    def _scored(self) -> Iterator[None]:
        try:
            yield
        except Unscored:
            self.result.unscored += 1
        except Fault as fault:
            if fault.code != "teaching-diagram":
                raise

    def _move(self, move: BookMove) -> None:
        side = 1 if move.white else -1
        for nag in move.nags:
            if nag in rules.PRAISE and move.role != "solver":
                self._check("praised", move, rules.is_bad, nag)
            elif nag in rules.BLAME:
                self._check("blamed", move, rules.is_best, nag)
            elif nag in rules.GRADE_OF_NAG:

                def misjudged(_: int, own: int, margin: rules.Margin, nag: int = nag) -> bool:
                    return rules.is_misjudged(nag, side * own, margin)

                if self._check("misjudged", move, misjudged, nag):
                    self.settled.add(move.key)
        if move.key not in self.settled:
            self.settled.add(move.key)
            played = move.key in self.held.played
            kind: Kind = "played" if played else "named" if move.role == "named" else "blunder"
            self._check(kind, move, rules.is_blunder)

    def _solution(self, solution: Solution) -> None:
        """Only the first move that fails is reported, since the rest follow from it."""
        sound = True
        for done, move in enumerate(solution.moves):
            promised = max(0, solution.mate_in - done)

            def fails(best: int, own: int, margin: rules.Margin, promised: int = promised) -> bool:
                return rules.is_bad(best, own, margin) or rules.misses_mate(best, own, promised)

            with self._scored():
                if not move.move or not (rules.BLAME | rules.DOUBT).isdisjoint(move.nags):
                    return  # a line that shows a threat or a mistake is not meant to be sound
                if self._check("unsound", move, fails, promised=promised):
                    sound = done > 0
                    break
        if sound:
            with self._scored():
                self._second_key(solution)

    def _second_key(self, solution: Solution) -> None:
        key = solution.moves[0]
        for deep, margin in ((False, rules.LENIENT), (True, rules.STRICT)):
            known = self._at(key, deep)
            own, rival = known.of(key.move), known.best_without([key.move, *solution.accepted])
            if rival is None or not rules.is_as_good(own.score, rival.score, solution.mate_in, margin):
                return
        assert rival is not None
        followed = score_before(self._follow(known.after(key.move)))
        as_good = rules.is_as_good(followed, rival.score, solution.mate_in, rules.STRICT)
        if as_good and not _only_loses_time(known.board, rival, key.move):
            self.result.findings.append(AuditFinding("second", key, own, rival))

    def _check(self, kind: Kind, move: BookMove, wrong: Rule, nag: int = 0, promised: int = 0) -> bool:
        """Add a finding if the shallow scores, the deep ones and the author's own lines all bear it out."""
        for deep, margin in ((False, rules.LENIENT), (True, rules.STRICT)):
            known = self._at(move, deep)
            best, own = known.best, known.of(move.move)
            if not wrong(best.score, own.score, margin):
                return False
        followed = score_before(self._follow(known.after(move.move)))
        if not wrong(max(self._follow(known), followed), followed, rules.STRICT):
            return False
        self.result.findings.append(AuditFinding(kind, move, own, best, nag, promised))
        return True

    def _at(self, move: BookMove, deep: bool) -> StoredAnalysis:
        return self.scores.at(move.fen, self.held.file, deep=deep)

    def _follow(self, known: StoredAnalysis, plies: int = _FOLLOWED_PLIES) -> int:
        """A position's score, with the scores further down the author's lines backed up to it.

        An engine that misses the point of a sacrifice often sees it a few moves on.
        """
        position = position_key(known.fen)
        if (position, plies) not in self._followed:
            known = self.scores.at(known.fen, self.held.file, deep=False)
            score, moves = known.score, sorted(self.book_moves.get(position, ())) if plies else []
            scores = [
                score_before(self._follow(known.after(chess.Move.from_uci(move)), plies - 1))
                for move in moves
            ]
            replaced = bool(moves) and known.best.moves[0] in moves
            self._followed[position, plies] = max(scores if replaced else [score, *scores])
        return self._followed[position, plies]


def _only_loses_time(board: chess.Board, rival: Variation, key: chess.Move) -> bool:
    """Whether the other line comes back to the diagram, or to the position after the key."""
    board = board.copy(stack=False)
    passed = {board.epd()}
    board.push(key)
    passed.add(board.epd())
    board.pop()
    for move in rival.playable(board):
        board.push(move)
        if board.epd() in passed:
            return True
    return False
