"""Get each copy's galley: from the cache, else from the crew."""

from __future__ import annotations

from collections.abc import Sequence

from builder.diagnostics import Fault
from builder.publish.job import Job
from builder.publish.pdf.addresses import read_address
from builder.publish.pdf.cache import Cache
from builder.publish.pdf.galley import Copy, Galley, Style
from builder.publish.pdf.syntax import digest
from builder.publish.pdf.workers import LayoutWorkers


class Shop:
    def __init__(self, style: Style, job: Job, cache: Cache, crew: LayoutWorkers) -> None:
        self._style, self._job, self._cache, self._crew = style, job, cache, crew
        fonts = [(face.family, face.weight, face.italic, file) for face, file in style.fonts]
        self._house = digest(repr((style.stylesheet, fonts, style.language, style.theme)).encode())
        self._galleys: dict[str, Galley] = {}
        self._files: dict[str, str] = {}

    def galleys(self, copies: Sequence[Copy]) -> list[Galley]:
        keys = [digest(f"{self._house} {copy!r}".encode()) for copy in copies]
        wanted = {key: copy for key, copy in zip(keys, copies, strict=True) if not self._recall(key)}
        for done, (key, galley) in enumerate(self._crew.set(self._style, wanted), 1):
            self._galleys[key] = galley
            if not galley.problems:
                self._cache.put(key, galley.encode())
            self._job.progress("laying out pages", done, len(wanted))
        return [self._galleys[key] for key in keys]

    def _recall(self, key: str) -> bool:
        if key not in self._galleys and (stored := self._cache.get(key)):
            galley = Galley.decode(stored)
            if all(self._file(address) == known for address, known in galley.files.items()):
                self._galleys[key] = galley
        return key in self._galleys

    def _file(self, address: str) -> str:
        if address not in self._files:
            try:
                self._files[address] = digest(read_address(self._style.root, address))
            except (Fault, OSError):
                self._files[address] = ""
        return self._files[address]
