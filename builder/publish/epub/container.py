"""The ZIP file that an EPUB is, with the same bytes for the same contents."""

from __future__ import annotations

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

PACKAGE = "package.opf"
MEDIA_TYPES = {
    "xhtml": "application/xhtml+xml", "css": "text/css", "png": "image/png", "jpg": "image/jpeg",
    "ttf": "application/font-sfnt", "otf": "application/font-sfnt", "txt": "text/plain",
    "gif": "image/gif", "webp": "image/webp", "woff": "font/woff", "woff2": "font/woff2",
}  # fmt: skip
_CONTAINER = f"""<?xml version="1.0" encoding="utf-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/{PACKAGE}" media-type="application/oebps-package+xml"/></rootfiles>
</container>
"""
_UNIX, _READABLE = 3, 0o100644 << 16


def pack(files: Mapping[str, bytes]) -> bytes:
    """`files` are named as the package document names them, and include it."""
    # The format is recognised by its first entry, which must not be compressed.
    entries = {"mimetype": b"application/epub+zip", "META-INF/container.xml": _CONTAINER.encode()}
    entries |= {f"EPUB/{name}": files[name] for name in sorted(files)}
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in entries.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, _READABLE
            stored = name == "mimetype" or name.endswith((".png", ".jpg"))
            archive.writestr(entry, data, ZIP_STORED if stored else ZIP_DEFLATED)
    return packed.getvalue()
