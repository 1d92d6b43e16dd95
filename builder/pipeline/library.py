"""output/index.html."""

from __future__ import annotations

from builder.pipeline.project import Project


def write_library(project: Project) -> list[str]:
    return []
