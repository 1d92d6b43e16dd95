"""The Word file, as python-docx reads it back and as LibreOffice prints it."""

import re
import subprocess
import zipfile
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import docx
import pypdfium2
import pytest
from PIL import Image

from builder.files import no_progress
from builder.publish.docx import render_docx
from builder.publish.docx.styles import CharacterStyle, ParagraphStyle
from builder.store import Store

CHAPTER = r"""# Checks & <mates>

Some *light* and **heavy** words.[^a] See {position gambit} on {page gambit}.

[^a]: A note with `1. e4`, at https://example.org/?a=1&b=2.

![A turned photograph](a.jpg "Its caption"){width=30mm}

7. Seventh
8. Eighth
   - Inner

| Name | Points |
|---|--:|
| Tal | 7 |

```game
game: {white: Legal, black: Amateur, year: 1750}
diagrams: marked
moves: |
  1. e4 e5 2. Nf3 {A comment.} (2. f4 {The gambit, which takes a good many more words than fit in brackets.}
  exf4 3. Nf3 g5 4. h4 g4 5. Ne5 {And on.}) Nc6 3. Bc4 Bc5 {[#]} 4. O-O 1-0
```

```position gambit
```

```exercises
- fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1
  title: The back rank
  tables: false
  solution: Rd8#
```
"""


def photograph():
    exif = Image.Exif()
    exif[0x112] = 6
    Image.new("RGB", (40, 20), "navy").save(data := BytesIO(), "JPEG", exif=exif)
    return data.getvalue()


@pytest.fixture
def written(project):
    def write(settings="", cold=False):
        opened = project(
            {
                "content/book.yaml": f"format: 1\ntitle: A Tiny Book\nauthor: A. N. Author\n{settings}",
                "content/chapters/one.yaml": None,
                "content/chapters/one.md": CHAPTER,
                "a.jpg": photograph(),
            }
        )
        job = opened.job(1, no_progress)
        data = render_docx(opened.compose("v1"), replace(job, store=Store(None)) if cold else job)
        assert list(opened.report) == []
        return data

    return write


def styled(document):
    return [(each.style.name, each.text.replace("\u00a0", " ")) for each in document.paragraphs]


def test_each_kind_of_text_has_its_style(written):
    document = docx.Document(BytesIO(written("notation: de\n")))
    paragraphs = styled(document)
    for expected in [
        ("Heading 1", "Checks & <mates>"),
        ("Body Text", "Some light and heavy words. See position 1 on page 000."),
        ("Game Heading", "1\u2002Legal – Amateur"),
        ("Main Line", "1.e4 e5 2.Sf3"),
        ("Comment", "A comment."),
        ("Main Line", "4.0-0 1–0"),
        ("List Number", "Seventh"),
        ("Solution Heading", "1\u2002The back rank"),
    ]:
        assert expected in paragraphs
    assert any(style == "Variation" and "2.f4" in text for style, text in paragraphs)
    assert "Normal" not in dict(paragraphs)
    # Bold in both a paragraph's style and a run's would cancel out.
    main = [run for each in document.paragraphs if each.style.name == "Main Line" for run in each.runs]
    assert {run.style.font.bold for run in main} == {None}


def test_tables_are_tables_and_diagrams_are_described_pictures(written):
    document = docx.Document(BytesIO(written()))
    prose, scores, exercises = (
        [[cell.text for cell in row.cells] for row in each.rows] for each in document.tables
    )
    assert prose == [["Name", "Points"], ["Tal", "7"]]
    assert scores[0][0] == "Move" and {row[0].split()[0] for row in scores[1:]} == {"♘f3", "e3", "♕a4+"}
    assert "White to move" in exercises[0][0]
    shapes = {shape._inline.docPr.get("descr"): shape for shape in document.inline_shapes}
    assert all(shapes) and any("king g1" in alt and "rook d1" in alt for alt in shapes)
    turned = shapes["A turned photograph"]
    assert (round(turned.width.mm), round(turned.height.mm)) == (30, 60)


