"""Faults of WeasyPrint's that an author could do nothing about, mended for the length of a layout."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from PIL import ImageFile
from weasyprint.layout import inline

_remove_last_whitespace, _avoid_collisions = inline.remove_last_whitespace, inline.avoid_collisions


@contextmanager
def replacing(changes: Sequence[tuple[object, str, object]]) -> Iterator[None]:
    """Set each owner's attribute within the block, and leave it as it was for any other caller."""
    originals = [(owner, name, getattr(owner, name)) for owner, name, _ in changes]
    try:
        for owner, name, value in changes:
            setattr(owner, name, value)
        yield
    finally:
        for owner, name, value in originals:
            setattr(owner, name, value)


def _trim(context: Any, line: Any) -> None:
    _remove_last_whitespace(context, line)
    context.trimmed_width = line.width


def _find_room(context: Any, box: Any, container: Any, outer: bool = True) -> Any:
    """A line is measured with its last space. If that alone does not fit beside a float, the line is
    justified to the whole measure, and runs off the page."""
    box.width = min(box.width, vars(context).pop("trimmed_width", box.width))
    return _avoid_collisions(context, box, container, outer)


REPAIRS = (
    (inline, "remove_last_whitespace", _trim),
    (inline, "avoid_collisions", _find_room),
    # Or else a picture that is cut short prints half blank.
    (ImageFile, "LOAD_TRUNCATED_IMAGES", False),
)
