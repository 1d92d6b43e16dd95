"""Sets of labelled positions, as arrays with a row for a position and a column for a move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from builder.analysis import CHANCES_SLOPE, LOSS_CAP
from builder.diagnostics import Fault, suggest
from builder.evaluation.data_file import Array, DataFile, Row
from builder.evaluation.recorded import data_files
from builder.formulas import Summand, counts_moves
from builder.inputs import Inputs

PHASES = ("opening", "middlegame", "endgame")
CALM, CRITICAL = 30, 100
"""The gap between the engine's first two moves, in centipawns (v1 paper, section 6.3)."""
RESAMPLES = 2000


class Positions:
    """Column 0 is the engine's best move. Columns beyond a position's last move are not `legal`."""

    def __init__(self, parts: Sequence[tuple[DataFile, Array]]) -> None:
        self.parts = parts
        self.rows = [file.rows[place] for file, places in parts for place in places.tolist()]
        self.counts = self.of_position("counts")
        self.legal: Array = np.arange(max(2, self.counts.max())) < self.counts[:, None]
        self._terms: dict[str, Array] = {}

    def __len__(self) -> int:
        return len(self.rows)

    def of_position(self, name: str) -> Array:
        return np.concatenate([file.column(f"position/{name}")[places] for file, places in self.parts])

    def of_move(self, name: str) -> Array:
        return self._padded(lambda file: file.column(name))

    def term(self, term: str) -> Array:
        """A quadrant's term has four columns."""
        if term not in self._terms:
            self._terms[term] = (
                self._padded(lambda file: file.term(term))
                if counts_moves(term)
                else np.concatenate([file.term(term).reshape(-1, 4)[places] for file, places in self.parts])
            )
        return self._terms[term]

    def feature(self, summand: Summand) -> Array:
        """What the summand's weight multiplies."""
        values = self.term(summand.term).astype(float)
        return values if summand.transform == "linear" else np.copysign(np.log1p(np.abs(values)), values)

    def _padded(self, column: Callable[[DataFile], Array]) -> Array:
        across = np.arange(self.legal.shape[1])
        blocks = [
            column(file).take(file.starts[places, None] + across, mode="clip") for file, places in self.parts
        ]
        return np.where(self.legal, np.concatenate(blocks), 0)

    @cached_property
    def scores(self) -> Array:
        return self.of_move("scores")

    @cached_property
    def loss(self) -> Array:
        """In centipawns (v1 paper, equation 2)."""
        return np.where(self.legal, np.clip(self.scores[:, :1] - self.scores, 0, LOSS_CAP), LOSS_CAP)

    @cached_property
    def chances_lost(self) -> Array:
        """In points of winning chances (v1 paper, equation 3)."""
        chances = 100 / (1 + np.exp(-CHANCES_SLOPE * self.scores))
        return np.where(self.legal, np.maximum(0, chances[:, :1] - chances), 100)

    @cached_property
    def gap(self) -> Array:
        return np.where(self.legal, self.loss, LOSS_CAP)[:, 1:].min(axis=1)

    @cached_property
    def destination(self) -> Array:
        """Each move's square, seen from the mover's side: Black's ranks are turned round."""
        black = np.array([" b " in row["fen"] for row in self.rows])[:, None]
        return self.of_move("moves") & 63 ^ 56 * black

    @cached_property
    def quadrant(self) -> Array:
        """From 0 to 3."""
        return np.where(self.legal, 2 * (self.destination >= 32) + (self.destination % 8 >= 4), -1)

    @cached_property
    def men(self) -> Array:
        return np.array([sum(map(str.isalpha, row["fen"].partition(" ")[0])) for row in self.rows])

    @cached_property
    def material_leads(self) -> Array:
        """The mover's lead in pawns, knights, bishops, rooks, queens and the bishop pair."""
        leads = []
        for men, turn in (row["fen"].split()[:2] for row in self.rows):
            count = (men if turn == "w" else men.swapcase()).count
            pair = (count("B") > 1) - (count("b") > 1)
            leads.append([*(count(letter.upper()) - count(letter) for letter in "pnbrq"), pair])
        return np.array(leads)

    @cached_property
    def group(self) -> Array:
        """The number of each position's opening, or of its game."""
        return np.unique([f"{row['set']} {row['group']}" for row in self.rows], return_inverse=True)[1]

    @cached_property
    def resamples(self) -> Array:
        """How often each group is drawn, a row for each resample. Row 0 is the data as it is.

        Each set is resampled apart, since an opening holds many more positions than a game.
        """
        sets = np.array([row["set"] for row in self.rows])
        times = np.ones((1 + RESAMPLES, self.group.max() + 1))
        chance = np.random.RandomState(0)  # the older generator's stream is fixed for good
        for name in np.unique(sets):
            groups = np.unique(self.group[sets == name])
            drawn = chance.randint(len(groups), size=(RESAMPLES, len(groups)))
            drawn += len(groups) * np.arange(RESAMPLES)[:, None]
            times[1:, groups] = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        return times


def _mistakes(kind: str) -> Callable[[Positions], Array]:
    return lambda positions: np.array([kind in row.get("kinds", "").split() for row in positions.rows])


MISTAKES = {
    **{kind: _mistakes(kind) for kind in ("hold_the_win", "punish_it", "threat_check", "after_a_blunder")},
    "first_ten": _mistakes("opening"),
}
SLICES: dict[str, Callable[[Positions], Array]] = {
    "opening": lambda positions: positions.of_position("phase") == 0,
    "middlegame": lambda positions: positions.of_position("phase") == 1,
    "endgame": lambda positions: positions.of_position("phase") == 2,
    "calm": lambda positions: positions.gap <= CALM,
    "critical": lambda positions: positions.gap >= CRITICAL,
    "eight_men": lambda positions: positions.men >= 8,
    "equal_material": lambda positions: positions.material_leads @ (1, 3, 3, 5, 9, 0) == 0,
    **MISTAKES,
}


def is_test(row: Row) -> bool:
    """Positions that were chosen because someone went wrong in them would make any picker look worse.

    A sample that repeats the held-out openings stays out too, or those openings would count twice.
    """
    return row["set"] != "training" and "kinds" not in row and "repeats" not in row


class StudyData:
    """A project's data files. A set is named by its positions or by its file, or is `test`."""

    def __init__(self, inputs: Inputs) -> None:
        self.files = [DataFile(inputs.root / name, inputs.read(name)) for name in data_files(inputs)]
        if not self.files:
            hint = "make some with 'viveka study sample' and 'viveka study label', or copy the Viveka book's"
            raise Fault("no-data", "content/data has no labelled positions", hint)
        self.own_sets = list(dict.fromkeys(row["set"] for file in self.files for row in file.rows))
        self.sets = list(dict.fromkeys([*self.own_sets, *(file.name for file in self.files), "test"]))
        self._chosen: dict[str, Positions] = {}

    def __getitem__(self, name: str) -> Positions:
        if name not in self._chosen:
            parts = []
            for file in self.files:
                rows = file.rows
                chosen = np.array(
                    [is_test(row) if name == "test" else name in (row["set"], file.name) for row in rows]
                )
                if chosen.any():
                    parts.append((file, np.flatnonzero(chosen)))
            if not parts:
                hint = suggest(name, [each for each in self.sets if each != name])
                raise Fault("unknown-figure", f"there is no set of positions '{name}'", hint)
            self._chosen[name] = Positions(parts)
        return self._chosen[name]
