"""Processes that help this one to set copies."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import ModuleType
from typing import TYPE_CHECKING

from builder.diagnostics import Fault
from builder.publish.pdf.galley import Copy, Galley, Style

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

HTML_PER_PROCESS = 30_000
"""About as much as is set in the time that a process takes to import WeasyPrint."""


class LayoutWorkers:
    """Up to `processes`, this one included. Helpers are started only when there is work for them."""

    def __init__(self, processes: int) -> None:
        self._helpers = processes - 1
        self._pool: ProcessPoolExecutor | None = None

    def get_ready(self) -> None:
        """Have a helper import WeasyPrint while this process reads, since an edit would wait for that."""
        if self._helpers > 0 and not _is_ready():
            self._started().submit(_get_ready)

    def rehearse(self, style: Style) -> None:
        """Have a helper that is already at hand load the fonts and stylesheet while this process plans."""
        if self._pool:
            with suppress(RuntimeError):  # a broken pool is reported when there is a copy to set
                self._pool.submit(_rehearse, style)

    def set(self, style: Style, copies: Mapping[str, Copy]) -> Iterator[tuple[str, Galley]]:
        """In any order. Helpers take the longest copies, and this process the shortest."""
        queue = sorted(copies, key=lambda key: -len(copies[key].html))
        much = len(queue) > 2 and sum(len(copy.html) for copy in copies.values()) > HTML_PER_PROCESS
        if self._pool is None and not (much and self._helpers > 0):
            yield from ((key, set_copy(style, copies[key])) for key in queue)
            return

        from concurrent.futures import BrokenExecutor

        try:
            sent = {key: self._started().submit(set_copy, style, copies[key]) for key in queue}
            while queue:
                if (much or _is_ready()) and not sent[queue[0]].done() and sent[queue[-1]].cancel():
                    key = queue.pop()
                    yield key, set_copy(style, copies[key])
                else:
                    key = queue.pop(0)
                    yield key, sent.pop(key).result()
        except BrokenExecutor:
            hint = "it may have run out of memory; try again with --jobs 1"
            raise Fault("layout-stopped", "a process that was laying out pages stopped", hint) from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    def _started(self) -> ProcessPoolExecutor:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        if self._pool is None:
            # Forking is unsafe once Pango or the preview server has started threads.
            self._pool = ProcessPoolExecutor(self._helpers, get_context("spawn"), _follow_parent)
        return self._pool


def set_copy(style: Style, copy: Copy) -> Galley:
    galley: Galley = _compositor().set_copy(style, copy)
    return galley


def _compositor() -> ModuleType:
    try:
        from builder.publish.pdf import compositor
    except OSError as error:
        hint = "install it: `apt install libpango-1.0-0 libpangoft2-1.0-0` or `brew install pango`"
        raise Fault("missing-library", "a PDF needs Pango, which could not be loaded", hint) from error
    return compositor


def _is_ready() -> bool:
    return "weasyprint" in sys.modules


def _get_ready() -> None:
    _compositor()


def _rehearse(style: Style) -> None:
    _compositor().load_hyphenation(style.language)
    set_copy(style, Copy("<p>a</p>", (200, 200)))


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    import atexit
    from multiprocessing import parent_process

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
    # The parent waits for its helpers, which have nothing to save: freeing their objects would only delay it.
    atexit.register(os._exit, 0)
