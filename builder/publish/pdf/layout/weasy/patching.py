"""Change another library's behaviour for a while."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager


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
