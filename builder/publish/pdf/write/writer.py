"""Number a PDF's objects and write the file.

A library would make a Python object of each of a book's many thousand tags. Here they stay text.
"""

from __future__ import annotations

import re
import struct
import zlib
from collections.abc import Mapping, Sequence
from itertools import accumulate

from builder.publish.pdf.syntax import REFERENCE, PdfObject, digest

_OBJECTS_PER_STREAM = 1000
_XREF_ROW = struct.Struct(">BIH")


class Writer:
    """`numbers` has the object number for each key. A object is written when it is first referred to."""

    def __init__(self, objects: Mapping[str, PdfObject]) -> None:
        self.numbers: dict[str, int] = {}
        self._objects = objects
        self._count = 0
        self._plain: dict[int, str] = {}
        self._streams: dict[int, bytes] = {}

    def reserve(self, count: int = 1) -> range:
        self._count += count
        return range(self._count - count + 1, self._count + 1)

    def put(self, number: int, text: str) -> None:
        self._plain[number] = text

    def put_all(self, numbers: Sequence[int], texts: Sequence[str]) -> None:
        self._plain.update(zip(numbers, texts, strict=True))

    def add(self, head: str, data: bytes | None = None) -> int:
        """Write an object in the form of a `PdfObject`, and return its number."""
        [number] = self.reserve()
        if data is None:
            self._plain[number] = head
        else:
            self._streams[number] = _stream(head, data)
        return number

    def resolve(self, text: str) -> str:
        """`text` with each `{KEY}` as a numbered reference."""
        return REFERENCE.sub(self._refer, text)

    def _refer(self, match: re.Match[str]) -> str:
        key = match[1]
        if key not in self.numbers:
            head, data = self._objects[key]
            self.numbers[key] = self.add(self.resolve(head), data)
        return f"{self.numbers[key]} 0 R"

    def finish(self, catalog: int, info: int) -> bytes:
        """The file, with its small objects packed into streams and an id made from its content."""
        rows = {0: _XREF_ROW.pack(0, 0, 65535)}
        waiting = sorted(self._plain)
        for start in range(0, len(waiting), _OBJECTS_PER_STREAM):
            batch = waiting[start : start + _OBJECTS_PER_STREAM]
            holder = self._pack(batch)
            rows.update((number, _XREF_ROW.pack(2, holder, at)) for at, number in enumerate(batch))

        out = bytearray(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        for number, stream in self._streams.items():
            rows[number] = _XREF_ROW.pack(1, len(out), 0)
            out += b"%d 0 obj\n%b\nendobj\n" % (number, stream)

        [xref] = self.reserve()
        rows[xref] = _XREF_ROW.pack(1, len(out), 0)
        identity = f"<{digest(bytes(out))}>"
        head = (
            f"/Type/XRef/Size {xref + 1}/W[1 4 2]/Root {catalog} 0 R/Info {info} 0 R"
            f"/ID[{identity}{identity}]/Filter/FlateDecode"
        )
        table = zlib.compress(b"".join(rows[number] for number in range(xref + 1)), 4)
        out += b"%d 0 obj\n%b\nendobj\nstartxref\n%d\n%%%%EOF\n" % (xref, _stream(head, table), len(out))
        return bytes(out)

    def _pack(self, batch: Sequence[int]) -> int:
        texts = [self._plain[number] for number in batch]
        offsets = accumulate((len(text) + 1 for text in texts), initial=0)
        index = "".join(f"{number} {offset} " for number, offset in zip(batch, offsets, strict=False))
        data = zlib.compress((index + "\n".join(texts)).encode("ascii"), 5)
        return self.add(f"/Type/ObjStm/N {len(batch)}/First {len(index)}/Filter/FlateDecode", data)


def _stream(head: str, data: bytes) -> bytes:
    return b"<<%b/Length %d>>\nstream\n%b\nendstream" % (head.encode("ascii"), len(data), data)
