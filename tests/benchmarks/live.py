"""How long a running preview takes to show an edit."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

from tests.benchmarks.corpus import EDITION, edit

EDITS = ("Look again.", "Take your time.", "Count first.", "Then choose.")
"""The first only warms the process up."""


@contextmanager
def _running(folder: Path, *command: str) -> Iterator[Callable[[str], str]]:
    """Gives a function that waits for the next line of output with some words in it."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    process = subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )

    def until(words: str) -> str:
        for line in process.stdout:
            if words in line:
                return line
            if "error" in line:
                raise SystemExit(f"{command[0]}: {line}")
        raise SystemExit(f"{command[0]} ended before it said '{words}'")

    try:
        yield until
    finally:
        process.kill()
        process.communicate()


def _times(save: Callable[[str], None], shown: Callable[[], object]) -> list[float]:
    times = []
    for sentence in EDITS:
        time.sleep(2)
        save(sentence)
        start = time.perf_counter()
        shown()
        times.append(time.perf_counter() - start)
    return times[1:]


def own_preview(project: Path, position: Path) -> list[float]:
    """From the save until the changed page has arrived as a picture."""
    command = sys.executable, "-m", "builder", "serve", "-e", EDITION, "-f", "pdf", "--port", "0"
    with _running(project, *command) as until:
        address = until("Serving").split()[1] + ".preview/pages"
        known: set[str] = set()

        def shown() -> None:
            until("Built")
            pages = json.load(urlopen(f"{address}.json"))
            changed = next(page for page in pages if page["whole"] not in known)
            urlopen(f"{address}/{changed['whole']}.png").read()
            known.update(page["whole"] for page in pages)

        shown()
        return _times(lambda sentence: edit(position, sentence), shown)


def typst_watch(folder: Path, anchor: str, *options: str) -> list[float]:
    """From the save until the new PDF is written."""
    source = folder / "book.typ"

    def save(sentence: str) -> None:
        source.write_text(
            source.read_text("utf-8").replace(f"<{anchor}>\n\n", f"<{anchor}>\n\n{sentence} "), "utf-8"
        )

    with _running(folder, "typst", "watch", *options) as until:
        until("compiled")
        return _times(save, lambda: until("compiled"))
