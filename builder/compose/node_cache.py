"""Composed positions and chapters, kept between runs."""

from __future__ import annotations

import io
import pickle
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import is_dataclass
from decimal import Decimal
from typing import Any, TypeVar, cast

from builder import document
from builder.analysis import Analysis, Variation
from builder.compose.edition import EditionContext
from builder.diagnostics import Span
from builder.formulas import Formula, ProjectTerm, Summand
from builder.inputs import Reads
from builder.store import Store

Node = TypeVar("Node")
_TREE = [node for node in vars(document).values() if isinstance(node, type) and is_dataclass(node)]
_ALLOWED = {
    (kind.__module__, kind.__name__): kind
    for kind in (*_TREE, Analysis, Variation, Span, Formula, ProjectTerm, Summand, Decimal)
}


class _TreeUnpickler(pickle.Unpickler):
    """A cache may come with someone else's project, so it can name only plain data classes."""

    def find_class(self, module: str, name: str) -> type:
        return _ALLOWED[module, name]


def _load(data: bytes) -> Any:
    return _TreeUnpickler(io.BytesIO(data)).load()


class StoredNodes:
    """One edition's nodes, each with the files that it read. One with anything to report is not kept."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._stored: dict[str, tuple[Reads, bytes]] | None = None
        self._fresh: dict[str, tuple[Reads, object]] = {}

    def recall(
        self, edition: EditionContext, name: str, positions: Sequence[str], compose: Callable[[], Node]
    ) -> Node:
        sources = edition.sources
        with suppress(Exception):  # whatever is wrong with a cache, the remedy is to compose again
            reads, data = self._entries(edition)[name]
            files = (sources.positions.files[each] for each in positions)
            if all(file in reads for file in files) and sources.inputs.matches(reads):
                stored = _load(data)
                for each in positions:
                    sources.positions.vouch_for(each)
                return cast(Node, stored)
        with sources.inputs.watching() as reads:
            node = compose()
        self._fresh[name] = reads, node
        return node

    def save(self, edition: EditionContext) -> None:
        # An error elsewhere, such as a broken formula, can silence a node's own.
        if self._fresh and not edition.report.failed:
            reported = {found.span.file for found in edition.report if found.span}
            entries = self._entries(edition) | {
                name: (reads, pickle.dumps(node))
                for name, (reads, node) in self._fresh.items()
                if reported.isdisjoint(reads)
            }
            self._store.put(pickle.dumps(entries), "positions", edition.fingerprint)

    def _entries(self, edition: EditionContext) -> dict[str, tuple[Reads, bytes]]:
        if self._stored is None:
            self._stored = {}
            with suppress(Exception):
                self._stored = dict(_load(self._store.get("positions", edition.fingerprint) or b""))
        return self._stored
