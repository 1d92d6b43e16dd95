"""Lay out each part, or load it from the store."""

from __future__ import annotations

from collections.abc import Sequence

from builder.publish.job import Job
from builder.publish.pdf.layout.request import BookStyle, LaidOutPart, LayoutRequest
from builder.publish.pdf.layout.workers import LayoutWorkers
from builder.publish.pdf.syntax import digest


class CachedLayout:
    """Either way, the job's inputs record the files that the part needs."""

    def __init__(self, style: BookStyle, job: Job, workers: LayoutWorkers) -> None:
        self._style, self._job, self._workers = style, job, workers
        self._style_key = style.layout_key
        self._parts: dict[str, LaidOutPart] = {}

    def lay_out(self, requests: Sequence[LayoutRequest]) -> list[LaidOutPart]:
        job = self._job
        keys = [
            digest(f"{self._style_key} {self._style.theme if request.figures else ''} {request!r}".encode())
            for request in requests
        ]
        wanted = {key: request for key, request in zip(keys, requests, strict=True) if not self._load(key)}
        for done, (key, part) in enumerate(self._workers.lay_out(job, self._style, wanted), 1):
            job.inputs.adopt(part.files)
            self._parts[key] = part
            if not part.problems:
                job.store.put(part.encode(), "pdf part", key)
            job.progress("laying out pages", done, len(wanted))
        return [self._parts[key] for key in keys]

    def _load(self, key: str) -> bool:
        if key not in self._parts and (stored := self._job.store.get("pdf part", key)):
            part = LaidOutPart.decode(stored)
            if self._job.inputs.matches(part.files):
                self._parts[key] = part
        return key in self._parts
