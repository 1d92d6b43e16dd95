"""A part's figures: drawn apart from its pages, which keep a place of the right size for each."""

from __future__ import annotations

from dataclasses import replace

from builder.document import BoardTheme
from builder.figures import Drawing, draw, draw_qr, draw_sample
from builder.figures.drawing import Placed, Shape
from builder.figures.pdf import Form, to_form
from builder.publish.pdf.layout.request import LaidOutPart
from builder.publish.pdf.part import ArrowSample, Figure, QrCode
from builder.publish.pdf.syntax import REFERENCE, PdfObjects, dictionary, numbers, reference

_ROOM = (-30000, -30000, 30000, 30000)
"""A box that clips no symbol."""


def place_of(name: str) -> str:
    """The key by which a laid-out page refers to the figure that is still to come."""
    return f"figure_{name.encode().hex()}"


def figure_form(figure: Figure, theme: BoardTheme) -> Form:
    """One form, which shares its symbols with every other. Raises `Fault` if it cannot be drawn."""
    match figure:
        case ArrowSample(role):
            drawing = draw_sample(role, theme)
        case QrCode(address):
            drawing = draw_qr(address)
        case _:
            drawing = draw(figure, theme)
    return to_form(_sharing_letters(drawing))


def put_figures(part: LaidOutPart, forms: dict[str, Form]) -> None:
    """Make each place lead to its figure."""
    laid_out, part.objects = part.objects, PdfObjects()
    keys = {place_of(name): _add_form(form, part.objects) for name, form in forms.items()}

    def resolved(text: str) -> str:
        return REFERENCE.sub(lambda found: reference(keys.get(found[1], found[1])), text)

    # A figure may stand in a group, whose key then changes too. An object follows those that it refers to.
    for key, (head, data) in laid_out.items():
        keys[key] = part.objects.add(resolved(head), data)
    for at, page in enumerate(part.pages):
        resources = {
            kind: {name: resolved(entry) for name, entry in entries.items()}
            for kind, entries in page.resources.items()
        }
        part.pages[at] = page._replace(stream=keys[page.stream], resources=resources)


def _sharing_letters(drawing: Drawing) -> Drawing:
    """A letter spelt out in each of a book's boards would be a fifth of the file. With a box it is a form."""
    items = list(drawing.items)
    for at, item in enumerate(items):
        if (
            isinstance(item, Placed)
            and not item.symbol.box
            and all(isinstance(i, Shape) for i in item.symbol.items)
        ):
            # A name of its own, since the same letter may also be spelt out inside another symbol.
            items[at] = replace(item, symbol=replace(item.symbol, name=f"_{item.symbol.name}", box=_ROOM))
    return replace(drawing, items=tuple(items))


def _add_form(form: Form, objects: PdfObjects) -> str:
    symbols = {name: reference(_add_form(form.symbols[name], objects)) for name in sorted(form.symbols)}
    resources = f"/XObject{dictionary(symbols)}" if symbols else ""
    head = f"/Type/XObject/Subtype/Form/BBox[{numbers(*form.box)}]/Resources<<{resources}>>"
    return objects.add_stream(head, form.operators)
