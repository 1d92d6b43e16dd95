from types import SimpleNamespace

import pytest

from builder.diagnostics import Report
from builder.interchange.reading import Selection, choose_entries
from builder.interchange.records import Dialect
from builder.project import Project


@pytest.fixture
def read(tmp_path):
    """The records in a file, given as a path, text or bytes, and the report of reading it."""

    def read_file(content, name="in.pgn", selection=None, encoding=None, **dialect):
        path, report, records = content, Report(), []
        if isinstance(content, str | bytes):
            path = tmp_path / name
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with report.catching():
            for entry in choose_entries(path, report, selection or Selection(), Dialect(**dialect), encoding):
                with report.catching(entry.span):
                    records.append(entry.read(report))
        return records, list(report)

    return read_file


@pytest.fixture
def imported(viveka, tmp_path):
    """Starts a book from a path or from text. The result has its `root`, its `book`, and what was `said`."""

    def start(content, *options, name="in.pgn", status=0):
        path, root = content, tmp_path / f"book{len(list(tmp_path.glob('book*')))}"
        if isinstance(content, str):
            (path := tmp_path / name).write_text(content, encoding="utf-8")
        result = viveka("init", root, "--from", path, *options)
        assert result.exit_code == status, result.stderr
        if not root.exists():
            return SimpleNamespace(said=result.stderr)
        project = Project.open(root, Report())
        (book,) = project.compose_all()
        assert not project.report.errors
        return SimpleNamespace(root=root, book=book, said=result.stderr, found=list(project.report))

    return start
