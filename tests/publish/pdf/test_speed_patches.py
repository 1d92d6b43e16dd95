from contextlib import nullcontext
from dataclasses import replace

import weasyprint

from builder.diagnostics import Report
from builder.inputs import Inputs
from builder.publish.job import Job
from builder.publish.pdf import render_pdf
from builder.publish.pdf.layout.weasy import pages
from tests.publish.pdf.plans import CSS, errors, finished, part, plan_of, texts
from tests.publish.typesetting.specimen import book, chapter, game, position, teaching

AWKWARD = """<div style="--gap: 1ch"><ul><li>Same</li><li class="own">Same</li></ul>
<p class="spaced">Same words <u>Same words</u>
<span lang="de">Stellungsbewertung Stellungsbewertung</span></p>
<table style="margin: 2ex; float: left"><tbody>
<tr><td style="width: 9ch">Same</td><td>Same</td></tr></tbody></table>
<div style="display: flex"><p>Same</p><p style="width: inherit">Same words</p></div>
<p class="cut">Same words, same words, same words</p></div>"""
MORE_CSS = """
.own::marker { color: red }
.spaced { letter-spacing: 0.1ex; padding: var(--gap); text-align: justify; hyphens: auto; width: 50vw }
.spaced::first-letter { font-size: 2em }
.cut { width: 60pt; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
"""


def test_speed_patches_change_no_byte(tmp_path, monkeypatch):
    specimen = book(chapter(1, *teaching(), position(1), position(2, words=140), game(turns=1)))
    specimen = replace(specimen, design=replace(specimen.design, layout="worksheet"))
    parts = (part(AWKWARD, settings=(setting,)) for setting in ("", "small", "other"))
    plan = plan_of(*parts, stylesheet=CSS + MORE_CSS)

    def build():
        return render_pdf(specimen, Job(Inputs(tmp_path), Report())), finished(tmp_path, plan).pdf

    quick = build()
    monkeypatch.setattr(pages, "speed_patches", lambda memory: nullcontext())
    monkeypatch.setattr(
        pages,
        "parse",
        lambda html, fetcher: weasyprint.HTML(string=f"<!DOCTYPE html>{html}", url_fetcher=fetcher),
    )
    assert all(quick)
    assert quick == build()


def test_a_remembered_style_does_not_hide_its_fault(tmp_path):
    plan = plan_of(part("<p>A</p>"), stylesheet=CSS + "p { --gap: red; margin-top: var(--gap) }")
    assert [[error.code for error in errors(tmp_path, plan)] for _ in range(2)] == [["layout"]] * 2


def test_html_that_is_not_xml_is_read_too(tmp_path):
    assert texts(finished(tmp_path, plan_of(part("<p>A&mdash;B<br>C", bare=True))).pdf) == ["A—B C"]
