"""Running heads, folios and the watermark: laid out apart from the text, and stamped on its pages."""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import escape

from builder.publish.pdf.layout.pagination import NumberedPage, side_of, spell
from builder.publish.pdf.layout.request import LayoutRequest
from builder.publish.pdf.part import LayoutPlan

_RUN = 32
"""Folios are set in fixed runs, which stay in the cache when pages move."""
_MOVE = re.compile(r"\d\.+[^\s\d]{0,3}[a-h][1-8]")
"""In small capitals, its file would read as a piece."""


def stamps(page: NumberedPage, plan: LayoutPlan) -> dict[str, str]:
    """The HTML of what is stamped on a page, by the name that it has there."""
    found = {}
    if plan.watermark:
        found["Watermark"] = _stamp("watermark", plan.watermark)
    if page.content and not page.part.bare:
        if not page.opener and (head := page.part.heads[page.side == "recto"]):
            found["Head"] = _stamp(f"running-head {page.side}", head)
        found["Folio"] = _stamp(f"folio {page.side}{' opener' * page.opener}", page.folio)
    return found


def batches(pages: Sequence[NumberedPage], plan: LayoutPlan) -> list[list[str]]:
    """Every stamp that the pages need, in groups that an edit seldom changes."""
    groups: dict[object, list[str]] = {}
    for page in pages:
        for name, html in stamps(page, plan).items():
            if name == "Head":
                groups.setdefault(name, []).extend(
                    _stamp(f"running-head {side}", head)
                    for side, head in zip(("verso", "recto"), page.part.heads, strict=True)
                    if head
                )
            elif name == "Folio" and page.numbering == "arabic" and not page.opener:
                first = page.number // _RUN * _RUN
                shift = (page.index - page.number) % 2
                if (first, shift) not in groups:
                    groups[first, shift] = [
                        _stamp(f"folio {side_of(number + shift)}", spell(number, "arabic"))
                        for number in range(first, first + _RUN)
                    ]
            else:
                groups.setdefault(name, []).append(html)
    return [list(dict.fromkeys(group)) for group in groups.values()]


def stamps_request(batch: Sequence[str], plan: LayoutPlan) -> LayoutRequest:
    """One page for each stamp."""
    html = "<div></div>" + '<div style="break-before: page"></div>'.join(batch)
    size = plan.geometry.type_width, plan.geometry.height
    return LayoutRequest(html, size, settings=("furniture",), stamps=True)


def _stamp(classes: str, text: str) -> str:
    classes += " with-moves" * bool(_MOVE.search(text))
    return f'<div class="{classes}">{escape(text)}</div>'
