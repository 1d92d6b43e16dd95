"""A fault in WeasyPrint that text beside a board would meet.

It asks whether a line fits beside a float before taking off the line's last space. If only that space is
too wide, the line stays beside the float but is justified to the whole measure, and runs off the page.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from weasyprint.layout import inline

_ROUNDING = 0.01
"""Pixels. A justified line is as wide as its room, give or take a rounding error."""


@contextmanager
def lines_beside_floats() -> Iterator[None]:
    """Within the block, a line is measured without its last space."""
    trim, place = inline.remove_last_whitespace, inline.avoid_collisions
    trimmed: list[Any] = []

    def remove_last_whitespace(context: Any, line: Any) -> None:
        trim(context, line)
        trimmed[:] = [line]

    def avoid_collisions(context: Any, line: Any, *rest: Any, **options: Any) -> Any:
        width = line.width
        if trimmed and (last := trimmed.pop()).element is line.element:
            line.width = min(width, last.width)
        line.width -= _ROUNDING
        try:
            return place(context, line, *rest, **options)
        finally:
            line.width = width

    inline.remove_last_whitespace, inline.avoid_collisions = remove_last_whitespace, avoid_collisions
    try:
        yield
    finally:
        inline.remove_last_whitespace, inline.avoid_collisions = trim, place
