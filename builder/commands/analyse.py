"""Giving a project's positions their stored analysis. Each is saved as it finishes, so a run resumes."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from builder.audit import searches
from builder.audit.manuscript import read_manuscript, source_files
from builder.audit.searches import ScoreFiller, SearchSettings
from builder.diagnostics import AlreadyReported, Fault, Report, Span
from builder.engine.analyse import AnalysisSettings, analyse_fen
from builder.engine.workers import Workers
from builder.files import Progress, inside, no_progress, write_atomic
from builder.project import Project
from builder.source.sources import PositionSource, Sources, analysis_file


@dataclass(frozen=True)
class AnalysisRequest:
    """No `ids` means the whole book. `force` replaces analysis that is still good."""

    ids: Sequence[str] = ()
    force: bool = False
    settings: AnalysisSettings = field(default_factory=AnalysisSettings)
    workers: Workers = field(default_factory=Workers)

    @property
    def claim_settings(self) -> SearchSettings:
        """Claims share the audit's scores, so they are searched to its depth unless less is asked for."""
        depth = min(self.settings.deep_depth, searches.DEEP_DEPTH)
        return SearchSettings(self.settings.engine, depth, depth, self.workers)


@dataclass(frozen=True)
class AnalysisOutcome:
    analysed: int
    kept: int
    claim_searches: int


def analyse_project(
    folder: Path, request: AnalysisRequest, report: Report, progress: Progress = no_progress
) -> AnalysisOutcome:
    """First the positions, and then what claims need besides. Faults in prose are left to `check`."""
    reading = Report()
    project = Project.open(folder, reading)
    sources = project.sources
    positions = _scorable(sources, request.ids, report)
    newer = {found.span.file for found in reading if found.span and found.code == "newer-format"}
    due = {
        position.id: position.board.fen()
        for position in positions
        if request.force or (position.analysis is None and analysis_file(position.id) not in newer)
    }
    # Saying that a file is stale or damaged helps nobody when this run replaces it.
    replaced = {analysis_file(name) for name in due}
    report.extend(found for found in reading if not (found.span and found.span.file in replaced))
    kept = sum(position.analysis is not None and position.id not in due for position in positions)
    analysed = _analyse(sources, due, request, report, progress) if due else 0
    filler, names = ScoreFiller(request.claim_settings, report, progress), source_files(sources).values()
    ids = [name for name in request.ids if name in names]
    if (ids or not request.ids) and analysed == len(due):
        read_manuscript(
            lambda: Project.open(folder, Report()).sources, project.store, ids, filler, cached=True
        )
    return AnalysisOutcome(analysed, kept, filler.searched)


def _scorable(sources: Sources, ids: Sequence[str], report: Report) -> list[PositionSource]:
    positions = []
    others = {*sources.games.files, *sources.chapters.files} - sources.positions.files.keys()
    for name in (name for name in dict.fromkeys(ids or sources.positions.files) if name not in others):
        with report.catching(), suppress(AlreadyReported):
            position = sources.positions.named(name)
            if not position.teaching and any(position.board.legal_moves):
                positions.append(position)
            elif ids:
                why = "is a teaching diagram" if position.teaching else "has no legal move"
                place = Span(sources.positions.files[name])
                report.notice("not-analysed", f"'{name}' {why}, so it is not analysed", span=place)
    return positions


def _analyse(
    sources: Sources, fens: dict[str, str], request: AnalysisRequest, report: Report, progress: Progress
) -> int:
    # Found first, so that no search is spent on a result that cannot be saved.
    paths = {name: inside(sources.inputs.root, analysis_file(name)) for name in fens}
    saved = 0
    progress("Analysing", 0, len(fens))
    results = request.workers.run(partial(analyse_fen, request.settings), fens)
    for done, (name, result) in enumerate(results, 1):
        if isinstance(result, Fault):
            report.record(result, Span(sources.positions.files[name]))
        else:
            write_atomic(paths[name], result.dumps().encode())
            saved += 1
        progress("Analysing", done, len(fens))
    return saved
