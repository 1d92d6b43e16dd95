"""`viveka import` and `init --from`: adding files to a project, or making a project of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from builder.commands.init import write_project
from builder.diagnostics import Fault, Report, Span
from builder.files import Progress, bundled_root, no_progress
from builder.inputs import Inputs
from builder.interchange.drafts import Draft, draft_game, draft_position, title_games
from builder.interchange.game_positions import draft_game_position
from builder.interchange.outline import book_of, chapters_of, title_of
from builder.interchange.project_files import EDITIONS, ProjectFiles
from builder.interchange.reading import Selection, choose_entries
from builder.interchange.records import Dialect, ParsedGame
from builder.project import Project
from builder.source.sources import BOOK_FILE
from builder.source.words import read_words
from builder.transaction import locked, write_all
from builder.yaml_writer import write_yaml


@dataclass(frozen=True)
class ImportOptions:
    """With `plies`, a game gives its positions before those moves. `anonymous` leaves out their players."""

    selection: Selection = field(default_factory=Selection)
    dialect: Dialect = field(default_factory=Dialect)
    encoding: str | None = None
    plies: tuple[int, ...] = ()
    anonymous: bool = False


@dataclass
class ImportResult:
    """`added` counts by kind. A duplicate is its place in the imported file and the project's file."""

    added: Counter[str] = field(default_factory=Counter)
    moves: int = 0
    refused: int = 0
    duplicates: list[tuple[Span, str]] = field(default_factory=list)
    chapters: list[str] = field(default_factory=list)


def import_files(
    project: Project,
    files: Sequence[Path],
    options: ImportOptions,
    editions: Sequence[str] = (),
    progress: Progress = no_progress,
) -> ImportResult:
    """Add what is new in `files`. New chapters join `editions`, or the project's only one."""
    with locked(project.root):
        known = project.sources.editions.files
        chosen = project.editions(editions) if editions or len(known) == 1 else []
        run = _Import(ProjectFiles(project.root, project.report), options, project.sources.words, progress)
        for path in files:
            run.take(path)
        for edition in chosen:
            run.intake.enlist(known[edition])
        if run.intake.new_chapters and not chosen:
            hint = f"add {', '.join(run.intake.new_chapters)} to an edition's 'chapters', as -e does"
            project.report.warning("not-in-edition", "no edition prints the new chapters yet", hint)
        write_all(project.root, run.intake.changes())
    return run.outcome


def make_project(
    target: Path,
    files: Sequence[Path],
    report: Report,
    options: ImportOptions,
    language: str = "en",
    progress: Progress = no_progress,
) -> ImportResult:
    """A book of just what is in `files`, in an empty folder. If none can be read, nothing is written."""
    doubts = Report()
    words = read_words(Inputs(bundled_root()), language, Span("--language"), doubts)
    if doubts.failed:
        hint = "start in en, de, fr or es; docs/authoring.md tells how to add another"
        raise Fault("unknown-language", f"there are no words for the language '{language}'", hint)
    run = _Import(ProjectFiles(target, report), options, words, progress)
    for path in files:
        run.take(path)
    if run.drafts:
        chapters = run.intake.new_chapters
        run.intake.pending[f"{EDITIONS}/v1.yaml"] = write_yaml({"chapters": chapters})
        run.intake.pending[BOOK_FILE] = write_yaml(book_of(run.titles[0], run.drafts, language))
        write_project(target, run.intake.changes())
    return run.outcome


@dataclass
class _Import:
    intake: ProjectFiles
    options: ImportOptions
    words: Mapping[str, str]
    progress: Progress
    outcome: ImportResult = field(default_factory=ImportResult)
    drafts: list[Draft] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)

    def take(self, path: Path) -> None:
        """A bad file, like a bad game, costs only itself."""
        report, drafts = self.intake.report, []
        with report.catching(Span(str(path))):
            try:
                drafts = list(self._read(path))
            except OSError as error:
                raise Fault("file-access", error.strerror or "unreadable", "check the path") from None
        if not drafts:
            return
        title_games([draft for draft in drafts if draft.kind == "game"])
        self.titles.append(title_of(path, drafts, self.options.selection.themes, self.words))
        for title, chapter in chapters_of(self.titles[-1], drafts):
            if placed := [(draft.kind, name) for draft in chapter if (name := self._add(draft, path))]:
                self.outcome.chapters.append(self.intake.place(title, path.stem, placed))

    def _read(self, path: Path) -> Iterator[Draft]:
        report, options = self.intake.report, self.options
        entries = choose_entries(path, report, options.selection, options.dialect, options.encoding)
        for done, entry in enumerate(entries):
            self.progress(f"Reading {path.name}", done, len(entries))
            try:
                record = entry.read(report)
            except Fault as fault:
                self.outcome.refused += 1
                report.record(fault, entry.span)
                continue
            if options.plies:
                for ply in options.plies:
                    with report.catching(entry.span):
                        yield draft_game_position(record, ply, entry, self.words, anonymous=options.anonymous)
            elif isinstance(record, ParsedGame):
                yield draft_game(record, entry.span, entry.number)
            else:
                yield draft_position(record, entry.span, entry.number, self.words)

    def _add(self, draft: Draft, path: Path) -> str | None:
        if file := self.intake.duplicate_of(draft):
            self.outcome.duplicates.append((draft.span, file))
            return None
        self.drafts.append(draft)
        self.outcome.added[draft.kind] += 1
        self.outcome.moves += draft.moves
        return self.intake.add(draft, path.stem)
