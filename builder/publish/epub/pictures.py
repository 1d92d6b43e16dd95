"""Every figure as PNG or JPEG: some readers draw SVG badly, and Kindle has limited a book to 25 of them."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import sha256
from posixpath import splitext

from markupsafe import Markup

from builder.diagnostics import Fault
from builder.document import Board, BoardTheme, Chart, Equation, Image
from builder.figures import Drawing, draw, draw_sample, to_svg
from builder.publish.epub.palette import COARSE, FINE, small_png
from builder.publish.job import Job
from builder.publish.pictures import inert_svg, picture_ending, read_picture
from builder.system_packages import loading

# Here, and not in the threads that draw, so that a missing library is reported once.
with loading("Cairo"):
    import cairosvg

_ENDINGS = ("png", "jpg", "gif", "webp", "ttf", "otf", "woff", "woff2")
_PICTURE_WIDTH = 1400
_TEXT_SIZE = 11.5
"""Points: what one em is, to a drawing made for the printed page."""


class Pictures:
    def __init__(self, job: Job, theme: BoardTheme) -> None:
        self._job, self._theme = job, theme
        self._files: dict[str, Future[bytes]] = {}
        # Cairo, Pillow and zlib all work outside Python's lock.
        self._threads = ThreadPoolExecutor(job.processes)

    @property
    def files(self) -> dict[str, bytes]:
        """What the elements so far refer to, once it is drawn."""
        return {name: made.result() for name, made in self._files.items()}

    def element(self, node: Board | Chart | Equation | Image) -> Markup:
        if isinstance(node, Image):
            try:
                address = self.authors(node.path, *read_picture(self._job.inputs, node))
            except Fault as fault:
                raise fault.at(node.span) from None
            return Markup('<img src="{}" alt="{}"/>').format(address, node.alt)
        drawing = draw(node, self._theme)
        if isinstance(node, Board):
            return Markup('<img src="{}" alt="{}"/>').format(self._drawn(drawing), node.alt)
        # Sized in ems, so that its lettering grows with the reader's type.
        element = Markup('<img src="{}" alt="{}" style="width: {:.1f}em"/>')
        return element.format(self._drawn(drawing), node.alt, drawing.size[0] / _TEXT_SIZE)

    def arrow(self, role: str) -> Markup:
        """A sample for a legend."""
        return Markup('<img class="sample" src="{}" alt=""/>').format(
            self._drawn(draw_sample(role, self._theme))
        )

    def _drawn(self, drawing: Drawing) -> str:
        source = to_svg(drawing).encode()
        return self._kept(source, "png", lambda: self._cached(drawing, sha256(source).hexdigest()))

    def _cached(self, drawing: Drawing, digest: str) -> bytes:
        quality = COARSE if self._job.compact else FINE
        key = "epub picture", digest, quality
        if (data := self._job.store.get(*key)) is None:
            self._job.store.put(data := small_png(drawing, quality), *key)
        return data

    def authors(self, path: str, data: bytes, ending: str = "") -> str:
        """The address of a picture or font from the project."""
        ending = ending or picture_ending(data, path) or splitext(path)[1][1:].lower()
        if ending in _ENDINGS:
            return self._kept(data, ending, lambda: data)
        try:
            # Unless told to be unsafe, CairoSVG follows no reference out of the picture.
            png = cairosvg.svg2png(
                inert_svg(data, path), output_width=_PICTURE_WIDTH, background_color="white"
            )
        except Exception as error:  # CairoSVG has no one error for a picture that it cannot draw.
            message = f"the picture '{path}' cannot be drawn: {error}"
            raise Fault("bad-image", message, "save it as plain SVG, or as PNG") from None
        return self._kept(data, "png", lambda: bytes(png))

    def _kept(self, source: bytes, ending: str, make: Callable[[], bytes]) -> str:
        name = f"pictures/{sha256(source).hexdigest()[:16]}.{ending}"
        if name not in self._files:
            self._files[name] = self._threads.submit(make)
        return name
