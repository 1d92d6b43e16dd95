"""Lay out one part with WeasyPrint: HTML in, painted pages out.

WeasyPrint lays out and paints; the tags, fonts and file are ours. That leans on its box tree and stream
classes, which are not public, so its version is pinned and nothing outside this package imports it.
"""

import warnings

with warnings.catch_warnings():
    # On import it warns of missing system fonts and of a missing subsetter. Neither is used.
    warnings.simplefilter("ignore")
    from builder.publish.pdf.layout.weasy.pages import lay_out, load_hyphenation

__all__ = ["lay_out", "load_hyphenation"]
