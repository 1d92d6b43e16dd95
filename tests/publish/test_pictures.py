import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from builder.diagnostics import Fault
from builder.publish.pictures import picture_ending


def svg(outline):
    return f'<svg xmlns="http://www.w3.org/2000/svg"><g><path d="{outline}"/></g></svg>'.encode()


@pytest.mark.parametrize(
    "outline",
    ["", "none", " M 0,0 \nL 10,10 20,0 z ", "m.5.5-1e-3+2.H007v1E2", "M0 0a1 1 0 015 5t1 1s1 1 2 2Zm1 1"],
)
def test_every_way_to_write_a_path_is_accepted(outline):
    assert picture_ending(svg(outline), "a.svg") == "svg"


@pytest.mark.parametrize(
    "outline",
    ["M0 0 L10", "M0 0 L", "M0 0 C1 1 2 2", "M0 0 Lx y", "M0 0 A1 1 0 2 0 5 5", "M0 0z 1 1", "junk"],
)
def test_a_malformed_path_is_refused(outline):
    with pytest.raises(Fault, match="malformed path"):
        picture_ending(svg(outline), "a.svg")


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_huge_picture_is_refused_by_its_header(kind):
    Image.new("L", (16, 16)).save(file := BytesIO(), kind)
    data = file.getvalue()
    if kind == "PNG":
        head = b"IHDR" + struct.pack(">II", 15_000, 15_000) + data[24:29]
        data = data[:12] + head + struct.pack(">I", zlib.crc32(head)) + data[33:]
    else:
        data = data.replace(b"\x08\x00\x10\x00\x10", b"\x08" + struct.pack(">HH", 15_000, 15_000))
    with pytest.raises(Fault, match="15,000 × 15,000 pixels") as caught:
        picture_ending(data, "a")
    assert caught.value.code == "too-large"
