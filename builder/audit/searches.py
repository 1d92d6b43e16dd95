"""Filling the store of scores: from what the project already knows, or else from the engine."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import chess

from builder.analysis import Analysis
from builder.diagnostics import Fault, Report
from builder.engine.workers import Workers, borrowed_engine
from builder.files import Progress, inside, write_atomic
from builder.inputs import Inputs
from builder.source.scores import FOLDER, SearchKey, StoredScore, position_key, read_scores, write_scores
from builder.source.sources import Sources

DEPTH = 12
DEEP_DEPTH = 18
_PLIES = 12
_HASH_MB = 16
_SAVE_SECONDS = 1
_GIT_ATTRIBUTES = b"# Each line stands alone, so a merge may keep both sides.\n*.jsonl merge=union\n"


@dataclass(frozen=True)
class SearchSettings:
    """The engine's command (None: Stockfish), the depth that screens, and the depth that confirms."""

    engine: str | None = None
    depth: int = DEPTH
    deep_depth: int = DEEP_DEPTH
    workers: Workers = field(default_factory=Workers)


def search_position(settings: SearchSettings, task: tuple[SearchKey, bool]) -> StoredScore | Fault:
    """A task for `Workers`. A position that fails costs only itself; an engine that cannot start raises."""
    key, deep = task
    board, limit = chess.Board(key.position), settings.deep_depth if deep else settings.depth
    moves = [move for move in board.legal_moves if move.uci() not in key.without]
    with borrowed_engine(settings.engine, _HASH_MB) as engine:
        name = engine.name
        try:
            return StoredScore(engine.search(board, limit, moves=moves, plies=_PLIES)[0], limit, deep, name)
        except Fault as fault:
            return fault


def stored_files(inputs: Inputs) -> list[str]:
    folders = [FOLDER, *(f"{FOLDER}/{name}" for name in inputs.names(FOLDER) if "." not in name)]
    return [f"{folder}/{name}" for folder in folders for name in inputs.names(folder, ".jsonl")]


class ScoreFiller:
    """Lasts for one run, which may open the project several times. `searched` counts its searches."""

    def __init__(self, settings: SearchSettings, report: Report, progress: Progress) -> None:
        self._settings, self._report, self._progress = settings, report, progress
        self._known: dict[SearchKey, StoredScore] | None = None
        self._failed: set[SearchKey] = set()
        self.searched = 0

    def demand_depths(self, sources: Sources) -> None:
        """Make scores from a shallower run count as missing."""
        sources.scores.least_depths = self._settings.depth, self._settings.deep_depth

    def fill(self, sources: Sources, files: Collection[str]) -> bool:
        """Store the scores that `files` under content/scores/ want. False if there was none to get."""
        store = sources.scores
        waiting: dict[SearchKey, set[str]] = defaultdict(set)
        deep: dict[SearchKey, bool] = defaultdict(bool)
        for (file, key), wanted_deep in store.wanted.items():
            if file in files and key not in self._failed:
                inside(sources.inputs.root, file)  # no search is spent on a result that cannot be saved
                waiting[key].add(file)
                deep[key] |= wanted_deep
        store.wanted.clear()
        changed, saved = set(), time.monotonic()
        try:
            for key, score in self._scores(sources, deep) if deep else ():
                for file in waiting[key]:
                    store.rows(file)[key] = score
                    changed.add(file)
                # Saved as the run goes, so that a kill costs only the last moments.
                if time.monotonic() - saved > _SAVE_SECONDS:
                    save_scores(sources, changed)
                    changed, saved = set(), time.monotonic()
        finally:
            save_scores(sources, changed)
        return bool(waiting)

    def _scores(
        self, sources: Sources, deep: dict[SearchKey, bool]
    ) -> Iterator[tuple[SearchKey, StoredScore]]:
        known, tasks = self._known_scores(sources), {}
        for key, is_deep in deep.items():
            if key in known and sources.scores.suffices(known[key], is_deep):
                yield key, known[key]
            else:
                tasks[repr(key)] = key, is_deep
        if not tasks:
            return
        job = "Searching deeply" if all(is_deep for _, is_deep in tasks.values()) else "Screening"
        results = self._settings.workers.run(partial(search_position, self._settings), tasks)
        for done, (name, result) in enumerate(results, 1):
            key = tasks[name][0]
            if isinstance(result, Fault):
                self._report.record(result)
                self._failed.add(key)
                if len(self._failed) >= 3 and not self.searched:
                    raise Fault("engine-failed", "the engine fails on every position", result.hint)
            else:
                self.searched += 1
                known[key] = result
                yield key, result
            self._progress(job, done, len(tasks))

    def _known_scores(self, sources: Sources) -> dict[SearchKey, StoredScore]:
        if self._known is None:
            found: list[tuple[SearchKey, StoredScore]] = []
            for file in stored_files(sources.inputs):
                with suppress(Fault):  # a file is reported when its own source is audited
                    found += read_scores(sources.inputs.text(file, Report()), file, Report()).items()
            for name in sources.inputs.names("positions/analysis", ".json"):
                with suppress(Fault):
                    text = sources.inputs.text(f"positions/analysis/{name}", Report())
                    found += self._leaders(Analysis.loads(text))
            self._known = dict(sorted(found, key=lambda pair: pair[1].quality))
        return self._known

    def _leaders(self, analysis: Analysis) -> Iterator[tuple[SearchKey, StoredScore]]:
        """A position's own analysis goes deeper than the audit, and the book's tables rest on it."""
        for place, variation in enumerate(analysis.variations[:2]):
            if variation.depth >= self._settings.deep_depth:
                key = SearchKey(position_key(analysis.fen), analysis.best.moves[:place])
                yield key, StoredScore(variation, variation.depth, True, analysis.engine)


def save_scores(sources: Sources, files: Collection[str]) -> None:
    """A file with no scores left is removed."""
    root = sources.inputs.root
    for file in files:
        path = inside(root, file)
        if rows := sources.scores.rows(file):
            data = write_scores(rows).encode()
            if not path.is_file() or path.read_bytes() != data:
                write_atomic(path, data)
            if not (attributes := inside(root, f"{FOLDER}/.gitattributes")).exists():
                write_atomic(attributes, _GIT_ATTRIBUTES)
        else:
            (root / file).unlink(missing_ok=True)
