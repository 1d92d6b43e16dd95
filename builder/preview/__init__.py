"""Live preview: watch a project, run the ordinary build on each save, and serve the output on loopback."""

from builder.preview.rebuilding import Preview, Request
from builder.preview.server import Bulletin, listen

__all__ = ["Bulletin", "Preview", "Request", "listen"]
