"""Positions from the games in a PGN file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import chess

from builder.diagnostics import Fault, Report, Span
from builder.files import Progress
from builder.interchange.reading import Selection, choose_entries
from builder.interchange.records import Dialect, FileEntry, ParsedGame
from builder.study.runs import Sample
from builder.study.sample import sample_games


def sample_pgn(path: Path, name: str, count: int, seed: int, report: Report, progress: Progress) -> Sample:
    rows = sample_games(_games(path, report, progress), name, count, seed)
    if not rows:
        hint = "give a PGN file of whole games in standard chess"
        raise Fault("no-games", "no game here goes beyond move 4", hint, Span(str(path)))
    return Sample(name, path.name, seed, rows)


def read_games(
    entries: Sequence[FileEntry], report: Report, progress: Progress
) -> Iterator[tuple[FileEntry, ParsedGame]]:
    """A game that cannot be read, or is of a variant, is left out with a warning."""
    for done, entry in enumerate(entries):
        progress("Reading games", done, len(entries))
        try:
            game = entry.read(report)
        except Fault as fault:
            report.warning(
                "game-left-out", f"game {entry.number} is left out: {fault}", fault.hint, fault.span
            )
            continue
        if isinstance(game, ParsedGame):
            yield entry, game


def _games(path: Path, report: Report, progress: Progress) -> Iterator[tuple[str, chess.Board]]:
    for entry, game in read_games(choose_entries(path, report, Selection(), Dialect()), report, progress):
        board = game.score.start.copy(stack=False)
        for _, move in game.score.main_line():
            if not move.move:  # what follows a null move was never played
                break
            board.push(move.move)
        yield f"game {entry.number}", board
