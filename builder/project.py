"""A folder with content/book.yaml, and where its results go."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from builder.diagnostics import Fault, Report, Span
from builder.files import Progress, bundled_root
from builder.inputs import Inputs, Reads
from builder.publish.job import Job
from builder.request import ORDINARY, BuildRequest
from builder.store import Store
from builder.transaction import UNDO_FILE, locked

# The stages are imported when called, so that a build with nothing to do starts quickly.
if TYPE_CHECKING:
    from builder.compose.edition import EditionContext
    from builder.document import Book
    from builder.formulas import Formula, WeightOverride
    from builder.source.sources import Sources

_SOURCE_FOLDERS = ("content", "positions", "games", "templates")


def is_project(folder: Path) -> bool:
    return (folder / "content" / "book.yaml").is_file()


@dataclass(frozen=True)
class ComposedEdition:
    """`project.sources` has served this edition alone, and `reads` are the files that composing it read."""

    project: Project
    context: EditionContext
    book: Book
    reads: Reads


@dataclass(frozen=True)
class Project:
    """Each file is read once: open the project again to see later edits. `out` is the folder of `--out`."""

    inputs: Inputs
    store: Store
    usual_output: Path
    report: Report
    out: Path | None = None

    @classmethod
    def open(cls, folder: Path, report: Report) -> Project:
        root = folder.resolve()
        if (root / UNDO_FILE).exists():
            with locked(root):  # Waits for an import that is writing, or undoes one that was killed.
                pass
        if not is_project(root):
            above = next((parent for parent in root.parents if is_project(parent)), None)
            hint = f"run 'viveka -C {above} …'" if above else "start one with 'viveka init mybook'"
            raise Fault("no-project", f"there is no content/book.yaml in {root}", hint)
        return cls(Inputs(root), Store(root / ".cache"), root / "output", report)

    @classmethod
    def open_or_bundled(cls, folder: Path, report: Report) -> Project:
        """A project that has only lost its book.yaml is an error, not a reason to use another book."""
        meant = is_project(folder) or (folder / "content" / "editions").is_dir()
        return cls.open(folder, report) if meant else cls.bundled(folder, report)

    @classmethod
    def bundled(cls, folder: Path, report: Report) -> Project:
        """The bundled book, with its results in `folder`/output."""
        output = folder.resolve() / "output"
        return cls(
            Inputs(bundled_root()), Store(None if output.is_symlink() else output / ".cache"), output, report
        )

    @property
    def root(self) -> Path:
        return self.inputs.root

    @property
    def output(self) -> Path:
        """To read from. What is written there gets its path from `output_path` or `output_folder`."""
        return self.out or self.usual_output

    @property
    def archive(self) -> Path:
        return self.usual_output / "archive"

    def output_folder(self, name: str) -> Path:
        """A folder to write into. One that a link leads away is refused: its files may be replaced."""
        path, output = self.output / name, Path(os.path.realpath(self.output))
        if not output.is_relative_to(self.out or self.usual_output.parent):
            path = self.output
        elif Path(os.path.realpath(path)) == output / name:
            return path
        hint = "remove the link; to write elsewhere, use --out or 'viveka publish'"
        raise Fault("outside-project", "a link leads this out of the output folder", hint, Span(str(path)))

    def output_path(self, name: str) -> Path:
        """A file or folder to replace whole. If it is itself a link, only the link is replaced."""
        folder, _, last = name.rpartition("/")
        return self.output_folder(folder) / last

    def writing_to(self, folder: Path) -> Project:
        """The same project, with its results in a folder that the user has named."""
        out = folder.resolve()
        kept = [self.archive, *(self.root / name for name in _SOURCE_FOLDERS)]
        if self.root.is_relative_to(out) or any(out.is_relative_to(each.resolve()) for each in kept):
            message = "this folder holds the book's sources or printings"
            raise Fault("folder-in-use", message, "name a folder of its own", Span(str(out)))
        if out.exists() and not out.is_dir():
            raise Fault("folder-in-use", "this is a file", "name a folder", Span(str(out)))
        return replace(self, out=out)

    @cached_property
    def sources(self) -> Sources:
        from builder.source.sources import Sources

        return Sources(self.inputs, self.report, printing=self._not_built is not None)

    @cached_property
    def _not_built(self) -> list[str] | None:
        from builder.editions.frozen_sources import editions_not_built

        return editions_not_built(self.inputs, self.report)

    def job(self, processes: int | None, progress: Progress) -> Job:
        """What a renderer is given. Without `processes`, it may use every core."""
        return Job(self.inputs, self.report, self.store, processes or os.cpu_count() or 1, progress)

    def editions(self, wanted: Sequence[str] | None = None) -> list[str]:
        """The ids asked for, or every edition's."""
        folder = self.sources.editions
        if not folder.files:
            hint = "write content/editions/v1.yaml with a line 'chapters: …'"
            raise Fault("no-edition", "this book has no edition", hint, Span("content/editions"))
        for name, file in folder.files.items():
            if name.casefold() == "archive":
                self.report.error(
                    "bad-id", "output/archive is for frozen printings", "rename this edition", Span(file)
                )
        for name in wanted or ():
            folder.check_named(name)
        return list(dict.fromkeys(wanted or (n for n in folder.files if n not in (self._not_built or ()))))

    def edition_title(self, name: str) -> str:
        record = self.sources.editions.get(name)
        return str((record and record.title) or name)

    def formulas(
        self, edition: str | None = None, weights: Sequence[WeightOverride] = ()
    ) -> dict[str, Formula]:
        """Every formula by id, under the edition's weights and then `weights`."""
        from builder.compose.scoring.formula_set import edition_formulas

        return dict(edition_formulas(self.sources, edition, weights).formulas)

    def taught(self) -> list[Formula]:
        """The formulas that any edition teaches, with the weights of their own files."""
        from builder.compose.scoring.formula_set import edition_formulas

        formulas = self.formulas()
        sets = (edition_formulas(self.sources, edition, ()) for edition in self.editions())
        return list({each.id: formulas[each.id] for found in sets for each in found.taught}.values())

    def compose(self, edition: str, request: BuildRequest = ORDINARY, *, prose: bool = True) -> Book:
        return self.compose_edition(edition, request, prose=prose).book

    def compose_edition(
        self, edition: str, request: BuildRequest = ORDINARY, *, prose: bool = True
    ) -> ComposedEdition:
        """One edition, scored and checked. Look at the report before trusting it.

        Without `prose`, only what is drawn is composed.
        """
        from builder.compose.book import compose_book
        from builder.compose.edition import open_edition
        from builder.compose.node_cache import StoredNodes

        sources, cache = self.sources, StoredNodes(self.store)
        with self.inputs.watching() as reads:
            context = open_edition(
                sources,
                edition,
                request.weights,
                store=self.store,
                draft=request.draft,
                with_prose=prose,
                cache=cache if prose else None,
            )
            book = compose_book(context)
        cache.save(context)
        context.study.save()
        return ComposedEdition(self, context, book, reads)

    def compose_editions(
        self, request: BuildRequest = ORDINARY, *, findings: bool = False
    ) -> list[ComposedEdition]:
        """Those editions that can be composed. Every file is read, so that one run lists every error.

        With `findings`, and in a strict run, the audit's stored findings are repeated as warnings.
        """
        composed, apart = [], self
        for name in self.editions(request.editions):
            # Sources of its own, so that what an edition read does not depend on those before it.
            apart = replace(self)
            with self.report.catching():
                composed.append(apart.compose_edition(name, request))
        apart.sources.read_all()
        if findings or request.strict:
            from builder.audit.stored import repeat_findings

            whole_book = not (request.editions or self.report.failed or apart.sources.printing)
            repeat_findings(
                apart.sources, self.store, [each.book for each in composed], whole_book=whole_book
            )
        if request.strict:
            self.report.refuse_warnings()
        return composed

    def compose_all(self, request: BuildRequest = ORDINARY) -> list[Book]:
        return [edition.book for edition in self.compose_editions(request)]
