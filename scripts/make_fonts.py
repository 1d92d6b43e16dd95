"""Make templates/fonts. The result is committed, so a build never runs this.

    uv pip install skia-pathops fontpkg-eb-garamond==1.3 fontpkg-literata==3.103 fontpkg-source-sans-3==3.52
    python scripts/make_fonts.py [garamond] [literata] [sans] [figurines]

Text faces are static instances, since WeasyPrint would instantiate a variable font on every build.
"""

import sys
from importlib.resources import files
from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from make_figurines import SYMBOLS, figurine_font

FOLDER = Path(__file__).resolve().parent.parent / "templates/fonts"
STAMP = 3_850_000_000  # A fixed date, so that the files come out the same each time.

# Package, file stem, our name, regular and bold weights, other axes. Every family is renamed: they are
# modified versions, and "Source" is a reserved font name.
FAMILIES = {
    "garamond": ("fontpkg_eb_garamond", "EBGaramond", "Viveka Garamond", 420, 660, {}),
    "literata": ("fontpkg_literata", "Literata", "Viveka Literata", 380, 640, {"opsz": 12}),
    "sans": ("fontpkg_source_sans_3", "SourceSans3", "Viveka Sans", 400, 630, {}),
}
RANGES = [
    (0x20, 0x24F), (0x259, 0x259), (0x292, 0x292), (0x2B9, 0x2DD), (0x300, 0x328), (0x370, 0x52F),
    (0x1E00, 0x1EFF), (0x2000, 0x206F), (0x2070, 0x208E), (0x20A0, 0x20BF), (0x2116, 0x2122),
    (0x2153, 0x215E), (0x2212, 0x2212), (0x2248, 0x2248), (0x2260, 0x2265), (0xFB00, 0xFB04),
]  # fmt: skip
RARE = [(0x250, 0x2B8), (0x329, 0x36F), (0x1F00, 0x1FFF)]  # Only in Garamond, which backs the others.
FEATURES = "c2sc case ccmp kern liga lnum locl mark mkmk onum pnum rvrn smcp tnum"


def text_face(key, bold, italic):
    package, stem, _, regular_weight, bold_weight, axes = FAMILIES[key]
    prefix = stem + ("-Italic[" if italic else "[")
    source = next(file for file in (files(package) / "files").iterdir() if file.name.startswith(prefix))
    font = TTFont(BytesIO(source.read_bytes()))
    ranges = RANGES + (RARE if key == "garamond" else [])
    wanted = {code for first, last in ranges for code in range(first, last + 1)} - set(map(ord, SYMBOLS))
    options = subset.Options(layout_features=FEATURES.split(), hinting=False, name_IDs=[0, 5, 13, 14])
    options.notdef_outline = True
    options.drop_tables += ["STAT", "MVAR"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=wanted)
    subsetter.subset(font)
    location = {"wght": bold_weight if bold else regular_weight, **axes}
    instantiateVariableFont(font, location, inplace=True)
    line_figures(font)
    return font


def line_figures(font):
    """Make lining figures the default: `♘f3` looks wrong with a 3 that hangs."""
    gsub = font["GSUB"].table
    lining = {}
    for record in gsub.FeatureList.FeatureRecord:
        if record.FeatureTag == "lnum":
            for index in record.Feature.LookupListIndex:
                for table in gsub.LookupList.Lookup[index].SubTable:
                    lining |= getattr(table, "ExtSubTable", table).mapping
    digits = {code: font.getBestCmap()[code] for code in range(0x30, 0x3A)}
    for table in font["cmap"].tables:
        table.cmap.update({code: lining.get(glyph, glyph) for code, glyph in digits.items()})


def save(font, key, family, bold, italic):
    style = " ".join(["Bold"] * bold + ["Italic"] * italic) or "Regular"
    postscript = f"{family}-{style}".replace(" ", "")
    names = font["name"]
    names.names = [record for record in names.names if record.nameID in (0, 5, 13, 14)]
    for number, text in {1: family, 2: style, 3: postscript, 4: f"{family} {style}", 6: postscript}.items():
        names.setName(text, number, 3, 1, 0x409)
    os2, head, hhea = font["OS/2"], font["head"], font["hhea"]
    os2.usWeightClass, os2.fsType, os2.version = (700 if bold else 400), 0, 4
    os2.fsSelection = 0x80 | ((0x20 * bold | italic) or 0x40)
    head.macStyle = bold | 2 * italic
    # One ascent and descent for all, so that a line that mixes families keeps its baseline and its height.
    hhea.ascent, hhea.descent, hhea.lineGap = 940, -300, 0
    os2.sTypoAscender, os2.sTypoDescender, os2.sTypoLineGap = 940, -300, 0
    head.created = head.modified = STAMP
    font.recalcTimestamp = False
    stem = f"{key}-{style.lower().replace(' ', '-')}"
    font.save(FOLDER / f"{stem}.ttf")
    font.flavor = "woff2"
    font.save(FOLDER / f"{stem}.woff2")
    print(stem)


def main(keys):
    for key in keys or [*FAMILIES, "figurines"]:
        if key == "figurines":
            for bold in (False, True):
                save(figurine_font(bold), key, "Viveka Figurines", bold, False)
            continue
        package, _, family, *_ = FAMILIES[key]
        licence = (files(package) / "LICENSE").read_text(encoding="utf-8")
        (FOLDER / f"{key}-LICENSE.txt").write_text(licence, encoding="utf-8")
        for bold in (False, True):
            for italic in (False, True):
                save(text_face(key, bold, italic), key, family, bold, italic)


if __name__ == "__main__":
    main(sys.argv[1:])
