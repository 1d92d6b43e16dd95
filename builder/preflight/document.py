"""The rules for the file as a whole: what it carries besides pages, and PDF/X."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pikepdf import Dictionary, Name, Pdf

from builder.preflight.findings import Finding, unwanted
from builder.source.printers import Printer


def check_document(pdf: Pdf, printer: Printer) -> Iterator[Finding]:
    root: Any = pdf.Root
    info: Any = pdf.trailer.get("/Info", {})
    if pdf.is_encrypted:
        yield Finding("encryption", "the file", "encrypted", "no encryption")
    if "/First" in root.get("/Outlines", {}):
        yield from unwanted(printer, "bookmarks", "bookmarks", "present", None)
    if "/OCProperties" in root:
        yield from unwanted(printer, "layers", "layers", "present", None)
    if kept := [key[1:] for key in sorted(info.keys())] + ["XMP"] * ("/Metadata" in root):
        yield from unwanted(printer, "metadata", "metadata", ", ".join(kept), None)
    for number, page in enumerate(pdf.pages, 1):
        annotations: Any = page.obj.get("/Annots", ())
        if kinds := Counter(
            str(each.get("/Subtype", "/other"))[1:] for each in annotations if each is not None
        ):
            counts = ", ".join(f"{count} {kind}" for kind, count in sorted(kinds.items()))
            yield from unwanted(printer, "annotations", "annotations", counts, number)
    if printer.pdfx:
        yield from _check_pdfx(pdf, root, info)


def _check_pdfx(pdf: Pdf, root: Any, info: Any) -> Iterator[Finding]:
    """What ISO 15930-1 asks beyond the rules for fonts, colour, transparency and annotations."""
    label = str(info.get("/GTS_PDFXConformance", info.get("/GTS_PDFXVersion", "none")))
    if label not in ("PDF/X-1a:2001", "PDF/X-3:2002") or "/GTS_PDFXVersion" not in info:
        yield Finding("pdfx", "PDF/X label", label, "PDF/X-1a:2001 or PDF/X-3:2002")
    if (version := max(pdf.pdf_version, str(root.get("/Version", "/"))[1:])) > "1.3":
        yield Finding("pdfx", "PDF version", version, "1.3")
    if missing := [key[1:] for key in ("/Title", "/CreationDate", "/ModDate") if not str(info.get(key, ""))]:
        yield Finding("pdfx", "document properties", "no " + ", ".join(missing), "a title and both dates")
    if (trapped := str(info.get("/Trapped", "/not set"))) not in ("/True", "/False"):
        yield Finding("pdfx", "Trapped", trapped.lstrip("/"), "True or False")
    if "/ID" not in pdf.trailer:
        yield Finding("pdfx", "file identifier", "none", "one")
    intents = [intent for intent in root.get("/OutputIntents", ()) if intent.get("/S") == Name.GTS_PDFX]
    whole = [
        i
        for i in intents
        if "/OutputConditionIdentifier" in i and {"/RegistryName", "/DestOutputProfile"} & i.keys()
    ]
    if len(intents) != 1 or not whole:
        measured = f"{len(intents)}, of which {len(whole)} complete" if intents else "none"
        yield Finding("pdfx", "output intent", measured, "one, with a registered condition or a profile")
    scripts = "/JavaScript" in root.get("/Names", {}) or "/AA" in root
    if scripts or isinstance(root.get("/OpenAction"), Dictionary):
        yield Finding("pdfx", "actions or scripts", "present", "none")
    for number, page in enumerate(pdf.pages, 1):
        if len(boxes := [box[1:] for box in ("/TrimBox", "/ArtBox") if box in page.obj]) != 1:
            yield Finding(
                "pdfx", "page boxes", " and ".join(boxes) or "no TrimBox", "a TrimBox or an ArtBox", number
            )
        if "/AA" in page.obj:
            yield Finding("pdfx", "actions or scripts", "present", "none", number)
