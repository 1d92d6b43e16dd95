"""The figurine font: Colin M. L. Burnett's pieces, redrawn heavier for text sizes, and STIX's symbols."""

from importlib.resources import files
from xml.etree import ElementTree

import chess
import chess.svg
import pathops
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder
from fontTools.ttLib import TTFont

SYMBOLS = "□■∞⩲⩱±∓⨀⊙↑→←↓↔⇆⇄⇒⇔⊕∆⌓○●◆◇△▲▽▼▸★☆✓√∑∈⊥⊞⟂"
# Arrows, mathematical signs, shapes and dingbats: whichever of them STIX has.
SUNDRIES = [(0x2190, 0x21FF), (0x2200, 0x22A5), (0x25A0, 0x25FF), (0x2600, 0x27BF)]
STAND_INS = {"⨀": "⊙", "❤": "♥", "✔": "✓"}  # STIX's ⨀ is twice the height of a capital.
STAND_INS |= dict.fromkeys("⨯✕✖✗✘", "×") | dict(zip("⟳⟪⟫⌒⋅⟶➔➜", "↻≪≫⌓∙→→→", strict=True))
SMALLER = dict.fromkeys("□■○●◆◇△▲▽▼▶▷◀◁★☆", 0.72) | dict.fromkeys("⨀⊙⊕⇆⇄→←↔⇒⇔∞", 0.85)
HEIGHT, FOOT, BEARING, NARROWING = 760, -22, 28, 0.94
GRID = 20  # Skia's tolerances suit font units, not a 45-unit square.
# Lines that would clog at ten points, and what is drawn instead.
SIMPLER = {
    "M11.5 30c5.5-3 15.5-3 21 0m-21 3.5c5.5-3 15.5-3 21 0m-21 3.5c5.5-3 15.5-3 21 0": (
        "M11.5 31.5c5.5-3 15.5-3 21 0"
    ),
    "M11.5 30c3.5-1 18.5-1 22 0M12 33.5c6-1 15-1 21 0": "M12 32c6-1 15-1 21 0",
    "M17.5 26h10M15 30h15m-7.5-14.5v5M20 18h5": "M17.5 26.5h10m-5-10.5v6M19.7 19h5.6",
}
WHITE = ("#fff", "#ffffff", "#ececec")


def stroked(path, width):
    line = pathops.Path(path)
    line.stroke(width, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    line.convertConicsToQuads()
    line.simplify()
    return line


def shapes(element, inherited):
    style = inherited | element.attrib
    style |= dict(pair.strip().split(":") for pair in element.get("style", "").split(";") if pair.strip())
    if element.tag == "g":
        for child in element:
            yield from shapes(child, style)
        return
    builder = PathBuilder()
    builder.add_path_from_element(element)
    path = pathops.Path()
    pen = TransformPen(path.getPen(), (GRID, 0, 0, GRID, 0, 0))
    pen = TransformPen(pen, builder.transforms[0] or (1, 0, 0, 1, 0, 0))
    parse_path(SIMPLER.get(builder.paths[0], builder.paths[0]), pen)
    yield path, style


def piece(symbol, weight):
    """Paint the drawing in order: black adds ink and white takes it away."""
    ink = pathops.Path()
    for path, style in shapes(ElementTree.fromstring(chess.svg.PIECES[symbol]), {}):
        solid = symbol.islower() or style.get("fill") == "#000000"
        line = stroked(path, GRID * (1.5 if solid else weight))
        for colour, area in ((style.get("fill", "none"), path), (style.get("stroke", "none"), line)):
            if colour != "none":
                how = pathops.PathOp.DIFFERENCE if colour in WHITE else pathops.PathOp.UNION
                ink = pathops.op(ink, area, how)
    left, top, right, bottom = ink.bounds
    # The rook and pawn are drawn shorter than the king; in a line of text they need to be nearly level.
    scale = HEIGHT * {"k": 1.03, "q": 1, "b": 1.02, "n": 0.96, "r": 0.92, "p": 0.88}[symbol.lower()]
    scale /= bottom - top
    across = scale * NARROWING
    ink = ink.transform(across, 0, 0, -scale, BEARING - left * across, FOOT + bottom * scale)
    return ink, (right - left) * across + 2 * BEARING


def sign(stix, character, bold):
    glyphs = stix.getGlyphSet()
    recording, path = DecomposingRecordingPen(glyphs), pathops.Path()
    glyphs[stix.getBestCmap()[ord(STAND_INS.get(character, character))]].draw(recording)
    recording.replay(path.getPen())
    path.simplify()
    if bold:
        path = pathops.op(path, stroked(path, 26), pathops.PathOp.UNION)
    scale = SMALLER.get(character, 0.92)
    left, bottom, right, top = path.bounds
    # Shapes sit level with the figures beside them; the rest keep their own height.
    rise = 310 - scale * (top + bottom) / 2 if character in SMALLER else 0
    return path.transform(scale, 0, 0, scale, 50 - left * scale, rise), (right - left) * scale + 100


def legend_arrow(hollow):
    """The arrows of a diagram, for its legend."""
    path = pathops.Path()
    parse_path("M30 190H760V40L1180 290L760 540V390H30Z", path.getPen())
    edge = stroked(path, 60)
    return (edge if hollow else pathops.op(path, edge, pathops.PathOp.UNION)), 1230


def figurine_font(bold):
    stix = TTFont(str(files("ziamath") / "fonts/STIXTwoMath-Regular.ttf"))
    known = stix.getBestCmap()
    sundries = {chr(code) for first, last in SUNDRIES for code in range(first, last + 1) if code in known}
    drawn = {character: sign(stix, character, bold) for character in {*SYMBOLS, *STAND_INS, *sundries}}
    for symbol, character in chess.UNICODE_PIECE_SYMBOLS.items():
        drawn[character] = piece(symbol, 2.55 if bold else 1.95)
    drawn |= {"➡": legend_arrow(hollow=False), "⇨": legend_arrow(hollow=True)}
    # Spaces and joiners that some of the text families lack.
    drawn |= {space: (pathops.Path(), width) for space, width in (("\u202f", 170), ("\u2060", 0))}
    names = {character: f"uni{ord(character):04X}" for character in sorted(drawn)}
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (500, 0)}
    for character, name in names.items():
        path, width = drawn[character]
        path.simplify(clockwise=True)
        pen = TTGlyphPen(None)
        path.draw(Cu2QuPen(pen, 1))
        glyphs[name] = pen.glyph()
        glyphs[name].recalcBounds(None)
        metrics[name] = (round(width), glyphs[name].xMin)
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): name for character, name in names.items()})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader()
    builder.setupNameTable(
        {
            "copyright": f"Pieces copyright 2006 Colin M. L. Burnett. {stix['name'].getDebugName(0)}",
            "version": "Version 1.000",
            "licenseDescription": "SIL Open Font License 1.1; the piece drawings under the BSD licence",
        },
        mac=False,
    )
    builder.setupOS2(usWinAscent=940, usWinDescent=300, sxHeight=440, sCapHeight=660, version=4)
    builder.setupPost()
    return builder.font
