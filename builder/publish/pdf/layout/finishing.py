"""Lay a part out without what cannot move its text, and then put that in.

The bare pages are stored too. They serve again after a change of board theme, of arrows, or of totals.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from builder.diagnostics import Fault
from builder.figures.pdf import Form
from builder.inputs import Inputs
from builder.publish.pdf.layout.digits import put_digits, with_zeros
from builder.publish.pdf.layout.figures import figure_form, put_figures
from builder.publish.pdf.layout.request import (
    BookStyle,
    FigureSize,
    LaidOutPart,
    LayoutProblem,
    LayoutRequest,
)
from builder.store import Store

Engine = Callable[[Inputs, BookStyle, LayoutRequest], LaidOutPart]


def finished_part(
    engine: Engine, inputs: Inputs, store: Store, style: BookStyle, request: LayoutRequest
) -> LaidOutPart:
    forms: dict[str, Form] = {}
    sizes: dict[str, FigureSize] = {}
    for name, figure in request.figures:
        try:
            forms[name] = figure_form(figure, style.theme)
            sizes[name] = forms[name].width, forms[name].height
        except Fault as fault:
            sizes[name] = LayoutProblem(fault.code, fault.message, fault.hint)

    def bare(html: str) -> LaidOutPart:
        asked = replace(request, html=html, figures=(), sizes=tuple(sizes.items()))
        if stored := store.get("bare pdf part", style.layout_key, asked):
            part = LaidOutPart.decode(stored)
            if inputs.matches(part.files):
                return part
        with inputs.watching() as reads:
            part = engine(inputs, style, asked)
        part.files = reads
        # Without figures or totals it is the finished part, which the caller stores.
        if not part.problems and (sizes or html != request.html):
            store.put(part.encode(), "bare pdf part", style.layout_key, asked)
        return part

    html, cells = with_zeros(request.html)
    part = bare(html)
    # A project's own font or CSS may give digits unlike widths, and then the real ones must be laid out.
    if cells and (part.problems or not put_digits(part, cells)):
        part = bare(request.html)
    put_figures(part, forms)
    return part
