"""Talking to a UCI engine."""

from builder.engine.uci import Engine, find_engine

__all__ = ["Engine", "find_engine"]
