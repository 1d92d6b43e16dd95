"""What the scripts need to ask a reader for moves: an exercise's answers, and a game's tree."""

from __future__ import annotations

import json
from collections.abc import Callable, Container, Iterable, Sequence

import chess

from builder.analysis import DRILL_TARGET
from builder.document import (
    Game,
    GameComment,
    GameLine,
    GameNotes,
    Inlines,
    Line,
    MethodQuestion,
    Paragraph,
    Ply,
    Position,
    find_all,
)

_MISTAKES = frozenset({2, 4, 143})
"""The NAGs ?, ?? and "worse is"."""
_DUBIOUS = 6


def solving(position: Position, asks: Sequence[MethodQuestion]) -> str:
    """JSON for solve.js. Progress is kept under `key`, so a changed position counts as a new exercise."""
    fen = position.board.fen
    questions = [
        {"kind": q.kind, "formula": q.formula, "moves": [ply.uci for ply in q.moves], "answer": q.answer}
        for q in asks
    ]
    answers = {"line": _solution(position), "good": _good_moves(position), "asks": questions}
    return json.dumps(
        {"key": f"{position.id} {fen.split()[0]}", "fen": fen, "last": position.last_move, **answers},
        separators=(",", ":"),
    )


def _solution(position: Position) -> list[str]:
    """The bold line that opens the text. If it has variations, its pieces are those of one branch."""
    lines = [line for line in find_all(position.text, Line) if line.main and line.branch]
    opening = position.text[0] if position.text else None
    if not lines and isinstance(opening, Paragraph) and len(opening.children) == 1:
        lines = [line for line in opening.children if isinstance(line, Line) and line.main]
    plies = [ply for line in lines for ply in line.plies]
    from_here = plies and plies[0].fen.split()[:2] == position.board.fen.split()[:2]
    return [ply.uci for ply in plies] if from_here else []


def _good_moves(position: Position) -> list[str]:
    """Best first. They answer an exercise that has no line; in one that has, they are not called wrong."""
    if analysis := position.analysis:
        return [each.moves[0] for each in analysis.variations if analysis.loss(each.move) <= DRILL_TARGET]
    tables = [table for table in position.tables if not table.formula.ranks_quadrants]
    rows = tables[-1].rows if tables and not _solution(position) else ()
    return [row.subject.uci for row in rows if row.pick and not isinstance(row.subject, str)]


def headed_moves(games: Iterable[Game]) -> set[tuple[str, str]]:
    """The FEN and UCI of each move that opens a section or chapter of a repertoire."""
    first = (game.tree.moves[0].ply for game in games if game.variation and game.tree.moves)
    return {(ply.fen, ply.uci) for ply in first}


def rehearsal(
    game: Game, spell: Callable[[Inlines], str], headed: Container[tuple[str, str]] = ()
) -> dict[str, object]:
    """For rehearse.js: each move as its parent's number, UCI, whether it is condemned, and its comment.

    A repertoire also has the numbers of its `headed` moves, and its `transpositions`.
    """
    moves: list[tuple[int, str, bool, str]] = []
    plies: list[Ply] = []

    def words(notes: GameNotes) -> str:
        return " ".join(spell(note.children) for note in notes if isinstance(note, GameComment | Paragraph))

    waiting: list[tuple[int, GameLine]] = [(0, game.tree)]
    for parent, line in waiting:  # grows as variations are met
        for move in line.moves:
            waiting += [(parent, variation) for variation in move.variations]
            ply, branches_off = move.ply, move is line.moves[0] and line is not game.tree
            # A repertoire may be built on a gambit that its author calls dubious.
            recommended = game.variation and (not branches_off or (ply.fen, ply.uci) in headed)
            condemned = not (_MISTAKES if recommended else _MISTAKES | {_DUBIOUS}).isdisjoint(ply.nags)
            before = line.before if branches_off else ()
            moves.append((parent, ply.uci, condemned, words((*before, *move.notes))))
            plies.append(ply)
            parent = len(moves)
    tree: dict[str, object] = {"fen": game.board.fen, "moves": moves}
    if not game.variation:
        return tree
    return tree | {
        "headed": [number for number, ply in enumerate(plies, 1) if (ply.fen, ply.uci) in headed],
        "transpositions": _transpositions([parent for parent, *_ in moves], plies),
    }


def _transpositions(parents: Sequence[int], plies: Sequence[Ply]) -> list[tuple[int, int]]:
    """Each line's last move with the move that reaches the same position, as soon, and is answered."""

    def key(fen: str) -> tuple[str, ...]:
        placement, turn, castling, passing, _, number = fen.split()
        return placement, turn, castling, passing, number

    continued = {key(ply.fen): parent for parent, ply in zip(parents, plies, strict=True)}
    pairs = []
    for number in sorted(set(range(1, len(plies) + 1)).difference(parents)):
        board = chess.Board(plies[number - 1].fen)
        board.push(chess.Move.from_uci(plies[number - 1].uci))
        if other := continued.get(key(board.fen())):
            pairs.append((number, other))
    return pairs
