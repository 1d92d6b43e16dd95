"""A small engine in the manner of MATH-Sigma, by theogbob: its constants are derived, and none is fitted."""
