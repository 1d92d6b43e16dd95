import pytest

from builder.diagnostics import Report
from builder.files import bundled_root
from builder.project import Project


@pytest.fixture(scope="session")
def shipped_formulas():
    return Project.open(bundled_root(), Report()).formulas()
