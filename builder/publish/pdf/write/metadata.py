"""What a PDF says about itself. It has no dates, so that the same sources give the same bytes."""

from __future__ import annotations

from html import escape

from builder.document import Book
from builder.publish.pdf.syntax import dictionary, string
from builder.publish.pdf.write.writer import Writer

_PRODUCER = "Viveka Press"
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdf="http://ns.adobe.com/pdf/1.3/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<pdfuaid:part>1</pdfuaid:part><pdf:Producer>%s</pdf:Producer>
%s</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


def information(book: Book) -> str:
    """The document information dictionary."""
    entries = {"Title": book.title, "Author": book.author, "Subject": book.subtitle, "Producer": _PRODUCER}
    return dictionary({name: string(_line(text)) for name, text in entries.items() if text})


def describe(writer: Writer, book: Book) -> str:
    """Write the XMP packet, and return the catalog's entries for it, the language and the viewer."""
    properties = (
        ("title", "Alt", book.title),
        ("description", "Alt", book.subtitle),
        ("creator", "Seq", book.author),
        ("publisher", "Bag", book.publisher),
        ("language", "Bag", book.language),
    )
    lines = ""
    for name, kind, text in properties:
        if text:
            language = ' xml:lang="x-default"' if kind == "Alt" else ""
            item = f"<rdf:li{language}>{escape(_line(text))}</rdf:li>"
            lines += f"<dc:{name}><rdf:{kind}>{item}</rdf:{kind}></dc:{name}>\n"
    if book.isbn:
        lines += f"<dc:identifier>urn:isbn:{escape(_line(book.isbn))}</dc:identifier>\n"
    packet = writer.add("/Type/Metadata/Subtype/XML", (_XMP % (_PRODUCER, lines)).encode())
    return f"/Metadata {packet} 0 R/Lang{string(book.language)}/ViewerPreferences<</DisplayDocTitle true>>"


def _line(text: str) -> str:
    """XML has no way to spell a control character."""
    return "".join(" " if letter < " " or letter in "\ufffe\uffff" else letter for letter in text)
