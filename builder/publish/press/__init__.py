"""Files for paper: a printer's interior and cover, and an author's proof and contact sheet.

All start from one `PrintLayout`, so the proof shows exactly the pages that are printed.
"""

from builder.publish.press.contact import render_contact_sheet
from builder.publish.press.cover import front_cover, render_cover, spine_width
from builder.publish.press.interior import render_interior
from builder.publish.press.print_layout import PrintLayout, lay_out_for_printer
from builder.publish.press.proof import ProofLabel, changes, render_proof

__all__ = [
    "PrintLayout",
    "ProofLabel",
    "changes",
    "front_cover",
    "lay_out_for_printer",
    "render_contact_sheet",
    "render_cover",
    "render_interior",
    "render_proof",
    "spine_width",
]
