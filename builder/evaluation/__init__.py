"""A formula's results on labelled positions. Start at `results.py`; docs/study.md has the keys."""
