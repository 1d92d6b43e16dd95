"""The pages of `book/` that are compared with `pictures/`. `make pictures` renews those.

To add a picture, add a line to PAGES, and what it needs to the book.
"""

import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

from builder.diagnostics import Report
from builder.document.pupils import pupils_copy
from builder.files import no_progress
from builder.project import Project
from builder.publish.pdf import typeset
from builder.publish.press import front_cover

HERE = Path(__file__).parent
PAGES = {
    # name: the edition, and an anchor on the page. None is the front cover.
    "v1-position": ("v1", "position-spielmann-kramer-1928"),
    "v2-position": ("v2", "position-spielmann-kramer-1928"),
    "v3-position": ("v3", "position-spielmann-kramer-1928"),
    "asked-position": ("v4", "position-spielmann-kramer-1928"),
    "method-exercises": ("v4", "exercise-ex-fine-grunfeld-1936"),
    "compact-solutions": ("v4", "matter-solutions"),
    "glossary": ("v4", "matter-glossary"),
    "contents": ("v1", "matter-contents"),
    "key": ("v3", "matter-key"),
    "opener": ("v1", "chapter-counting"),
    "game": ("v1", "game-opera"),
    "exercises": ("v3", "exercise-ex-paulsen-morphy-1857"),
    "solutions": ("v3", "matter-solutions"),
    "index": ("v1", "matter-players"),
    "part": ("parts", "chapter-openings"),
    "footnotes": ("parts", "chapter-early-queen"),
    "game-page": ("games", "game-steinitz-bardeleben"),
    "crosstable": ("games", "chapter-table"),
    "opponents": ("games", "matter-players"),
    "repertoire": ("repertoire", "chapter-italian"),
    "handout": ("handout", "chapter-week-one"),
    "cover": ("v3", None),
}
TOLERANCE = 20
"""Of 255, after a blur of one pixel. Another renderer's edges stay under it, and a changed digit does not."""


class ReferenceBook:
    """A copy of the book in `folder`. Each edition is laid out once."""

    def __init__(self, folder, changes=None):
        shutil.copytree(HERE / "book", folder, dirs_exist_ok=True)
        for name, change in (changes or {}).items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(change(path.read_text("utf-8") if path.exists() else ""), "utf-8")
        self._project, self._editions = Project.open(folder, Report()), {}

    def picture(self, name):
        edition, anchor = PAGES[name]
        project, job = self._project, self._project.job(1, no_progress)
        if anchor is None:
            return front_cover(project.compose(edition), job, 504)
        if edition not in self._editions:
            self._editions[edition] = typeset(pupils_copy(project.compose(edition)), None, job)
        assert not project.report.failed, "\n".join(map(str, project.report))
        pages = self._editions[edition]
        return pypdfium2.PdfDocument(pages.pdf)[pages.places[anchor].page].render().to_pil().convert("RGB")


def difference(picture, name):
    """The greatest difference from the stored picture in any channel."""
    stored = Image.open(HERE / f"pictures/{name}.png").convert("RGB")
    if stored.size != picture.size:
        return 255
    ours, theirs = (each.filter(ImageFilter.GaussianBlur(1)) for each in (picture, stored))
    return max(high for _, high in ImageChops.difference(ours, theirs).getextrema())


def renew():
    """Only those that differ, so that a commit shows which pages changed."""
    with tempfile.TemporaryDirectory() as folder:
        book = ReferenceBook(Path(folder))
        for name in PAGES:
            picture, path = book.picture(name), HERE / f"pictures/{name}.png"
            if not path.exists() or difference(picture, name) > TOLERANCE / 2:
                picture.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
                    path, optimize=True
                )
                print(f"renewed {path}")


if __name__ == "__main__":
    renew()
