from contextlib import contextmanager
from queue import Queue
from threading import Thread

from builder.preview import Bulletin, Preview, listen
from builder.preview.watch import is_source
from builder.request import BuildRequest


@contextmanager
def previewing(opened, kind="html"):
    """Gives the server, and a function that waits for the next rebuild of which `holds` is true."""
    heard, bulletin = Queue(), Bulletin()
    server = listen(opened.output, bulletin, 0)
    preview = Preview(
        opened.root,
        BuildRequest(formats=(kind,)),
        server,
        lambda built, report, _: heard.put((built, report)),
    )
    thread = Thread(target=preview.run)
    thread.start()

    def until(holds):
        while not holds(*(latest := heard.get(timeout=300))):
            pass
        return latest

    try:
        yield server, until
    finally:
        preview.stop()
        thread.join()


def test_the_edition_on_screen_is_rebuilt_first_and_a_new_folder_is_watched(project):
    opened = project({"content/editions/v2.yaml": "formulas: S\nchapters: one\n"})
    sheet = opened.output / "v1/html/styles/custom.css"
    with previewing(opened) as (server, until):
        assert until(lambda built, _: built)[0] == ["v1", "v2"]
        assert "../../v2/html/index.html" in (opened.output / "v1/html/index.html").read_text()
        server.bulletin.viewed = "v2"
        for rule in ("a {}", "b {}"):
            project({"templates/site/styles/custom.css": rule})
            built, _ = until(lambda built, _, rule=rule: len(built) == 2 and sheet.read_text() == rule)
            assert built == ["v2", "v1"]

        (opened.root / "content/book.yaml").unlink()
        _, report = until(lambda _, report: report.failed)
        assert [error.code for error in report.errors] == ["no-project"]
        assert sheet.read_text() == "b {}"


def test_an_editors_scratch_files_are_no_reason_to_rebuild():
    names = ["a.yaml", ".a.yaml.swp", "a.yaml~", "#a.yaml#", "a.yaml.tmp", "serve.log", "board.png"]
    assert [name for name in names if is_source(name)] == ["a.yaml", "board.png"]
