"""The ebook's cover: the author's artwork, or title, board and name on the cover's colour."""

from __future__ import annotations

from dataclasses import replace
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont, ImageOps

from builder.diagnostics import Fault
from builder.document import Board, Book, find_all
from builder.figures import draw_board, to_png
from builder.files import inside
from builder.publish.fonts import Fonts

WIDTH = 1600
_MARGIN = 150
_GROUND, _PAPER, _GOLD = "#6b1f2a", "#faf6ec", "#e2c98f"


def cover_picture(book: Book, root: Path, fonts: Fonts) -> bytes:
    """A JPEG in the shape of the book's page."""
    size = WIDTH, round(WIDTH * book.design.trim[1] / book.design.trim[0])
    picture = _artwork(book, root, size) if book.cover.artwork else _designed(book, fonts, size)
    data = BytesIO()
    picture.save(data, "JPEG", quality=88)
    return data.getvalue()


def _artwork(book: Book, root: Path, size: tuple[int, int]) -> Image.Image:
    import pypdfium2

    try:
        data = inside(root, book.cover.artwork).read_bytes()
        if data.startswith(b"%PDF"):
            with pypdfium2.PdfDocument(data) as pdf:
                picture = pdf[0].render(scale=size[1] / pdf[0].get_height()).to_pil().convert("RGBA")
        else:
            picture = ImageOps.exif_transpose(Image.open(BytesIO(data), formats=("PNG", "JPEG"))).convert(
                "RGBA"
            )
    except (OSError, ValueError, SyntaxError, pypdfium2.PdfiumError, Image.DecompressionBombError):
        message = f"the cover's artwork '{book.cover.artwork}' is missing, or is not a sound PNG, JPEG or PDF"
        raise Fault("bad-artwork", message, "give its path in the project, such as art/cover.png") from None
    picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
    # The front of a wrap-around cover is its right-hand end.
    wraps = picture.width / picture.height > 1.6 * size[0] / size[1]
    return ImageOps.fit(picture, size, centering=(1 if wraps else 0.5, 0.5))


def _designed(book: Book, fonts: Fonts, size: tuple[int, int]) -> Image.Image:
    try:
        ground = ImageColor.getrgb(book.cover.colour or _GROUND)[:3]
    except ValueError:
        message = f"the cover's colour '{book.cover.colour}' is not a colour"
        raise Fault("bad-colour", message, "write a name such as navy, or '#1f3a5f' in quotes") from None
    picture = Image.new("RGB", size, ground)
    dark = picture.convert("L").getpixel((0, 0)) in range(135)
    ink, trim = (_PAPER, _GOLD) if dark else ("black", "black")
    pen, height = ImageDraw.Draw(picture), size[1]
    middle, square = round(0.595 * height), min(WIDTH // 8, height // 10)
    shade = tuple(round(0.84 * channel) for channel in ground)
    for row in range(4):
        for column in range(row % 2, WIDTH // square + 1, 2):
            x, y = column * square, middle + (row - 2) * square
            pen.rectangle((x, y, x + square - 1, y + square - 1), shade)

    side = 5 * square
    if board := book.cover.board or next(find_all(book.chapters, Board), None):
        bare = draw_board(replace(board, arrows=(), marks=(), quadrants=()))
        diagram = Image.open(BytesIO(to_png(bare, round(0.94 * side)))).convert("RGB")
        card = ImageOps.expand(diagram, (side // 33, side // 13, side // 33, side // 28), "white")
        picture.paste(card, ((WIDTH - card.width) // 2, middle - card.height // 2))

    def write(text: str, top: float, foot: float, largest: int, colour: str, italic: bool = False) -> None:
        face = _face(fonts, text, italic)
        font, lines = _fitted(face, text, largest, foot - top)
        centre = WIDTH / 2, (top + foot) / 2
        pen.multiline_text(centre, "\n".join(lines), colour, font, "mm", font.size / 6, "center")

    above, below = middle - side / 2 - 0.03 * height, middle + side / 2 + 0.03 * height
    split = above - 0.075 * height if book.subtitle else above
    write(book.title, 0.06 * height, split, 215, ink)
    write(book.subtitle, split, above, 76, trim, italic=True)
    write(book.author.upper(), below, below + 0.06 * height, 64, ink)
    write(book.edition_title, below + 0.06 * height, below + 0.1 * height, 60, trim, italic=True)
    return picture


def _face(fonts: Fonts, text: str, italic: bool) -> Path:
    """The heading's font, or an author's extra one if the text needs it."""
    bundled = replace(fonts, files=tuple(file for file in fonts.files if file.licence))
    if bundled.missing(text):
        for file in fonts.files:
            if file.licence is None and not replace(fonts, files=(file,)).missing(text):
                return file.path
    wanted = fonts.heading.name, 400, italic
    return next(file.path for file in fonts.files if (file.family, file.weight, file.italic) == wanted)


def _fitted(face: Path, text: str, size: int, room: float) -> tuple[ImageFont.FreeTypeFont, list[str]]:
    """The largest type up to `size` in which the text fits the measure and `room`, and its lines."""
    measure = WIDTH - 2 * _MARGIN
    while True:
        # The basic engine is in every build of Pillow, so the cover is the same everywhere.
        font = ImageFont.truetype(face, size, layout_engine=ImageFont.Layout.BASIC)
        lines: list[str] = []
        for word in text.split():
            if lines and font.getlength(f"{lines[-1]} {word}") <= measure:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        fits = len(lines) * size * 1.2 <= room and all(font.getlength(line) <= measure for line in lines)
        if fits or size <= 12:
            return font, lines
        size = int(size * 0.92)
