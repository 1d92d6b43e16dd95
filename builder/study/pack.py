"""Turning labels into a data file, with every term counted for every move."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import chess
import numpy as np

from builder.diagnostics import Fault
from builder.evaluation.archive import (
    Archive,
    Array,
    Row,
    board_of,
    count_term,
    encode_move,
    term_column,
    write_archive,
)
from builder.files import Progress
from builder.formulas import MOVE_TERMS, QUADRANT_TERMS, Survey, phase
from builder.formulas.lookahead import winnings
from builder.study.label import SHALLOW, Protocol
from builder.study.runs import Sample
from builder.study.sample import PHASES

_WORTH_PROCESSES = 100
"""Positions. Fewer are counted sooner than other processes can start."""
_Counting = tuple[Row, Sequence[chess.Move], Sequence[str]]


def _swing(board: chess.Board, line: Sequence[chess.Move]) -> tuple[int, int]:
    """The material that a line wins by the opponent's last move in it, and loses by our own last move.

    Stopping there keeps half an exchange from counting as either.
    """
    balances = [0]
    for ply, move in enumerate(line):
        balances.append(balances[-1] + (-1) ** ply * winnings(board, move))
        board.push(move)
    for _ in line:
        board.pop()
    return max(0, balances[::2][-1]), max(0, -balances[1::2][-1])


def label_columns(rows: Sequence[Row], labels: Mapping[str, Any]) -> dict[str, Array]:
    columns: dict[str, list[int]] = {}
    for row in rows:
        board, label = chess.Board(row["fen"]), labels[row["fen"]]
        lines = [[chess.Move.from_uci(word) for word in line.split()] for line in label["lines"]]
        won, lost = zip(*(_swing(board, line) for line in lines), strict=True)
        values = {
            "counts": [len(lines)],
            "phase": [PHASES.index(phase(board))],
            "in_check": [board.is_check()],
            "moves": [encode_move(line[0]) for line in lines],
            "scores": label["scores"],
            "played": [line[0].uci() == row.get("played") for line in lines],
            "won": won,
            "lost": lost,
            **{f"depth{depth}": scores for depth, scores in zip(SHALLOW, label["shallow"], strict=True)},
        }
        for name, more in values.items():
            columns.setdefault(name, []).extend(more)
    return {name: np.array(column, dtype=int) for name, column in columns.items()}


def _count(task: _Counting) -> list[list[int]]:
    row, moves, terms = task
    survey = Survey(board_of(row))
    return [count_term(survey, moves, term) for term in terms]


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


def pack(
    path: Path,
    sample: Sample,
    protocol: Protocol,
    labels: Mapping[str, Any],
    cores: int,
    progress: Progress,
) -> int:
    """Write the sample's labelled positions, and return their number."""
    rows = [row for row in sample.rows if row["fen"] in labels]
    if not rows:
        raise Fault("no-labels", f"no position of '{sample.name}' has a label yet", "leave out --so-far")
    own = [labels[row["fen"]] for row in rows]
    header = {
        "engine": ", ".join(sorted({label["engine"] for label in own})),
        **vars(protocol),
        "seed": sample.seed,
        "source": sample.source,
        "labels": hashlib.sha256(json.dumps([rows, own]).encode()).hexdigest(),
    }
    moves = [[chess.Move.from_uci(line.split()[0]) for line in label["lines"]] for label in own]
    terms = term_columns(rows, moves, [*MOVE_TERMS, *QUADRANT_TERMS], cores, progress)
    write_archive(path, header, rows, label_columns(rows, labels) | terms)
    return len(rows)


def recount(archive: Archive, terms: Sequence[str], cores: int, progress: Progress) -> list[str]:
    """Count `terms` again in a data file, and any other that is missing or stale. Returns all those."""
    columns = {name: archive.column(name) for name in archive.names if "/" not in name}
    again = list(dict.fromkeys(terms))
    for term in [each for each in (*MOVE_TERMS, *QUADRANT_TERMS) if each not in terms]:
        try:
            columns[term_column(term)] = archive.term(term)
        except Fault:
            again.append(term)
    moves = [archive.moves(position) for position in range(len(archive.rows))]
    columns |= term_columns(archive.rows, moves, again, cores, progress)
    write_archive(archive.path, archive.header, archive.rows, columns)
    return again
