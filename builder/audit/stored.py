"""The findings that the stored scores already show, for commands that run no engine."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from builder.audit.findings import AuditFinding
from builder.audit.judge import Judgement, judge_file
from builder.audit.manuscript import printed_files, source_files
from builder.audit.moves import collect_moves
from builder.audit.waivers import FOLDER, Waivers, id_of, subject_of
from builder.diagnostics import Diagnostic, Severity
from builder.document import Book
from builder.source.scores import scores_file
from builder.source.sources import BOOK_FILE, Sources


def repeat_findings(sources: Sources, books: Sequence[Book], *, whole_book: bool) -> None:
    for finding in stored_findings(sources, books, whole_book=whole_book):
        sources.report.add(as_diagnostic(finding, sources.book.notation, "warning"))


def stored_findings(sources: Sources, books: Sequence[Book], *, whole_book: bool) -> list[AuditFinding]:
    """Those that are neither waived nor notices. With `whole_book`, unused waivers go to the report."""
    audited = [file for file in printed_files(tuple(books)) if sources.inputs.find(scores_file(file))]
    judgements = []
    for held in collect_moves(sources, tuple(books), sorted(audited)) if audited else ():
        with sources.report.catching():
            judgements.append(judge_file(held, sources.scores))
    apply_waivers(sources, judgements, {each.file for each in judgements} if whole_book else None)
    return [f for each in judgements for f in each.findings if not (f.waived or f.is_notice)]


def apply_waivers(sources: Sources, judgements: Iterable[Judgement], complete: set[str] | None) -> None:
    """`complete` are the files whose every line was judged. None: no waiver is called unused."""
    waivers, waiting = Waivers(sources.inputs, sources.report), set()
    for judgement in judgements:
        waivers.apply(judgement)
        if judgement.unscored:
            waiting.add(judgement.file)
    if complete is not None:
        files = {*source_files(sources), BOOK_FILE, *sources.editions.files.values()}
        waivers.report_unused(set(map(id_of, files - (complete - waiting))))


def as_diagnostic(finding: AuditFinding, notation: str, severity: Severity) -> Diagnostic:
    span = finding.move.span
    waiver = f"'{subject_of(finding)}: your reason' to {FOLDER}/{id_of(span.file)}.yaml"
    hint = finding.remedy + ("" if finding.is_notice else f"; or, to keep it, add {waiver}")
    return Diagnostic(
        "notice" if finding.is_notice else severity, finding.code, finding.message(notation), hint, span
    )
