"""Running engine work on this machine's cores, or on a Dask cluster."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from typing import Any, TypeVar

from builder.diagnostics import Fault
from builder.engine import SIGMA
from builder.engine.uci import Engine, find_engine

Task = TypeVar("Task")
Result = TypeVar("Result")
_CONNECT_SECONDS = 10

# Starting an engine takes as long as a short search, so a process keeps those that are free.
_idle: dict[tuple[str | None, int, int | None], list[Engine]] = {}
# Each thread of a local run holds that run's `stop` event.
_thread = threading.local()


def _engine_command(command: str | None) -> list[str]:
    """Our own engine is started by this Python, since `viveka` need not be on the PATH."""
    if command == SIGMA:
        return [sys.executable, "-P", "-m", "builder", "sigma"]
    return [find_engine(command)]


@contextmanager
def borrowed_engine(command: str | None, hash_mb: int, elo: int | None = None) -> Iterator[Engine]:
    free = _idle.setdefault((command, hash_mb, elo), [])
    try:
        engine = free.pop()
    except IndexError:
        engine = Engine(_engine_command(command), hash_mb=hash_mb, elo=elo)
    engine.stop = getattr(_thread, "stop", None) or threading.Event()
    try:
        yield engine
    finally:
        free.append(engine)


def close_engines() -> None:
    for free in _idle.values():
        while free:
            free.pop().close()


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None
    scheduler: str | None = None

    @property
    def cores(self) -> int:
        return self.jobs or os.cpu_count() or 1

    def run(self, work: Callable[[Task], Result], tasks: Mapping[str, Task]) -> Generator[tuple[str, Result]]:
        """Each task's key and result, as they finish. Tasks start in the order given."""
        return self._on_cluster(work, tasks) if self.scheduler else self._here(work, tasks)

    def _here(
        self, work: Callable[[Task], Result], tasks: Mapping[str, Task]
    ) -> Generator[tuple[str, Result]]:
        # Threads are enough: the work is done in the engines' own processes.
        stop = threading.Event()
        pool = ThreadPoolExecutor(self.cores, initializer=lambda: setattr(_thread, "stop", stop))
        try:
            keys = {pool.submit(work, task): key for key, task in tasks.items()}
            for future in as_completed(keys):
                yield keys[future], future.result()
        finally:
            stop.set()  # after an error or Ctrl-C, nobody waits for the searches under way
            pool.shutdown(cancel_futures=True)
            close_engines()

    def _on_cluster(
        self, work: Callable[[Task], Result], tasks: Mapping[str, Task]
    ) -> Generator[tuple[str, Result]]:
        try:
            distributed: Any = import_module("distributed")
        except ImportError:
            hint = "install it with: pip install 'viveka-press[study]'"
            raise Fault("no-dask", "--scheduler needs Dask", hint) from None
        try:
            client = distributed.Client(self.scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            hint = "start one with 'dask scheduler', and give its address as tcp://HOST:PORT"
            raise Fault("no-scheduler", f"no Dask scheduler at '{self.scheduler}': {error}", hint) from None
        try:
            # The scheduler hands the tasks of a worker that dies to the others.
            keys = {
                client.submit(work, task, pure=False, priority=-place): key
                for place, (key, task) in enumerate(tasks.items())
            }
            for future in distributed.as_completed(keys, loop=client.loop):
                yield keys.pop(future), future.result()
            client.run(close_engines, on_error="ignore")
        except (distributed.KilledWorker, CancelledError, OSError, ImportError) as error:
            hint = "every worker needs viveka-press and the engine; run this again to resume"
            raise Fault("cluster-failed", f"the cluster gave up: {error}", hint) from None
        finally:
            client.close()
