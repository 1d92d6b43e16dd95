"""How level the two columns end on the pages of games in a 7×10 PDF: scripts/column_ends.py BOOK.pdf

It measures the lowest ink in each half of every page that has a diagram's caption or a result, in English.
"""

import re
import sys

import numpy as np
import pypdfium2

LINE = 13.8
"""In points."""

differences = {}
for number, page in enumerate(pypdfium2.PdfDocument(sys.argv[1]), 1):
    text = page.get_textpage().get_text_range()
    if re.search(r"After \d|1–0|0–1|½–½", text) and not re.search("Index of|Key to|Contents", text):
        ink = np.asarray(page.render(grayscale=True).to_pil().convert("L")) < 200
        across = np.nonzero(ink.any(axis=0))[0]
        halves = np.split(ink, [(across[0] + across[-1]) // 2], axis=1)
        left, right = (np.nonzero(half.any(axis=1))[0][-1] for half in halves)
        differences[number] = abs(left - right) / LINE
uneven = [number for number, lines in differences.items() if lines > 2]
print(f"{len(differences)} pages; at most {max(differences.values()):.1f} lines apart; over two: {uneven}")
