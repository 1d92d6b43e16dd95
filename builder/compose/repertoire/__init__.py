"""Games merged into one tree, and printed as chapters of lettered variations."""
