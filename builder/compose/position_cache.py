"""Composed positions kept between runs, as a printer keeps type standing for a reprint."""

from __future__ import annotations

import hashlib
import io
import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from builder import document
from builder.analysis import Analysis, Variation
from builder.compose.edition import EditionContext
from builder.diagnostics import Span
from builder.files import write_atomic
from builder.fingerprints import digest, files_under, program_digest
from builder.formulas import Formula, Summand
from builder.source.sources import analysis_file

Node = TypeVar("Node")
_KEPT_FILES = 12
_TREE = [node for node in vars(document).values() if isinstance(node, type) and is_dataclass(node)]
_ALLOWED = {
    (kind.__module__, kind.__name__): kind
    for kind in (*_TREE, Analysis, Variation, Span, Formula, Summand, Decimal)
}


class _TreeUnpickler(pickle.Unpickler):
    """A cache may come with someone else's project, so it can name only plain data classes."""

    def find_class(self, module: str, name: str) -> type:
        return _ALLOWED[module, name]


def _thaw(data: bytes) -> Any:
    return _TreeUnpickler(io.BytesIO(data)).load()


class PositionCache:
    """One edition's store. A position is kept only if nothing was reported about it."""

    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._fresh: dict[str, tuple[str, object]] = {}

    @cached_property
    def _name(self) -> str:
        """From everything outside a position's own files that its prose can refer to."""
        edition, root = self._edition, self._edition.sources.inputs.root
        data = digest(root, files_under(root / "content" / "data"))
        return hashlib.sha256(repr((program_digest(), edition.fingerprint, data)).encode()).hexdigest()[:32]

    @cached_property
    def _standing(self) -> dict[str, tuple[str, bytes]]:
        with suppress(Exception):  # whatever is wrong with a cache, the remedy is to compose again
            data = (self._cache / "type" / self._name).read_bytes()
            if hashlib.sha256(data[32:]).digest() == data[:32]:
                return dict(_thaw(data[32:]))
        return {}

    def _files(self, name: str) -> tuple[str, str]:
        return self._edition.sources.positions.files[name], analysis_file(name)

    def recall(self, edition: EditionContext, name: str, compose: Callable[[], Node]) -> Node:
        self._edition: EditionContext = edition
        root = self._edition.sources.inputs.root
        key = digest(root, (root / file for file in self._files(name)))
        if name in self._standing and self._standing[name][0] == key:
            with suppress(Exception):
                node = _thaw(self._standing[name][1])
                self._edition.sources.positions.vouch_for(name)
                return cast(Node, node)
        node = compose()
        self._fresh[name] = key, node
        return node

    def save(self) -> None:
        if not self._fresh:
            return
        report = self._edition.report
        # An error elsewhere, such as a broken formula, can silence a position's own.
        if report.failed:
            return
        remarked = {found.span.file for found in report if found.span}
        standing = self._standing | {
            name: (key, pickle.dumps(node))
            for name, (key, node) in self._fresh.items()
            if remarked.isdisjoint(self._files(name)) and not any(document.find_all(node, document.Image))
        }
        data, folder = pickle.dumps(standing), self._cache / "type"
        with suppress(OSError):  # a read-only project can still be checked
            write_atomic(folder / self._name, hashlib.sha256(data).digest() + data)
            for old in sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime)[:-_KEPT_FILES]:
                old.unlink()
