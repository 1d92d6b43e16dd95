"""The ebook's pages in a browser, which is what most reading systems are."""

from zipfile import ZipFile

from builder.commands.build import build
from builder.request import BuildRequest


def test_figurines_outlast_a_readers_own_font(project, visit, tmp_path):
    opened = project({"positions/gambit.yaml": "after: 1. d4 d5 2. c4 dxc4\ntext: Try `3. Qa4+ +=`.\n"})
    build(opened, BuildRequest.parse(formats=["epub"]))
    with ZipFile(next(opened.output.glob("v1/*.epub"))) as archive:
        archive.extractall(tmp_path)
    page = visit(tmp_path / "EPUB/leaf-0001.xhtml", 390)
    page.add_style_tag(content="html *, p, span { font-family: monospace !important }")
    page.evaluate("document.fonts.ready")
    assert page.locator("p .figurine").all_inner_texts()[:2] == ["♕", "⩲"]
    tools = page.context.new_cdp_session(page)
    for domain in ("DOM", "CSS"):
        tools.send(f"{domain}.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    for node in tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "p .figurine"})["nodeIds"]:
        fonts = tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
        assert [font["isCustomFont"] for font in fonts] == [True]
    assert page.evaluate("document.documentElement.scrollWidth") == 390
