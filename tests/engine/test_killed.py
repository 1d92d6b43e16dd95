"""`analyse` as a real process, while it or its engine is killed."""

import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

TOY = Path(__file__).with_name("toy_engine.py")


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def searching(project, tmp_path):
    """A run whose first engine hangs in its first search, and that engine's process id."""
    engine, marker = tmp_path / "engine", tmp_path / "hung"
    engine.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{TOY}" hangs "{marker}"\n')
    engine.chmod(0o755)
    command = [sys.executable, "-m", "builder", "-C", project().root, "analyse", "--engine", engine]
    # A test run that was started in the background ignores Ctrl-C, and its children would too.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, cwd=root, preexec_fn=heed) as run:
        wait_for(lambda: marker.exists() and marker.read_text())
        yield run, int(marker.read_text())
        run.kill()


def test_a_killed_engine_is_restarted(searching):
    run, engine = searching
    os.kill(engine, signal.SIGKILL)
    assert "Analysed 1 position" in run.communicate(timeout=60)[1]


def test_an_interrupted_run_ends_its_engine_without_waiting_for_the_search(searching):
    run, engine = searching
    run.send_signal(signal.SIGINT)
    assert "Traceback" not in run.communicate(timeout=60)[1]
    with pytest.raises(ProcessLookupError):
        os.kill(engine, 0)
