"""The ordinary build, run again at each save."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from threading import Event

from builder.commands.build import build
from builder.diagnostics import Report, access_fault
from builder.preview.server import Bulletin, Server
from builder.preview.watch import saves
from builder.project import Project
from builder.publish.formats import PDF
from builder.publish.pdf.layout.workers import load_here
from builder.request import BuildRequest

Listener = Callable[[Sequence[str], Report, float], None]
"""Told the editions that a save rebuilt, what was found, and the seconds until the first was ready."""


class Preview:
    def __init__(self, folder: Path, request: BuildRequest, server: Server, listener: Listener) -> None:
        self._folder, self._request, self._server, self._listener = folder, request, server, listener
        self._bulletin: Bulletin = server.bulletin
        self._saved, self._stopped = Event(), Event()
        if PDF.name in request.formats:
            from builder.preview.pages import PdfPages

            server.pages = PdfPages()

    def run(self) -> None:
        """Serve and rebuild until `stop` is called or the user interrupts."""
        with self._server, ThreadPoolExecutor() as threads:
            threads.submit(self._server.serve_forever, 0.1)
            watching = threads.submit(self._watch)
            try:
                while not (self._stopped.is_set() or watching.done()):
                    if self._saved.wait(0.2):
                        self._saved.clear()
                        self._rebuild()
            finally:
                self.stop()
                self._bulletin.close()
                self._server.shutdown()
            watching.result()

    def stop(self) -> None:
        self._stopped.set()

    def _watch(self) -> None:
        for _ in saves(self._folder, self._stopped):
            self._saved.set()

    def _rebuild(self) -> None:
        request, report, began = self._request, Report(), time.monotonic()
        rebuilt: list[str] = []
        seconds = 0.0
        try:
            with report.catching():
                project = Project.open(self._folder, report)
                editions = project.editions(request.editions)
                for batch in self._batches(project, editions):
                    built = build(project, replace(request, editions=tuple(batch)), built_next=editions)
                    if report.failed:
                        break
                    rebuilt += batch
                    is_new = not built.unchanged
                    if (pages := self._server.pages) and (is_new := is_new or not pages.summaries):
                        pages.show(project.output / batch[0] / PDF.file_name(project.sources.slug, batch[0]))
                    seconds = seconds or time.monotonic() - began
                    self._bulletin.post(batch if is_new else (), ())
                    if self._saved.is_set():
                        break
        except OSError as error:
            report.record(access_fault(error))
        self._bulletin.post((), report.errors)
        self._listener(rebuilt, report, seconds)
        if self._server.pages:
            load_here()

    def _batches(self, project: Project, editions: list[str]) -> list[list[str]]:
        """The edition on screen first, so that it need not wait for the rest. Of a PDF, only the last."""
        if self._server.pages:
            return [editions[-1:]]
        # The menu of editions must not lead to a site that is not there yet.
        if not all((project.output / name / "html").is_dir() for name in editions):
            return [editions]
        return [[name] for name in sorted(editions, key=lambda name: name != self._bulletin.viewed)]
