"""Snapshots of editions, the differences between them, and frozen printings."""
