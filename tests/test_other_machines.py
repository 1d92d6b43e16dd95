"""What an install on someone else's machine depends on."""

import importlib.util
import os
import platform
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from builder.diagnostics import Fault
from builder.engine.uci import Engine, find_engine
from builder.system_packages import how_to_install

ROOT = Path(__file__).parent.parent
HOMEBREW = "/opt/homebrew/opt/python@3.13/Frameworks/Python.framework/Versions/3.13"
WITHOUT = """
import cffi
dlopen = cffi.FFI.dlopen
def refuse(ffi, name, *flags):
    if {library!r} in str(name):
        raise OSError(f"cannot load library {{name!r}}")
    return dlopen(ffi, name, *flags)
cffi.FFI.dlopen = refuse
"""


def test_every_imported_package_is_declared():
    imported = {
        name.partition(".")[0]
        for path in ROOT.glob("builder/**/*.py")
        for line in re.findall(
            r"(?m)^ *(?:import \S+$|import \S+ as \w+$|from \S+ import )", path.read_text()
        )
        for name in [line.split()[1]]
    } - {"builder", *sys.stdlib_module_names}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["study"]]
    declared, homes = {re.match(r"[\w-]+", each)[0] for each in wanted}, packages_distributions()
    assert {"chess", "cairocffi", "pyphen"} <= imported
    assert [name for name in imported if homes[name][0].lower().replace("_", "-") not in declared] == []


@pytest.mark.parametrize(
    ("system", "python", "name", "cure"),
    [
        ("ubuntu debian", "/usr", "Pango", "`sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0`"),
        ("debian", "/usr", "Cairo", "`sudo apt-get install libcairo2`"),
        ("fedora", "/usr", "Stockfish", "`sudo dnf install stockfish`"),
        ("rocky rhel fedora", "/usr", "Cairo", "`sudo dnf install cairo`"),
        ("arch", "/usr", "Pango", "your system's package of Pango"),
        ("darwin", HOMEBREW, "Pango", "`brew install pango`"),
        ("darwin", "/Library/Frameworks", "Cairo", 'DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"`'),
        ("darwin", "/Library/Frameworks", "Stockfish", "`brew install stockfish`"),
        ("win32", "C:/Python", "Pango", r"WEASYPRINT_DLL_DIRECTORIES to C:\msys64\ucrt64\bin"),
        ("win32", "C:/Python", "Cairo", r"CAIROCFFI_DLL_DIRECTORIES to C:\msys64\ucrt64\bin"),
        ("win32", "C:/Python", "Stockfish", "as stockfish.exe"),
        ("darwin", "conda", "Cairo", "-c conda-forge cairo`"),
        ("debian", "conda", "Stockfish", "`sudo apt-get install stockfish`"),
    ],
)
def test_the_cure_suits_the_system(monkeypatch, tmp_path, system, python, name, cure):
    (tmp_path / "conda-meta").mkdir()
    first, _, like = system.partition(" ")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system if system in ("darwin", "win32") else "linux")
        patch.setattr(sys, "base_prefix", str(tmp_path) if python == "conda" else python)
        patch.setattr(platform, "freedesktop_os_release", lambda: {"ID": first, "ID_LIKE": like})
        hint = how_to_install(name)
    assert hint.endswith(cure)


@pytest.mark.parametrize(
    ("library", "command"),
    [
        ("Pango", "build -f pdf -j 2"),
        ("Cairo", "build -f epub -j 2"),
        ("Cairo", "build -f docx -j 1"),
        ("Cairo", "diagrams -f png"),
        ("Cairo", "diagrams -f pdf"),
    ],
)
def test_a_library_that_will_not_load_is_one_error_with_its_cure(project, tmp_path, library, command):
    # As sitecustomize, so that it holds in worker processes too.
    (tmp_path / "sitecustomize.py").write_text(WITHOUT.format(library=library.lower()))
    result = subprocess.run(
        [sys.executable, "-m", "builder", "-C", project().root, *command.split()],
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert re.findall(r"error\[(.*?)\]", result.stderr) == ["missing-library"], result.stderr
    assert how_to_install(library) in result.stderr and "Traceback" not in result.stderr


def test_a_stockfish_that_is_missing_or_does_not_start_gets_the_cure(tmp_path):
    broken = tmp_path / "stockfish"
    with pytest.raises(Fault) as missing:
        find_engine(str(broken))
    broken.write_bytes(b"built for another machine")
    broken.chmod(0o755)
    with pytest.raises(Fault) as stopped, Engine(find_engine(str(broken))) as engine:
        assert engine.name
    assert (missing.value.code, stopped.value.code) == ("no-engine", "engine-failed")
    assert all(how_to_install("Stockfish") in each.value.hint for each in (missing, stopped))


def test_the_set_up_does_not_ask_homebrew_for_chromium(monkeypatch, capsys):
    spec = importlib.util.spec_from_file_location("set_up", ROOT / "scripts/setup.py")
    spec.loader.exec_module(setup := importlib.util.module_from_spec(spec))
    commands = []
    monkeypatch.setattr(setup.shutil, "which", lambda name: name == "brew")
    monkeypatch.setattr(setup, "run", lambda *command: commands.append(command))
    setup.install_system([need for need in setup.TEST if need.sign in ("chromium", "qpdf")])
    assert commands == [("brew", "install", "qpdf")]
    assert "no chromium" in capsys.readouterr().out
