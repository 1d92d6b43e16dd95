"""The blank at the foot of a page: measuring it, and sharing it out among the page's blocks."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from weasyprint.layout.background import layout_box_backgrounds

LARGE = 0.2
"""The share of a page that looks like a mistake when it is empty."""
NEARLY_EMPTY = 0.85
"""Even a chapter's last page should hold more than this leaves."""
_UNNOTICED, _BEYOND_HIDING, _MOST_STRETCH, _LEAST_GAP = 0.06, 0.35, 1.1, 9


def blank_share(page: Any) -> float:
    foot = max((_foot(block) for block in _blocks(page.children[0])), default=0)
    footnotes = sum(area.margin_height() for area in page.children[1:] if area.children)
    return float(1 - (foot + footnotes) / page.height)


def spread_blocks(page: Any, load_image: object) -> None:
    """Widen the gaps around headings and figures, each in proportion, to about twice their size at most."""
    blocks = list(_blocks(page.children[0]))
    if not _UNNOTICED < (share := blank_share(page)) < _BEYOND_HIDING or not all(
        block.is_in_normal_flow() for block in blocks
    ):
        return
    gaps = [below.border_box_y() - _foot(above) for above, below in pairwise(blocks)]
    # A heading stays with what follows it.
    gaps = [
        gap * (gap >= _LEAST_GAP and above.style["break_after"] != "avoid")
        for gap, above in zip(gaps, blocks, strict=False)
    ]
    stretch, moved = min(_MOST_STRETCH, (share - 0.01) * page.height / (sum(gaps) or 1)), 0.0
    for block, gap in zip(blocks[1:], gaps, strict=True):
        moved += gap * stretch
        block.translate(dy=moved)
        # Backgrounds keep their own coordinates.
        layout_box_backgrounds(page, block, load_image)


def _blocks(box: Any) -> Iterator[Any]:
    """Those of the body, and of any element in it that is marked `data-spread`."""
    for child in box.children:
        if child.element_tag == "body" or child.element.get("data-spread") is not None:
            yield from _blocks(child)
        else:
            yield child


def _foot(block: Any) -> float:
    return float(block.border_box_y() + block.border_height())
