# Lulu, for perfect-bound paperbacks and case-wrapped hardcovers.
# As of 2026. The outer margins, the bleed and the colours are from Lulu's own text, and the other figures from
# programs that quote it. The cover's margin, the list of sizes and the hardcover's figures are unconfirmed.
name: Lulu
vendor: true
transparency: false
even-pages: true
least-pages: 32
most-pages: 800

margin: 0.5in
gutters: {60: 0.5in, 150: 0.625in, 400: 1in, 600: 1.125in, 800: 1.25in}    # up to so many pages
bleed: 0.125in
bleed-at-spine: true
least-dpi: 300
most-dpi: 600
only-trims: [4.25x6.875in, 5x8in, 5.5x8.5in, 5.83x8.27in, 6x9in, 6.14x9.21in, 6.63x10.25in, 7x10in, 7.44x9.68in,
             7.5x7.5in, 8.27x11.69in, 8.5x8.5in, 8.5x11in, 9x7in, 11x8.5in, 11.69x8.27in]

cover-margin: 0.5in
barcode: 3.625x1.25in    # left white, for you to place the barcode
barcode-inset: 0.5in
spine-per-page: 0.00225225225in    # 444 pages to the inch
spine-extra: 0.06in
spine-text-from: 81
spine-clearance: 0.125in

stocks:
  white: {black-ink: true}
  cream: {black-ink: true}
  standard-color: {}
  premium-color: {}

hardcover: {least-pages: 24, hinge: 0.25in}
