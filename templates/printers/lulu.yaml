# Lengths are in inches; type and rules in points; ink and tints in per cent.
format: 1
name: Lulu
sources:
  vendor: >-
    help.lulu.com, for the margins, the advice to add 0.2 to 0.3 at the gutter, the bleed, colour,
    resolution and crop marks.
  secondary: Guides by others, for the page counts, the gutters of thick books and the spine.
  unconfirmed: The trims, the cover's margin and the size of the barcode's box.
trims: 4.25x6.875, 5x8, 5.5x8.5, 5.83x8.27, 6x9, 6.14x9.21, 6.63x10.25, 7x10, 7.44x9.68, 7.5x7.5, 8.5x8.5,
  8.5x11, 8.27x11.69, 9x7, 11x8.5, 11.69x8.27
min_pages: 32
papers:
  white: {max_pages: 800, thickness: 0.002252252}  # 444 pages to the inch
  cream: {max_pages: 800, thickness: 0.002252252}
# The margin of 0.5, plus the larger of the vendor's advice and the addition for that many pages.
gutters: {150: 0.8, 400: 1, 600: 1.125, 800: 1.25}
margin: 0.5
bleed: 0.125
bleed_all_round: true
colour_spaces: grey, rgb, icc
min_resolution: 300
discouraged: transparency, annotations, layers, colour
cover:
  inks: rgb
  margin: 0.5
  spine_allowance: 0.06
  spine_text_from: 81
  spine_clearance: 0.125
  barcode: 2x1.2
