import os
import shutil
from pathlib import Path

import pytest


def _need(found, what):
    """Skip without a tool or the samples, except in CI, where nothing may be skipped."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")
    return found


@pytest.fixture(scope="session")
def samples():
    folder = os.environ.get("VIVEKA_SAMPLES", "")
    return Path(_need(Path(folder, "SOURCES.md").is_file() and folder, "VIVEKA_SAMPLES"))


@pytest.fixture(scope="session")
def program():
    """The path of an installed program, by name."""
    tools = Path(__file__).parent.parent / ".venv/tools/bin"
    search = os.pathsep.join([os.environ["PATH"], "/usr/games", str(tools)])
    return lambda name: _need(shutil.which(name, path=search), name)
