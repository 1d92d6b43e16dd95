"""Talking to a UCI engine."""

SIGMA = "viveka sigma"
"""The command that names the bundled engine."""