def test_everything_that_the_text_names_is_in_the_file(written):
    with zipfile.ZipFile(BytesIO(written())) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist() if "xml" in name}
    text = parts["word/document.xml"] + parts["word/footnotes.xml"]

    def named(pattern, source=text):
        found = set(re.findall(pattern, source))
        assert found
        return found

    assert named(r'<w:(?:p|r|tbl)Style w:val="(\w+)"') <= named(r'styleId="(\w+)"', parts["word/styles.xml"])
    assert named(r'(?:w:anchor="|PAGEREF )(\w+)') <= named(r'<w:bookmarkStart [^>]*w:name="(\w{1,40})"')
    assert named(r'<w:numId w:val="(\d+)"') == named(r'<w:num w:numId="(\d+)"', parts["word/numbering.xml"])
    assert named(r'<w:footnoteReference w:id="(\d+)"') == named(r'<w:footnote w:id="(\d+)"')
    (link,) = ElementTree.fromstring(parts["word/_rels/footnotes.xml.rels"].encode())
    assert link.get("Target") == "https://example.org/?a=1&b=2"


def test_the_same_book_gives_the_same_bytes(written):
    data = written()
    assert data == written() == written(cold=True)
    assert {entry.date_time for entry in zipfile.ZipFile(BytesIO(data)).infolist()} == {(1980, 1, 1, 0, 0, 0)}
    properties = docx.Document(BytesIO(data)).core_properties
    assert (properties.author, properties.modified.year, properties.comments) == ("A. N. Author", 2026, "")


def test_it_is_written_only_when_asked_for_and_a_pupils_copy_has_no_answers(project, viveka):
    files = {
        "content/book.yaml": "format: 1\ntitle: Club\nlayout: worksheet\nsolutions: separate\n",
        "content/chapters/one.yaml": None,
        "content/chapters/one.md": "# Mates\n\n```exercises" + CHAPTER.partition("```exercises")[2],
    }
    root = project(files).inputs.root
    assert viveka("-C", root, "build", "-f", "docx").exit_code == 0
    copy, key = (docx.Document(root / f"output/v1/club-v1{name}.docx").element.xml for name in ("", "-key"))
    assert "AnswerLine" in copy and "d8#" not in copy and "back rank" not in copy
    assert "d8#" in key
    assert "docx" not in (root / "output/index.html").read_text()


def test_the_manual_lists_every_style():
    manual = (Path(__file__).parents[2] / "docs/word.md").read_text("utf-8")
    assert [style for style in (*ParagraphStyle, *CharacterStyle) if f"`{style}`" not in manual] == []


def test_libreoffice_prints_it_with_its_notes_lists_and_page_numbers(written, program, tmp_path):
    (tmp_path / "book.docx").write_bytes(written())
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", "pdf", "book.docx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    pdf = pypdfium2.PdfDocument(tmp_path / "book.pdf")
    pages = [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
    (position,) = (number for number, text in enumerate(pages, 1) if "1 A check" in text)
    (opening,) = (text for text in pages if "Some light" in text)
    assert f"on page {position}." in opening and "A note with 1.e4" in opening
    assert "7. Seventh 8. Eighth • Inner" in opening
    assert "Contents" in pages[1] and "000" not in pages[1]
    assert b"VivekaFigurines" in (tmp_path / "book.pdf").read_bytes()


def test_a_repertoire_has_lettered_headings_and_an_index_of_page_fields(tmp_path, viveka):
    replies = ["c5 2. Nf3 d6 3. d4 cxd4", "e5 2. Nf3 Nc6 3. Bb5 a6"]
    (tmp_path / "lines.pgn").write_text("".join(f'[Event "Lines"]\n\n1. e4 {each} *\n\n' for each in replies))
    viveka("init", tmp_path / "book", "--from", tmp_path / "lines.pgn", "--as", "repertoire")
    (chapter,) = (tmp_path / "book/content/chapters").iterdir()
    chapter.write_text("title: Lines\nvariations: {heading_size: 2}\nbody:\n  - repertoire: lines, lines-2\n")
    assert viveka("-C", tmp_path / "book", "build", "-f", "docx").exit_code == 0
    paragraphs = styled(docx.Document(next((tmp_path / "book/output/v1").glob("*.docx"))))
    assert [text[:9] for style, text in paragraphs if style == "Variation Heading"] == [
        "A) 1...c5",
        "B) 1...e5",
    ]
    assert any(style == "Variation Index" and text.endswith("\t000") for style, text in paragraphs)
