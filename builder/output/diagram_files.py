"""An edition's boards as single files, in a folder that may hold the author's own files too."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from builder.document import Board, BoardTheme, Book, find_all
from builder.document.pupils import pupils_copy
from builder.files import Progress, no_progress, write_atomic
from builder.fingerprints import program_digest
from builder.system_packages import loading

FORMATS = ("svg", "png", "pdf")
_RECORD = ".diagrams.json"
"""For each file written: a hash of what was drawn, one of the file, and `_TRIAL` if a trial changed it."""
_TRIAL = " trial"


@dataclass(frozen=True)
class DiagramCounts:
    folder: Path
    written: int
    kept: int
    removed: int


def write_diagrams(
    folder: Path, book: Book, formats: Collection[str], dpi: int = 300, progress: Progress = no_progress
) -> DiagramCounts:
    """Rewrite only what differs. Remove the files of boards that have left the book, and of past trials."""
    record, theme, written = _read_record(folder), book.design.board, 0
    boards = {board.id: board for board in find_all(pupils_copy(book).chapters, Board)}
    files = {f"{name}.{kind}": (board, kind) for name, board in boards.items() for kind in formats}
    trial = _TRIAL if book.trial_weights else ""
    for done, (name, (board, kind)) in enumerate(files.items()):
        path, entry = folder / name, record.get(name, "")
        key = _hash(repr((program_digest(), board, theme, dpi * (kind == "png"))).encode())
        old = new = _hash(path.read_bytes()) if path.is_file() else ""
        if not entry.startswith(key + old) or not old:
            data = _draw(board, theme, kind, dpi)
            if (new := _hash(data)) != old:
                write_atomic(path, data)
                written += 1
        record[name] = key + new + (trial if new != old or entry.endswith(_TRIAL) else "")
        progress("Drawing", done + 1, len(files))
    outdated = [
        name
        for name, entry in record.items()
        if name.rpartition(".")[0] not in boards or (entry.endswith(_TRIAL) and not trial)
    ]
    _remove(folder, record, outdated)
    return DiagramCounts(folder, written, len(files) - written, len(outdated))


def remove_diagrams(folder: Path, *, only_trials: bool) -> None:
    record = _read_record(folder)
    _remove(folder, record, [name for name in record if record[name].endswith(_TRIAL) or not only_trials])
    if not record:
        with suppress(OSError):
            (folder / _RECORD).unlink()
            folder.rmdir()


def _remove(folder: Path, record: dict[str, str], names: Collection[str]) -> None:
    for name in names:
        (folder / name).unlink(missing_ok=True)
        del record[name]
    if record != _read_record(folder) or not folder.is_dir():
        write_atomic(folder / _RECORD, json.dumps(record, indent=0, sort_keys=True).encode())


def _draw(board: Board, theme: BoardTheme, kind: str, dpi: int) -> bytes:
    from builder.figures import draw_board, to_png, to_svg

    drawing = draw_board(board, theme)
    if kind == "png":
        return to_png(drawing, round(drawing.size[0] * dpi / 72))
    if kind == "svg":
        return to_svg(drawing).encode()
    with loading("Cairo"):
        import cairosvg

    return bytes(cairosvg.svg2pdf(bytestring=to_svg(drawing).encode()))


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def _read_record(folder: Path) -> dict[str, str]:
    try:
        record = json.loads((folder / _RECORD).read_bytes())
        own = (name for name in record if Path(name).name == name and name.endswith(FORMATS))
        return {name: str(record[name]) for name in own}
    except (OSError, ValueError, TypeError):
        return {}
