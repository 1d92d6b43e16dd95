"""What a run is asked to make. Options are parsed here, once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from builder.formulas import WeightOverride


@dataclass(frozen=True)
class BuildRequest:
    """Without `editions` or `formats`, all editions and the usual formats are meant.

    A `draft` reports false claims as warnings. With `strict`, any warning fails the run.
    """

    editions: tuple[str, ...] = ()
    formats: tuple[str, ...] = ()
    weights: tuple[WeightOverride, ...] = ()
    draft: bool = False
    strict: bool = False

    @classmethod
    def parse(
        cls,
        editions: Sequence[str] | None = None,
        formats: Sequence[str] | None = None,
        weights: Sequence[str] | None = None,
        *,
        draft: bool = False,
        strict: bool = False,
    ) -> BuildRequest:
        """`weights` are such as `S.beta=0.5`."""
        overrides: tuple[WeightOverride, ...] = ()
        if weights:  # a build with nothing to do should not wait for the chess library to load
            from builder.formulas import WeightOverride

            overrides = tuple(map(WeightOverride.parse, weights))
        kinds = tuple(sorted({str(name) for name in formats or ()}))
        return cls(tuple(dict.fromkeys(editions or ())), kinds, overrides, draft, strict)

    @property
    def trial(self) -> str:
        """What sets the result apart from the ordinary book, or nothing."""
        return ", ".join([*map(str, self.weights), *(["--draft"] if self.draft else [])])


ORDINARY = BuildRequest()
