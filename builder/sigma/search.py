"""Alpha-beta with iterative deepening, quiescence and a transposition table."""

from __future__ import annotations

import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf

import chess

from builder.analysis import MATE
from builder.formulas.exchange import loss_on_arrival, value_at
from builder.sigma import axioms
from builder.sigma.axioms import WORTH
from builder.sigma.evaluation import evaluate

MOST_PLIES = 64
MATING = MATE - 500
_MOST_ENTRIES = 500_000
Key = tuple[int | None, ...]
TableEntry = tuple[int, int, int, chess.Move | None]
"""The depth, the least and the most that the score can be, and the best move."""


@dataclass(frozen=True)
class Limits:
    """The search ends at whichever comes first. With no `moves`, all are searched."""

    depth: int = MOST_PLIES
    nodes: float = inf
    seconds: float = inf
    moves: Sequence[chess.Move] = ()
    stop: threading.Event = field(default_factory=threading.Event)


@dataclass(frozen=True)
class SearchResult:
    """The score is the mover's, and a mate is ±(10,000 − plies)."""

    depth: int
    score: int
    moves: list[chess.Move]
    nodes: int


class _OutOfTime(Exception):
    pass


def _key(board: chess.Board) -> Key:
    men = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    passing = board.ep_square if board.ep_square and board.has_pseudo_legal_en_passant() else None
    return *men, board.occupied_co[chess.WHITE], board.turn, board.castling_rights, passing


def _shifted(score: int, plies: int) -> int:
    """The table counts a mate from its own position, and the search from the root."""
    return score + plies if score > MATING else score - plies if score < -MATING else score


