"""The live figures of the v3 paper, section 9, from the records that readers download from the drills."""

from __future__ import annotations

import csv
import json
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from statistics import fmean, median, stdev
from typing import Annotated, Any, Literal

import chess
from pydantic import AfterValidator, AwareDatetime, BaseModel, Field, ValidationError

from builder.analysis import DRILL_TARGET, LOSS_CAP
from builder.decoding import decode
from builder.diagnostics import Fault, Report, Span, counted
from builder.evaluation.statistics import Statistic, between, exact, share
from builder.evaluation.text_table import TextTable, with_interval
from builder.formulas.geography import phase

FORMAT = 1
MAX_BYTES = 50_000_000
_RATING_BAND = 400
_RULES = {
    "strong": "with a strong shortlist",
    "none": "with no shortlist",
    "book": "as in the book",
    "own": "among the reader's candidates",
}
_Loss = Annotated[float, Field(ge=0, le=LOSS_CAP)]


class RuleResult(BaseModel):
    formula: str
    shortlist: Literal["strong", "none", "book", "own"]
    loss: _Loss


class Attempt(BaseModel):
    """The first release kept no `rating` or `candidates`, and a CSV has no `best_quadrant` or `top`."""

    time: AwareDatetime
    fen: Annotated[str, AfterValidator(lambda fen: chess.Board(fen).fen())]
    seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)]
    loss: _Loss
    best: str
    counted: bool
    methods: list[RuleResult]
    quadrant: str | None = None
    best_quadrant: str | None = None
    top: list[str] = []
    rating: Annotated[int, Field(ge=0, le=4000)] | None = None
    candidates: list[str] = []

    def loss_by(self, chooser: str) -> float | None:
        """The `readers`' own, or a rule's."""
        return ({each.shortlist: each.loss for each in self.methods} | {"readers": self.loss}).get(chooser)


def read_attempts(path: Path, report: Report) -> list[Attempt]:
    """From the JSON download or the CSV one."""
    hint, span = "download it again from the drills page, as JSON", Span(str(path))
    if path.stat().st_size > MAX_BYTES:
        raise Fault("too-large", f"this is over {MAX_BYTES // 1_000_000} MB", hint, span)
    text = decode(path.read_bytes(), str(path), report).strip()
    try:
        record: dict[str, Any] = (
            json.loads(text) if text.startswith("{") else {"format": FORMAT, "attempts": _csv_rows(text)}
        )
        if record["format"] > FORMAT:
            raise Fault("newer-format", "this record is in a newer format", "upgrade viveka-press", span)
        rows = list(record["attempts"])
    except json.JSONDecodeError as error:
        message = f"this is not a whole record of drills: its JSON breaks off on line {error.lineno}"
        raise Fault("bad-record", message, hint, span) from None
    except Fault as fault:
        raise Fault(fault.code, fault.message, fault.hint or hint, span) from None
    except (ValueError, LookupError, TypeError, RecursionError, csv.Error):
        raise Fault("bad-record", "this is not a whole record of drills", hint, span) from None
    attempts = []
    for number, row in enumerate(rows, 1):
        try:
            attempts.append(Attempt.model_validate(row))
        except ValidationError as error:
            name = ".".join(each for each in error.errors()[0]["loc"] if isinstance(each, str)) or "position"
            raise Fault("bad-record", f"attempt {number} has no usable '{name}'", hint, span) from None
    return attempts


def _csv_rows(text: str) -> list[dict[str, Any]]:
    """A spreadsheet may have saved it again, with other separators and with empty rows."""
    lines = text.split("\n")
    table = csv.DictReader(lines, delimiter=max(",;\t", key=lines[0].count), skipinitialspace=True)
    table.fieldnames = names = [_column(name) for name in table.fieldnames or ()]
    if missing := [name for name in ("time", "fen", "loss") if name not in names]:
        message = f"this is not a whole record of drills: its first row has no column '{missing[0]}'"
        raise Fault("bad-record", message)
    rules = [name.rsplit("_", 2)[:2] for name in names if name.endswith("_loss")]
    rows = []
    for cells in table:
        row: dict[str, Any] = {name: cell.strip() for name, cell in cells.items() if name and cell}
        if not any(row.values()):
            continue
        row["methods"] = [
            {"formula": formula, "shortlist": rule, "loss": loss.replace(",", ".")}
            for formula, rule in rules
            if (loss := row.get(f"{formula}_{rule}_loss", "")) or row.get(f"{formula}_{rule}_move")
        ]
        rows.append(row | {"candidates": row.get("candidates", "").split()})
    return rows


def _column(heading: str) -> str:
    """In `S_strong_loss`, only the formula's name has a case of its own."""
    *formula, rule, what = ["", *re.split(r"[\s_]+", heading.strip())]
    return "_".join(filter(None, [*formula, rule.lower(), what.lower()]))


def readers_of(records: Iterable[Sequence[Attempt]]) -> list[list[Attempt]]:
    """Records that share an attempt are one reader's: two downloads, or two devices. Nothing counts twice."""
    readers: list[dict[tuple[datetime, str], Attempt]] = []
    for record in filter(None, records):
        own = {(attempt.time, attempt.fen): attempt for attempt in record}
        for same in [reader for reader in readers if not own.keys().isdisjoint(reader)]:
            readers.remove(same)
            own |= {key: each for key, each in same.items() if key not in own or each.best_quadrant}
        readers.append(own)
    return [sorted(reader.values(), key=lambda attempt: attempt.time) for reader in readers]


