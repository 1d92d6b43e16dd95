"""`viveka find`: choosing positions from games, and writing them with their analysis."""

from __future__ import annotations

import shlex
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import chess

from builder.audit.findings import engine_line, score_text
from builder.commands.import_files import ImportOptions
from builder.compose.scoring.formula_set import edition_formulas
from builder.diagnostics import AlreadyReported, Fault, Report, counted
from builder.document import Arrow, Board
from builder.engine.analyse import AnalysisSettings
from builder.engine.runner import Runner
from builder.engine.workers import Workers
from builder.files import Progress, no_progress, write_atomic
from builder.finder import conditions
from builder.finder.candidates import choose_candidates
from builder.finder.conditions import Condition
from builder.finder.games import SourceGame
from builder.finder.search import Choice, Finder
from builder.finder.spread import Spread
from builder.formulas import Formula
from builder.interchange.drafts import Draft
from builder.interchange.game_positions import draft_game_position
from builder.interchange.project_files import ProjectFiles, id_of
from builder.interchange.reading import choose_entries
from builder.notation import move_number
from builder.project import Project
from builder.source.sources import Sources, analysis_file
from builder.transaction import locked, write_all


@dataclass(frozen=True)
class Criteria:
    """Formulas and terms are named as the user typed them. `clear` is in centipawns."""

    phases: Sequence[str] = ()
    clear: int = 50
    agrees: Sequence[str] = ()
    fails: Sequence[str] = ()
    decides: str | None = None
    mistake: bool = False
    where: str | None = None
    edition: str | None = None


@dataclass(frozen=True)
class FindRequest:
    """`themes` are given to the new positions."""

    files: Sequence[Path]
    count: int
    criteria: Criteria = field(default_factory=Criteria)
    reading: ImportOptions = field(default_factory=ImportOptions)
    themes: Sequence[str] = ()
    anonymous: bool = False
    dry_run: bool = False
    settings: AnalysisSettings = field(default_factory=AnalysisSettings)
    workers: Workers = field(default_factory=Workers)


@dataclass(frozen=True)
class FindOutcome:
    """A dry run has a `page` and no `ids`."""

    found: int
    ids: tuple[str, ...] = ()
    page: Path | None = None


def find_positions(project: Project, request: FindRequest, progress: Progress = no_progress) -> FindOutcome:
    report, reading = project.report, request.reading
    # A position file with an error is `check`'s business, and must not stop the search.
    known = {position.board.epd() for position in Sources(project.inputs, Report()).positions.values()}
    tests = _conditions(project.sources, request.criteria, known)
    if report.failed:
        raise AlreadyReported
    games = [
        SourceGame(path, entry, report)
        for path in request.files
        for entry in choose_entries(path, report, reading.selection, reading.dialect, reading.encoding)
    ]
    if not any(game.moves for game in games):
        raise Fault("no-games", "there are no games with moves here", "give a PGN file of games")
    runner = Runner(project.output_folder("find"), request.settings.engine, request.workers, progress)
    spread = Spread(games, request.count, request.criteria.phases, known)
    finder = Finder(tests, spread, runner, request.settings)
    choices = finder.find(games, request.count, analyse=not request.dry_run)
    if len(choices) < request.count:
        _report_too_few(report, len(choices), request.count, finder.tally(), len(games))
    drafts = [_draft(project, request, choice, tests) for choice in choices]
    if request.dry_run:
        page = project.output_path("find.html")
        write_atomic(page, _page(project, request, choices, drafts))
        return FindOutcome(len(choices), page=page)
    return FindOutcome(len(choices), _write(project, choices, drafts) if choices else ())


