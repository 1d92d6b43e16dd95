"""Live preview: watch a project, run the ordinary build on each save, and serve the output on loopback."""

from builder.preview.rebuilding import Preview
from builder.preview.server import Bulletin, listen

__all__ = ["Bulletin", "Preview", "listen"]
