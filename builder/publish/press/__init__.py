"""Files for paper: a printer's interior and cover, and an author's proof and contact sheet.

All start from one `Block`, so the proof shows exactly the pages that are printed.
"""

from builder.publish.press.block import Block, lay_out_block
from builder.publish.press.contact import render_contact_sheet
from builder.publish.press.cover import front_cover, render_cover, spine_width
from builder.publish.press.interior import render_interior
from builder.publish.press.proof import Slug, changes, render_proof

__all__ = [
    "Block",
    "Slug",
    "changes",
    "front_cover",
    "lay_out_block",
    "render_contact_sheet",
    "render_cover",
    "render_interior",
    "render_proof",
    "spine_width",
]
