"""Get each copy's galley: from the cache, else from compositors working side by side."""

from __future__ import annotations

import os
import signal
import threading
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from builder.diagnostics import Fault
from builder.publish.job import Job
from builder.publish.pdf.addresses import read_address
from builder.publish.pdf.cache import Cache
from builder.publish.pdf.galley import Copy, Galley, Style
from builder.publish.pdf.syntax import digest

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

_HTML_PER_PROCESS = 30_000
"""About as much as is set in the time that another process takes to start."""


class Shop:
    """WeasyPrint is imported, and processes are started, only when there is work for them."""

    def __init__(self, style: Style, job: Job, cache: Cache) -> None:
        self._style, self._job, self._cache = style, job, cache
        fonts = [(face.family, face.weight, face.italic, file) for face, file in style.fonts]
        self._house = digest(repr((style.stylesheet, fonts, style.language, style.theme)).encode())
        self._galleys: dict[str, Galley] = {}
        self._files: dict[str, str] = {}
        self._pool: ProcessPoolExecutor | None = None

    def galleys(self, copies: Sequence[Copy]) -> list[Galley]:
        keys = [digest(f"{self._house} {copy!r}".encode()) for copy in copies]
        wanted = {key: copy for key, copy in zip(keys, copies, strict=True) if not self._recall(key)}
        for done, (key, galley) in enumerate(self._set(wanted), 1):
            self._galleys[key] = galley
            if not galley.problems:
                self._cache.put(key, galley.encode())
            self._job.progress("laying out pages", done, len(wanted))
        return [self._galleys[key] for key in keys]

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _recall(self, key: str) -> bool:
        if key not in self._galleys and (stored := self._cache.get(key)):
            galley = Galley.decode(stored)
            if all(self._file(address) == known for address, known in galley.files.items()):
                self._galleys[key] = galley
        return key in self._galleys

    def _file(self, address: str) -> str:
        if address not in self._files:
            try:
                self._files[address] = digest(read_address(self._style.root, address))
            except (Fault, OSError):
                self._files[address] = ""
        return self._files[address]

    def _set(self, wanted: dict[str, Copy]) -> Iterator[tuple[str, Galley]]:
        """This process works too: it takes the shortest copy while its helpers take the longest."""
        queue = sorted(wanted, key=lambda key: -len(wanted[key].html))
        helpers = min(self._job.processes - 1, sum(len(c.html) for c in wanted.values()) // _HTML_PER_PROCESS)
        if self._pool is None and helpers > 0 and len(queue) > 2:
            self._pool = _start(helpers)
        if self._pool is None:
            yield from ((key, _set_copy(self._style, wanted[key])) for key in queue)
            return

        from concurrent.futures import BrokenExecutor

        try:
            sent = {key: self._pool.submit(_set_copy, self._style, wanted[key]) for key in queue}
            while queue:
                if not sent[queue[0]].done() and sent[queue[-1]].cancel():
                    key = queue.pop()
                    yield key, _set_copy(self._style, wanted[key])
                else:
                    key = queue.pop(0)
                    yield key, sent[key].result()
        except BrokenExecutor:
            hint = "it may have run out of memory; try again with --jobs 1"
            raise Fault("layout-stopped", "a process that was laying out pages stopped", hint) from None


def _set_copy(style: Style, copy: Copy) -> Galley:
    try:
        from builder.publish.pdf.compositor import set_copy
    except OSError as error:
        hint = "install it: `apt install libpango-1.0-0 libpangoft2-1.0-0` or `brew install pango`"
        raise Fault("missing-library", "a PDF needs Pango, which could not be loaded", hint) from error
    return set_copy(style, copy)


def _start(helpers: int) -> ProcessPoolExecutor:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Forking is unsafe once Pango or the preview server has started threads.
    return ProcessPoolExecutor(helpers, get_context("spawn"), _follow_parent)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    from multiprocessing import parent_process

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
