"""The interior file for a printer."""

from __future__ import annotations

from builder.publish.press.print_layout import INCH, PrintLayout, move
from builder.publish.press.saving import finish, set_boxes


def render_interior(layout: PrintLayout) -> bytes:
    """Nothing in the design runs off the page, so there is bleed only where the printer demands it."""
    bleed = layout.printer.bleed * INCH if layout.printer.bleed_all_round else 0
    width, height = layout.trim
    with layout.open() as pdf:
        for page in pdf.pages:
            if bleed:
                move(pdf, page, bleed, bleed)
            set_boxes(page, width + 2 * bleed, height + 2 * bleed, (bleed, bleed))
        return finish(pdf, layout.book, layout.printer)
