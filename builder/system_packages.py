"""What pip cannot install, and how to get it on this machine: Pango, Cairo and Stockfish."""

from __future__ import annotations

import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from builder.diagnostics import Fault

Library = Literal["Pango", "Cairo"]
_NEEDED_FOR = {"Pango": "pages and covers are laid out with", "Cairo": "pictures are drawn with"}
_DEBIAN = {"Pango": "libpango-1.0-0 libpangoft2-1.0-0", "Cairo": "libcairo2", "Stockfish": "stockfish"}
_DLL_VARIABLES = {"Pango": "WEASYPRINT_DLL_DIRECTORIES", "Cairo": "CAIROCFFI_DLL_DIRECTORIES"}
_HOMEBREW = ("/opt/homebrew/", "/usr/local/opt/", "/usr/local/Cellar/")


@contextmanager
def loading(library: Library) -> Iterator[None]:
    """For an import that loads the library, and raises `OSError` if it cannot."""
    try:
        yield
    except OSError as error:
        # The loader lists every name that it tried, a line or a sentence each.
        cause = str(error).partition("\n")[0].partition(".  ")[0]
        message = f"{_NEEDED_FOR[library]} {library}, which could not be loaded ({cause})"
        raise Fault("missing-library", message, how_to_install(library)) from None


def how_to_install(name: Library | Literal["Stockfish"]) -> str:
    package, is_library = name.lower(), name != "Stockfish"
    # A conda Python looks in its own folder first. conda-forge has no Stockfish.
    if is_library and Path(sys.base_prefix, "conda-meta").is_dir():
        return f"install it with `conda install -p {sys.base_prefix} -c conda-forge {package}`"
    if sys.platform == "darwin":
        install = f"install it with `brew install {package}`"
        if not is_library or sys.base_prefix.startswith(_HOMEBREW):
            return install
        export = 'export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"'
        return f"{install}; this Python is not Homebrew's, so also run `{export}`"
    if sys.platform == "win32":
        if not is_library:
            return "download it from stockfishchess.org, and put it on the PATH as stockfish.exe"
        return (
            f"install MSYS2 from msys2.org, run `pacman -S mingw-w64-ucrt-x86_64-{package}` in its shell, "
            rf"and set {_DLL_VARIABLES[name]} to C:\msys64\ucrt64\bin"
        )
    family = _linux_family()
    if "debian" in family:
        return f"install it with `sudo apt-get install {_DEBIAN[name]}`"
    if "fedora" in family:
        return f"install it with `sudo dnf install {package}`"
    return f"install your system's package of {name}"


def _linux_family() -> list[str]:
    """The distribution, and those that it is derived from."""
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        return [release["ID"], *release.get("ID_LIKE", "").split()]
    return []
