"""What every command shares: the project, the report, progress and the exit status."""

from __future__ import annotations

import json
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.diagnostics import Report, access_fault, counted, printable

if TYPE_CHECKING:
    from builder.project import Project
    from builder.request import BuildRequest

Editions = Annotated[
    list[str] | None, typer.Option("--edition", "-e", help="An edition; repeat for more. Default: all.")
]
Weights = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="S.beta=0.5", help="Override a weight for this run; may be repeated."),
]
Strict = Annotated[bool, typer.Option("--strict", help="Fail if there is any warning.")]
Out = Annotated[
    Path | None, typer.Option("--out", metavar="DIR", help="Write there, and leave output/ as it is.")
]
AllWarnings = Annotated[
    bool, typer.Option("--all-warnings", help="List every warning, however many there are of its kind.")
]
"""`running` looks for this among the options, so a command need only declare it."""
_WARNINGS_OF_A_KIND = 5
AsJson = Annotated[bool, typer.Option("--json", help="Write only JSON to standard output.")]
Processes = Annotated[int | None, typer.Option("--jobs", "-j", min=1, help="Processes. Default: all cores.")]
EngineCommand = Annotated[str | None, typer.Option("--engine", help="A UCI engine. Default: Stockfish.")]


@dataclass
class Run:
    """One command's run. `folder` is where `-C` points, which need not be a project."""

    folder: Path
    report: Report = field(default_factory=Report)
    quiet: bool = False
    all_warnings: bool = False
    _shown: float = field(default_factory=time.monotonic)
    _bar_open: bool = False

    def say(self, message: str) -> None:
        """Tell the user, on standard error so that standard output stays a command's result."""
        self._clear_bar()
        typer.echo(printable(message), err=True)

    def show(self, text: str) -> None:
        """A command's result, for people to read."""
        typer.echo(printable(text))

    def warn_of_trial(self, request: BuildRequest, place: str) -> None:
        """Every command that writes files under trial weights says so."""
        if request.weights:
            message = f"{place} now holds a trial with {', '.join(map(str, request.weights))}"
            self.report.notice("trial-weights", message, "run it again without --set before you publish")

    def progress(self, job: str, done: int, total: int) -> None:
        """A bar on a terminal; elsewhere a line every few seconds."""
        live = sys.stderr.isatty()
        if time.monotonic() - self._shown < (0.1 if live else 3):
            return
        self._shown = time.monotonic()
        if live:
            filled = 24 * done // max(total, 1)
            sys.stderr.write(f"\r\033[K{job} {'█' * filled}{'░' * (24 - filled)} {done}/{total}")
            sys.stderr.flush()
            self._bar_open = True
        else:
            self.say(f"{job}: {done}/{total}")

    def shown(self, path: Path) -> str:
        """As the user would type it."""
        return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)

    def emit_json(self, data: object) -> None:
        typer.echo(json.dumps(data, ensure_ascii=False))

    def show_report(self) -> None:
        self._clear_bar()
        colours = {"error": "red", "warning": "yellow", "notice": "cyan"}
        kinds = Counter(found.code for found in self.report if found.severity != "error")
        seen: Counter[str] = Counter()
        for found in self.report:
            seen[found.code] += found.severity != "error"
            if found.severity != "error" and seen[found.code] > _WARNINGS_OF_A_KIND and not self.all_warnings:
                continue
            label = f"{found.severity}[{found.code}]"
            styled = typer.style(label, colours[found.severity], bold=True)
            typer.echo(str(found).replace(label, styled, 1), err=True)
        for code, count in kinds.items():
            if count > _WARNINGS_OF_A_KIND and not self.all_warnings:
                more = count - _WARNINGS_OF_A_KIND
                self.say(f"… and {more:,} more of [{code}], {count:,} in all; --all-warnings lists them")
        if count := len(self.report.errors):
            self.say(counted(count, "error"))

    def _clear_bar(self) -> None:
        if self._bar_open:
            sys.stderr.write("\r\033[K")
            self._bar_open = False


@contextmanager
def running(context: typer.Context) -> Iterator[Run]:
    """Turn faults into diagnostics, print the report unless `quiet`, and exit with 1 if it has errors."""
    root = context.find_root()
    run = Run(root.obj, all_warnings=any(each.params.get("all_warnings") for each in (context, root)))
    try:
        with run.report.catching():
            yield run
    except BrokenPipeError:
        raise
    except OSError as error:
        run.quiet = False
        run.report.record(access_fault(error))
    if not run.quiet:
        run.show_report()
    if run.report.failed:
        raise typer.Exit(1)


def project_or_bundled(run: Run, out: Path | None = None) -> Project:
    from builder.project import Project

    project = Project.open_or_bundled(run.folder, run.report)
    if project.root != run.folder:
        run.say("There is no content/book.yaml here, so this is the bundled Viveka book.")
    return project if out is None else project.writing_to(run.folder / out)
