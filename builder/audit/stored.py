"""The findings that the stored scores already show, for commands that run no engine."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from builder.audit.findings import AuditFinding
from builder.audit.judge import Judgement, judge_file
from builder.audit.manuscript import printed_files, source_files
from builder.audit.moves import all_moves, id_of, marked_moves
from builder.audit.waivers import FOLDER, Waivers, subject_of
from builder.diagnostics import Diagnostic, Severity
from builder.document import Book
from builder.source.scores import scores_file
from builder.source.sources import BOOK_FILE, Sources
from builder.store import Store


def repeat_findings(sources: Sources, store: Store, books: Sequence[Book], *, whole_book: bool) -> None:
    for finding in stored_findings(sources, store, books, whole_book=whole_book):
        sources.report.add(as_diagnostic(finding, sources.book.notation, "warning"))


def stored_findings(
    sources: Sources, store: Store, books: Sequence[Book], *, whole_book: bool
) -> list[AuditFinding]:
    """Those that are neither waived nor notices. With `whole_book`, unused waivers go to the report.

    `store` remembers which files had nothing to report, so that only the others are judged again.
    """
    inputs, judgements, clean = sources.inputs, [], {}
    audited = [file for file in printed_files(tuple(books)) if inputs.find(scores_file(file))]
    for marked in marked_moves(tuple(books), sorted(audited)) if audited else ():
        file, scores = marked.file, scores_file(marked.file)
        moves = [(move.fen, move.uci, move.nags, move.role) for move in marked.moves]
        key = "audit", inputs.digest(file), inputs.digest(scores), moves, sorted(marked.condemned)
        if store.get(*key) is not None:
            judgements.append(Judgement(file, len(moves)))
            continue
        with sources.report.catching():
            held = all_moves(sources, marked)
            judgements.append(judged := judge_file(held, sources.scores))
            if not (judged.findings or judged.unscored or held.borrows):
                clean[scores] = key
    for scores in clean.keys() - {found.span.file for found in sources.report if found.span}:
        store.put(b"", *clean[scores])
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
