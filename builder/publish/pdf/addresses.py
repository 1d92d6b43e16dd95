"""The only files that a part's HTML and CSS can reach."""

from __future__ import annotations

from pathlib import Path
from urllib.parse import unquote

from builder.diagnostics import Fault
from builder.files import inside, template_path


def read_address(root: Path, address: str) -> bytes:
    """The content of `project:PATH` or `template:PATH`."""
    scheme, _, rest = address.partition(":")
    name = unquote(rest)
    if scheme not in ("project", "template"):
        hint = "copy the file into the project; nothing is fetched"
        raise Fault("outside-project", f"'{address[:200]}' is outside the project", hint)
    path = inside(root, name) if scheme == "project" else template_path(root, name)
    if not path.is_file():
        raise Fault("missing-image", f"there is no file '{name}'", "check its name and folder")
    return path.read_bytes()
