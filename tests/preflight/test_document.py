import io
import json

import chess
import chess.svg
import pikepdf
import pytest
from pikepdf import Dictionary, Name

from builder.diagnostics import Report
from builder.files import bundled_root
from builder.inputs import Inputs
from builder.source.printers import read_printers
from tests.preflight.papers import TEXT, document, findings, finished, found, saved


@pytest.mark.parametrize(("password", "measured"), [("", "encrypted"), ("secret", "locked by a password")])
def test_encryption(password, measured):
    data = saved(document(TEXT), encryption=pikepdf.Encryption(owner="owner", user=password))
    assert found(data, "kdp") == [("encryption", None, measured, "no encryption")]


def test_links_bookmarks_layers_and_metadata():
    pdf = document(TEXT, TEXT)
    pdf.pages[1].Annots = [Dictionary(Subtype=Name.Link, Rect=[0, 0, 9, 9])]
    pdf.Root.OCProperties, pdf.docinfo.Author = Dictionary(), "Someone"
    with pdf.open_outline() as outline:
        outline.root.append(pikepdf.OutlineItem("One", 0))
    assert [(f.rule, f.page, f.severity) for f in findings(saved(pdf), "kdp")] == [
        ("bookmarks", None, "error"),
        ("layers", None, "error"),
        ("metadata", None, "warning"),
        ("annotations", 2, "error"),
    ]


@pytest.mark.parametrize(
    ("spoil", "subject"),
    [
        (lambda pdf: delattr(pdf.docinfo, "GTS_PDFXConformance"), "PDF/X label"),
        (lambda pdf: setattr(pdf.Root, "Version", Name("/1.7")), "PDF version"),
        (lambda pdf: delattr(pdf.docinfo, "Title"), "document properties"),
        (lambda pdf: setattr(pdf.docinfo, "Trapped", Name.Unknown), "Trapped"),
        (lambda pdf: delattr(pdf.Root, "OutputIntents"), "output intent"),
        (lambda pdf: delattr(pdf.Root.OutputIntents[0], "RegistryName"), "output intent"),
        (lambda pdf: setattr(pdf.Root, "OpenAction", Dictionary(S=Name.JavaScript)), "actions or scripts"),
        (lambda pdf: delattr(pdf.pages[0].obj, "TrimBox"), "page boxes"),
        (lambda pdf: setattr(pdf.pages[0].obj, "ArtBox", [0, 0, 432, 648]), "page boxes"),
        (lambda pdf: setattr(pdf.pages[0].obj, "Group", Dictionary(S=Name.Transparency)), "content"),
    ],
)
def test_each_rule_of_pdfx(spoil, subject):
    pdf = pikepdf.open(io.BytesIO(finished(document(TEXT, ""), "ingram")))
    spoil(pdf)
    assert [(f.rule, f.subject) for f in findings(saved(pdf), "ingram")] == [("pdfx", subject)]


def test_a_file_that_needs_repair():
    data = finished(document(TEXT), "kdp").replace(b"startxref", b"startxxxx")
    assert [each[0] for each in found(data, "kdp")] == ["damaged"]


@pytest.mark.parametrize("variant", [None, "pdf/x-1a"])
def test_plain_weasyprint_with_a_stock_board_fails_for_ingram(variant):
    import weasyprint

    board = chess.svg.board(chess.Board("4k3/8/8/8/8/8/8/4K3 w"), arrows=[(chess.E1, chess.E2)], size=300)
    html = (
        f"<style>@page {{ size: 6in 9in; margin: 1in }}</style><a href='https://example.org'>Play</a>{board}"
    )
    rules = {f.rule for f in findings(weasyprint.HTML(string=html).write_pdf(pdf_variant=variant), "ingram")}
    assert {"colour-space", "colour", "transparency", "annotations", "pdfx"} <= rules


def test_the_command(viveka, tmp_path):
    file = tmp_path / "book.pdf"
    file.write_bytes(finished(document(*[TEXT] * 24), "kdp"))
    assert viveka("preflight", file, "--printer", "KDP").exit_code == 0

    small = "BT /Serif {} Tf 100 99 Td (a) Tj ET"
    file.write_bytes(finished(document(*[small.format(6)] * 3, small.format(5), *[TEXT] * 20), "kdp"))
    result = viveka("preflight", file, "--printer", "kdp")
    assert result.exit_code == 1
    assert "page 4: smallest type: 5 pt; Amazon KDP requires at least 7 pt (also pages 1–3)" in result.stderr
    answer = json.loads(viveka("preflight", file, "--printer", "kdp", "--json").stdout)
    assert (answer["ok"], answer["pages"], answer["trim"]) == (False, 24, [6, 9])
    assert [(f["page"], f["measured"]) for f in answer["findings"]][2:] == [(3, "6 pt"), (4, "5 pt")]


@pytest.mark.parametrize(
    ("data", "options", "code"),
    [
        (None, ["kdp"], "file-access"),
        (b"", ["kdp"], "not-a-pdf"),
        (b"%PDF-1.4 and no more", ["kdp"], "not-a-pdf"),
        (b"", ["kpd"], "unknown-printer"),
        (b"", ["kdp", "--trim", "0x9"], "bad-trim"),
    ],
)
def test_bad_input_is_an_error_in_json_too(viveka, tmp_path, data, options, code):
    if data is not None:
        (tmp_path / "a.pdf").write_bytes(data)
    result = viveka("preflight", tmp_path / "a.pdf", "--json", "--printer", *options)
    assert (result.exit_code, [each["code"] for each in json.loads(result.stdout)["diagnostics"]]) == (
        1,
        [code],
    )


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("margin: 0.25", "margin: wide", "bad-number"),
        ("margin: 0.25", "margin: -1", "bad-number"),
        ("min_type", "min_typ", "unknown-key"),
        ("bookmarks, annotations", "bookmark, annotations", "bad-choice"),
        ("custom_trims: 4x6, ", "custom_trims: ", "bad-printer"),
        ("format: 1", "format: 2", "bad-printer"),
        ("{150: 0.375,", "{many: 0.375,", "bad-number"),
    ],
)
def test_a_projects_own_profile_is_checked(tmp_path, old, new, code):
    own = tmp_path / "templates/printers/local.yaml"
    own.parent.mkdir(parents=True)
    own.write_text((bundled_root() / "templates/printers/kdp.yaml").read_text().replace(old, new))
    report = Report()
    assert list(read_printers(Inputs(tmp_path), None, report)) == ["ingram", "kdp", "lulu"]
    assert [(e.code, e.span.file, e.span.line > 0) for e in report] == [
        (code, "templates/printers/local.yaml", True)
    ]
