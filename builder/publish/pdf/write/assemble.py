"""Join parts, heads and folios into one file. Every edit repeats this, so it works a page at a time."""

from __future__ import annotations

import re
import zlib
from collections.abc import Sequence

from builder.document import Book
from builder.publish.job import Job
from builder.publish.pdf.layout.page_numbers import BookPages
from builder.publish.pdf.layout.pagination import NumberedPage
from builder.publish.pdf.layout.running_heads import stamps
from builder.publish.pdf.syntax import PdfObjects, dictionary, number, numbers, reference
from builder.publish.pdf.write.fonts import embed_fonts
from builder.publish.pdf.write.metadata import describe, information
from builder.publish.pdf.write.navigation import Navigation, left_margin
from builder.publish.pdf.write.writer import Writer

_MARKED_CONTENT = re.compile(rb"^(?:/.* B[DM]C|EMC)$\n?", re.MULTILINE)


def assemble(book: Book, paged: BookPages, job: Job, *, screen: bool) -> bytes:
    """Only a PDF for the `screen` has tags, links, bookmarks and metadata."""
    objects, geometry = PdfObjects(), paged.plan.geometry
    parts = [*paged.parts, *paged.stamp_pages]
    for part in parts:
        objects.update(part.objects)
    writer = Writer(objects)
    [tree] = writer.reserve()
    page_numbers = writer.reserve(len(paged.pages))
    embed_fonts(writer, parts, paged.style, job)

    catalog = f"/Type/Catalog/Pages {tree} 0 R"
    extras: Sequence[str] = [""] * len(paged.pages)
    if screen:
        navigation = Navigation(writer, paged, page_numbers)
        catalog += navigation.write() + describe(writer, book)
        extras = navigation.page_entries

    box = f"[0 0 {numbers(geometry.width, geometry.height)}]"
    for page, own, extra in zip(paged.pages, page_numbers, extras, strict=True):
        content = writer.resolve(_content(page, paged, objects, tagged=screen))
        writer.put(own, f"<</Type/Page/Parent {tree} 0 R/MediaBox{box}/TrimBox{box}{content}{extra}>>")
    kids = " ".join(f"{own} 0 R" for own in page_numbers)
    writer.put(tree, f"<</Type/Pages/Count {len(page_numbers)}/Kids[{kids}]>>")
    return writer.finish(writer.add(f"<<{catalog}>>"), writer.add(information(book) if screen else "<<>>"))


def _content(page: NumberedPage, paged: BookPages, objects: PdfObjects, *, tagged: bool) -> str:
    """The page's contents and resources: its stamps, then its own content moved into the type area."""
    forms = {name: reference(paged.stamps[html]) for name, html in stamps(page, paged.plan).items()}
    drawn = "".join(f"/{name} Do " for name in forms)
    if tagged and forms:
        drawn = f"/Artifact <</Type/Pagination>> BDC {drawn}EMC "
    geometry = paged.plan.geometry
    left = number(left_margin(page, geometry))
    streams = [
        objects.add("", f"q 1 0 0 1 {left} 0 cm {drawn}1 0 0 1 0 {number(geometry.bottom)} cm\n".encode())
    ]
    resources = {}
    if page.content:
        resources.update(page.content.resources)
        body = page.content.stream
        if not tagged:
            body = objects.add_stream(
                "", _MARKED_CONTENT.sub(b"", zlib.decompress(objects[body].data or b""))
            )
        streams.append(body)
    streams.append(objects.add("", b"\nQ"))
    resources["XObject"] = resources.get("XObject", {}) | forms
    listed = dictionary({category: dictionary(entries) for category, entries in resources.items()})
    return f"/Contents[{' '.join(map(reference, streams))}]/Resources{listed}"
