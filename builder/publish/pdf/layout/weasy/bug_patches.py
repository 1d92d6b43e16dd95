"""Two faults in WeasyPrint, met when words fit a line but the space between them and a move does not.

It may end such a line after its first word, or in the first that it can hyphenate. And it asks whether a
line fits beside a float before taking off that space, so the line stays beside the float but is justified
to the whole measure, off the page.
"""

from __future__ import annotations

from contextlib import AbstractContextManager
from typing import Any

from weasyprint.layout import inline

from builder.publish.pdf.layout.weasy.patching import replacing

_ROUNDING = 0.01
"""Pixels. A justified line is as wide as its room, give or take a rounding error."""


def _may_end_early(piece: Any) -> bool:
    return " " not in piece.text.strip(" ") or piece.text.endswith(piece.style["hyphenate_character"])


def lines_beside_floats() -> AbstractContextManager[None]:
    """Within the block, a line is measured without its last space."""
    trim, place, split = inline.remove_last_whitespace, inline.avoid_collisions, inline.split_text_box
    trimmed: list[Any] = []

    def split_text_box(context: Any, box: Any, room: Any, skip: int, **options: Any) -> Any:
        first, resume, _ = result = split(context, box, room, skip, **options)
        ends_in_space = box.text.endswith(" ") and box.text.strip(" ")
        if first and resume and room and ends_in_space and _may_end_early(first):
            words, more, _ = split(context, box.copy_with_text(box.text.rstrip(" ")), None, skip)
            if more is None and words and words.width <= room:
                return split(context, box, None, skip, **options)
        return result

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

    patched = split_text_box, remove_last_whitespace, avoid_collisions
    return replacing([(inline, function.__name__, function) for function in patched])
