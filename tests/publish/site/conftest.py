"""One Chromium for every test in this folder. A console error or a failed request fails the test."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from tests.publish.site import specimen

_OFFLINE = "gpu quic background-networking component-update sync"
_running = []


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Playwright leaves an event loop running, which the tests of other folders must not find."""
    try:
        return (yield)
    finally:
        if _running and (nextitem is None or nextitem.path.parent != Path(__file__).parent):
            playwright, browser = _running.pop()
            browser.close()
            playwright.stop()


@pytest.fixture
def browser(program):
    if not _running:
        path, flags = program("chromium"), [f"--disable-{name}" for name in _OFFLINE.split()]
        playwright = sync_playwright().start()
        # Playwright turns the page cache off, and readers have it on.
        launched = playwright.chromium.launch(
            executable_path=path, args=flags, ignore_default_args=["--disable-back-forward-cache"]
        )
        _running.append((playwright, launched))
    return _running[0][1]


@pytest.fixture(scope="session")
def output(tmp_path_factory):
    return specimen.built(tmp_path_factory.mktemp("specimen"))


@pytest.fixture(scope="session")
def collection(tmp_path_factory):
    """The site of a book with a part, a tournament and a repertoire."""
    return specimen.built(tmp_path_factory.mktemp("collection"), specimen.COLLECTION) / "v3/html"


@pytest.fixture(scope="session")
def served(output):
    """The address at which the specimen's output is served."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=output)) as server:
        Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def visit(browser, output):
    """Opens a path, an address, or by default a page of the specimen's v3 from disk."""
    contexts, complaints = [], []

    def open_page(where, width=1280, before="", **settings):
        settings = {"viewport": {"width": width, "height": 800}, "reduced_motion": "reduce"} | settings
        contexts.append(browser.new_context(**settings))
        page = contexts[-1].new_page()
        page.set_default_timeout(120_000)
        page.on("console", lambda note: note.type in ("error", "warning") and complaints.append(note.text))
        page.on("pageerror", lambda error: complaints.append(error.stack))
        local = ("file:", "data:", "blob:", "http://127.0.0.1:")
        page.on("request", lambda request: request.url.startswith(local) or complaints.append(request.url))
        if before:
            page.add_init_script(before)
        where = where.as_uri() if isinstance(where, Path) else where
        page.goto(where if "://" in where else f"{(output / 'v3/html').as_uri()}/{where}")
        return page

    open_page.complaints = complaints
    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def phone(visit):
    """Opens a page on a small phone."""
    screen = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
    return lambda where, **settings: visit(where, **screen, **settings)
