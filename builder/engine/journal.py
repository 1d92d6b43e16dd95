"""Results written one line at a time, so that a killed run loses none that had finished."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from builder.diagnostics import Fault, Span


def read_journal(path: Path) -> dict[str, Any]:
    """Results by key. A line that a kill cut short is passed over, and its work is done again."""
    results = {}
    for line in path.read_bytes().splitlines() if path.is_file() else ():
        try:
            key, result = json.loads(line)
            results[key] = result
        except (ValueError, TypeError):
            continue
    return results


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.results = read_journal(path)

    def add(self, key: str, result: Mapping[str, Any] | list[Any]) -> None:
        # The line break comes first, to end whatever a kill left unfinished.
        line = "\n" + json.dumps([key, result], separators=(",", ":"))
        with self._path.open("a", encoding="utf-8") as file:
            file.write(line)
        self.results[key] = json.loads(line)[1]


@contextmanager
def open_journal(path: Path) -> Iterator[Journal]:
    """For one run at a time: a second would only repeat the first one's work."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(path.with_suffix(".lock"), timeout=0).acquire()
    except Timeout:
        hint = "wait for it to end, or stop it"
        raise Fault("study-running", "another run is doing this work", hint, Span(str(path))) from None
    with lock:
        yield Journal(path)
