"""The contact sheet: every spread of the book in small, to see its rhythm and its gaps."""

from __future__ import annotations

from collections.abc import Mapping

import pikepdf

from builder.figures.drawing import Drawing, Item, Shape
from builder.figures.lettering import Lettering, letterable
from builder.figures.paths import frame
from builder.figures.pdf import add_form, to_form
from builder.publish.press.print_layout import PrintLayout, add_sheet
from builder.publish.press.proof import Change, ProofLabel
from builder.publish.press.saving import save
from builder.publish.press.sheets import as_form, paint

# A3, landscape, in points.
_WIDTH, _HEIGHT, _MARGIN, _GAP, _COLUMNS = 1191, 842, 36, 18, 5


def render_contact_sheet(layout: PrintLayout, label: ProofLabel, changed: Mapping[int, Change]) -> bytes:
    """Pages that changed are framed in red."""
    width = ((_WIDTH - 2 * _MARGIN + _GAP) / _COLUMNS - _GAP) / 2
    scale = width / layout.trim[0]
    height = layout.trim[1] * scale
    pitch = height + _GAP + 4
    per_sheet = 2 * _COLUMNS * int((_HEIGHT - 2 * _MARGIN - 20) // pitch)
    heading = letterable(f"{layout.book.title} · {layout.book.edition} · {label.source_hash}")
    with layout.open() as pages, pikepdf.new() as pdf:
        # The first page is a recto, so the first slot stays empty.
        for first in range(-1, layout.pages, per_sheet):
            sheet = add_sheet(pdf, _WIDTH, _HEIGHT)
            items: list[Item] = [*Lettering(11, weight="bold").write(heading, _MARGIN, _MARGIN + 6)]
            for index in range(max(first, 0), min(first + per_sheet, layout.pages)):
                row, slot = divmod(index - first, 2 * _COLUMNS)
                x, y = _MARGIN + slot * width + slot // 2 * _GAP, _MARGIN + 20 + row * pitch
                paint(pdf, sheet, as_form(pages.pages[index], pdf), x, _HEIGHT - y - height, scale)
                ink, weight = ("#cc1a1a", 2) if changed.get(index) == "changed" else ("#808080", 0.4)
                items.append(Shape(frame(x, y, width, height, weight), ink))
                items += Lettering(7).write(layout.folio(index), x + width / 2, y + height + 9, 0.5)
            paint(pdf, sheet, add_form(pdf, to_form(Drawing(_WIDTH, _HEIGHT, tuple(items), 1))), 0, 0)
        return save(pdf)
