"""What the output folder holds, and from what each thing was made."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from builder.files import write_atomic
from builder.fingerprints import program_digest
from builder.inputs import Reads
from builder.output.staging import move_in
from builder.project import Project

RECORD = ".contents.json"
DIAGRAMS = "diagrams"
_UNFINISHED = "unfinished"


@dataclass(frozen=True)
class Product:
    """A file or folder in an edition's folder. `trial` is the request's, and `links` name other products."""

    reads: Reads = field(default_factory=dict)
    trial: str = ""
    slug: str = ""
    links: list[str] = field(default_factory=list)
    program: str = field(default_factory=program_digest)


class Contents:
    """Products by `EDITION/NAME`. Use it only while the output folder is locked by `staging`.

    A file that is not recorded here is the user's own: it is never removed, and never linked to.
    """

    def __init__(self, project: Project) -> None:
        self._project = project
        self._products: dict[str, Product] = {}
        with suppress(OSError, ValueError, TypeError, AttributeError):
            stored = json.loads((project.output / RECORD).read_bytes())
            # The record may have come with someone else's project, and what it names may be removed.
            self._products = {
                name: Product(**fields | {"reads": dict(fields["reads"])})
                for name, fields in stored.items()
                if _is_product_name(name) and "reads" in fields
            }

    def exists(self, name: str) -> bool:
        return name in self._products and (self._project.output / name).exists()

    def is_current(self, name: str, trial: str = "") -> bool:
        """Whether a run with this `trial` would make the same thing now."""
        if not self.exists(name):
            return False
        product = self._products[name]
        return (
            (product.trial, product.program) == (trial, program_digest())
            and all(map(self.exists, product.links))
            and self._project.inputs.matches(product.reads)
        )

    def add(self, products: Mapping[str, Product], stage: Path | None = None) -> None:
        """Record products, and move them in from `stage` unless they are written in place."""
        if stage:
            targets = {name: self._project.output_path(name) for name in products}
            # Were the run killed between two moves, the record must not vouch for either version.
            self._save({name: replace(each, trial=_UNFINISHED) for name, each in products.items()})
            for name, target in targets.items():
                move_in(stage / name, target)
        self._save(products)

    def remove_outdated(self, trial: str) -> None:
        """Remove what belongs to a deleted edition or an old title; after an ordinary run, trials too."""
        sources = self._project.sources
        self.remove(
            name
            for name, product in self._products.items()
            if name.partition("/")[0] not in sources.editions.files
            or product.slug not in ("", sources.slug)
            or (product.trial and not trial)
        )

    def remove(self, names: Iterable[str]) -> None:
        from builder.output.diagram_files import remove_diagrams

        for name in list(names):
            path = self._project.output_path(name)
            if path.name == DIAGRAMS:
                remove_diagrams(path, only_trials=path.parent.name in self._project.sources.editions.files)
            elif path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
            with suppress(OSError):
                path.parent.rmdir()
            self._products.pop(name, None)
        self._save({})

    def _save(self, products: Mapping[str, Product]) -> None:
        self._products |= products
        stored = {name: asdict(product) for name, product in self._products.items()}
        write_atomic(self._project.output / RECORD, json.dumps(stored, sort_keys=True).encode())


def _is_product_name(name: str) -> bool:
    parts = name.split("/")
    plain = all(part and not part.startswith(".") and "\\" not in part for part in parts)
    return len(parts) == 2 and plain and parts[0].casefold() != "archive"
