# Lengths are in inches; type and rules in points; ink and tints in per cent.
format: 1
name: Amazon KDP
sources:
  vendor: >-
    Confirmed. kdp.amazon.com/en_US/help/topic/G201857950, for the minimum type, rule, tint and resolution,
    and for what a file must not contain.
  secondary: >-
    Not confirmed on KDP's own pages. The page counts by trim and paper are from Book Bolt's help page on
    KDP's minimum and maximum pages. The gutters and margins are from kdpbuilder.com/guides/kdp-bleed-and-margins
    and senswriter.com/guides/book-trim-size-margins, which agree. The thickness of a page is as others
    quote it from KDP's topic G201953020; one guide adds 0.06 to the spine, which those quotations do not.
    The trims, blank pages and the rest of the cover are from other guides.
  unconfirmed: The most pages for a custom trim above 8x10, which is taken to be that of 8.5x11.
trims: 5x8, 5.06x7.81, 5.25x8, 5.5x8.5, 6x9, 6.14x9.21, 6.69x9.61, 7x10, 7.44x9.69, 7.5x9.25, 8x10,
  8.25x6, 8.25x8.25, 8.5x8.5, 8.5x11, 8.27x11.69
custom_trims: 4x6, 8.5x11.69
min_pages: 24
papers:
  white:
    max_pages: 828
    max_pages_large: 590
    max_pages_by_trim: {8.25x6: 800, 8.25x8.25: 800, 8.27x11.69: 780}
    thickness: 0.002252
  cream:
    max_pages: 776
    max_pages_large: 550
    max_pages_by_trim: {8.25x6: 750, 8.25x8.25: 750, 8.27x11.69: 730}
    thickness: 0.0025
large_above: 8x10
max_blank_run: 2
gutters: {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
margin: 0.25
margin_with_bleed: 0.375
bleed: 0.125
colour_spaces: grey, cmyk, rgb, icc
min_type: 7
min_rule: 0.75
min_tint: 10
min_resolution: 300
forbidden: transparency, bookmarks, annotations, layers
discouraged: metadata, colour
cover:
  inks: cmyk
  margin: 0.125
  spine_text_from: 80
  spine_clearance: 0.0625
  barcode: 2x1.2
