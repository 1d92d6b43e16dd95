"""Run a command and measure it."""

import os
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass(frozen=True)
class Timing:
    """`memory` is the peak, in bytes, of the summed resident memory of a command and its helpers."""

    wall: float = 0
    cpu: float = 0
    memory: int = 0

    def __add__(self, other: "Timing") -> "Timing":
        return Timing(self.wall + other.wall, self.cpu + other.cpu, max(self.memory, other.memory))


def timed(folder: Path, *command: str | Path) -> Timing:
    # An installed program has its bytecode.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    peak, over = 0, threading.Event()

    def watch(process: psutil.Process) -> None:
        nonlocal peak
        while not over.wait(0.02 if time.perf_counter() - start < 1 else 0.1):
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))

    with tempfile.TemporaryFile() as log:
        before, start = os.times(), time.perf_counter()
        process = psutil.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
        threading.Thread(target=watch, args=[process], daemon=True).start()
        # Unlike psutil's own, this wait does not poll.
        _, status = os.waitpid(process.pid, 0)
        wall, after = time.perf_counter() - start, os.times()
        over.set()
        if status:
            log.seek(0)
            raise SystemExit(
                f"{' '.join(map(str, command))} failed:\n{log.read()[-3000:].decode(errors='replace')}"
            )
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Timing(wall, cpu, peak)
