"""The inks of each theme. The two black-and-white ones use black, white and greys of 10% or more."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from builder.figures.drawing import BLACK, WHITE

ROLES = ("pick", "engine", "agreed", "green", "red", "blue", "yellow")


@dataclass(frozen=True, slots=True)
class Theme:
    """`roles` inks arrows and marks. With `hatched`, the dark squares are ruled in `dark`, not filled."""

    light: str
    dark: str
    line: str
    accent: str
    tint: str
    roles: Mapping[str, str]
    hatched: bool = False
    quadrant: str = BLACK


_ACCENT = "#7a2430"
_COLOURS = (_ACCENT, "#22303c", _ACCENT, "#26703f", "#c0281c", "#1f5c9e", "#b87800")
_BLACKS = dict.fromkeys(ROLES, BLACK)

THEMES = {
    "colour": Theme(
        "#faf6ec",
        "#d3c4a5",
        "#2b2723",
        _ACCENT,
        "#d3c4a5",
        dict(zip(ROLES, _COLOURS, strict=True)),
        quadrant="#3d6285",
    ),
    "grey": Theme(WHITE, "#c7c7c7", BLACK, BLACK, "#c7c7c7", _BLACKS, quadrant="#595959"),
    "hatched": Theme(WHITE, BLACK, BLACK, BLACK, "#c7c7c7", _BLACKS, hatched=True),
}
