"""`viveka serve -f pdf` in a browser."""

from tests.preview.test_rebuilding import previewing

IN_VIEW = """folio => {
  const picture = document.querySelector(`[alt="Page ${folio}"]`);
  return picture?.naturalWidth > 0 && Math.abs(picture.getBoundingClientRect().top) < 200;
}"""


def test_the_pages_follow_an_edit_and_outlast_an_error(project, browser):
    def chapter(words):
        return f"title: Chapter\nbody:\n  - text: {words}\n"

    names = [f"c{number}" for number in range(6)]
    files = {f"content/chapters/{name}.yaml": chapter(f"About {name}.") for name in names}
    opened = project(files | {"content/editions/v1.yaml": f"chapters: {', '.join(names)}\n"})
    with previewing(opened, "pdf") as (server, until), browser.new_context() as context:
        page = context.new_page()
        page.goto(server.address)
        until(lambda built, _: built)
        page.wait_for_function(IN_VIEW, arg="1")
        title = page.get_by_alt_text("Page 1", exact=True).element_handle()

        project({"content/chapters/c3.yaml": chapter("Other words.")})
        until(lambda built, _: built)
        page.wait_for_function(IN_VIEW, arg="6")
        assert title.evaluate("picture => picture.isConnected")

        project({"content/chapters/c3.yaml": chapter("A {slip}.")})
        assert "c3.yaml:3" in page.locator("#preview-errors pre").inner_text()
        assert page.evaluate(IN_VIEW, "6")

        page.get_by_label("Follow my edits").uncheck()
        before = page.get_by_alt_text("Page 3", exact=True).element_handle()
        project(
            {"content/chapters/c3.yaml": chapter("Other words."), "content/chapters/c0.yaml": chapter("New.")}
        )
        page.wait_for_function("picture => !picture.isConnected", arg=before)
        assert page.evaluate(IN_VIEW, "6")
        page.locator("#preview-errors").wait_for(state="detached")

        page.get_by_label("Go to page").fill("4")
        page.keyboard.press("Enter")
        page.wait_for_url("**/#*")
        page.wait_for_function(IN_VIEW, arg="4")
