"""Processes that help this one to lay out parts."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import redirect_stdout, suppress
from functools import cache
from importlib import import_module
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from builder.diagnostics import Fault
from builder.fingerprints import program_digest
from builder.inputs import Inputs
from builder.publish.pdf.layout.request import BookStyle, LaidOutPart, LayoutRequest
from builder.store import Store
from builder.system_packages import loading

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

    from builder.publish.job import Job

HTML_PER_PROCESS = 30_000
"""About as much as is laid out in the time that a process takes to import WeasyPrint."""


class LayoutWorkers:
    """Up to `processes`, this one included. Workers are started only when there is work for them.

    Python's own pool is not used, because it can wait for ever when a worker is killed.
    """

    def __init__(self, processes: int) -> None:
        self._most = processes - 1
        self._workers: list[_Worker] = []

    def get_ready(self) -> None:
        """Have a worker import WeasyPrint while this process reads, since an edit would wait for that."""
        if self._most > 0 and not self._workers and not _is_ready():
            self._workers.append(_Worker())

    def warm_up(self, inputs: Inputs, style: BookStyle) -> None:
        """Have any worker that is running load the fonts and stylesheet while this process plans."""

        def ask(worker: _Worker) -> None:
            # Whatever goes wrong is met again, and reported, with the first real part.
            with suppress(Exception):
                worker.call(_warm_up, inputs, style)

        for worker in self._workers:
            threading.Thread(target=ask, args=[worker], daemon=True).start()

    def lay_out(
        self, job: Job, style: BookStyle, requests: Mapping[str, LayoutRequest]
    ) -> Iterator[tuple[str, LaidOutPart]]:
        """In any order. Workers take the longest requests, and this process the shortest."""
        waiting = deque(sorted(requests, key=lambda key: -len(requests[key].html)))
        finished: SimpleQueue[tuple[str, LaidOutPart] | Exception] = SimpleQueue()
        much = len(waiting) > 2 and sum(len(each.html) for each in requests.values()) > HTML_PER_PROCESS
        while much and len(self._workers) < min(self._most, len(waiting) - 1):
            self._workers.append(_Worker())

        def feed(worker: _Worker) -> None:
            try:
                while key := _take(waiting.popleft):
                    finished.put((key, worker.call(_lay_out, job.inputs, job.store, style, requests[key])))
            except Exception as error:
                finished.put(error)

        for worker in self._workers:
            threading.Thread(target=feed, args=[worker], daemon=True).start()
        takes_part = much or _is_ready() or not self._workers
        try:
            for _ in requests:
                if takes_part and finished.empty() and (key := _take(waiting.pop)):
                    yield key, _lay_out(job.inputs, job.store, style, requests[key])
                elif isinstance(result := finished.get(), Exception):
                    self.close()
                    raise result
                else:
                    yield result
        finally:
            waiting.clear()

    def close(self) -> None:
        while self._workers:
            self._workers.pop().stop()


def _take(pop: Callable[[], str]) -> str | None:
    try:
        return pop()
    except IndexError:
        return None


class _Worker:
    def __init__(self) -> None:
        from multiprocessing import get_context

        # Forking is unsafe once Pango or the preview server has started threads.
        context = get_context("spawn")
        self._pipe, other_end = context.Pipe()
        self._process = context.Process(target=_serve, args=[other_end], daemon=True)
        self._process.start()
        other_end.close()
        self._busy = threading.Lock()

    def call(self, function: Callable[..., LaidOutPart], *arguments: object) -> LaidOutPart:
        try:
            with self._busy:
                self._pipe.send((function, arguments))
                result: LaidOutPart | Exception = self._pipe.recv()
        except (EOFError, OSError):
            hint = "it may have run out of memory; try again with --jobs 1"
            raise Fault("layout-stopped", "a process that was laying out pages stopped", hint) from None
        if isinstance(result, Exception):
            raise result
        return result

    def stop(self) -> None:
        """It has nothing to save."""
        self._process.kill()
        self._process.join()


def _serve(pipe: Connection) -> None:
    """A worker leaves Ctrl-C to its parent, and never outlives it."""
    from multiprocessing import parent_process

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    with suppress(Fault):
        _weasy()
    with suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            try:
                result = function(*arguments)
            except Exception as error:
                result = error
            pipe.send(result)


@cache
def _weasy() -> Any:
    # WeasyPrint prints advice of its own where a command's JSON goes.
    with loading("Pango"), redirect_stdout(None):
        return import_module("builder.publish.pdf.layout.weasy")


def load_here() -> None:
    """For a process that builds again and again: a small edit then waits for no worker to start."""
    with suppress(Fault):
        _weasy()


def _is_ready() -> bool:
    return "weasyprint" in sys.modules


def _lay_out(inputs: Inputs, store: Store, style: BookStyle, request: LayoutRequest) -> LaidOutPart:
    from builder.publish.pdf.layout.finishing import finished_part

    return finished_part(lambda *given: _weasy().lay_out(*given), inputs, store, style, request)


def _warm_up(inputs: Inputs, style: BookStyle) -> LaidOutPart:
    program_digest()  # the store's first use would wait for it
    _weasy().load_hyphenation(style.language)
    return _lay_out(inputs, Store(None), style, LayoutRequest("<p>a</p>", (200, 200)))
