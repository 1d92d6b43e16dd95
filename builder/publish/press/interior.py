"""The interior file for a printer."""

from __future__ import annotations

from builder.publish.press.block import INCH, Block, move
from builder.publish.press.finishing import finish, set_boxes


def render_interior(block: Block) -> bytes:
    """Nothing in the design runs off the page, so there is bleed only where the printer demands it."""
    bleed = block.printer.bleed * INCH if block.printer.bleed_all_round else 0
    width, height = block.trim
    with block.open() as pdf:
        for page in pdf.pages:
            if bleed:
                move(pdf, page, bleed, bleed)
            set_boxes(page, width + 2 * bleed, height + 2 * bleed, (bleed, bleed))
        return finish(pdf, block.book, block.printer)
