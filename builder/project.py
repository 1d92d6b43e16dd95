"""A folder with content/book.yaml, and where its results go."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from builder.diagnostics import Fault, Report, Span
from builder.files import Progress, bundled_root
from builder.fingerprints import files_under
from builder.inputs import Inputs
from builder.publish.job import Job
from builder.store import Store

# The stages are imported when called, so that a build with nothing to do starts quickly.
if TYPE_CHECKING:
    from builder.document import Book
    from builder.formulas import Formula
    from builder.source.sources import Sources


def is_project(folder: Path) -> bool:
    return (folder / "content" / "book.yaml").is_file()


@dataclass
class Project:
    """Each file is read once: open the project again to see later edits."""

    root: Path
    output: Path
    cache: Path
    report: Report

    @classmethod
    def open(cls, folder: Path, report: Report) -> Project:
        root = folder.resolve()
        if not is_project(root):
            above = next((parent for parent in root.parents if is_project(parent)), None)
            hint = f"run 'viveka -C {above} …'" if above else "start one with 'viveka init mybook'"
            raise Fault("no-project", f"there is no content/book.yaml in {root}", hint)
        return cls(root, root / "output", root / ".cache", report)

    @classmethod
    def open_or_bundled(cls, folder: Path, report: Report) -> Project:
        """A project that has only lost its book.yaml is an error, not a reason to use another book."""
        meant = is_project(folder) or (folder / "content" / "editions").is_dir()
        return cls.open(folder, report) if meant else cls.bundled(folder, report)

    @classmethod
    def bundled(cls, folder: Path, report: Report) -> Project:
        """The bundled book, with its results in `folder`/output."""
        output = folder.resolve() / "output"
        return cls(bundled_root(), output, output / ".cache", report)

    @cached_property
    def inputs(self) -> Inputs:
        return Inputs(self.root)

    @cached_property
    def store(self) -> Store:
        return Store(self.cache)

    @cached_property
    def sources(self) -> Sources:
        from builder.source.sources import Sources

        return Sources(self.inputs, self.report)

    def source_files(self) -> list[Path]:
        """Listed, not read. Pictures and fonts may lie elsewhere too."""
        folders = ("content", "positions", "games", "templates")
        return [path for folder in folders for path in files_under(self.root / folder)]

    def job(self, processes: int | None, progress: Progress) -> Job:
        """What a renderer is given. Without `processes`, it may use every core."""
        return Job(self.inputs, self.report, self.store, processes or os.cpu_count() or 1, progress)

    def editions(self, wanted: Sequence[str] | None = None) -> list[str]:
        """The ids asked for, or every edition's."""
        shelf = self.sources.editions
        if not shelf.files:
            hint = "write content/editions/v1.yaml with a line 'chapters: …'"
            raise Fault("no-edition", "this book has no edition", hint, Span("content/editions"))
        for name, file in shelf.files.items():
            if name.casefold() == "archive":
                self.report.error(
                    "bad-id", "output/archive is for frozen printings", "rename this edition", Span(file)
                )
        for name in wanted or ():
            shelf.check_named(name)
        return list(dict.fromkeys(wanted or shelf.files))

    def formulas(self, edition: str | None = None, weights: Sequence[str] = ()) -> dict[str, Formula]:
        """Every formula by id, under the edition's weights and then `weights`, such as `S.beta=0.5`."""
        from builder.compose.scoring.formula_set import edition_formulas
        from builder.formulas import WeightOverride

        return dict(edition_formulas(self.sources, edition, [*map(WeightOverride.parse, weights)]).formulas)

    def taught(self) -> list[Formula]:
        """The formulas that any edition teaches, with the weights of their own files."""
        from builder.compose.scoring.formula_set import edition_formulas

        formulas = self.formulas()
        methods = (edition_formulas(self.sources, edition, ()) for edition in self.editions())
        return list({each.id: formulas[each.id] for method in methods for each in method.taught}.values())

    def compose(
        self, edition: str, weights: Sequence[str] = (), draft: bool = False, *, prose: bool = True
    ) -> Book:
        """One edition, scored and checked. Look at the report before trusting it.

        A draft reports false claims as warnings. Without `prose`, only what is drawn is composed.
        """
        from builder.compose.book import compose_book
        from builder.compose.edition import open_edition
        from builder.compose.position_cache import PositionCache
        from builder.formulas import WeightOverride

        cache, parsed = PositionCache(self.cache), [*map(WeightOverride.parse, weights)]
        opened = open_edition(
            self.sources,
            edition,
            parsed,
            store=self.cache,
            draft=draft,
            with_prose=prose,
            cache=cache if prose else None,
        )
        book = compose_book(opened)
        cache.save()
        return book

    def compose_all(
        self, editions: Sequence[str] | None = None, weights: Sequence[str] = (), draft: bool = False
    ) -> list[Book]:
        """Those editions that can be composed. Every file is read, so that one run lists every error."""
        books = []
        for name in self.editions(editions):
            with self.report.catching():
                books.append(self.compose(name, weights, draft))
        self.sources.read_all()
        return books