def live_figures(readers: Sequence[Sequence[Attempt]]) -> dict[str, dict[str, Statistic]]:
    """By the formula that chose the moves. Only a reader's first attempt at a position counts."""
    by_formula: dict[str, list[tuple[int, Attempt]]] = defaultdict(list)
    for reader, attempts in enumerate(readers):
        for attempt in {each.fen: each for each in reversed(attempts)}.values():
            if attempt.counted:
                by_formula[attempt.methods[0].formula if attempt.methods else ""].append((reader, attempt))
    return {
        formula: {"readers": exact(len({reader for reader, _ in pairs}))} | _figures([a for _, a in pairs])
        for formula, pairs in sorted(by_formula.items())
    }


def _mean(losses: Sequence[float]) -> Statistic:
    if len(losses) < 2:
        return exact(losses[0])
    mean, reach = fmean(losses), 1.96 * stdev(losses) / math.sqrt(len(losses))
    return between(mean, max(0, mean - reach), mean + reach)


def _groups(attempts: Sequence[Attempt]) -> Iterator[tuple[str, Sequence[Attempt]]]:
    yield "all", attempts
    phases = [phase(chess.Board(attempt.fen)) for attempt in attempts]
    for name in ("opening", "middlegame", "endgame"):
        yield name, [attempt for attempt, own in zip(attempts, phases, strict=True) if own == name]
    for band in sorted({attempt.rating // _RATING_BAND for attempt in attempts if attempt.rating}):
        own = [attempt for attempt in attempts if attempt.rating and attempt.rating // _RATING_BAND == band]
        yield f"rated_{band * _RATING_BAND}_{(band + 1) * _RATING_BAND - 1}", own
    yield "with_candidates", [attempt for attempt in attempts if attempt.candidates]


def _figures(attempts: Sequence[Attempt]) -> dict[str, Statistic]:
    figures = {}
    for group, own in (pair for pair in _groups(attempts) if pair[1]):
        figures[f"{group}.moves"] = exact(len(own))
        figures[f"{group}.median_seconds"] = exact(median(attempt.seconds for attempt in own))
        for chooser in ("readers", *_RULES):
            if losses := [loss for each in own if (loss := each.loss_by(chooser)) is not None]:
                figures[f"{group}.{chooser}.moves"] = exact(len(losses))
                figures[f"{group}.{chooser}.mean_loss"] = _mean(losses)
                within = sum(loss <= DRILL_TARGET for loss in losses)
                figures[f"{group}.{chooser}.within_target"] = share(within, len(losses))

    def add_share(name: str, among: list[Attempt], holds: Callable[[Attempt], bool]) -> None:
        if among:
            figures[f"best_in.{name}"] = share(sum(map(holds, among)), len(among))

    looked = [attempt for attempt in attempts if attempt.quadrant and attempt.top]
    add_share("readers_quadrant", looked, lambda each: each.quadrant == each.best_quadrant)
    add_share("first_quadrant", looked, lambda each: each.top[0] == each.best_quadrant)
    add_share("top_quadrants", looked, lambda each: each.best_quadrant in each.top)
    add_share("readers_candidates", [a for a in attempts if a.candidates], lambda a: a.best in a.candidates)
    return figures


def live_tables(formula: str, figures: dict[str, Statistic]) -> Iterator[TextTable]:
    def cells(*keys: str) -> list[str]:
        return [with_interval(figures.get(key)) for key in keys]

    def spoken(key: str) -> str:
        return key.replace("readers_", "the reader's ").replace("_", " ", 1).replace("_", "–").capitalize()

    names = {"readers": "The readers"} | {rule: f"{formula}, {words}" for rule, words in _RULES.items()}
    choosers = {key: name for key, name in names.items() if f"all.{key}.moves" in figures}
    yield TextTable(
        f"First attempts by {counted(int(figures['readers'].value), 'reader')}",
        ["Chosen by", "Moves", "Mean loss, cp", f"Within {DRILL_TARGET} cp"],
        [
            [name, *cells(*(f"all.{key}.{each}" for each in ("moves", "mean_loss", "within_target")))]
            for key, name in choosers.items()
        ],
        "The 95% intervals take the moves to be independent, so they say little about other readers.",
    )
    groups = [key.partition(".")[0] for key in figures if key.endswith(".median_seconds")]
    yield TextTable(
        "Mean loss in centipawns",
        ["Positions", "Moves", "Median seconds", *choosers.values()],
        [
            [
                spoken(group),
                *cells(f"{group}.moves", f"{group}.median_seconds"),
                *cells(*(f"{group}.{key}.mean_loss" for key in choosers)),
            ]
            for group in groups
        ],
    )
    if places := [key for key in figures if key.startswith("best_in.")]:
        rows = [[spoken(key.partition(".")[2]), *cells(key)] for key in places]
        yield TextTable("Where the engine's move was", ["In", "Share"], rows)
