# Lengths are in inches; type and rules in points; ink and tints in per cent.
format: 1
name: Lulu
sources:
  vendor: >-
    Confirmed. help.lulu.com: article 64000255583 for the margins and the advice to add 0.2 to 0.3 at the
    gutter; 64000255519 for the bleed and resolution; 64000255590 for colour, and that CMYK is converted.
    lulu.com/help/space_for_isbn gives the clear area for the barcode, but is dated 2008.
  secondary: >-
    Not confirmed on Lulu's own pages. The page counts, the gutters of thick books, the spine's width and
    its text are as others quote them from Lulu's Book Creation Guide.
  unconfirmed: The trims, the cover's margin and the size of the barcode's white box.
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
converted_spaces: cmyk
min_resolution: 300
discouraged: transparency, annotations, layers, colour
cover:
  inks: rgb
  margin: 0.5
  spine_allowance: 0.06
  spine_text_from: 81
  spine_clearance: 0.125
  barcode: 2x1.2
  barcode_clear: 3.625x1.25
