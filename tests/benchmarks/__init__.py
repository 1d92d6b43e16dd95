"""Time this tool against its peers on the same pages: `python -m tests.benchmarks`."""
