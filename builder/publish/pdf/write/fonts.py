"""Embed each font once, with only the glyphs that the book uses."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable, Mapping

from builder.publish.fonts import FontFile
from builder.publish.job import Job
from builder.publish.pdf.layout.request import BookStyle, LaidOutPart
from builder.publish.pdf.syntax import digest
from builder.publish.pdf.write.writer import Writer

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""


def embed_fonts(writer: Writer, parts: Iterable[LaidOutPart], style: BookStyle, job: Job) -> None:
    """Write the fonts, so that the parts' references to them can be resolved."""
    used: dict[str, dict[str, str]] = {}
    for part in parts:
        for font, glyphs in part.glyphs.items():
            used[font] = glyphs | used.get(font, {})
    faces = {font: face for face, font in style.fonts}
    for font, glyphs in used.items():
        texts = {int(glyph): glyphs[glyph] for glyph in sorted(glyphs, key=int)}
        writer.numbers[font] = _embed(writer, font, faces[font], texts, job)


def _embed(writer: Writer, font: str, face: FontFile, texts: Mapping[int, str], job: Job) -> int:
    key = digest(f"{font} {list(texts)}".encode())
    if not (stored := job.store.get("font subset", key)):
        from builder.publish.pdf.write.subset import cut_subset

        description, file = cut_subset(face.read(job.inputs), list(texts))
        stored = json.dumps([*description, len(file)]).encode() + b"\n" + zlib.compress(file, 9)
        job.store.put(stored, "font subset", key)
    line, _, file = stored.partition(b"\n")
    name, metrics, widths, characters, places, length = json.loads(line)

    # The pages address glyphs by their numbers in the whole font.
    renumbering = bytearray(2 * max(texts) + 2)
    for glyph, at in zip(texts, places, strict=True):
        renumbering[2 * glyph : 2 * glyph + 2] = at.to_bytes(2)
    meanings = [
        f"<{glyph:04x}> <{_meaning(text, mapped).encode('utf-16-be').hex()}>"
        for (glyph, text), mapped in zip(texts.items(), characters, strict=True)
    ]
    tables = [meanings[start : start + 100] for start in range(0, len(meanings), 100)]
    cmap = _CMAP % "\n".join("\n".join([f"{len(rows)} beginbfchar", *rows, "endbfchar"]) for rows in tables)

    name = "".join(chr(65 + byte % 26) for byte in bytes.fromhex(key[:12])) + f"+{name}"
    program = writer.add(f"/Length1 {length}/Filter/FlateDecode", file)
    descriptor = writer.add(f"<</Type/FontDescriptor/FontName/{name}{metrics}/FontFile2 {program} 0 R>>")
    glyph_map = writer.add("/Filter/FlateDecode", zlib.compress(renumbering))
    text_map = writer.add("/Filter/FlateDecode", zlib.compress(cmap.encode()))
    advances = "".join(f"{glyph}[{width}]" for glyph, width in zip(texts, widths, strict=True))
    descendant = writer.add(
        f"<</Type/Font/Subtype/CIDFontType2/BaseFont/{name}/FontDescriptor {descriptor} 0 R/W[{advances}]"
        f"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/CIDToGIDMap {glyph_map} 0 R>>"
    )
    return writer.add(
        f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
        f"/DescendantFonts[{descendant} 0 R]/ToUnicode {text_map} 0 R>>"
    )


def _meaning(seen: str, mapped: str) -> str:
    """What a glyph copies as, from the text where it was first `seen` and the characters `mapped` to it.

    The first sight may mislead: a no-break space, a hyphen added at a line's end, a letter under an accent.
    """
    if mapped.startswith((" ", "-")):
        return mapped[0]
    ligature = len(seen) > 1 and seen.isalpha()
    if mapped and not ligature and not (seen and seen in mapped):
        return mapped[0]
    return seen or "\u200b"
