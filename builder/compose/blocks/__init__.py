"""The items of a chapter."""
