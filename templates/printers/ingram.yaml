# Lengths are in inches; type and rules in points; ink and tints in per cent.
format: 1
name: IngramSpark
sources:
  vendor: >-
    Confirmed. ingramspark.com/blog/file-requirements-for-print-books, for the margins, printer's marks,
    PDF/X-1a:2001, and the blank last page, which IngramSpark adds if there is none. help.ingramspark.com,
    "Manufacturing and File Setup Tips", for the cover's margin and the play of 0.0625 at the spine's folds.
  secondary: >-
    Not confirmed on IngramSpark's own pages. Guides by others give the page counts, bleed, ink total,
    resolution, spine text and barcode. One of them asks for a barcode's box of 2x1.2.
  unconfirmed: >-
    The trims are common ones, not IngramSpark's list. It publishes no formula for the spine, so the
    thickness of a page is KDP's, and the result an estimate.
trims: 5x8, 5.06x7.81, 5.25x8, 5.5x8.5, 5.83x8.27, 6x9, 6.14x9.21, 6.69x9.61, 7x10, 7.44x9.69, 7.5x9.25,
  8x10, 8.5x8.5, 8.5x11, 8.27x11.69
custom_trims: 4x6, 8.5x11
min_pages: 18
papers:
  white: {max_pages: 1200, thickness: 0.002252}
  cream: {max_pages: 1050, thickness: 0.0025}
even_pages: true
last_page_blank: true
adds_last_page: true
gutters: {1200: 0.5}
margin: 0.5
bleed: 0.125
pdfx: true
colour_spaces: grey, cmyk
max_ink: 240
min_resolution: 300
forbidden: transparency, annotations, layers, colour
cover:
  inks: cmyk
  margin: 0.25
  spine_is_estimate: true
  spine_text_from: 48
  spine_clearance: 0.0625
  thin_spine: 0.35
  thin_spine_clearance: 0.03125
  barcode: 1.75x1
