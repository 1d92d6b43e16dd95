from dataclasses import replace
from typing import get_args
from xml.etree import ElementTree

import pytest
from markupsafe import Markup

from builder import document as d
from builder.diagnostics import Fault
from builder.inputs import Inputs
from builder.publish.templating.book import Medium, Templates
from builder.publish.templating.reports import render_report
from tests.publish.typesetting import specimen as s

HOSTILE = '<script>"&{{ 7 * 7 }}'
EVERYTHING = (
    *s.teaching(), d.Image("a.png", "Photo", s.SPAN), s.position(1, "v2"), s.position(2), s.exercises(3, 1),
    s.game(),
)  # fmt: skip


def templates(root, medium="site", macros=(), files=None, **settings):
    for name, text in (files or {}).items():
        (root / "templates" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "templates" / name).write_text(text)
    picture = Markup('<img src="x" alt="{}"/>')
    means = Medium(medium, lambda node: picture.format(node.alt), lambda anchor: f"#{anchor}", macros)
    return Templates(Inputs(root), s.book(**settings), means)


def parsed(markup):
    return ElementTree.fromstring(f"<body>{markup}</body>")


@pytest.mark.parametrize("medium", ["print", "site", "epub"])
def test_every_node_is_well_formed_and_only_the_site_replays(tmp_path, medium):
    assert {type(node) for node in EVERYTHING} == set(get_args(d.Block))
    markup = templates(tmp_path, medium).blocks(EVERYTHING)
    assert all(cell.get("scope") for cell in parsed(markup).iter("th"))
    assert ("data-" in markup.replace("data-digits", "")) == (medium == "site")


def test_an_authors_text_stays_text(tmp_path):
    position = replace(s.position(1), title=HOSTILE, text=(d.Paragraph((d.Text(HOSTILE),)),))
    link = d.Paragraph((d.Link(f"https://example.org/{HOSTILE}", ()),))
    tree = parsed(templates(tmp_path).blocks([position, link]))
    assert "".join(tree.itertext()).count(HOSTILE) == 2
    assert tree.find("p/a").get("href").endswith(HOSTILE)


def test_a_wide_table_keeps_every_cell_and_its_columns(tmp_path):
    (table,) = s.tables("v2", moves=1)
    head, figures, scan = parsed(templates(tmp_path, "print").macro("score_table", table)).iter("tr")
    assert [cell.text for cell in figures[1:]] == list(table.rows[0].cells[1:])
    assert len(head) == len(figures) == 1 + int(scan[0].get("colspan"))
    assert scan[0].text.strip() == "Scan: capture, check, attacks a loose piece"


@pytest.mark.parametrize(
    ("san", "nags", "notation", "printed"),
    [
        ("Nf3", (5, 14), "figurines", "12.♘f3!?\u202f⩲"),
        ("Qxe8+", (18, 1), "de", "12.Dxe8+!\u202f+−"),
        ("O-O-O", (142, 250), "fr", "⌓12.0-0-0"),
        ("--", (), "en", "12.–"),
    ],
)
def test_moves_are_spelt_for_print(tmp_path, san, nags, notation, printed):
    assert templates(tmp_path, notation=notation).move(d.Ply("12.", san, "", "", nags)) == printed


def test_a_move_written_in_a_template_follows_each_books_notation(tmp_path):
    files = {"own.html": "{{ 'Nf3'|move }}"}
    spelt = [templates(tmp_path, files=files, notation=each).render("own.html") for each in ("de", "fr")]
    assert spelt == ["Sf3", "Cf3"]


def test_a_false_claim_shows_what_is_true(tmp_path):
    claim = d.Claim((d.Text("It wins"),), "e4 wins", False, True, s.SPAN, "e4 loses a pawn")
    shown = parsed(templates(tmp_path).inlines([claim])).find("span[@class='false-claim']")
    assert "".join(shown.itertext()) == "It wins [e4 loses a pawn]"


def test_a_project_changes_one_macro_and_keeps_the_rest(tmp_path):
    files = {"macros/prose.html": "{% macro tip(node) %}<aside>{{ blocks(node.body) }}</aside>{% endmacro %}"}
    tip = d.Tip("", (d.Paragraph((d.Text("Count."),)),))
    assert templates(tmp_path, files=files).blocks([tip]) == "<aside><p>Count.</p></aside>"


def test_a_medium_replaces_a_macro_wherever_it_is_called(tmp_path):
    files = {"own.html": "{% macro ply(node) %}<i>{{ shared.ply(node) }}</i>{% endmacro %}"}
    markup = templates(tmp_path, "print", ("own.html",), files).inlines([s.line("Ne5")])
    assert markup == '<i><span class="ply">19.♘e5</span></i>'


@pytest.mark.parametrize(
    ("broken", "code"),
    [
        ("{% if %}", "template-syntax"),
        ("{{ node.titel }}", "template-error"),
        ("{{ 1 / 0 }}", "template-error"),
        ("{{ node.__class__.__mro__ }}", "template-error"),
        ("{{ m.nothing() }}", "template-error"),
        ("{{ m.tip(node) }}", "template-error"),
        ("{{ word('nothing') }}", "missing-word"),
        ("{% include 'nothing.html' %}", "missing-template"),
        ("{% include '../../secret' %}", "outside-project"),
    ],
)
def test_a_broken_template_is_located(tmp_path, broken, code):
    files = {"macros/prose.html": f"{{% macro tip(node) %}}\n<p>\n  {broken}\n{{% endmacro %}}"}
    with pytest.raises(Fault) as caught:
        templates(tmp_path, files=files).blocks([d.Quotation((d.Tip("", ()),))])
    span = caught.value.span
    assert (caught.value.code, span.file, span.line) == (code, "templates/macros/prose.html", 3)
    assert span.source_line.strip() == broken


def test_a_broken_report_template_is_located_too(tmp_path):
    (tmp_path / "templates/reports").mkdir(parents=True)
    (tmp_path / "templates/reports/frame.html").write_text("<p>\n{% include 'nothing.html' %}")
    with pytest.raises(Fault) as caught:
        render_report(Inputs(tmp_path), "latest.html", title="Tiny", target="v1")
    span = caught.value.span
    assert (caught.value.code, span.file, span.line) == (
        "missing-template",
        "templates/reports/frame.html",
        2,
    )


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_every_language_has_the_words_of_the_pages(language):
    assert {key for key in s.words() if key.startswith("page_")} <= set(s.words(language))
