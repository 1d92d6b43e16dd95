from io import BytesIO

import pytest
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont

from builder.publish.pdf.write.subset import cut_subset
from tests.publish.pdf.plans import FONTS


def outline(font, name):
    pen = DecomposingRecordingPen(glyphs := font.getGlyphSet())
    glyphs[name].draw(pen)
    return pen.value, glyphs[name].width


@pytest.mark.parametrize("file", ["garamond-regular.ttf", "sans-bold-italic.ttf"])
def test_a_subset_has_the_same_outlines_and_no_others(file):
    whole = TTFont(FONTS / file)
    names = [whole.getBestCmap()[ord(letter)] for letter in " Kfé"]
    description, data = cut_subset((FONTS / file).read_bytes(), [whole.getGlyphID(name) for name in names])
    subset = TTFont(BytesIO(data))
    assert [outline(subset, subset.getGlyphName(at)) for at in description.places] == [
        outline(whole, n) for n in names
    ]
    assert len(subset.getGlyphOrder()) < 9
    assert [letters[0] for letters in description.characters] == list(" Kfé")
