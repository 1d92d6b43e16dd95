"""Calls the stages in order, and owns the cache and output/."""

from builder.pipeline.building import build
from builder.pipeline.project import Project

__all__ = ["Project", "build"]
