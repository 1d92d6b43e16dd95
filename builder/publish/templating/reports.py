"""Single self-contained pages that are not part of a book: the list of editions, and a diff."""

from __future__ import annotations

from base64 import b64encode

from builder.inputs import Inputs
from builder.publish.templating.sandbox import Sandbox


def svg_address(svg: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()


def render_report(inputs: Inputs, name: str, /, **context: object) -> bytes:
    return Sandbox(inputs).render(f"reports/{name}", **context).encode()
