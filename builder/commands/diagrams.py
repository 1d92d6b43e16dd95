"""`viveka diagrams`: redraw the boards, and nothing else."""

from __future__ import annotations

from dataclasses import replace

from builder.diagnostics import Fault, suggest
from builder.files import Progress, no_progress
from builder.output.contents import DIAGRAMS, Contents, Product
from builder.output.diagram_files import FORMATS, DiagramCounts, write_diagrams
from builder.output.staging import staging
from builder.project import Project
from builder.request import ORDINARY, BuildRequest


def redraw(
    project: Project, request: BuildRequest = ORDINARY, *, dpi: int = 300, progress: Progress = no_progress
) -> list[DiagramCounts]:
    """Prose is not read, so this works while claims are false."""
    formats = request.formats or ("svg",)
    for name in set(formats) - set(FORMATS):
        raise Fault("bad-choice", f"'{name}' is not a diagram format", suggest(name, FORMATS))
    draft = replace(request, draft=True)
    books = [project.compose(name, draft, prose=False) for name in project.editions(request.editions)]
    if project.report.failed:
        return []
    folders = {f"{book.edition}/{DIAGRAMS}": book for book in books}
    with staging(project):
        Contents(project).add(dict.fromkeys(folders, Product(trial=request.trial)))
        return [
            write_diagrams(project.output_folder(name), book, formats, dpi, progress)
            for name, book in folders.items()
        ]
