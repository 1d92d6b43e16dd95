"""Set up for `make book`, `make test` or `make bench`: system packages, then .venv from the lock file."""

from __future__ import annotations

import ctypes.util
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


class Need(NamedTuple):
    """`sign` shows that it is installed: `lib:NAME`, `tex:FILE`, or a program's name.

    `brew` is empty for what Homebrew cannot install.
    """

    sign: str
    apt: str
    brew: str


BOOK = [
    Need("lib:pango-1.0", "libpango-1.0-0", "pango"),
    Need("lib:pangoft2-1.0", "libpangoft2-1.0-0", "pango"),
    Need("lib:cairo", "libcairo2", "cairo"),
]
TEST = [
    Need("stockfish", "stockfish", "stockfish"),
    Need("pdftoppm", "poppler-utils", "poppler"),
    Need("qpdf", "qpdf", "qpdf"),
    Need("gs", "ghostscript", "ghostscript"),
    Need("zbarimg", "zbar-tools", "zbar"),
    Need("epubcheck", "epubcheck", "epubcheck"),
    Need("soffice", "libreoffice-writer", "libreoffice"),
    Need("chromium", "chromium", ""),  # Homebrew has disabled its cask
]
BENCH = [
    Need("pdflatex", "texlive-latex-recommended", "texlive"),
    Need(
        "tex:xskak.sty", "texlive-games texlive-latex-extra texlive-pictures texlive-plain-generic", "texlive"
    ),
]
CONDA = {"verapdf": "verapdf", "firefox": "firefox", "geckodriver": "geckodriver", "biome": "biome=2.4"}
NEEDS = {"book": BOOK, "test": BOOK + TEST, "bench": BOOK + BENCH}


def is_installed(sign: str) -> bool:
    kind, _, name = sign.rpartition(":")
    if kind == "lib":
        return bool(ctypes.util.find_library(name)) or Path(f"/opt/homebrew/lib/lib{name}.dylib").exists()
    if kind == "tex":
        return bool(shutil.which("kpsewhich")) and succeeds("kpsewhich", name)
    return bool(shutil.which(name, path=os.environ["PATH"] + os.pathsep + "/usr/games"))


def succeeds(*command: str) -> bool:
    return subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL).returncode == 0


def run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}).returncode:
        sys.exit(f"Set-up failed at: {shlex.join(map(str, command))}")


def install_system(needs: list[Need]) -> None:
    if not needs:
        return
    apt = sorted({package for need in needs for package in need.apt.split()})
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *apt]
    if shutil.which("apt-get"):
        root = os.geteuid() == 0
        if not root and not (shutil.which("sudo") and succeeds("sudo", "-n", "true")):
            sys.exit(
                "System packages are missing. Run this, then try again:\n"
                f"  sudo apt-get update && sudo apt-get install {' '.join(apt)}"
            )
        sudo = [] if root else ["sudo", "-n"]
        print("Installing with apt:", *apt, flush=True)
        run(*sudo, "apt-get", "update", "-qq")
        run(*sudo, *install)
    elif shutil.which("brew"):
        brew = sorted({need.brew for need in needs if need.brew})
        for need in needs:
            if not need.brew:
                print(f"Homebrew has no {need.sign}. Its tests are skipped until it is on the PATH.")
        if brew:
            print("Installing with Homebrew:", *brew, flush=True)
            run("brew", "install", *brew)
    else:
        sys.exit(f"There is no apt or Homebrew here. Install your system's packages for: {' '.join(apt)}")


def install_python(purpose: str) -> None:
    """A book needs only the program's own dependencies; tests and benchmarks need the whole lock."""
    everything = purpose != "book"
    pinned = b"".join((ROOT / name).read_bytes() for name in ("requirements.lock", "pyproject.toml"))
    wanted = hashlib.sha256(pinned + os.fsencode(ROOT)).hexdigest()
    stamp, python = VENV / "installed", VENV / "bin" / "python"
    if (
        python.exists()
        and stamp.exists()
        and stamp.read_text() in (f"{wanted} True", f"{wanted} {everything}")
    ):
        return
    print("Installing Python packages from requirements.lock into .venv", flush=True)
    if not python.exists() or not succeeds(str(python), "-m", "pip", "--version"):
        run(sys.executable, "-m", "venv", "--clear", VENV)
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run(
        *pip,
        *(
            ["-r", "requirements.lock"]
            if everything
            else ["-c", "requirements.lock", "hatchling", "editables"]
        ),
    )
    run(*pip, "-c", "requirements.lock", "--no-build-isolation", "--editable", ".")
    stamp.write_text(f"{wanted} {everything}")


def install_conda_tools(wanted: dict[str, str], needed: bool) -> None:
    """These come from conda-forge. Unless `needed`, they are used just where they are installed already."""
    tools = VENV / "tools"
    missing = [name for name in wanted if not is_installed(name) and not (tools / "bin" / name).exists()]
    if needed and missing:
        if not shutil.which("micromamba"):
            sys.exit(f"This needs {', '.join(missing)}: install micromamba, or put them on the PATH.")
        print("Installing from conda-forge into .venv/tools:", *missing, flush=True)
        action = "install" if (tools / "conda-meta").is_dir() else "create"
        packages = [wanted[name] for name in missing]
        run("micromamba", action, "--yes", "--quiet", "-p", tools, "-c", "conda-forge", *packages)


def main(purpose: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  (this script is what tells an older Python so)
        sys.exit("Python 3.11 or later is needed. Name one with: make PYTHON=python3.11")
    needs = [need for need in NEEDS[purpose] if not is_installed(need.sign)]
    if not succeeds(sys.executable, "-c", "import ensurepip"):
        needs.append(Need("", "python3-venv", "python"))
    install_system(needs)
    install_python(purpose)
    if purpose == "test":
        install_conda_tools(CONDA, bool(os.environ.get("CI")))
    elif purpose == "bench":
        install_conda_tools({"typst": "typst"}, True)


if __name__ == "__main__":
    main(sys.argv[1])
