"""A data file: labelled positions and the value of every term for every move, as a compressed .npz.

Columns hold a value for each move, position after position and the engine's best first. Those under
`quadrant/` hold four values a position, and those under `position/` one. The file holds the whole sample,
labelled or not, so that the labelling can go on from it alone.
"""

from __future__ import annotations

import io
import json
import lzma
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import chess
import numpy as np

from builder.diagnostics import Fault, Span
from builder.files import write_atomic
from builder.fingerprints import code_digest
from builder.formulas import MOVE_TERMS, PositionFeatures, ProjectTerm
from builder.formulas.expression import Leaf, evaluate, leaves

FORMAT = 1
Array: TypeAlias = Any
"""A numpy array. Its stubs lose the type in most arithmetic, so naming it exactly would check nothing."""
Row = dict[str, str]
"""A sampled position: `fen`, `set`, `group` (its opening or game), `before` and `last`, maybe `played`."""
_PROBED_POSITIONS = 30
_PROBED_VALUES = 6
_DAMAGE = (
    zipfile.BadZipFile,
    lzma.LZMAError,
    LookupError,
    ValueError,
    TypeError,
    EOFError,
    NotImplementedError,
)


def board_of(row: Row) -> chess.Board:
    """The position, with the last move on its stack."""
    board = chess.Board(row["before"])
    board.push_uci(row["last"])
    return board


def encode_move(move: chess.Move) -> int:
    return move.to_square | move.from_square << 6 | (move.promotion or 0) << 12


def decode_move(code: int) -> chess.Move:
    return chess.Move(code >> 6 & 63, code & 63, code >> 12 or None)


def term_column(term: str) -> str:
    return f"move/{term}" if term in MOVE_TERMS else f"quadrant/{term}"


def split_column(name: str, column: Array, counts: Array) -> list[Array]:
    """A piece for each position, given the `counts` of their moves."""
    if name.startswith(("position/", "quadrant/")):
        return list(column.reshape(len(counts), -1))
    return np.split(column, np.cumsum(counts)[:-1])


def count_term(features: PositionFeatures, moves: Sequence[chess.Move], term: str) -> list[int]:
    subjects = map(features.play, moves) if term in MOVE_TERMS else features.quadrants.values()
    return [subject.value(term) for subject in subjects]


def write_data_file(
    path: Path, header: Mapping[str, Any], sample: Sequence[Row], columns: Mapping[str, Array]
) -> None:
    """The same input gives the same bytes."""
    stamped = {**header, "format": FORMAT, "terms": code_digest("formulas")}
    members = {
        "header.json": json.dumps(stamped, sort_keys=True).encode(),
        "sample.json": json.dumps(sample).encode(),
    }
    for name, column in sorted(columns.items()):
        stream = io.BytesIO()
        np.save(stream, column.astype(np.min_scalar_type(-1 - int(np.abs(column).max())).newbyteorder("<")))
        members[f"{name}.npy"] = stream.getvalue()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as file:
        for name, content in members.items():
            file.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_LZMA)
    write_atomic(path, packed.getvalue())


class DataFile:
    def __init__(self, path: Path, content: bytes | None = None) -> None:
        """Only a run that is rewriting the file leaves `content` out, to have it read afresh."""
        self.path, self.name, self._place = path, path.stem, Span("/".join(path.parts[-3:]))
        self._columns: dict[str, Array] = {}
        self._fresh: set[str] = set()
        self._facts: dict[Leaf, Array] = {}
        self._features: dict[int, PositionFeatures] = {}
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(path.read_bytes() if content is None else content))
            self.header: dict[str, Any] = json.loads(self._zip.read("header.json"))
            if self.header["format"] > FORMAT:
                raise Fault(
                    "newer-format", "this data is in a newer format", "upgrade viveka-press", self._place
                )
            self.sample: list[Row] = json.loads(self._zip.read("sample.json"))
            self.rows = [self.sample[place] for place in self.column("position/place").tolist()]
        except _DAMAGE:
            raise self._damaged() from None
        self.names = [name.removesuffix(".npy") for name in self._zip.namelist() if name.endswith(".npy")]
        self.counts = self.column("position/counts")
        self.starts = np.cumsum(self.counts) - self.counts

    def column(self, name: str) -> Array:
        if name not in self._columns:
            try:
                self._columns[name] = np.load(io.BytesIO(self._zip.read(f"{name}.npy"))).astype(np.int32)
            except _DAMAGE:
                raise self._damaged() from None
        return self._columns[name]

    def moves(self, position: int) -> list[chess.Move]:
        start = self.starts[position]
        return [
            decode_move(code) for code in self.column("moves")[start : start + self.counts[position]].tolist()
        ]

    def term(self, term: str) -> Array:
        """A library term's stored values, refused if the term is no longer counted that way.

        A project's own term is never stored, so it cannot go stale: it is worked out from the rest.
        """
        if isinstance(term, ProjectTerm):
            return np.zeros_like(self.column("moves")) + self._evaluate(term)
        hint = f"run 'viveka study recount {term}', which needs no engine"
        if term_column(term) not in self.names:
            raise Fault("stale-data", f"this data has no values for the term '{term}'", hint, self._place)
        if term not in self._fresh and self.header.get("terms") != code_digest("formulas"):
            if not self._still_counts_the_same(term):
                raise Fault(
                    "stale-data",
                    f"the term '{term}' has changed since this data was made",
                    hint,
                    self._place,
                )
            self._fresh.add(term)
        return self.column(term_column(term))

    def _evaluate(self, term: ProjectTerm) -> Array:
        facts = [leaf for leaf in leaves(term.expression) if leaf[0] != "term" and leaf not in self._facts]
        if facts := list(dict.fromkeys(facts)):
            counted = []
            for position, row in enumerate(self.rows):
                features = PositionFeatures(chess.Board(row["fen"]))
                counted += [[*map(features.play(move).leaf, facts)] for move in self.moves(position)]
            self._facts.update(zip(facts, np.array(counted).T, strict=True))
        return evaluate(
            term.expression, lambda leaf: self.term(leaf[1]) if leaf[0] == "term" else self._facts[leaf]
        )

    def _still_counts_the_same(self, term: str) -> bool:
        """Count again in some whole positions, and in a few examples of each value that the term takes.

        A hash of the source would also call the data stale after a mere tidying of the code.
        """
        stored, of_moves = self.column(term_column(term)), term in MOVE_TERMS
        starts = self.starts if of_moves else 4 * np.arange(len(self.rows))
        ends = np.append(starts[1:], len(stored))
        whole = _PROBED_POSITIONS // (5 if of_moves and MOVE_TERMS[term].slow else 1)
        places = [np.arange(starts[each], ends[each]) for each in _spread(np.arange(len(starts)), whole)]
        places += [_spread(np.flatnonzero(stored == value), _PROBED_VALUES) for value in np.unique(stored)]
        for place in np.concatenate(places).tolist():
            position = int(np.searchsorted(starts, place, "right")) - 1
            if position not in self._features:
                self._features[position] = PositionFeatures(board_of(self.rows[position]))
            moves = [decode_move(int(self.column("moves")[place]))] if of_moves else []
            if (
                count_term(self._features[position], moves, term)[0 if of_moves else place % 4]
                != stored[place]
            ):
                return False
        return True

    def _damaged(self) -> Fault:
        hint = "restore it from version control, or make it again with 'viveka study label'"
        return Fault("bad-data", "this is not a whole data file of the study", hint, self._place)


def _spread(items: Array, count: int) -> Array:
    return items[np.linspace(0, len(items) - 1, min(count, len(items))).astype(int)]
