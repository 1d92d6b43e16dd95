"""Join galleys and furniture into one file. Every edit repeats this, so it works by the page, not the tag."""

from __future__ import annotations

import re
import zlib
from collections.abc import Sequence

from builder.document import Book
from builder.publish.pdf.cache import Cache
from builder.publish.pdf.embedding import embed_fonts
from builder.publish.pdf.furniture import stamps
from builder.publish.pdf.makeup import Makeup
from builder.publish.pdf.metadata import describe, information
from builder.publish.pdf.navigation import Navigation, left_margin
from builder.publish.pdf.pagination import Page
from builder.publish.pdf.syntax import Pieces, dictionary, number, numbers, reference
from builder.publish.pdf.writer import Writer

_MARKED_CONTENT = re.compile(rb"^(?:/.* B[DM]C|EMC)$\n?", re.MULTILINE)


def bind(book: Book, makeup: Makeup, cache: Cache, *, screen: bool) -> bytes:
    """Only a PDF for the `screen` has tags, links, bookmarks and metadata."""
    pieces, geometry = Pieces(), makeup.plan.geometry
    galleys = [*makeup.galleys, *makeup.furniture]
    for galley in galleys:
        pieces.update(galley.pieces)
    writer = Writer(pieces)
    [tree] = writer.reserve()
    page_numbers = writer.reserve(len(makeup.pages))
    embed_fonts(writer, galleys, makeup.style, cache)

    catalog = f"/Type/Catalog/Pages {tree} 0 R"
    extras: Sequence[str] = [""] * len(makeup.pages)
    if screen:
        navigation = Navigation(writer, makeup, page_numbers)
        catalog += navigation.write() + describe(writer, book)
        extras = navigation.page_entries

    box = f"[0 0 {numbers(geometry.width, geometry.height)}]"
    for page, own, extra in zip(makeup.pages, page_numbers, extras, strict=True):
        content = writer.resolve(_content(page, makeup, pieces, tagged=screen))
        writer.put(own, f"<</Type/Page/Parent {tree} 0 R/MediaBox{box}/TrimBox{box}{content}{extra}>>")
    kids = " ".join(f"{own} 0 R" for own in page_numbers)
    writer.put(tree, f"<</Type/Pages/Count {len(page_numbers)}/Kids[{kids}]>>")
    return writer.finish(writer.add(f"<<{catalog}>>"), writer.add(information(book) if screen else "<<>>"))


def _content(page: Page, makeup: Makeup, pieces: Pieces, *, tagged: bool) -> str:
    """The page's contents and resources: its furniture, then its leaf moved into the type area."""
    forms = {name: reference(makeup.stamps[html]) for name, html in stamps(page, makeup.plan).items()}
    drawn = "".join(f"/{name} Do " for name in forms)
    if tagged and forms:
        drawn = f"/Artifact <</Type/Pagination>> BDC {drawn}EMC "
    geometry = makeup.plan.geometry
    left = number(left_margin(page, geometry))
    streams = [
        pieces.add("", f"q 1 0 0 1 {left} 0 cm {drawn}1 0 0 1 0 {number(geometry.bottom)} cm\n".encode())
    ]
    resources = {}
    if page.leaf:
        resources.update(page.leaf.resources)
        body = page.leaf.content
        if not tagged:
            body = pieces.add_stream("", _MARKED_CONTENT.sub(b"", zlib.decompress(pieces[body].data or b"")))
        streams.append(body)
    streams.append(pieces.add("", b"\nQ"))
    resources["XObject"] = resources.get("XObject", {}) | forms
    listed = dictionary({category: dictionary(entries) for category, entries in resources.items()})
    return f"/Contents[{' '.join(map(reference, streams))}]/Resources{listed}"
