import pytest

from builder.diagnostics import Report
from builder.interchange.reading import Selection, choose_entries
from builder.interchange.records import Dialect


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
