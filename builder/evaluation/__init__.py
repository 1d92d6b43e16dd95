"""A formula's results on labelled positions. docs/study.md has the keys."""

from builder.evaluation.figure import Figure
from builder.evaluation.results import Results

__all__ = ["Figure", "Results"]
