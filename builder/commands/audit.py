"""`viveka audit`: search what is new, judge every move, and write the page of findings."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import chess

from builder.audit.findings import AuditFinding
from builder.audit.judge import Judgement, judge_file
from builder.audit.manuscript import Manuscript, read_manuscript
from builder.audit.moves import all_moves, marked_moves
from builder.audit.searches import ScoreFiller, SearchSettings, save_scores, stored_files
from builder.audit.stored import apply_waivers, as_diagnostic
from builder.diagnostics import Report, counted
from builder.document import Arrow, Board
from builder.files import Progress, no_progress, write_atomic
from builder.project import Project
from builder.source.scores import scores_file

_MOST_BOARDS = 300


@dataclass(frozen=True)
class AuditOutcome:
    moves: int
    searched: int
    findings: tuple[AuditFinding, ...]
    page: Path

    @property
    def summary(self) -> str:
        waived = sum(bool(found.waived) for found in self.findings)
        notices = sum(found.is_notice and not found.waived for found in self.findings)
        parts = [counted(len(self.findings) - waived - notices, "finding")]
        parts += [counted(notices, "notice")] * bool(notices) + [f"{waived:,} waived"] * bool(waived)
        return f"{counted(self.moves, 'move')} audited: {', '.join(parts)}"


def audit_project(
    folder: Path,
    ids: Sequence[str],
    settings: SearchSettings,
    report: Report,
    progress: Progress = no_progress,
) -> AuditOutcome:
    """Findings go to the report as errors, with whatever else is wrong in the files audited."""
    project, filler = Project.open(folder, report), ScoreFiller(settings, report, progress)
    project.editions()
    page = project.output_path("audit.html")
    manuscript = read_manuscript(lambda: Project.open(folder, Report()).sources, project.store, ids, filler)
    sources, judgements = manuscript.sources, _judge(manuscript, filler)
    complete = manuscript.complete_files()
    apply_waivers(sources, judgements, complete)
    _prune(manuscript, complete, whole_book=not ids)
    # `doubtful-solution` is check's short form of `unsound-solution`.
    report.extend(
        found
        for found in manuscript.diagnostics()
        if found.severity != "notice" and found.code != "doubtful-solution"
    )
    findings, notation = [f for each in judgements for f in each.findings], sources.book.notation
    report.extend(as_diagnostic(found, notation, "error") for found in findings if not found.waived)
    outcome = AuditOutcome(sum(each.moves for each in judgements), filler.searched, tuple(findings), page)
    write_atomic(page, _page(project, outcome, report))
    return outcome


def _judge(manuscript: Manuscript, filler: ScoreFiller) -> list[Judgement]:
    """Each pass shows which searches the next needs: first to screen, then to confirm the suspects."""
    sources, judged = manuscript.sources, {}
    marked = marked_moves(tuple(manuscript.composed), sorted(manuscript.files))
    waiting = [all_moves(sources, each) for each in marked]
    for_claims = {file: set(keys) for file, keys in sources.scores.used.items()}
    while True:
        for held in waiting:
            # Only the last pass counts as use, or a second run would find more to drop.
            file = scores_file(held.file)
            sources.scores.used[file] = set(for_claims.get(file, ()))
            with sources.report.catching():
                judged[held.file] = judge_file(held, sources.scores)
        wanting = {file for file, _ in sources.scores.wanted}
        if not filler.fill(sources, manuscript.score_files):
            return list(judged.values())
        waiting = [held for held in waiting if scores_file(held.file) in wanting]


def _prune(manuscript: Manuscript, complete: set[str], whole_book: bool) -> None:
    """Drop the scores that nothing asks for, and write afresh a file that a merge has left untidy."""
    sources, store = manuscript.sources, manuscript.sources.scores
    files = set(map(scores_file, complete))
    if whole_book and complete:
        files |= set(stored_files(sources.inputs)) - manuscript.score_files
    for file in files:
        with sources.report.catching():
            rows = store.rows(file)
            for key in rows.keys() - store.used[file]:
                del rows[key]
            save_scores(sources, [file])


def _page(project: Project, outcome: AuditOutcome, report: Report) -> bytes:
    from builder.figures import board_svg
    from builder.publish.templating.reports import render_report, svg_address

    book = project.sources.book
    ordered = sorted(outcome.findings, key=lambda found: (bool(found.waived), found.is_notice))
    entries = [
        {
            "finding": found,
            "diagnostic": as_diagnostic(found, book.notation, "error"),
            "group": "waived" if found.waived else "notices" if found.is_notice else "findings",
            "image": svg_address(board_svg(_board(found), book.board)) if place < _MOST_BOARDS else "",
        }
        for place, found in enumerate(ordered)
    ]
    shown = {entry["diagnostic"] for entry in entries}
    others = [found for found in report if found not in shown]
    context = {"title": book.title, "summary": outcome.summary, "entries": entries, "others": others}
    return render_report(project.inputs, "audit.html", **context)


def _board(finding: AuditFinding) -> Board:
    """The book's move in red and the engine's in green, seen from the mover's side."""
    move, other = finding.move, finding.other.move
    arrows = [Arrow(move.uci[:2], move.uci[2:4], "red")]
    if other != move.move and finding.kind != "misjudged":
        arrows.append(
            Arrow(chess.square_name(other.from_square), chess.square_name(other.to_square), "green")
        )
    side: Literal["white", "black"] = "white" if move.white else "black"
    return Board("audit", move.fen, f"Before {move.number}{move.san}", side, tuple(arrows))
