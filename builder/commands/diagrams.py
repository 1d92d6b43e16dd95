"""`viveka diagrams`: an edition's boards as single files."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from builder.diagnostics import Fault, suggest
from builder.document import Board, BoardTheme, Book, find_all
from builder.files import Progress, bundled_root, no_progress, write_atomic
from builder.fingerprints import digest, files_under, program_digest
from builder.output.staging import staging
from builder.project import Project

FORMATS = ("svg", "png", "pdf")
_LEDGER = ".diagrams.json"


@dataclass(frozen=True)
class Plate:
    """A file that can be made. `key` changes whenever its bytes would."""

    key: str
    make: Callable[[], bytes]


@dataclass(frozen=True)
class Update:
    folder: Path
    written: int
    kept: int
    removed: int


def draw_diagrams(book: Book, formats: Collection[str], dpi: int = 300) -> dict[str, Plate]:
    """Nothing is drawn until a plate is made."""
    pieces = bundled_root() / "templates" / "pieces"
    tools, theme = program_digest() + digest(pieces, files_under(pieces)), book.design.board
    return {
        f"{board.id}.{kind}": Plate(
            _hash(repr((tools, board, theme, dpi * (kind == "png"))).encode()),
            partial(_draw, board, theme, kind, dpi),
        )
        for board in find_all(book.chapters, Board)
        for kind in formats
    }


def _draw(board: Board, theme: BoardTheme, kind: str, dpi: int) -> bytes:
    from builder.figures import draw_board, to_png, to_svg

    drawing = draw_board(board, theme)
    if kind == "png":
        return to_png(drawing, round(drawing.size[0] * dpi / 72))
    if kind == "svg":
        return to_svg(drawing).encode()
    import cairosvg

    return bytes(cairosvg.svg2pdf(bytestring=to_svg(drawing).encode()))


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def update_folder(folder: Path, plates: Mapping[str, Plate], progress: Progress = no_progress) -> Update:
    """Rewrite only what differs. A ledger tells this program's orphans from an author's own files."""
    ledger, written = _read_ledger(folder), 0
    for done, (name, plate) in enumerate(plates.items()):
        path = folder / name
        old = _hash(path.read_bytes()) if path.is_file() else ""
        if ledger.get(name) != plate.key + old:
            data = plate.make()
            if _hash(data) != old:
                write_atomic(path, data)
                written += 1
            ledger[name] = plate.key + _hash(data)
        progress("Drawing", done + 1, len(plates))
    boards = {name.rpartition(".")[0] for name in plates}
    orphans = [name for name in ledger if name.rpartition(".")[0] not in boards]
    for name in orphans:
        (folder / name).unlink(missing_ok=True)
        del ledger[name]
    if ledger != _read_ledger(folder) or not folder.is_dir():
        write_atomic(folder / _LEDGER, json.dumps(ledger, indent=0, sort_keys=True).encode())
    return Update(folder, written, len(plates) - written, len(orphans))


def _read_ledger(folder: Path) -> dict[str, str]:
    try:
        ledger = json.loads((folder / _LEDGER).read_bytes())
        return {
            name: key for name, key in ledger.items() if Path(name).name == name and name.endswith(FORMATS)
        }
    except (OSError, ValueError, AttributeError):
        return {}


def regenerate(
    project: Project,
    editions: Sequence[str] | None = None,
    formats: Sequence[str] | None = None,
    weights: Sequence[str] = (),
    *,
    dpi: int = 300,
    progress: Progress = no_progress,
) -> list[Update]:
    """Prose is not read, so this works while claims are false."""
    formats = formats or ["svg"]
    for name in set(formats) - set(FORMATS):
        raise Fault("bad-choice", f"'{name}' is not a diagram format", suggest(name, FORMATS))
    books = [project.compose(name, weights, draft=True, prose=False) for name in project.editions(editions)]
    if project.report.failed:
        return []
    with staging(project.output):
        return [
            update_folder(
                project.output / book.edition / "diagrams", draw_diagrams(book, formats, dpi), progress
            )
            for book in books
        ]
