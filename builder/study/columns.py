"""A data file's columns: what the labels say of each move, and every term counted for it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

import chess
import numpy as np

from builder.evaluation.data_file import Array, Row, board_of, count_term, encode_move, term_column
from builder.evaluation.positions import PHASES
from builder.files import Progress
from builder.formulas import PositionFeatures, phase
from builder.formulas.terms.lookahead import threatens, winnings
from builder.study.label import SHALLOW, material_won

_WORTH_PROCESSES = 100
"""Positions. Fewer are counted sooner than other processes can start."""
_Counting = tuple[Row, Sequence[chess.Move], Sequence[str]]


def _line_facts(board: chess.Board, line: Sequence[chess.Move]) -> tuple[bool, bool, int]:
    """Whether a line's move and the reply are forcing, and the material that it wins."""
    played, forcing = board.copy(stack=False), [False, False]
    for ply, move in enumerate(line[:2]):
        forcing[ply] = bool(winnings(played, move) or threatens(played, move) or played.gives_check(move))
        played.push(move)
    return forcing[0], forcing[1], material_won(board, line)


def label_columns(rows: Sequence[Row], labels: Mapping[str, Any]) -> dict[str, Array]:
    columns: dict[str, list[int]] = {}
    for row in rows:
        board, label = chess.Board(row["fen"]), labels[row["fen"]]
        lines = [[chess.Move.from_uci(word) for word in line.split()] for line in label["lines"]]
        forcing, forcing_reply, balance = zip(*(_line_facts(board, line) for line in lines), strict=True)
        values = {
            "position/counts": [len(lines)],
            "position/phase": [PHASES.index(phase(board))],
            "position/in_check": [board.is_check()],
            "moves": [encode_move(line[0]) for line in lines],
            "scores": label["scores"],
            "played": [line[0].uci() == row.get("played") for line in lines],
            "forcing": forcing,
            "forcing_reply": forcing_reply,
            "balance": balance,
            **{f"depth{depth}": scores for depth, scores in zip(SHALLOW, label["shallow"], strict=True)},
        }
        for name, more in values.items():
            columns.setdefault(name, []).extend(more)
    return {name: np.array(column, dtype=int) for name, column in columns.items()}


def _count(task: _Counting) -> list[list[int]]:
    row, moves, terms = task
    features = PositionFeatures(board_of(row))
    return [count_term(features, moves, term) for term in terms]


def _count_all(tasks: Sequence[_Counting], cores: int) -> Iterator[list[list[int]]]:
    if cores == 1 or len(tasks) < _WORTH_PROCESSES:
        yield from map(_count, tasks)
        return
    pool = ProcessPoolExecutor(cores, get_context("spawn"))
    try:
        yield from pool.map(_count, tasks, chunksize=8)
    finally:
        pool.shutdown(cancel_futures=True)


def term_columns(
    rows: Sequence[Row],
    moves: Sequence[Sequence[chess.Move]],
    terms: Sequence[str],
    cores: int,
    progress: Progress,
) -> dict[str, Array]:
    counted = []
    tasks = [(row, own, terms) for row, own in zip(rows, moves, strict=True)]
    for values in _count_all(tasks, cores):
        counted.append(values)
        progress("Counting terms", len(counted), len(rows))
    return {
        term_column(term): np.concatenate(column)
        for term, column in zip(terms, zip(*counted, strict=True), strict=True)
    }
