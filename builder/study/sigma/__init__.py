"""A small engine in the manner of MATH-Sigma, by theogbob: its constants are derived, and none is fitted."""

COMMAND = "viveka sigma"
"""What to give wherever a command asks for an engine."""