class AlphaBeta:
    """One search of one position. It leaves what it learns in `table`."""

    def __init__(self, board: chess.Board, limits: Limits, table: dict[Key, TableEntry]) -> None:
        self.board, self.limits, self.table, self.nodes = board.copy(), limits, table, 0
        self._deadline = time.monotonic() + limits.seconds
        self._killers: dict[int, chess.Move] = {}
        self._history: defaultdict[int, int] = defaultdict(int)
        self._seen: set[Key] = set()
        earlier = board.copy()
        for _ in range(min(board.halfmove_clock, len(board.move_stack))):
            earlier.pop()
            self._seen.add(_key(earlier))
        self._best: tuple[int, chess.Move] | None = None

    def deepen(self) -> Iterator[SearchResult]:
        """A line for each depth, and for an unfinished one that found a better move. Always at least one."""
        moves = list(self.limits.moves or self._ordered(None, 0))
        self._seen.add(_key(self.board))
        root, score = self.board.copy(), evaluate(self.board)
        for depth in range(1, min(self.limits.depth, MOST_PLIES) + 1):
            self._best, leader = None, moves[0]
            try:
                window = axioms.WINDOW if depth > 1 else 2 * MATE
                while (
                    abs((found := self._root(moves, depth, score - window, score + window)) - score) >= window
                ):
                    window *= 4
            except _OutOfTime:
                if depth == 1 or moves[0] != leader:
                    yield self._line(root, depth, *(self._best or (score, moves[0])))
                return
            score = found
            yield self._line(root, depth, score, moves[0])
            if MATE - abs(score) <= depth:
                return

    def _line(self, root: chess.Board, depth: int, score: int, move: chess.Move | None) -> SearchResult:
        board = root.copy(stack=False)
        while move and len(board.move_stack) < depth and board.is_legal(move):
            board.push(move)
            move = entry[3] if (entry := self.table.get(_key(board))) else None
        return SearchResult(depth, score, board.move_stack, self.nodes)

    def _root(self, moves: list[chess.Move], depth: int, alpha: int, beta: int) -> int:
        """Each move that takes the lead goes to the front of `moves`."""
        for place, move in enumerate(list(moves)):
            score = self._try(move, place, depth, alpha, beta, 0, quiet=not self._gain(move))
            if score > alpha:
                alpha, self._best = score, (score, move)
                moves.insert(0, moves.pop(moves.index(move)))
                if alpha >= beta:
                    break
        return alpha

    def _try(
        self, move: chess.Move, place: int, depth: int, alpha: int, beta: int, ply: int, quiet: bool
    ) -> int:
        """A move after the first is only asked to beat it, and a late quiet one at less depth."""
        self.board.push(move)
        checks = self.board.is_check()
        depth -= not checks
        score = alpha + 1
        if place:
            late = quiet and not checks and depth > 1
            reduction = min(depth - 1, axioms.late_move_reduction(depth + 1, place)) if late else 0
            score = -self._search(depth - reduction, -alpha - 1, -alpha, ply + 1, checks)
            if reduction and score > alpha:
                score = -self._search(depth, -alpha - 1, -alpha, ply + 1, checks)
        if not place or alpha < score < beta:
            score = -self._search(depth, -beta, -alpha, ply + 1, checks)
        self.board.pop()
        return score

    def _search(self, depth: int, alpha: int, beta: int, ply: int, checked: bool) -> int:
        board, key = self.board, _key(self.board)
        if key in self._seen or (board.halfmove_clock >= 100 and not board.is_checkmate()):
            return 0
        if depth <= 0 or ply >= MOST_PLIES:
            return self._quiesce(alpha, beta, ply, checked)
        self._count()
        known, least, most, first = self.table.get(key) or (0, 0, 0, None)
        if known >= depth:
            least, most = _shifted(least, -ply), _shifted(most, -ply)
            if least >= beta or least == most:
                return least
            if most <= alpha:
                return most
        hopeless = False
        if not checked and beta - alpha == 1 and abs(beta) < MATING:
            standing = evaluate(board)
            if (cut := self._shortcut(standing, depth, beta, ply)) is not None:
                return cut
            hopeless = depth <= 2 and standing + axioms.futility(depth) <= alpha
        best, floor, place = -MATE + ply, alpha, -1
        self._seen.add(key)
        for place, move in enumerate(self._ordered(first, ply)):
            quiet = not self._gain(move)
            if hopeless and quiet and place and not board.gives_check(move):
                best = max(best, standing + axioms.futility(depth))
                continue
            score = self._try(move, place, depth, alpha, beta, ply, quiet and not checked)
            best = max(best, score)
            if score > alpha:
                alpha, first = score, move
            if alpha >= beta:
                if quiet:
                    self._killers[ply] = move
                    self._history[move.from_square << 6 | move.to_square] += depth * depth
                break
        self._seen.discard(key)
        if place < 0 and not checked:
            return 0
        if len(self.table) > _MOST_ENTRIES:
            self.table.clear()
        stored = _shifted(best, ply)
        self.table[key] = (
            depth,
            stored if best > floor else -2 * MATE,
            stored if best < beta else 2 * MATE,
            first,
        )
        return best

    def _shortcut(self, standing: int, depth: int, beta: int, ply: int) -> int | None:
        """A score, if the position is so good or so bad that its moves need no search."""
        board = self.board
        if depth <= 3 and standing - axioms.futility(depth) >= beta:
            return standing
        if depth == 1 and standing + axioms.RAZOR < beta:
            return self._quiesce(beta - 1, beta, ply, False)
        # With only pawns left, having to move may be the harm, so passing proves nothing.
        pieces = board.occupied_co[board.turn] & ~(board.pawns | board.kings)
        if depth > 1 and standing >= beta and pieces and board.peek():
            board.push(chess.Move.null())
            score = -self._search(
                depth - 1 - axioms.null_move_reduction(depth), -beta, 1 - beta, ply + 1, False
            )
            board.pop()
            if score >= beta:
                return beta
        return None

    def _quiesce(self, alpha: int, beta: int, ply: int, checked: bool) -> int:
        """Play on until nothing is worth capturing. A check must be answered."""
        self._count()
        board = self.board
        if ply >= 2 * MOST_PLIES:
            return evaluate(board)
        pieces = board.occupied_co[board.turn] & ~(board.pawns | board.kings)
        if not (checked or pieces or any(board.generate_legal_moves())):
            return 0  # stalemate, looked for only where it is likely
        best = standing = -MATE + ply if checked else evaluate(board)
        if best >= beta:
            return best
        alpha = max(alpha, best)
        for move in self._ordered(None, ply) if checked else self._captures():
            if not checked:
                if standing + self._gain(move) + axioms.DELTA <= alpha:
                    best = max(best, standing + self._gain(move) + axioms.DELTA)
                    continue
                if self._loses(move):
                    continue
            board.push(move)
            best = max(best, -self._quiesce(-beta, -alpha, ply + 1, board.is_check()))
            board.pop()
            if best >= beta:
                break
            alpha = max(alpha, best)
        return best

    def _count(self) -> None:
        if self.nodes >= self.limits.nodes:
            raise _OutOfTime
        self.nodes += 1
        if not self.nodes % 16 and (self.limits.stop.is_set() or time.monotonic() > self._deadline):
            raise _OutOfTime

    def _gain(self, move: chess.Move) -> int:
        """What a move captures and gains by promotion."""
        victim = self.board.piece_type_at(move.to_square) or self.board.is_en_passant(move)
        return WORTH[victim] + (WORTH[move.promotion] - axioms.PAWN if move.promotion else 0)

    def _loses(self, move: chess.Move) -> bool:
        taken = value_at(self.board, move.to_square) or (not move.promotion)
        risked = 9 if move.promotion else value_at(self.board, move.from_square)
        return risked > taken and loss_on_arrival(self.board, move) > taken + 8 * bool(move.promotion)

    def _captures(self) -> list[chess.Move]:
        """And promotions to a queen. The largest gain first, by the cheapest man."""
        board = self.board
        moves = list(board.generate_legal_captures())
        last_step = chess.BB_RANK_7 if board.turn else chess.BB_RANK_2
        if ready := board.pawns & board.occupied_co[board.turn] & last_step:
            moves += board.generate_legal_moves(ready, chess.BB_ALL ^ board.occupied)
        moves = [move for move in moves if move.promotion in (None, chess.QUEEN)]
        return sorted(moves, key=lambda move: (-self._gain(move), board.piece_type_at(move.from_square)))

    def _ordered(self, first: chess.Move | None, ply: int) -> Iterator[chess.Move]:
        """In stages, since most searches end at one of the first few moves."""
        board, tried = self.board, []
        if first:
            tried.append(first)
            yield first
        for move in self._captures():
            if move != first and not self._loses(move):
                tried.append(move)
                yield move
        if (killer := self._killers.get(ply)) and killer not in tried and killer in board.legal_moves:
            tried.append(killer)
            yield killer
        rest = [move for move in board.generate_legal_moves() if move not in tried]
        yield from sorted(rest, key=lambda move: -self._history[move.from_square << 6 | move.to_square])