def _conditions(sources: Sources, criteria: Criteria, known: set[str]) -> list[Condition]:
    """The cheapest come first."""
    formula_set = edition_formulas(sources, criteria.edition)

    def named(name: str) -> Formula:
        formula = formula_set.formulas[sources.formula_id(name)]
        if formula.ranks_quadrants:
            raise Fault("wrong-formula", f"{name} ranks quadrants", "name a formula that ranks moves")
        return formula

    agreeing, failing = [*map(named, criteria.agrees)], [*map(named, criteria.fails)]
    if both := [formula.id for formula in agreeing if formula in failing]:
        raise Fault("wrong-formula", f"{both[0]} cannot both agree and fail", "keep one of the two")
    tests = [conditions.in_phase(criteria.phases)] if criteria.phases else []
    tests += [conditions.worth_teaching(), conditions.is_new(known), conditions.clear_best(criteria.clear)]
    if criteria.mistake:
        tests.append(conditions.mistake_played())
    if criteria.where is not None:
        tests.append(conditions.best_move_fits(sources.terms.parse(criteria.where, "--where")))
    if criteria.decides is not None:
        owner, _, term = criteria.decides.rpartition(".")
        usual = formula_set.taught or formula_set.formulas.values()
        among = (
            [named(owner)] if owner else [*agreeing, *failing] or [f for f in usual if not f.ranks_quadrants]
        )
        formula, letter = conditions.deciding_term(term, among)
        tests.append(conditions.decides(formula, letter))
        agreeing += [formula] * (formula not in (*agreeing, *failing))
    about = [(conditions.agrees, f) for f in agreeing] + [(conditions.fails, f) for f in failing]
    return tests + [
        make(formula, formula_set) for make, formula in sorted(about, key=lambda each: each[1].slow)
    ]


def _report_too_few(report: Report, found: int, count: int, removed: Counter[str], games: int) -> None:
    ranked = removed.most_common()
    message = f"only {found:,} of the {count:,} positions wanted were found in {counted(games, 'game')}"
    # The user can loosen only an option, so one is named even when the dull positions outnumber it.
    if most := next((pair for pair in ranked if pair[0].startswith("--")), ranked[0] if ranked else None):
        message += f"; {most[0]} removed most, {most[1]:,}"
    hint = "loosen that, or give more games. Removed for " + "; ".join(f"{name}: {n:,}" for name, n in ranked)
    (report.warning if found else report.error)("too-few-positions", message, hint)


def _draft(project: Project, request: FindRequest, choice: Choice, tests: Sequence[Condition]) -> Draft:
    game, board = choice.position.game, choice.position.board
    assert game.parsed is not None
    entry, words = game.entry, project.sources.words
    draft = draft_game_position(game.parsed, board.ply(), entry, words, anonymous=request.anonymous)
    draft.fields["themes"] = ", ".join(request.themes)
    draft.fields["candidates"] = ", ".join(board.san(move) for move in choose_candidates(choice, tests))
    return draft


def _write(project: Project, choices: Sequence[Choice], drafts: Sequence[Draft]) -> tuple[str, ...]:
    with locked(project.root):
        files, ids = ProjectFiles(project.root), []
        for choice, draft in zip(choices, drafts, strict=True):
            ids.append(id_of(files.add(draft, choice.position.game.path.stem)))
            files.pending[analysis_file(ids[-1])] = choice.analysis.dumps()
        write_all(project.root, files.changes())
    return tuple(ids)


def _page(
    project: Project, request: FindRequest, choices: Sequence[Choice], drafts: Sequence[Draft]
) -> bytes:
    from builder.figures import board_svg
    from builder.publish.templating.reports import render_report, svg_address

    book, entries = project.sources.book, []
    for choice, draft in zip(choices, drafts, strict=True):
        position, best = choice.position, choice.analysis.best.move
        board, number = position.board, move_number(position.board)
        arrows = dict.fromkeys((position.played, best))
        drawn = tuple(
            Arrow(
                chess.square_name(move.from_square),
                chess.square_name(move.to_square),
                "green" if move == best else "red",
            )
            for move in arrows
        )
        command = ["viveka", "import", str(position.game.path), "--games", str(draft.number), "--at"]
        command += [number.removesuffix(".") if board.turn else number, *["--anonymous"] * request.anonymous]
        entries.append(
            {
                "image": svg_address(board_svg(Board("found", board.fen(), "", arrows=drawn), book.board)),
                "details": draft.details,
                "phase": position.phase,
                "played": number + board.san(position.played),
                "lines": [
                    (engine_line(board, line, 6), score_text(line, board.turn))
                    for line in choice.analysis.variations
                ],
                "command": shlex.join(command),
            }
        )
    return render_report(project.inputs, "find.html", title=book.title, entries=entries)
