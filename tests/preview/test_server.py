import json
import socket
from http.client import HTTPConnection
from threading import Thread

import pytest

from builder.diagnostics import Diagnostic, Span
from builder.preview import Bulletin, listen


@pytest.fixture
def server(tmp_path):
    files = {
        "private.txt": "private",
        "output/.lock": "private",
        "output/v1/html/index.html": "<p>Contents",
        "output/v1/html/é é.css": "p {}",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "output/link.txt").symlink_to(tmp_path / "private.txt")
    with listen(tmp_path / "output", Bulletin(), 0) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.bulletin.close()
        server.shutdown()


def get(server, path, **headers):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def test_it_serves_the_output_on_loopback(server):
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, "/v1/html").getheader("Location") == "/v1/html/"
    assert get(server, "/v1/html/?q=1").read().startswith(b'<p>Contents<script src="/.preview/preview.js"')
    assert server.bulletin.viewed == "v1"
    sheet = get(server, "/v1/html/%C3%A9%20%C3%A9.css")
    assert (sheet.getheader("Content-Type"), sheet.read()) == ("text/css; charset=utf-8", b"p {}")


@pytest.mark.parametrize(
    "path",
    ["/../private.txt", "/%2e%2e%2fprivate.txt", "/link.txt", "/.lock", "/v1/", "/%00", "/%22%3E%3Cb%3E"],
)
def test_it_serves_nothing_else(server, path):
    response = get(server, path)
    page = response.read().decode()
    assert response.status == 404
    assert ">private" not in f">{page}" and "<b>" not in page


def test_it_answers_only_to_its_own_name(server):
    assert get(server, "/v1/html/", Host="localhost:8000").status == 200
    assert get(server, "/v1/html/", Host="book.example").status == 403


def test_only_a_rebuilt_editions_pages_are_told_to_reload(server):
    server.bulletin.post(["v1", "v3"], [])
    stream = get(server, "/.preview/news?v1")

    def news():
        return json.loads(next(line for line in stream if line.startswith(b"data:"))[5:])

    stamp = news()["stamp"]
    assert f'data-stamp="{stamp}"' in get(server, "/v1/html/").read().decode()
    server.bulletin.post(["v3"], [Diagnostic("error", "bad-move", "no", span=Span("a.yaml", 2))])
    assert news() == {"stamp": stamp, "errors": ["a.yaml:2:1: error[bad-move]: no"], "exists": True}
    server.bulletin.post(["v1"], [])
    assert news()["stamp"] != stamp


def test_a_busy_port_a_wrong_edition_and_no_project_are_errors(viveka, project, tmp_path):
    root = project().root
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = viveka("-C", root, "serve", "--port", taken.getsockname()[1])
    results = {
        "port-unavailable": busy,
        "unknown-id": viveka("-C", root, "serve", "-e", "v9", "--port", 0),
        "no-project": viveka("-C", tmp_path, "serve", "--port", 0),
    }
    for code, result in results.items():
        assert result.exit_code == 1 and f"error[{code}]" in result.stderr
