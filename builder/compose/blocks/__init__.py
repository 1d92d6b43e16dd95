"""The items of a chapter. Importing a module here registers its kinds of block."""

from builder.compose.blocks import charts, diagrams, games, positions, repertoires, text, tournaments
from builder.compose.blocks.chapter import compose_chapter

__all__ = [
    "charts",
    "compose_chapter",
    "diagrams",
    "games",
    "positions",
    "repertoires",
    "text",
    "tournaments",
]
